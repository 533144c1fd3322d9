"""The short outline: what a game master needs to run a mission for a table of people."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from solo.combat.rules import rules_of
from solo.combat.schema import Fight
from solo.documents.shape import place_of
from solo.generator.shapes import PLAN
from solo.gm.outline_parts import Note, OutlineParts, link
from solo.story.conditions import Condition, terms
from solo.story.mission import Beat, Choice, Scene
from solo.tables import template
from solo.words import capital, joined

CRIB = "at-the-table"
FULLEST, BAREST = 3, 0  # how much is told of each scene and person

_SENTENCE = re.compile(r"""(?<=[.!?])["”]?\s+(?=["“]?[A-Z{])""")
_ABOUT_THE_PLAYERS = re.compile(r"\b(you|your|yours)\b|[\"“”]", re.IGNORECASE)


@dataclass
class Entry:
    heading: str
    text: str
    rows: list[Note]


class RunSheet:
    def __init__(self, parts: OutlineParts, detail: int) -> None:
        self.parts, self.detail = parts, detail
        self.mission, self.story = parts.mission, parts.content.story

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
            about = part.about if self.detail == FULLEST or not lines else part.seems or part.about
            if (about or lines) and role in named and role in self.parts.people:
                name = self.parts.name(role) + ("" if part.new else ", a player")
                found.append(Note(capital(name), rules=self.parts.words(" ".join([about, *lines]))))
        return found

    def clues(self) -> list[Note]:
        places: dict[str, list[str]] = {}
        for beat in self.story.beats.values():
            scene = self.scene_of(beat)
            for entry in beat.learn:
                places.setdefault(self.parts.words(entry.text), []).append(scene)
        return [
            Note("", rules=f"{clue} ({self.links(scenes, 'or') or 'anywhere'})")
            for clue, scenes in sorted(
                places.items(), key=lambda pair: self.parts.numbers.get(pair[1][0], 999)
            )
        ]

    def scene_of(self, beat: Beat) -> str:
        """The numbered scene that a beat is in, or follows if it is in a junction."""
        kind, name, *_ = (*place_of(beat.at), "")
        before = self.story.graph.predecessors(str(name)) if kind == "scenes" else iter(())
        return next(
            (
                each
                for each in (str(name), *before)
                if kind == "scenes" and each in self.parts.numbers
            ),
            "",
        )

    def links(self, scenes: list[str], word: str) -> str:
        numbers = sorted(
            {self.parts.numbers[name] for name in scenes if name in self.parts.numbers}
        )
        return joined([link(number) for number in numbers], word)

    def scenes(self) -> list[Entry]:
        found = []
        for name, title in self.parts.titles.items():
            scene = self.story.scene(name)
            text = self.parts.words(scene.notes) or self.gist(scene, 1 + (self.detail == FULLEST))
            heading = f"{self.parts.numbers[name]}. {title}" + (
                f" ({scene.ending})" if scene.ending else ""
            )
            rows = [Note("", rules=ways) for ways in ["; ".join(self.ways(scene))] if ways]
            found.append(Entry(heading, text, rows + list(self.fights(name, scene))))
        return found

    def ways(self, scene: Scene) -> Iterator[str]:
        """Each way through a scene. With less detail, only those that are rolled for."""
        for beat in (
            beat for beat in scene.family() if not (isinstance(beat, Choice) and beat.secret)
        ):
            about = [*self.needs(beat)] if isinstance(beat, Choice) else []
            if beat.check:
                about.append(self.parts.content.game.difficulty(self.parts.play, beat.check))
            if not isinstance(beat, Choice):
                yield from about
            elif not scene.notes and beat.to in self.parts.numbers and not beat.check:
                about.append(f"to {self.parts.reference(beat.to)}")
                yield f"{self.parts.words(beat.do)} ({', '.join(about)})"
            elif self.detail == BAREST or (self.detail == BAREST + 1 and not scene.options[4:]):
                yield from [", ".join(about)] if beat.check else []
            elif beat.check or (self.detail == FULLEST and not (beat.once and beat.to)):
                yield self.parts.words(beat.do) + (f" ({', '.join(about)})" if about else "")

    def needs(self, choice: Choice) -> Iterator[str]:
        """Where an option's flags are set, in place of their names."""
        wanted = {term.name for term in terms(choice.when) if not (term.kind or term.negated)}
        scenes = [
            self.scene_of(beat) for beat in self.story.beats.values() if wanted & set(beat.set)
        ]
        if where := self.links([each for each in scenes if each != self.scene_of(choice)], "or"):
            yield f"needs {where}"

    def fights(self, name: str, scene: Scene) -> Iterator[Note]:
        junctions = (
            each for each in self.story.graph.successors(name) if each not in self.parts.numbers
        )
        beats = [
            *scene.family(),
            *(beat for each in junctions for beat in self.story.scene(each).family()),
        ]
        told = set()
        for fight in (beat.fight for beat in beats if isinstance(beat.fight, Fight)):
            text = self.parts.encounter(fight, self.hedge)
            known = self.parts.play.stats.ground
            features = (
                each if each.use else known[key] for key, each in (fight.ground or {}).items()
            )
            if ground := [f"{each.name} ({each.use})" for each in features]:
                text += f". Ground: {', '.join(ground)}"
            if text not in told:
                told.add(text)
                yield Note("Fight", rules=f"{text}.{self.parts.map_of(fight)}")

    def hedge(self, condition: Condition) -> str:
        """When a wave comes, by the scenes that decide it."""
        flags = {term.name for term in terms(condition)}
        if clock := next((c for name, c in self.mission.clocks.items() if name in flags), None):
            return f"if {clock.name} is high"
        setting = [beat for beat in self.story.beats.values() if flags & set(beat.set)]
        negated = any(term.negated for term in terms(condition))
        if where := self.links([self.scene_of(beat) for beat in setting], "or"):
            return f"{'unless forestalled' if negated else 'if brought on'} in {where}"
        if setting:
            return f"{'unless' if negated else 'if'} the timeline has got far"
        return self.parts.condition(condition)

    def enemies(self) -> list[Note]:
        play, rules = self.parts.play, rules_of(self.parts.content.game)
        fights = [
            beat.fight
            for beat in self.story.beats.values()
            if isinstance(beat.fight, Fight) and self.scene_of(beat)
        ]
        found = []
        for kind in dict.fromkeys(wave.kind for fight in fights for wave in fight.waves()):
            block = rules.kinds(play.stats)[kind]
            moves = (move.do for move in block.moves or rules.usual_moves(play.stats, kind))
            about = block.about if self.detail > BAREST else ""
            numbers = self.parts.sample.reporter.enemy_numbers(play, kind, "")
            found.append(
                Note(
                    block.name, rules=f"{numbers} {about} Moves: {', '.join(dict.fromkeys(moves))}."
                )
            )
        return found

    def crib(self) -> str:
        topic = self.parts.content.topics.get(CRIB)
        return topic.ours if topic else ""
