"""The figures of a rehearsal, and the sums that every rehearsal of a round shares."""

from bisect import bisect_left

from solo.combat import intents
from solo.games.brutal.checks import beats
from solo.games.brutal.fight import attacks, support
from solo.games.brutal.fight.harm import GORE, area_defence, least_hp
from solo.games.brutal.fight.placing import Placer
from solo.games.brutal.fight.routes import pace, timetable
from solo.games.brutal.fight.samples import ALL, Body, happens
from solo.games.brutal.fight.state import (
    OUT_OF_REACH,
    Figure,
    GamePlay,
    Order,
    Sight,
    edge_of,
    fight_of,
    fight_spec,
    known_foes,
    move_of,
    sheet_of,
    side,
    urgency,
)
from solo.games.brutal.schema import COMPLEXITY
from solo.games.brutal.sheet import airborne, race_of
from solo.games.brutal.terrain import COVER, INCHES, Cell, Terrain, inches

Attack = tuple[int, int, int]  # its dice, the defence's, and its damage dice
_STAND = Order()
_NERVE_ROLLS = 1024  # the first number that `StandIn.roll` never gives
_NEVER_REFUSED: tuple[int, ...] = (0, 0, 0)


class Facts:
    """What is fixed about a figure for the round."""

    def __init__(self, play: GamePlay, figure: Figure, number: int) -> None:
        sheet, intent = sheet_of(play, figure), fight_of(play).intents.get(figure.id)
        self.figure, self.sheet, self.number = figure, sheet, number
        self.traits = race_of(play.stats, sheet).traits
        self.airborne = airborne(play.stats, sheet)
        self.stride, self.move = pace(play, figure), move_of(play, figure)
        self.urgency = urgency(self.move, False, 0), urgency(self.move, True, 0)  # by focus
        self.targets = intent.targets if intent else []
        fearless = "fearless" in self.traits or figure.tested
        self.nerve = 1.0 if fearless else beats(sheet.abilities["wp"], COMPLEXITY)
        self.steady = happens(_NERVE_ROLLS + number, self.nerve)  # it is tested only once a round
        moves = () if figure.ours else intents.moves_of(play, figure.id, sheet.block)
        self.repertoire = {move.do for move in moves}
        self.least = least_hp(play, figure)
        self.exposed = not figure.hidden and self.move not in OUT_OF_REACH
        ready = attacks.ready_guns(play, figure)
        self.reloading = attacks.must_reload(play, figure)
        self.runs_dry = any(not play.stats.weapons[gun].endless for gun in ready)
        self.guns = [*ready, *(figure.empty if self.reloading else ())]
        self.range = max((play.stats.weapons[gun].ranges[-1] for gun in self.guns), default=INCHES)
        two = len([gun for gun in ready if not play.stats.weapons[gun].underslung]) > 1
        self.shots = 2 if two and race_of(play.stats, sheet).hands >= 4 else 1
        # Figures that are armed alike share their sums.
        self.arms = repr((figure.ours, sheet.race, sheet.abilities, sheet.kit, self.guns))
        weapons = (play.stats.weapons[gun] for gun in self.guns)
        self._limits = sorted({INCHES, *(most for weapon in weapons for most in weapon.ranges)})

    def band(self, gap: int) -> int:
        """One distance to stand for all those at which its attacks are the same."""
        place = bisect_left(self._limits, gap)
        return self._limits[place] if place < len(self._limits) else self._limits[-1] + 1


class Nearest(dict[Cell, tuple[int, Cell]]):
    """For any square, the steps to the nearest of some others, and which that is."""

    def __init__(self, terrain: Terrain, cells: tuple[Cell, ...]) -> None:
        self.cells, self.steps = cells, [terrain.steps_to(cell) for cell in cells]

    def __missing__(self, cell: Cell) -> tuple[int, Cell]:
        gaps = [steps.get(cell, 999) for steps in self.steps]
        found = self[cell] = (least := min(gaps)), self.cells[gaps.index(least)]
        return found


