"""The package's own folder and the player's. Finding them loads no game."""

import os
from collections.abc import Container
from pathlib import Path

from platformdirs import user_data_path

PACKAGE = Path(__file__).resolve().parents[1]
BUNDLED = PACKAGE / "_bundled" if (PACKAGE / "_bundled").is_dir() else PACKAGE.parent


def home() -> Path:
    chosen = os.environ.get("SOLO_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("solo", appauthor=False)


def program_files(skipping: Container[str] = ()) -> list[str]:
    """The code and the bundled tables, in the same order on any system, but for these folders.

    Every launch lists them, and a Path for each would treble the time.
    """
    found = []
    for root in (PACKAGE, BUNDLED / "tables"):
        for folder, inner, names in os.walk(root):
            inner[:] = sorted(name for name in inner if name[0] != "_" and name not in skipping)
            found += [f"{folder}/{n}" for n in sorted(names) if n.endswith((".py", ".yaml"))]
    return found
