"""The state of a fight: figures on a map, and who can see whom."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct

from solo.combat import state as combat
from solo.combat.state import accessors
from solo.engine.play import Play
from solo.games.brutal.schema import Fight
from solo.games.brutal.sheet import Sheet, Supplies, dark_vision, has
from solo.games.brutal.stats import Stats
from solo.games.brutal.terrain import COVER, INCHES, Cell, Terrain, inches, terrain_of
from solo.words import slug

TEAMS = ("blue", "green")
SENSOR_RANGE, PSI_REACH = 36, 18
ATTACKS = ("strike", "shoot", "psi")  # the moves that are aimed at one marine
OUT_OF_REACH = ("burrow", "flank")  # nothing can hit an enemy while it does one of these
HARMLESS = ("close", "wait", "flee")
_LAMPLIGHT = 6
_BEYOND = 1000  # inches, which is more than any map

Pace = Literal["stand", "go", "run"]
JobKind = Literal[
    "lob", "game-over", "kata", "heal", "rally", "oneness", "sense", "dominate", "blast", "sensor",
    "scan", "mine", "minefield", "detonate", "apde", "support", "adjust", "cancel", "shuttle",
    "door", "use",
]  # fmt: skip


class Order(Struct, frozen=True):
    """One marine's part in the round's plan."""

    pace: Pace = "stand"
    goal: Cell | None = None
    focus: list[str] = []  # enemies to shoot before any nearer one
    spray: bool = False


class Job(Struct, frozen=True):
    """Something other than shooting. It is done as the round opens, and takes both actions."""

    who: str
    deed: JobKind
    target: str = ""
    cell: Cell | None = None
    item: str = ""


class Claim(Struct, frozen=True):
    """What a plan's odds were given for."""

    of: Literal["job", "task", "foes"]
    foes: list[str] = []


class Figure(Struct, kw_only=True, eq=False):
    id: str
    name: str = ""  # a person's figure has none, and no sheet of its own
    sheet: Sheet | None = None
    ours: bool
    cell: Cell
    team: str = ""
    order: Order = Order()
    actions: int = 0  # left this round
    lost_actions: int = 0  # to be taken from the next round's
    hidden: bool = False
    asleep: bool = False
    prone: bool = False
    routed: bool = False
    empty: list[str] = []
    jammed: list[str] = []
    tested: bool = False  # for nerve, this round
    moved: bool = False  # this round
    kata: bool = False
    hosing: str = ""  # the gun that is being emptied by Game Over Man
    marked: list[Cell] = []  # the squares that an enemy's move will hit
    surfaces: Cell | None = None  # where one that burrows or flanks will come out
    behind: str = ""  # the fireteam that it has outflanked


class Turret(Struct):
    cell: Cell
    facing: Cell
    ammo: int = 40


class OffMapFire(Struct, kw_only=True):
    """One side's off-map support."""

    kind: str
    uses: int
    stage: Literal["idle", "calling", "placing", "placed", "falling", "cancelled"] = "idle"
    cell: Cell | None = None
    bursts: list[Cell] = []  # where it will land as this round ends


class FightState(combat.FightState, kw_only=True):
    figures: list[Figure] = []
    shut: list[Cell] = []
    sealed: list[Cell] = []
    splats: list[Cell] = []
    smoke: list[tuple[Cell, int]] = []  # and the round after which it clears
    mines: list[tuple[Cell, str]] = []
    minefield: list[Cell] = []  # besides what the map has
    turrets: list[Turret] = []
    support: OffMapFire | None = None
    enemy_support: OffMapFire | None = None
    stood: dict[str, int] = {}  # rounds for which each fireteam has not moved
    attacked: list[str] = []  # the enemies that have, this round
    shuttle: int = 0  # the round in which it lands
    sensed: int = 0  # the last round for which a sensor shows what moves
    claim: Claim | None = None
    withdrawing: bool = False  # toward the exit
    leaving: bool = False  # at once, without the stragglers


GamePlay = Play[Sheet, Supplies, FightState, Stats]


fight_of, fight_spec = accessors(FightState, Fight)


def map_of(play: GamePlay) -> Terrain:
    return terrain_of(fight_spec(play).map.text)


def mark(play: GamePlay, letter: str) -> Cell:
    return map_of(play).marks[letter.upper()]


def sheet_of(play: GamePlay, figure: Figure) -> Sheet:
    return figure.sheet or play.people[figure.id].sheet


def label(figure: Figure) -> str:
    """An enemy's name, or a person's id for narration to put a name to."""
    return figure.name or figure.id


