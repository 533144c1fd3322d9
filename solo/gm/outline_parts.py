"""What both forms of outline share: names, scene numbers, conditions and fights in words."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec import structs

from solo.combat import schema as combat
from solo.combat.rules import rules_of
from solo.documents.shape import place_of
from solo.engine import cast
from solo.engine.content import AnyContent
from solo.engine.play import AnyPlay
from solo.gm.players import scaled
from solo.library.start_options import StartOptions
from solo.session.position import Position
from solo.story.conditions import ABOUT_THE_WORLD, Condition, Term
from solo.story.mission import Beat, Fight
from solo.tables import template
from solo.words import capital, counted, joined

# Marks a scene's number, for each format to make a link of once the text has been escaped.
LINK = re.compile("\ue000([0-9]{1,6})\ue001")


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

    def links(self, scenes: list[str]) -> str:
        """Any of these scenes, by number."""
        numbers = sorted({self.numbers[name] for name in scenes if name in self.numbers})
        return joined([link(number) for number in numbers], "or")

    def heading(self, scene: str) -> str:
        ending = self.content.story.scene(scene).ending
        return f"{self.numbers[scene]}. {self.titles[scene]}" + (f" ({ending})" if ending else "")

    def scene_of(self, beat: Beat) -> str:
        """The numbered scene that a beat is in, or follows if it is in a junction."""
        kind, name, *_ = (*place_of(beat.at), "")
        if kind != "scenes":
            return ""
        near = (str(name), *self.content.story.graph.predecessors(str(name)))
        return next((each for each in near if each in self.numbers), "")

    def encounter(self, fight: Fight, wording: Callable[[Condition], str]) -> list[str]:
        """The enemies that always come, and then those that each condition adds."""
        assert isinstance(fight, combat.Fight)
        rules, waves = rules_of(self.content.game), list(fight.waves())
        if self.players and not rules.acts_as_one:
            waves = scaled(self.content, fight, self.players / self.squad)
        key = next(f.name for f in structs.fields(fight) if getattr(fight, f.name) is fight.waves())
        sure = structs.replace(fight, **{key: _merged([wave for wave in waves if not wave.when])})
        added: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
        for wave in (wave for wave in waves if wave.when):
            name = rules.kinds(self.play.stats)[wave.kind].name
            added[wording(wave.when)][str(wave.when)][name] += wave.count
        verb = "Add" if sure.waves() else "They meet"
        more = [f"{capital(self.name(role))} fights for the enemy" for role in fight.turncoats()]
        for when, cases in added.items():  # different conditions can be worded alike
            groups = (joined([f"{k} ×{n}" for k, n in kinds.items()]) for kinds in cases.values())
            more.append(f"{verb} {', or '.join(dict.fromkeys(groups))} {when}")
        aim = f"{self.words(fight.aim)}: " if fight.aim else ""
        return [aim + self.sample.reporter.encounter(self.content, sure, wording), *more]

    def map_of(self, fight: Fight) -> str:
        picture = self.sample.reporter.picture(fight)
        return f" Map {self.maps.setdefault(picture, len(self.maps) + 1)}." if picture else ""

    def words(self, text: str) -> str:
        """The text filled in. A player's character goes by their part, and not by a name."""
        stand_ins = {role: self.name(role) for role in self.players_in(text) - {"you", "actor"}}
        return self.teller.fill(text, self.people, **stand_ins)

    def name(self, role: str) -> str:
        if role in self.people and role in self.mission.cast and self.mission.cast[role].new:
            return self.play.people[self.people[role]].name
        return _EXTRAS.get(role, f"the {spaced(role)}")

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
            return f"a campaign has {negation}left them “{spaced(term.name)}”"
        if term.name in ("missions", "losses") and (term.comparison, term.number) == (">", 0):
            return f"a campaign has {negation}had earlier {term.name}"
        if term.kind in ("campaign", *ABOUT_THE_WORLD):
            return f"{negation}{term.kind} “{spaced(term.name)}”"
        if term.other:
            return f"{negation}{self.name(term.name)} {term.kind} {self.name(term.other)}"
        if term.kind:
            state = {"playing": "a player", "known": "from an earlier mission"}.get(
                term.kind, term.kind
            )
            return f"{self.name(term.name)} is {negation}{state}"
        clock = self.mission.clocks.get(term.name)
        if (term.comparison, term.number) == (">", 0) and not clock:
            return f"{negation}“{spaced(term.name)}”"
        sign = re.sub(">=|<=", lambda m: {">=": "≥", "<=": "≤"}[m[0]], term.comparison)
        return f"{negation}{clock.name if clock else term.name} {sign} {term.number}"


_EXTRAS = {"mate": "a squadmate", "other": "another", "everyone": "everyone", "you": "the leader"}
_EXTRAS |= {"fallen": "the fallen one", "late": "an old comrade", "actor": "whoever rolled"}


def _merged(waves: list[combat.Wave]) -> list[combat.Wave]:
    """Waves that differ only in their number, as one."""
    found: dict[str, combat.Wave] = {}
    for wave in waves:
        key = repr(structs.replace(wave, count=1))
        before = found[key].count if key in found else 0
        found[key] = structs.replace(wave, count=before + wave.count)
    return list(found.values())


def spaced(name: str) -> str:
    return name.replace("-", " ")
