"""What a figure does with an action, on either side."""

from solo.engine.step import Step
from solo.games.brutal.checks import test
from solo.games.brutal.events import Decided, Did, Reason, Tested
from solo.games.brutal.fight import actions, attacks, blasts, movement
from solo.games.brutal.fight.blast_tactics import best_burst
from solo.games.brutal.fight.doors import DETOUR, see_to_the_door
from solo.games.brutal.fight.harm import drain, horror
from solo.games.brutal.fight.state import (
    CROWD,
    Figure,
    GamePlay,
    Intent,
    Order,
    fight_of,
    fight_spec,
    fights_for_us,
    figure_of,
    ground,
    in_cover,
    in_sight,
    label,
    mark,
    opponents,
    sheet_of,
    side,
)
from solo.games.brutal.sheet import attack_adj, guns, has, race_of
from solo.games.brutal.terrain import COVER, INCHES, START, Cell, inches


class Act(Step, frozen=True):
    who: str

    def run(self, play: GamePlay) -> None:
        figure = figure_of(play, self.who)
        if figure is None or (not opponents(play, figure) and not figure.ours):
            return
        look_round(play, figure)
        if figure.asleep or figure.stance == "game-over" or figure not in fight_of(play).figures:
            return
        if figure.lost_actions or figure.prone:
            figure.lost_actions, figure.prone = (
                max(0, figure.lost_actions - (not figure.prone)),
                False,
            )
        elif figure.routed and figure.name and figure.cell == _refuge(play, figure):
            fight_of(play).figures.remove(figure)
        elif figure.routed:
            movement.walk(
                play, figure, _refuge(play, figure), movement.pace(play, figure, running=True)
            )
        else:
            figure.watching = min(figure.watching, 1)
            _act(play, figure)


def look_round(play: GamePlay, figure: Figure) -> None:
    """Spotting is NT against the hider's CN. Anyone's first monster is a test of nerve."""
    sheet, foes = sheet_of(play, figure), opponents(play, figure)
    bonus = race_of(play.stats, sheet).spotting + (4 if "life-sensor" in sheet.kit else 0)
    seen = in_sight(play, figure, foes)
    for other in in_sight(play, figure, foes, hidden=True)[:1] + seen[: figure.asleep]:
        if test(play, figure, "nt", sheet_of(play, other).abilities["cn"], "spot", bonus) > 0:
            other.hidden = False
            for each in side(play, figure.ours):
                each.asleep = False
    if not figure.seen_monster and any(
        has(play.stats, sheet_of(play, foe), "monster") for foe in seen
    ):
        figure.seen_monster = True
        horror(play, figure)


def _refuge(play: GamePlay, figure: Figure) -> Cell:
    fight, marks = fight_spec(play), ground(play).marks
    letter = (fight.exit or fight.reach or START) if figure.ours else "n"
    return marks.get(letter.upper(), figure.cell)


def _act(play: GamePlay, figure: Figure) -> None:
    field, loyal = fight_of(play), fights_for_us(play, figure) == figure.ours
    order: Order = (figure.order or field.order) if figure.ours and loyal else "advance"
    goal = figure.goal if figure.order else field.goal
    if order == "run" and goal:
        movement.walk(play, figure, goal, movement.pace(play, figure, running=True))
        return
    if figure.intent and loyal:
        intent = figure.intent
        if actions.do(play, figure, intent) and figure.intent is intent:
            figure.intent = None
        return
    if loyal and _duty(play, figure, order):
        return
    if _move(play, figure, order, goal):
        _fight(play, figure)


def _say(play: GamePlay, figure: Figure, reason: Reason) -> None:
    play.emit(Decided(label(figure), reason))


def _duty(play: GamePlay, figure: Figure, order: Order) -> bool:
    """Whatever comes before shooting, if anything does."""
    field, sheet, task = fight_of(play), sheet_of(play, figure), fight_spec(play).task
    friends = [
        each for each in side(play, figure.ours) if inches(each.cell, figure.cell) <= 2 * INCHES
    ]
    medic = has(play.stats, sheet, "medic")
    if not figure.ours and field.enemy_support and field.enemy_support.stage != "falling":
        spotters = [each for each in side(play, False) if not each.asleep]
        if field.enemy_support.uses and figure is max(
            spotters, key=lambda each: sheet_of(play, each).abilities["in"]
        ):
            actions.call_support(play, figure, field.enemy_support)
            return True
    if any(inches(foe.cell, figure.cell) <= INCHES for foe in opponents(play, figure)):
        return False
    if (
        figure.ours
        and task
        and field.progress < task.need
        and inches(figure.cell, mark(play, task.place)) <= INCHES
    ):
        at_hand = [each for each in friends if inches(each.cell, mark(play, task.place)) <= INCHES]
        if figure is max(
            at_hand, key=lambda each: sheet_of(play, each).abilities.get(task.ability, 0)
        ):
            actions.work(play, figure)
            return True
    if order == "door" and see_to_the_door(play, figure):
        return True
    runners = [each for each in side(play, figure.ours) if each.routed]
    if runners and (medic or has(play.stats, sheet, "refuses-death")):
        _say(play, figure, "hurt")
        return actions.do(play, figure, Intent("rally", runners[0].id))
    hurt = [each for each in friends if 2 * sheet_of(play, each).hp <= sheet_of(play, each).most_hp]
    if hurt and medic:
        _say(play, figure, "hurt")
        return actions.do(play, figure, Intent("heal", hurt[0].id))
    return False


