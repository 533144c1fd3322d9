"""Moving a square at a time, and everything that can happen to someone who does."""

from solo.games.brutal.checks import test
from solo.games.brutal.events import Did
from solo.games.brutal.fight import attacks, full_auto, mines
from solo.games.brutal.fight.harm import defence, strike
from solo.games.brutal.fight.routes import Routes, first_in_arc
from solo.games.brutal.fight.state import (
    OUT_OF_REACH,
    Figure,
    GamePlay,
    Sight,
    Turret,
    fight_of,
    fight_spec,
    in_sight,
    label,
    move_of,
    sheet_of,
    side,
)
from solo.games.brutal.sheet import airborne
from solo.games.brutal.terrain import Cell

TURRET_DICE = 8
TURRET_DAMAGE = 4
SEAL = 4  # dice, against strength


def walk(
    play: GamePlay,
    routes: Routes,
    figure: Figure,
    goal: Cell,
    squares: int,
    short: int = 0,
    leaping: bool = False,
    crossed: list[Cell] | None = None,
) -> bool:
    """One move toward the goal. False if a door, a fall or death has ended the action.

    A charge is one move in two parts, which keep their squares in `crossed`.
    """
    field, crossed = fight_of(play), [] if crossed is None else crossed
    barring = side(play, False) if figure.ours else ()
    others = {each.cell for each in barring if move_of(play, each) not in OUT_OF_REACH}
    cells, door = routes.path(figure, figure.cell, goal, squares, field.shut, others, short)
    grounded = not (leaping or airborne(play.stats, sheet_of(play, figure)))
    mined = routes.first_mined(crossed, cells)
    shot_at = [(t, first_in_arc(Sight(play), t, crossed, cells)) for t in field.turrets]
    crossed += cells
    for cell in cells:
        came_from, figure.cell = figure.cell, cell
        if grounded:
            _tread(play, figure, cell == mined)
        for turret in (turret for turret, square in shot_at if square == cell):
            _turret_fires(play, turret, figure)
        for gunner in [each for each in field.figures if each.hosing]:
            full_auto.hose(play, gunner, figure, came_from)
        if figure.prone or figure not in field.figures:
            door = None
            break
    if cells:
        figure.moved = True
        _draw_fire(play, figure)
    if door and figure in field.figures:
        _force(play, figure, door)
    return door is None and not figure.prone and figure in field.figures


def _force(play: GamePlay, figure: Figure, door: Cell) -> None:
    field = fight_of(play)
    if door in field.sealed and not figure.ours:
        if test(play, figure, "st", SEAL, "door") <= 0:
            return
        play.emit(Did(label(figure), "breaks-door"))
    field.sealed = [cell for cell in field.sealed if cell != door]
    field.shut.remove(door)


def _tread(play: GamePlay, figure: Figure, minefield: bool) -> None:
    field = fight_of(play)
    mines.trip(play, figure, minefield and sum(play.roll(2, 6)) <= fight_spec(play).density)
    slippery = figure.cell in field.splats and figure in field.figures
    if slippery and test(play, figure, "cn", 1, "splat") <= 0:
        figure.prone = True
        play.emit(Did(label(figure), "slips"))


def _turret_fires(play: GamePlay, turret: Turret, figure: Figure) -> None:
    if turret.ammo and figure in fight_of(play).figures:
        turret.ammo -= 1
        strike(
            play, None, figure, "APDE", TURRET_DICE, defence(play, figure), TURRET_DAMAGE, "shot"
        )


def _draw_fire(play: GamePlay, figure: Figure) -> None:
    """Watching enemies shoot at marines who move."""
    field = fight_of(play)
    for foe in side(play, False) if figure.ours else ():
        if not (_lying_in_wait(play, foe, figure) and in_sight(play, foe, [figure])):
            continue
        if figure in field.figures and (gun := attacks.best_gun(play, foe, figure)) is not None:
            field.attacked.append(foe.id)
            foe.actions -= 1
            attacks.attack(play, foe, gun, figure)


def _lying_in_wait(play: GamePlay, foe: Figure, marine: Figure) -> bool:
    """The enemy has overwatch too: both actions if it is watching, or one shot at its target."""
    field, move = fight_of(play), move_of(play, foe)
    aimed = move == "shoot" and marine.id in field.intents[foe.id].targets
    waiting = move == "watch" or (aimed and foe.id not in field.attacked)
    return waiting and foe.actions > 0 and not foe.routed
