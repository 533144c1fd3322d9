"""Measures, cuts and wraps text by the columns that it takes on a terminal."""

import re
from textwrap import wrap
from unicodedata import category, east_asian_width

_FILLER = "\0"  # stands for the second column of a wide character


def width_of(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_columns, text))


def cut(text: str, width: int) -> str:
    text = text[: 4 * max(0, width)]  # bounds the loop, and leaves room for accents
    while width_of(text) > max(0, width):
        text = text[:-1]
    return text


def wrapped(text: str, width: int, first: str, rest: str) -> list[str]:
    rows = wrap(
        _filled(text),
        width,
        initial_indent=_filled(first),
        subsequent_indent=rest,
        break_on_hyphens=False,
    )
    return [row.replace(_FILLER, "") for row in rows]


def realigned(row: str) -> str:
    """A table's row that was padded by characters, with its gaps corrected as far as they allow."""

    def corrected(cell: re.Match[str]) -> str:
        return cell[1] + " " * max(1, len(cell[0]) - width_of(cell[1]))

    return row if row.isascii() else re.sub(r"(\S+(?: \S+)*) {2,}", corrected, row)


def _filled(text: str) -> str:
    return text if text.isascii() else "".join(_FILLER * (_columns(c) == 2) + c for c in text)


def _columns(character: str) -> int:
    if category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if east_asian_width(character) in ("W", "F") else 1
