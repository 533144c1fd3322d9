"""The state of a fight: figures on a map, and who can see whom."""

from typing import Literal

from msgspec import Struct

from solo.engine.play import Play
from solo.engine.state import FightInProgress
from solo.games.brutal.schema import Fight
from solo.games.brutal.sheet import Sheet, Supplies, dark_vision
from solo.games.brutal.stats import Stats
from solo.games.brutal.terrain import COVER, Cell, Terrain, inches, terrain_of

CROWD = 3  # figures to a square
_LAMPLIGHT = 6

Order = Literal["advance", "hold", "cover", "door", "go", "run"]
Deed = Literal[
    "shoot", "spray", "lob", "game-over", "kata", "heal", "rally", "oneness", "sense", "dominate",
    "blast", "sensor", "mine", "detonate", "apde", "support", "adjust", "cancel", "shuttle",
]  # fmt: skip


class Intent(Struct, frozen=True):
    deed: Deed
    target: str = ""
    cell: Cell | None = None
    item: str = ""


class Figure(Struct, kw_only=True, eq=False):
    id: str
    name: str = ""  # a person's figure has none, and no sheet of its own
    sheet: Sheet | None = None
    ours: bool
    cell: Cell
    hidden: bool = False
    asleep: bool = False
    prone: bool = False
    routed: bool = False
    empty: list[str] = []
    jammed: list[str] = []
    watching: int = 0  # actions held on overwatch
    lost_actions: int = 0
    dominated: int = 0  # the last round of it
    seen_monster: bool = False
    order: Order | None = None  # their own, if the player is steering them
    goal: Cell | None = None
    intent: Intent | None = None
    stance: Literal["", "game-over", "kata"] = ""
    tested: bool = False  # for nerve, this round


class Turret(Struct):
    cell: Cell
    facing: Cell
    ammo: int = 40


class Strike(Struct, kw_only=True):
    """One side's off-map support."""

    kind: str
    uses: int
    stage: Literal["idle", "calling", "placing", "placed", "falling", "cancelled"] = "idle"
    cell: Cell | None = None


class FightState(FightInProgress, kw_only=True):
    round: int = 0
    figures: list[Figure] = []
    waves: list[int] = []
    seen: dict[str, int] = {}
    shut: list[Cell] = []
    sealed: list[Cell] = []
    splats: list[Cell] = []
    smoke: list[tuple[Cell, int]] = []  # and the round after which it clears
    mines: list[tuple[Cell, str]] = []
    turrets: list[Turret] = []
    support: Strike | None = None
    enemy_support: Strike | None = None
    order: Order = "hold"
    goal: Cell | None = None
    progress: int = 0
    lull: int = 0  # rounds since an enemy last fell
    shuttle: int = 0  # the round in which it lands
    sensed: int = 0  # the last round for which a sensor shows what moves
    edge: int = 0
    leaving: bool = False


GamePlay = Play[Sheet, Supplies, FightState, Stats]


def fight_of(play: GamePlay) -> FightState:
    assert play.state.fight
    return play.state.fight


def fight_spec(play: GamePlay) -> Fight:
    fight = play.beat(fight_of(play).at).fight
    assert isinstance(fight, Fight)
    return fight


def ground(play: GamePlay) -> Terrain:
    return terrain_of(fight_spec(play).map.text)


def mark(play: GamePlay, letter: str) -> Cell:
    return ground(play).marks[letter.upper()]


def sheet_of(play: GamePlay, figure: Figure) -> Sheet:
    return figure.sheet or play.people[figure.id].sheet


def label(figure: Figure) -> str:
    """An enemy's name, or a person's id for narration to put a name to."""
    return figure.name or figure.id


def figure_of(play: GamePlay, key: str) -> Figure | None:
    return next((figure for figure in fight_of(play).figures if figure.id == key), None)


def side(play: GamePlay, ours: bool) -> list[Figure]:
    return [figure for figure in fight_of(play).figures if figure.ours == ours]


def fights_for_us(play: GamePlay, figure: Figure) -> bool:
    return figure.ours != (figure.dominated >= max(1, fight_of(play).round))


def opponents(play: GamePlay, figure: Figure) -> list[Figure]:
    return [each for each in side(play, not fights_for_us(play, figure)) if each is not figure]


def in_cover(play: GamePlay, figure: Figure) -> bool:
    return ground(play).squares[figure.cell] == COVER


def clear_line(play: GamePlay, a: Cell, b: Cell) -> bool:
    field, between = fight_of(play), ground(play).line(a, b)
    if between is None or any(cell in between for cell in field.shut):
        return False
    return inches(a, b) <= 3 or not any(cell in (a, b, *between) for cell, _ in field.smoke)


def in_sight(
    play: GamePlay, viewer: Figure, others: list[Figure], hidden: bool = False
) -> list[Figure]:
    dark = fight_spec(play).dark
    most = max(_LAMPLIGHT, dark_vision(play.stats, sheet_of(play, viewer))) if dark else 999
    cells = {each.cell for each in others if inches(viewer.cell, each.cell) <= most}
    visible = {cell for cell in cells if clear_line(play, viewer.cell, cell)}
    return [each for each in others if each.cell in visible and each.hidden == hidden]


def known_foes(play: GamePlay) -> list[Figure]:
    """Those that the squad can see, or that a sensor shows."""
    field, squad, foes = fight_of(play), side(play, True), side(play, False)
    viewers = {figure.cell: figure for figure in squad}.values()
    seen = {foe.id for viewer in viewers for foe in in_sight(play, viewer, foes)}
    if field.sensed >= max(1, field.round):
        seen |= {f.id for f in foes if any(inches(f.cell, each.cell) <= 36 for each in squad)}
    return [foe for foe in foes if foe.id in seen]
