"""What orders depend on: where a team is, which squares are threatened, and who is busy."""

from collections.abc import Iterable

from solo.games.brutal.fight import support
from solo.games.brutal.fight.state import (
    Figure,
    GamePlay,
    Order,
    fight_of,
    fight_spec,
    map_of,
    mark,
    sheet_of,
    side,
)
from solo.games.brutal.sheet import ability, has
from solo.games.brutal.terrain import INCHES, START, Cell, inches

Orders = dict[str, Order]  # by marine; anyone left out stands

THERE = 2  # squares from a mark
DETOUR = 4  # squares that anyone will go for cover or a door


def centre(members: list[Figure]) -> Cell:
    """The square of whoever is most in the middle."""
    return middle([each.cell for each in members])


def middle(cells: list[Cell]) -> Cell:
    """The one nearest their mean, in whole numbers so that ties are exact."""
    count, (x, y) = len(cells), map(sum, zip(*cells, strict=True))
    return min(cells, key=lambda cell: (count * cell[0] - x) ** 2 + (count * cell[1] - y) ** 2)


def near_enough(play: GamePlay) -> int:
    """Squares from a mark at which someone has reached it. A big squad needs more room."""
    return THERE + len(side(play, True)) // 7


def stragglers(play: GamePlay, letter: str) -> list[Figure]:
    steps, most = map_of(play).steps_to(mark(play, letter)), near_enough(play)
    return [each for each in side(play, True) if steps[each.cell] > most]


def refuge(play: GamePlay, figure: Figure) -> Cell:
    """Where someone runs whose nerve has gone."""
    fight = fight_spec(play)
    letter = (fight.reach or fight.exit or START) if figure.ours else "n"
    return map_of(play).marks.get(letter.upper(), figure.cell)


def worker(play: GamePlay, cells: Iterable[tuple[Figure, Cell]]) -> Figure | None:
    """Of those who are beside the task, the best at it."""
    if (task := fight_spec(play).task) is None:
        return None
    place = mark(play, task.place)
    beside = (each for each, cell in cells if inches(cell, place) <= INCHES)
    return max(
        beside, key=lambda f: ability(play.stats, sheet_of(play, f), task.ability), default=None
    )


def rallier(play: GamePlay, orders: Orders, busy: str = "") -> Figure | None:
    """A medic or an officer who stands spends the round on anyone who is running."""
    squad = side(play, True)
    for each in squad if any(each.routed for each in squad) else ():
        free = each.actions and not each.routed and each.id != busy
        if (
            free
            and orders.get(each.id, Order()).pace == "stand"
            and any(
                has(play.stats, sheet_of(play, each), trait) for trait in ("medic", "refuses-death")
            )
        ):
            return each
    return None


def threatened(play: GamePlay) -> set[Cell]:
    """The squares that will be hit as the round ends."""
    field = fight_of(play)
    cells = {cell for foe in field.figures if foe.id in field.intents for cell in foe.marked}
    return cells.union(*(squares for _, squares in support.about_to_land(play)))
