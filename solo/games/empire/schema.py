"""How an empire mission writes its checks, fights, effects and setup."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from solo.documents.shape import Change, Few, Name, Positive, Shift
from solo.story import mission
from solo.story.conditions import Condition

ROUTINE, TRICKY, ABSURD = 10, 15, 20


class Check(mission.Check, kw_only=True):
    skill: Name
    vs: Positive = TRICKY
    bonus: Shift = 0
    weapon: bool = False  # made with the weapon in hand, which can help and can backfire


class Wave(Struct, kw_only=True):
    kind: Name
    count: Few = 1
    round: Few = 1
    cover: bool = False
    when: Condition = []


class Task(Struct, kw_only=True):
    do: str
    skill: Name
    vs: Positive = TRICKY
    need: Few = 2


class Fight(mission.Fight, kw_only=True):
    foes: list[Wave] = []
    start: Literal["even", "ambush", "drop"] = "even"  # who, if anyone, gets a free round
    distant: bool = False
    cover: bool = True
    ride: Name = ""
    hold: Few | None = None
    task: Task | None = None
    limit: Few | None = None

    def conditions(self) -> list[Condition]:
        return [wave.when for wave in self.foes]

    def outcomes(self) -> tuple[str, ...]:
        return ("won", "lost") if self.limit else ("won",)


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
