"""The short outline: what a game master needs to run a mission for a table of people."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import partial

from solo.combat.rules import rules_of
from solo.combat.schema import Fight
from solo.generator.shapes import PLAN
from solo.gm.causes import Causes
from solo.gm.outline_parts import Note, OutlineParts
from solo.story.mission import Beat, Choice, Scene
from solo.tables import template
from solo.words import capital

CRIB = "at-the-table"


class Cut(IntEnum):
    """What a long outline leaves out, the least missed first."""

    SECOND_SENTENCES = 0  # of a scene that has no notes
    UNROLLED_CHOICES = 1
    COMMON_ENEMIES = 2  # their descriptions
    LONG_INTRODUCTIONS = 3  # of people, where there is a short one
    MEANINGS_OF_MOVES = 4
    TITLES_IN_MERMAID = 5
    LONG_LISTS_OF_CAUSES = 6
    EXITS = 7  # which the graph shows too
    GROUND = 8
    LABELS = 9  # of rolls, which the notes describe
    NOTES = 10  # after their first sentence


_MOST_EXITS = 3
_AS_ABOVE = " The rest is as above."
_SENTENCE = re.compile(r"""(?<=[.!?])["”]?\s+(?=["“]?[A-Z{])""")
_ABOUT_THE_PLAYERS = re.compile(r"\b(you|your|yours)\b|[\"“”]", re.IGNORECASE)


@dataclass
class Entry:
    heading: str
    text: str
    rows: list[Note]


class RunSheet:
    def __init__(self, parts: OutlineParts, causes: Causes, cuts: int = 0) -> None:
        self.parts, self.causes, self.cuts = parts, causes, cuts
        self.mission, self.story = parts.mission, parts.content.story

    @staticmethod
    def most_cuts(parts: OutlineParts) -> int:
        return len(Cut) * len(parts.numbers)

    def lacks(self, cut: Cut, scene: str = "") -> bool:
        """Each cut is made a scene at a time, from the first, so the finale keeps the most."""
        return cut * len(self.parts.numbers) + self.parts.numbers.get(scene, 1) <= self.cuts

    def gist(self, beat: Beat, most: int) -> str:
        """The first sentences of a beat's text that neither speak nor act for the players."""
        texts = (
            p.text for each in beat.family() if not isinstance(each, Choice) for p in each.text
        )
        sentences = _SENTENCE.split(next(texts, ""))
        fit = (
            s
            for s in sentences
            if not _ABOUT_THE_PLAYERS.search(s) and not self.parts.players_in(s)
        )
        return self.parts.words(" ".join(each for _, each in zip(range(most), fit, strict=False)))

    def timeline(self) -> list[Note]:
        """What the opposition does, and at what reading of which clock."""
        if written := self.mission.timeline:
            return [Note("", rules=self.parts.words(step)) for step in written]
        clocks = (clock for clock in self.mission.clocks.values() if clock.full)
        found = [
            Note(f"{c.name} {c.size}", rules=self.gist(c.full, 2) or "Time is up.")
            for c in clocks
            if c.full
        ]
        steps = (self.gist(step, 2) for step in self.mission.complications.get(PLAN, []))
        return found + [Note("", rules=step) for step in steps if step]

    def people(self) -> list[Note]:
        """Each of the cast whom some scene names."""
        beats = self.story.beats.values()
        texts = [passage.text for beat in beats for passage in (*beat.text, *beat.say)]
        named = {slot.role for text in texts for slot in template.slots(text)}
        found = []
        for role, part in self.mission.cast.items():
            asked = {"Wants:": part.wants, "Knows:": part.knows, "Sounds:": part.voice}
            lines = [f"{label} {text}" for label, text in asked.items() if text]
            brief = lines and self.lacks(Cut.LONG_INTRODUCTIONS)
            about = (
                min(filter(None, [part.about, part.seems]), key=len, default="")
                if brief
                else part.about
            )
            if (about or lines) and role in named and role in self.parts.people:
                name = self.parts.name(role) + ("" if part.new else ", a player")
                found.append(
                    Note(
                        capital(name), rules=self.parts.words(" ".join([_sentence(about), *lines]))
                    )
                )
        return found

    def clues(self) -> list[Note]:
        places: dict[str, list[str]] = {}
        for beat in self.story.beats.values():
            scene = self.parts.scene_of(beat)
            for entry in beat.learn:
                places.setdefault(self.parts.words(entry.text), []).append(scene)
        return [
            Note("", rules=f"{clue} ({self.parts.links(scenes) or 'anywhere'})")
            for clue, scenes in sorted(
                places.items(), key=lambda pair: self.parts.numbers.get(pair[1][0], 999)
            )
        ]

    def key(self) -> str:
        """How to read the scenes."""
        key = "“Needs 5” means prepared in scene 5."
        if self.lacks(Cut.UNROLLED_CHOICES):
            key += " Some choices are left out; --full has them all."
        return key

    def scenes(self) -> list[Entry]:
        found = []
        for name in self.parts.titles:
            scene = self.story.scene(name)
            sentences = 1 if self.lacks(Cut.SECOND_SENTENCES, name) else 2
            text = self.parts.words(scene.notes) or self.gist(scene, sentences)
            text = _SENTENCE.split(text)[0] if self.lacks(Cut.NOTES, name) else text
            ways = _sentence("; ".join(self.ways(name)))
            choices, fights = [Note("", rules=ways)] if ways else [], list(self.fights(name))
            rows = fights + choices if scene.fight and not scene.check else choices + fights
            if afterwards := " ".join(self.afterwards(name)):
                rows = rows or [Note("")]
                rows[-1].rules = f"{rows[-1].rules} {afterwards}".strip()
            found.append(Entry(self.parts.heading(name), text, rows))
        return found

    def ways(self, name: str) -> Iterator[str]:
        """Each way through a scene, with its roll and what it needs."""
        scene = self.story.scene(name)
        yield from self.tests(scene)
        yield from self.choices(name, scene)

    def choices(self, name: str, root: Beat) -> Iterator[str]:
        """A choice that only another one opens is told after it, and not as a rival."""
        for choice in (each for beat in _own(root) for each in beat.options if not each.secret):
            way, later = self.way(name, choice), list(self.choices(name, choice))
            if way and later:
                yield f"{way}, then {' or '.join(later)}"
            else:
                yield from [way] if way else later

    def way(self, name: str, choice: Choice) -> str:
        notes, tests = self.story.scene(name).notes, self.tests(choice)
        forks = not (notes or tests) and choice.to in self.parts.numbers
        to_a_lead = choice.once and choice.to
        if not (tests or forks) and (to_a_lead or self.lacks(Cut.UNROLLED_CHOICES, name)):
            return ""
        onward = f"to {self.parts.reference(choice.to)}" if forks else ""
        about = ", ".join(filter(None, [*tests[:2], self.causes.needs(choice), onward]))
        if tests and notes and self.lacks(Cut.LABELS, name):
            return about
        return self.parts.words(choice.do) + (f" ({about})" if about else "")

    def tests(self, root: Beat) -> list[str]:
        game, play = self.parts.content.game, self.parts.play
        return list(dict.fromkeys(game.difficulty(play, b.check) for b in _own(root) if b.check))

    def afterwards(self, name: str) -> Iterator[str]:
        """The time that a scene takes, and where its rolls and fights lead if that differs."""
        scene = self.story.scene(name)
        if scene.to and scene.to not in self.parts.numbers:
            ticks = self.story.scene(scene.to).tick
            if [tick.by for tick in ticks] == [1]:
                yield f"Afterwards, {self.mission.clocks[ticks[0].clock].name} +1."
        found = {
            "Success": self.exits(scene, ("success", "won")),
            "Failure": self.exits(scene, ("failure", "fled", "lost")),
        }
        if found["Success"] != found["Failure"] and not self.lacks(Cut.EXITS, name):
            yield from (f"{word}: {where}." for word, where in found.items() if where)

    def exits(self, scene: Scene, outcomes: tuple[str, ...]) -> str:
        results = filter(None, (getattr(b, how) for b in scene.family() for how in outcomes))
        ways = (self.story.destination(b.at) for each in results for b in each.family() if b.to)
        shown = [
            to
            for way in ways
            for to in ([way] if way in self.parts.numbers else self.story.onward(way))
        ]
        return self.parts.links(shown) if len(set(shown)) <= _MOST_EXITS else ""

    def fights(self, name: str) -> Iterator[Note]:
        """Those of a scene, and of any junction that follows it."""
        after = (
            each for each in self.story.graph.successors(name) if each not in self.parts.numbers
        )
        beats = [beat for each in (name, *after) for beat in self.story.scene(each).family()]
        most = 1 if self.lacks(Cut.LONG_LISTS_OF_CAUSES, name) else None
        wording = partial(self.causes.when, name, most)
        told: dict[tuple[str, str], str] = {}
        for beat in beats:
            if isinstance(fight := beat.fight, Fight):
                enemies, *more = self.parts.encounter(fight, wording)
                more += [] if self.lacks(Cut.GROUND, name) else self.ground(fight)
                rest = "".join(f" {each}." for each in more) + self.parts.map_of(fight)
                told.setdefault((enemies, rest), wording(beat.when))
        before = None
        for (enemies, rest), when in told.items():
            lead = "Or, instead" if before is not None and not when else f"Fight {when}".strip()
            same = rest == before and len(rest) > len(_AS_ABOVE)
            yield Note(lead, rules=f"{enemies}.{_AS_ABOVE if same else rest}")
            before = rest

    def ground(self, fight: Fight) -> list[str]:
        known = self.parts.play.stats.ground
        features = (each if each.use else known[key] for key, each in (fight.ground or {}).items())
        named = ", ".join(f"{each.name} ({each.use})" for each in features)
        return [f"Ground: {named}"] if named else []

    def enemies(self) -> list[Note]:
        """Each kind that can be met, and then what their moves are."""
        play, rules = self.parts.play, rules_of(self.parts.content.game)
        beats = (beat for beat in self.story.beats.values() if self.parts.scene_of(beat))
        fights = [beat.fight for beat in beats if isinstance(beat.fight, Fight)]
        found, used = [], dict[str, str]()
        for kind in dict.fromkeys(wave.kind for fight in fights for wave in fight.waves()):
            block = rules.kinds(play.stats)[kind]
            moves = {
                m.do: rules.moves[m.do] for m in block.moves or rules.usual_moves(play.stats, kind)
            }
            special = block.phases or kind in self.own_kinds()
            about = block.about if special or not self.lacks(Cut.COMMON_ENEMIES) else ""
            numbers = self.parts.sample.reporter.enemy_numbers(play, kind, "")
            found.append(Note(block.name, rules=f"{numbers} {about} Moves: {', '.join(moves)}."))
            used |= moves
        meanings = "; ".join(f"{do}, {means}" for do, means in used.items() if means != do)
        if meanings and not self.lacks(Cut.MEANINGS_OF_MOVES):
            found.append(Note("Moves", rules=f"{capital(meanings)}."))
        return found

    def own_kinds(self) -> set[str]:
        """What the mission adds to the game's stat blocks, which no rulebook describes."""
        sections = self.mission.stats.values() if isinstance(self.mission.stats, dict) else ()
        return {name for section in sections if isinstance(section, dict) for name in section}

    def crib(self) -> str:
        topic = self.parts.content.topics.get(CRIB)
        return topic.ours if topic else ""


def _own(root: Beat) -> Iterator[Beat]:
    """A beat and what follows from it, short of any further choice."""
    yield root
    for child in root.children():
        if not isinstance(child, Choice):
            yield from _own(child)


def _sentence(text: str) -> str:
    return capital(text) + ("" if text[-1] in ".!?" else ".") if text else ""
