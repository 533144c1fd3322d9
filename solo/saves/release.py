"""Identifies the release that played a turn, so that another can tell that its rules differ."""

from functools import cache
from hashlib import blake2b
from pathlib import Path

import solo
from solo.library.paths import BUNDLED

# These only display or export a game. Everything else can change its dice or its text.
_FRONT_ENDS = ("cli", "terminal", "publishing", "journal", "gm")


@cache
def release() -> str:
    """The version, and a fingerprint of the code and bundled tables: '0.2.0 9f2c41d07be3a655'."""
    root, digest = Path(solo.__file__).parent, blake2b(digest_size=8)
    code = (path for path in root.rglob("*.py") if path.parts[len(root.parts)] not in _FRONT_ENDS)
    for paths in (code, (BUNDLED / "tables").glob("*/*.yaml")):
        for path in sorted(paths, key=Path.as_posix):
            digest.update(path.read_bytes().replace(b"\r", b""))
    return f"{solo.__version__} {digest.hexdigest()}"


def describe_release(other: str) -> str:
    """Words for another release, to follow 'played under'."""
    version = other.partition(" ")[0]
    return f"another build of solo {version}" if version == solo.__version__ else f"solo {version}"
