"""Does a job, and has the rules for those that are USE TECH or medicine."""

from solo.combat.events import Unperformed
from solo.games.brutal.checks import test
from solo.games.brutal.events import Did, Worked
from solo.games.brutal.fight import (
    blasts,
    features,
    full_auto,
    mines,
    movement,
    psi,
    senses,
    support,
)
from solo.games.brutal.fight.harm import heal
from solo.games.brutal.fight.routes import Routes
from solo.games.brutal.fight.state import (
    Figure,
    GamePlay,
    Job,
    Turret,
    edge_of,
    fight_of,
    fight_spec,
    figure_of,
    label,
    map_of,
    sheet_of,
)
from solo.games.brutal.schema import COMPLEXITY
from solo.games.brutal.sheet import has
from solo.games.brutal.terrain import INCHES, Cell, inches

MED_KIT = 4
APDE = 4
LIFE_SENSOR = 4  # dice added to spotting
MEDIC_RALLY = 2


def do(play: GamePlay, job: Job) -> bool:
    """Whether its roll succeeded. One that has no roll always does."""
    figure, target = figure_of(play, job.who), figure_of(play, job.target)
    if figure is None:
        return False
    tries, figure.actions = figure.actions, 0
    if job.target and job.deed != "use" and target is None:
        play.emit(Unperformed(job.who, "does nothing: the target is already gone."))
        return False
    match job.deed:
        case "lob":
            return blasts.lob(play, figure, job.item, job.cell or figure.cell)
        case "game-over":
            full_auto.game_over(play, figure)
        case "kata":
            figure.kata, figure.actions = True, 1
            play.emit(Did(figure.id, "kata"))
        case "heal" | "rally" if target:
            return any(tend(play, figure, target, job.deed == "rally") for _ in range(tries))
        case "oneness" | "sense" | "dominate" | "blast":
            victim = psi.nearest_friend(play, target) if target else None
            return any(
                psi.use(play, figure, job.deed, target or figure, victim) for _ in range(tries)
            )
        case "support" | "adjust":
            return support.call(play, figure, tries, job.deed == "adjust")
        case "mine" | "minefield":
            mines.lay(play, figure, job.item)
        case "use":
            return features.use(play, figure, job.target)
        case _:
            return _tech(play, figure, job, tries)
    return True


def use_tech(play: GamePlay, figure: Figure, complexity: int = COMPLEXITY) -> bool:
    return test(play, figure, "in", complexity, "tech") > 0


def tend(play: GamePlay, figure: Figure, patient: Figure, rallying: bool) -> bool:
    medic = has(play.stats, sheet_of(play, figure), "medic")
    if rallying:
        if test(play, figure, "wp", COMPLEXITY, "rally", MEDIC_RALLY if medic else 0) <= 0:
            return False
        patient.routed = False
        play.emit(Did(label(patient), "rallied"))
        return True
    if not (medic or use_tech(play, figure, MED_KIT)):
        return False
    amount = sum(play.roll(1 if medic else 2, 6, figure.id, "the hit points healed"))
    heal(play, sheet_of(play, patient), label(patient), label(figure), amount)
    return True


def _tech(play: GamePlay, figure: Figure, job: Job, tries: int) -> bool:
    field, who = fight_of(play), label(figure)
    if job.deed == "door" and job.cell:
        movement.walk(play, Routes(play), figure, job.cell, 2, short=1)
        if inches(figure.cell, job.cell) > INCHES or figure not in field.figures:
            play.emit(Unperformed(who, "does not get as far as the door."))
            return False
        field.shut = sorted({*field.shut, job.cell})
    complexity = APDE if job.deed == "apde" else COMPLEXITY
    if not any(use_tech(play, figure, complexity) for _ in range(tries)):
        play.emit(Did(who, "fumbles"))
        return False
    if job.deed == "sensor":
        senses.sweep(play, figure, by_psi=False)
    elif job.deed == "scan":
        senses.spot(play, figure, LIFE_SENSOR)
        play.emit(Did(who, "senses"))
    elif job.deed == "door" and job.cell:
        field.sealed.append(job.cell)
        play.emit(Did(who, "seals"))
    elif job.deed == "detonate":
        for mine in [mine for mine in field.mines if mine[0] == job.cell]:
            mines.detonate(play, mine)
    elif job.deed == "apde":
        sheet_of(play, figure).kit.remove("apde")
        field.turrets.append(emplaced(play, mines.ahead(play)))
        play.emit(Did(who, "deploys"))
    elif job.deed == "cancel" and field.support:
        field.support.stage = "cancelled"
        play.emit(Did(who, "cancels"))
    elif job.deed == "shuttle":
        field.shuttle = field.round + (fight_spec(play).shuttle or 0)
        play.emit(Did(who, "shuttle"))
    return True


def emplaced(play: GamePlay, cell: Cell) -> Turret:
    """An APDE with its back to the squad."""
    home, goal = map_of(play).marks["@"], map_of(play).marks.get("N", cell)
    dx, dy = goal[0] - home[0], goal[1] - home[1]
    return Turret(
        cell, ((dx > 0) - (dx < 0), 0) if abs(dx) >= abs(dy) else (0, (dy > 0) - (dy < 0))
    )


def work(play: GamePlay, figure: Figure) -> None:
    field, task = fight_of(play), fight_spec(play).task
    assert task
    if test(play, figure, task.ability, task.vs, "task", edge_of(play)) > 0:
        field.progress += 1
        play.emit(Worked(label(figure), field.progress, task.need))
