"""A random table."""

from msgspec import Struct

from solo.documents.reader import Place
from solo.words import slug


class Row(Struct, frozen=True):
    text: str
    weight: int = 1
    low: int = 0  # the totals that give this row, when the table has dice
    high: int = 0
    place: Place = ()


class Table(Struct, frozen=True):
    name: str
    rows: list[Row]
    dice: str | None = None
    repeats: bool = False
    place: Place = ()


def table_name(text: str) -> str:
    """A name as it is looked up. Dots separate a group from its tables."""
    return ".".join(map(slug, text.split(".")))
