"""Gathers a save's turns into chapters of entries, for each format to lay out."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from solo.engine.events import MissionBegan, Ticked, Timed
from solo.engine.leading import Lead
from solo.games import GAMES
from solo.narration.lines import Line
from solo.session.position import Position
from solo.session.timeline import Timeline

Kind = Literal[
    "scene", "heading", "story", "speech", "grave", "choice", "question", "note", "aside",
    "round", "move", "roll", "clock", "change", "peace", "person",
]  # fmt: skip

MECHANICS: tuple[Kind, ...] = ("round", "move", "roll", "clock", "change")
UNSEEN: tuple[Kind, ...] = ("peace", "person")  # only Lonelog has a notation for these
_IMPROVISED: dict[str, Kind] = {"ask": "question", "set": "change", "try": "choice"}


@dataclass(frozen=True)
class Entry:
    kind: Kind
    text: str
    who: str = ""


@dataclass
class Chapter:
    title: str
    result: str = ""
    entries: list[Entry] = field(default_factory=list)

    @property
    def route(self) -> list[str]:
        return [entry.text for entry in self.entries if entry.kind == "scene"]

    def passages(self) -> Iterator[tuple[bool, list[Entry]]]:
        """Runs of entries, and whether each run is mechanics."""
        seen = (entry for entry in self.entries if entry.kind not in UNSEEN)
        return ((key, list(run)) for key, run in groupby(seen, lambda e: e.kind in MECHANICS))


@dataclass(frozen=True)
class Member:
    name: str
    about: str


@dataclass
class Journal:
    title: str
    subtitle: str
    ruleset: str
    chapters: list[Chapter]
    roster: list[Member]
    fallen: list[Member]


def chronicle(timeline: Timeline) -> Journal:
    now, scribe = timeline.now, _Scribe()
    for record in timeline.records():
        scribe.turn(timeline.position(record))
        for command, lines in timeline.annotations(record):
            kind: Kind = "note" if command.startswith("note") else "aside"
            scribe.entries += [Entry(kind, line.text) for line in lines]
    game = GAMES[now.content.game.id].partition(":")[0]
    title = now.content.campaign.title if now.state.saga else now.content.mission.title
    roster = [Member(*now.content.game.sketch(now.play, person)) for person in now.play.squad()]
    subtitle = f"{game} · seed {now.state.seed} · {now.number} turns"
    return Journal(title, subtitle, game, scribe.chapters, roster, scribe.fallen)


def _clock_readings(now: Position) -> Iterator[str]:
    clocks = now.content.mission.clocks
    for event in now.events:
        if isinstance(event, Timed):
            yield f"{event.name} {event.filled}/{event.size}"
        elif isinstance(event, Ticked) and not (clock := clocks[event.clock]).hidden:
            yield f"{clock.name} {event.after}/{clock.size}"


class _Scribe:
    def __init__(self) -> None:
        self.chapters: list[Chapter] = []
        self.entries: list[Entry] = []
        self.fallen: list[Member] = []
        self.standings: dict[str, str] = {}
        self.before: Position | None = None
        self.fighting = False

    def turn(self, now: Position) -> None:
        if any(isinstance(event, MissionBegan) for event in now.events):
            self.entries = []
            self.chapters.append(Chapter(now.content.mission.title, entries=self.entries))
        elif self.chapters:
            self.choice(now)
        readings = _clock_readings(now)
        for line in now.lines:
            if line.tone == "clock":
                self.entries.append(Entry("clock", next(readings)))
            elif line.tone not in ("title", "echo"):
                self.line(line)
        self.people(now)
        if now.state.fight is None:
            self.peace()
        if now.ending:
            self.chapters[-1].result = now.ending.result
        self.before = now

    def choice(self, now: Position) -> None:
        verb, decision = now.command.split()[0], self.before and self.before.decision
        if isinstance(decision, Lead) and verb not in (*_IMPROVISED, "check", "fight"):
            return  # what it brings speaks for itself
        kind: Kind = "choice" if decision and decision.improvising and not self.fighting else "move"
        self.entries.append(Entry(_IMPROVISED.get(verb, kind), now.label))

    def line(self, line: Line) -> None:
        if line.tone in ("scene", "heading"):
            self.peace()
            self.entries.append(Entry("scene" if line.tone == "scene" else "heading", line.text))
        elif line.tone == "round":
            self.fighting = True
            self.entries.append(Entry("round", line.text))
        elif line.lead in ("Thread", "Person", "Closed"):
            self.entries.append(Entry("aside", f"{line.lead}: {line.text}", line.lead))
        elif line.tone == "grave":
            self.entries.append(Entry("grave", line.text))
        else:
            kind: Kind = "change" if line.kind == "system" else line.kind
            self.entries.append(Entry(kind, line.text, line.lead))

    def peace(self) -> None:
        if self.fighting:
            self.fighting = False
            self.entries.append(Entry("peace", ""))

    def people(self, now: Position) -> None:
        if not now.state.run.route:
            return
        teller, story, run = now.teller(), now.content.story, now.state.run
        for person in now.state.people.values():
            was, self.standings[person.id] = self.standings.get(person.id, "away"), person.standing
            if person.standing not in (was, "away"):
                tag = teller.rank(person) if person.here else person.standing
                kind = "PC" if person.id == now.state.player else "N"
                self.entries.append(Entry("person", f"{kind}:{tag}", person.name))
            if person.standing == "dead" != was:
                where = f"{story.mission.title}: {teller.caption(story.scene(run.scene).title)}"
                self.fallen.append(Member(teller.full_name(person), where))