def _move(play: GamePlay, figure: Figure, order: Order, goal: Cell | None) -> bool:
    """False if there is no action left afterwards."""
    foes, squares = opponents(play, figure), movement.pace(play, figure)
    seen = in_sight(play, figure, foes)
    if figure.stance == "kata":
        squares, figure.lost_actions = 2, 1
    if order == "go" and goal:
        leaping = movement.can_jump(play, figure) and not seen
        _say(play, figure, "orders")
        return movement.walk(play, figure, goal, 2 if leaping else squares, leaping) and not leaping
    shot = attacks.best_shot(play, figure, seen)
    shooter = bool(guns(play.stats, sheet_of(play, figure))) or bool(sheet_of(play, figure).talents)
    if order == "cover" or (shooter and seen and order == "advance" and shot):
        shelter = nearest_cover(play, figure, DETOUR if order == "cover" else squares)
        if shelter and not in_cover(play, figure):
            _say(play, figure, "cover")
            return movement.walk(play, figure, shelter, squares)
    elif order == "advance" and foes and not (shot or _psi(play, figure, seen, 0)):
        steps = ground(play).steps_to(figure.cell)
        _say(play, figure, "closing")
        return movement.walk(
            play, figure, min(foes, key=lambda foe: steps.get(foe.cell, 999)).cell, squares
        )
    return True


def nearest_cover(play: GamePlay, figure: Figure, most: int) -> Cell | None:
    terrain, cells = ground(play), [each.cell for each in fight_of(play).figures]
    for cell, gap in terrain.steps_to(figure.cell).items():
        if gap > most:
            break
        if terrain.squares[cell] == COVER and cells.count(cell) < CROWD:
            return cell
    return None


def _fight(play: GamePlay, figure: Figure) -> None:
    sheet, seen = sheet_of(play, figure), in_sight(play, figure, opponents(play, figure))
    shot = attacks.best_shot(play, figure, seen)
    single = attacks.odds(play, figure, *shot) if shot else 0.0
    gun = attacks.automatic(play, figure)
    targets = attacks.pack(play, figure, gun, seen) if gun else []
    adjs = attacks.shares(play, figure, len(targets)) if targets else []
    sprayed = sum(
        attacks.odds(play, figure, gun, t, adj) for t, adj in zip(targets, adjs, strict=True)
    )
    if figure.hidden and shot:
        play.emit(Did(label(figure), "springs"))
    if shot and has(play.stats, sheet, "explodes"):
        drain(play, None, figure, sheet.hp, "blast")
        blasts.explode(play, None, "concussion-rocket", figure.cell, beneath=True)
    elif intent := _psi(play, figure, seen, single) or best_burst(
        play, figure, seen, max(single, sprayed)
    ):
        _say(play, figure, "cluster" if intent.deed == "lob" else "psi")
        actions.do(play, figure, intent)
    elif (figure.empty or figure.jammed) and single < 0.3:
        _say(play, figure, "reload")
        _reload(play, figure)
    elif sprayed > 1.5 * single and sprayed > 0.8:
        _say(play, figure, "pack")
        attacks.spray(play, figure, gun, targets)
    elif shot:
        _say(play, figure, "nearest")
        attacks.fire_all_hands(play, figure, *shot)
    elif attacks.ready_guns(play, figure):
        _say(play, figure, "watch")
        figure.watching += 1


def _reload(play: GamePlay, figure: Figure) -> None:
    if figure.empty:
        figure.empty.pop()
        return
    faces = play.roll(sheet_of(play, figure).abilities["cr"], 6, figure.id, "clearing the jam")
    lower = min(play.roll(2, 6))
    play.emit(Tested(label(figure), "cr", "unjam", faces, [lower]))
    if sum(faces) > lower:
        figure.jammed.pop()


def _psi(play: GamePlay, figure: Figure, seen: list[Figure], single: float) -> Intent | None:
    sheet = sheet_of(play, figure)
    if not sheet.talents or actions.damped(play, figure.cell):
        return None
    if "oneness" in sheet.talents and 2 * sheet.hp < sheet.most_hp:
        return Intent("oneness")
    seen = actions.in_psi_reach(figure, seen)
    minds = [
        each
        for each in seen
        if actions.has_a_mind(play, each) and fights_for_us(play, each) == each.ours
    ]
    already = any(fights_for_us(play, each) != each.ours for each in opponents(play, figure))
    if minds and "dominate" in sheet.talents and not already:
        return Intent(
            "dominate",
            max(minds, key=lambda each: attack_adj(play.stats, sheet_of(play, each), True)).id,
        )
    living = [each for each in seen if not has(play.stats, sheet_of(play, each), "machine")]
    if living and "blast" in sheet.talents and single < 0.5:
        return Intent("blast", min(living, key=lambda each: sheet_of(play, each).hp).id)
    return None
