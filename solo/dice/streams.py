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
        faces = []
        bits = 0
        for die in range(count):
            if die % _DICE_PER_HASH == 0:
                bits = self._bits(stream)
            bits, face = divmod(bits, sides)
            faces.append(face + 1)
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
