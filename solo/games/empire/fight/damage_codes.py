"""The two seven-stage tracks, and damage codes such as W3K."""

import re
from typing import Self

from msgspec import Struct

from solo.errors import SoloError

OKAY, SNAFU, WOUNDED, MAIMED, DOWN, KILLED, VAPORIZED = range(7)
PEOPLE = ("Okay", "Snafu", "Wounded", "Maimed", "Down", "Killed", "Vaporized")
OBJECTS = ("Okay", "Light Damage", "Impaired", "Heavily Damaged", "Busted", "Junked", "Vaporized")

_LETTERS = {name[0]: stage for track in (PEOPLE, OBJECTS) for stage, name in enumerate(track)}


def track_of(machine: bool) -> tuple[str, ...]:
    return OBJECTS if machine else PEOPLE


class Code(Struct, frozen=True):
    least: int
    boost: int
    most: int

    @classmethod
    def from_text(cls, text: str) -> Self:
        found = re.fullmatch(r"([A-Z])([1-9])([A-Z])", text.strip().upper())
        if not found or not {found[1], found[3]} <= _LETTERS.keys():
            raise SoloError(f"'{text}' is not a damage code. Write it like W3K or L2J.")
        return cls(_LETTERS[found[1]], int(found[2]), _LETTERS[found[3]])

    def written(self, track: tuple[str, ...] = PEOPLE) -> str:
        return f"{track[self.least][0]}{self.boost}{track[self.most][0]}"

    def shifted(self, steps: int) -> "Code":
        least, most = (max(OKAY, min(VAPORIZED, end + steps)) for end in (self.least, self.most))
        return Code(least, self.boost, most)

    def stage(self, margin: int, armour: int) -> int:
        """Armour lowers the minimum before the boost is counted, and leaves the maximum alone."""
        return max(OKAY, min(self.most, self.least - armour + margin // self.boost))


def after_hit(before: int, hit: int) -> int:
    """A worse hit replaces, an equal one adds a step up to Killed, and Snafu never stacks."""
    if hit == before and SNAFU < hit < KILLED:
        return hit + 1
    return max(before, hit)
