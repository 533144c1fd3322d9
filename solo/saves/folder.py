"""Describing, renaming and deleting the player's saves."""

from contextlib import closing
from pathlib import Path

from solo.errors import SoloError
from solo.saves import disk
from solo.saves.errors import SaveInUse, save_errors
from solo.saves.locations import SUFFIX
from solo.words import slug


def describe(path: Path) -> str:
    try:
        with save_errors(path), closing(disk.connect(path)) as db:
            return " ".join(str(row[0]) for row in db.execute("SELECT summary FROM campaign"))
    except SoloError as error:
        return str(error).removeprefix(f"{path} ")


def rename(path: Path, name: str) -> Path:
    if not slug(name):
        raise SoloError("A save's name needs a letter or a digit in it.")
    target = path.with_name(slug(name)[:60] + SUFFIX)
    if target.exists():
        raise SoloError(f"There is already a save called {target.stem}.")
    _refuse_if_in_play(path)
    return path.rename(target)


def delete(path: Path) -> None:
    try:
        _refuse_if_in_play(path)
    except SaveInUse:
        raise
    except SoloError:
        pass  # a damaged save is the likeliest one to be deleted
    path.unlink()


def _refuse_if_in_play(path: Path) -> None:
    """Raises if the save is open elsewhere. Opening it also recovers an interrupted write."""
    with save_errors(path):
        disk.claim(path).close()
