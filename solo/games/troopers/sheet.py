"""A trooper's sheet, the squad's stores, and how many dice a score comes to."""

from typing import Literal

from msgspec import Struct

from solo.engine.state import Person
from solo.games.troopers.stats import Stats

BASE_DICE = 2
INCAPACITATED = 10
MORTAL = 5
STARTING_POINTS = 5

Modifier = tuple[str, int]
Limb = Literal["arm", "leg"]


class Sheet(Struct, kw_only=True):
    rank: str
    job: str = ""
    scores: dict[str, int] = {}  # only those above 2D
    hits: int = 0
    most_hits: int = 0
    points: int = 0
    gear: list[str] = []
    grenades: int = 0
    fleet: bool = False
    lost: list[Limb] = []
    stable: bool = False
    stunned: bool = False
    morale: int = 0
    guards: str = ""
    kills: int = 0  # in this mission
    earlier_kills: int = 0
    drops: int = 0  # missions survived
    scarred: bool = False
    cybernetic: bool = False

    @property
    def incapacitated(self) -> bool:
        return self.hits <= INCAPACITATED

    @property
    def dying(self) -> bool:
        return self.hits <= MORTAL and not self.stable

    def score(self, key: str) -> int:
        return self.scores.get(key, BASE_DICE)


class Supplies(Struct, kw_only=True):
    bursts: int = 0
    warheads: int = 0
    used: dict[str, int] = {}  # each specialist's move, in this mission


Character = Person[Sheet]


def modifiers(stats: Stats, sheet: Sheet, score: str) -> list[Modifier]:
    """What this person's gear and condition do to a score."""
    found = []
    for item in sheet.gear:
        if score in (gear := stats.gear[item]).aids:
            found.append((gear.name, gear.aids[score]))
    if sheet.fleet and score == "nice-boots":
        found.append(("Fleet boots", 2))
    if sheet.incapacitated:
        found.append(("incapacitated", -2))
    if "leg" in sheet.lost and score in ("get-out", "evasion"):
        found.append(("one leg", -2))
    if sheet.morale:
        found.append(("morale", sheet.morale))
    return found


def pool(stats: Stats, sheet: Sheet, score: str) -> int:
    dice = sheet.score(score)
    for _, change in modifiers(stats, sheet, score):
        dice += change
    return dice
