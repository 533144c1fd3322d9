"""Finds the random tables in a grid of cells, however it was laid out for print."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from math import gcd

from solo.errors import SoloError
from solo.tables.readers.rolls import Entry, Span, build, die_in, name_of, span_of
from solo.tables.table import Table
from solo.words import slug

Grid = list[list[str]]
Column = Sequence[str]

_ROLL_WORDS = ("roll", "rolls", "die", "dice", "range", "die-roll", "dice-roll", "roll-result")
_COUNTERS = ("", "no", "n", "nr", "num", "number", "d", "id", "index")
_BOUNDS = (("min", "max"), ("from", "to"), ("low", "high"), ("start", "end"))
_WEIGHTS = ("weight", "weights", "chance", "odds", "frequency", "probability")
_PRICES = re.compile(r"(?i)\b(price|cost|value|gp|sp|credits|pips)s?\b")
_MONEY = re.compile(r"(?i)[$£€]\s?\d.*|[\d,.]+ ?([gscp]p|cr|credits|p|gold|[$£€])")
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = re.compile(
    rf"(?i)\d\d?[-. ]+({_MONTHS})[-\d]*|({_MONTHS})[- ]\d\d?|\d+([-/.])\d\d?\3\d+( [\d:]+)?"
)


def heads_rolls(cell: str) -> bool:
    """Whether this is the heading of a column of rolls, and not a result that mentions dice."""
    return slug(cell) in _ROLL_WORDS or (bool(die_in(cell)) and name_of(cell) in ("", *_ROLL_WORDS))


def tables_in(grid: Grid, name: str, dice: str, invited: bool) -> list[Table]:
    """The tables in a grid whose first row is its header. Without rolls, only if `invited`."""
    columns = _bounds_joined([each for each in zip_longest(*grid, fillvalue="") if any(each)])
    if len(grid) < 2 or not columns:
        return []
    corner, top = columns[0][0], [column[0] for column in columns]
    open_corner = heads_rolls(corner) or not slug(corner) or bool(re.fullmatch(r"(d6\W*)+", corner))
    across = len(top) > 2 and all(map(span_of, top[1:]))
    if across and open_corner and all(map(span_of, columns[0][1:])):
        return _two_way(columns, name)
    if across and (open_corner or span_of(corner)):
        blank_header = [""] if span_of(corner) else []
        columns = [[*blank_header, *row] for row in zip(*columns, strict=True)]
    starts = [place for place, column in enumerate(columns) if _holds_rolls(column, dice)]
    if not starts:
        return _lists(columns, name) if invited else []
    # A later column of bare numbers is a result, unless it is headed like the first.
    heading = columns[starts[0]][0]
    starts = [
        place
        for place in starts
        if columns[place][0] == heading or (heads_rolls(columns[place][0]) and heads_rolls(heading))
    ]
    if len(starts) == 1:
        return _rolled([columns.pop(starts[0]), *columns], name, dice)
    if starts == list(range(len(starts))) and columns[len(starts) :]:
        # Several dice for the same results.
        dice_of = {f"{name}.{slug(column[0])}": column for column in columns[: len(starts)]}
        return [
            t for key, c in dice_of.items() for t in _rolled([c, *columns[len(starts) :]], key, "")
        ]
    halves = [columns[start:end] for start, end in pairwise([*starts, len(columns)])]
    if all(_carries_on(first[0], second[0]) for first, second in pairwise(halves)):
        return _rolled(_stacked(halves), name, dice)
    parts = [(half, f"{name}.{name_of(half[1][0]) or 'table'}") for half in halves if half[1:]]
    return [table for half, part in parts for table in _rolled(half, part, dice)]


def _bounds_joined(columns: list[tuple[str, ...]]) -> list[Column]:
    for place, (lows, highs) in enumerate(pairwise(columns)):
        if (slug(lows[0]), slug(highs[0])) in _BOUNDS:
            spans = [f"{a} to {b or a}" for a, b in zip(lows[1:], highs[1:], strict=True)]
            return [*columns[:place], ["roll", *spans], *columns[place + 2 :]]
    return list(columns)


def _holds_rolls(column: Column, dice: str) -> bool:
    heading, cells = column[0], [cell for cell in column[1:] if cell]
    named, counter = heads_rolls(heading), slug(heading) in _COUNTERS
    spans = [span for cell in cells if (span := span_of(cell))]
    dates = [cell for cell in cells if not span_of(cell) and _DATE.fullmatch(cell)]
    if dates and (named or (counter and spans)):
        raise SoloError(
            f"the roll '{dates[0]}' looks like a range that a spreadsheet has turned into a date. "
            "Format that column as text and type it again."
        )
    if not spans or 2 * len(spans) <= len(cells) - named:
        return False
    rising = all(a.low <= b.low or b.high == 0 for a, b in pairwise(spans))
    unbroken = all(b.low - a.high in (0, 1) or b.high == 0 for a, b in pairwise(spans))
    titled = bool(die_in(heading)) or (bool(dice) and (counter or unbroken))
    return named or (rising and (titled or (counter and (spans[0].low <= 3 or len(spans) > 10))))


def _carries_on(left: Column, right: Column) -> bool:
    """Whether the second half numbers rows that the first does not."""
    taken = {span_of(cell) for cell in left[1:]}
    spans = [span for cell in right[1:] if (span := span_of(cell))]
    lowest = min(span.low for span in taken if span)
    return spans[0] not in taken and spans[0].low != lowest


def _stacked(halves: list[list[Column]]) -> list[Column]:
    blank = [""] * len(halves[0][0])
    return [
        [parts[0][0], *(cell for part in parts for cell in part[1:])]
        for parts in zip_longest(*halves, fillvalue=blank)
    ]


def _rolled(columns: Sequence[Column], name: str, dice: str) -> list[Table]:
    """A table of whole rows and, if there are several result columns, a table for each."""
    rolls, *results = columns
    dice, spans = die_in(rolls[0]) or dice, [span_of(cell) for cell in rolls[1:]]
    rows = zip(*(column[1:] for column in results), strict=True)
    texts = {name: [" · ".join(filter(None, row)) for row in rows]}
    if len(results) > 1:
        for number, column in enumerate(results, 1):
            part = f"{name}.{name_of(column[0]) or number}"
            texts[f"{part}-{number}" if part in texts else part] = list(column[1:])
    built = (build(key, dice, list(map(Entry, spans, cells))) for key, cells in texts.items())
    return [table for table in built if table]


def _two_way(columns: list[Column], name: str) -> list[Table]:
    """Reads a grid with one die down the side and another across the top."""
    down = [span for cell in columns[0][1:] if (span := span_of(cell))]
    across = [span for column in columns[1:] if (span := span_of(column[0]))]
    tens = 1 if down[-1].low >= 10 and all(span.low % 10 == 0 for span in down) else 10
    digits = max(span.high for span in across) <= 10 and max(s.high for s in down) * tens <= 100
    entries = []
    for row, first in enumerate(down, 1):
        for second, column in zip(across, columns[1:], strict=True):
            if digits:
                bases = range(max(0, first.low) * tens, first.high * tens + 1, 10)
                entries += [
                    Entry(Span(b + second.low, b + second.high), column[row]) for b in bases
                ]
            else:
                ways = (first.high - first.low + 1) * (second.high - second.low + 1)
                entries.append(Entry(None, column[row], max(0, min(10**6, ways))))
    ends = [end for entry in entries if entry.span for end in entry.span]
    if ends and (min(ends), max(ends)) not in ((11, 66), (0, 99), (1, 100)):
        # Tens and units of other dice, such as d4 by d6: each cell keeps its share.
        entries = [Entry(None, e.text, e.span.high - e.span.low + 1) for e in entries if e.span]
    return list(filter(None, [build(name, "", sorted(entries, key=lambda e: e.span or ()))]))


def _lists(columns: list[Column], name: str) -> list[Table]:
    """Reads a grid without rolls: a list for each column, unless one holds weights or prices."""
    if columns[1:] and any(
        _PRICES.search(column[0]) or all(_MONEY.fullmatch(c) for c in column[1:] if c)
        for column in columns[1:]
        if any(column[1:])
    ):
        return []
    ranges = [c for c in columns[1:] if _covers(c)]
    if ranges and len(ranges) == len(columns) - 1:
        # The results are on the left, with a column of rolls for each occasion.
        parts = [(f"{name}.{name_of(c[0])}" if ranges[1:] else name, c) for c in ranges]
        return [table for part, c in parts for table in _rolled([c, columns[0]], part, "")]
    weights = next((c for c in columns if slug(c[0]) in _WEIGHTS and columns[1:]), None)
    if weights is None:
        names = [f"{name}.{name_of(c[0]) or n}" for n, c in enumerate(columns, 1)]
        pairs = zip(names if columns[1:] else [name], columns, strict=True)
        built = [build(key, "", [Entry(None, cell) for cell in c[1:]]) for key, c in pairs]
        return list(filter(None, built))
    rows = zip(*(column[1:] for column in columns if column is not weights), strict=True)
    texts = [" · ".join(filter(None, row)) for row in rows]
    entries = [Entry(None, text, n) for text, n in zip(texts, _weights(weights[1:]), strict=True)]
    return list(filter(None, [build(name, "", entries)]))


def _covers(column: Column) -> bool:
    """Whether these are rolls from 1 up, some of them ranges."""
    spans = [span_of(cell) for cell in column[1:] if cell.strip("-–— ")]
    found = [span for span in spans if span]
    unbroken = all(b.low == a.high + 1 for a, b in pairwise([Span(0, 0), *found]))
    return len(found) == len(spans) and unbroken and any(span.low < span.high for span in found)


def _weights(cells: Column) -> list[int]:
    found = []
    for cell in cells:
        if not re.fullmatch(r"(\d{1,6}([.,]\d{1,4})?)? ?%?", cell):
            raise SoloError(f"the weight '{cell[:20]}' is not a number. Write one such as 3.")
        found.append(round(10_000 * float(cell.strip("% ").replace(",", ".") or 1)))
    unit = gcd(*found) or 1
    return [weight // unit for weight in found]