def name_of(play: GamePlay, figure: Figure) -> str:
    return figure.name or ("you" if figure.id == play.state.player else play.people[figure.id].name)


def tag(play: GamePlay, figure: Figure) -> str:
    """What the player types for it."""
    return figure.id if figure.name else slug(play.people[figure.id].name)


def figure_of(play: GamePlay, key: str) -> Figure | None:
    return next((figure for figure in fight_of(play).figures if figure.id == key), None)


def side(play: GamePlay, ours: bool) -> list[Figure]:
    return [figure for figure in fight_of(play).figures if figure.ours == ours]


def teams(play: GamePlay) -> dict[str, list[Figure]]:
    """The fireteams that have anyone left who will take an order."""
    steady = [each for each in side(play, True) if not each.routed]
    found = {team: [each for each in steady if each.team == team] for team in TEAMS}
    return {team: members for team, members in found.items() if members}


def move_of(play: GamePlay, figure: Figure) -> str:
    """What an enemy has declared, unless it has been stopped."""
    intent = fight_of(play).intents.get(figure.id)
    return intent.do if intent else ""


def urgency(move: str, focused: bool, gap: int) -> int:
    """The order of a marine's targets: the plan's, then any that threaten, then the near."""
    return (0 if focused else 2 * _BEYOND) + (_BEYOND if move in HARMLESS else 0) + gap


def edge_of(play: GamePlay) -> int:
    """This round's, with any that an idea has gained since it began."""
    return fight_of(play).edge + play.state.run.edge


def in_cover(play: GamePlay, figure: Figure) -> bool:
    return map_of(play).squares[figure.cell] == COVER


class Sight:
    """Lines of sight as they are now. Making one is dearer than asking it."""

    def __init__(self, play: GamePlay, shut: Collection[Cell] | None = None) -> None:
        field, spec = fight_of(play), fight_spec(play)
        self.play, self.terrain, self.dark = play, terrain_of(spec.map.text), spec.dark
        self.shut = field.shut if shut is None else shut
        self.smoke = {cell for cell, _ in field.smoke}

    def clear(self, a: Cell, b: Cell) -> bool:
        between = self.terrain.line(a, b)
        if between is None or (self.shut and any(cell in between for cell in self.shut)):
            return False
        return not self.smoke or inches(a, b) <= INCHES or self.smoke.isdisjoint((a, b, *between))

    def sees(self, viewer: Figure, a: Cell, b: Cell) -> bool:
        gap = inches(a, b) if self.dark else 0
        if gap > _LAMPLIGHT and gap > dark_vision(self.play.stats, sheet_of(self.play, viewer)):
            return False
        return self.clear(a, b)


def in_sight(play: GamePlay, viewer: Figure, others: list[Figure]) -> list[Figure]:
    if not others:
        return []
    sight = Sight(play)
    return [
        each
        for each in others
        if not each.hidden
        and move_of(play, each) not in OUT_OF_REACH
        and sight.sees(viewer, viewer.cell, each.cell)
    ]


def detects(play: GamePlay, figure: Figure, foe: Figure, by_psi: bool) -> bool:
    """Through walls. A motion sensor finds anything, and psi only the living."""
    if by_psi and has(play.stats, sheet_of(play, foe), "machine"):
        return False
    return inches(figure.cell, foe.cell) <= (PSI_REACH if by_psi else SENSOR_RANGE)


def known_foes(play: GamePlay) -> list[Figure]:
    """Those that the squad can see, that a sensor shows, or whose move gives them away."""
    field, squad, sight = fight_of(play), side(play, True), Sight(play)
    sensing = squad if field.sensed >= max(1, field.round) else []
    trackers = [(each, False) for each in sensing if "motion-sensor" in sheet_of(play, each).kit]
    trackers += [(each, True) for each in sensing if "sense" in sheet_of(play, each).talents]

    def known(foe: Figure) -> bool:
        if move_of(play, foe) not in ("", *HARMLESS):
            return True
        if any(detects(play, each, foe, by_psi) for each, by_psi in trackers):
            return True
        return not foe.hidden and any(sight.sees(each, each.cell, foe.cell) for each in squad)

    return [foe for foe in side(play, False) if known(foe)]


def held_out(play: GamePlay) -> bool:
    """Whether the squad's time is up with this round, or its shuttle lands."""
    field = fight_of(play)
    return any(last and field.round >= last for last in (fight_spec(play).hold, field.shuttle))
