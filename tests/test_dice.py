from collections import Counter
from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo.dice import notation, odds
from solo.dice.streams import Dice
from solo.errors import SoloError


def rolled(text, *faces):
    term, left = notation.parse(text), list(faces)

    class Fixed:
        def roll(self, stream, count, sides):
            return [left.pop(0) for _ in range(count)]

    found = notation.roll(term, Fixed(), "rules")
    left += faces
    assert notation.total_of(term, Fixed(), "rules") == found[0]
    return found


@pytest.mark.parametrize(
    ("text", "faces", "total", "shown"),
    [
        ("3D", [1, 2, 6], 9, "[1 2 6]"),
        ("3d + 2", [1, 2, 6], 11, "[1 2 6] + 2"),
        ("d%", [100], 100, "[100]"),
        ("d66", [3, 6], 36, "[36]"),
        ("d6!", [6, 6, 2], 14, "[14]"),
        ("4dF", [1, 2, 3, 3], 1, "[-1 0 1 1]"),
        ("3d6kh2", [2, 5, 4], 9, "[(2) 5 4]"),
        ("2d20kl1", [17, 3], 3, "[(17) 3]"),
        ("3d6dh1", [2, 5, 4], 6, "[2 (5) 4]"),
        ("3d6dl", [2, 5, 4], 9, "[(2) 5 4]"),
        ("(d4+1)x10 [credits]", [3], 40, "([3] + 1) * 10 [credits]"),
        ("-d4+7/2", [1], 2, "-[1] + 7 / 2"),
    ],
)
def test_notation(text, faces, total, shown):
    assert rolled(text, *faces) == (total, shown)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("d1!", "cannot explode"),
        ("600d6+401d6", "1,000 dice"),
        ("d1000001", "1,000,000 sides"),
        ("d0", "from 1"),
        ("2d6kh3", "more dice"),
        ("2d6+", "cannot read"),
        ("(2d6", "cannot read"),
        ("1/0", "zero"),
        ("(" * 300, "limited"),
    ],
)
def test_bad_dice_name_the_cause(text, complaint):
    with pytest.raises(SoloError, match=complaint):
        rolled(text)


@given(st.text("0123456789dDkhlF%!+-*/()[] ", max_size=14))
def test_any_text_is_refused_or_rolls_a_possible_total(text):
    with suppress(SoloError):
        term = notation.parse(text)
        total = notation.roll(term, Dice(text), "")[0]
        assert total == notation.total_of(term, Dice(text), "") and total in notation.totals(term)


@pytest.mark.parametrize(("count", "sides"), [(0, 6), (1, 20), (3, 6), (5, 6), (4, 3)])
def test_odds_match_brute_force(count, sides):
    sums = [sum(faces) for faces in product(range(1, sides + 1), repeat=count)]
    for target in range(-1, count * sides + 2):
        brute = sum(total >= target for total in sums) / len(sums)
        assert odds.at_least(target, count, sides) == pytest.approx(brute)


def test_streams_do_not_disturb_each_other():
    quiet, busy = Dice("seed"), Dice("seed")
    busy.roll("prose", 50, 6)
    assert quiet.roll("rules", 20, 6) == busy.roll("rules", 20, 6)


def test_seeds_are_kept_whole():
    seeds = ["0", "00", "", "12345678901234567890", "12345678901234567891", "a phrase", "A phrase"]
    assert len({tuple(Dice(seed).roll("rules", 20, 6)) for seed in seeds}) == len(seeds)


def test_dice_are_fair():
    counts = Counter(Dice("fair").roll("rules", 60_000, 6))
    assert all(9_700 < counts[face] < 10_300 for face in range(1, 7))
