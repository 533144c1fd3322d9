"""How a chase ends, and what the winner does with the loser."""

from typing import ClassVar, Literal

from solo.engine.decision import Decision
from solo.engine.scenes import conclude
from solo.engine.step import Option, Step
from solo.games.trader.events import Booked, Settled
from solo.games.trader.fight.state import GamePlay, fight_of, fight_spec, hull
from solo.games.trader.schema import Fate
from solo.games.trader.sheet import MOST_DAMAGE

_FATES: dict[Fate, str] = {
    "escape": "Leave them behind",
    "board": "Board them",
    "destroy": "Finish them",
}
LASTING = 4  # one in this many Chase Points is still there after the chase


def open_fates(play: GamePlay) -> list[Fate]:
    return fight_spec(play).fates or list(_FATES)


class Verdict(Decision, frozen=True):
    """The winner says what becomes of the loser."""

    idea: ClassVar[str] = "fate"
    settled: ClassVar[bool] = False

    def fates(self, play: GamePlay) -> list[Fate]:
        chase = fight_of(play)
        big = [foe for foe in chase.foes if hull(play, foe).scale != "fighter"]
        if not big or any(foe.outflown and hull(play, foe).scale == "capital" for foe in big):
            return ["escape"]
        return [fate for fate in open_fates(play) if fate != "board" or chase.gap == "near"] or [
            "escape"
        ]

    def waits(self, play: GamePlay) -> bool:
        return len(self.fates(play)) > 1

    def run(self, play: GamePlay) -> None:
        play.then(End("won", self.fates(play)[0]))

    def question(self, play: GamePlay) -> str:
        return "They are beaten, and it is up to you."

    def options(self, play: GamePlay) -> list[Option]:
        return [Option(fate, _FATES[fate], End("won", fate)) for fate in self.fates(play)]


class End(Step, frozen=True):
    how: Literal["won", "lost", "held", "parley", "yielded"]
    fate: Fate | None

    def run(self, play: GamePlay) -> None:
        chase, supplies, steps = fight_of(play), play.state.supplies, play.state.steps
        while steps and not isinstance(steps.pop(), Chasing):
            pass  # whatever else was due in the chase is dropped
        supplies.fate, play.state.fight = self.fate or "parley", None
        play.emit(Settled(self.how, self.fate))
        before = supplies.damage
        supplies.damage = min(
            MOST_DAMAGE,
            min(before, chase.ours.points) + max(0, chase.ours.points - before) // LASTING,
        )
        if supplies.damage != before:
            play.emit(Booked("damage", supplies.damage - before, supplies.damage))
        conclude(
            play,
            chase.at,
            "fled" if self.how == "yielded" else "lost" if self.how == "lost" else "won",
        )


class Chasing(Step, frozen=True):
    """Lies under a chase's steps, to mark where they stop."""

    def run(self, play: GamePlay) -> None:
        pass
