"""Finds, on loading, the table references that would fail in play."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from solo.documents.reader import Place
from solo.errors import SoloError, suggest
from solo.tables import template
from solo.tables.table import Table
from solo.tables.template import Slot

Fault = tuple[Place, str]


def reference_faults(
    own: Mapping[str, Table], known: Mapping[str, Table], filled: Callable[[str, Slot], bool]
) -> Iterator[Fault]:
    """Faults in the tables `own`. `filled` says which of a table's slots narration fills."""
    calls: dict[str, list[set[str]]] = {}
    for name, table in own.items():
        calls[name] = []
        for row in table.rows:
            try:
                slots = template.slots(row.text)
                wanted = [slot for slot in slots if slot.dice is None and not filled(name, slot)]
            except SoloError as error:
                yield row.place, f"{name}: {error}"
                wanted = []
            for slot in wanted:
                if slot.table not in known:
                    yield (
                        row.place,
                        f"there is no table '{slot.table}'.{suggest(slot.table, known)}",
                    )
            calls[name].append({slot.table for slot in wanted if slot.table in own})
    if cycle := _endless(calls):
        advice = "Give one of them a row that ends it."
        yield own[cycle[0]].place, f"a cycle of tables never ends: {' -> '.join(cycle)}. {advice}"


def _endless(calls: dict[str, list[set[str]]]) -> list[str]:
    """Finds tables that call each other for ever. A table can finish if any one row can."""
    callers = defaultdict(list)
    for name, rows in calls.items():
        for row in rows:
            for called in row:
                callers[called].append((name, row))
    ready = [name for name, rows in calls.items() if not all(rows)]
    finished = set(ready)
    for done in ready:
        for name, row in callers[done]:
            row.discard(done)
            if not row and name not in finished:
                finished.add(name)
                ready.append(name)
    stuck = next((name for name in calls if name not in finished), None)
    if stuck is None:
        return []
    path: dict[str, int] = {}
    while stuck not in path:
        path[stuck] = len(path)
        stuck = min(calls[stuck][0])
    return [*list(path)[path[stuck] :], stuck]
