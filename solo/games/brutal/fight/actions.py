"""Actions other than shooting: psi, USE TECH, medicine and calling down fire."""

from solo.games.brutal.checks import test
from solo.games.brutal.events import Did, Worked
from solo.games.brutal.fight import attacks, blasts
from solo.games.brutal.fight.harm import drain, heal
from solo.games.brutal.fight.state import (
    Figure,
    GamePlay,
    Intent,
    Strike,
    Turret,
    fight_of,
    fight_spec,
    figure_of,
    ground,
    in_sight,
    known_foes,
    label,
    opponents,
    sheet_of,
    side,
)
from solo.games.brutal.schema import COMPLEXITY
from solo.games.brutal.sheet import has
from solo.games.brutal.terrain import INCHES, Cell, inches

DAMPING = 24
PSI_REACH = 18
MOTION = 36
MED_KIT = 4
APDE = 4


def use_tech(play: GamePlay, figure: Figure, complexity: int = COMPLEXITY) -> bool:
    return test(play, figure, "in", complexity, "tech") > 0


def damped(play: GamePlay, cell: Cell) -> bool:
    queens = (
        each for each in fight_of(play).figures if has(play.stats, sheet_of(play, each), "damping")
    )
    return any(inches(queen.cell, cell) <= DAMPING for queen in queens)


def has_a_mind(play: GamePlay, figure: Figure) -> bool:
    return not has(play.stats, sheet_of(play, figure), "fearless") and not damped(play, figure.cell)


def in_psi_reach(figure: Figure, others: list[Figure]) -> list[Figure]:
    return [each for each in others if inches(each.cell, figure.cell) <= PSI_REACH]


def do(play: GamePlay, figure: Figure, intent: Intent) -> bool:
    """One action's worth. False if there is more to do with the next."""
    target = figure_of(play, intent.target)
    match intent.deed:
        case "shoot" | "spray":
            return _fire(play, figure, intent.deed == "spray", target)
        case "lob":
            blasts.lob(
                play, figure, intent.item, target.cell if target else intent.cell or figure.cell
            )
        case "heal" | "rally" if target:
            _tend(play, figure, target, intent.deed == "rally")
        case "oneness" | "sense" | "dominate" | "blast":
            _psi(play, figure, intent.deed, target or figure)
        case "support" | "adjust":
            return call_support(play, figure, fight_of(play).support, intent.deed == "adjust")
        case _:
            return _tech(play, figure, intent)
    return True


def _fire(play: GamePlay, figure: Figure, spraying: bool, target: Figure | None) -> bool:
    seen, gun = in_sight(play, figure, opponents(play, figure)), attacks.automatic(play, figure)
    if spraying and gun and (targets := attacks.pack(play, figure, gun, seen)):
        attacks.spray(play, figure, gun, targets)
    elif shot := attacks.best_shot(play, figure, [target] if target in seen and target else seen):
        attacks.fire_all_hands(play, figure, *shot)
    else:
        figure.watching += 1
    return not attacks.ready_guns(play, figure)


def _tend(play: GamePlay, figure: Figure, patient: Figure, rallying: bool) -> None:
    sheet, medic = sheet_of(play, figure), has(play.stats, sheet_of(play, figure), "medic")
    if rallying:
        if test(play, figure, "wp", COMPLEXITY, "rally", 2 if medic else 0) > 0:
            patient.routed = False
            play.emit(Did(label(patient), "rallied"))
    elif medic:
        heal(
            play,
            sheet_of(play, patient),
            label(patient),
            label(figure),
            play.roll(1, 6, figure.id, "healing")[0],
        )
    elif "med-kit" in sheet.kit and use_tech(play, figure, MED_KIT):
        heal(
            play,
            sheet_of(play, patient),
            label(patient),
            label(figure),
            sum(play.roll(2, 6, figure.id, "healing")),
        )


def _psi(play: GamePlay, figure: Figure, talent: str, target: Figure) -> None:
    field, sheet, hostile = fight_of(play), sheet_of(play, figure), talent in ("dominate", "blast")
    if damped(play, figure.cell) or (hostile and target is figure):
        return
    if not in_psi_reach(figure, [target]):
        return
    against = sheet_of(play, target).abilities["wp"] if hostile else COMPLEXITY
    if test(play, figure, "wp", against, "psi", sheet.abilities.get("ps", 0)) <= 0:
        return
    if talent == "oneness":
        heal(play, sheet, label(figure), label(figure), play.roll(1, 6, figure.id, "healing")[0])
    elif talent == "sense":
        _unmask(play, figure, PSI_REACH)
    elif talent == "blast":
        drain(play, figure, target, play.roll(1, 6, figure.id, "damage")[0], "psi")
    else:
        # It lasts until the victim has had a round's actions.
        acted = sheet_of(play, target).abilities["mv"] > sheet.abilities["mv"]
        target.dominated, target.watching = field.round + acted, 0
        play.emit(Did(label(target), "dominated"))


