"""How a brutal mission writes its checks, fights, effects and setup."""

from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from solo.combat import schema as combat
from solo.documents.shape import Change, Count, Few, Name, Shift
from solo.games.brutal.terrain import terrain_of
from solo.story import mission
from solo.story.conditions import Condition
from solo.story.mission import Amount

COMPLEXITY = 2  # dice, for USE TECH and most other things


class Map(Struct, frozen=True):
    text: str

    @classmethod
    def from_text(cls, text: str) -> Self:
        terrain_of(text)
        return cls(text)


class Check(mission.Check, kw_only=True):
    ability: Name
    vs: Few = COMPLEXITY
    dice: Shift = 0

    def shifted(self, steps: int, harder: int) -> Self:
        return replace(self, dice=self.dice + steps, vs=self.vs + harder)


class Wave(combat.Wave, kw_only=True):
    enter: Name = "n"
    hidden: bool = False


class Task(combat.Task, kw_only=True):
    place: Name
    ability: Name = "in"
    vs: Few = COMPLEXITY


class Allowance(Struct, kw_only=True):
    kind: Name
    uses: Few = 2
    when: Condition = []


class Weld(Struct, kw_only=True):
    """How the open doors look until something comes that way. The waves carry its real effect."""

    when: Condition = []
    rounds: Few
    text: str


class Fight(combat.Fight, kw_only=True):
    map: Map
    marks: dict[Name, str] = {}
    foes: list[Wave] = []
    unaware: bool = False  # the enemy does nothing until it spots someone
    dark: bool = False
    indoors: bool = False
    reach: Name = ""
    exit: Name = ""
    shuttle: Few | None = None
    task: Task | None = None
    limit: Few = 20
    support: Allowance | None = None
    enemy_support: Allowance | None = None
    mines: Name = "concussion"
    density: Annotated[int, Meta(ge=2, le=12)] = 6
    traitor: Name = ""
    weld: Weld | None = None

    def waves(self) -> list[Wave]:
        return self.foes

    def turncoats(self) -> list[str]:
        return [self.traitor] if self.traitor else []

    def work(self) -> Task | None:
        return self.task

    def outcomes(self) -> tuple[str, ...]:
        """Running out of time is lost or fled only if the mission provides for that."""
        return ("won",)

    def conditions(self) -> list[Condition]:
        optional = (self.support, self.enemy_support, self.weld)
        return [
            *(wave.when for wave in self.foes),
            *(each.when if each else [] for each in optional),
        ]


class Effect(mission.Effect, kw_only=True):
    hurt: Amount | None = None
    heal: Amount | None = None
    burn: bool = False  # the hurt is a burn, which shows up an android
    give: list[Name] = []
    take: list[Name] = []
    artifact: bool = False
    reveal: bool = False
    credits: Change = 0
    xp: Count = 0


class Setup(mission.Setup, kw_only=True):
    squad: Annotated[int, Meta(ge=1, le=20)] = 10
    roster: list[Name] = []  # stat blocks in place of the book's ten; the first is the player
    gear: list[Name] = []
    android: bool = False  # make sure that there is one, unsuspected