class Board:
    """All that the squad knows as it chooses a plan."""

    def __init__(self, play: GamePlay) -> None:
        self.play, self.field, self.sight = play, fight_of(play), Sight(play)
        self.spec, self.edge = fight_spec(play), edge_of(play)
        self.placer = Placer(play)
        self.routes, self.terrain = self.placer.routes, self.sight.terrain
        self.squad, self.foes = side(play, True), known_foes(play)
        figures = [*self.squad, *self.foes]
        self.facts = {each.id: Facts(play, each, n) for n, each in enumerate(figures)}
        self.timetable = timetable(play, figures)
        self.barrage = support.about_to_land(play)
        self.shots: dict[tuple[int, Cell, int, Cell], Attack | None] = {}
        self.paths: dict[tuple[int, Cell, Cell, int, int], tuple[list[Cell], Cell | None]] = {}
        self._nearest: dict[tuple[Cell, ...], Nearest] = {}
        self._attacks: dict[tuple[str, str, int, bool, bool], Attack | None] = {}
        self._burn_defences: dict[tuple[int, Cell], int] = {}

    def nearest(self, squad: list["StandIn"]) -> Nearest:
        """For marines on these squares. Every plan that moves nobody shares one."""
        cells = tuple(each.cell for each in squad)
        if cells not in self._nearest:
            self._nearest[cells] = Nearest(self.terrain, cells)
        return self._nearest[cells]

    def attack(self, by: "StandIn", target: "StandIn") -> Attack | None:
        """With the best weapon that reaches, if one does."""
        gap, cell = inches(by.cell, target.cell), target.cell
        kind = target.figure.id if target.figure.ours else target.facts.sheet.block
        moved = target.figure.ours and cell != target.figure.cell
        gap = by.facts.band(gap)
        key = (by.facts.arms, kind, gap, self.terrain.squares[cell] == COVER, moved)
        if key not in self._attacks:
            self._attacks[key] = self._best(by.facts, target, gap)
        return self._attacks[key]

    def burn_defence(self, marine: "StandIn") -> int:
        if (key := (marine.facts.number, marine.cell)) not in self._burn_defences:
            self._burn_defences[key] = area_defence(self.play, marine.figure, True, marine.cell)
        return self._burn_defences[key]

    def _best(self, by: Facts, target: "StandIn", gap: int) -> Attack | None:
        play, best = self.play, None
        for gun in [*by.guns, attacks.MELEE] if gap <= INCHES else by.guns:
            if dice := attacks.dice_at(play, by.figure, gun, gap):
                against = attacks.against(play, gun, target.figure, target.cell)
                if best is None or dice - against > best[0] - best[1]:
                    best = dice, against, attacks.damage_dice(play, by.figure, gun)
        return best


class StandIn:
    """A figure across all the imagined rounds. Its square is the same in each."""

    def __init__(self, facts: Facts, order: Order | None = None) -> None:
        figure = self.figure = facts.figure
        self.facts, self.order, self.cell = facts, order or _STAND, figure.cell
        self.body = Body(facts.sheet.hp - facts.least)
        self.first = ALL if figure.actions >= 2 else 0  # the rounds in which it has each action
        self.second = ALL if figure.actions >= 1 else 0
        self.dry = ALL if facts.reloading else 0
        self.crossed: tuple[Cell, ...] = ()  # by an enemy, in the action that it is taking
        self.dodge = 0  # dice that gun-kata adds to its defence
        self.stopped = 0
        self.attacked = 0
        self.tested = 0
        self.refused = _NEVER_REFUSED  # the rounds in which it has once, twice, and so on
        self.fallen = 0  # the rounds in which it has slipped
        self.stranded = ALL  # and in which it has not got off the marked squares
        self.killed = 0  # the rounds in which it has killed a marine
        self._rolls = 0

    @property
    def acting(self) -> int:
        """A boss goes on, however much it has been hurt this round."""
        return (ALL if self.facts.least else self.body.up) & ~self.stopped

    def roll(self) -> int:
        """A number for its next roll. Plans share them, so that they differ by no luck."""
        self._rolls += 1
        return 8 * (self.facts.number % 32) + self._rolls % 8 + 256 * (self._rolls // 8 % 4)

    def spend(self, rounds: int) -> None:
        self.second &= ~(rounds & ~self.first)
        self.first &= ~rounds

    def refuse(self, dead: int) -> int:
        """An officer may get up again, less easily each time. Returns the rounds in which not."""
        sheet, roll, saved, untried = self.facts.sheet, self.roll(), 0, dead
        counts = list(self.refused)
        for before, refused in enumerate(self.refused):
            chance = beats(sheet.abilities["wp"], COMPLEXITY + sheet.refusals + before)
            now = untried & ~refused & happens(roll, chance)
            counts[before] |= now
            saved, untried = saved | now, untried & refused
        self.refused = tuple(counts)
        self.body.lost[-1] &= ~saved
        self.body.up |= saved
        return dead ^ saved

    def frighten(self, friends: list["StandIn"], gaps: dict[Cell, int], dead: int) -> None:
        """Its death may cost an action to each friend who is near, once a round."""
        for friend in friends:
            if gaps[friend.cell] <= GORE and friend.facts.nerve < 1 and friend is not self:
                friend.spend(dead & ~(friend.tested | friend.facts.steady))
                friend.tested |= dead

    def gap(self, cell: Cell) -> int:
        return inches(self.cell, cell)
