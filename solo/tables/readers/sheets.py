"""CSV, TSV and plain lists, as spreadsheets save them and as people paste them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from solo.errors import SoloError
from solo.tables.readers import layouts, lists, markup, pasted
from solo.tables.readers.layouts import Grid, heads_rolls
from solo.tables.readers.rolls import die_in, name_of, span_of
from solo.tables.table import Table

_SEPARATORS = "\t|;,"
_SAMPLE = 50_000
_HEADINGS = ("name", "result", "item", "text", "entry", "value", "description", "option", "word")


def read(text: str, stem: str, spreadsheet: bool) -> list[Table]:
    text = re.sub(r'(?i)\A"?sep=."?\r?\n', "", text)
    text = text if spreadsheet else pasted.mended(text)
    separator = _separator(text[:_SAMPLE], spreadsheet)
    if separator is None:
        rows = _cells(text, "\x1f") if spreadsheet else [[line] for line in text.splitlines()]
        parts = list(_listed([_tidy("".join(row)).rstrip(",;") for row in rows], stem))
        return [
            table
            for title, lines in parts
            for table in lists.table_of(*_named(title, stem, len(parts)), lines)
        ]
    cells = ([_tidy(cell) for cell in row] for row in _cells(text, separator))
    blocks = list(_blocks([row for row in cells if re.search(r"[^-:=\s]", "".join(row))]))
    return [
        table
        for title, grid in blocks
        for table in layouts.tables_in(
            _headed(grid, separator), *_named(title, stem, len(blocks)), invited=True
        )
    ]


def _named(title: str, stem: str, count: int) -> tuple[str, str]:
    """A table's name and dice. A file's only table is named for the file, whatever its title."""
    dotted = ".".join(filter(None, map(name_of, stem.split("."))))
    name = (name_of(title) if count > 1 else "") or dotted or name_of(title) or "table"
    return name, die_in(title) or die_in(stem.replace("_", " "))


def _tidy(cell: str) -> str:
    # Foundry's importer puts a description after ###.
    return markup.clean(re.sub(r"(?<=[^#\s]) ?### ?", ": ", cell))


def _cells(text: str, separator: str) -> Grid:
    source = io.StringIO(text, newline="")
    rows = csv.reader(source, delimiter=separator, skipinitialspace=separator != "\t", strict=True)
    try:
        return list(rows)
    except csv.Error as error:
        if "field limit" in str(error):
            raise SoloError(f"line {rows.line_num}: a cell is over 131,072 characters.") from error
        # Typed text has quotation marks that were never meant as CSV's.
        return [line.split(separator) for line in text.splitlines()]


def _separator(sample: str, spreadsheet: bool) -> str | None:
    """The character that separates the columns, or None if the text is a plain list."""
    best, chosen = 0.0, None
    for separator in _SEPARATORS:
        rows = [[c.strip() for c in row] for row in _cells(sample, separator) if "".join(row)]
        wide = [row for row in rows if sum(map(bool, row)) > 1]
        if not wide:
            continue
        rolls = sum(bool(span_of(next(filter(None, row)))) for row in wide) / len(wide)
        width, times = Counter(len(row) for row in rows if len(row) > 1).most_common(1)[0]
        body = len(rows) - next(place for place, row in enumerate(rows) if len(row) == width)
        regular = times >= max(2, 0.9 * body, len(rows) - 3)
        columns = spreadsheet or separator != "," or any(map(heads_rolls, wide[0]))
        if rolls >= 0.5 or (regular and columns) or (len(rows) == 1 and heads_rolls(wide[0][0])):
            score = rolls + regular + len(wide) / len(rows)
            best, chosen = (score, separator) if score > best else (best, chosen)
    return chosen


def _blocks(rows: Grid) -> Iterator[tuple[str, Grid]]:
    """Splits a sheet into its tables, each of which starts with a title or a header."""
    title: str = ""
    grid: Grid = []
    loose: Grid = []  # rows with one cell: a title, if a new table follows
    for row in rows:
        filled = [cell for cell in row if cell]
        if len(filled) == 1:
            loose.append(row)
            continue
        span, before = span_of(filled[0]), grid and span_of(next(filter(None, grid[-1])))
        restarts = bool(span and before and loose and span.low < before.low and span.high)
        if grid and (
            restarts
            or (heads_rolls(filled[0]) and before and row != grid[0])
            or (row == grid[0] and loose)
        ):
            yield title, grid
            grid = []
        if not grid:
            title, loose = " ".join(cell for each in loose for cell in each if cell), []
        repeats_header = bool(grid) and row == grid[0]
        grid += loose
        if not repeats_header:
            grid.append(row)
        loose = []
    if grid:
        yield title, grid + loose


def _headed(grid: Grid, separator: str) -> Grid:
    """Adds a blank header if there is none, and rejoins text that stray separators split."""
    starts = [next(filter(None, row)) for row in grid[:2]]
    if span_of(starts[0]) and not all(span_of(cell) for cell in grid[0] if cell):
        grid = [[""] * min(len(row) for row in grid if len(row) > 1), *grid]
    elif span_of(starts[-1]) and len(grid[0]) == 2 and not span_of(starts[0]):
        grid[0][0] = grid[0][0] if _names_something(grid[0][0]) else ""
    last = len(grid[0]) - 1
    return [[*row[:last], f"{separator} ".join(filter(None, row[last:]))] for row in grid]


def _names_something(heading: str) -> bool:
    return name_of(heading) not in ("result", "value", "score", "total")


def _listed(lines: list[str], stem: str) -> Iterator[tuple[str, list[str]]]:
    """Each list with its title. An empty line alone does not start a new list."""
    runs = [list(run) for filled, run in groupby(lines, lambda s: s.strip("-=_* ") != "") if filled]
    title: str = ""
    rows: list[str] = []
    for place, run in enumerate(runs):
        following = (run[1:3] or (runs[place + 1][:2] if runs[place + 1 : place + 2] else []))[:2]
        set_apart = place == 0 and len(run) == 1 and len(following) == 2
        while run and following and _is_title(run[0], following, stem, not rows, set_apart):
            if rows:
                yield title, rows
            title, rows = f"{'' if rows else title} {run[0]}".strip(), []
            run, following, set_apart = run[1:], run[2:4], False
        rows += run
    if rows:
        yield title, rows


def _is_title(line: str, following: list[str], stem: str, first: bool, set_apart: bool) -> bool:
    if lists.numbered(line):
        return False
    marked = line.endswith(":") or bool(re.match(r"#+ |//", line)) or heads_rolls(line)
    before_rolls = len(following) > 1 and bool(lists.rolled_lines(following))
    known = name_of(line).removesuffix("s") in (name_of(stem).removesuffix("s"), *_HEADINGS)
    with_die = bool(re.search(r"(?i)^d\d+\b|\(\d*d\d+\)$", line))
    return marked or before_rolls or (first and (known or with_die or set_apart))
