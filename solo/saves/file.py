"""One SQLite file a campaign. Turns form a tree, and undo only moves the head."""

import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import blake2b
from itertools import pairwise
from pathlib import Path
from typing import Any, Self

import msgspec

from solo.errors import SoloError
from solo.library.terms import Terms

FORMAT = 1
APPLICATION = int.from_bytes(b"solo")

_TURNS_TO_A_BASE = 20

SCHEMA = f"""
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {FORMAT};
CREATE TABLE campaign (terms BLOB NOT NULL, head INTEGER, summary TEXT NOT NULL);
CREATE TABLE content (hash TEXT PRIMARY KEY, sources BLOB NOT NULL);
CREATE TABLE turn (
    id INTEGER PRIMARY KEY, parent INTEGER REFERENCES turn, redo INTEGER REFERENCES turn,
    number INTEGER NOT NULL, command TEXT NOT NULL, label TEXT NOT NULL,
    content TEXT NOT NULL REFERENCES content,
    base INTEGER REFERENCES turn, events BLOB NOT NULL, lines BLOB NOT NULL, snapshot BLOB NOT NULL
);
CREATE TABLE annotation (
    id INTEGER PRIMARY KEY, turn INTEGER NOT NULL REFERENCES turn,
    command TEXT NOT NULL, lines BLOB NOT NULL
);
CREATE INDEX annotation_by_turn ON annotation (turn);
"""


class SaveInUse(SoloError):
    pass


@dataclass(frozen=True)
class Record:
    number: int
    command: str
    label: str
    content: str
    events: bytes
    lines: bytes
    snapshot: bytes
    id: int = 0
    parent: int | None = None
    redo: int | None = None


