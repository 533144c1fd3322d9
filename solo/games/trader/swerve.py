"""The swerve: one die less another, with sixes exploding."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache

from msgspec import Struct

_DEPTH = 12  # sixes in a row; past that the odds are below one in a billion


class Swerve(Struct, frozen=True):
    plus: int
    minus: int
    extreme: bool = False

    @property
    def value(self) -> int:
        return self.plus - self.minus


def roll(die: Callable[[str], int]) -> Swerve:
    """Double six is rolled again, and makes the result extreme."""
    extreme = False
    while (faces := (die("the plus die"), die("the minus die"))) == (6, 6):
        extreme = True

    def exploded(face: int, name: str) -> int:
        total = face
        while face == 6:
            total += (face := die(f"{name} again"))
        return total

    return Swerve(exploded(faces[0], "the plus die"), exploded(faces[1], "the minus die"), extreme)


@cache
def distribution() -> dict[int, float]:
    die = {6 * sixes + face: 6.0 ** -(sixes + 1) for sixes in range(_DEPTH) for face in range(1, 6)}
    odds: dict[int, float] = defaultdict(float)
    for plus, first in die.items():
        for minus, second in die.items():
            if min(plus, minus) < 6:
                odds[plus - minus] += first * second * 36 / 35
    return dict(odds)


@cache
def chance(needed: int) -> float:
    return sum(odds for value, odds in distribution().items() if value >= needed)


@cache
def expected_points(margin: int, extra: int) -> float:
    """From an attack whose skill is `margin` above the defence, and which adds `extra`."""
    hits = ((value + margin, odds) for value, odds in distribution().items() if value >= -margin)
    return sum(odds * max(0, outcome + extra) for outcome, odds in hits)
