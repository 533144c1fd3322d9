"""What can happen to Boar Squad. A `who` is a person's id, or else an enemy's name."""

from typing import Literal

from solo.engine.events import GameEvent
from solo.games.empire.fight.state import Order
from solo.games.empire.sheet import Modifier, Secret
from solo.games.empire.stats import Mishap

Purpose = Literal[
    "check", "attack", "aid", "work", "drive", "order", "run", "form", "datapad", "special"
]
Reason = Literal[
    "planned", "weakest", "ordered", "crowd", "shaken", "hurt", "task", "gunner", "driver"
]
Deed = Literal[
    "cover", "dodge", "dive", "stunned", "flinches", "down", "fires-down", "fires-busted",
    "too-late", "lined-up", "stalls", "close", "aim", "hide", "flank", "call", "rally", "wreck",
    "undo", "stopped", "wasted",
]  # fmt: skip
Special = Literal[
    "stop",
    "tackle",
    "computer",
    "foam",
    "ballot",
    "reboot",
    "blast",
    "drop",
    "block",
    "cover",
    "move",
]
Advice = Literal["gushes", "helps", "refuses", "suspects"]


class Rolled(GameEvent, frozen=True):
    who: str
    skill: str
    purpose: Purpose
    face: int
    modifiers: list[Modifier]
    total: int
    vs: int
    dooms: str = ""  # whom it would kill


class Teamed(GameEvent, frozen=True):
    who: str
    on: str
    purpose: Purpose
    face: int
    amount: int  # less than 0 when it is spent against the roll
    total: int
    vs: int
    unseen: bool


class Pledged(GameEvent, frozen=True):
    on: str
    helping: bool


class FightBegan(GameEvent, frozen=True):
    start: str
    order: list[tuple[str, int]]


class Arrived(GameEvent, frozen=True):
    kind: str
    count: int


class FightLost(GameEvent, frozen=True):
    routed: bool  # or else out of time


class Lulled(GameEvent, frozen=True):
    """A round with no enemy in it."""


class Blundered(GameEvent, frozen=True):
    who: str
    kind: str
    target: str


class PrototypeTested(GameEvent, frozen=True):
    who: str
    face: int
    fatal: int  # on this or less


class Punished(GameEvent, frozen=True):
    """By the Computer."""

    who: str


class SpecialUsed(GameEvent, frozen=True):
    who: str
    move: Special
    worked: bool
    target: str


class Grabbed(GameEvent, frozen=True):
    who: str
    target: str


class DutyLapsed(GameEvent, frozen=True):
    who: str
    duty: str


class Decided(GameEvent, frozen=True):
    who: str
    reason: Reason
    target: str


class Did(GameEvent, frozen=True):
    who: str
    deed: Deed


class Missed(GameEvent, frozen=True):
    who: str
    target: str


class Hit(GameEvent, frozen=True):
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
    in_vain: bool = False  # it was no worse than what they had already


class Backfired(GameEvent, frozen=True):
    who: str
    family: str
    mishap: Mishap
    weapon: str


class FuseRanOut(GameEvent, frozen=True):
    pass


class Died(GameEvent, frozen=True):
    who: str
    cause: Literal["shot", "vaporized", "story", "written-off", "executed"]
    clones: int
    by: str = ""  # who did it, if anyone
    weapon: str = ""


class Cloned(GameEvent, frozen=True):
    who: str
    number: int
    defect: str


class Healed(GameEvent, frozen=True):
    who: str
    patient: str
    worked: bool
    stage: int


class Worked(GameEvent, frozen=True):
    who: str
    gained: bool
    progress: int
    need: int


class FinishedUnopposed(GameEvent, frozen=True):
    """The last enemy fell with a task part done, and the rest of it needs no roll."""

    task: str
    need: int


class Ordered(GameEvent, frozen=True):
    order: Order
    obeyed: bool


class Noted(GameEvent, frozen=True):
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


class Noticed(GameEvent, frozen=True):
    """Something odd about a squadmate. It may mean nothing."""

    who: str
    like: Secret


class Scanned(GameEvent, frozen=True):
    who: str
    secret: Secret


class Consulted(GameEvent, frozen=True):
    advice: Advice


class Denounced(GameEvent, frozen=True):
    who: str
    secret: Secret


class Charged(GameEvent, frozen=True):
    charges: list[Modifier]


class Judged(GameEvent, frozen=True):
    verdict: str
    charges: int
