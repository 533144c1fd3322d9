"""A save's file: who may write to it, and what happens when another program changes it."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from itertools import zip_longest
from pathlib import Path

from solo.errors import SoloError
from solo.files import write_whole
from solo.saves import locations
from solo.saves.errors import Damaged, save_errors
from solo.saves.migrations import FORMAT

APPLICATION = int.from_bytes(b"solo")
_LOCK_TIMEOUT = 3  # seconds; a reader holds up a writer only while it copies the file
_TABLES = ("campaign", "content", "turn", "annotation")  # the first has the stamp

Statement = tuple[str, Sequence[object]]


def connect(path: Path) -> sqlite3.Connection:
    """Opens a save, refusing a file that is incomplete or that this release cannot read."""
    uri = f"{path.resolve().as_uri()}?mode=rw"
    db = sqlite3.connect(uri, uri=True, timeout=_LOCK_TIMEOUT, isolation_level=None)
    try:
        db.execute("PRAGMA trusted_schema = OFF")
        db.execute("BEGIN")  # so that the file cannot grow between these checks
        if _pragma(db, "application_id") != APPLICATION:
            raise SoloError(f"{path} is not a solo save. It has not been changed.")
        if format_of(db) > FORMAT:
            raise SoloError(f"{path} was saved by a newer solo. Upgrade to open it.")
        if path.stat().st_size < _pragma(db, "page_count") * _pragma(db, "page_size"):
            raise Damaged("it has been cut short")
        db.execute("COMMIT")
    except BaseException:
        db.close()
        raise
    return db


def claim(path: Path) -> sqlite3.Connection:
    """A connection that keeps other players out while it is open, and lets readers in."""
    db = connect(path)
    try:
        db.execute("PRAGMA busy_timeout = 0")
        db.execute("BEGIN IMMEDIATE")
        db.execute(f"PRAGMA busy_timeout = {1000 * _LOCK_TIMEOUT}")
    except BaseException:
        db.close()
        raise
    return db


def in_memory() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.execute("PRAGMA trusted_schema = OFF")
    return db


def copy_of(path: Path) -> sqlite3.Connection:
    memory = in_memory()
    with closing(connect(path)) as db:
        db.execute("PRAGMA cache_size = 10")  # each page is read once
        db.execute("BEGIN")
        format_of(db)  # takes the read lock, for which `backup` would wait for ever
        db.backup(memory)
    return memory


def signature(path: Path) -> tuple[int, ...]:
    """Changes when anything writes to the file, or replaces it."""
    try:
        found = path.stat()
    except OSError:
        return ()
    return found.st_ino, found.st_size, found.st_mtime_ns


def format_of(db: sqlite3.Connection) -> int:
    return _pragma(db, "user_version")


def _pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])


def _same(a: sqlite3.Connection, b: sqlite3.Connection, tables: Sequence[str]) -> bool:
    pairs = (
        zip_longest(*(db.execute(f"SELECT * FROM {name}") for db in (a, b))) for name in tables
    )
    return all(ours == theirs for rows in pairs for ours, theirs in rows)


class Disk:
    """Keeps a file the same as a database in memory. Every write gives both a new random stamp."""

    def __init__(self, path: Path, memory: sqlite3.Connection) -> None:
        self.path = path
        self.memory = memory
        self.notices: list[str] = []
        self.db: sqlite3.Connection | None = claim(path)
        self.signature = signature(path)

    def close(self) -> None:
        if self.db:
            self.db.close()
        self.db = None

    def write(self, statements: list[Statement]) -> None:
        """Runs the statements in one transaction. Call `keep` first."""
        assert self.db
        if signature(self.path) != self.signature:
            return  # it has just been changed, so writing would mix two files; `keep` will see
        with self.db:
            for query, values in statements:
                self.db.execute(query, values)

    def keep(self, every_row: bool = False) -> None:
        """Locks the file. If it has been changed or removed, first saves the whole game again.

        Only `every_row` finds a file that was overwritten in the very middle of a write.
        """
        if self._reclaimed(every_row):
            return
        lost, deleted = self.path, not self.path.exists()
        try:
            self.path = self._saved_again(lost if deleted else locations.free_path_beside(lost))
        except OSError:
            try:
                self.path = self._saved_again(locations.free_path(lost.stem))
            except OSError as error:
                cause = f"{lost} has gone, and the game cannot be saved again: {error.strerror}."
                raise SoloError(f"{cause} Make room before you quit.") from error
        with save_errors(self.path):
            self.db, self.signature = claim(self.path), signature(self.path)
        what = "moved or deleted" if deleted else "changed, and is left as it is"
        self.notices.append(
            f"While you played, {lost} was {what}. Every move of this game is now in {self.path}. "
            f"To go on with it later: {locations.resume_command(self.path)}"
        )

    def _reclaimed(self, every_row: bool) -> bool:
        # An open connection would go on seeing a file that has been replaced or overwritten.
        self.close()
        with suppress(sqlite3.Error, OSError, SoloError, Damaged):
            self.signature = signature(self.path)
            self.db = claim(self.path)
            if _same(self.db, self.memory, _TABLES if every_row else _TABLES[:1]):
                return True
        self.close()
        return False

    def _saved_again(self, path: Path) -> Path:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, self.memory.serialize())
        return path
