"""What each scene, flag and clock of a mission is worth, worked back from its endings."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import prod

from solo import games
from solo.engine.content import AnyContent
from solo.story.conditions import Condition, Term, terms
from solo.story.mission import Beat, Tick
from solo.story.networks import nx

ENDINGS = {"success": 1.0, "partial": 0.35, "failure": 0.0}

_USUAL_ODDS = 0.65
_SQUAD = 0.6  # what losing everyone would cost, besides losing the fight
_EDGE = 0.015
_LIFE = 0.08
_USUALLY = {"here": 0.8, "dead": 0.15, "taken": 0.05, "hurt": 0.15, "playing": 0.02}
_USUALLY |= {"known": 0.3, "remembered": 0.2}


class Outlook:
    """The expected worth of a beat, knowing nothing about this run but what is assumed."""

    def __init__(self, values: "SceneValues", assumed: dict[str, int] | None = None) -> None:
        self.values = values
        self.content = values.content
        self.assumed = assumed or {}
        self.ahead: dict[str, float] = {}

    def survey(self, within: set[str] | None = None) -> dict[str, float]:
        for group in self.values.backwards:
            if within and group[0] not in within:
                continue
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
            value = _first(worths, worths[-1][0] if worths else value)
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
        if total := sum(each.weight * self.chance(each.when) for each in beat.random):
            shares = (b.weight * self.chance(b.when) * self.value(b, value) for b in beat.random)
            value = sum(shares) / total
        if beat.first:
            value = _first(((self.value(b, value), self.chance(b.when)) for b in beat.first), value)
        for each in reversed(beat.also):
            value = _first([(self.value(each, value), self.chance(each.when))], value)
        return value + self.gains(beat)

    def gains(self, beat: Beat) -> float:
        total = _EDGE * beat.edge + (self.prisoners() if beat.free else 0)
        if beat.tick or beat.effect:
            total += sum(map(self.tick, beat.tick)) + sum(
                map(self.values.pricing.worth, beat.effect)
            )
        if beat.join or beat.kill or beat.leave:
            total += sum(self.person(role, True) for role in beat.join)
            total += sum(self.person(role, False) for role in (*beat.kill, *beat.leave))
        return total

    def chance(self, condition: Condition) -> float:
        return prod(
            1 - prod(1 - prod(map(self.likelihood, each)) for each in clause.alternatives)
            for clause in condition
        )

    def likelihood(self, term: Term) -> float:
        if term.name in self.assumed and term.kind not in ("seen", "remembered"):
            known = self.assumed[term.name]
            is_so = {"": known, "here": known, "dead": not known}.get(term.kind, 0)
            return term.accepts(is_so)
        if not term.kind and (clock := self.content.mission.clocks.get(term.name)):
            return sum(map(term.accepts, range(clock.size + 1))) / (clock.size + 1)
        usually = _USUALLY.get(term.kind, 0.5)
        return 1 - usually if term.negated else usually

    def odds(self, beat: Beat) -> float:
        return _USUAL_ODDS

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


def _first(worths: Iterable[tuple[float, float]], otherwise: float) -> float:
    """The worth of taking the first that turns out to be open, given each one's chance."""
    total, open_still = 0.0, 1.0
    for worth, chance in worths:
        total += open_still * chance * worth
        open_still *= 1 - chance
    return total + open_still * otherwise


@dataclass(frozen=True)
class _Horizon:
    """What lies beyond a scene: the flags that matter there, and those nothing there can set."""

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
        # What a random beat sets without a word to the player is a secret.
        rolled = (each for beat in content.story.beats.values() for each in beat.random)
        self.secrets = {flag for b in rolled if not (b.text or b.say) for flag in b.set}
        self.secrets |= {name for name, clock in mission.clocks.items() if clock.hidden}
        self.secrets.update(content.game.secrets)
        self._risks: dict[tuple[object, ...], tuple[float, float]] = {}
        self._horizons: dict[str, _Horizon] = {}
        self._prospects: dict[tuple[str, frozenset[str], frozenset[str]], float] = {}
        self._decks: dict[str, float] = {}
        self.tick_worth: dict[str, float] = {}
        self.role_worth: dict[str, float] = {}
        self.ahead = Outlook(self).survey()
        ticks = {name: self._clock_worth(name) for name in mission.clocks}
        self.role_worth = {name: _LIFE + max(0, self._swing(name, 1)) for name in mission.cast}
        self.tick_worth = ticks
        self.ahead = Outlook(self).survey()

    def prospect(self, scene: str, flags: frozenset[str], dead: frozenset[str]) -> float:
        """What going on from a scene is worth, with these flags set and these roles dead."""
        if scene not in self._horizons:
            self._horizons[scene] = self._horizon(scene)
        horizon = self._horizons[scene]
        key = (scene, flags & horizon.tested, dead)
        if key not in self._prospects:
            assumed = dict.fromkeys(horizon.settled | dead, 0) | dict.fromkeys(key[1], 1)
            self._prospects[key] = Outlook(self, assumed).survey(horizon.scenes)[scene]
        return self._prospects[key]

    def _horizon(self, scene: str) -> "_Horizon":
        story = self.content.story
        scenes = {scene, *nx.descendants(story.graph, scene)}
        beats = [beat for name in sorted(scenes) for beat in story.scene(name).family()]
        conditions = [beat.when for beat in beats]
        conditions += [each for beat in beats if beat.fight for each in beat.fight.conditions()]
        flags = {flag for beat in story.beats.values() for flag in beat.set} - self.secrets
        tested = {term.name for each in conditions for term in terms(each) if not term.kind} & flags
        settable = {flag for beat in beats for flag in beat.set}
        return _Horizon(scenes, frozenset(tested), frozenset(tested - settable))

    def deck_worth(self, deck: str) -> float:
        if deck not in self._decks:
            beats = self.content.mission.complications[deck]
            self._decks[deck] = sum(map(self._change, beats)) / max(1, len(beats))
        return self._decks[deck]

    def usual_risk(self, beat: Beat, likely: list[float]) -> tuple[float, float]:
        assert beat.fight
        if (key := (beat.at, *likely)) not in self._risks:
            self._risks[key] = self.pricing.risk(self.content.stats, beat.fight, likely, None)
        return self._risks[key]

    def _change(self, beat: Beat) -> float:
        """What a beat that can strike anywhere does to a middling run."""
        outlook, middling = Outlook(self), 0.6
        outlook.ahead = self.ahead
        return outlook.value(beat, middling) - middling

    def _clock_worth(self, name: str) -> float:
        clock = self.content.mission.clocks[name]
        when_full = self._change(clock.full) if clock.full else 0.0
        return (self._swing(name, clock.size) + when_full / 2) / clock.size

    def _swing(self, name: str, high: int) -> float:
        """The most difference that a clock or a person makes from any scene on."""
        with_it, without = (Outlook(self, {name: value}).survey() for value in (high, 0))
        gaps = [with_it[scene] - without[scene] for scene in sorted(with_it)]
        return 0.7 * (max(gaps) + min(gaps))
