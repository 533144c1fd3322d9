"""What happened, as data. Narration, `why` and the simulator all read these."""

from typing import Literal

from msgspec import Struct

from solo.story.mission import Result


class Event(Struct, frozen=True):
    pass


class MissionBegan(Event, frozen=True):
    mission: str


class Mustered(Event, frozen=True):
    player: str


class SceneEntered(Event, frozen=True):
    scene: str


class Told(Event, frozen=True):
    """A beat's words. Narration picks among the passages that fit; the rules never learn which."""

    at: str
    text: list[int]
    say: list[int]
    cast: dict[str, str]


class Complicated(Event, frozen=True):
    deck: str
    at: str


class Ticked(Event, frozen=True):
    clock: str
    before: int
    after: int


class EdgeChanged(Event, frozen=True):
    by: int
    now: int


class TookOver(Event, frozen=True):
    who: str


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


class Overruled(Event, frozen=True):
    who: str | None
    what: str
    value: str


class MissionEnded(Event, frozen=True):
    scene: str
    result: Result


class Regrouped(Event, frozen=True):
    missions: int


class Remembered(Event, frozen=True):
    memory: str


class Controlled(Event, frozen=True):
    who: str
    direct: bool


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
