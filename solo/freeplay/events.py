"""The events of `try`, the oracle and free play."""

from typing import Literal

from solo.engine.events import (
    Event,
)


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


class Framed(Event, frozen=True):
    title: str
    roll: int
    tension: int
    change: int
    how: Literal["expected", "altered", "interrupted"]


Focus = Literal[
    "progress", "obstacle", "hook", "person", "stranger", "clock", "mate", "foes", "trouble"
]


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


class Checked(Event, frozen=True):
    passed: bool
