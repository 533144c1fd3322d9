"""What can happen to Boar Squad. A `who` is a person's id, or else an enemy's name."""

from typing import Literal

from solo.engine.events import Event
from solo.games.empire.field import Order
from solo.games.empire.sheet import Modifier, Secret
from solo.games.empire.stats import Mishap

Purpose = Literal["check", "attack", "aid", "work", "drive", "order", "run", "form", "datapad"]
Reason = Literal["weakest", "ordered", "crowd", "shaken", "hurt", "task", "gunner", "driver"]
Deed = Literal["cover", "dodge", "closes", "stunned", "lined-up", "stalls"]
End = Literal["cleared", "held", "done", "fled", "late", "routed"]
Advice = Literal["gushes", "helps", "refuses", "suspects"]


class Rolled(Event, frozen=True):
    who: str
    skill: str
    purpose: Purpose
    face: int
    modifiers: list[Modifier]
    total: int
    vs: int
    dooms: str = ""  # whom it would kill


class Teamed(Event, frozen=True):
    who: str
    on: str
    purpose: Purpose
    face: int
    amount: int  # less than 0 when it is spent against the roll
    total: int
    vs: int
    unseen: bool


class Pledged(Event, frozen=True):
    on: str
    helping: bool


class FightBegan(Event, frozen=True):
    start: str
    order: list[tuple[str, int]]


class Arrived(Event, frozen=True):
    kind: str
    count: int


class RoundBegan(Event, frozen=True):
    at: str
    round: int


class Decided(Event, frozen=True):
    who: str
    reason: Reason
    target: str


class Did(Event, frozen=True):
    who: str
    deed: Deed


class Missed(Event, frozen=True):
    who: str
    target: str


class Hit(Event, frozen=True):
    who: str  # nobody, for a hazard
    target: str
    weapon: str
    code: str
    margin: int
    armour: int
    dealt: int
    stage: int  # what the target is now
    stunned: int
    machine: bool
    out: bool
    vehicle: bool = False


class Backfired(Event, frozen=True):
    who: str
    family: str
    mishap: Mishap
    weapon: str


class FuseRanOut(Event, frozen=True):
    pass


class Died(Event, frozen=True):
    who: str
    cause: Literal["shot", "vaporized", "story", "written-off", "executed"]
    clones: int


class Cloned(Event, frozen=True):
    who: str
    number: int
    defect: str


class Healed(Event, frozen=True):
    who: str
    patient: str
    worked: bool
    stage: int


class Worked(Event, frozen=True):
    who: str
    gained: bool
    progress: int
    need: int


class Ordered(Event, frozen=True):
    order: Order
    obeyed: bool


class FightEnded(Event, frozen=True):
    how: End


class Noted(Event, frozen=True):
    """A change to someone's file."""

    who: str
    what: Literal[
        "treason", "teamwork", "credits", "dirty", "clean", "gains", "hands-in", "loses",
        "redeemed", "mood", "app", "trained", "rank", "clones",
    ]  # fmt: skip
    amount: int = 0
    now: int = 0
    item: str = ""
    detail: str = ""


class Noticed(Event, frozen=True):
    """Something odd about a squadmate. It may mean nothing."""

    who: str
    like: Secret


class Scanned(Event, frozen=True):
    who: str
    secret: Secret


class Consulted(Event, frozen=True):
    advice: Advice


class Denounced(Event, frozen=True):
    who: str
    secret: Secret


class Charged(Event, frozen=True):
    charges: list[Modifier]


class Judged(Event, frozen=True):
    verdict: str
    charges: int
