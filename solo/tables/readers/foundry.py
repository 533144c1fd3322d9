"""Foundry VTT RollTables: one, a list of them, or a pack with one a line."""

import re

from solo.tables.readers import loose, markup
from solo.tables.readers.loose import Record
from solo.tables.readers.rolls import Entry, Span, build, name_of
from solo.tables.table import FollowUp, Table

_ROLLED_LINK = re.compile(r"RollTable\.(\w+)$")


def read(data: object) -> list[Table]:
    # A pack is a log: a later line replaces or deletes the one with its id.
    found = loose.records(data, lambda record: _is_table(record) or "$$deleted" in record)
    latest: dict[str | int, Record] = {
        loose.text(record, "_id") or place: record for place, record in enumerate(found)
    }
    names = {
        key: name_of(markup.clean(loose.text(record, "name"))) or "table"
        for key, record in latest.items()
    }
    built = (_table(record, names[key], names) for key, record in latest.items())
    return list(filter(None, built))


def _is_table(record: Record) -> bool:
    return any(
        "range" in each or "weight" in each or "text" in each
        for each in loose.each(record, "results")
    )


def _table(record: Record, name: str, names: dict[str | int, str]) -> Table | None:
    # Foundry draws every result that has the roll in its range, and bundles share one.
    entries: dict[Span | int, list[Entry]] = {}
    for place, result in enumerate(loose.each(record, "results")):
        entry = _entry(result, names)
        entries.setdefault(entry.span or place, []).append(entry)
    bundles = [
        Entry(
            group[0].span,
            "; ".join(entry.text for entry in group if entry.text),
            group[0].weight,
            tuple(up for entry in group for up in entry.then),
        )
        for group in entries.values()
    ]
    formula = loose.text(record, "formula").replace(" ", "")
    # Foundry's d66 has 66 sides, and ours does not.
    known = markup.is_dice(formula) and "d66" not in formula
    return build(name, formula if known else "", bundles)


def _entry(result: Record, names: dict[str | int, str]) -> Entry:
    bounds = result.get("range")
    span = loose.span(*bounds) if isinstance(bounds, list) and len(bounds) == 2 else None
    parts = [markup.clean(loose.text(result, key)) for key in ("name", "text", "description")]
    text = ": ".join(dict.fromkeys(filter(None, parts)))
    weight = 1 if span else max(0, loose.number(result.get("weight", 1)) or 0)
    return Entry(span, text, weight, _nested(result, parts[0] or parts[1], names))


def _nested(result: Record, label: str, names: dict[str | int, str]) -> tuple[FollowUp, ...]:
    """A result that is another RollTable is rolled. Outside this file, it is found by name."""
    linked = _ROLLED_LINK.search(loose.text(result, "documentUuid"))
    key = (
        linked[1] if linked else loose.text(result, "documentId") or loose.text(result, "resultId")
    )
    home = loose.text(result, "documentCollection") or loose.text(result, "collection")
    if key in names or linked or "table" in home.lower():
        return (FollowUp(names.get(key) or name_of(label), distinct=False),)
    return ()
