"""Keeps tables that have been read, as plain data in the player's folder.

A cache is used only if it is whole and was written by this very code. Otherwise it is ignored.
"""

import os
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Raw, Struct

from solo.library import folders
from solo.tables.table import Table

T = TypeVar("T")

_SEAL = 16  # bytes
_unwritten: dict[Path, bytes] = {}  # so that a game need not parse the folder at every key


class Entry(Struct):
    """What one file holds. Each table is decoded only when it is wanted."""

    digest: bytes = b""
    tables: dict[str, Raw] = {}
    links: dict[str, str] = {}
    skipped: list[str] = []
    broken: str = ""


def packed(tables: dict[str, Table]) -> dict[str, Raw]:
    return {name: Raw(msgspec.msgpack.encode(table)) for name, table in tables.items()}


def unpacked(raw: Raw) -> Table:
    return msgspec.msgpack.decode(raw, type=Table)


def digest(data: bytes | memoryview) -> bytes:
    return blake2b(data, digest_size=_SEAL, key=_code()).digest()


def load(name: str, kind: type[T]) -> T | None:
    with suppress(OSError, msgspec.DecodeError):
        data = memoryview(_unwritten.get(_path(name)) or _path(name).read_bytes())
        if data[:_SEAL] == digest(data[_SEAL:]):
            return msgspec.msgpack.decode(data[_SEAL:], type=kind)
    return None


def store(name: str, value: object) -> None:
    # A file's name can hold bytes that are not text.
    with suppress(OSError, UnicodeError):
        data = msgspec.msgpack.encode(value)
        path = _path(name)
        _unwritten[path] = digest(data) + data
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_unwritten[path])  # one that is read half written fails its seal
        del _unwritten[path]


def _path(name: str) -> Path:
    return folders.home() / "cache" / name


@cache
def _code() -> bytes:
    """Changes whenever the code or a bundled table does."""
    found = ((path, os.stat(path)) for path in folders.program_files())  # noqa: PTH116
    stamps = [(path, each.st_size, each.st_mtime_ns, each.st_ctime_ns) for path, each in found]
    return blake2b(ascii(stamps).encode(), digest_size=_SEAL).digest()
