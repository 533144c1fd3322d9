"""Turns a failure to read or write a save into a message about the file."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from solo.errors import SoloError

_UNWRITABLE = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN")


class SaveInUse(SoloError):
    pass


class Damaged(Exception):
    """Something in a save is not as its format says."""


@contextmanager
def save_errors(path: Path | None) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, zlib.error, msgspec.DecodeError, Damaged) as error:
        code = getattr(error, "sqlite_errorname", "")
        if code.startswith("SQLITE_BUSY"):
            raise SaveInUse(f"{path} is open in another terminal. Quit there first.") from error
        if code == "SQLITE_NOTADB":
            message = f"{path} is not a solo save. It has not been changed."
        elif code.startswith(_UNWRITABLE):
            message = f"Cannot write to {path}: {error}. The game stands at its last saved turn."
        else:
            message = f"{path} is damaged ({error}). It has not been changed."
        raise SoloError(message) from error
