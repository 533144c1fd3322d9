"""What can happen to a ship and her crew."""

from typing import Literal

from solo.engine.events import GameEvent
from solo.games.trader.fight.state import Policy
from solo.games.trader.schema import Fate, Gap
from solo.games.trader.sheet import Modifier
from solo.games.trader.swerve import Swerve

Move = Literal["open", "close", "fire", "ram"]
FLYING: tuple[Move, ...] = ("open", "close")
# A "bridge" roll is one that the crew make by themselves, and a "post" roll one that you order.
Purpose = Literal["check", "detect", "move", "bridge", "post", "mend", "special"]
Reason = Literal["plan", "spare"]
Special = Literal[
    "parley", "ghost", "sand", "burn", "dump", "patch", "mend", "hazard", "sling", "cover"
]


class Rolled(GameEvent, frozen=True):
    who: str  # a person's id, or a ship's name
    skill: str
    purpose: Purpose
    base: int
    modifiers: list[Modifier]
    swerve: Swerve
    total: int
    vs: int


class Spent(GameEvent, frozen=True):
    who: str
    pool: Literal["Fortune", "Classic"]
    face: int
    total: int
    vs: int


class Arrived(GameEvent, frozen=True):
    names: list[str]


class SequenceBegan(GameEvent, frozen=True):
    shots: list[tuple[str, int]]


class Planned(GameEvent, frozen=True):
    plan: Policy


class Decided(GameEvent, frozen=True):
    who: str
    reason: Reason


class Dodged(GameEvent, frozen=True):
    ship: str


class Moved(GameEvent, frozen=True):
    who: str  # the pilot or gunner, or an enemy's name
    move: Move
    target: str
    scale: str  # the target's
    outcome: int
    extra: int
    points: int
    now: int
    out: bool
    gap: Gap | None
    recoil: int = 0
    aimed: bool = False
    unasked: bool = False  # in a round that was played for the player
    unstopped: bool = False  # too small an outcome to stop a capital ship's move


class Declared(GameEvent, frozen=True):
    ship: str
    do: str
    aim: str
    drawn: str  # differs from `do` if a plain move stands in for it
    when: list[str]


class Stopped(GameEvent, frozen=True):
    ships: list[str]


class KnockedOut(GameEvent, frozen=True):
    ship: str  # that did it
    what: str  # a system, the cargo or a person's id


class Supported(GameEvent, frozen=True):
    """An enemy's move that takes no roll."""

    ship: str
    do: str
    points: int = 0


class Tried(GameEvent, frozen=True):
    who: str
    special: Special
    worked: bool
    target: str  # a ship's name, or a system


class Battered(GameEvent, frozen=True):
    """Chase Points from the ground or the ship's own drive."""

    ship: str
    ours: bool
    points: int
    now: int
    out: bool


class Restored(GameEvent, frozen=True):
    systems: list[str]


class BrokeCover(GameEvent, frozen=True):
    pass


class Surprised(GameEvent, frozen=True):
    pass


class Boosted(GameEvent, frozen=True):
    who: str
    duty: str
    worked: bool


class Mended(GameEvent, frozen=True):
    who: str
    points: int
    now: int


class Settled(GameEvent, frozen=True):
    how: str
    fate: Fate | None


class Booked(GameEvent, frozen=True):
    what: Literal["damage", "credits", "debt", "classic", "fortune"]
    change: int
    now: int


class Accounted(GameEvent, frozen=True):
    """What the entries that follow are for."""

    what: Literal["fee", "mortgage"]


class Crewed(GameEvent, frozen=True):
    who: str
    what: Literal["hurt", "well", "station", "hired", "trained", "died"]
    detail: str = ""
