"""What can happen to the Marines. A `who` is a person's id, or else an enemy's name."""

from typing import Literal

from solo.engine.events import GameEvent

Purpose = Literal[
    "check", "tech", "nerve", "rally", "spot", "splat", "impact", "refuse", "psi", "unjam", "door",
    "aim", "task", "aid", "ground", "artifact",
]  # fmt: skip
Reason = Literal["nearest", "focus", "pack", "reload", "orders", "hurt"]
Deed = Literal[
    "dry", "jams", "freezes", "routs", "rallied", "refuses", "slips", "seals", "breaks-door",
    "revealed", "turns", "dominated", "game-over", "kata", "lays-mine", "blasts", "deploys",
    "senses",
    "calls", "marks", "cancels", "shuttle", "fried", "left-behind", "springs", "erupts", "flanks",
    "fumbles", "last-load",
]  # fmt: skip


class Tested(GameEvent, frozen=True):
    who: str
    ability: str
    purpose: Purpose
    faces: list[int]
    against: list[int]


class Attacked(GameEvent, frozen=True):
    who: str  # nobody, for a blast or an emplacement
    ours: bool
    target: str
    weapon: str
    faces: list[int]
    against: list[int]
    damage: int
    left: int


class Harmed(GameEvent, frozen=True):
    """Hit points lost or gained with no attack roll."""

    who: str
    by: str
    change: int
    left: int


class Died(GameEvent, frozen=True):
    who: str
    ours: bool
    race: str
    by: str
    how: Literal["shot", "melee", "burn", "blast", "psi", "story"]
    cause: str  # the weapon, or whatever else did it


class Exploded(GameEvent, frozen=True):
    who: str
    what: str
    scatter: int


class Did(GameEvent, frozen=True):
    who: str
    deed: Deed


class Decided(GameEvent, frozen=True):
    who: str
    reason: Reason


class RoundEnded(GameEvent, frozen=True):
    nearest: int  # inches to the nearest known enemy, or 0


class Worked(GameEvent, frozen=True):
    who: str
    progress: int
    need: int


class FinishedUnopposed(GameEvent, frozen=True):
    """The last enemy fell with the task part done."""

    task: str
    need: int


class Issued(GameEvent, frozen=True):
    who: str
    what: Literal[
        "gains", "loses", "spent", "talent", "baffled", "credits", "xp", "improves", "joins"
    ]
    detail: str
