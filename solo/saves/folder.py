"""The player's saves: naming, finding, renaming and deleting them."""

import os
from contextlib import closing
from itertools import count
from pathlib import Path

from solo.errors import SoloError, suggest
from solo.library.shelf import home
from solo.saves.file import SaveFile, SaveInUse
from solo.words import slug

SUFFIX = ".solo"


def saves() -> list[Path]:
    """The latest first."""
    found = (path for path in (home() / "saves").glob(f"*{SUFFIX}") if path.is_file())
    return sorted(found, key=lambda path: path.stat().st_mtime_ns, reverse=True)


def free_path(name: str) -> Path:
    stem = slug(name)[:60] or "game"
    paths = (home() / "saves" / f"{stem}{f'-{n}' if n > 1 else ''}{SUFFIX}" for n in count(1))
    return next(path for path in paths if not path.exists())


def find(name: str | None) -> Path:
    known = {path.stem: path for path in saves()}
    if name is None:
        if not known:
            raise SoloError("There is no saved game yet. Start one with `solo`.")
        return next(iter(known.values()))
    if os.path.isfile(name):  # noqa: PTH113 - unlike Path, it does not raise on a long name
        return Path(name)
    if (stem := name.removesuffix(SUFFIX)) in known or (stem := slug(stem)) in known:
        return known[stem]
    raise SoloError(f"There is no save '{name}'.{suggest(name, known)}")


def describe(path: Path) -> str:
    try:
        with closing(SaveFile.open(path, playing=False)) as save:
            return save.summary()
    except SoloError as error:
        return str(error).removeprefix(f"{path} ")


def rename(path: Path, name: str) -> Path:
    if not slug(name):
        raise SoloError("A save's name needs a letter or a digit in it.")
    target = path.with_name(slug(name)[:60] + SUFFIX)
    if target.exists():
        raise SoloError(f"There is already a save called {target.stem}.")
    SaveFile.open(path).close()  # refuses one in play, and finishes any interrupted write
    return path.rename(target)


def delete(path: Path) -> None:
    try:
        SaveFile.open(path).close()
    except SaveInUse:
        raise
    except SoloError:
        pass  # a damaged save is the likeliest one to be deleted
    path.unlink()
