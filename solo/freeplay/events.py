"""The events of looking, talking, ideas, the oracle and free play."""

from typing import Literal

from solo.engine.events import Event


class Examined(Event, frozen=True):
    """A look at something that the mission wrote for."""

    scene: str  # empty for one of the whole mission's things
    name: str
    passages: list[int]
    cast: dict[str, str]


class Noted(Event, frozen=True):
    """Words that are already final, then a row of `table` if it names one."""

    text: str
    table: str = ""
    subject: str = ""
    who: str = ""
    lead: str = ""


class Replied(Event, frozen=True):
    who: str
    occasion: str
    other: str = ""  # a person's name
    subject: str = ""
    choice: str = ""


class Tried(Event, frozen=True):
    who: str
    passed: bool


class Answered(Event, frozen=True):
    needs: int
    roll: int
    shade_roll: int
    yes: bool
    shade: Literal["", "and", "but"]
    twist: bool
    speaker: str = ""


class Framed(Event, frozen=True):
    title: str
    roll: int
    tension: int
    change: int
    how: Literal["expected", "altered", "interrupted"]


Focus = Literal[
    "progress", "obstacle", "hook", "person", "stranger", "clock", "mate", "foes", "trouble",
    "event",
]  # fmt: skip


class Happened(Event, frozen=True):
    """A random event in free play."""

    focus: Focus
    subject: str


class Listed(Event, frozen=True):
    kind: Literal["thread", "person", "clock"]
    text: str
    open: bool


class Timed(Event, frozen=True):
    """One of the player's own clocks has moved."""

    name: str
    filled: int
    size: int
    ran_out: bool = False


class Progressed(Event, frozen=True):
    thread: str
    filled: int
    size: int


class Concluded(Event, frozen=True):
    """The roll to resolve a thread."""

    roll: int
    needs: int


class Checked(Event, frozen=True):
    passed: bool
