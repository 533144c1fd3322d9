"""Mines and minefields: laying them, and setting them off."""

from solo.games.brutal.events import Did, Exploded
from solo.games.brutal.fight.blasts import explode
from solo.games.brutal.fight.doors import way_in
from solo.games.brutal.fight.state import (
    Figure,
    GamePlay,
    fight_of,
    label,
    map_of,
    sheet_of,
    side,
)
from solo.games.brutal.terrain import Cell

MINEFIELD_CHARGE = "concussion-mine"


def ahead(play: GamePlay, squares: int = 1) -> Cell:
    """This far in front of the squad, on the way to where the enemy is or will come from."""
    squad, terrain = side(play, True), map_of(play)
    goal = way_in(play) or squad[0].cell
    cell = min((each.cell for each in squad), key=lambda cell: terrain.steps_to(goal)[cell])
    for _ in range(squares):
        cell = next(iter(terrain.toward(cell, goal)), cell)
    return cell


def lay(play: GamePlay, figure: Figure, item: str) -> None:
    field = fight_of(play)
    sheet_of(play, figure).kit.remove(item)
    if item == "minefield":
        field.minefield += map_of(play).near(ahead(play, 3), 1)
    else:
        field.mines.append((ahead(play), item))
    play.emit(Did(label(figure), "lays-mine"))


def trip(play: GamePlay, figure: Figure, minefield: bool) -> None:
    field = fight_of(play)
    laid = next((mine for mine in field.mines if mine[0] == figure.cell and not figure.ours), None)
    if laid:
        detonate(play, laid)
    elif minefield:
        play.emit(Exploded("", MINEFIELD_CHARGE, 0))
        explode(play, None, MINEFIELD_CHARGE, figure.cell, beneath=True)


def detonate(play: GamePlay, mine: tuple[Cell, str]) -> None:
    fight_of(play).mines.remove(mine)
    play.emit(Exploded("", mine[1], 0))
    explode(play, None, mine[1], mine[0], beneath=True)
