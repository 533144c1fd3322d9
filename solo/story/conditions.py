"""Conditions as data: 'flanked and swarm >= 3', 'not here flame or seen cave'."""

import operator
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Literal, Self, get_args

from msgspec import Struct

from solo.errors import SoloError

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
ABOUT_PEOPLE = ("here", "dead", "taken", "hurt", "playing", "known")
ABOUT_THE_WORLD = ("has", "knows", "visited")

Bond = Literal["knew", "loves", "hates", "owes", "trusts", "saved", "betrayed"]
BONDS: tuple[Bond, ...] = get_args(Bond)

_KINDS = "|".join((*ABOUT_PEOPLE, *ABOUT_THE_WORLD, "seen", "remembered", "campaign"))
_TIE = re.compile(rf"(not )?([\w-]+) ({'|'.join(BONDS)}) ([\w-]+)")
_TERM = re.compile(rf"(not )?(?:({_KINDS}) )?([\w-]+)(?: ?(>=|<=|>|<|==?) ?(-?\d{{1,9}}))?")


class Term(Struct, frozen=True):
    """With no `kind`, the name is a flag, a clock or one of the game's counts."""

    name: str
    kind: str = ""
    comparison: str = ">"
    number: int = 0
    negated: bool = False
    other: str = ""  # the second role, when the kind is a bond

    def accepts(self, value: int) -> bool:
        return COMPARISONS[self.comparison](value, self.number) != self.negated


class Clause(Struct, frozen=True):
    """True if all the terms of any one alternative are true."""

    alternatives: tuple[tuple[Term, ...], ...]

    @classmethod
    def from_text(cls, text: str) -> Self:
        choices = " ".join(text.casefold().split()).split(" or ")
        return cls(tuple(tuple(map(_term, choice.split(" and "))) for choice in choices))


Condition = list[Clause]


def terms(condition: Condition) -> Iterator[Term]:
    return (term for clause in condition for each in clause.alternatives for term in each)


@lru_cache(maxsize=4096)
def _term(text: str) -> Term:
    if tie := _TIE.fullmatch(text.replace("_", "-")):
        return Term(tie[2], tie[3], negated=bool(tie[1]), other=tie[4])
    found = _TERM.fullmatch(text)
    if not found:
        examples = "'flanked', 'not flanked', 'swarm >= 3' or 'here medic'"
        raise SoloError(f"I cannot read '{text}' as a condition. Write it like {examples}.")
    negated, kind, name, comparison, number = found.groups("")
    comparison = comparison.replace("==", "=") or ">"
    return Term(name.replace("_", "-"), kind, comparison, int(number or 0), bool(negated))
