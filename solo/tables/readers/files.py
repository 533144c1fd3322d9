"""Reads a table file in any format that players have them in."""

from collections import Counter
from pathlib import Path

from msgspec import structs

from solo.documents import reader
from solo.documents.reader import Document
from solo.errors import SoloError
from solo.tables.readers import JSON, MARKDOWN, NEEDS_EXPORT, YAML, datasworn, foundry, ours, sheets
from solo.tables.table import Table


class NoTables(SoloError):
    """The file is sound, but there is nothing in it to roll on."""


def read_file(path: Path) -> dict[str, Table]:
    suffix = path.suffix.lower()
    if suffix in NEEDS_EXPORT:
        raise SoloError(f"{path}: export this as CSV, or paste its tables into a text file.")
    if suffix in YAML:
        return read_document(reader.read(path))
    if suffix in JSON:
        return read_document(reader.read_json(path))
    return _by_name(_written(path, reader.read_text(path)), str(path))


def read_document(document: Document) -> dict[str, Table]:
    """The tables of a YAML or JSON file that has already been parsed."""
    return _by_name(_structured(document), document.file)


def _by_name(found: list[Table], file: str) -> dict[str, Table]:
    if not found:
        raise NoTables(
            f"{file}: there is no random table here. One needs a column of rolls under a "
            "die or the word Roll, or else a list."
        )
    seen: Counter[str] = Counter()
    tables = {}
    for table in found:
        name = table.name
        while name in tables:
            seen[table.name] += 1
            name = f"{table.name}-{seen[table.name] + 1}"
        tables[name] = structs.replace(table, name=name)
    return tables


def _structured(document: Document) -> list[Table]:
    data = document.data
    if found := datasworn.read(data) or foundry.read(data):
        return found
    if not data or (isinstance(data, dict) and "_id" in data):
        return []  # empty, or some other kind of Foundry or Datasworn file
    if isinstance(data, list) and all(isinstance(row, str) for row in data):
        document = Document(document.file, {Path(document.file).stem: data})
    return list(ours.read_tables(document).values())


def _written(path: Path, text: str) -> list[Table]:
    try:
        if sum(map(text.count, "\n,;|\t")) > reader.MOST_NODES:
            raise SoloError("the file is over the limit of 1,000,000 lines and cells.")
        if path.suffix.lower() not in MARKDOWN:
            return sheets.read(text, path.stem, spreadsheet=path.suffix.lower() == ".csv")
        from solo.tables.readers import notes  # its parser is slow to import

        return notes.read(text, path.stem)
    except SoloError as error:
        raise SoloError(f"{path}: {error}") from error