class SaveFile:
    def __init__(self, db: sqlite3.Connection, path: Path | None) -> None:
        self.db = db
        self.path = path

    @classmethod
    def blank(cls, terms: Terms) -> Self:
        """A save in memory. `store` gives it a file."""
        db = sqlite3.connect(":memory:", isolation_level=None)
        db.executescript(SCHEMA)
        db.execute("INSERT INTO campaign VALUES (?, NULL, '')", [msgspec.json.encode(terms)])
        return cls(db, None)

    def store(self, path: Path) -> "SaveFile":
        """Write this to a new file, whole, and go on in that."""
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                try:
                    file.write(self.db.serialize())
                    file.flush()
                except OSError:
                    path.unlink()
                    raise
        except OSError as error:
            if isinstance(error, FileExistsError) and path.is_file():
                advice = "Go on with it by `solo resume`, or choose another name."
                raise SoloError(f"{path} already exists. {advice}") from error
            advice = "Choose another place with --save, or play with --no-save."
            raise SoloError(f"Cannot save to {path}: {error.strerror}. {advice}") from error
        self.close()
        return SaveFile.open(path)

    @classmethod
    def open(cls, path: Path, playing: bool = True) -> Self:
        """While `playing`, the file is locked against any other terminal."""
        with _explained(path):
            uri = f"{path.resolve().as_uri()}?mode=rw"
            save = cls(sqlite3.connect(uri, uri=True, timeout=0.2, isolation_level=None), path)
        try:
            with _explained(path):
                save._admit(path, playing)
        except SoloError:
            save.close()
            raise
        return save

    def _admit(self, path: Path, playing: bool) -> None:
        self.db.execute("PRAGMA trusted_schema = OFF")
        if self._pragma("application_id") != APPLICATION:
            raise SoloError(f"{path} is not a solo save. It has not been changed.")
        if self._pragma("user_version") > FORMAT:
            raise SoloError(f"{path} was saved by a newer solo. Upgrade to open it.")
        if path.stat().st_size < self._pragma("page_count") * self._pragma("page_size"):
            raise sqlite3.DatabaseError("it has been cut short")
        if playing:
            self.db.execute("PRAGMA locking_mode = EXCLUSIVE")
            self.db.executescript("BEGIN EXCLUSIVE; COMMIT")

    def _pragma(self, name: str) -> int:
        return int(self.db.execute(f"PRAGMA {name}").fetchone()[0])

    def close(self) -> None:
        self.db.close()

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Turns a failure to read or decode into a message about the file."""
        with _explained(self.path):
            yield

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with _explained(self.path), self.db:
            self.db.execute("BEGIN")
            yield

    def terms(self) -> Terms:
        with self.reading():
            return msgspec.json.decode(self._one("SELECT terms FROM campaign")[0], type=Terms)

    def summary(self) -> str:
        with self.reading():
            return str(self._one("SELECT summary FROM campaign")[0])

    def head(self) -> Record:
        with self.reading():
            return self.turn(self._one("SELECT head FROM campaign")[0])

    def turn(self, turn_id: int) -> Record:
        columns = "number, command, label, content, events, lines, snapshot, base, parent, redo"
        with self.reading():
            row = self._one(f"SELECT {columns} FROM turn WHERE id = ?", turn_id)
            events, lines = map(zlib.decompress, row[4:6])
            unpacker = zlib.decompressobj(zdict=self._dictionary(row[7]))
            snapshot = unpacker.decompress(row[6])
            if not unpacker.eof:
                raise zlib.error("a snapshot has been cut short")
            return Record(
                row[0], row[1], row[2], row[3], events, lines, snapshot, turn_id, *row[8:]
            )

    def _dictionary(self, base: int | None) -> bytes:
        if base is None:
            return b""
        return zlib.decompress(self._one("SELECT snapshot FROM turn WHERE id = ?", base)[0])

    def _base_for(self, parent: int | None, record: Record) -> int | None:
        """Packed against a recent snapshot that stands alone, one takes a third of the room."""
        if parent is None or record.number % _TURNS_TO_A_BASE == 0:
            return None
        return int(self._one("SELECT coalesce(base, id) FROM turn WHERE id = ?", parent)[0])

    def history(self, record: Record) -> Iterator[Record]:
        """This turn and those that led to it, latest first."""
        yield record
        while record.parent is not None and record.parent < record.id:
            record = self.turn(record.parent)
            yield record

    def line(self, turn_id: int) -> list[int]:
        """The ids of the turns up to this one, indexed by their numbers."""
        query = """
            WITH RECURSIVE line(id) AS (
                SELECT ? UNION ALL SELECT parent FROM turn JOIN line USING (id) WHERE parent < id
            ) SELECT id FROM line ORDER BY id"""
        with self.reading():
            return [row[0] for row in self.db.execute(query, [turn_id])]

    def tips(self) -> list[int]:
        """The last turn of each branch."""
        with self.reading():
            return [row[0] for row in self.db.execute("SELECT id FROM turn WHERE redo IS NULL")]

    def content(self, key: str) -> bytes:
        with self.reading():
            return zlib.decompress(self._one("SELECT sources FROM content WHERE hash = ?", key)[0])

    def keep_content(self, sources: bytes) -> str:
        key = blake2b(sources, digest_size=16).hexdigest()
        with self._writing():
            self.db.execute(
                "INSERT OR IGNORE INTO content VALUES (?, ?)", [key, zlib.compress(sources)]
            )
        return key

    def append(self, parent: int | None, records: Sequence[Record], summary: str) -> Record:
        """Add turns after `parent`, all or none, and return the new head."""
        with self._writing():
            for each in records:
                base = self._base_for(parent, each)
                packer = zlib.compressobj(zdict=self._dictionary(base))
                packed = [*map(zlib.compress, (each.events, each.lines))]
                packed.append(packer.compress(each.snapshot) + packer.flush())
                added = self.db.execute(
                    "INSERT INTO turn VALUES (NULL, ?, NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                    [parent, each.number, each.command, each.label, each.content, base, *packed],
                ).lastrowid
                self.db.execute("UPDATE turn SET redo = ? WHERE id = ?", [added, parent])
                parent = added
            self.db.execute("UPDATE campaign SET head = ?, summary = ?", [parent, summary])
        return self.head()

    def move_head(self, turn_id: int, summary: str, across: bool) -> None:
        """Going `across` to another branch points each redo along it."""
        steps = (
            [(child, parent) for parent, child in pairwise(self.line(turn_id))] if across else []
        )
        with self._writing():
            self.db.executemany("UPDATE turn SET redo = ?1 WHERE id = ?2 AND redo != ?1", steps)
            self.db.execute("UPDATE campaign SET head = ?, summary = ?", [turn_id, summary])

    def annotate(self, turn_id: int, command: str, lines: bytes) -> None:
        with self._writing():
            self.db.execute(
                "INSERT INTO annotation VALUES (NULL, ?, ?, ?)", [turn_id, command, lines]
            )

    def annotations(self, turn_id: int) -> list[tuple[str, bytes]]:
        query = "SELECT command, lines FROM annotation WHERE turn = ? ORDER BY id"
        with self.reading():
            return self.db.execute(query, [turn_id]).fetchall()

    def _one(self, query: str, *values: object) -> tuple[Any, ...]:
        if (row := self.db.execute(query, values).fetchone()) is None:
            raise sqlite3.DatabaseError("a record is missing")
        return tuple(row)


@contextmanager
def _explained(path: Path | None) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, zlib.error, msgspec.DecodeError) as error:
        code = getattr(error, "sqlite_errorname", "")
        if code.startswith("SQLITE_BUSY"):
            raise SaveInUse(f"{path} is open in another terminal. Quit there first.") from error
        if code == "SQLITE_NOTADB":
            message = f"{path} is not a solo save. It has not been changed."
        elif code.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN")):
            message = f"Cannot write to {path}: {error}. The game stands at its last saved turn."
        else:
            message = f"{path} is damaged ({error}). It has not been changed."
        raise SoloError(message) from error
