"""How an empire mission writes its checks, fights, effects and setup."""

from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from solo.combat import schema as combat
from solo.documents.shape import Change, Name, Positive, Shift
from solo.story import mission

ROUTINE, TRICKY, ABSURD = 10, 15, 20


class Check(mission.Check, kw_only=True):
    skill: Name
    vs: Positive = TRICKY
    bonus: Shift = 0
    weapon: bool = False  # made with the weapon in hand, which can help and can backfire

    def shifted(self, steps: int, harder: int) -> Self:
        return replace(self, bonus=self.bonus + 2 * steps, vs=self.vs + harder)


class Wave(combat.Wave, kw_only=True):
    cover: bool = False


class Task(combat.Task, kw_only=True):
    skill: Name
    vs: Positive = TRICKY


class Fight(combat.Fight, kw_only=True):
    foes: list[Wave] = []
    start: Literal["even", "ambush", "drop"] = "even"  # who, if anyone, gets a free round
    distant: bool = False
    cover: bool = True
    ride: Name = ""
    task: Task | None = None

    def waves(self) -> list[Wave]:
        return self.foes

    def work(self) -> Task | None:
        return self.task


class Effect(mission.Effect, kw_only=True):
    harm: Literal["snafu", "wounded", "maimed", "down", "killed", "vaporized"] | None = None
    hit: Name = ""  # an attack with this weapon, at +5
    heal: bool = False
    treason: Shift = 0
    dirty: bool | None = None
    give: list[Name] = []
    take: list[Name] = []
    lose: list[Name] = []  # as `take`, but it goes on the debrief
    mod: Name = ""
    roll: Literal["prototype", "gadget", "defect"] | None = None
    teamwork: Shift = 0
    credits: Change = 0
    mood: Shift = 0
    redeem: bool = False
    expose: bool = False


class Setup(mission.Setup, kw_only=True):
    squad: Annotated[int, Meta(ge=1, le=8)] = 4
    gear: list[Name] = []  # issued to everyone
