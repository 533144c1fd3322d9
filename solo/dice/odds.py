"""Cached odds for sums of identical dice."""

from functools import cache, lru_cache
from itertools import accumulate
from math import prod


@cache
def ways(count: int, sides: int = 6) -> tuple[int, ...]:
    """How many ways the dice make each total, indexed by the total."""
    totals = [1]
    for _ in range(count):
        below = [0, *accumulate(totals + [0] * sides)]
        totals = [below[t] - below[max(0, t - sides)] for t in range(len(totals) + sides)]
    return tuple(totals)


@cache
def at_least(target: int, count: int, sides: int = 6) -> float:
    totals = ways(count, sides)
    return sum(totals[max(0, target) :]) / sum(totals)


Weights = tuple[int, ...]  # how many ways there are of each value, indexed by the value


@lru_cache(maxsize=4096)
def sum_at_least(target: int, parts: tuple[Weights, ...]) -> float:
    """The exact chance that independent values add up to `target` or more."""
    if target <= 0:
        return 1.0
    every = prod(map(sum, parts))
    # Each distribution is a polynomial packed into one integer, so that one product convolves two.
    width = 16 * (every.bit_length() // 16 + 1)  # rounded up, so that packings are used again
    below, mask = 1, (1 << width * target) - 1
    for weights in parts:
        below = below * (_packed(weights, width) & mask) & mask
    return 1 - below % ((1 << width) - 1) / every


@lru_cache(maxsize=1024)
def _packed(weights: Weights, width: int) -> int:
    return sum(count << width * value for value, count in enumerate(weights) if count)
