"""Finds the table that a few typed words mean, and rolls on it."""

import re
from collections.abc import Collection

from solo.errors import SoloError, suggest
from solo.tables.drawer import Drawer, Filler
from solo.words import slug

_MOST_LISTED = 12


def matches(query: str, names: Collection[str]) -> list[str]:
    """The names in which each word of the query starts some word."""
    words = slug(query).split("-")
    parts = {name: re.split("[.-]", name) for name in names}
    return [n for n in names if all(any(p.startswith(w) for p in parts[n]) for w in words)]


def find(query: str, names: Collection[str]) -> str:
    """The name meant: a whole name, else the end of one, else its words in any order."""
    wanted, near = slug(query), matches(query, names) if slug(query) else []
    whole = [name for name in near if slug(name) == wanted]
    endings = [name for name in near if any(slug(end) == wanted for end in _ends(name))]
    last = [name for name in near if slug(name.rpartition(".")[2]) == wanted.rpartition("-")[2]]
    found = [query] if query in names else whole or endings or last or near
    # Prefer a multi-column table to the tables made from its columns.
    wholes = set(found)
    found = [name for name in found if name.rpartition(".")[0] not in wholes]
    if len(found) == 1:
        return found[0]
    if found:
        raise SoloError(f"'{query[:40]}' could be {listing(found, _MOST_LISTED)}. Which?")
    short = {name.rpartition(".")[2] for name in names}
    raise SoloError(f"'{query[:40]}' is not dice or a table.{suggest(query, {*short, *names})}")


def brief(name: str) -> str:
    """A name with three or more parts, without the first, which is its book."""
    return name.partition(".")[2] if name.count(".") > 1 else name


def listing(names: list[str], most: int) -> str:
    """Up to `most` names, the least nested first, as those are the likeliest to be wanted."""
    shown = [brief(name) for name in sorted(names, key=lambda name: name.count("."))[:most]]
    return ", ".join(shown) + (f", and {len(names) - most} more" if len(names) > most else "")


def _ends(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[start:]) for start in range(len(parts))]


def find_all(query: str, names: Collection[str]) -> list[str]:
    """The name for each part of a query such as 'action + theme'."""
    return [find(part.strip(), names) for part in query.split("+")]


def rolled(drawer: Drawer, names: list[str], fill: Filler | None = None) -> str:
    return " + ".join(drawer.draw(name, fill) for name in names)


def knows(query: str, names: Collection[str]) -> bool:
    """Whether each part is the whole name, or the end of the name, of one of these."""
    ends = {slug(end) for name in names for end in _ends(name)}
    return all(slug(part) in ends for part in query.split("+"))
