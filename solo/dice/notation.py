"""Dice as players write them: 3D+2, d%, d66, 4d6kh3, d6!, 4dF, (2d6+1)*10 [credits]."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from solo.dice.streams import Dice
from solo.errors import SoloError

MOST_DICE = 1000
MOST_SIDES = 1_000_000
MOST_TERMS = 200
MOST_TOTALS = 100_000

_TOKEN = re.compile(
    r"\s*(?:(?P<count>\d*)d(?P<sides>\d+|%|f)?(?P<explode>!)?(?:(?P<keep>[kd][hl]|k)(?P<n>\d*))?"
    r"|(?P<number>\d+)|(?P<sign>[-+*/()x×−])|(?P<label>\[[^\]]*\]))\s*",
    re.IGNORECASE | re.ASCII,
)
_SIGNS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


@dataclass(frozen=True)
class Pool:
    count: int
    sides: int
    kept: int
    highest: bool = True
    explode: bool = False
    fudge: bool = False

    def throw(self, dice: Dice, stream: str) -> list[int]:
        if self.sides == 66:
            digits = dice.roll(stream, 2 * self.count, 6)
            return [
                10 * tens + units for tens, units in zip(digits[::2], digits[1::2], strict=True)
            ]
        faces = dice.roll(stream, self.count, self.sides)
        if self.explode:
            for place, face in enumerate(faces):
                while face == self.sides:
                    faces[place] += (face := dice.roll(stream, 1, self.sides)[0])
        return [face - 2 for face in faces] if self.fudge else faces


@dataclass(frozen=True)
class Sum:
    left: "Term"
    sign: str
    right: "Term"


@dataclass(frozen=True)
class Wrapped:
    """A term with brackets, a minus or a label round it."""

    before: str
    term: "Term"
    after: str


Term = int | Pool | Sum | Wrapped


def looks_like_dice(text: str) -> bool:
    return bool(re.match(r"(?i)[-+(\s]*(\d+\s*($|[-+*/x×)])|\d*d(\d|%|f\b|\b))", text))


def is_meant_as_dice(text: str) -> bool:
    """Whether the text is dice, and not a table's name that starts with one ('d20 quests')."""
    return looks_like_dice(text) and not re.search(r"(?i)[^\W\d_]{4}", re.sub(r"\[.*\]", "", text))


@lru_cache(maxsize=1024)
def parse(text: str) -> Term:
    return _Parser(text).whole()


def roll(term: Term, dice: Dice, stream: str) -> tuple[int, str]:
    """The total, and the working with each die shown; dropped dice are in round brackets."""
    match term:
        case int():
            return term, str(term)
        case Wrapped():
            total, shown = roll(term.term, dice, stream)
            return -total if term.before == "-" else total, term.before + shown + term.after
        case Sum():
            left, first = roll(term.left, dice, stream)
            right, second = roll(term.right, dice, stream)
            return apply(term.sign, left, right), f"{first} {term.sign} {second}"
        case Pool():
            faces = term.throw(dice, stream)
            order = sorted(range(term.count), key=faces.__getitem__, reverse=term.highest)
            kept = set(order[: term.kept])
            each = (str(face) if i in kept else f"({face})" for i, face in enumerate(faces))
            return sum(faces[i] for i in order[: term.kept]), f"[{' '.join(each)}]"


def total_of(term: Term, dice: Dice, stream: str) -> int:
    """The same roll as `roll`, without its working."""
    if isinstance(term, Pool):
        faces = term.throw(dice, stream)
        every = term.kept == term.count
        return sum(faces if every else sorted(faces, reverse=term.highest)[: term.kept])
    if isinstance(term, Sum):
        left, right = total_of(term.left, dice, stream), term.right
        return apply(
            term.sign, left, right if isinstance(right, int) else total_of(right, dice, stream)
        )
    if isinstance(term, Wrapped):
        return total_of(term.term, dice, stream) * (-1 if term.before == "-" else 1)
    return term


