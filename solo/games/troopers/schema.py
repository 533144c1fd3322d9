"""How a troopers mission writes its checks, fights, effects and setup."""

from typing import Annotated, Literal, Self

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from solo.combat import schema as combat
from solo.documents.shape import Change, Count, Name, Positive, Shift
from solo.errors import SoloError, suggest
from solo.games.troopers.stats import Range
from solo.story import mission
from solo.story.mission import Amount
from solo.words import slug

VERY_EASY, EASY, MODERATE, DIFFICULT, VERY_DIFFICULT, NUTS = range(5, 35, 5)
LADDER = {
    "very-easy": VERY_EASY,
    "easy": EASY,
    "moderate": MODERATE,
    "difficult": DIFFICULT,
    "very-difficult": VERY_DIFFICULT,
    "nuts": NUTS,
}


class Difficulty(Struct, frozen=True):
    number: Positive = EASY

    @classmethod
    def from_text(cls, text: str) -> Self:
        if text.isdecimal() and len(text) < 4:
            return cls(int(text))
        if slug(text) not in LADDER:
            raise SoloError(f"'{text}' is not a number or a difficulty.{suggest(text, LADDER)}")
        return cls(LADDER[slug(text)])


class Check(mission.Check, kw_only=True):
    score: Name
    vs: Difficulty = field(default_factory=Difficulty)
    dice: Shift = 0

    def shifted(self, steps: int, harder: int) -> Self:
        return replace(self, dice=self.dice + steps, vs=Difficulty(self.vs.number + harder))


class Wave(combat.Wave, kw_only=True):
    range: Range = "far"


class Task(combat.Task, kw_only=True):
    score: Name
    vs: Difficulty = field(default_factory=Difficulty)


class Brawl(Struct, kw_only=True):
    who: Name = "you"
    against: Name
    weapon: Name = ""  # something that lies to hand


class Fight(combat.Fight, kw_only=True):
    bugs: list[Wave] = []
    start: Literal["ready", "wary", "ambush", "standoff"] = "ready"
    task: Task | None = None
    room: Count = 0
    emplacement: Name = ""
    prisoners: Literal["never", "sometimes", "often"] = "sometimes"
    brawl: Brawl | None = None

    def waves(self) -> list[Wave]:
        return self.bugs

    def work(self) -> Task | None:
        return self.task

    def outcomes(self) -> tuple[str, ...]:
        return ("won", "lost") if self.brawl or self.limit else ("won",)


class Effect(mission.Effect, kw_only=True):
    hurt: Amount | None = None  # Hits lost, whatever the armour
    damage: Amount | None = None
    stabilise: bool = False
    bursts: Change = 0
    grenades: Shift = 0
    warheads: Shift = 0
    points: Shift = 0
    give: list[Name] = []
    take: list[Name] = []
    guards: Name = ""
    morale: Shift = 0


class Setup(mission.Setup, kw_only=True):
    squad: Annotated[int, Meta(ge=1, le=12)] = 8
    alone: bool = False  # the squad is elsewhere until it joins
    armed: bool = True
    bursts: Count = 60
    gear: list[Name] = []  # issued for this mission only
