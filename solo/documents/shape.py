"""Converts a document to structs, with a line and a suggestion for each mistake.

One value may stand for a list of one. A struct with a `from_text` class method may be
written as a string. A field named `at` is not written: it receives the struct's place.
"""

from collections.abc import Callable, Mapping
from difflib import get_close_matches
from functools import cache, partial
from types import NoneType, UnionType
from typing import Annotated, Literal, NamedTuple, TypeVar, Union, cast, get_args, get_origin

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
    result = shaper.convert(document.at(place), _converter(kind), place)
    if shaper.problems:
        raise ContentError(shaper.problems)
    return cast(T, result)


def address(place: Place) -> str:
    return "/".join(map(str, place))


def place_of(at: str) -> Place:
    return tuple(int(key) if key.isdecimal() else key for key in at.split("/"))


Converter = Callable[["_Shaper", object, Place], object]


class _Field(NamedTuple):
    name: str
    converter: Converter
    is_name: bool


class _Layout(NamedTuple):
    fields: dict[str, _Field]  # by the key that is written
    required: list[str]
    has_address: bool
    from_text: Callable[[str], object] | None


@cache
def _layout(kind: type[msgspec.Struct]) -> _Layout:
    found = {slug(field.encode_name): field for field in msgspec.structs.fields(kind)}
    return _Layout(
        {
            key: _Field(field.name, _converter(field.type), field.type == Name)
            for key, field in found.items()
            if key != "at"
        },
        [key for key, field in found.items() if field.required],
        "at" in found,
        getattr(kind, "from_text", None),
    )


def _converter(kind: object) -> Converter:
    """Chosen once for each field, since inspecting a type costs more than converting a value."""
    origin, args = get_origin(kind), get_args(kind)
    if origin in (UnionType, Union):
        return _converter(next(arg for arg in args if arg is not NoneType))
    if origin is list:
        row = _converter(args[0])
        return lambda shaper, data, place: shaper.rows(data, row, place)
    if origin is dict:
        entry = _converter(args[1])
        return lambda shaper, data, place: shaper.entries(data, entry, place)
    if isinstance(kind, type) and issubclass(kind, msgspec.Struct):
        return lambda shaper, data, place: shaper.struct(data, kind, place)
    read = _reader(kind)
    return lambda shaper, data, place: read(data)


def _reader(kind: object) -> Callable[[object], object]:
    """For a value with no parts to convert."""
    if kind is object:
        return lambda data: data
    if kind == Verbatim:
        return as_mapping
    if kind is str:
        return lambda data: _scalar(data).strip()
    if kind == Name:
        return _name
    if kind is bool:
        return partial(_choice, SWITCH)
    if get_origin(kind) is Literal:
        return partial(_choice, {each: each for each in get_args(kind)})
    return partial(_number, kind)


def _scalar(data: object) -> str:
    if not isinstance(data, str):
        raise SoloError("expected one value. Text with ': ' or a leading { needs quotes.")
    return data


def _name(data: object) -> str:
    if not (name := slug(text := _scalar(data))) and text.strip():
        raise SoloError(f"'{text[:20]}' is not a name. It needs a letter or a digit.")
    return name


def _choice(choices: Mapping[str, object], data: object) -> object:
    if (key := slug(text := _scalar(data))) not in choices:
        raise SoloError(f"'{text}' is not allowed.{suggest(text, choices)}")
    return choices[key]


def _number(kind: object, data: object) -> object:
    text = _scalar(data)
    try:
        return msgspec.convert(int(text.rstrip("dD")), kind)  # the books write 4D
    except (ValueError, msgspec.ValidationError) as error:
        bounds = get_args(kind)[1]
        message = f"'{text}' should be a whole number from {bounds.ge} to {bounds.le}."
        raise SoloError(message) from error


class _Shaper:
    def __init__(self, document: Document, substitutes: Substitutes) -> None:
        self.document = document
        self.substitutes = substitutes
        self.problems: list[Problem] = []

    def complain(self, place: Place, message: str) -> None:
        self.problems.append(self.document.problem(place, message))

    def convert(self, data: object, converter: Converter, place: Place) -> object:
        try:
            return converter(self, data, place)
        except SoloError as error:
            key = next((key for key in reversed(place) if isinstance(key, str)), None)
            self.complain(place, f"{key}: {error}" if key else str(error))
            return None

    def rows(self, data: object, converter: Converter, place: Place) -> list[object]:
        rows = enumerate(data if isinstance(data, list) else [data])
        return [self.convert(row, converter, (*place, i)) for i, row in rows if row != ""]

    def entries(self, data: object, converter: Converter, place: Place) -> dict[str, object]:
        pairs = self.mapping(data, place).items()
        return {key: self.convert(item, converter, (*place, key)) for key, item in pairs}

    def mapping(self, data: object, place: Place) -> dict[str, object]:
        pairs: dict[str, object] = {}
        for key, item in as_mapping(data).items():
            if (name := slug(key)) in pairs:
                self.complain((*place, key), f"'{key}' is written twice, in different spellings.")
            pairs[name] = item
        return pairs

    def struct(self, data: object, kind: type[msgspec.Struct], place: Place) -> object:
        kind = self.substitutes.get(kind, kind)
        fields, required, has_address, from_text = _layout(kind)
        if from_text and isinstance(data, str):
            return from_text(data)
        given = self.mapping(data, place)
        values: dict[str, object] = {"at": address(place)} if has_address else {}
        before = len(self.problems)
        for key, item in given.items():
            if (field := fields.get(key)) is None:
                self.complain((*place, key), _unknown(key, given, _layout(kind)))
            elif field.is_name and not str(item).strip():
                given[key] = ""  # left blank, so it takes its default or is missing
            else:
                values[field.name] = self.convert(item, field.converter, (*place, key))
        if len(self.problems) > before:
            return None
        for key in required:
            if not given.get(key):
                raise SoloError(f"add '{key}:'.")
        return kind(**values)


def _unknown(key: str, given: dict[str, object], layout: _Layout) -> str:
    """The likeliest reason for a key that the struct does not have."""
    is_bare, is_first = given[key] == "", key == next(iter(given))
    if is_bare and not is_first and not get_close_matches(key, layout.fields, 1, 0.8):
        return "inside { }, text with a comma needs quotes round it."
    if layout.from_text and (is_bare or key.count("-") > 1):
        return "text with ': ' or a leading { needs quotes round it."
    return f"'{key}' means nothing here.{suggest(key, layout.fields)}"
