"""What each scene, flag and clock of a mission is worth, worked back from its endings."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import prod
from operator import attrgetter
from statistics import fmean

from solo import games
from solo.engine import scenes, turns
from solo.engine.content import AnyContent
from solo.story.conditions import Condition, Term, terms
from solo.story.graph import Story
from solo.story.mission import Beat, Tick
from solo.story.networks import nx
from solo.story.storyline import BESTED

ENDINGS = {"success": 1.0, "partial": 0.35, "failure": 0.0}
SERVICE = "squad service"  # an assumed value: the missions that its members have served

_SQUAD = 0.6  # what losing everyone would cost, besides losing the fight
_EDGE = 0.015
_LIFE = 0.08
_STORES = 0.01
_LIEUTENANT = 0.06
_USUALLY = {"here": 0.8, "dead": 0.15, "taken": 0.05, "hurt": 0.15, "playing": 0.02}
_USUALLY |= {"known": 0.3, "remembered": 0.2, "campaign": 0.2}
# The parts of a beat that `Estimator` or the live bot puts a price on.
_PRICED = attrgetter(
    *("to", "check", "fight", "complication", "set", "clear", "edge", "free"),
    *("tick", "effect", "campaign", "join", "kill", "leave"),
)
_MOST_SURVEYS = 20_000  # kept for a mission, however many games a process plays

Assumed = frozenset[tuple[str, int]]  # flags, clocks, counts and living roles, with their values


class Estimator:
    """Estimates a beat's worth from typical odds and the `assumed` values, without a game state."""

    def __init__(self, values: "SceneValues", assumed: Assumed = frozenset()) -> None:
        self.values = values
        self.content = values.content
        self.assumed = dict(assumed)
        self.ahead: dict[str, float] = {}

    def survey(self, group: "_Group") -> None:
        """Adds these scenes' worths to `ahead`, which must hold those of their exits."""
        # A loop starts at the worth of its exits, which four passes would not reach from 0.
        if group.exits and group.scenes[1:]:
            self.ahead |= dict.fromkeys(group.scenes, fmean(self.ahead[to] for to in group.exits))
        for name in group.scenes * min(4, len(group.scenes)):
            scene = self.content.story.scene(name)
            self.ahead[name] = self.value(scene, ENDINGS.get(scene.ending or "", 0.0))

    def value(self, beat: Beat | None, after: float) -> float:
        """`after` is the worth of whatever follows if this beat leads nowhere itself."""
        inert = self.values.inert
        if beat is None or beat.at in inert:
            return after
        value = self.arrival(self.content.story.destination(beat.at)) if beat.to else after
        if beat.options:
            leaving = (c for c in beat.options if not c.stay and not c.secret)
            worths = [(self.value(c, value), self.chance(c.when)) for c in leaving]
            worths.sort(reverse=True)
            value = _first_available(worths, worths[-1][0] if worths else value)
        if beat.fight:
            wins, losses = self.risk(beat)
            beaten = beat.lost or beat.fled
            fallback = self.value(beaten, value) if beaten else 0.0
            value = wins * self.value(beat.won, value) + (1 - wins) * fallback - _SQUAD * losses
        if beat.check:
            odds, good = self.odds(beat), self.value(beat.success, value)
            value = odds * good + (1 - odds) * self.value(beat.failure, value)
        if beat.complication:
            value = self.complication(beat.complication, value)
        if beat.random:
            weights = [(each, each.weight * self.chance(each.when)) for each in beat.random]
            if total := sum(weight for _, weight in weights):
                value = sum(w * self.value(each, value) for each, w in weights if w) / total
        if beat.first:
            value = self._first_open(beat.first, value)
        for each in reversed(beat.also):
            if each.at not in inert:
                value = self._first_open([each], value) if each.when else self.value(each, value)
        return value + self.gains(beat)

    def _first_open(self, beats: list[Beat], after: float) -> float:
        total, open_still = 0.0, 1.0
        for beat in beats:
            chance = self.chance(beat.when)
            if open_still and chance:
                total += open_still * chance * self.value(beat, after)
                open_still *= 1 - chance
        return total + open_still * after

    def gains(self, beat: Beat) -> float:
        """What a beat does by itself. No assumption changes it, so it is worked out once."""
        if (gains := self.values.gains.get(beat.at)) is None:
            gains = self.values.gains[beat.at] = self.gains_now(beat)
        return gains

    def gains_now(self, beat: Beat) -> float:
        total = _EDGE * beat.edge + (self.prisoners() if beat.free else 0)
        if BESTED in beat.set:
            total += _LIEUTENANT
        if beat.tick or beat.effect:
            total += sum(map(self.tick, beat.tick)) + sum(
                map(self.values.pricing.worth, beat.effect)
            )
        if lasting := beat.campaign:
            total += _STORES * (
                lasting.stores - 2 * lasting.plan + 3 * len(lasting.kit + lasting.perk)
            )
        if beat.join or beat.kill or beat.leave:
            total += sum(self.person(role, True) for role in beat.join)
            total += sum(self.person(role, False) for role in (*beat.kill, *beat.leave))
        return total

    def chance(self, condition: Condition) -> float:
        every = 1.0
        for clause in condition:
            none = 1.0
            for each in clause.alternatives:
                none *= 1 - prod(map(self.likelihood, each))
            every *= 1 - none
        return every

    def likelihood(self, term: Term) -> float:
        if term.name in self.assumed and term.kind not in ("seen", "remembered", "campaign"):
            known = self.assumed[term.name]
            is_so = {"": known, "here": known, "dead": not known}.get(term.kind, 0)
            return term.accepts(is_so)
        if not term.kind and (clock := self.content.mission.clocks.get(term.name)):
            return sum(map(term.accepts, range(clock.size + 1))) / (clock.size + 1)
        usually = _USUALLY.get(term.kind, 0.5)
        return 1 - usually if term.negated else usually

    def odds(self, beat: Beat) -> float:
        return self.values.usual_odds(beat)

    def risk(self, beat: Beat) -> tuple[float, float]:
        return self.values.usual_risk(beat, self.likely(beat))

    def likely(self, beat: Beat) -> list[float]:
        """How much each wave counts: its chance of coming, and less against veterans."""
        assert beat.fight
        might = 1 + self.content.game.seasoning * self.assumed.get(SERVICE, 0)
        return [self.chance(each) / might for each in beat.fight.conditions()]

    def arrival(self, scene: str) -> float:
        return self.ahead.get(scene, 0.0)

    def tick(self, tick: Tick) -> float:
        return tick.by * self.values.tick_worth.get(tick.clock, 0.0)

    def person(self, role: str, arriving: bool) -> float:
        worth = self.values.role_worth.get(role, _LIFE)
        return worth if arriving else -worth

    def prisoners(self) -> float:
        return max(self.values.role_worth.values(), default=_LIFE)

    def complication(self, deck: str, after: float) -> float:
        return after


