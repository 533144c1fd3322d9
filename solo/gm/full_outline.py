"""The full outline: every scene's whole text, with all that follows from each choice."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from statistics import fmean

from msgspec import structs

from solo.engine import cast
from solo.engine.scenes import roller
from solo.gm.outline_parts import Note, OutlineParts, spaced
from solo.story.mission import SHARED, Beat, Choice, Effect, Passage
from solo.tables import template
from solo.words import capital, joined, percent

_SPEECH = re.compile('["“]')


class FullOutline:
    def __init__(self, parts: OutlineParts) -> None:
        self.parts, self.content = parts, parts.content
        self.mission, self.play = parts.mission, parts.play
        between = (
            n
            for n, s in self.mission.scenes.items()
            if n not in self.parts.titles and not _is_pass_through(s)
        )
        self.steps = {name: f"step {number}" for number, name in enumerate(between, 1)}

    def scenes(self) -> list[tuple[str, list[Note]]]:
        story = self.content.story
        found = []
        for name in self.parts.titles:
            scene = story.scene(name)
            notes = [Note("Notes", rules=self.parts.words(scene.notes))] if scene.notes else []
            found.append((self.parts.heading(name), notes + self.whole(scene)))
        return found

    def complications(self) -> list[tuple[str, list[Note]]]:
        return [
            (name, [self.note(str(n), beat) for n, beat in enumerate(beats, 1)])
            for name, beats in self.decks
        ]

    @cached_property
    def decks(self) -> list[tuple[str, list[Beat]]]:
        return [
            (name, beats)
            for name, deck in self.mission.complications.items()
            # A game's own decks are long, so an outline takes only a few of each.
            if (beats := [b for b in deck if not b.at.startswith(SHARED)] or self.a_few(deck))
        ]

    def a_few(self, deck: list[Beat]) -> list[Beat]:
        possible = [
            beat for beat in deck if not beat.when and (not beat.text or self.passages(beat.text))
        ]
        return self.parts.teller.drawer.dice.shuffled("outline", possible)[:4]

    def clocks(self) -> list[Note]:
        return [
            Note(
                f"{clock.name} {'☐' * clock.size}",
                under=[self.note("When full", clock.full)] if clock.full else [],
            )
            for clock in self.mission.clocks.values()
        ]

    def whole(self, beat: Beat) -> list[Note]:
        note = self.note("", beat)
        under, note.under = note.under, []
        return [note, *under] if note.aloud or note.rules else under

    def note(self, lead: str, beat: Beat) -> Note:
        lead = f"{lead} ({self.parts.condition(beat.when)})" if lead and beat.when else lead
        lead = lead or (capital(self.parts.condition(beat.when)) if beat.when else "")
        passages = [*self.passages(beat.text), *self.passages(beat.say)]
        aloud = " ".join(self.parts.words(passage.text) for passage in passages if not passage.when)
        variants = [
            Note(capital(self.parts.condition(p.when)), self.parts.words(p.text))
            for p in passages
            if p.when
        ]
        note = Note(
            lead, aloud, " ".join(self.consequences(beat)), [*variants, *self.branches(beat)]
        )
        if beat.to and note.under:
            note.under.append(
                Note("Then", rules=self.onward(self.content.story.destination(beat.at)))
            )
        elif beat.to:
            note.rules = (
                f"{note.rules} {self.onward(self.content.story.destination(beat.at))}".strip()
            )
        return note

    def passages(self, passages: list[Passage]) -> list[Passage]:
        """The first usable unconditional passage, and the first for each condition."""
        roles = cast.role_names(self.content)
        found: dict[str, Passage] = {}
        for passage in passages:
            named = [slot.role for slot in template.slots(passage.text) if slot.role in roles]
            if self.parts.players_in(passage.text) and _SPEECH.search(passage.text):
                continue  # the players say their own lines
            if passage.when or all(role in self.parts.people for role in named):
                found.setdefault(self.parts.condition(passage.when), passage)
        return list(found.values())

    def consequences(self, beat: Beat) -> Iterator[str]:
        game, reporter = self.content.game, self.parts.sample.reporter
        for tick in beat.tick:
            yield f"{self.mission.clocks[tick.clock].name} {tick.by:+}."
        for verb, names in (
            ("Note", beat.set),
            ("Cross out", beat.clear),
            ("Remember", beat.remember),
        ):
            if names:
                yield f"{verb} {joined([f'“{spaced(name)}”' for name in names])}."
        for verb, roles in (("Enter", beat.join), ("Exit", beat.leave), ("Killed:", beat.kill)):
            if roles:
                yield f"{verb} {joined([self.parts.name(role) for role in roles])}."
        yield from (f"Clue: {self.parts.words(entry.text)}" for entry in beat.learn)
        yield from (f"They gain {self.parts.words(entry.text)}." for entry in beat.gain)
        if beat.free:
            yield "The prisoners are freed."
        if beat.edge:
            yield capital(reporter.edge(beat.edge))
        yield from map(self.effect, beat.effect)
        if any(name == beat.complication for name, _ in self.decks):
            yield f"Play the next card that fits from the deck “{beat.complication}”."
        if beat.check:
            who = roller(self.play, beat.check)
            test, odds = (
                game.difficulty(self.play, beat.check),
                game.odds(self.play, beat.check, who),
            )
            boosted = (
                game.odds(self.play, beat.check.shifted(0, -by), who) for by in game.point_rolls
            )
            spending = (
                f", or {percent(fmean(boosted))} with {game.points}" if game.point_rolls else ""
            )
            yield f"Check: {test} ({percent(odds)}{spending})."
        if beat.fight:
            encounter = ". ".join(self.parts.encounter(beat.fight, self.parts.condition))
            yield f"Fight. {encounter}.{self.parts.map_of(beat.fight)}"

    def branches(self, beat: Beat) -> Iterator[Note]:
        yield from (self.note("", each) for each in beat.also)
        for index, each in enumerate(beat.first):
            yield self.note("Otherwise" if index else "", each)
        faces, rolled = 0, []
        for each in beat.random:
            span = str(faces + 1) + (f"-{faces + each.weight}" if each.weight > 1 else "")
            rolled.append(self.note(f"On {span}", each))
            faces += each.weight
        if rolled:
            yield Note(f"Roll a d{faces} in secret", under=rolled)
        for how in ("success", "failure", "won", "fled", "lost"):
            if outcome := getattr(beat, how):
                yield self.note(capital(how), outcome)
        for choice in beat.options:
            yield self.note(self.label(choice), choice)

    def label(self, choice: Choice) -> str:
        return ("If they think of it: " if choice.secret else "") + self.parts.words(choice.do)

    def onward(self, name: str) -> str:
        if name in self.parts.titles:
            return f"Go to {self.parts.reference(name)}, {self.parts.titles[name]}."
        if _is_pass_through(junction := self.content.story.scene(name)):
            return " ".join(
                [
                    *self.consequences(junction),
                    self.onward(self.content.story.destination(junction.at)),
                ]
            )
        return f"Go to {self.steps[name]}, under “Between scenes”."

    def junctions(self) -> list[Note]:
        return [
            self.note(capital(step), self.mission.scenes[name]) for name, step in self.steps.items()
        ]

    def effect(self, effect: Effect) -> str:
        parts = []
        for spec in structs.fields(effect):
            value = getattr(effect, spec.name)
            if spec.name != "who" and value != spec.default and value != []:
                parts.append(_amount(spec.name.replace("_", " "), value, self.parts.name))
        who = "" if effect.who in ("you", "actor") else f"{self.parts.name(effect.who)}: "
        return capital(f"{who}{', '.join(parts)}.")


def _is_pass_through(junction: Beat) -> bool:
    """Whether a junction has one exit and no text, so that it can be described inline."""
    return bool(junction.to) and not (junction.text or junction.say or any(junction.children()))


def _amount(name: str, value: object, person: Callable[[str], str]) -> str:
    if isinstance(value, bool):
        return name if value else f"not {name}"
    if isinstance(value, int):
        return f"{name} {value:+}"
    if isinstance(value, list):
        return f"{name} {joined(value)}"
    return f"{name} {person(str(value)) if name == 'guards' else getattr(value, 'dice', value)}"
