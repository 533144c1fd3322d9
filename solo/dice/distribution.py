"""The exact odds of any dice, and of one roll against another."""

import operator
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from math import ceil, comb, log

from solo.dice import notation
from solo.dice.notation import Pool, Sum, Term, Wrapped
from solo.errors import SoloError

Ways = dict[int, int]  # how many equally likely ways there are to make each total

MOST_WORK = 12_000_000  # additions of small numbers: a few seconds
_NEGLIGIBLE = 1e-14  # an exploding die is followed until the rest is less likely than this

_COMPARISON = re.compile(r"(>=|<=|=>|=<|==|!=|[<>=≥≤≠])(?![^\[]*\])")
_RELATIONS: dict[str, Callable[[int, int], bool]] = {
    sign: relation
    for relation, signs in {
        operator.ge: ">= => ≥", operator.le: "<= =< ≤", operator.eq: "= ==", operator.ne: "!= ≠",
        operator.gt: ">", operator.lt: "<",
    }.items()
    for sign in signs.split()
}  # fmt: skip


@dataclass(frozen=True)
class Odds:
    ways: Ways  # of the left side, or of its margin over other dice
    opposed: bool = False
    probability: float | None = None

    @property
    def chances(self) -> dict[int, float]:
        whole = sum(self.ways.values())
        return {total: self.ways[total] / whole for total in sorted(self.ways)}

    @property
    def mean(self) -> float:
        return sum(total * n for total, n in self.ways.items()) / sum(self.ways.values())


def odds_of(text: str) -> Odds:
    left, *rest = _COMPARISON.split(text)
    counter = _Counting()
    if len(rest) > 2:
        raise SoloError("Make one comparison at a time, as in 5d6>=15.")
    ways = counter.ways(notation.parse(left.strip()))
    if not rest:
        return Odds(ways)
    against = counter.ways(notation.parse(rest[1].strip()))
    margins = counter.combined(ways, "-", against)
    passing = sum(n for margin, n in margins.items() if _RELATIONS[rest[0]](margin, 0))
    opposed = len(against) > 1
    return Odds(margins if opposed else ways, opposed, passing / sum(margins.values()))


class _Counting:
    """Counts outcomes. Each step's cost is checked first, so oversized dice fail at once."""

    def __init__(self) -> None:
        self.work = 0.0

    def pay(self, steps: float, bits: float) -> None:
        self.work += steps * (1 + bits / 1500)
        if self.work > MOST_WORK:
            raise SoloError(
                "Exact odds for that would take over the limit of a few seconds. Use fewer dice or "
                "fewer sides."
            )

    def ways(self, term: Term) -> Ways:
        match term:
            case int():
                return {term: 1}
            case Wrapped():
                ways = self.ways(term.term)
                return {-total: n for total, n in ways.items()} if term.before == "-" else ways
            case Sum():
                return self.combined(self.ways(term.left), term.sign, self.ways(term.right))
            case Pool() if term.kept < term.count:
                return self.kept(term, self.die(term))
            case Pool() if term.explode or term.sides == 66:
                die, ways = self.die(term), {0: 1}
                self.pay(term.count**2 * len(die) ** 2 / 2, 0)
                for _ in range(term.count):
                    ways = self.combined(ways, "+", die)
                return ways
            case Pool():
                return self.summed(term)

    def die(self, pool: Pool) -> Ways:
        sides = pool.sides
        if sides == 66:
            return {10 * tens + units: 1 for tens in range(1, 7) for units in range(1, 7)}
        depth = ceil(log(_NEGLIGIBLE, 1 / sides)) if pool.explode else 1
        self.pay(4 * depth * sides, 0)
        if not pool.explode:
            return dict.fromkeys(
                range(1 - (2 if pool.fudge else 0), sides + 1 - (2 if pool.fudge else 0)), 1
            )
        faces = ((n, face) for n in range(depth) for face in range(1, sides))
        return {n * sides + face: sides ** (depth - 1 - n) for n, face in faces} | {
            sides * depth + 1: 1
        }

    def summed(self, pool: Pool) -> Ways:
        count, sides = pool.count, pool.sides
        self.pay(count * sides * (count / 2 + 4), count * log(sides, 2) / 2)
        ways = [1]
        for _ in range(count):
            below = [*[0] * sides, *accumulate(ways + [0] * (sides - 1))]
            ways = list(map(operator.sub, below[sides:], below))
        return dict(enumerate(ways, -count if pool.fudge else count))

    def combined(self, left: Ways, sign: str, right: Ways) -> Ways:
        bits = [max(side.values()).bit_length() for side in (left, right)]
        self.pay(2 * len(left) * len(right), sum(bits) + bits[0] * bits[1] / 100)
        found: Ways = Counter()
        for first, n in left.items():
            for second, m in right.items():
                found[notation.apply(sign, first, second)] += n * m
        return dict(found)

    def kept(self, pool: Pool, die: Ways) -> Ways:
        """The totals of a keep-highest or keep-lowest pool, counted from the best face down."""
        count, kept, worse = pool.count, pool.kept, sum(die.values())
        sums = 1 + (kept - 1) * (max(die) - min(die)) / 3 if kept else 0
        self.pay(len(die) * (kept**2 * sums + 8 * kept**2), 4 * count * log(worse + 1, 2))
        found: Ways = Counter() if kept else {0: 1}
        placed: list[Ways] = [{0: 1}, *(Counter() for _ in range(kept - 1))][:kept]
        for face in sorted(die, reverse=pool.highest):
            weight, worse = die[face], worse - die[face]
            for taken in reversed(range(kept)):
                left, wanted = count - taken, kept - taken
                shares = [comb(left, n) * weight**n for n in range(wanted)]
                short = sum(share * worse ** (left - n) for n, share in enumerate(shares))
                enough = (worse + weight) ** left - short
                for total, ways in placed[taken].items():
                    found[total + wanted * face] += ways * enough
                    for n in range(1, wanted):
                        placed[taken + n][total + n * face] += ways * shares[n]
        return dict(found)
