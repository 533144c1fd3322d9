"""Where things are kept: beside the package, and in the player's own folder."""

import os
from pathlib import Path

from platformdirs import user_data_path

from solo.errors import SoloError, suggest
from solo.words import slug

_PACKAGE = Path(__file__).resolve().parents[1]
BUNDLED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent


def home() -> Path:
    chosen = os.environ.get("SOLO_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("solo", appauthor=False)


def yaml_files(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml"))
    return sorted(path for path in found if not path.name.startswith("."))


def bundled_missions() -> list[Path]:
    return sorted((BUNDLED / "missions").glob("*/*.yaml"))


def missions() -> dict[str, Path]:
    """By id. A player's own mission cannot take a bundled one's id; its path still plays it."""
    found = {slug(path.stem): path for path in bundled_missions()}
    for path in yaml_files(home() / "missions"):
        found.setdefault(slug(path.stem), path)
    return found


def find_mission(name: str) -> Path:
    known = missions()
    if name in known:
        return known[name]
    if os.path.isfile(name):  # noqa: PTH113 - unlike Path, it does not raise on a long name
        return Path(name)
    if slug(name) in known and not Path(name).suffix:
        return known[slug(name)]
    raise SoloError(f"There is no mission or file '{name}'.{suggest(name, known)}")
