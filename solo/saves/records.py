"""A save's history: each turn as it was shown, and a few facts about it."""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from solo.narration.lines import Line

Move = Literal["choice", "move", "question", "change", "none"]


class Member(Struct, frozen=True):
    name: str
    about: str


class Standing(Struct, frozen=True, kw_only=True):
    """A record that someone has arrived, died or been taken."""

    name: str
    player: bool
    standing: Literal["here", "taken", "dead"]
    rank: str
    where: str


class Facts(Struct, frozen=True, kw_only=True):
    """What the journal, scripts and the list of branches need, so that they read no snapshot."""

    game: str
    campaign: str  # its title; empty in a single mission
    mission: str
    result: str  # of the mission, once it has one
    move: Move
    fighting: bool
    standings: list[Standing]
    roster: list[Member] | None  # only when it has changed
    summary: str
    digest: str


class History(Struct, frozen=True):
    lines: list[Line]
    facts: Facts | None  # None only while a format-1 file is being upgraded


@dataclass(frozen=True, kw_only=True)
class Turn:
    number: int
    command: str
    label: str
    release: str
    content: str
    history: History
    id: int = 0
    parent: int | None = None
    redo: int | None = None

    @property
    def lines(self) -> list[Line]:
        return self.history.lines

    @property
    def facts(self) -> Facts:
        assert self.history.facts
        return self.history.facts


@dataclass(frozen=True)
class Annotation:
    """A note, or a roll that the player made for themself."""

    turn: int
    command: str
    lines: list[Line]

    @property
    def is_note(self) -> bool:
        return self.command.startswith("note ")


class Bundle(Struct):
    """A mission and all the files that it can reach, as plain data."""

    id: str
    game: str
    release: str
    files: dict[str, object]
