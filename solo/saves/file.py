"""One SQLite database a campaign. Turns form a tree, and undo only moves the head.

A game reads a copy in memory and writes to both, so nothing done to the file can lose a move.
"""

import secrets
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from hashlib import blake2b
from itertools import pairwise
from pathlib import Path
from typing import Any, Self

import msgspec

from solo.errors import SoloError
from solo.files import write_whole
from solo.library.start_options import StartOptions
from solo.narration.lines import Line
from solo.saves import disk, packing, strict
from solo.saves.disk import APPLICATION, Disk, Statement
from solo.saves.errors import Damaged, save_errors
from solo.saves.migrations import FORMAT
from solo.saves.records import Annotation, Bundle, History, Turn

_FILE_LEVEL = 2  # zlib's usual 6 takes twice as long at launch, to save a tenth
_TURNS_TO_A_WHOLE = 20  # a snapshot is stored whole this often, so that any is quick to read
_PAGE = 16_384  # a long game is copied to memory a third faster than with SQLite's usual 4,096

SCHEMA = f"""
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {FORMAT};
CREATE TABLE campaign (
    terms BLOB NOT NULL, head INTEGER, summary TEXT NOT NULL, stamp TEXT NOT NULL
);
CREATE TABLE content (hash TEXT PRIMARY KEY, sources BLOB NOT NULL);
CREATE TABLE turn (
    id INTEGER PRIMARY KEY, parent INTEGER REFERENCES turn, redo INTEGER REFERENCES turn,
    number INTEGER NOT NULL, command TEXT NOT NULL, label TEXT NOT NULL, release TEXT NOT NULL,
    content TEXT NOT NULL REFERENCES content,
    base INTEGER REFERENCES turn, history BLOB NOT NULL, snapshot BLOB NOT NULL
);
CREATE TABLE annotation (
    id INTEGER PRIMARY KEY, turn INTEGER NOT NULL REFERENCES turn,
    command TEXT NOT NULL, lines BLOB NOT NULL
);
CREATE INDEX annotation_by_turn ON annotation (turn);
"""


