"""Turns an order for a fireteam into a square for each of its marines."""

from collections import Counter
from functools import lru_cache
from math import dist, inf

from solo.games.brutal.fight import routes
from solo.games.brutal.fight.orders import DETOUR, THERE, Orders, threatened
from solo.games.brutal.fight.routes import LEAP, Routes, can_jump
from solo.games.brutal.fight.state import (
    Figure,
    GamePlay,
    Order,
    Pace,
    fight_of,
    known_foes,
    map_of,
    side,
)
from solo.games.brutal.terrain import COVER, Cell, Terrain

_TO_A_COVER = 2
_COVER = 0.5  # the squares that a marine will go out of the way for it
_SHARING = 1.6  # the squares that a marine will hang back, to have one alone


@lru_cache(maxsize=2048)
def _ranked(
    terrain: Terrain, start: Cell, reach: int, goal: Cell, spread: int
) -> tuple[tuple[float, Cell], ...]:
    """The squares in reach with their costs: nearest the goal, then the start, then straightest."""
    to_goal, steps = terrain.steps_to(goal), terrain.steps_to(start)
    costs = (
        (max(to_goal.get(cell, 0), spread) + 0.1 * steps[cell] + 0.05 * dist(cell, goal), cell)
        for cell in terrain.near(start, reach)
    )
    return tuple(sorted(costs))


class Placer:
    """Finds room for marines, off the threatened squares and out of the minefields."""

    def __init__(self, play: GamePlay) -> None:
        self.play, self.terrain, self.routes = play, map_of(play), Routes(play)
        self.threatened = threatened(play)
        self.squad = side(play, True)
        # What each square is worth going round, in squares. A minefield can be crossed if need be.
        self.unsafe = dict.fromkeys(self.routes.minefield, 2.5)
        foes = known_foes(play)
        beside = (near for foe in foes for near in self.terrain.near(foe.surfaces or foe.cell, 1))
        self.unsafe |= dict.fromkeys(beside, 2.0)
        barred = (*self.threatened, *self.routes.arcs, *(foe.cell for foe in foes))
        self.unsafe |= dict.fromkeys(fight_of(play).shut, 0.4) | dict.fromkeys(barred, 20.0)
        self.extra = dict.fromkeys(self.terrain.signs(COVER), -_COVER) | self.unsafe
        self._reach: dict[tuple[str, Pace], int] = {}

    def send(
        self,
        members: list[Figure],
        goal: Cell,
        pace: Pace,
        spread: int = 1,
        given: Orders | None = None,
    ) -> Orders:
        """For each, the square in this round's reach that is nearest the goal and not crowded.

        `given` are the orders that others already have.
        """
        to_goal, orders = self.terrain.steps_to(goal), Orders()
        others = (each for each in self.squad if each not in members)
        taken = Counter((given or {}).get(each.id, Order()).goal or each.cell for each in others)
        for each in sorted(members, key=lambda each: to_goal.get(each.cell, 0)):
            most = inf if each.cell in self.threatened else to_goal.get(each.cell, 0) + spread
            best, spot = inf, each.cell
            for cost, cell in _ranked(
                self.terrain, each.cell, self.reach(each, pace), goal, spread
            ):
                if cost - _COVER >= best:
                    break
                if to_goal.get(cell, 0) <= most:
                    cost += _SHARING * taken.get(cell, 0) + self.extra.get(cell, 0.0)
                    if cost < best:
                        best, spot = cost, cell
            taken[spot] += 1
            orders[each.id] = Order(pace, spot)
        return orders

    def reach(self, marine: Figure, pace: Pace) -> int:
        if (marine.id, pace) not in self._reach:
            leaps = pace == "go" and can_jump(self.play, marine) and not known_foes(self.play)
            stride = LEAP if leaps else routes.pace(self.play, marine, pace == "run")
            self._reach[marine.id, pace] = max(1, marine.actions) * stride
        return self._reach[marine.id, pace]

    def gather(self, members: list[Figure], goal: Cell, pace: Pace) -> Orders:
        """As `send`, to a place where those who have arrived can stand and cover the rest."""
        orders = self.send(members, goal, pace, THERE)
        return {each.id: orders[each.id] for each in members if orders[each.id].goal != each.cell}

    def sidestep(self, orders: Orders) -> Orders:
        """Anyone who is left on a threatened square gets off it, as the others move."""
        for each in self.squad:
            if each.id not in orders and each.cell in self.threatened and not each.routed:
                orders = orders | self.send([each], each.cell, "go", THERE, orders)
        return orders

    def away_from(self, marine: Figure, hunters: list[Cell], given: Orders) -> Cell | None:
        """The safe square within a run that is furthest from them, if any is further than this."""
        steps = [self.terrain.steps_to(cell) for cell in hunters]
        taken = {order.goal for order in given.values()}
        near = self.terrain.near(marine.cell, self.reach(marine, "run"))
        free = [cell for cell in near if cell not in self.unsafe and cell not in taken]
        best = max([marine.cell, *free], key=lambda cell: min(s.get(cell, 0) for s in steps))
        return None if best == marine.cell else best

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
