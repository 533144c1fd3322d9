"""The careful player, who is also `auto`. It sees the screen and the graph, never the dice."""

from functools import lru_cache

from solo.bots.appraisal import Appraisal, Outlook
from solo.engine import cast, facts, scenes, turns
from solo.engine.content import AnyContent
from solo.engine.decision import Option
from solo.engine.play import AnyPlay
from solo.story.conditions import Term
from solo.story.mission import Beat, Tick

_RETREAD = 0.15  # the price of going back somewhere, which keeps it from walking in circles


def careful(play: AnyPlay) -> Option:
    decision = turns.pending(play.state)
    assert decision
    if not isinstance(decision, scenes.Menu):
        return decision.advice(play)
    here = _Here(play, _appraisal(play.content))
    choices = decision.choices(play)
    beat = play.beat(decision.at)
    onward = here.arrival(beat.to) if beat.to else here.ahead.get(play.state.run.scene, 0.0)
    leaving = [here.value(choice, onward) for choice, _ in choices if not choice.stay]
    best = max(leaving, default=onward)
    # Something that can be done first, without leaving, is judged against simply leaving.
    choice, named = max(choices, key=lambda c: here.value(c[0], best if c[0].stay else onward))
    return decision.option(play, choice, named)


@lru_cache(maxsize=8)
def _appraisal(content: AnyContent) -> Appraisal:
    return Appraisal(content)


class _Here(Outlook):
    """Weighs the options in hand with the real squad, odds and clocks."""

    def __init__(self, play: AnyPlay, appraisal: Appraisal) -> None:
        super().__init__(appraisal)
        self.play = play
        self.ahead = appraisal.ahead

    def likelihood(self, term: Term) -> float:
        if not term.kind and term.name in self.appraisal.secrets:
            return 0.5
        return term.accepts(facts.value(self.play, term))

    def odds(self, beat: Beat) -> float:
        assert beat.check
        return self.play.game.odds(self.play, beat.check, scenes.roller(self.play, beat.check))

    def risk(self, beat: Beat) -> tuple[float, float]:
        return self.play.game.risk(self.content, beat.fight, self.play)

    def flag(self, name: str) -> float:
        return self.appraisal.flag_worth(name)

    def gains(self, beat: Beat) -> float:
        flags = self.play.state.run.flags
        news = sum(self.flag(name) for name in beat.set if name not in flags)
        news -= sum(self.flag(name) for name in beat.clear if name in flags)
        return super().gains(beat) + news

    def tick(self, tick: Tick) -> float:
        size = self.content.mission.clocks[tick.clock].size
        now = self.play.state.run.clocks[tick.clock]
        by = max(-now, min(size - now, tick.by))
        # The last segments of a clock are dearer than the first.
        urgency = 0.6 + 1.2 * (now + by) / size + 2 * (by > 0 and now + by == size)
        return by * urgency * self.appraisal.tick_worth.get(tick.clock, 0.0)

    def person(self, role: str, arriving: bool) -> float:
        already = cast.present(self.play, role) is not None
        return 0.0 if already == arriving else super().person(role, arriving)

    def arrival(self, scene: str) -> float:
        visits = sum(visit.scene == scene for visit in self.play.state.run.route)
        return self.ahead[scene] - _RETREAD * visits

    def complication(self, deck: str, after: float) -> float:
        return after + self.appraisal.deck_worth(deck)
