"""Skill plus swerve against a difficulty, and the Fortune or Classic that can follow it."""

from typing import ClassVar, Literal

from solo.engine.decision import Decision, Option
from solo.engine.state import Nothing, Outcome, Step
from solo.engine.steering import directed
from solo.games.trader import swerve
from solo.games.trader.events import Purpose, Rolled, Spent
from solo.games.trader.ship import Modifier, Voyage

EDGE = 2
_WORTH_ASKING = 5  # further short than this, a die is a one in six chance at best


class Attempt(Step, frozen=True):
    """Leaves its result in `state.outcome`. `who` is a person's id, or an enemy's name."""

    who: str
    skill: str
    base: int
    vs: int
    purpose: Purpose
    extra: list[Modifier] = []
    for_ship: bool = False

    def run(self, play: Voyage) -> None:
        name = play.stats.skills[self.skill].name
        rolled = swerve.roll(lambda die: play.roll(1, 6, self.who, f"{name}, {die}")[0])
        extra = [each for each in self.extra if each[1]]
        total = self.base + sum(amount for _, amount in extra) + rolled.value
        play.state.outcome = Outcome(total >= self.vs, total)
        play.emit(
            Rolled(self.who, self.skill, self.purpose, self.base, extra, rolled, total, self.vs)
        )
        if self.who in play.people:
            play.then(Offer(self), *[Aftershock()] * rolled.extreme)


class Aftershock(Step, frozen=True):
    """An extreme result carries over to the next roll, for good or ill."""

    def run(self, play: Voyage) -> None:
        play.shift_edge(1 if play.state.outcome.passed else -1)


class Offer(Step, frozen=True):
    roll: Attempt

    def run(self, play: Voyage) -> None:
        roll, chase, who = self.roll, play.state.fight, play.people[self.roll.who]
        short, spend = roll.vs - play.state.outcome.total, Spend(roll)
        if not 0 < short <= _WORTH_ASKING or roll.purpose == "bridge" or not spend.pools(play):
            return
        if not directed(play, who) and not (roll.for_ship and play.state.kit.classic):
            # The crew keep their own luck for when the ship is in it.
            if chase and short <= 2:
                play.then(Luck(roll, "Fortune"))
        elif play.state.spending == "auto":
            play.then(spend.advice(play).step)
        elif play.state.spending == "ask" and not (chase and (chase.asked or short > 3)):
            if chase:
                chase.asked = True
            play.then(spend)


class Spend(Decision, frozen=True):
    roll: Attempt

    idea: ClassVar[str] = "fortune"
    settled: ClassVar[bool] = False

    def pools(self, play: Voyage) -> dict[Literal["Fortune", "Classic"], int]:
        fortune, classic = play.people[self.roll.who].sheet.fortune, play.state.kit.classic
        pools: dict[Literal["Fortune", "Classic"], int] = {"Fortune": fortune}
        pools["Classic"] = classic * self.roll.for_ship
        return {name: left for name, left in pools.items() if left}

    def question(self, play: Voyage) -> str:
        return f"{self.roll.vs - play.state.outcome.total} short. A point adds one die."

    def options(self, play: Voyage) -> list[Option]:
        who, odds = play.people[self.roll.who], (7 - self.roll.vs + play.state.outcome.total) / 6
        owners = {
            "Fortune": "your" if who is play.player else f"{who.name}'s",
            "Classic": "the ship's",
        }
        found = [
            Option(
                pool.lower(),
                f"Spend {owners[pool]} {pool} ({left} left)",
                Luck(self.roll, pool),
                odds=odds,
            )
            for pool, left in self.pools(play).items()
        ]
        found[0].aliases = ("yes", "spend")
        return [*found, Option("stand", "Let it stand", Nothing(), aliases=("no", "pass"))]

    def advice(self, play: Voyage) -> Option:
        options = self.options(play)
        return options[0] if (options[0].odds or 0) >= 0.5 else options[-1]


class Luck(Step, frozen=True):
    roll: Attempt
    pool: Literal["Fortune", "Classic"]

    def run(self, play: Voyage) -> None:
        roll = self.roll
        face = play.roll(1, 6, roll.who, self.pool)[0]
        if self.pool == "Classic":
            play.state.kit.classic -= 1
        else:
            play.people[roll.who].sheet.fortune -= 1
        total = play.state.outcome.total + face
        play.state.outcome = Outcome(total >= roll.vs, total)
        play.emit(Spent(roll.who, self.pool, face, total, roll.vs))
