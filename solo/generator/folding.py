"""Settles conditions that cannot change in play, and removes what can then never happen."""

from collections.abc import Iterator, Mapping

from solo.documents.reader import as_mapping
from solo.generator.material import Data

Known = Mapping[str, bool | tuple[str, str]]  # a name's value, or what stands for it and its `not`

_PROSE = ("text", "say")
_GONE = object()


def fold_condition(written: object, known: Known) -> bool | list[str]:
    """True or False if the condition is settled, and otherwise the clauses that are left."""
    clauses = [_clause(str(each), known) for each in as_list(written) if each]
    if False in clauses:
        return False
    return [clause for clause in clauses if isinstance(clause, str)] or True


def _clause(text: str, known: Known) -> bool | str:
    alternatives = []
    for choice in " ".join(text.split()).split(" or "):
        terms = [_term(term, known) for term in choice.split(" and ")]
        if False not in terms:
            if not (left := [term for term in terms if isinstance(term, str)]):
                return True
            alternatives.append(" and ".join(left))
    return " or ".join(alternatives) or False


def _term(text: str, known: Known) -> bool | str:
    name = text.removeprefix("not ")
    if (value := known.get(name)) is None:
        return text
    return value[name != text] if isinstance(value, tuple) else value == (name == text)


def fold(data: Data, known: Known) -> Data:
    """The mapping's parts, without those whose `when` is false."""
    kept = {}
    for key, item in data.items():
        part = item if isinstance(item, str) or key == "stats" else _fold(item, known, key)
        if part is not _GONE:
            kept[key] = part
    return kept


def _fold(data: object, known: Known, key: str = "") -> object:
    if isinstance(data, list):
        kept = [
            each for item in _rivals(data, known, key) if (each := _fold(item, known)) is not _GONE
        ]
        return kept if kept or not data else _GONE
    if not isinstance(data, dict):
        return data
    if "when" not in data:
        return fold(data, known)
    left = fold_condition(data["when"], known)
    if left is False:
        return _GONE
    rest = fold({name: item for name, item in data.items() if name != "when"}, known)
    if left is True:
        return rest
    return {"when": left[0] if len(left) == 1 else left} | rest


def _rivals(items: list[object], known: Known, key: str) -> list[object]:
    """Drops the alternatives that lose to one whose condition is now known to hold."""
    if key not in (*_PROSE, "first"):
        return items
    conditions = [
        as_mapping(item).get("when") if isinstance(item, dict) else None for item in items
    ]
    sure = [n for n, when in enumerate(conditions) if when and fold_condition(when, known) is True]
    if not sure:
        return items
    if key == "first":
        return items[: sure[0] + 1]
    return [item for item, when in zip(items, conditions, strict=True) if when]


def as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [] if value is None else [value]


def mappings(data: object) -> Iterator[Data]:
    """Every mapping in the data, at any depth."""
    waiting = [data]
    while waiting:
        if type(each := waiting.pop()) is str:  # most are
            continue
        if isinstance(each, dict):
            yield each
            waiting += each.values()
        elif isinstance(each, list):
            waiting += each


def names_under(data: object, key: str) -> set[str]:
    values = [each[key] for each in mappings(data) if key in each]
    cases = [v for each in mappings(values) for v in as_mapping(each.get("case", {})).values()]
    found = (item for value in (*values, *cases) for item in as_list(value))
    return {item for item in found if isinstance(item, str)}
