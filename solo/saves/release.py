"""Identifies the release that played a turn, so that another can tell that its rules differ."""

from functools import cache
from hashlib import blake2b

import solo
from solo.library.folders import program_files

# These only display or export a game. Everything else can change its dice or its text.
_FRONT_ENDS = ("cli", "terminal", "publishing", "journal", "gm")


@cache
def release() -> str:
    """The version, and a fingerprint of the code and bundled tables: '0.2.0 9f2c41d07be3a655'."""
    digest = blake2b(digest_size=8)
    for path in program_files(skipping=_FRONT_ENDS):
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123
            digest.update(file.read().replace(b"\r", b""))
    return f"{solo.__version__} {digest.hexdigest()}"


def describe_release(other: str) -> str:
    """Words for another release, to follow 'played under'."""
    version = other.partition(" ")[0]
    return f"another build of solo {version}" if version == solo.__version__ else f"solo {version}"
