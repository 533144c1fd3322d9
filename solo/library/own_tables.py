"""The player's own tables: every file in their tables folder, read only when one is wanted."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from msgspec import structs

from solo.errors import SoloError
from solo.library import paths
from solo.tables import readers, template
from solo.tables.table import Table
from solo.words import slug

_READABLE = (
    *readers.YAML,
    *readers.JSON,
    *readers.MARKDOWN,
    *readers.SHEETS,
    *readers.NEEDS_EXPORT,
)
DECKS = "complications.yaml"  # beats, not tables


@dataclass
class Collection:
    tables: dict[str, Table] = field(default_factory=dict)
    files: dict[str, Path] = field(default_factory=dict)  # where each table came from
    broken: list[str] = field(default_factory=list)
    bare: list[str] = field(default_factory=list)  # files with nothing to roll on

    def add(self, path: Path) -> None:
        from solo.tables.readers.files import NoTables, read_file  # most games need no reader

        try:
            found = read_file(path)
        except NoTables as error:
            self.bare.append(str(error))
            return
        except SoloError as error:
            self.broken.append(str(error).partition("\n")[0])
            return
        for name, table in found.items():
            while name in self.tables:
                name = f"{slug(path.stem)}.{name}"
            self.tables[name], self.files[name] = structs.replace(table, name=name), path

    def standalone(self) -> dict[str, Table]:
        """The tables that do not extend or replace one of a game's."""
        return {n: table for n, table in self.tables.items() if not is_override(self.files[n])}


def folder() -> Path:
    return paths.home() / "tables"


def files_under(root: Path) -> list[Path]:
    """The table files in a folder, skipping hidden files and folders such as Obsidian's."""
    found = (path for path in root.rglob("*") if path.suffix.lower() in _READABLE)
    shown = (p for p in found if not any(s[0] in ".~" for s in p.relative_to(root).parts))
    return sorted(path for path in shown if path.is_file())


def collection() -> Collection:
    files = (path for path in files_under(folder()) if not is_decks(path))
    return _read(tuple((path, path.stat().st_mtime_ns, path.stat().st_size) for path in files))


def is_override(path: Path) -> bool:
    return path.relative_to(folder()).parts[0] in ("extend", "replace")


def is_decks(path: Path) -> bool:
    return path.name.lower() == DECKS and is_override(path)


@lru_cache(maxsize=1)
def _read(stamps: tuple[tuple[Path, int, int], ...]) -> Collection:
    found = Collection()
    for path, *_ in stamps:
        found.add(path)
    return found


def calls(table: Table) -> Iterator[str]:
    for row in table.rows:
        yield from (up.table for up in row.then)
        if "{" in row.text:
            yield from (slot.table for slot in template.calls(row.text))


def with_called(names: list[str], tables: Mapping[str, Table]) -> dict[str, Table]:
    """These tables, and all that they call."""
    found: dict[str, Table] = {}
    waiting = list(names)
    for name in waiting:
        if name in tables and name not in found:
            found[name] = tables[name]
            waiting += calls(tables[name])
    return found
