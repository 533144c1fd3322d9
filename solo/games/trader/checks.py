"""Skill plus swerve against a difficulty, and the Fortune or Classic that can follow it."""

from typing import ClassVar, Literal

from solo.engine.decision import Decision
from solo.engine.standing_orders import directed
from solo.engine.state import Outcome
from solo.engine.step import Nothing, Option, Step
from solo.games.trader import swerve
from solo.games.trader.events import Purpose, Rolled, Spent
from solo.games.trader.fight.state import GamePlay
from solo.games.trader.sheet import Modifier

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

    def run(self, play: GamePlay) -> None:
        name = play.stats.skills[self.skill].name
        rolled = swerve.roll(lambda die: play.roll(1, 6, self.who, f"{name}, {die}")[0])
        extra = [each for each in self.extra if each[1]]
        total = self.base + sum(amount for _, amount in extra) + rolled.value
        play.state.outcome = Outcome(total >= self.vs, total)
        play.emit(
            Rolled(self.who, self.skill, self.purpose, self.base, extra, rolled, total, self.vs)
        )
        if self.who in play.people:
            play.then(Offer(self), *[Aftershock()] if rolled.extreme else [])


class Aftershock(Step, frozen=True):
    """An extreme result carries over to the next roll, for good or ill."""

    def run(self, play: GamePlay) -> None:
        play.shift_edge(1 if play.state.outcome.passed else -1)


class Offer(Step, frozen=True):
    roll: Attempt

    def run(self, play: GamePlay) -> None:
        roll, chase, who = self.roll, play.state.fight, play.people[self.roll.who]
        short, spend = roll.vs - play.state.outcome.total, Spend(roll)
        if not 0 < short <= _WORTH_ASKING or roll.purpose == "bridge" or not spend.pools(play):
            return
        if not directed(play, who) and not (roll.for_ship and play.state.supplies.classic):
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

    def pools(self, play: GamePlay) -> dict[Literal["Fortune", "Classic"], int]:
        fortune, classic = play.people[self.roll.who].sheet.fortune, play.state.supplies.classic
        pools: dict[Literal["Fortune", "Classic"], int] = {"Fortune": fortune}
        pools["Classic"] = classic if self.roll.for_ship else 0
        return {name: left for name, left in pools.items() if left}

    def question(self, play: GamePlay) -> str:
        return f"{self.roll.vs - play.state.outcome.total} short. A point adds one die."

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
                Luck(self.roll, pool),
                odds=odds,
            )
            for pool, left in self.pools(play).items()
        ]
        found[0].aliases = ("yes", "spend")
        return [*found, Option("stand", "Let it stand", Nothing(), aliases=("no", "pass"))]

    def advice(self, play: GamePlay) -> Option:
        options = self.options(play)
        return options[0] if (options[0].odds or 0) >= 0.5 else options[-1]


class Luck(Step, frozen=True):
    roll: Attempt
    pool: Literal["Fortune", "Classic"]

    def run(self, play: GamePlay) -> None:
        roll = self.roll
        face = play.roll(1, 6, roll.who, self.pool)[0]
        if self.pool == "Classic":
            play.state.supplies.classic -= 1
        else:
            play.people[roll.who].sheet.fortune -= 1
        total = play.state.outcome.total + face
        play.state.outcome = Outcome(total >= roll.vs, total)
        play.emit(Spent(roll.who, self.pool, face, total, roll.vs))
