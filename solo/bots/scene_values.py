"""What each scene, flag and clock of a mission is worth, worked back from its endings."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import prod
from statistics import fmean

from solo import games
from solo.engine import scenes, turns
from solo.engine.content import AnyContent
from solo.story.conditions import Condition, Term, terms
from solo.story.mission import Beat, Tick
from solo.story.networks import nx

ENDINGS = {"success": 1.0, "partial": 0.35, "failure": 0.0}

_SQUAD = 0.6  # what losing everyone would cost, besides losing the fight
_EDGE = 0.015
_LIFE = 0.08
_STORES = 0.01
_USUALLY = {"here": 0.8, "dead": 0.15, "taken": 0.05, "hurt": 0.15, "playing": 0.02}
_USUALLY |= {"known": 0.3, "remembered": 0.2, "campaign": 0.2}


class Estimator:
    """Estimates a beat's worth from typical odds and the `assumed` values, without a game state."""

    def __init__(self, values: "SceneValues", assumed: dict[str, int] | None = None) -> None:
        self.values = values
        self.content = values.content
        self.assumed = assumed or {}
        self.ahead: dict[str, float] = {}

    def survey(self, within: set[str] | None = None) -> dict[str, float]:
        for group in self.values.backwards:
            if within and group[0] not in within:
                continue
            # A loop starts at the worth of its exits, which four passes would not reach from 0.
            if exits := self.values.ways_out.get(group[0]):
                self.ahead |= dict.fromkeys(group, fmean(self.ahead[name] for name in exits))
            for name in group * min(4, len(group)):
                scene = self.content.story.scene(name)
                self.ahead[name] = self.value(scene, ENDINGS.get(scene.ending or "", 0.0))
        return self.ahead

    def value(self, beat: Beat | None, after: float) -> float:
        """`after` is the worth of whatever follows if this beat leads nowhere itself."""
        if beat is None:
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
        if beat.random and (total := sum(b.weight * self.chance(b.when) for b in beat.random)):
            shares = (b.weight * self.chance(b.when) * self.value(b, value) for b in beat.random)
            value = sum(shares) / total
        if beat.first:
            value = _first_available(
                ((self.value(b, value), self.chance(b.when)) for b in beat.first), value
            )
        for each in reversed(beat.also):
            value = _first_available([(self.value(each, value), self.chance(each.when))], value)
        return value + self.gains(beat)

    def gains(self, beat: Beat) -> float:
        total = _EDGE * beat.edge + (self.prisoners() if beat.free else 0)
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
        assert beat.fight
        return [self.chance(each) for each in beat.fight.conditions()]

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


@dataclass(frozen=True)
class _Downstream:
    """The scenes reachable from one, the flags they test, and which of those they cannot set."""

    scenes: set[str]
    tested: frozenset[str]
    settled: frozenset[str]


class SceneValues:
    def __init__(self, content: AnyContent) -> None:
        self.content = content
        self.pricing = games.pricing_of(content.game.id)
        mission = content.mission
        loops = nx.condensation(nx.DiGraph(content.story.graph))
        order = reversed(list(nx.topological_sort(loops)))
        latest = {name: -place for place, name in enumerate(content.story.in_order())}
        self.backwards = [sorted(loops.nodes[n]["members"], key=latest.__getitem__) for n in order]
        self.ways_out = {
            group[0]: sorted(nx.node_boundary(content.story.graph, group))
            for group in self.backwards
            if len(group) > 1
        }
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
        self._downstreams: dict[str, _Downstream] = {}
        self._prospects: dict[tuple[str, frozenset[str], frozenset[str]], float] = {}
        self._decks: dict[str, float] = {}
        self.tick_worth: dict[str, float] = {}
        self.role_worth: dict[str, float] = {}
        self.ahead = Estimator(self).survey()
        ticks = {name: self._clock_worth(name) for name in mission.clocks}
        self.role_worth = {name: _LIFE + max(0, self._influence(name, 1)) for name in mission.cast}
        self.tick_worth = ticks
        self.ahead = Estimator(self).survey()

    def prospect(self, scene: str, flags: frozenset[str], dead: frozenset[str]) -> float:
        """What going on from a scene is worth, with these flags set and these roles dead."""
        if scene not in self._downstreams:
            self._downstreams[scene] = self._downstream(scene)
        downstream = self._downstreams[scene]
        key = (scene, flags & downstream.tested, dead)
        if key not in self._prospects:
            assumed = dict.fromkeys(downstream.settled | dead, 0) | dict.fromkeys(key[1], 1)
            self._prospects[key] = Estimator(self, assumed).survey(downstream.scenes)[scene]
        return self._prospects[key]

    def _downstream(self, scene: str) -> "_Downstream":
        story = self.content.story
        ahead = {scene, *nx.descendants(story.graph, scene)}
        beats = [beat for name in sorted(ahead) for beat in story.scene(name).family()]
        conditions = [beat.when for beat in beats]
        conditions += [each for beat in beats if beat.fight for each in beat.fight.conditions()]
        flags = {flag for beat in story.beats.values() for flag in beat.set} - self.secrets
        tested = {term.name for each in conditions for term in terms(each) if not term.kind} & flags
        settable = {flag for beat in beats for flag in beat.set}
        return _Downstream(ahead, frozenset(tested), frozenset(tested - settable))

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
        estimator.ahead = self.ahead
        return estimator.value(beat, middling) - middling

    def _clock_worth(self, name: str) -> float:
        clock = self.content.mission.clocks[name]
        when_full = self._change(clock.full) if clock.full else 0.0
        return (self._influence(name, clock.size) + when_full / 2) / clock.size

    def _influence(self, name: str, high: int) -> float:
        """How much a full clock or a living role changes a scene's worth, at the extremes."""
        with_it, without = (Estimator(self, {name: value}).survey() for value in (high, 0))
        gaps = [with_it[scene] - without[scene] for scene in sorted(with_it)]
        return 0.7 * (max(gaps) + min(gaps))
