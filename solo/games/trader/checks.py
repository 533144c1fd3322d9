"""Skill plus swerve against a difficulty, and the Fortune or Classic that can follow it."""

from typing import ClassVar, Literal

from solo.combat import spending
from solo.engine.decision import Decision
from solo.engine.events import Resolved
from solo.engine.standing_orders import directed
from solo.engine.state import Outcome
from solo.engine.step import Nothing, Option, Step
from solo.games.trader import swerve
from solo.games.trader.events import Purpose, Rolled, Spent
from solo.games.trader.fight.state import GamePlay
from solo.games.trader.sheet import Modifier

EDGE = 2
_WORTH_ASKING = 5  # further short than this, a die is a one in six chance at best
_NEAR_MISS = 2


class Attempt(Step, frozen=True):
    """Leaves its result in `state.outcome`. `who` is a person's id, or an enemy's name."""

    who: str
    skill: str
    base: int
    vs: int
    purpose: Purpose
    extra: list[Modifier] = []
    for_ship: bool = False
    to: str = ""  # what it is for: "hit Corsair 1"
    urgent: bool = True  # False for an attack on which only Chase Points hang

    @property
    def value(self) -> int:
        return self.base + sum(amount for _, amount in self.extra)

    @property
    def odds(self) -> float:
        return swerve.chance(self.vs - self.value)

    def describe(self, play: GamePlay) -> str:
        test = f"{play.stats.skills[self.skill].name} {self.value}"
        if self.vs:
            test += f" against {self.vs}"
        return f"{test}, to {self.to}" if self.to else test

    def run(self, play: GamePlay) -> None:
        purpose = self.describe(play)
        rolled = swerve.roll(lambda die: play.roll(1, 6, self.who, f"{purpose}: {die}")[0])
        extra, total = [each for each in self.extra if each[1]], self.value + rolled.value
        play.state.outcome = Outcome(total >= self.vs, total)
        play.emit(
            Rolled(self.who, self.skill, self.purpose, self.base, extra, rolled, total, self.vs)
        )
        if self.who in play.people:
            if rolled.extreme:
                play.then(Aftershock())
            play.then(Offer(self))


class Aftershock(Step, frozen=True):
    """An extreme result carries over to the next roll, for good or ill."""

    def run(self, play: GamePlay) -> None:
        play.shift_edge(1 if play.state.outcome.passed else -1)


class Offer(Step, frozen=True):
    roll: Attempt

    def run(self, play: GamePlay) -> None:
        roll, chase, who = self.roll, play.state.fight, play.people[self.roll.who]
        short, spend = roll.vs - play.state.outcome.total, Spend(roll)
        if (
            not 0 < short <= _WORTH_ASKING
            or roll.purpose in ("bridge", "post")
            or not spend.pools(play)
        ):
            return
        if not roll.urgent and short > 1:
            return
        if directed(play, who) or (roll.for_ship and play.state.supplies.classic):
            if not chase or (7 - short) / 6 >= spending.WORTH_ASKING:
                spending.offer(play, spend)
        elif chase and short <= _NEAR_MISS and play.state.spending != "never":
            # The crew keep their own luck for when the ship is in it.
            play.then(Luck(roll, "Fortune"))


class Spend(Decision, frozen=True):
    roll: Attempt

    idea: ClassVar[str] = "fortune"
    settled: ClassVar[bool] = False

    def pools(self, play: GamePlay) -> dict[Literal["Fortune", "Classic"], int]:
        fortune, classic = play.people[self.roll.who].sheet.fortune, play.state.supplies.classic
        pools: dict[Literal["Fortune", "Classic"], int] = {"Fortune": fortune}
        pools["Classic"] = classic if self.roll.for_ship else 0
        return {name: left for name, left in pools.items() if left}

    def question(self, play: GamePlay) -> str:
        what = f"The roll to {self.roll.to} is " if self.roll.to else ""
        return f"{what}{self.roll.vs - play.state.outcome.total} short. A point adds one die."

    def options(self, play: GamePlay) -> list[Option]:
        who, odds = play.people[self.roll.who], (7 - self.roll.vs + play.state.outcome.total) / 6
        owners = {
            "Fortune": "your" if who is play.player else f"{who.name}'s",
            "Classic": "the ship's",
        }
        found = [
            Option(
                pool.lower(),
                f"Spend {owners[pool]} {pool} ({left} left)",
                Luck(self.roll, pool, offered=True),
                odds=odds,
            )
            for pool, left in self.pools(play).items()
        ]
        found[0].aliases = ("yes", "spend")
        return [*found, Option("stand", "Let it stand", Nothing(), aliases=("no", "pass"))]

    def advice(self, play: GamePlay) -> Option:
        options = self.options(play)
        return options[0] if self.roll.urgent and (options[0].odds or 0) >= 0.5 else options[-1]


class Luck(Step, frozen=True):
    roll: Attempt
    pool: Literal["Fortune", "Classic"]
    offered: bool = False  # with odds

    def run(self, play: GamePlay) -> None:
        roll = self.roll
        purpose = f"{self.pool}, to add to {play.state.outcome.total} against {roll.vs}"
        face = play.roll(1, 6, roll.who, purpose)[0]
        if self.pool == "Classic":
            play.state.supplies.classic -= 1
        else:
            play.people[roll.who].sheet.fortune -= 1
        total = play.state.outcome.total + face
        play.state.outcome = Outcome(total >= roll.vs, total)
        play.emit(Spent(roll.who, self.pool, face, total, roll.vs))
        if self.offered:
            play.emit(Resolved(total >= roll.vs))
