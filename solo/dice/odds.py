"""Cached odds for sums of identical dice."""

from functools import cache
from itertools import accumulate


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
