"""Gathers a save's turns into chapters of entries, for each format to lay out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby, takewhile
from typing import Literal

from msgspec import structs

from solo.errors import SoloError
from solo.games import GAMES
from solo.narration.lines import Line
from solo.narration.narrator import BETWEEN_MISSIONS
from solo.saves.file import SaveFile
from solo.saves.records import Annotation, Member, Standing, Turn
from solo.session import history
from solo.words import counted

Kind = Literal[
    "scene", "heading", "story", "speech", "grave", "choice", "question", "note", "aside",
    "round", "move", "roll", "clock", "change", "peace", "person", "plan", "front", "fate",
]  # fmt: skip

MECHANICS: tuple[Kind, ...] = ("round", "move", "roll", "clock", "change")
UNSEEN: tuple[Kind, ...] = ("peace", "person")  # only Lonelog has a notation for these


@dataclass(frozen=True)
class Entry:
    kind: Kind
    text: str
    who: str = ""

    @property
    def with_who(self) -> str:
        return f"{self.who}: {self.text}" if self.who else self.text


@dataclass
class Chapter:
    title: str
    result: str = ""
    entries: list[Entry] = field(default_factory=list)
    routed: bool = True  # whether it opens with a list of its scenes

    @property
    def route(self) -> list[str]:
        return [entry.text for entry in self.entries if entry.kind == "scene" and self.routed]

    def passages(self) -> Iterator[tuple[bool, list[Entry]]]:
        """Runs of entries, and whether each run is mechanics."""
        seen = (entry for entry in self.entries if entry.kind not in UNSEEN)
        return ((key, list(run)) for key, run in groupby(seen, lambda e: e.kind in MECHANICS))


@dataclass
class Journal:
    title: str
    subtitle: str
    ruleset: str
    chapters: list[Chapter]
    roster: list[Member]
    fallen: list[Member]

    @property
    def arc(self) -> list[tuple[str, str]]:
        """Each step of the enemy's plan, and the mission after which it came."""
        return [(c.title, e.text) for c in self.chapters for e in c.entries if e.kind == "plan"]

    @property
    def front(self) -> list[str]:
        """The map as it was last shown."""
        return [e.text for c in self.chapters for e in c.entries if e.kind == "front"][-2:]


def journal_of(save: SaveFile) -> Journal:
    builder, head = _Builder(), save.head()
    for turn, annotations in history.turns(save):
        builder.turn(turn, annotations)
    facts = head.facts
    chapters = builder.chapters or [Chapter(facts.mission, entries=builder.entries)]
    game = GAMES[facts.game].partition(":")[0]
    subtitle = f"{game} · seed {save.start_options().seed} · {counted(head.number, 'turn')}"
    title = facts.campaign or facts.mission
    return Journal(title, subtitle, game, chapters, builder.roster, builder.fallen)


def one_mission(journal: Journal, number: int) -> Journal:
    """That mission alone, without the camp that followed it or the campaign's lists."""
    if not 1 <= number <= len(journal.chapters):
        played = counted(len(journal.chapters), "mission")
        raise SoloError(f"There is no mission {number}. This game has {played}.")
    chapter = journal.chapters[number - 1]
    entries = list(
        takewhile(lambda e: (e.kind, e.text) != ("heading", BETWEEN_MISSIONS), chapter.entries)
    )
    fallen = [each for each in journal.fallen if each.about.startswith(f"{chapter.title}: ")]
    return replace(journal, chapters=[replace(chapter, entries=entries)], roster=[], fallen=fallen)


def as_a_story(journal: Journal) -> Journal:
    """Without the dice, rounds and numbers."""
    hidden = (*MECHANICS, "aside")
    chapters = [
        replace(each, entries=[e for e in each.entries if e.kind not in hidden], routed=False)
        for each in journal.chapters
    ]
    roster = [Member(member.name, "") for member in journal.roster]
    return replace(journal, chapters=chapters, roster=roster)


def _clock_reading(shown: str) -> str:
    """Rewrites a clock's line: 'Swarm +1  ■■□□' becomes 'Swarm 2/4'."""
    name, _, bar = shown.rpartition("  ")
    return f"{re.sub(r' [-+][0-9]+$', '', name)} {bar.count('■')}/{len(bar)}"


def _tells_death(line: Line, change: Standing) -> bool:
    grave = change.standing == "dead" and line.kind == "story" and line.tone == "grave"
    return grave and bool(re.search(rf"(?<!\w){re.escape(change.name)}(?!\w)", line.text))


class _Builder:
    def __init__(self) -> None:
        self.chapters: list[Chapter] = []
        self.entries: list[Entry] = []
        self.fallen: list[Member] = []
        self.roster: list[Member] = []
        self.fighting = False
        self.scene = ""

    def turn(self, turn: Turn, annotations: list[Annotation]) -> None:
        facts = turn.facts
        if any(line.tone == "title" for line in turn.lines):
            # Notes made while the character was being built open the first chapter.
            self.entries = [] if self.chapters else self.entries
            self.chapters.append(Chapter(facts.mission, entries=self.entries))
        elif facts.move != "none":
            self.entries.append(Entry(facts.move, turn.label))
        untold = list(facts.standings)
        for line in (line for line in turn.lines if line.tone not in ("title", "echo")):
            # One turn can run on through several scenes, and a death stays in its own.
            if line.tone == "scene":
                for death in [each for each in untold if each.where == self.place()]:
                    untold.remove(death)
                    self.person(death)
            self.line(line)
            for death in [each for each in untold if _tells_death(line, each)]:
                untold.remove(death)
                self.person(structs.replace(death, where=self.place()))
        for change in untold:
            self.person(change)
        if not facts.fighting:
            self.peace()
        if facts.result:
            self.chapters[-1].result = facts.result
        if facts.roster is not None:
            self.roster = facts.roster
        for annotation in annotations:
            kind: Kind = "note" if annotation.is_note else "aside"
            self.entries += [Entry(kind, line.text) for line in annotation.lines]

    def place(self) -> str:
        """The present scene, worded as a record of a death words it."""
        return f"{self.chapters[-1].title if self.chapters else ''}: {self.scene}"

    def line(self, line: Line) -> None:
        if line.tone == "scene":
            self.scene = line.text
        if line.tone == "clock":
            self.entries.append(Entry("clock", _clock_reading(line.text)))
        elif line.tone in ("scene", "heading"):
            self.peace()
            self.entries.append(Entry("scene" if line.tone == "scene" else "heading", line.text))
        elif line.tone == "round":
            self.fighting = True
            self.entries.append(Entry("round", line.text))
        elif line.tone in ("thread", "person", "closed"):
            self.entries.append(Entry("aside", f"{line.lead}: {line.text}", line.tone))
        elif line.tone in ("grave", "plan", "front", "fate"):
            self.entries.append(Entry(line.tone, line.text))
        else:
            kind: Kind = "change" if line.kind == "system" else line.kind
            self.entries.append(Entry(kind, line.text, line.lead))

    def peace(self) -> None:
        if self.fighting:
            self.fighting = False
            self.entries.append(Entry("peace", ""))

    def person(self, change: Standing) -> None:
        tag = change.rank if change.standing == "here" else change.standing
        self.entries.append(Entry("person", f"{'PC' if change.player else 'N'}:{tag}", change.name))
        if change.standing == "dead":
            self.fallen.append(Member(f"{change.rank} {change.name}".strip(), change.where))
