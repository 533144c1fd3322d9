"""Where saves are kept, and what they are called."""

import os
from itertools import count
from pathlib import Path

from solo.errors import SoloError, suggest
from solo.files import quoted
from solo.library.paths import home
from solo.words import slug

SUFFIX = ".solo"


def saves() -> list[Path]:
    """The saves in the player's folder, the latest first."""
    found = (path for path in (home() / "saves").glob(f"*{SUFFIX}") if path.is_file())
    return sorted(found, key=lambda path: path.stat().st_mtime_ns, reverse=True)


def free_path(name: str) -> Path:
    return free_path_beside(home() / "saves" / f"{slug(name)[:60] or 'game'}{SUFFIX}")


def free_path_beside(path: Path) -> Path:
    paths = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(each for each in paths if not os.path.lexists(each))


def find(name: str | None) -> Path:
    known = {path.stem: path for path in saves()}
    if name is None:
        if not known:
            raise SoloError("There is no saved game yet. Start one with `solo`.")
        return next(iter(known.values()))
    # Unlike Path, these do not raise on a long name or an unknown user.
    if os.path.isfile(path := os.path.expanduser(name)):  # noqa: PTH111, PTH113
        return Path(path)
    if (stem := name.removesuffix(SUFFIX)) in known or (stem := slug(stem)) in known:
        return known[stem]
    raise SoloError(f"There is no save '{name}'.{suggest(name, known)}")


def is_listed(path: Path) -> bool:
    """Whether the menu and a bare name find this save."""
    return path.suffix == SUFFIX and path.resolve().parent == (home() / "saves").resolve()


def resume_command(path: Path) -> str:
    by_name = is_listed(path) and path.stem == slug(path.stem) and not Path(path.stem).is_file()
    name = path.stem if by_name else str(path.absolute())
    return f"solo resume {quoted(name)}"
