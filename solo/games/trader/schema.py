"""How a trader mission writes its checks, chases, effects and setup."""

from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from solo.combat import schema as combat
from solo.documents.shape import Change, Name, Positive
from solo.games.trader.stats import Aim
from solo.story import mission

USUAL = 12

Shift = Annotated[int, Meta(ge=-35, le=35)]
Fate = Literal["escape", "destroy", "board"]
Gap = Literal["near", "far"]


class Check(mission.Check, kw_only=True):
    skill: Name
    vs: Positive = USUAL
    bonus: Shift = 0
    ship: bool = False  # made for the ship, so that Classic serves and damage counts

    def shifted(self, steps: int, harder: int) -> Self:
        return replace(self, bonus=self.bonus + 2 * steps, vs=self.vs + harder)


class Wave(combat.Wave, kw_only=True):
    """Its `round` is the sequence in which it arrives."""

    name: str = ""
    aim: Aim | None = None


class Fight(combat.Fight, kw_only=True):
    """Its `hold` and `limit` count sequences."""

    ships: list[Wave] = []
    gap: Gap = "far"
    start: Literal["even", "wary", "ambush"] = "even"
    parley: Positive | None = None  # talk can end it before the shooting, against this
    fates: list[Fate] = []  # what the player may choose on winning; the first is the sensible one

    def waves(self) -> list[Wave]:
        return self.ships

    def outcomes(self) -> tuple[str, ...]:
        return ("won", "lost")


class Effect(mission.Effect, kw_only=True):
    damage: Shift = 0
    credits: Change = 0
    debt: Change = 0
    repay: bool = False  # everything in hand goes to the bank, up to what is owed
    classic: Shift = 0
    fortune: Shift = 0
    hurt: bool | None = None


class Setup(mission.Setup, kw_only=True):
    pass
