"""Writes a file atomically."""

import os
import shutil
from pathlib import Path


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
