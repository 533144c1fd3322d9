"""Opens a save of any format. An older one is rebuilt in memory, and then replaces its file."""

import zlib
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from msgspec import convert, json

from solo.errors import SoloError
from solo.files import write_whole
from solo.library.start_options import StartOptions
from solo.saves import disk, strict
from solo.saves.errors import Damaged, save_errors
from solo.saves.file import SaveFile
from solo.saves.migrations import FORMAT, Migration, Plain, after
from solo.saves.records import Bundle, History, Turn


def open_save(path: Path, playing: bool, complete: Callable[[SaveFile], None]) -> SaveFile:
    """Opens a save, read-only unless `playing`. `complete` runs on an upgrade before writing."""
    with save_errors(path), ExitStack() as held:
        save = SaveFile(disk.copy_of(path), path)
        if (stored := disk.format_of(save.db)) < FORMAT:
            if playing:
                held.enter_context(closing(disk.claim(path)))
            before = disk.signature(path)
            with closing(save):
                save = _upgraded(save, stored)
            complete(save)
            held.close()  # Windows cannot replace a file that is open
            if playing and disk.signature(path) == before:
                _replace(path, save)
    if playing:
        save.attach(path)
    return save


def _replace(path: Path, save: SaveFile) -> None:
    try:
        write_whole(path, save.db.serialize(), replace=True)
    except OSError as error:
        cause = f"Cannot bring {path} up to date: {error.strerror}."
        raise SoloError(f"{cause} It has not been changed.") from error


def _upgraded(old: SaveFile, stored: int) -> SaveFile:
    try:
        return _rebuilt(old, after(stored))
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise Damaged(f"it is not as format {stored} should be: {error!r}") from error


def _rebuilt(old: SaveFile, migrations: list[Migration]) -> SaveFile:
    packed, head, summary = old.row("SELECT terms, head, summary FROM campaign")
    options = json.decode(packed)
    for migration in migrations:
        migration.terms(options)
    new = SaveFile.blank(strict.decode(json.encode(options), StartOptions))
    new.source = old.source
    contents: dict[str, tuple[str, str]] = {}  # each old key's new one, and its game
    rows = old.db.execute("SELECT * FROM turn ORDER BY id")
    with new.transaction():
        for row in rows:
            turn = dict(zip((column[0] for column in rows.description), row, strict=True))
            if turn["content"] not in contents:
                bundle = _bundle(old, turn["content"], migrations)
                contents[turn["content"]] = new.add_content(bundle), bundle.game
            turn["content"], game = contents[turn["content"]]
            new.add_turn(*_turn(old, turn, game, migrations))
        for annotation in old.annotations():
            new.add_annotation(annotation)
        new.set_head(head, summary)
    return new


def _bundle(old: SaveFile, key: str, migrations: list[Migration]) -> Bundle:
    bundle: Plain = json.decode(old.blob(key))
    for name, data in bundle["files"].items():
        if isinstance(data, str):  # since format 2, a hash stands for each file
            bundle["files"][name] = json.decode(old.blob(data))
    for migration in migrations:
        migration.content(bundle)
    return convert(bundle, Bundle)


def _turn(
    old: SaveFile, row: dict[str, Any], game: str, migrations: list[Migration]
) -> tuple[Turn, bytes]:
    del row["snapshot"], row["base"]
    turn = {
        k: json.decode(zlib.decompress(v)) if isinstance(v, bytes) else v for k, v in row.items()
    }
    turn["snapshot"] = json.decode(old.snapshot(row["id"]))
    for migration in migrations:
        migration.turn(turn, game)
    snapshot = json.encode(turn.pop("snapshot"))
    history = strict.decode(json.encode(turn.pop("history")), History)
    return Turn(history=history, **turn), snapshot
