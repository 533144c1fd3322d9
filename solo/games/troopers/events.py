"""What can happen to a squad."""

from typing import Literal

from msgspec import Struct

from solo.engine.events import Event
from solo.games.troopers.field import Order
from solo.games.troopers.sheet import Limb, Modifier

Purpose = Literal[
    "check", "spot", "standoff", "attack", "evade", "nerves", "last", "aid", "order", "work", "run",
    "escape", "punch",
]  # fmt: skip
Reason = Literal[
    "ordered", "rescue", "threat", "sure", "engaged", "bleeding", "task", "overrun", "helpless",
]  # fmt: skip
Location = Literal["head", "arm", "torso", "leg"]
Condition = Literal["unhurt", "hurt", "incapacitated", "mortal", "maimed", "dead"]
End = Literal["cleared", "held", "done", "fled", "late"]


class Rolled(Event, frozen=True):
    who: str
    score: str
    purpose: Purpose
    base: int
    modifiers: list[Modifier]
    faces: list[int]
    again: list[int]  # a critical's second throw
    total: int
    vs: int
    passed: bool


class Spent(Event, frozen=True):
    who: str
    purpose: Purpose
    points: int
    faces: list[int]
    total: int
    vs: int


class HitsRolled(Event, frozen=True):
    face: int
    hits: int


class StoodOff(Event, frozen=True):
    faces: list[int]


class FightBegan(Event, frozen=True):
    bugs_first: bool
    start: str


class Arrived(Event, frozen=True):
    kind: str
    count: int
    range: int


class RoundBegan(Event, frozen=True):
    at: str
    round: int


class Decided(Event, frozen=True):
    """An automated fighter's motive."""

    who: str
    reason: Reason
    target: str


class Harm(Struct, frozen=True):
    bug: str
    kind: str
    damage: int
    left: int
    range: int
    on: str
    location: Literal["pincer", "torso", "leg", "wing"]


class Struck(Event, frozen=True):
    who: str
    weapon: str
    target: str
    hit: bool
    total: int
    bonus: int
    harms: list[Harm]


class Ordered(Event, frozen=True):
    who: str
    order: Order
    obeyed: bool


class Worked(Event, frozen=True):
    who: str
    gained: bool
    progress: int
    need: int


class Moved(Event, frozen=True):
    bug: str
    kind: str
    range: int
    on: str
    carrying: str


class Picked(Event, frozen=True):
    """`roll` is 0 in a mass attack, where rank does not count."""

    bug: str
    roll: int
    wanted: str
    who: str


class Attacked(Event, frozen=True):
    bug: str
    kind: str
    who: str
    faces: list[int]
    bonus: int
    hit: bool


class Wounded(Event, frozen=True):
    who: str
    cause: str
    damage: int
    armour: int
    evasion: int
    left: int
    location: Location | None
    condition: Condition


class Stunned(Event, frozen=True):
    who: str


class SatOut(Event, frozen=True):
    who: str


class Defied(Event, frozen=True):
    who: str


class Seized(Event, frozen=True):
    who: str
    kind: str
    left: int


class Freed(Event, frozen=True):
    who: str


class CarriedOff(Event, frozen=True):
    who: str


class DeathRolled(Event, frozen=True):
    who: str
    face: int
    hits: int


class Aided(Event, frozen=True):
    who: str
    patient: str
    worked: bool


class Died(Event, frozen=True):
    who: str
    cause: str  # a kind of bug, or wounds, mishap, blast, fumble or story


class FightEnded(Event, frozen=True):
    how: End


class Punched(Event, frozen=True):
    who: str
    target: str
    could: int
    dealt: int


class BrawlEnded(Event, frozen=True):
    winner: str
    loser: str
    how: Literal["floored", "points", "yielded"]


class Supplied(Event, frozen=True):
    what: Literal["bursts", "grenades", "warheads", "points"]
    change: int
    now: int


class Geared(Event, frozen=True):
    who: str
    item: str
    gained: bool


class Heartened(Event, frozen=True):
    who: str
    morale: int


class Guarding(Event, frozen=True):
    who: str
    ward: str


class Replaced(Event, frozen=True):
    recruits: list[str]


class Improved(Event, frozen=True):
    who: str
    score: str
    dice: int


class Promoted(Event, frozen=True):
    who: str
    rank: str


class Discharged(Event, frozen=True):
    """From the sick bay: back to the squad with a new arm, or to a desk without a leg."""

    who: str
    limb: Limb
