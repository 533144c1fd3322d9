"""Turns an order for a fireteam into a square for each of its marines."""

from collections import Counter
from collections.abc import Iterable

from solo.games.brutal.fight import blasts
from solo.games.brutal.fight.routes import Routes
from solo.games.brutal.fight.state import (
    Figure,
    GamePlay,
    Order,
    Pace,
    fight_of,
    fight_spec,
    map_of,
    mark,
    sheet_of,
    side,
)
from solo.games.brutal.sheet import has
from solo.games.brutal.terrain import COVER, INCHES, START, Cell, inches

Orders = dict[str, Order]  # by marine; anyone left out stands

THERE = 2  # squares from a mark
DETOUR = 4  # squares that anyone will go for cover or a door
_TO_A_COVER = 2


def centre(members: list[Figure]) -> Cell:
    """The square of whoever is most in the middle."""
    cells = [each.cell for each in members]
    return min(cells, key=lambda a: sum((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 for b in cells))


def threatened(play: GamePlay) -> set[Cell]:
    """The squares that will be hit as the round ends."""
    field = fight_of(play)
    cells = {cell for foe in field.figures if foe.id in field.intents for cell in foe.marked}
    for support in filter(None, (field.support, field.enemy_support)):
        for burst in support.bursts:
            cells.update(blasts.under(play, support, burst))
    return cells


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
    return max(beside, key=lambda f: sheet_of(play, f).abilities.get(task.ability, 0), default=None)


def rallier(play: GamePlay, orders: Orders, busy: str = "") -> Figure | None:
    """If anyone is running, a medic or an officer who has been told to stand spends the round on them."""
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


class Placer:
    """Finds room for marines, off the threatened squares and out of the minefields."""

    def __init__(self, play: GamePlay) -> None:
        self.play, self.terrain, self.routes = play, map_of(play), Routes(play)
        self.threatened = threatened(play)
        self.unsafe = self.threatened | self.routes.arcs | self.routes.minefield
        self.unsafe |= set(fight_of(play).shut)

    def send(self, members: list[Figure], goal: Cell, pace: Pace, spread: int = 1) -> Orders:
        """Each takes a square near the goal. The furthest choose first, and nobody shares if they can help it."""
        to_goal = self.terrain.steps_to(goal)
        spots = [cell for cell in self.terrain.near(goal, spread) if cell not in self.unsafe]
        spots = spots or [c for c in self.terrain.near(goal, spread + 1) if c not in self.unsafe]
        taken = Counter(each.cell for each in side(self.play, True) if each not in members)
        orders, squares = {}, self.terrain.squares
        for each in sorted(members, key=lambda each: -to_goal.get(each.cell, 0)):
            steps = self.terrain.steps_to(each.cell)
            costs = (
                (
                    steps.get(cell, 999)
                    + 1.5 * taken[cell]
                    - (0.6 if squares[cell] == COVER else 0),
                    cell,
                )
                for cell in spots or [goal]
            )
            spot = min(costs)[1]
            taken[spot] += 1
            orders[each.id] = Order(pace, spot)
        return orders

    def gather(self, members: list[Figure], goal: Cell, pace: Pace) -> Orders:
        """As `send`, to a place where those who have arrived can stand and cover the rest."""
        orders = self.send(members, goal, pace, THERE)
        return {each.id: orders[each.id] for each in members if orders[each.id].goal != each.cell}

    def take_cover(self, members: list[Figure]) -> Orders:
        squares = self.terrain.squares
        taken, orders = Counter(each.cell for each in side(self.play, True)), {}
        for each in (each for each in members if squares[each.cell] != COVER):
            for cell in self.terrain.near(each.cell, DETOUR):
                if squares[cell] == COVER and cell not in self.unsafe and taken[cell] < _TO_A_COVER:
                    taken[cell] += 1
                    orders[each.id] = Order("go", cell)
                    break
        return orders
