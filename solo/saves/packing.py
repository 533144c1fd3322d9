"""Stores a snapshot as its differences from an earlier one, its base.

Both are cut where a JSON object ends. A piece that the base has is stored as its place there.
The others are compressed, with the pieces that they replace as zlib's dictionary.
"""

import zlib
from itertools import accumulate, pairwise

from msgspec import msgpack

from solo.saves.errors import Damaged

_CUT = b"},"
_ZLIB = b"\x78"  # how a zlib stream starts, and a list of differences does not


def pack(snapshot: bytes, base: bytes) -> bytes:
    if not base:
        return zlib.compress(snapshot)
    old, pieces = base.split(_CUT), snapshot.split(_CUT)
    numbers = {piece: number for number, piece in enumerate(old, 1)}
    places = [numbers.get(piece, 0) for piece in pieces]  # 0 for a new piece
    new = _CUT.join([piece for piece in pieces if piece not in numbers])
    packer = zlib.compressobj(zdict=_replaced(old, places))
    strides = [later - earlier for earlier, later in pairwise([0, *places])]  # most are 1
    return msgpack.encode(
        (zlib.compress(msgpack.encode(strides)), packer.compress(new) + packer.flush())
    )


def unpack(packed: bytes, base: bytes) -> bytes:
    if packed[:1] == _ZLIB:  # a whole snapshot, or any snapshot of format 1
        return _inflated(packed, base)
    strides, changes = msgpack.decode(packed, type=tuple[bytes, bytes])
    old, places = (
        base.split(_CUT),
        list(accumulate(msgpack.decode(zlib.decompress(strides), type=list[int]))),
    )
    new = iter(_inflated(changes, _replaced(old, places)).split(_CUT))
    try:
        return _CUT.join([old[place - 1] if place else next(new) for place in places])
    except (IndexError, StopIteration) as error:
        raise Damaged("a snapshot does not fit its base") from error


def _replaced(old: list[bytes], places: list[int]) -> bytes:
    kept = set(places)
    return _CUT.join([piece for number, piece in enumerate(old, 1) if number not in kept])


def _inflated(packed: bytes, dictionary: bytes) -> bytes:
    unpacker = zlib.decompressobj(zdict=dictionary)
    data = unpacker.decompress(packed)
    if not unpacker.eof:
        raise Damaged("a snapshot has been cut short")
    return data
