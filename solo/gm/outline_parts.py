"""Gathers all that a game master needs to run a mission, for each format to lay out."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean

from msgspec import structs

from solo.combat import schema as combat
from solo.combat.rules import rules_of
from solo.engine import cast
from solo.engine.content import AnyContent
from solo.engine.play import AnyPlay
from solo.engine.scenes import roller
from solo.gm.players import scaled
from solo.library.start_options import StartOptions
from solo.session.position import Position
from solo.story.conditions import ABOUT_THE_WORLD, Condition, Term
from solo.story.mission import SHARED, Beat, Choice, Effect, Fight, Passage
from solo.tables import template
from solo.words import capital, counted, joined, percent

# Marks a scene's number, for each format to make a link of once the text has been escaped.
LINK = re.compile("\ue000([0-9]{1,6})\ue001")
_SPEECH = re.compile('["“]')


def link(number: int) -> str:
    return f"\ue000{number}\ue001"


@dataclass
class Note:
    """A line of the outline, with the notes nested under it."""

    lead: str
    aloud: str = ""
    rules: str = ""
    under: list["Note"] = field(default_factory=list)


class OutlineParts:
    """The sections of an outline. Names and odds are for the squad that the seed rolls."""

    def __init__(self, content: AnyContent, seed: str, players: int = 0) -> None:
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
        between = (
            n
            for n, s in self.mission.scenes.items()
            if n not in self.titles and not _is_pass_through(s)
        )
        self.steps = {name: f"step {number}" for number, name in enumerate(between, 1)}
        self.maps: dict[str, int] = {}  # each is printed once, however many fights use it
        self.squad = sum(person.squad for person in self.play.people.values())
        self.players = players

    def for_whom(self) -> str:
        if rules_of(self.content.game).acts_as_one:
            return "chases are for one ship; you play any station that has no player"
        if self.players:
            kinds = rules_of(self.content.game).kinds(self.play.stats)
            fights = (
                b.fight
                for b in self.content.story.beats.values()
                if isinstance(b.fight, combat.Fight)
            )
            bosses = dict.fromkeys(
                kinds[w.kind].name for f in fights for w in f.waves() if kinds[w.kind].phases
            )
            boss = (
                f"; give {joined(list(bosses))} {self.players / self.squad:.0%} health"
                if bosses
                else ""
            )
            return f"fights are scaled for {counted(self.players, 'player')}{boss}"
        return f"fights are for a squad of {self.squad}; --players scales them"

    def players_in(self, text: str) -> set[str]:
        """The roles in a text that are the players' characters at a table."""
        roles, own = cast.role_names(self.content), self.mission.cast
        named = {slot.role for slot in template.slots(text) if slot.role in roles}
        return {role for role in named if role not in own or not own[role].new}

    def reference(self, scene: str) -> str:
        return link(self.numbers[scene])

    def encounter(self, fight: Fight, wording: Callable[[Condition], str]) -> str:
        """The enemies that always come, and then those that each condition adds."""
        assert isinstance(fight, combat.Fight)
        rules, waves = rules_of(self.content.game), list(fight.waves())
        if self.players and not rules.acts_as_one:
            waves = scaled(self.content, fight, self.players / self.squad)
        key = next(f.name for f in structs.fields(fight) if getattr(fight, f.name) is fight.waves())
        sure = structs.replace(fight, **{key: [wave for wave in waves if not wave.when]})
        added: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
        for wave in (wave for wave in waves if wave.when):
            name = rules.kinds(self.play.stats)[wave.kind].name
            added[wording(wave.when)][str(wave.when)][name] += wave.count
        more = []
        for when, cases in added.items():  # different conditions can be worded alike
            groups = (joined([f"{k} ×{n}" for k, n in kinds.items()]) for kinds in cases.values())
            more.append(f"Add {', or '.join(dict.fromkeys(groups))} {when}")
        aim = f"{self.words(fight.aim)}: " if fight.aim else ""
        return ". ".join([aim + self.sample.reporter.encounter(self.content, sure, wording), *more])

    def map_of(self, fight: Fight) -> str:
        picture = self.sample.reporter.picture(fight)
        return f" Map {self.maps.setdefault(picture, len(self.maps) + 1)}." if picture else ""

    def words(self, text: str) -> str:
        """The text filled in. A player's character goes by their part, and not by a name."""
        stand_ins = {role: self.name(role) for role in self.players_in(text) - {"you", "actor"}}
        return self.teller.fill(text, self.people, **stand_ins)

    def scenes(self) -> list[tuple[str, list[Note]]]:
        story = self.content.story
        found = []
        for name, title in self.titles.items():
            scene = story.scene(name)
            heading = f"{self.numbers[name]}. {title}" + (
                f" ({scene.ending})" if scene.ending else ""
            )
            notes = [Note("Notes", rules=self.words(scene.notes))] if scene.notes else []
            found.append((heading, notes + self.whole(scene)))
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
        return self.teller.drawer.dice.shuffled("outline", possible)[:4]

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
            if self.players_in(passage.text) and _SPEECH.search(passage.text):
                continue  # the players say their own lines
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
                yield f"{verb} {joined([f'“{_spaced(name)}”' for name in names])}."
        for verb, roles in (("Enter", beat.join), ("Exit", beat.leave), ("Killed:", beat.kill)):
            if roles:
                yield f"{verb} {joined([self.name(role) for role in roles])}."
        yield from (f"Clue: {self.words(entry.text)}" for entry in beat.learn)
        yield from (f"They gain {self.words(entry.text)}." for entry in beat.gain)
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
            yield f"Fight. {self.encounter(beat.fight, self.condition)}.{self.map_of(beat.fight)}"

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
            return f"Go to {self.reference(name)}, {self.titles[name]}."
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

    def name(self, role: str) -> str:
        if role in self.people and role in self.mission.cast and self.mission.cast[role].new:
            return self.play.people[self.people[role]].name
        return _EXTRAS.get(role, f"the {_spaced(role)}")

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
            return f"a campaign has {negation}left them “{_spaced(term.name)}”"
        if term.name in ("missions", "losses") and (term.comparison, term.number) == (">", 0):
            return f"a campaign has {negation}had earlier {term.name}"
        if term.kind in ("campaign", *ABOUT_THE_WORLD):
            return f"{negation}{term.kind} “{_spaced(term.name)}”"
        if term.other:
            return f"{negation}{self.name(term.name)} {term.kind} {self.name(term.other)}"
        if term.kind:
            state = {"playing": "a player", "known": "from an earlier mission"}.get(
                term.kind, term.kind
            )
            return f"{self.name(term.name)} is {negation}{state}"
        clock = self.mission.clocks.get(term.name)
        if (term.comparison, term.number) == (">", 0) and not clock:
            return f"{negation}“{_spaced(term.name)}”"
        sign = re.sub(">=|<=", lambda m: {">=": "≥", "<=": "≤"}[m[0]], term.comparison)
        return f"{negation}{clock.name if clock else term.name} {sign} {term.number}"


_EXTRAS = {"mate": "a squadmate", "other": "another", "everyone": "everyone", "you": "the leader"}
_EXTRAS |= {"fallen": "the fallen one", "late": "an old comrade", "actor": "whoever rolled"}


def _spaced(name: str) -> str:
    return name.replace("-", " ")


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
