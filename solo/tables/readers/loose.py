"""Values from other tools' JSON and YAML, where any field may be missing or of another type."""

import re
from collections.abc import Callable, Iterator

from solo.tables.readers.rolls import Span

Record = dict[str, object]


def records(data: object, wanted: Callable[[Record], bool]) -> Iterator[Record]:
    """Every mapping that is `wanted`, at any depth, in the file's order."""
    if isinstance(data, dict) and wanted(data):
        yield data
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            if not isinstance(item, str):
                yield from records(item, wanted)


def each(record: Record, key: str) -> list[Record]:
    items = record.get(key)
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def text(record: object, key: str) -> str:
    value = record.get(key) if isinstance(record, dict) else None
    return value if isinstance(value, str) and value not in ("null", "~") else ""


def number(value: object) -> int | None:
    found = re.fullmatch(r"(-?[0-9]{1,12})(\.0*)?", str(value).strip())
    return int(found[1]) if found else None


def span(low: object, high: object) -> Span | None:
    first, last = number(low), number(high)
    return None if first is None or last is None else Span(first, last)
