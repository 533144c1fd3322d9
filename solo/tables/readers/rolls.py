"""Parses rolls and dice as they are printed, and builds tables whose rows may have gaps."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from solo.dice import notation
from solo.errors import SoloError
from solo.tables.readers import markup
from solo.tables.table import FollowUp, Row, Table
from solo.words import ranges, slug

ENDLESS = 10**15

_N = r"([-+]?\d{1,9})(?:[.,]0)?"
_RANGE = re.compile(rf"{_N}(?: ?(?:-|to|\.\.+|…) ?{_N})?")
_UPWARD = re.compile(rf"{_N} ?(?:\+|(?:or|and) (?:more|higher|above|up|over))|(?:≥|>=) ?{_N}")
_DOWNWARD = re.compile(rf"{_N} ?(?:-|(?:or|and) (?:less|lower|below|under))|(?:≤|<=) ?{_N}")
_SEVERAL = re.compile(r"\d{1,9}(?:(?:, ?|, or | or |/)\d{1,9})+")
_DIE = re.compile(r"(?i)(?<![\w.])(\d{0,3})d(\d{1,7}|%)( ?[-+] ?\d{1,4}(?![\w]))?(?![\w%])")
_SIDES = (4, 6, 8, 10, 12, 20)


class Span(NamedTuple):
    low: int
    high: int


class Entry(NamedTuple):
    span: Span | None
    text: str
    weight: int = 1
    then: tuple[FollowUp, ...] = ()


def span_of(cell: str) -> Span | None:
    if len(cell) > 60:
        return None
    text = re.sub("[‐‑‒–—−]", "-", cell).lower().strip("='\"()[]*.:% ")
    if found := _RANGE.fullmatch(text):
        high = 100 if found[2] == "00" else int(found[2] or found[1])
        # 1--3 is a long dash, and -3--1 is not.
        return Span(int(found[1]), high if found[1][0] == "-" else abs(high))
    if found := _UPWARD.fullmatch(text):
        return Span(int(found[1] or found[2]), ENDLESS)
    if found := _DOWNWARD.fullmatch(text):
        return Span(-ENDLESS, int(found[1] or found[2]))
    numbers = list(map(int, re.findall(r"\d+", text))) if _SEVERAL.fullmatch(text) else []
    in_a_row = numbers and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    return Span(numbers[0], numbers[-1]) if in_a_row else None


def die_in(text: str) -> str:
    """The dice that a heading names, if any: 'Roll (d20)' gives 1d20."""
    found = list(_DIE.finditer(text[:200]))
    written = [
        "d66" if sides == "66" else f"{count or 1}d{100 if sides in ('%', '00') else sides}{extra}"
        for count, sides, extra in (each.groups("") for each in found)
    ]
    added = len(found) == 2 and text[found[0].end() : found[1].start()].strip() == "+"
    dice = "+".join(written[: 1 + added]).replace(" ", "")
    return dice if markup.is_dice(dice) else ""


def name_of(title: str) -> str:
    """A heading without its dice, or the word that a caption starts with."""
    bare = re.sub(r"(?i)^\s*table\s*[\d.]*\s*[-–—:]", "", markup.plain(title)[:200])
    name = slug(_DIE.sub("", bare.replace("_", " ")))[:80].strip("-")
    return f"table-{name}" if notation.looks_like_dice(name) else name


def build(name: str, dice: str, entries: Sequence[Entry]) -> Table | None:
    """Builds a table. If any entry has a span of rolls, entries without one are dropped."""
    if not any(entry.span for entry in entries):
        rows = [_row(entry, Span(0, 0)) for entry in entries if entry.text and entry.weight]
        return Table(name, rows) if rows else None
    entries = [entry for entry in entries if entry.span and entry.text]
    if not entries:
        return None
    spans = _zeros_read([entry.span for entry in entries if entry.span], dice)
    dice = _fitting(dice, spans)
    try:
        totals: Sequence[int] = notation.totals(notation.parse(dice))
    except SoloError:
        totals = range(min(low for low, _ in spans), max(high for _, high in spans) + 1)
    spans = [
        Span(
            min(high, totals[0]) if low == -ENDLESS else low,
            max(low, totals[-1]) if high == ENDLESS else high,
        )
        for low, high in spans
    ]
    rows = [_row(entry, span) for entry, span in zip(entries, spans, strict=True)]
    return Table(name, rows, dice, notes=_holes(dice, spans, totals))


def _row(entry: Entry, span: Span) -> Row:
    weight = entry.weight * min(10**9, span.high - span.low + 1)
    template, plain = markup.as_template(entry.text), markup.plain(entry.text)
    return Row(template, weight, *span, plain=plain if plain != template else "", then=entry.then)


def _zeros_read(spans: list[Span], dice: str) -> list[Span]:
    """Reads a 0 or 00 that follows higher rolls as the die's top face."""
    top = 10 if dice == "1d10" or max(max(span) for span in spans) <= 9 else 100
    read, after_nine = [], False
    for low, high in spans:
        if high == 0 and (low > 0 or (low == 0 and after_nine)):
            low, high = low or top, top
        after_nine |= high >= 9
        read.append(Span(min(low, high), max(low, high)))
    return read


def _fitting(dice: str, spans: list[Span]) -> str:
    ends = [end for span in spans for end in span if abs(end) != ENDLESS]
    # '3 or less' in a table that ends at a number starts from 1.
    if spans[0].low == -ENDLESS and spans[-1].high != ENDLESS:
        ends.append(1)
    low, high = min(ends), max(ends)
    tens_and_units = all(re.fullmatch("[1-6]{2}", str(end)) for end in ends)
    if tens_and_units and low == 11 and (high == 66 or dice in ("1d6", "2d6")):
        return "d66"
    open_ended = spans[0].low == -ENDLESS and spans[-1].high == ENDLESS
    if open_ended and not dice:
        if not 2 <= low <= 7 <= high <= 12:
            raise SoloError("rolls that are open at both ends need their dice, as in 'Roll d20'.")
        return "2d6"
    if dice and (low, dice) != (0, f"1d{high + 1}"):
        return dice
    if 1 < low <= 5 and high % low == 0 and high // low in _SIDES:
        return f"{low}d{high // low}"
    if high - low >= notation.MOST_SIDES:
        raise SoloError(f"a roll of {high:,} is over the limit of {notation.MOST_SIDES:,} sides.")
    return f"1d{high - low + 1}" + (f"{low - 1:+}" if low != 1 else "")


def _holes(dice: str, spans: list[Span], totals: Sequence[int]) -> tuple[str, ...]:
    gaps, shared, beyond, reached = [], [], [], 0
    for low, high in sorted(spans):
        first, last = bisect_left(totals, low), bisect_right(totals, high)
        if first == last:
            beyond.append(Span(low, high))
            continue
        if first > reached:
            gaps.append(Span(totals[reached], totals[first - 1]))
        elif first < reached:
            shared.append(Span(totals[first], totals[min(reached, last) - 1]))
        reached = max(reached, last)
    if reached < len(totals):
        gaps.append(Span(totals[reached], totals[-1]))
    notes = (
        (gaps, "no row for {}, which is rolled again"),
        (shared, "two rows claim {}, and the first wins"),
        (beyond, f"{dice} cannot roll {{}}"),
    )
    return tuple(note.format(ranges(found)) for found, note in notes if found)
