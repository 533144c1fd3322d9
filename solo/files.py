"""Writes a file atomically, and quotes its name for a shell."""

import os
import re
import shlex
import shutil
from pathlib import Path


def quoted(name: str) -> str:
    """A name as it must be typed in a command. Windows' shell knows only double quotes."""
    if os.name != "nt":
        return shlex.quote(name)
    return name if re.fullmatch(r"[\w.:\\/-]+", name) else f'"{name}"'


def write_whole(path: Path, data: bytes, replace: bool = False) -> None:
    """Raises FileExistsError if the file is there, unless `replace` is set."""
    path = path.resolve()  # write through a symlink rather than replace it
    part = path.with_name(f".{path.name[:60]}.part")
    part.unlink(missing_ok=True)
    try:
        with part.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if replace and path.exists():
            shutil.copymode(path, part)
        else:
            path.touch(exist_ok=False)
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
