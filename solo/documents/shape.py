"""Converts a document to structs, with a line and a suggestion for each mistake.

One value may stand for a list of one. A struct with a `from_text` class method may be
written as a string. A field named `at` is not written: it receives the struct's place.
"""

from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Literal, TypeVar, Union, cast, get_args, get_origin

import msgspec

from solo.documents.reader import Document, Place, as_mapping
from solo.errors import ContentError, Problem, SoloError, suggest
from solo.words import slug

T = TypeVar("T")

Name = Annotated[str, "name"]  # matched whatever its case, spaces or punctuation
Count = Annotated[int, msgspec.Meta(ge=0, le=1000)]
Positive = Annotated[int, msgspec.Meta(ge=1, le=1000)]
Few = Annotated[int, msgspec.Meta(ge=1, le=30)]
Shift = Annotated[int, msgspec.Meta(ge=-10, le=10)]
Change = Annotated[int, msgspec.Meta(ge=-1000, le=1000)]
Verbatim = Annotated[
    dict[str, object], "verbatim"
]  # a mapping whose keys and values stay as written

Substitutes = Mapping[type[msgspec.Struct], type[msgspec.Struct]]

SWITCH = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


def shape(
    document: Document,
    kind: type[T],
    place: Place = (),
    substitutes: Substitutes | None = None,
) -> T:
    """Converts the document's part at `place` to `kind`. `substitutes` are a game's structs."""
    shaper = _Shaper(document, substitutes or {})
    result = shaper.convert(document.at(place), kind, place)
    if shaper.problems:
        raise ContentError(shaper.problems)
    return cast(T, result)


def address(place: Place) -> str:
    return "/".join(map(str, place))


def place_of(at: str) -> Place:
    return tuple(int(key) if key.isdecimal() else key for key in at.split("/"))


@cache
def _fields(kind: type[msgspec.Struct]) -> dict[str, msgspec.structs.FieldInfo]:
    return {slug(field.encode_name): field for field in msgspec.structs.fields(kind)}


@cache
def _required(kind: type[msgspec.Struct]) -> list[str]:
    return [key for key, field in _fields(kind).items() if field.required]


@cache
def _parts(kind: object) -> tuple[object, tuple[object, ...]]:
    return get_origin(kind), get_args(kind)


class _Shaper:
    def __init__(self, document: Document, substitutes: Substitutes) -> None:
        self.document = document
        self.substitutes = substitutes
        self.problems: list[Problem] = []

    def complain(self, place: Place, message: str) -> None:
        self.problems.append(self.document.problem(place, message))

    def convert(self, data: object, kind: object, place: Place) -> object:
        try:
            return self.value(data, kind, place)
        except SoloError as error:
            key = next((key for key in reversed(place) if isinstance(key, str)), None)
            self.complain(place, f"{key}: {error}" if key else str(error))
            return None

    def value(self, data: object, kind: object, place: Place) -> object:
        if kind is object:
            return data
        if kind is Verbatim:
            return as_mapping(data)
        if kind is str or kind is Name:
            return self.scalar(data, kind)
        origin, args = _parts(kind)
        if origin in (UnionType, Union):
            return self.value(data, next(arg for arg in args if arg is not NoneType), place)
        if origin is list:
            items = data if isinstance(data, list) else [data]
            rows = enumerate(items)
            return [self.convert(row, args[0], (*place, i)) for i, row in rows if row != ""]
        if origin is dict:
            pairs = self.mapping(data, place).items()
            return {key: self.convert(item, args[1], (*place, key)) for key, item in pairs}
        if isinstance(kind, type) and issubclass(kind, msgspec.Struct):
            return self.struct(data, self.substitutes.get(kind, kind), place)
        return self.scalar(data, kind)

    def mapping(self, data: object, place: Place) -> dict[str, object]:
        pairs: dict[str, object] = {}
        for key, item in as_mapping(data).items():
            if slug(key) in pairs:
                self.complain((*place, key), f"'{key}' is written twice, in different spellings.")
            pairs[slug(key)] = item
        return pairs

    def struct(self, data: object, kind: type[msgspec.Struct], place: Place) -> object:
        if isinstance(data, str) and hasattr(kind, "from_text"):
            return kind.from_text(data)
        fields, given = _fields(kind), self.mapping(data, place)
        values: dict[str, object] = {"at": address(place)} if "at" in fields else {}
        before = len(self.problems)
        for key, item in given.items():
            if key in fields and fields[key].type == Name and not str(item).strip():
                given[key] = ""  # left blank, so it takes its default or is missing
            elif key in fields and key != "at":
                values[fields[key].name] = self.convert(item, fields[key].type, (*place, key))
            elif (
                item == ""
                and key not in list(given)[:1]
                and not get_close_matches(key, fields, 1, 0.8)
            ):
                self.complain((*place, key), "inside { }, text with a comma needs quotes round it.")
            elif hasattr(kind, "from_text") and (item == "" or key.count("-") > 1):
                self.complain((*place, key), "text with ': ' or a leading { needs quotes round it.")
            else:
                hint = suggest(key, fields.keys() - {"at"})
                self.complain((*place, key), f"'{key}' means nothing here.{hint}")
        if len(self.problems) > before:
            return None
        if missing := [key for key in _required(kind) if not given.get(key)]:
            raise SoloError(f"add '{missing[0]}:'.")
        return kind(**values)

    def scalar(self, data: object, kind: object) -> object:
        if not isinstance(data, str):
            raise SoloError("expected one value. Text with ': ' or a leading { needs quotes.")
        if kind is str:
            return data.strip()
        if kind is Name or kind == Name:
            if data.strip() and not slug(data):
                raise SoloError(f"'{data[:20]}' is not a name. It needs a letter or a digit.")
            return slug(data)
        if kind is bool or get_origin(kind) is Literal:
            choices: Mapping[str, object] = (
                SWITCH if kind is bool else {a: a for a in get_args(kind)}
            )
            if slug(data) not in choices:
                raise SoloError(f"'{data}' is not allowed.{suggest(data, choices)}")
            return choices[slug(data)]
        try:
            return msgspec.convert(int(data.rstrip("dD")), kind)  # the books write 4D
        except (ValueError, msgspec.ValidationError) as error:
            bounds = get_args(kind)[1]
            message = f"'{data}' should be a whole number from {bounds.ge} to {bounds.le}."
            raise SoloError(message) from error
