"""The player's tables and decks as they apply to one mission. Saves keep a copy."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, structs

from solo.documents import reader
from solo.documents.reader import Document
from solo.errors import SoloError, suggest
from solo.games import GAMES
from solo.library import own_tables
from solo.story.mission import SHARED
from solo.tables import template
from solo.tables.table import Row, Table
from solo.words import slug

PLAYER = "player"  # this data's key among a mission's sources
ALL_DECKS = "complications"

_NOT_HAZARDS = ("memories", "amends")  # decks about the past, which ALL_DECKS leaves alone


class OwnTables(Struct, kw_only=True):
    overriding: bool = False
    tables: dict[str, Table] = {}
    decks: dict[str, list[Any]] = {}  # the save format lists this field as `any`
    files: list[str] = []  # those that changed anything
    notes: list[str] = []

    def as_source(self) -> Document:
        return Document("your tables", msgspec.json.decode(msgspec.json.encode(self)))


def own_of(sources: Mapping[str, Document]) -> OwnTables:
    return msgspec.convert(sources[PLAYER].data, OwnTables) if PLAYER in sources else OwnTables()


def with_decks(decks: Document, own: OwnTables) -> Document:
    if not own.decks:
        return decks
    return Document("your complications", {SHARED: decks.mapping(SHARED) | own.decks})


def override_files(game: str) -> Iterator[tuple[Path, bool]]:
    """Each file for this game, and whether it replaces."""
    for replacing in (True, False):
        root = own_tables.folder() / ("replace" if replacing else "extend")
        for path in own_tables.files_under(root):
            if (within := slug(path.relative_to(root).parts[0])) == game or within not in GAMES:
                yield path, replacing


def apply(
    own: OwnTables,
    path: Path,
    replacing: bool,
    tables: Mapping[str, Table],
    decks: Mapping[str, list[object]],
) -> None:
    """Adds one override file's changes to `own`, given the game's tables and decks."""
    from solo.tables.readers.files import read_file  # most games need no reader

    if own_tables.is_decks(path):
        data = reader.read(path).data
        if not isinstance(data, dict) or not all(isinstance(v, list) for v in data.values()):
            raise SoloError(f"{path}: write each deck's name, with a list of beats under it.")
        found: Mapping[str, Table | list[object]] = {
            slug(name): beats for name, beats in data.items()
        }
    else:
        found = read_file(path)
    hazards = [name for name in decks if name not in _NOT_HAZARDS]
    if not any(name in tables or name in decks or name == ALL_DECKS for name in found):
        name = next(iter(found), "")
        raise SoloError(
            f"{path}: the game has no table '{name}'.{suggest(name, [*tables, *decks])}"
        )
    for name, new in found.items():
        if name in decks or name == ALL_DECKS:
            beats = new if isinstance(new, list) else list(map(_complication, new.rows))
            for deck in hazards if name == ALL_DECKS else [name]:
                kept = [] if replacing else own.decks.get(deck, decks[deck])
                own.decks[deck] = kept + beats
        elif isinstance(new, Table):
            old = own.tables.get(name) or tables.get(name)
            own.tables[name] = new if replacing or old is None else _extended(old, new)
    own.files.append(path.name)


def _complication(row: Row) -> object:
    return {"text": row.text, "edge": "-1"}


def _extended(old: Table, new: Table) -> Table:
    """Both tables' rows in one weighted table. A dice range's width becomes its weight."""
    rows = [
        structs.replace(row, weight=row.high - row.low + 1) if table.dice else row
        for table in (old, new)
        for row in table.rows
    ]
    return Table(old.name, rows, repeats=old.repeats)


def called_by(data: object) -> Iterator[str]:
    """Every name in braces anywhere in a file."""
    if isinstance(data, dict | list):
        for item in [*data, *data.values()] if isinstance(data, dict) else data:
            yield from called_by(item)
    elif isinstance(data, str) and "{" in data:
        try:
            yield from (slot.table for slot in template.calls(data))
        except SoloError:
            return  # validation reports it, with its line
