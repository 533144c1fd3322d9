"""What can happen to a ship and her crew."""

from typing import Literal

from solo.engine.events import Event
from solo.games.trader.ship import Modifier, Plan
from solo.games.trader.specs import Fate, Gap
from solo.games.trader.swerve import Swerve

Move = Literal["open", "close", "fire", "ram"]
Purpose = Literal["check", "detect", "move", "bridge", "mend", "parley"]
Reason = Literal["plan", "spare", "holed", "catch", "kill", "flee", "heavier"]


class Rolled(Event, frozen=True):
    who: str  # a person's id, or a ship's name
    skill: str
    purpose: Purpose
    base: int
    modifiers: list[Modifier]
    swerve: Swerve
    total: int
    vs: int


class Spent(Event, frozen=True):
    who: str
    pool: Literal["Fortune", "Classic"]
    face: int
    total: int
    vs: int


class Arrived(Event, frozen=True):
    names: list[str]


class SequenceBegan(Event, frozen=True):
    at: str
    round: int
    shots: list[tuple[str, int]]


class Planned(Event, frozen=True):
    plan: Plan


class Decided(Event, frozen=True):
    who: str
    reason: Reason


class Dodged(Event, frozen=True):
    ship: str


class Moved(Event, frozen=True):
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


class Boosted(Event, frozen=True):
    who: str
    duty: str
    worked: bool


class Mended(Event, frozen=True):
    who: str
    points: int
    now: int


class Settled(Event, frozen=True):
    how: Literal["won", "lost", "held", "parley", "yielded"]
    fate: Fate | None


class Booked(Event, frozen=True):
    what: Literal["damage", "credits", "debt", "classic", "fortune"]
    change: int
    now: int


class Crewed(Event, frozen=True):
    who: str
    what: Literal["hurt", "well", "station", "hired", "trained", "died"]
    detail: str = ""