def _unmask(play: GamePlay, figure: Figure, reach: int) -> None:
    for foe in opponents(play, figure):
        foe.hidden &= inches(foe.cell, figure.cell) > reach
    fight_of(play).sensed = fight_of(play).round + 2
    play.emit(Did(label(figure), "senses"))


def toward_the_enemy(play: GamePlay, figure: Figure) -> Cell:
    """The next square on the way to where they are, or will come from."""
    foes = side(play, False)
    terrain = ground(play)
    goal = foes[0].cell if foes else terrain.marks.get("N", figure.cell)
    steps = terrain.steps_to(goal)
    return min(
        [figure.cell, *terrain.graph[figure.cell]], key=lambda cell: (steps.get(cell, 999), cell)
    )


def _tech(play: GamePlay, figure: Figure, intent: Intent) -> bool:
    field, sheet, who = fight_of(play), sheet_of(play, figure), label(figure)
    if intent.deed == "mine" and intent.item in sheet.kit:
        sheet.kit.remove(intent.item)
        field.mines.append((toward_the_enemy(play, figure), intent.item))
        play.emit(Did(who, "lays-mine"))
        return True
    if intent.deed in ("mine", "heal", "rally", "game-over", "kata"):
        return True
    if not use_tech(play, figure, APDE if intent.deed == "apde" else COMPLEXITY):
        return False
    if intent.deed == "sensor":
        _unmask(play, figure, MOTION)
    elif intent.deed == "detonate":
        for mine in [mine for mine in field.mines if mine[0] == intent.cell]:
            blasts.detonate(play, mine)
    elif intent.deed == "apde" and "apde" in sheet.kit:
        sheet.kit.remove("apde")
        front = min(
            side(play, True),
            key=lambda each: ground(play).steps_to(toward_the_enemy(play, figure))[each.cell],
        )
        field.turrets.append(emplaced(play, toward_the_enemy(play, front)))
        play.emit(Did(who, "deploys"))
    elif intent.deed == "cancel" and field.support:
        field.support.stage = "cancelled"
        play.emit(Did(who, "cancels"))
    elif intent.deed == "shuttle":
        field.shuttle = field.round + (fight_spec(play).shuttle or 0)
        play.emit(Did(who, "shuttle"))
    return True


def emplaced(play: GamePlay, cell: Cell) -> Turret:
    """An APDE with its back to the squad."""
    home, goal = ground(play).marks["@"], ground(play).marks.get("N", cell)
    dx, dy = goal[0] - home[0], goal[1] - home[1]
    return Turret(
        cell, ((dx > 0) - (dx < 0), 0) if abs(dx) >= abs(dy) else (0, (dy > 0) - (dy < 0))
    )


def thickest(foes: list[Figure]) -> Cell | None:
    cells = sorted({foe.cell for foe in foes})
    return max(
        cells,
        key=lambda cell: sum(inches(cell, foe.cell) <= 2 * INCHES for foe in foes),
        default=None,
    )


def call_support(
    play: GamePlay, spotter: Figure, support: Strike | None, adjusting: bool = False
) -> bool:
    """Raise them, place the marker, and then call it in, unless it sits too near one's own side."""
    marks = known_foes(play) if spotter.ours else side(play, True)
    cell = thickest(marks)
    if support is None or not support.uses or cell is None:
        return True
    if support.stage in ("idle", "calling"):
        raised = use_tech(play, spotter)
        support.stage = "placing" if raised else "calling"
    elif support.stage == "placing" or adjusting:
        blasts.place_marker(play, spotter, support, cell)
        spotter.intent = Intent("support") if spotter.ours else None
    elif support.stage == "placed" and spotter.ours and blasts.endangers(play, support, True):
        blasts.place_marker(play, spotter, support, cell)
        return blasts.endangers(play, support, True)
    elif support.stage == "placed":
        support.stage = "falling"
        play.emit(Did(label(spotter), "calls"))
    return support.stage == "falling"


def work(play: GamePlay, figure: Figure) -> None:
    field, task = fight_of(play), fight_spec(play).task
    assert task
    if test(play, figure, task.ability, task.vs, "task", field.edge) > 0:
        field.progress += 1
        play.emit(Worked(label(figure), field.progress, task.need))