class SaveFile:
    def __init__(self, db: sqlite3.Connection, path: Path | None = None) -> None:
        self.db = db
        self.source = path
        self.disk: Disk | None = None  # without one, nothing is written to a file
        self._statements: list[Statement] = []
        self._last_snapshot: tuple[int | None, bytes] = None, b""

    @classmethod
    def blank(cls, options: StartOptions) -> Self:
        db = disk.in_memory()
        db.execute(f"PRAGMA page_size = {_PAGE}")
        db.executescript(SCHEMA)
        db.execute("INSERT INTO campaign VALUES (?, NULL, '', '')", [msgspec.json.encode(options)])
        return cls(db)

    @property
    def path(self) -> Path | None:
        return self.disk.path if self.disk else self.source

    def store(self, path: Path) -> None:
        """Writes the save to a new file, and sends later writes there."""
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, self.db.serialize())
        except OSError as error:
            if isinstance(error, FileExistsError) and path.is_file():
                advice = "Go on with it by `solo resume`, or choose another name."
                raise SoloError(f"{path} already exists. {advice}") from error
            advice = "Choose another place with --save, or play with --no-save."
            raise SoloError(f"Cannot save to {path}: {error.strerror}. {advice}") from error
        self.attach(path)

    def attach(self, path: Path) -> None:
        """Write to this file from now on, and keep other players out of it."""
        with save_errors(path):
            self.disk = Disk(path, self.db)

    def notices(self, leaving: bool = False) -> list[str]:
        """Checks the file, and returns what the player has not been told about it."""
        if self.disk is None:
            return []
        try:
            self.disk.keep(every_row=leaving)
        except SoloError as error:
            self.disk.notices.append(str(error))
        found, self.disk.notices = self.disk.notices, []
        return found

    def close(self) -> None:
        if self.disk:
            self.source = self.disk.path
            self.disk.close()
        self.disk = None
        self.db.close()

    def reading(self) -> AbstractContextManager[None]:
        return save_errors(self.path)

    # Reading

    def start_options(self) -> StartOptions:
        with self.reading():
            return strict.decode(self.row("SELECT terms FROM campaign")[0], StartOptions)

    def head(self) -> Turn:
        with self.reading():
            return self.turn(self.row("SELECT head FROM campaign")[0])

    def turn(self, turn_id: int) -> Turn:
        names = ("id", "parent", "redo", "number", "command", "label", "release", "content")
        query = f"SELECT history, {', '.join(names)} FROM turn WHERE id = ?"
        with self.reading():
            packed, *values = self.row(query, turn_id)
            history = strict.decode(zlib.decompress(packed), History)
            return Turn(history=history, **dict(zip(names, values, strict=True)))

    def snapshot(self, turn_id: int) -> bytes:
        """Each is stored against an earlier one, back to one that is whole or was the last used."""
        chain: list[bytes] = []
        wanted, (known, found) = turn_id, self._last_snapshot
        with self.reading():
            while wanted != known:
                packed, base = self.row("SELECT snapshot, base FROM turn WHERE id = ?", wanted)
                chain.append(packed)
                if base is None:
                    found = b""
                    break
                if not isinstance(base, int) or base >= wanted:
                    raise Damaged("a snapshot's base is not an earlier turn")
                wanted = base
            for packed in reversed(chain):
                found = packing.unpack(packed, found)
        self._last_snapshot = turn_id, found
        return found

    def ancestry(self, turn: Turn) -> Iterator[Turn]:
        """This turn and those that led to it, latest first."""
        yield turn
        while turn.parent is not None and turn.parent < turn.id:
            turn = self.turn(turn.parent)
            yield turn

    def line(self, turn_id: int) -> list[int]:
        """The ids of the turns up to this one, indexed by their numbers."""
        query = """
            WITH RECURSIVE line(id) AS (
                SELECT ? UNION ALL SELECT parent FROM turn JOIN line USING (id) WHERE parent < id
            ) SELECT id FROM line ORDER BY id"""
        return self._column(query, turn_id)

    def commands(self, turn_id: int, most: int) -> list[str]:
        """Those of this turn and the latest before it, oldest first."""
        query = """
            WITH RECURSIVE line(id) AS (
                SELECT ? UNION ALL SELECT parent FROM turn JOIN line USING (id) WHERE parent < id
                LIMIT ?
            ) SELECT command FROM turn JOIN line USING (id) WHERE command != '' ORDER BY id"""
        with self.reading():
            return [str(command) for (command,) in self.db.execute(query, [turn_id, most])]

    def turn_ids(self) -> list[int]:
        return self._column("SELECT id FROM turn ORDER BY id")

    def tips(self) -> list[int]:
        """The last turn of each branch."""
        return self._column("SELECT id FROM turn WHERE redo IS NULL")

    def annotations(self, turn_id: int | None = None) -> list[Annotation]:
        """One turn's, or every turn's, in the order they were made."""
        where, values = ("", []) if turn_id is None else ("WHERE turn = ?", [turn_id])
        query = f"SELECT turn, command, lines FROM annotation {where} ORDER BY id"
        with self.reading():
            return [
                Annotation(turn, command, strict.decode(lines, list[Line]))
                for turn, command, lines in self.db.execute(query, values)
            ]

    def rolls_at(self, turn_id: int) -> int:
        """How many of a turn's annotations are not notes."""
        query = "SELECT count(*) FROM annotation WHERE turn = ? AND command NOT GLOB 'note *'"
        with self.reading():
            return int(self.row(query, turn_id)[0])

    def content(self, key: str) -> Bundle:
        with self.reading():
            bundle = strict.decode(self.blob(key), Bundle)
            hashes = bundle.files.items()
            bundle.files = {name: msgspec.json.decode(self.blob(str(h))) for name, h in hashes}
            return bundle

    def content_keys(self) -> list[str]:
        """Those of every mission played, the oldest first."""
        with self.reading():
            query = "SELECT content FROM turn GROUP BY content ORDER BY min(id)"
            return [key for (key,) in self.db.execute(query)]

    def blob(self, key: str) -> bytes:
        return zlib.decompress(self.row("SELECT sources FROM content WHERE hash = ?", key)[0])

    def row(self, query: str, *values: object) -> tuple[Any, ...]:
        if (row := self.db.execute(query, values).fetchone()) is None:
            raise Damaged("a record is missing")
        return tuple(row)

    def _column(self, query: str, *values: object) -> list[int]:
        with self.reading():
            return [row[0] for row in self.db.execute(query, values)]

    # Writing. Each of these goes inside `transaction`.

    @contextmanager
    def transaction(self) -> Iterator[None]:
        if self.disk:
            self.disk.keep()
        self._statements = []
        try:
            with save_errors(self.path), self.db:
                self.db.execute("BEGIN")
                yield
                self._write("UPDATE campaign SET stamp = ?", secrets.token_hex(8))
                if self.disk:
                    self.disk.write(self._statements)
        finally:
            # Committing gave up the claim, and the file may have been replaced meanwhile.
            with suppress(SoloError):  # `notices` tries again, and reports it
                if self.disk:
                    self.disk.keep()

    def _write(self, query: str, *values: object) -> sqlite3.Cursor:
        if self.disk:
            self._statements.append((query, values))
        return self.db.execute(query, values)

    def add_content(self, bundle: Bundle) -> str:
        """Each file is stored once, however many missions use it."""
        hashes = {name: self._add_blob(data) for name, data in bundle.files.items()}
        return self._add_blob(msgspec.structs.replace(bundle, files=hashes))

    def _add_blob(self, value: object) -> str:
        data = msgspec.json.encode(value)
        key = blake2b(data, digest_size=16).hexdigest()
        if not self.db.execute("SELECT 1 FROM content WHERE hash = ?", [key]).fetchone():
            self._write("INSERT INTO content VALUES (?, ?)", key, zlib.compress(data, _FILE_LEVEL))
        return key

    def add_turn(self, turn: Turn, snapshot: bytes) -> int:
        base = turn.parent if turn.number % _TURNS_TO_A_WHOLE else None
        added = self._write(
            "INSERT INTO turn VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(turn.id or None, turn.parent, turn.redo, turn.number, turn.command, turn.label),
            *(turn.release, turn.content, base, zlib.compress(msgspec.json.encode(turn.history))),
            packing.pack(snapshot, self.snapshot(base) if base else b""),
        ).lastrowid
        assert added
        self._last_snapshot = added, snapshot
        return added

    def set_history(self, turn_id: int, history: History) -> None:
        packed = zlib.compress(msgspec.json.encode(history))
        self._write("UPDATE turn SET history = ? WHERE id = ?", packed, turn_id)

    def point_redo(self, line: Sequence[int]) -> None:
        """Make `redo` follow these turns."""
        for parent, child in pairwise(line):
            self._write("UPDATE turn SET redo = ?1 WHERE id = ?2 AND redo IS NOT ?1", child, parent)

    def set_head(self, turn_id: int, summary: str) -> None:
        self._write("UPDATE campaign SET head = ?, summary = ?", turn_id, summary)

    def add_annotation(self, note: Annotation) -> None:
        lines = msgspec.json.encode(note.lines)
        self._write("INSERT INTO annotation VALUES (NULL, ?, ?, ?)", note.turn, note.command, lines)
