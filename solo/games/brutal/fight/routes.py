"""Which way a figure goes, how far, and on which segments. Nothing here rolls a die."""

from collections.abc import Collection, Sequence

from solo.games.brutal.fight.state import (
    Figure,
    GamePlay,
    Sight,
    Turret,
    fight_of,
    fight_spec,
    map_of,
    sheet_of,
)
from solo.games.brutal.sheet import hands_filled, has, race_of
from solo.games.brutal.terrain import INCHES, MINEFIELD, Cell, inches

SEGMENTS = 10
LEAP = 2  # squares, for scout armour and for gun-kata
SWING = 6  # inches
TURRET_RANGE = 36


def pace(play: GamePlay, figure: Figure, running: bool = False) -> int:
    """Squares in one action."""
    stats, sheet = play.stats, sheet_of(play, figure)
    speed = race_of(stats, sheet).speed
    swings = has(stats, sheet, "brachiates") and fight_spec(play).indoors
    if swings and hands_filled(stats, sheet.kit) <= 2:
        speed = SWING
    squares = max(1, speed // INCHES)
    return 2 * squares if running and not has(stats, sheet, "hovers") else squares


def can_jump(play: GamePlay, figure: Figure) -> bool:
    armour = play.stats.armour
    return any(armour[key].jumps for key in sheet_of(play, figure).kit if key in armour)


def segments(play: GamePlay, figure: Figure) -> tuple[int, int]:
    """Its MV, and half of that. One that has outflanked a fireteam goes first."""
    speed = min(SEGMENTS, sheet_of(play, figure).abilities["mv"])
    return SEGMENTS if figure.behind else speed, -(-speed // 2)


def timetable(play: GamePlay, figures: list[Figure]) -> list[tuple[bool, list[tuple[Figure, int]]]]:
    """Who acts together, in order: whether they are ours, and which action each takes."""
    found: dict[tuple[int, bool, int], list[tuple[Figure, int]]] = {}
    for figure in figures:
        first, second = segments(play, figure)
        found.setdefault((first, figure.ours, 0), []).append((figure, 0))
        # With MV 1 both fall on one segment, and are still taken one after the other.
        found.setdefault((second, figure.ours, -1 if first == second else 0), []).append(
            (figure, 1)
        )
    return [(key[1], found[key]) for key in sorted(found, reverse=True)]


def covered_by(sight: Sight, turret: Turret, cell: Cell) -> bool:
    ahead = sum((c - t) * f for c, t, f in zip(cell, turret.cell, turret.facing, strict=True)) > 0
    near = turret.ammo > 0 and inches(turret.cell, cell) < TURRET_RANGE
    return ahead and near and sight.clear(turret.cell, cell)


def first_in_arc(
    sight: Sight, turret: Turret, crossed: Sequence[Cell], cells: list[Cell]
) -> Cell | None:
    """Where an APDE takes its one shot at a move, unless it did in the part already `crossed`."""
    first = next((cell for cell in (*crossed, *cells) if covered_by(sight, turret, cell)), None)
    return None if first in crossed else first


def minefield(play: GamePlay) -> set[Cell]:
    return {*map_of(play).signs(MINEFIELD), *fight_of(play).minefield}


class Routes:
    """Paths over the map as it is now."""

    def __init__(self, play: GamePlay) -> None:
        field, sight = fight_of(play), Sight(play)
        self.terrain, self.splats = sight.terrain, set(field.splats)
        self.minefield = minefield(play)
        # An APDE shoots whatever moves, so no marine will step in front of one.
        self.arcs = {
            cell
            for turret in field.turrets
            for cell in self.terrain.squares
            if covered_by(sight, turret, cell)
        }

    def first_mined(self, crossed: Sequence[Cell], cells: list[Cell]) -> Cell | None:
        """Where a minefield has its one roll for a move, unless that was in the part `crossed`."""
        if not self.minefield or not self.minefield.isdisjoint(crossed):
            return None
        return next((cell for cell in cells if cell in self.minefield), None)

    def path(
        self,
        figure: Figure,
        start: Cell,
        goal: Cell,
        squares: int,
        shut: Collection[Cell],
        others: Collection[Cell] = (),
        short: int = 0,
    ) -> tuple[list[Cell], Cell | None]:
        """The squares crossed, and the shut door that ended the move if one did.

        It stops `short` squares from the goal. `others` are the enemy's squares, which bar a
        marine. An enemy's way depends on no other's, so that it can be forecast.
        """
        steps, cells, here = self.terrain.steps_to(goal), list[Cell](), start
        while len(cells) < squares and steps.get(here, 0) > short:
            ways = self.terrain.toward(here, goal)
            if figure.ours:
                ways = [way for way in ways if way not in self.arcs and way not in others]
                if ways and (ways[0] in self.minefield or ways[0] in self.splats):
                    ways.sort(key=lambda way: (way in self.minefield, way in self.splats))
            elif len(cells) == squares - 1 and ways:
                ways = [ways[sum(figure.id.encode()) % len(ways)]]  # a pack fans out as it stops
            if not ways:
                break
            if ways[0] in shut:
                return cells, ways[0]
            cells.append(here := ways[0])
        return cells, None