def _first_available(worths: Iterable[tuple[float, float]], otherwise: float) -> float:
    """The expected worth of the first available choice, given each one's (worth, chance)."""
    total, open_still = 0.0, 1.0
    for worth, chance in worths:
        total += open_still * chance * worth
        open_still *= 1 - chance
    return total + open_still * otherwise


def _inert(story: Story) -> set[str]:
    """The addresses of the beats that only tell the story, as about half of them do."""
    found: set[str] = set()
    for beat in reversed(story.beats.values()):  # so that each comes after its children
        if not any(_PRICED(beat)) and all(child.at in found for child in beat.children()):
            found.add(beat.at)
    return found


@dataclass(eq=False)
class _Group:
    """A scene, or scenes that form a loop, with what can be reached from there."""

    scenes: list[str]
    exits: list[str]
    tested: set[str]  # the names in conditions, here or further on
    flags: set[str]  # those of them that stand alone, and so may be flags
    settable: set[str]  # the flags that are set, here or further on


def _conditions(beat: Beat, inert: set[str]) -> list[Condition]:
    """Those inside it that can change its worth. Most others choose only what is told."""
    if beat.at in inert:
        return []
    also = (each for each in beat.also if each.at not in inert)
    found = [each.when for each in (*beat.options, *beat.random, *beat.first, *also)]
    found += beat.fight.conditions() if beat.fight else []
    return found + [each for child in beat.children() for each in _conditions(child, inert)]


def _groups(story: Story, inert: set[str]) -> dict[str, _Group]:
    """Each scene's group, with later scenes first."""
    loops = nx.condensation(story.graph)
    latest = {name: -place for place, name in enumerate(story.in_order())}
    groups: dict[str, _Group] = {}
    for node in reversed(list(nx.topological_sort(loops))):
        names = sorted(loops.nodes[node]["members"], key=latest.__getitem__)
        exits = sorted(nx.node_boundary(story.graph, names))
        beats = [beat for name in names for beat in story.scene(name).family()]
        conditions = [each for name in names for each in _conditions(story.scene(name), inert)]
        used = [term for condition in conditions for term in terms(condition)]
        tested = {term.name for term in used} | {SERVICE for beat in beats if beat.fight}
        later = [groups[name] for name in exits]
        group = _Group(
            names,
            exits,
            tested=tested.union(*(each.tested for each in later)),
            flags={t.name for t in used if not t.kind}.union(*(each.flags for each in later)),
            settable={f for b in beats for f in b.set}.union(*(each.settable for each in later)),
        )
        groups |= dict.fromkeys(names, group)
    return groups


