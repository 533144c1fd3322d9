"""Our own table format: lists, weights, dice with ranges, and groups of tables."""

import re
from bisect import bisect_left, bisect_right

from solo.dice import notation
from solo.documents.reader import Document, Place
from solo.documents.shape import SWITCH
from solo.errors import ContentError, Problem, SoloError, suggest
from solo.tables.table import Row, Table, table_name
from solo.words import ranges, slug

_KEYS = ("dice", "rows", "weights", "repeats")
_RANGE = re.compile(r"(-?\d{1,15})(?:\s*(?:-|to|\.\.)\s*(-?\d{1,15})|\s*(\+))?")


def read_tables(document: Document, place: Place = ()) -> dict[str, Table]:
    """The tables of a file, or of its part at `place`."""
    reader = _Reader(document)
    data = document.at(place)
    if isinstance(data, dict):
        reader.group("", data, place)
    elif data != "":
        reader.complain(place, "each table needs a name, as in 'callsigns: [Anvil, Comet]'.")
    if reader.problems:
        raise ContentError(reader.problems)
    return reader.tables


def _spans(numbers: list[int]) -> str:
    starts = [n for i, n in enumerate(numbers) if i == 0 or numbers[i - 1] != n - 1]
    ends = [n for i, n in enumerate(numbers) if i == len(numbers) - 1 or numbers[i + 1] != n + 1]
    return ranges(list(zip(starts, ends, strict=True)))


class _Reader:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.tables: dict[str, Table] = {}
        self.problems: list[Problem] = []

    def complain(self, place: Place, message: str) -> None:
        self.problems.append(self.document.problem(place, message))

    def group(self, prefix: str, data: dict[str, object], place: Place) -> None:
        for key, item in data.items():
            name, here = prefix + table_name(key), (*place, key)
            if isinstance(item, dict) and not any(slug(k) in _KEYS for k in item):
                if any(_RANGE.fullmatch(k) for k in item):
                    self.complain(here, f"{name}: numbered rows go under 'rows:', after 'dice:'.")
                else:
                    self.group(name + ".", item, here)
                continue
            try:
                if name in self.tables:
                    raise SoloError("this name is written twice, in different spellings.")
                self.tables[name] = self.table(name, item, here)
            except SoloError as error:
                self.complain(here, f"{name}: {error}")

    def table(self, name: str, data: object, place: Place) -> Table:
        if not isinstance(data, dict):
            return Table(name, self.listed(data, place), place=place)
        parts = {slug(key): item for key, item in data.items()}
        if odd := [key for key in parts if key not in _KEYS]:
            raise SoloError(f"'{odd[0]}' means nothing here.{suggest(odd[0], _KEYS)}")
        repeats = SWITCH.get(slug(str(parts.get("repeats", "no"))))
        if repeats is None:
            raise SoloError("'repeats' is yes or no.")
        dice = None
        if "weights" in parts:
            if "rows" in parts or "dice" in parts:
                raise SoloError("use 'weights', or 'dice' with 'rows', but not both.")
            rows = self.weighted(parts["weights"], (*place, "weights"))
        elif "dice" in parts:
            if not isinstance(dice := parts["dice"], str):
                raise SoloError("write the dice as in 'dice: 2d6'.")
            rows = self.ranged(name, dice, parts.get("rows"), (*place, "rows"))
        elif isinstance(parts.get("rows"), dict):
            raise SoloError("numbered rows need 'dice:', as in 'dice: 2d6'.")
        else:
            rows = self.listed(parts.get("rows", ""), (*place, "rows"))
        return Table(name, rows, dice, repeats, place)

    def text(self, data: object, place: Place) -> str:
        if isinstance(data, dict | list):
            self.complain(place, "a row with ': ' in it or a leading { needs quotes round it.")
            return ""
        return str(data).strip()

    def listed(self, data: object, place: Place) -> list[Row]:
        items = enumerate(data if isinstance(data, list) else [data])
        rows = [Row(self.text(x, (*place, i)), place=(*place, i)) for i, x in items if x != ""]
        if not rows:
            raise SoloError("the table has no rows.")
        return rows

    def weighted(self, data: object, place: Place) -> list[Row]:
        if not isinstance(data, dict) or not data:
            raise SoloError("write each weighted row as 'text: 3'.")
        for text, weight in data.items():
            if not re.fullmatch(r"0*[1-9][0-9]{0,8}", str(weight)):
                raise SoloError(f"the weight of '{text}' should be a whole number above 0.")
        return [Row(text, int(weight), place=(*place, text)) for text, weight in data.items()]

    def ranged(self, name: str, dice: str, data: object, place: Place) -> list[Row]:
        totals = notation.totals(notation.parse(dice))
        if isinstance(data, list) and len(data) == len(totals):
            data = dict(zip(map(str, totals), data, strict=True))
        if not isinstance(data, dict):
            raise SoloError("write each of its 'rows' as '2-4: text'.")
        rows = []
        for key, text in data.items():
            low, high = self.bounds(key, totals)
            rows.append(Row(self.text(text, (*place, key)), 1, low, high, (*place, key)))
        self.find_holes(f"{name}: {dice}", rows, totals, place)
        return rows

    def bounds(self, key: str, totals: list[int]) -> tuple[int, int]:
        found = _RANGE.fullmatch(re.sub("[–—−]", "-", key.strip()))
        if not found:
            raise SoloError(f"'{key}' is not a roll. Write 3, 2-4 or 11+.")
        low, high = (
            100 if end == "00" and 0 not in totals else int(end)
            for end in (found[1], found[2] or found[1])
        )
        if high < low:
            raise SoloError(f"'{key}' runs backwards. Put the lower number first.")
        return low, max(low, totals[-1]) if found[3] else high

    def find_holes(self, what: str, rows: list[Row], totals: list[int], place: Place) -> None:
        reached = 0
        gaps: list[int] = []
        for row in sorted(rows, key=lambda row: row.low):
            first, last = bisect_left(totals, row.low), bisect_right(totals, row.high)
            for end in sorted({row.low, row.high}):
                if not totals[0] <= end <= totals[-1] or first == last:
                    self.complain(row.place, f"{what} cannot roll {end}. Change this row.")
            if first < min(reached, last):
                both = _spans(totals[first : min(reached, last, first + 100)])
                self.complain(row.place, f"{what} has an overlap: two rows claim {both}.")
            gaps += totals[reached:first]
            reached = max(reached, last)
        if gaps := gaps + totals[reached:]:
            self.complain(place, f"{what} has a gap: no row for {_spans(gaps)}.")
