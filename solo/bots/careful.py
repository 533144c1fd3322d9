"""The careful bot, which also plays `auto`. It reads the state and the graph, not future rolls."""

from collections import Counter
from functools import lru_cache

from solo.bots.scene_values import SERVICE, Estimator, SceneValues
from solo.engine import careers, cast, conditions, menus, scenes, turns
from solo.engine.content import AnyContent
from solo.engine.play import AnyPlay
from solo.engine.step import Option
from solo.story.conditions import Term
from solo.story.mission import Beat, Tick

_REVISIT_COST = 0.15  # keeps the bot from walking in circles


def careful(play: AnyPlay) -> Option:
    decision = turns.pending(play.state)
    assert decision
    if not isinstance(decision, menus.Menu):
        return decision.advice(play)
    choices = decision.choices(play)
    here = _LiveEstimator(play, _values(play.content), _default_destination(play))
    onward = here.arrival(here.bound_for)
    worths = {choice.at: here.value(choice, onward) for choice, _ in choices if not choice.stay}
    # Something that can be done first, without leaving, is judged against simply leaving.
    best = max(worths.values(), default=onward)
    worths |= {choice.at: here.value(choice, best) for choice, _ in choices if choice.stay}
    return decision.option(play, *max(choices, key=lambda each: worths[each[0].at]))


def _default_destination(play: AnyPlay) -> str:
    """Where play goes next if the option taken leads nowhere itself."""
    for step in reversed(play.state.steps):
        if isinstance(step, scenes.Leave):
            return play.content.story.destination(step.at)
        if isinstance(step, scenes.Travel):
            return step.scene
    return play.state.run.scene or play.content.mission.opening


@lru_cache(maxsize=16)  # enough to keep the written missions from one campaign to the next
def _values(content: AnyContent) -> SceneValues:
    return SceneValues(content)


class _LiveEstimator(Estimator):
    """Weighs the options in hand with the real squad, odds and clocks."""

    def __init__(self, play: AnyPlay, values: SceneValues, bound_for: str) -> None:
        super().__init__(values)
        self.play = play
        self.bound_for = bound_for
        self.flags = frozenset(play.state.run.flags)
        holders = {role: cast.holder(play, role) for role in self.content.mission.cast}
        dead = (role for role, who in holders.items() if not who or who.standing == "dead")
        served = conditions.value(play, Term("missions"))  # no scene can change it
        self.assumed = {"missions": served} | dict.fromkeys(dead, 0)
        if play.game.seasoning and (service := round(careers.service(play))):
            self.assumed[SERVICE] = service
        self.known = frozenset(self.assumed.items())
        self.visits = Counter(visit.scene for visit in play.state.run.route)

    def value(self, beat: Beat | None, after: float) -> float:
        if beat is None or not (beat.set or beat.clear or beat.to):
            return super().value(beat, after)
        flags, bound_for = self.flags, self.bound_for
        before = self.arrival(bound_for)
        self.flags = flags.union(beat.set).difference(beat.clear)
        after += self.arrival(bound_for) - before
        self.bound_for = self.content.story.destination(beat.at) or bound_for
        try:
            return super().value(beat, after)
        finally:
            self.flags, self.bound_for = flags, bound_for

    def gains(self, beat: Beat) -> float:
        return self.gains_now(beat)

    def likelihood(self, term: Term) -> float:
        if term.kind != "seen" and term.name in self.values.secrets:
            return 0.5
        return term.accepts(conditions.value(self.play, term))

    def odds(self, beat: Beat) -> float:
        assert beat.check
        return careers.odds(self.play, beat.check, scenes.roller(self.play, beat.check))

    def risk(self, beat: Beat) -> tuple[float, float]:
        assert beat.fight
        return self.values.pricing.risk(
            self.content.stats, beat.fight, self.likely(beat), self.play
        )

    def tick(self, tick: Tick) -> float:
        size = self.content.mission.clocks[tick.clock].size
        now = self.play.state.run.clocks[tick.clock]
        by = max(-now, min(size - now, tick.by))
        # The last segments of a clock cost more than the first.
        urgency = 0.6 + 1.2 * (now + by) / size + (2 if by > 0 and now + by == size else 0)
        return by * urgency * self.values.tick_worth.get(tick.clock, 0.0)

    def person(self, role: str, arriving: bool) -> float:
        already = cast.present(self.play, role) is not None
        return 0.0 if already == arriving else super().person(role, arriving)

    def arrival(self, scene: str) -> float:
        worth = self.values.prospect(scene, self.flags, self.known)
        return worth - _REVISIT_COST * self.visits[scene]

    def complication(self, deck: str, after: float) -> float:
        return after + self.values.deck_worth(deck)
