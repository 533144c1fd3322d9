"""One moment of a game: its state, what narration remembers, and how it got here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import msgspec

from solo import games
from solo.documents.reader import Document
from solo.engine import codec, turns
from solo.engine.content import AnyContent
from solo.engine.decision import Decision, Option
from solo.engine.events import Event, MissionBegan, MissionEnded
from solo.engine.play import AnyPlay, Play
from solo.engine.state import AnyState, Ending
from solo.library.building import build
from solo.library.loading import next_mission
from solo.library.overrides import own_of
from solo.library.terms import Terms
from solo.narration.lines import Line, bar, system
from solo.narration.narrator import narrate
from solo.narration.reporter import Reporter
from solo.narration.teller import Memory, Teller
from solo.saves.file import Record
from solo.story.campaign import FREE

Fetch = Callable[[AnyPlay, str], AnyContent]


class _Snapshot(msgspec.Struct):
    state: msgspec.Raw
    memory: Memory


class _Bundle(msgspec.Struct):
    id: str
    files: dict[str, object]


def pack(content: AnyContent) -> bytes:
    """The mission with all it can reach, so that it finishes whatever happens to the files."""
    return codec.encode(_Bundle(content.id, {k: doc.data for k, doc in content.sources.items()}))


def unpack(data: bytes) -> AnyContent:
    return build(*packed_sources(data))


def packed_sources(data: bytes) -> tuple[str, dict[str, Document]]:
    """The mission's id and its files, not yet built."""
    bundle = msgspec.json.decode(data, type=_Bundle)
    return bundle.id, {name: Document(name, doc) for name, doc in bundle.files.items()}


@dataclass
class Position:
    content: AnyContent
    state: AnyState
    memory: Memory
    number: int
    command: str
    events: list[Event]
    lines: list[Line]
    label: str = ""  # the move, in words

    @classmethod
    def opening(cls, content: AnyContent, terms: Terms) -> Self:
        options = (terms.switches, terms.own_dice, terms.create, terms.campaign, terms.at)
        play = turns.begin(content, terms.seed, *options)
        first = cls(content, play.state, Memory(), 0, "", play.events, [])
        first.tell(play.state.player)
        return first

    @classmethod
    def recorded(cls, content: AnyContent, record: Record) -> Self:
        snapshot = msgspec.json.decode(record.snapshot, type=_Snapshot)
        state = codec.decode_state(content.game, bytes(snapshot.state))
        events = codec.decode_events(content.game, record.events)
        lines = msgspec.json.decode(record.lines, type=list[Line])
        return cls(
            content,
            state,
            snapshot.memory,
            record.number,
            record.command,
            events,
            lines,
            record.label,
        )

    def record(self, content_key: str) -> Record:
        snapshot = _Snapshot(msgspec.Raw(codec.encode(self.state)), self.memory)
        events, lines, packed = map(codec.encode, (self.events, self.lines, snapshot))
        return Record(self.number, self.command, self.label, content_key, events, lines, packed)

    def after(self, option: Option, command: str, fetch: Fetch = next_mission) -> "Position":
        state, events = turns.advance(self.content, self.state, option)
        content, memory = self.content, _copied(self.memory)
        if state.saga and state.saga.bound_for:
            content = fetch(self.play, state.saga.bound_for)
            events += turns.embark(content, state)
        later = Position(content, state, memory, self.number + 1, command, events, [])
        later.tell(self.state.player)
        later.label = self.worded(option)[0]
        if command == "auto":
            later.lines.insert(0, system(later.label, "echo"))
        return later

    def tell(self, was: str) -> None:
        teller = Teller(self.play, self.memory, self.reporter.describe)
        self.lines = narrate(teller, self.reporter, self.events, was)
        if any(isinstance(event, MissionBegan) for event in self.events):
            self.lines += [system(note, "bad") for note in own_of(self.content.sources).notes]

    @cached_property
    def play(self) -> AnyPlay:
        return Play(self.content, self.state)

    @property
    def reporter(self) -> Reporter:
        return games.reporter(self.content.game.id)

    @property
    def decision(self) -> Decision | None:
        return turns.pending(self.state)

    @property
    def ending(self) -> Ending | None:
        """The ending that this very turn reached."""
        ended = any(isinstance(event, MissionEnded) for event in self.events)
        return self.state.run.ending if ended else None

    @cached_property
    def options(self) -> list[Option]:
        return turns.options(self.play)

    def teller(self) -> Teller:
        """For looking: whatever it draws is forgotten, so that the story is not changed."""
        return Teller(self.play, _copied(self.memory), self.reporter.describe)

    def worded(self, option: Option) -> tuple[str, str | None]:
        """An option's label and hint."""
        if option.cast is None:
            return option.label, option.hint
        teller = self.teller()
        hint = option.hint and teller.fill(option.hint, option.cast)
        return teller.fill(option.label, option.cast), hint

    def status(self) -> str:
        run, mission = self.state.run, self.content.mission
        parts = self.reporter.status(self.play) if run.route else []
        for key, clock in mission.clocks.items():
            if not (clock.hidden or run.ending) and run.clocks[key]:
                parts.append(f"{clock.name} {bar(run.clocks[key], clock.size)}")
        if run.mission == FREE and not run.ending and self.state.fight is None:
            book = self.state.notebook
            parts.append(f"tension {book.tension}")
            parts += [f"{c.name} {bar(c.filled, c.size)}" for c in book.clocks[:3]]
        if run.goal and not run.ending and self.state.fight is None:
            parts.append(self.teller().caption(self.play.beat(run.goal).goal))
        return " · ".join(parts)

    def summary(self) -> str:
        """A line for the list of saves."""
        run = self.state.run
        where = run.ending.result if run.ending else f"turn {self.number}"
        saga, title = self.state.saga, self.content.mission.title
        if saga:
            number = saga.count + (run.ending is None)
            title, where = f"{self.content.campaign.title}, mission {number}", f"turn {self.number}"
        return f"{title}, {self.play.player.name}, {where}"


def _copied(memory: Memory) -> Memory:
    return msgspec.json.decode(codec.encode(memory), type=Memory)
