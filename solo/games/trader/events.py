"""What can happen to a ship and her crew."""

from typing import Literal

from solo.engine.events import GameEvent
from solo.games.trader.fight.state import Plan
from solo.games.trader.schema import Fate, Gap
from solo.games.trader.sheet import Modifier
from solo.games.trader.swerve import Swerve

Move = Literal["open", "close", "fire", "ram"]
Purpose = Literal["check", "detect", "move", "bridge", "mend", "parley"]
Reason = Literal["plan", "spare", "holed", "catch", "kill", "flee", "heavier"]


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
    at: str
    round: int
    shots: list[tuple[str, int]]


class Planned(GameEvent, frozen=True):
    plan: Plan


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


class Boosted(GameEvent, frozen=True):
    who: str
    duty: str
    worked: bool


class Mended(GameEvent, frozen=True):
    who: str
    points: int
    now: int


class Settled(GameEvent, frozen=True):
    how: Literal["won", "lost", "held", "parley", "yielded"]
    fate: Fate | None


class Booked(GameEvent, frozen=True):
    what: Literal["damage", "credits", "debt", "classic", "fortune"]
    change: int
    now: int


class Crewed(GameEvent, frozen=True):
    who: str
    what: Literal["hurt", "well", "station", "hired", "trained", "died"]
    detail: str = ""