class SceneValues:
    def __init__(self, content: AnyContent) -> None:
        self.content = content
        self.pricing = games.pricing_of(content.game.id)
        mission = content.mission
        self.inert = _inert(content.story)
        self._groups = _groups(content.story, self.inert)
        # The bot must not see flags that a random beat sets without telling the player.
        rolled = (each for beat in content.story.beats.values() for each in beat.random)
        self.secrets = {flag for b in rolled if not (b.text or b.say) for flag in b.set}
        self.secrets |= {name for name, clock in mission.clocks.items() if clock.hidden}
        self.secrets.update(content.game.secrets)
        self._typical = turns.begin(content, "typical")
        for person in self._typical.people.values():
            person.standing = "here"
        self._odds: dict[str, float] = {}
        self._risks: dict[tuple[object, ...], tuple[float, float]] = {}
        self._flags = {f for beat in content.story.beats.values() for f in beat.set} - self.secrets
        self._prospects: dict[tuple[str, frozenset[str], Assumed], float] = {}
        self._surveys: dict[tuple[_Group, Assumed], dict[str, float]] = {}
        self._decks: dict[str, float] = {}
        self.gains: dict[str, float] = {}
        self.tick_worth: dict[str, float] = {}
        self.role_worth: dict[str, float] = {}
        ticks = {name: self._clock_worth(name) for name in mission.clocks}
        self.role_worth = {name: _LIFE + max(0, self._influence(name, 1)) for name in mission.cast}
        self.tick_worth = ticks
        # So far clocks and roles have had no worth of their own, so every beat is priced again.
        self._surveys, self.gains = {}, {}

    def prospect(self, scene: str, flags: frozenset[str], known: Assumed) -> float:
        """What going on from a scene is worth, with these flags set and these other values."""
        group = self._groups[scene]
        if (key := (scene, flags & group.flags, known)) not in self._prospects:
            if len(self._surveys) > _MOST_SURVEYS:
                self._surveys, self._prospects = {}, {}
            unset = (group.flags & self._flags) - group.settable
            assumed = dict.fromkeys(unset, 0) | dict(known) | dict.fromkeys(key[1] & self._flags, 1)
            self._prospects[key] = self._survey([scene], frozenset(assumed.items()))[scene]
        return self._prospects[key]

    def _survey(self, scenes: Iterable[str], assumed: Assumed) -> dict[str, float]:
        """The worth of these scenes. A group is surveyed once for the assumptions that it tests."""
        estimator = Estimator(self, assumed)
        ahead, waiting = estimator.ahead, list(scenes)
        keys: dict[_Group, tuple[_Group, Assumed]] = {}
        while waiting:
            if waiting[-1] in ahead:
                waiting.pop()
                continue
            group = self._groups[waiting[-1]]
            if group not in keys:
                keys[group] = group, frozenset([e for e in assumed if e[0] in group.tested])
            if (key := keys[group]) in self._surveys:
                ahead |= self._surveys[key]
            elif unknown := [name for name in group.exits if name not in ahead]:
                waiting += unknown
            else:
                estimator.survey(group)
                self._surveys[key] = {name: ahead[name] for name in group.scenes}
        return ahead

    def deck_worth(self, deck: str) -> float:
        if deck not in self._decks:
            beats = self.content.mission.complications[deck]
            self._decks[deck] = sum(map(self._change, beats)) / max(1, len(beats))
        return self._decks[deck]

    def usual_odds(self, beat: Beat) -> float:
        """A new squad's, so that the bot prepares for whichever later roll is easier."""
        assert beat.check
        if beat.at not in self._odds:
            who = scenes.roller(self._typical, beat.check)
            self._odds[beat.at] = self.content.game.odds(self._typical, beat.check, who)
        return self._odds[beat.at]

    def usual_risk(self, beat: Beat, likely: list[float]) -> tuple[float, float]:
        assert beat.fight
        if (key := (beat.at, *likely)) not in self._risks:
            self._risks[key] = self.pricing.risk(self.content.stats, beat.fight, likely, None)
        return self._risks[key]

    def _change(self, beat: Beat) -> float:
        """How much a complication or a full clock changes the worth of an average run."""
        estimator, middling = Estimator(self), 0.6
        estimator.ahead = self._survey(self._groups, frozenset())
        return estimator.value(beat, middling) - middling

    def _clock_worth(self, name: str) -> float:
        clock = self.content.mission.clocks[name]
        when_full = self._change(clock.full) if clock.full else 0.0
        return (self._influence(name, clock.size) + when_full / 2) / clock.size

    def _influence(self, name: str, high: int) -> float:
        """How much a full clock or a living role changes a scene's worth, at the extremes."""
        if not any(name in group.tested for group in self._groups.values()):
            return 0.0
        with_it, without = (self._survey(self._groups, frozenset({(name, n)})) for n in (high, 0))
        gaps = [with_it[scene] - without[scene] for scene in sorted(with_it)]
        return 0.7 * (max(gaps) + min(gaps))
