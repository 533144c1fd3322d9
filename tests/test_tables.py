import os
from collections import Counter
from itertools import pairwise

import pytest

from solo.dice.streams import Dice
from solo.documents import reader
from solo.errors import SoloError
from solo.gm.check import check
from solo.tables.drawer import Drawer
from solo.tables.readers.ours import read_tables

CLEAN = (
    "café: [Zoë’s, naïve – very, £5]\nweather:\n  dice: 1d6\n  rows:\n    1–5: Clear\n    6: Dust\n"
)


def tables(text):
    return read_tables(reader.parse(text, "t.yaml"))


def draws(text, times, name="t", remember=True):
    drawer = Drawer(tables(text), Dice("seed"), {} if remember else None)
    return [drawer.draw(name) for _ in range(times)]


def ranges(dice, *keys):
    rows = "".join(f"    {key}: x\n" for key in keys)
    return [(r.low, r.high) for r in tables(f"t:\n  dice: {dice}\n  rows:\n{rows}")["t"].rows]


def problems(tmp_path, text):
    (tmp_path / "t.yaml").write_text(text, "utf-8")
    return "\n".join(check(tmp_path / "t.yaml")).replace(f"{tmp_path}{os.sep}", "")


def test_rows_stay_as_written():
    assert [row.text for row in tables("t: [yes, no, 010, 1:30]")["t"].rows] == [
        "yes",
        "no",
        "010",
        "1:30",
    ]


def test_ranges_as_people_write_them():
    assert ranges("1d2+6", "07", "08") == [(7, 7), (8, 8)]
    assert ranges("d%", "01-09", "10-99", "00") == [(1, 9), (10, 99), (100, 100)]
    assert ranges("d%", "01-96", "97-00") == [(1, 96), (97, 100)]
    assert ranges("d12", "1–5", "6 - 10", "11+") == [(1, 5), (6, 10), (11, 12)]
    assert ranges("d6-4", "-3--1", "0-2") == [(-3, -1), (0, 2)]
    assert ranges("d66", "11-36", "41-66") == [(11, 36), (41, 66)]


def test_holes_are_named(tmp_path):
    found = problems(tmp_path, "t:\n  dice: d6\n  rows:\n    1-2: a\n    4-6: b\n    6-7: c\n")
    assert "t.yaml:3: t: d6 has a gap: no row for 3." in found
    assert "t.yaml:6: t: d6 has an overlap: two rows claim 6." in found
    assert "t.yaml:6: t: d6 cannot roll 7." in found


def test_a_key_written_twice_gives_both_lines(tmp_path):
    assert (
        problems(tmp_path, "a: [x]\nb: [y]\na: [z]")
        == "t.yaml:3: 'a' is written twice; it is also on line 1."
    )


def test_a_cycle_is_named_but_roll_twice_more_works(tmp_path):
    assert "a -> b -> a" in problems(tmp_path, 'a: ["{b}"]\nb: ["{a}"]')
    again = 't: [gold, gems, silk, "{t} and {t}"]'
    assert not problems(tmp_path, again)
    assert any(" and " in result for result in draws(again, 20, remember=False))


def test_a_misspelt_reference_is_caught_on_load(tmp_path):
    found = problems(tmp_path, 'callsigns: [Anvil]\nt:\n  - fine\n  - "{calsigns}"')
    assert found == "t.yaml:4: there is no table 'calsigns'. Did you mean 'callsigns'?"


@pytest.mark.parametrize(
    "text",
    [
        "t: [a, b, c]",
        "t: {weights: {a: 100, b: 1, c: 1}}",
        "t: {dice: 3d6, rows: {3: a, 4-17: b, 18: c}}",
    ],
)
def test_no_row_repeats_until_all_have_come_up(text):
    results = draws(text, 30)
    assert all(sorted(results[i : i + 3]) == ["a", "b", "c"] for i in range(0, 30, 3))
    assert all(a != b for a, b in pairwise(results))


def test_weights_and_dice_set_the_odds():
    weighted = Counter(draws("t: {repeats: yes, weights: {a: 3, b: 1}}", 4000))
    ranged = Counter(draws("t: {dice: 2d6, rows: {2-9: a, 10+: b}}", 6000, remember=False))
    assert (weighted["b"], ranged["b"]) == (
        pytest.approx(1000, rel=0.1),
        pytest.approx(1000, rel=0.1),
    )


def test_slots_nest_roll_and_take_articles():
    text = 't: ["{A g.beast} with {1d1+1} heads {{sic}}"]\ng: {beast: [owl]}'
    assert draws(text, 1) == ["An owl with 2 heads {sic}"]


def test_an_expansion_is_limited():
    deep = "".join(f't{n}: ["{{t{n + 1}}}"]\n' for n in range(60)) + "t60: [end]"
    wide = "".join(f't{n}: ["{f"{{t{n + 1}}}" * 9}"]\n' for n in range(9)) + "t9: [ha]"
    with pytest.raises(SoloError, match="50 deep"):
        draws(deep, 1, "t0")
    with pytest.raises(SoloError, match="100,000 characters"):
        draws(wide, 1, "t0")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_however_it_was_saved(tmp_path, encoding, newline):
    (tmp_path / "t.yaml").write_text(CLEAN, encoding, newline=newline)
    assert read_tables(reader.read(tmp_path / "t.yaml")) == tables(CLEAN)


def test_a_file_past_a_limit_is_refused(tmp_path):
    bomb = "a0: &a0 [x, x]\n" + "".join(
        f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40)
    )
    assert "1,000,000 values" in problems(tmp_path, bomb)
    assert "50 deep" in problems(tmp_path, "[" * 100_000)
    assert "20 MB" in problems(tmp_path, "#" * 20_000_001)
