"""Moving a square at a time, and everything that can happen to someone who does."""

from collections import Counter

from solo.games.brutal.checks import test
from solo.games.brutal.events import Did
from solo.games.brutal.fight import attacks, blasts
from solo.games.brutal.fight.harm import defence, strike
from solo.games.brutal.fight.state import (
    CROWD,
    Figure,
    GamePlay,
    Turret,
    clear_line,
    fight_of,
    fight_spec,
    fights_for_us,
    ground,
    in_sight,
    label,
    sheet_of,
)
from solo.games.brutal.sheet import has, race_of
from solo.games.brutal.terrain import INCHES, MINEFIELD, Cell, inches

TURRET_DICE = 8
TURRET_RANGE = 36
SEAL = 4  # dice, against strength


def pace(play: GamePlay, figure: Figure, running: bool = False) -> int:
    """Squares in one action."""
    stats, sheet = play.stats, sheet_of(play, figure)
    speed = race_of(stats, sheet).speed
    hands = sum(
        stats.weapons[key].hands
        for key in sheet.kit
        if key in stats.weapons and stats.weapons[key].ranges and not stats.weapons[key].underslung
    )
    if has(stats, sheet, "brachiates") and fight_spec(play).indoors and hands <= 2:
        speed = 6
    sprints = running and not has(stats, sheet, "hovers")
    return max(1, speed // INCHES) * (1 + sprints)


def can_jump(play: GamePlay, figure: Figure) -> bool:
    armour = play.stats.armour
    return any(armour[key].jumps for key in sheet_of(play, figure).kit if key in armour)


def covered_by(play: GamePlay, turret: Turret, cell: Cell) -> bool:
    ahead = sum((c - t) * f for c, t, f in zip(cell, turret.cell, turret.facing, strict=True)) > 0
    near = turret.ammo > 0 and inches(turret.cell, cell) < TURRET_RANGE
    return ahead and near and clear_line(play, turret.cell, cell)


def walk(play: GamePlay, figure: Figure, goal: Cell, squares: int, leaping: bool = False) -> bool:
    """Toward the goal. False if a door or a fall has used up the action."""
    field, steps = fight_of(play), ground(play).steps_to(goal)
    start = figure.cell
    free = True
    for _ in range(squares):
        ahead = _next_square(play, figure, steps)
        if ahead is None:
            break
        if ahead in field.shut:
            _force(play, figure, ahead)
            free = False
            break
        came_from, figure.cell = figure.cell, ahead
        free = leaping or _keeps_footing(play, figure)
        for gunner in [each for each in field.figures if each.stance == "game-over"]:
            if clear_line(play, gunner.cell, figure.cell):
                attacks.hose(play, gunner, figure, came_from)
        if not free or figure not in field.figures:
            break
    if figure.cell != start:
        _draw_fire(play, figure)
    return free and figure in field.figures


def _next_square(play: GamePlay, figure: Figure, steps: dict[Cell, int]) -> Cell | None:
    field, terrain = fight_of(play), ground(play)
    here = steps.get(figure.cell, 0)
    crowd = Counter(each.cell for each in field.figures if each.ours == figure.ours)
    barred = {each.cell for each in field.figures if each.ours != figure.ours}
    clever = not has(play.stats, sheet_of(play, figure), "monster")
    ways = [
        cell
        for cell in terrain.graph[figure.cell]
        if steps[cell] < here
        and cell not in barred
        and crowd[cell] < CROWD
        and not (figure.ours and any(covered_by(play, turret, cell) for turret in field.turrets))
    ]

    def risk(cell: Cell) -> tuple[bool, bool, int, Cell]:
        return (
            clever and terrain.squares[cell] == MINEFIELD,
            cell in field.splats,
            crowd[cell],
            cell,
        )

    return min(ways, key=risk, default=None)


def _force(play: GamePlay, figure: Figure, door: Cell) -> None:
    field = fight_of(play)
    if door in field.sealed and not figure.ours:
        if test(play, figure, "st", SEAL, "door") <= 0:
            return
        play.emit(Did(label(figure), "breaks-door"))
    field.sealed = [cell for cell in field.sealed if cell != door]
    field.shut.remove(door)


def _keeps_footing(play: GamePlay, figure: Figure) -> bool:
    sheet, field = sheet_of(play, figure), fight_of(play)
    if has(play.stats, sheet, "flies") or has(play.stats, sheet, "hovers"):
        return True
    mined = ground(play).squares[figure.cell] == MINEFIELD
    blasts.trip_mines(play, figure, mined and sum(play.roll(2, 6)) <= fight_spec(play).density)
    if (
        figure in field.figures
        and figure.cell in field.splats
        and test(play, figure, "cn", 1, "splat") <= 0
    ):
        figure.prone = True
        play.emit(Did(label(figure), "slips"))
    return not figure.prone


def _draw_fire(play: GamePlay, figure: Figure) -> None:
    """Emplacements shoot at anything that moves, and overwatch at any enemy that it sees move."""
    field = fight_of(play)
    for turret in field.turrets:
        if figure in field.figures and covered_by(play, turret, figure.cell):
            turret.ammo -= 1
            strike(
                play,
                None,
                figure,
                "APDE",
                TURRET_DICE,
                defence(play, figure, False, False),
                4,
                "shot",
            )
    for watcher in [each for each in field.figures if each.watching]:
        hostile = fights_for_us(play, watcher) != figure.ours
        if hostile and figure in field.figures and watcher in field.figures:
            seen = in_sight(play, watcher, [figure])
            if shot := attacks.best_shot(play, watcher, seen):
                watcher.watching -= 1
                attacks.attack(play, watcher, *shot)
