"""What happened, as data. Narration, `why` and the simulator all read these."""

from typing import Literal

from msgspec import Struct

from solo.story.conditions import Bond
from solo.story.mission import Result

FightResult = Literal["won", "fled", "lost"]


class Event(Struct, frozen=True):
    pass


class GameEvent(Event, frozen=True):
    """One that its game's own reporter tells."""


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


class Overruled(Event, frozen=True):
    who: str | None
    what: str
    value: str


class Resolved(Event, frozen=True):
    """Whether the thing came true whose odds the chosen option showed."""

    passed: bool


class FightEnded(Event, frozen=True):
    how: str
    result: FightResult
    losses: int


class MissionEnded(Event, frozen=True):
    scene: str
    result: Result


class Remembered(Event, frozen=True):
    memory: str


class Controlled(Event, frozen=True):
    who: str
    direct: bool


class Learned(Event, frozen=True):
    fact: str


class Gained(Event, frozen=True):
    thing: str
    held: bool  # False if it has gone


class Tied(Event, frozen=True):
    who: str
    bond: Bond
    other: str
    made: bool


class Mourned(Event, frozen=True):
    who: str
    dead: str
    bond: Bond


class Awarded(Event, frozen=True):
    """A campaign has given or taken something that lasts."""

    what: Literal["stores", "plan", "relief", "kit", "perk", "scar", "recruit"]
    value: str
    who: str = ""
    by: int = 0
