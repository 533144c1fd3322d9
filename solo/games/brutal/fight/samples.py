"""Many imagined rounds at once, one to each bit of an integer.

A set of bits is the rounds in which something is true, so one `&` does the work of a thousand
trials. The bits are fixed, and have nothing to do with the game's dice.
"""

from functools import cache
from hashlib import shake_128

from solo.games.brutal.checks import wounds

SAMPLES = 1024
ALL = (1 << SAMPLES) - 1
_PRECISION = 7  # binary digits of a chance
_HP_A_STEP = 8
_MOST_STEPS = 5


@cache
def _thresholds(roll: int) -> list[int]:
    """For each chance in turn, the rounds in which this roll comes in under it."""
    found = [0, ALL]
    for digit in range(_PRECISION):
        coin = int.from_bytes(shake_128(f"{roll}/{digit}".encode()).digest(SAMPLES // 8), "big")
        found = [coin & each for each in found] + [coin | each for each in found[1:]]
    return found


def happens(roll: int, chance: float) -> int:
    """The rounds in which it does. Each number for `roll` is independent of the others."""
    return _thresholds(roll)[round(chance * (1 << _PRECISION))]


def share(rounds: int) -> float:
    return rounds.bit_count() / SAMPLES


def steps_in(hp: int) -> int:
    return max(1, min(_MOST_STEPS, -(-hp // _HP_A_STEP)))


@cache
def blow(roll: int, dice: int, against: int, rating: int, hp: int) -> tuple[int, ...]:
    """The rounds in which an attack takes one step of these hit points, two steps, and so on."""
    steps = steps_in(hp)
    needs = [*(round((step - 0.5) * hp / steps) for step in range(1, steps)), hp]
    return tuple(happens(roll, wounds(dice, against, rating, need)) for need in needs)


class Body:
    """Someone's hit points, in a few equal steps."""

    __slots__ = ("hp", "lost", "up")

    def __init__(self, hp: int) -> None:
        self.hp = hp
        self.lost = [0] * steps_in(hp)  # the rounds in which one step is lost, two, and so on
        self.up = ALL if hp else 0

    def take(self, rounds: int, hits: tuple[int, ...]) -> int:
        """Suffer a blow in these rounds. Returns those in which it was the last."""
        lost, was_up = self.lost, self.up
        for step in range(len(lost) - 1, -1, -1):
            more = hits[step]
            for earlier in range(step):
                more |= lost[earlier] & hits[step - earlier - 1]
            lost[step] |= more & rounds
        self.up &= ~lost[-1]
        return was_up ^ self.up

    def left(self) -> float:
        """The share of its hit points that it can expect to keep."""
        return (
            1 - sum(map(int.bit_count, self.lost)) / (SAMPLES * len(self.lost)) if self.hp else 0.0
        )
