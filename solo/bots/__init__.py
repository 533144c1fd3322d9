"""Players that need no terminal: one careful, one random."""

from collections.abc import Callable

from solo.bots.careful import careful
from solo.dice.streams import Dice
from solo.engine import turns
from solo.engine.play import AnyPlay
from solo.engine.step import Option

Bot = Callable[[AnyPlay], Option]


def make_bot(name: str, seed: str) -> Bot:
    if name == "careful":
        return careful
    whims = Dice(seed)

    def at_random(play: AnyPlay) -> Option:
        decision = turns.pending(play.state)
        assert decision
        return whims.pick("bot", [option for option in decision.options(play) if option.listed])

    return at_random
