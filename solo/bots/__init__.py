"""Players that need no terminal: one careful, one random."""

from collections.abc import Callable

from solo.bots.careful import careful
from solo.combat.menu import ChoosePlan
from solo.dice.streams import Dice
from solo.engine import turns
from solo.engine.play import AnyPlay
from solo.engine.step import Option

Bot = Callable[[AnyPlay], Option]


def make_bot(name: str, seed: str) -> Bot:
    if name == "careful":
        return _careful_unwatched
    whims = Dice(seed)

    def at_random(play: AnyPlay) -> Option:
        decision = turns.pending(play.state)
        assert decision
        return whims.pick("bot", [option for option in decision.options(play) if option.listed])

    return at_random


def _careful_unwatched(play: AnyPlay) -> Option:
    decision = turns.pending(play.state)
    return decision.bare_advice(play) if isinstance(decision, ChoosePlan) else careful(play)
