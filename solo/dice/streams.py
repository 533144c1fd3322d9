"""Seeded randomness that is the same on every machine and every Python."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

# Sixteen million-sided dice use 320 of a hash's 512 bits, which leaves no visible bias.
_DICE_PER_HASH = 16


class Dice:
    """Named streams of rolls. Each has its own counter, so none disturbs another."""

    def __init__(self, seed: str, counters: dict[str, int] | None = None) -> None:
        self.seed = seed
        self.counters = {} if counters is None else counters

    def roll(self, stream: str, count: int, sides: int) -> list[int]:
        if count > _DICE_PER_HASH:
            sizes = (min(_DICE_PER_HASH, count - done) for done in range(0, count, _DICE_PER_HASH))
            return [face for size in sizes for face in self.roll(stream, size, sides)]
        bits, faces = self._bits(stream) if count > 0 else 0, []
        for _ in range(count):
            faces.append(bits % sides + 1)
            bits //= sides
        return faces

    def pick(self, stream: str, items: Sequence[T]) -> T:
        return items[self._bits(stream) % len(items)]

    def weighted(self, stream: str, items: Sequence[T], weights: Sequence[int]) -> T:
        mark = self._bits(stream) % sum(weights)
        for item, weight in zip(items, weights, strict=True):
            mark -= weight
            if mark < 0:
                return item
        raise AssertionError("the mark lies within the weights")

    def shuffled(self, stream: str, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self._bits(stream) % len(left)) for _ in items]

    def _bits(self, stream: str) -> int:
        counter = self.counters.get(stream, 0)
        self.counters[stream] = counter + 1
        message = f"{self.seed}\0{stream}\0{counter}".encode(errors="surrogatepass")
        return int.from_bytes(blake2b(message).digest())
