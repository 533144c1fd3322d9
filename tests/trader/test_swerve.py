from collections import Counter
from fractions import Fraction

import pytest

from solo.games.trader import swerve


def thrown(*faces):
    left = list(faces)
    return swerve.roll(lambda die: left.pop(0))


@pytest.mark.parametrize(
    ("faces", "value", "extreme"),
    [
        ((5, 2), 3, False),
        ((6, 3, 6, 2), 11, False),
        ((1, 6, 4), -9, False),
        ((6, 6, 2, 4), -2, True),
    ],
)
def test_one_die_less_another_with_sixes_exploding(faces, value, extreme):
    assert (thrown(*faces).value, thrown(*faces).extreme) == (value, extreme)


def test_the_distribution_is_that_of_every_way_the_dice_can_fall():
    found, waiting = Counter(), [()]
    while waiting:
        faces = waiting.pop()
        try:
            found[thrown(*faces).value] += Fraction(1, 6 ** len(faces))
        except IndexError:
            waiting += [(*faces, face) for face in range(1, 7) if len(faces) < 12]
    assert sum(swerve.distribution().values()) == pytest.approx(1)
    for value in range(-30, 31):
        assert swerve.distribution().get(value, 0) == pytest.approx(found[value], abs=1e-7)
    assert swerve.chance(0) == pytest.approx(20 / 35)
