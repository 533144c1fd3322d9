"""Text with {slots} in it."""

import re
from dataclasses import dataclass
from functools import lru_cache

from solo.dice import notation
from solo.errors import SoloError
from solo.tables.table import table_name
from solo.words import slug

_PIECE = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")
_PERSON = re.compile(r"([\w-]+)(\?)?(?:\.([\w-]+)|(['’]s))?(?:([ :])(\w+))?")


@dataclass(frozen=True)
class Slot:
    """Dice, a table, or a person: {1d4}, {a weather}, {medic's}, {medic.they fires}."""

    written: str
    dice: notation.Term | None = None
    table: str = ""
    article: bool = False
    capital: bool = False
    role: str = ""
    form: str = ""
    verb: str = ""
    verb_only: bool = False
    anywhere: bool = False  # {role?} may name someone dead or absent


@lru_cache(maxsize=8192)
def parse(text: str) -> tuple[str | Slot, ...]:
    pieces: list[str | Slot] = []
    start = 0
    for found in _PIECE.finditer(text):
        pieces.append(text[start : found.start()])
        start = found.end()
        if found[0] in ("{{", "}}"):
            pieces.append(found[0][0])
        elif not (found[1] or "").strip():
            raise SoloError("a brace has no partner or nothing in it. Write {{ or }} to show one.")
        else:
            pieces.append(_slot(found[1].strip()))
    return tuple(piece for piece in (*pieces, text[start:]) if piece)


def slots(text: str) -> list[Slot]:
    return [piece for piece in parse(text) if isinstance(piece, Slot)]


def calls(text: str) -> list[Slot]:
    """The slots that are not dice."""
    return [slot for slot in slots(text) if slot.dice is None]


def _slot(written: str) -> Slot:
    if notation.looks_like_dice(written):
        return Slot(written, dice=notation.parse(written))
    name = re.sub(r"(?i)^an? ", "", written)
    person = _PERSON.fullmatch(name)
    role, anywhere, form, owner, joint, verb = person.groups("") if person else [""] * 6
    return Slot(
        written,
        table=table_name(name),
        article=name != written,
        capital=written[0].isupper(),
        role=slug(role),
        form="'s" if owner else slug(form),
        verb=verb,
        verb_only=joint == ":",
        anywhere=bool(anywhere),
    )
