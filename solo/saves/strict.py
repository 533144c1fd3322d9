"""Decoding in which an unknown or missing field is an error, and never a silent default."""

from typing import TypeVar

import msgspec

from solo.saves.errors import Damaged

T = TypeVar("T")


def decode(data: bytes | msgspec.Raw, kind: type[T]) -> T:
    value = msgspec.json.decode(data, type=kind)
    # Whatever decoding dropped or filled in shows when the value is encoded again.
    again = msgspec.json.encode(value)
    if again != bytes(data) and (found := difference(*map(msgspec.json.decode, (data, again)))):
        raise Damaged(found)
    return value


def difference(stored: object, expected: object, path: str = "") -> str:
    """The first place where two pieces of plain data differ, in words; empty if they do not."""
    if stored == expected:
        return ""
    if isinstance(stored, dict) and isinstance(expected, dict):
        if odd := sorted(stored.keys() ^ expected.keys()):
            return f"{path}{odd[0]} is {'unknown' if odd[0] in stored else 'missing'}"
        # The dice counters differ whenever anything else does, so they are reported last.
        keys = sorted(stored, key=lambda key: key == "counters")
        found = (difference(stored[key], expected[key], f"{path}{key}.") for key in keys)
    elif isinstance(stored, list) and isinstance(expected, list) and len(stored) == len(expected):
        pairs = enumerate(zip(stored, expected, strict=True))
        found = (difference(a, b, f"{path}{index}.") for index, (a, b) in pairs)
    else:
        return f"{path[:-1]} is {str(stored)[:60]}, and should be {str(expected)[:60]}"
    return next(filter(None, found))
