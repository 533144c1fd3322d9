"""The core: one pool of dice against another, and the actor must roll higher."""

from functools import cache

from solo.dice.odds import at_least, ways
from solo.engine.state import Outcome
from solo.engine.step import Step
from solo.games.brutal.events import Purpose, Tested
from solo.games.brutal.fight.state import Figure, GamePlay, label, sheet_of
from solo.games.brutal.sheet import ability

_PURPOSES: dict[Purpose, str] = {
    "check": "to pass the check", "tech": "to USE TECH", "nerve": "to keep your nerve",
    "rally": "to rally", "spot": "to spot what may be hiding", "splat": "to keep your feet",
    "impact": "to stay upright", "refuse": "to refuse death", "psi": "to use psi",
    "unjam": "to clear the jam", "door": "to break the door", "aim": "to land it on the mark",
    "task": "to make headway", "aid": "to use the med-kit", "ground": "to use the ground",
    "artifact": "to understand the artifact",
}  # fmt: skip


@cache
def beats(dice: int, against: int) -> float:
    totals = ways(max(0, against))
    return sum(n * at_least(t + 1, max(0, dice)) for t, n in enumerate(totals) if n) / sum(totals)


@cache
def wounds(dice: int, against: int, rating: int, least: int) -> float:
    """The chance that an attack hits and does at least this much damage."""
    # Taking a die away is the same as adding one and taking away seven.
    totals = ways(max(0, dice) + against)
    margins = ((total - 7 * against, n) for total, n in enumerate(totals))
    return sum(n * at_least(least - m, rating) for m, n in margins if m > 0) / sum(totals)


def contest(play: GamePlay, who: str, key: str, dice: int, against: int, purpose: Purpose) -> int:
    """The margin, which is above 0 for a success."""
    what = f"{play.stats.abilities[key].name}, {_PURPOSES[purpose]}, against {against}d"
    faces = play.roll(max(0, dice), 6, who, what)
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
