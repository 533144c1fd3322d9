"""Spray fire and Game Over Man."""

from math import atan2, pi

from solo.games.brutal.events import Did
from solo.games.brutal.fight.attacks import ammo_die, hit, jams, ready_guns
from solo.games.brutal.fight.state import (
    Figure,
    GamePlay,
    Sight,
    fight_of,
    in_sight,
    label,
    sheet_of,
    side,
)
from solo.games.brutal.sheet import attack_adj
from solo.games.brutal.stats import Weapon
from solo.games.brutal.terrain import Cell, inches

SPRAY_WIDTH = 12
MOST_SPRAYED = 4


def automatic(play: GamePlay, figure: Figure) -> str:
    autos = (key for key in ready_guns(play, figure) if play.stats.weapons[key].auto)
    return max(autos, key=lambda key: play.stats.weapons[key].rating, default="")


def arc(weapon: Weapon, origin: Cell, cells: list[Cell]) -> list[int]:
    """Which of these a spray would take: two or more, in medium range, a right angle and a foot."""

    def together(a: Cell, b: Cell) -> bool:
        first, second = (atan2(cell[1] - origin[1], cell[0] - origin[0]) for cell in (a, b))
        return inches(a, b) <= SPRAY_WIDTH and abs((first - second + pi) % (2 * pi) - pi) <= pi / 2

    found: list[int] = []
    for index in sorted(range(len(cells)), key=lambda index: inches(origin, cells[index])):
        if inches(origin, cells[index]) > weapon.ranges[:2][-1] or len(found) == MOST_SPRAYED:
            break
        if all(together(cells[index], cells[each]) for each in found):
            found.append(index)
    return found if len(found) > 1 else []


def pack(play: GamePlay, figure: Figure, gun: str, targets: list[Figure]) -> list[Figure]:
    cells = [each.cell for each in targets]
    return [targets[index] for index in arc(play.stats.weapons[gun], figure.cell, cells)]


def shares(play: GamePlay, figure: Figure, count: int) -> list[int]:
    """The Attack Adj gains a die for each target, and is divided among them."""
    whole, over = divmod(attack_adj(play.stats, sheet_of(play, figure), True) + count, count)
    return [whole + (place < over) for place in range(count)]


def spray(play: GamePlay, figure: Figure, gun: str, targets: list[Figure]) -> None:
    if jams(play, figure, gun):
        return
    for target, adj in zip(targets, shares(play, figure, len(targets)), strict=True):
        if target in fight_of(play).figures and figure in fight_of(play).figures:
            hit(play, figure, gun, target, adj)
    ammo_die(play, figure, gun, len(targets))


def game_over(play: GamePlay, figure: Figure) -> None:
    """It takes the whole round, and every load for that gun."""
    figure.hosing, figure.actions = automatic(play, figure), 0
    sheet_of(play, figure).spent.append(figure.hosing)
    play.emit(Did(label(figure), "game-over"))
    for target in in_sight(play, figure, side(play, not figure.ours)):
        hose(play, figure, target, None)


def hose(play: GamePlay, figure: Figure, target: Figure, came_from: Cell | None) -> None:
    """Game Over Man attacks whoever is in short range as it starts, and anyone who enters it."""
    figures, short = fight_of(play).figures, play.stats.weapons[figure.hosing].ranges[0]
    was_inside = came_from is not None and inches(figure.cell, came_from) <= short
    entered = not was_inside and inches(figure.cell, target.cell) <= short
    present = target in figures and figure in figures
    if entered and present and Sight(play).clear(figure.cell, target.cell):
        hit(play, figure, figure.hosing, target)
