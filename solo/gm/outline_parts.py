"""Gathers all that a game master needs to run a mission, for each format to lay out."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from msgspec import structs

from solo.engine import cast
from solo.engine.content import AnyContent
from solo.engine.play import AnyPlay
from solo.engine.scenes import roller
from solo.library.start_options import StartOptions
from solo.session.position import Position
from solo.story.conditions import Condition, Term
from solo.story.mission import SHARED, Beat, Choice, Effect, Passage
from solo.tables import template
from solo.words import capital, joined, percent


@dataclass
class Note:
    """A line of the outline, with the notes nested under it."""

    lead: str
    aloud: str = ""
    rules: str = ""
    under: list["Note"] = field(default_factory=list)
    picture: str = ""


class OutlineParts:
    """The sections of an outline. Names and odds are for the squad that the seed rolls."""

    def __init__(self, content: AnyContent, seed: str) -> None:
        self.content, self.mission, self.seed = content, content.mission, seed
        self.sample = Position.opening(content, StartOptions(target=content.id, seed=seed))
        self.play: AnyPlay = self.sample.play
        self.play.state.run.edge = 0
        self.teller = self.sample.teller()
        holders = {role: cast.holder(self.play, role) for role in sorted(cast.role_names(content))}
        self.people = {role: who.id for role, who in holders.items() if who}
        self.people |= {"actor": self.play.state.player}
        for secret in content.game.secrets:
            self.people.pop(secret, None)
        story = content.story
        shown = (
            name for name in story.in_order() if story.scene(name).title or story.scene(name).ending
        )
        self.titles = {name: self.words(story.scene(name).title or name) for name in shown}
        self.numbers = {name: number for number, name in enumerate(self.titles, 1)}

    def words(self, text: str) -> str:
        roles = cast.role_names(self.content)
        unfilled = {
            s.role for s in template.slots(text) if s.role in roles and s.role not in self.people
        }
        stand_ins = {
            role: f"the {role}" if role in self.content.game.secrets else "somebody"
            for role in unfilled
        }
        return self.teller.fill(text, self.people, **stand_ins)

    def scenes(self) -> list[tuple[str, list[Note]]]:
        story = self.content.story
        found = []
        for name, title in self.titles.items():
            scene = story.scene(name)
            heading = f"{self.numbers[name]}. {title}" + (
                f" ({scene.ending})" if scene.ending else ""
            )
            found.append((heading, self.whole(scene)))
        return found

    def complications(self) -> list[tuple[str, list[Note]]]:
        decks = self.mission.complications.items()
        return [
            (name, [self.note(str(number), beat) for number, beat in enumerate(beats, 1)])
            for name, deck in decks
            # A game's own decks are long, so an outline takes only a few of each.
            if (beats := [b for b in deck if not b.at.startswith(SHARED)] or self.a_few(deck))
        ]

    def a_few(self, deck: list[Beat]) -> list[Beat]:
        possible = [
            beat for beat in deck if not beat.when and (not beat.text or self.passages(beat.text))
        ]
        return self.teller.drawer.dice.shuffled("outline", possible)[:4]

    def clocks(self) -> list[Note]:
        return [
            Note(
                f"{clock.name} {'☐' * clock.size}",
                under=[self.note("When full", clock.full)] if clock.full else [],
            )
            for clock in self.mission.clocks.values()
        ]

    def cast(self) -> list[tuple[str, str]]:
        """The mission's people, then the rest of the squad."""
        people, found = self.play.people, {}
        for role, part in self.mission.cast.items():
            if who := self.people.get(role):
                found[who] = self.words(part.about or f"The {role}.")
        self.teller.you = ""
        for person in (person for person in people.values() if person.squad):
            portrait = self.teller.draw("portrait", who=person)
            about = capital(self.content.game.describe_person(self.play, person)[1])
            found[person.id] = f"{found.get(person.id, '')} {about}. {portrait}".strip()
        self.teller.you = self.play.state.player
        return [(self.teller.full_name(people[who]), about) for who, about in found.items()]

    def whole(self, beat: Beat) -> list[Note]:
        note = self.note("", beat)
        under, note.under = note.under, []
        return [note, *under] if note.aloud or note.rules else under

    def note(self, lead: str, beat: Beat) -> Note:
        lead = f"{lead} ({self.condition(beat.when)})" if lead and beat.when else lead
        lead = lead or (capital(self.condition(beat.when)) if beat.when else "")
        passages = [*self.passages(beat.text), *self.passages(beat.say)]
        aloud = " ".join(self.words(passage.text) for passage in passages if not passage.when)
        variants = [
            Note(capital(self.condition(p.when)), self.words(p.text)) for p in passages if p.when
        ]
        note = Note(
            lead, aloud, " ".join(self.consequences(beat)), [*variants, *self.branches(beat)]
        )
        if beat.fight and (picture := self.sample.reporter.picture(beat.fight)):
            note.under.insert(0, Note("Map", picture=picture))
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
            if passage.when or all(role in self.people for role in named):
                found.setdefault(self.condition(passage.when), passage)
        return list(found.values())

    def consequences(self, beat: Beat) -> Iterator[str]:
        game, reporter = self.content.game, self.sample.reporter
        for tick in beat.tick:
            yield f"{self.mission.clocks[tick.clock].name} {tick.by:+}."
        for verb, names in (
            ("Note", beat.set),
            ("Cross out", beat.clear),
            ("Remember", beat.remember),
        ):
            if names:
                yield f"{verb} {joined([f'“{name}”' for name in names])}."
        for verb, roles in (("Enter", beat.join), ("Exit", beat.leave), ("Killed:", beat.kill)):
            if roles:
                yield f"{verb} {joined([self.name(role) for role in roles])}."
        if beat.free:
            yield "The prisoners are freed."
        if beat.edge:
            yield capital(reporter.edge(beat.edge))
        yield from map(self.effect, beat.effect)
        if beat.complication:
            yield f"Draw a complication from “{beat.complication}”."
        if beat.check:
            who = roller(self.play, beat.check)
            stakes, odds = (
                game.describe_check(self.play, beat.check, who),
                game.odds(self.play, beat.check, who),
            )
            yield f"Check: {stakes} ({percent(odds)})."
        if beat.fight:
            aim = f" ({self.words(beat.fight.aim)})" if beat.fight.aim else ""
            yield f"Fight{aim}: {reporter.encounter(self.content, beat.fight, self.condition)}."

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
        return ("If they think of it: " if choice.secret else "") + self.words(choice.do)

    def onward(self, name: str) -> str:
        if name in self.titles:
            return f"Go to {self.numbers[name]}, {self.titles[name]}."
        if _is_pass_through(junction := self.content.story.scene(name)):
            return " ".join(
                [
                    *self.consequences(junction),
                    self.onward(self.content.story.destination(junction.at)),
                ]
            )
        return f"Go to the junction “{name}”."

    def junctions(self) -> list[Note]:
        scenes = self.mission.scenes.items()
        return [
            self.note(f"“{name}”", scene)
            for name, scene in scenes
            if name not in self.titles and not _is_pass_through(scene)
        ]

    def name(self, role: str) -> str:
        named = role in self.mission.cast and role in self.people
        return (
            self.play.people[self.people[role]].name if named else _EXTRAS.get(role, f"the {role}")
        )

    def effect(self, effect: Effect) -> str:
        parts = []
        for spec in structs.fields(effect):
            value = getattr(effect, spec.name)
            if spec.name != "who" and value != spec.default and value != []:
                parts.append(_amount(spec.name.replace("_", " "), value, self.name))
        who = "" if effect.who in ("you", "actor") else f"{self.name(effect.who)}: "
        return capital(f"{who}{', '.join(parts)}.")

    def condition(self, condition: Condition) -> str:
        clauses = (
            " or ".join(" and ".join(map(self.term, each)) for each in clause.alternatives)
            for clause in condition
        )
        return f"if {', and '.join(clauses)}" if condition else ""

    def term(self, term: Term) -> str:
        negation = "not " if term.negated else ""
        if term.kind == "seen":
            return f"{negation}seen “{self.titles.get(term.name, term.name)}”"
        if term.kind == "remembered":
            return f"a campaign has {negation}left them “{term.name}”"
        if term.name in ("missions", "losses") and (term.comparison, term.number) == (">", 0):
            return f"a campaign has {negation}had earlier {term.name}"
        if term.kind:
            state = {"playing": "a player", "known": "from an earlier mission"}.get(
                term.kind, term.kind
            )
            return f"{self.name(term.name)} is {negation}{state}"
        clock = self.mission.clocks.get(term.name)
        if (term.comparison, term.number) == (">", 0) and not clock:
            return f"{negation}“{term.name}”"
        sign = re.sub(">=|<=", lambda m: {">=": "≥", "<=": "≤"}[m[0]], term.comparison)
        return f"{negation}{clock.name if clock else term.name} {sign} {term.number}"


_EXTRAS = {"mate": "a squadmate", "other": "another", "everyone": "everyone", "you": "the leader"}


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
