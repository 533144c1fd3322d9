"""The core: one pool of dice against another, and the actor must roll higher."""

from functools import cache

from solo.dice.odds import at_least, ways
from solo.engine.state import Outcome
from solo.engine.step import Step
from solo.games.brutal.events import Purpose, Tested
from solo.games.brutal.fight.state import Figure, GamePlay, label, sheet_of
from solo.games.brutal.sheet import ability


@cache
def beats(dice: int, against: int) -> float:
    totals = ways(max(0, against))
    return sum(n * at_least(t + 1, max(0, dice)) for t, n in enumerate(totals) if n) / sum(totals)


def contest(play: GamePlay, who: str, key: str, dice: int, against: int, purpose: Purpose) -> int:
    """The margin, which is above 0 for a success."""
    faces = play.roll(max(0, dice), 6, who, play.stats.abilities[key].name)
    theirs = play.roll(against, 6)
    play.emit(Tested(who, key, purpose, faces, theirs))
    return sum(faces) - sum(theirs)


def test(
    play: GamePlay, figure: Figure, key: str, against: int, purpose: Purpose, bonus: int = 0
) -> int:
    dice = ability(play.stats, sheet_of(play, figure), key) + bonus
    return contest(play, label(figure), key, dice, against, purpose)


class Test(Step, frozen=True):
    who: str
    key: str
    dice: int
    vs: int

    def run(self, play: GamePlay) -> None:
        play.state.outcome = Outcome(
            contest(play, self.who, self.key, self.dice, self.vs, "check") > 0
        )
