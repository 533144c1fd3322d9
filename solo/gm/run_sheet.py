"""The short outline: what a game master needs to run a mission for a table of people."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from solo.combat.rules import rules_of
from solo.combat.schema import Fight
from solo.documents.shape import place_of
from solo.generator.shapes import PLAN
from solo.gm.outline_parts import Note, OutlineParts, link
from solo.story.conditions import Condition, terms
from solo.story.mission import Beat, Choice, Scene
from solo.story.networks import nx
from solo.tables import template
from solo.words import capital, joined

CRIB = "at-the-table"
# How much is told. Each level leaves out more: unrolled options; the ends of labels; what moves
# mean; exits and all but a sentence of each scene's notes; and at last the labels of rolls.
FULLEST, ROLLED, CLIPPED, UNEXPLAINED, BARE, BAREST = range(5, -1, -1)

_MOST_EXITS = 3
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
            about = "" if lines and self.detail <= BARE else about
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
            text = text if self.detail > BARE else _SENTENCE.split(text)[0]
            text = "" if scene.ending and self.detail <= BARE else text
            result = f" ({scene.ending})" if scene.ending else ""
            ways = " ".join(filter(None, ["; ".join(self.ways(scene)), *self.exits(scene)]))
            rows = [Note("", rules=ways)] if ways else []
            heading = f"{self.parts.numbers[name]}. {title}{result}"
            found.append(Entry(heading, text, rows + list(self.fights(name))))
        return found

    def ways(self, scene: Scene) -> Iterator[str]:
        """Each way through a scene. With less detail, only those that are rolled for."""
        game, play = self.parts.content.game, self.parts.play
        for root in (scene, *(beat for beat in scene.family() if isinstance(beat, Choice))):
            tests = list(
                dict.fromkeys(game.difficulty(play, b.check) for b in _own(root) if b.check)
            )
            if not isinstance(root, Choice):
                yield from tests
                continue
            about = [*self.needs(root), *tests[:2]]
            forks = not (scene.notes or tests) and root.to in self.parts.numbers
            about += [f"to {self.parts.reference(root.to)}"] if forks else []
            told = tests or forks or (self.detail == FULLEST and not (root.once and root.to))
            if tests and self.detail == BAREST and not root.secret:
                yield ", ".join(about)
            elif told and not root.secret:
                label = self.parts.words(root.do)
                label = label if self.detail > CLIPPED else _shortened(label)
                yield f"{label} ({', '.join(about)})" if about else label

    def exits(self, scene: Scene) -> Iterator[str]:
        """Where the scene's rolls and fights lead, if they lead to different places."""
        after = (
            self.story.scene(scene.to) if scene.to and scene.to not in self.parts.numbers else None
        )
        if after and [tick.by for tick in after.tick] == [1]:
            yield "Then +1 on the clock."
        found = {}
        for word, outcomes in (
            ("Success", ("success", "won")),
            ("Failure", ("failure", "fled", "lost")),
        ):
            results = (getattr(b, how) for b in scene.family() for how in outcomes)
            ways = [
                self.story.destination(b.at)
                for each in results
                if each
                for b in each.family()
                if b.to
            ]
            shown = [
                to
                for way in ways
                for to in ([way] if way in self.parts.numbers else self.story.onward(way))
            ]
            found[word] = self.links(shown, "or") if len(set(shown)) <= _MOST_EXITS else ""
        if found["Success"] != found["Failure"] and self.detail > BARE:
            yield from (f"{word}: {where}." for word, where in found.items() if where)

    def setting(self, flags: set[str], scene: str) -> str:
        """The scenes before this one in which any of these flags can be set."""
        before = nx.ancestors(self.story.graph, scene) - {scene}
        scenes = (
            self.scene_of(beat) for beat in self.story.beats.values() if flags & set(beat.set)
        )
        return self.links([each for each in scenes if each in before], "or")

    def needs(self, choice: Choice) -> Iterator[str]:
        """Where an option's flags are set, in place of their names."""
        wanted = {term.name for term in terms(choice.when) if not (term.kind or term.negated)}
        if where := self.setting(wanted, self.scene_of(choice)):
            yield f"needs {where}"

    def fights(self, name: str) -> Iterator[Note]:
        """Those of a scene, and of any junction that follows it."""
        after = (
            each for each in self.story.graph.successors(name) if each not in self.parts.numbers
        )
        beats = [beat for each in (name, *after) for beat in self.story.scene(each).family()]
        told: dict[str, str] = {}
        for beat in beats:
            if isinstance(fight := beat.fight, Fight):
                text = self.parts.encounter(fight, partial(self.hedge, name))
                known = self.parts.play.stats.ground
                features = (f if f.use else known[key] for key, f in (fight.ground or {}).items())
                if ground := [f"{each.name} ({each.use})" for each in features]:
                    text += f". Ground: {', '.join(ground)}"
                told.setdefault(f"{text}.{self.parts.map_of(fight)}", self.hedge(name, beat.when))
        for number, (text, when) in enumerate(told.items()):
            lead = "Or, instead" if number and not when else f"Fight {when}".strip()
            yield Note(lead, rules=text)

    def hedge(self, scene: str, condition: Condition) -> str:
        """When enemies come, by the scenes that decide it."""
        flags = {term.name for term in terms(condition)}
        if clock := next((c for name, c in self.mission.clocks.items() if name in flags), None):
            return f"if {clock.name} is high"
        negated = any(term.negated for term in terms(condition))
        if where := self.setting(flags, scene):
            if cause := self.cause(flags):
                return f"{'unless' if negated else 'if'} {cause} in {where}"
            return f"{'unless forestalled in' if negated else 'if it comes of'} {where}"
        if any(flags & set(beat.set) for beat in self.mission.complications.get(PLAN, [])):
            return f"{'early' if negated else 'late'} in the timeline"
        return self.parts.condition(condition)

    def cause(self, flags: set[str]) -> str:
        """The one choice, or result of its roll, that sets any of these flags."""
        setters = [beat for beat in self.story.beats.values() if flags & set(beat.set)]
        if len(setters) != 1 or self.detail <= BARE:
            return ""
        for choice in self.story.beats.values():
            if isinstance(choice, Choice) and not choice.secret:
                ways = {"is chosen": choice, "works": choice.success, "fails": choice.failure}
                for how, beat in ways.items():
                    if beat is setters[0]:
                        return f"“{_shortened(self.parts.words(choice.do))}” {how}"
        return ""

    def enemies(self) -> list[Note]:
        """Each kind that can be met, and then what their moves are."""
        play, rules = self.parts.play, rules_of(self.parts.content.game)
        beats = (beat for beat in self.story.beats.values() if self.scene_of(beat))
        fights = [beat.fight for beat in beats if isinstance(beat.fight, Fight)]
        found, used = [], dict[str, str]()
        for kind in dict.fromkeys(wave.kind for fight in fights for wave in fight.waves()):
            block = rules.kinds(play.stats)[kind]
            moves = {
                m.do: rules.moves[m.do] for m in block.moves or rules.usual_moves(play.stats, kind)
            }
            about = block.about if self.detail == FULLEST else ""
            numbers = self.parts.sample.reporter.enemy_numbers(play, kind, "")
            found.append(Note(block.name, rules=f"{numbers} {about} Moves: {', '.join(moves)}."))
            used |= moves
        meanings = "; ".join(f"{do}, {means}" for do, means in used.items() if means != do)
        return found + (
            [Note("Moves", rules=f"{capital(meanings)}.")]
            if meanings and self.detail > UNEXPLAINED
            else []
        )

    def crib(self) -> str:
        topic = self.parts.content.topics.get(CRIB)
        return topic.ours if topic else ""


def _own(root: Beat) -> Iterator[Beat]:
    """A beat and what follows from it, short of any further choice."""
    yield root
    for child in root.children():
        if not isinstance(child, Choice):
            yield from _own(child)


def _shortened(label: str) -> str:
    """Its first clause, as a telegram would have it."""
    words = re.split(r",| and ", label)[0].split()
    return " ".join(word for word in words if word not in ("the", "a", "an", "your", "that"))