def totals(term: Term) -> list[int]:
    """Every total that the dice can make, in order."""
    match term:
        case int():
            return [term]
        case Wrapped():
            return sorted(-t if term.before == "-" else t for t in totals(term.term))
        case Sum():
            lefts, rights = totals(term.left), totals(term.right)
            _refuse_many(len(lefts) * len(rights))
            return sorted({apply(term.sign, left, right) for left in lefts for right in rights})
        case Pool(explode=True):
            raise SoloError("exploding dice have no highest total, so they cannot be used here.")
        case Pool(sides=66):
            _refuse_many(1000 * term.kept**2)
            sums = {0}
            for _ in range(term.kept):
                sums = {s + 10 * t + u for s in sums for t in range(1, 7) for u in range(1, 7)}
            return sorted(sums)
        case Pool():
            low, high = (-1, 1) if term.fudge else (1, term.sides)
            _refuse_many(term.kept * (high - low))
            return list(range(term.kept * low, term.kept * high + 1))


def _refuse_many(count: int) -> None:
    if count > MOST_TOTALS:
        raise SoloError(f"these dice are over the limit of {MOST_TOTALS:,} different results.")


def apply(sign: str, left: int, right: int) -> int:
    if sign == "/" and right == 0:
        raise SoloError("That divides by zero.")
    return _SIGNS[sign](left, right)


def _number(digits: str) -> int:
    if len(digits) > 15:
        raise SoloError("A number in dice is limited to 15 digits.")
    return int(digits)


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[re.Match[str]] = []
        self.dice = 0
        start = 0
        while start < len(text):
            if not (token := _TOKEN.match(text, start)):
                raise self.puzzled(text[start:])
            if len(self.tokens) == MOST_TERMS:
                raise SoloError(f"Dice are limited to {MOST_TERMS} numbers and signs.")
            self.tokens.insert(0, token)
            start = token.end()

    def puzzled(self, rest: str) -> SoloError:
        where = f"at '{rest.strip()[:20]}'" if rest else "to the end"
        return SoloError(f"I cannot read '{self.text[:40]}' as dice {where}. Try 2d6+1 or 3D.")

    def rest(self) -> str:
        return self.text[self.tokens[-1].start() :] if self.tokens else ""

    def sign(self, wanted: str) -> str | None:
        sign = self.tokens[-1]["sign"] if self.tokens else None
        sign = sign and {"x": "*", "×": "*", "−": "-"}.get(sign.lower(), sign)
        if not sign or sign not in wanted:
            return None
        self.tokens.pop()
        return sign

    def whole(self) -> Term:
        term = self.sum()
        if self.tokens:
            raise self.puzzled(self.rest())
        return term

    def sum(self) -> Term:
        term = self.product()
        while sign := self.sign("+-"):
            term = Sum(term, sign, self.product())
        return term

    def product(self) -> Term:
        term = self.labelled()
        while sign := self.sign("*/"):
            term = Sum(term, sign, self.labelled())
        return term

    def labelled(self) -> Term:
        term = self.atom()
        if self.tokens and self.tokens[-1]["label"]:
            return Wrapped("", term, " " + self.tokens.pop()["label"])
        return term

    def atom(self) -> Term:
        if sign := self.sign("+-"):
            return Wrapped(sign, self.atom(), "")
        if self.sign("("):
            inner = self.sum()
            if not self.sign(")"):
                raise self.puzzled(self.rest())
            return Wrapped("(", inner, ")")
        if not self.tokens or self.tokens[-1]["sign"] or self.tokens[-1]["label"]:
            raise self.puzzled(self.rest())
        token = self.tokens.pop()
        return _number(token["number"]) if token["number"] else self.pool(token)

    def pool(self, token: re.Match[str]) -> Pool:
        count, written = _number(token["count"] or "1"), (token["sides"] or "6").lower()
        sides = {"%": 100, "f": 3}.get(written) or _number(written)
        self.dice += count
        if self.dice > MOST_DICE:
            raise SoloError(f"That is over the limit of {MOST_DICE:,} dice.")
        if not 1 <= sides <= MOST_SIDES:
            raise SoloError(f"A die has from 1 to {MOST_SIDES:,} sides.")
        if token["explode"] and (sides in (1, 66) or written == "f"):
            raise SoloError(f"A d{written} cannot explode.")
        keep, n = (token["keep"] or "").lower(), _number(token["n"] or "1")
        if keep and n > count:
            raise SoloError(f"'{token[0].strip()}' keeps or drops more dice than it rolls.")
        kept = count if not keep else n if keep[0] == "k" else count - n
        highest = keep not in ("kl", "dh")
        return Pool(count, sides, kept, highest, bool(token["explode"]), written == "f")
