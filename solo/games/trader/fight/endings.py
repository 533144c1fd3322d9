"""How a chase ends, and what the winner does with the loser."""

from typing import ClassVar

from solo.combat.rules import Ending
from solo.engine.decision import Decision
from solo.engine.step import Option, Step
from solo.games.trader.events import Booked, Settled
from solo.games.trader.fight.state import GamePlay, enemies, fight_of, fight_spec, hull, is_fighter
from solo.games.trader.schema import Fate
from solo.games.trader.sheet import MOST_DAMAGE
from solo.games.trader.stats import Aim

LASTING = 4  # one in this many Chase Points is still there after the chase

_FATES: dict[Fate, str] = {
    "escape": "Leave them behind",
    "board": "Board them",
    "destroy": "Finish them",
}
_THEIR_CHOICE: dict[Aim, Fate] = {"catch": "board", "kill": "destroy", "flee": "escape"}


def ending(play: GamePlay) -> Ending | None:
    chase, waves = fight_of(play), fight_spec(play).ships
    if chase.given_up:
        return chase.given_up, "won" if chase.given_up == "parley" else "fled"
    if chase.ours.out:
        return "beaten", "lost"
    larger = [foe for foe in chase.foes if not is_fighter(play, foe)]
    if larger and all(foe.out for foe in larger):
        # Fighters do not go on alone, so nobody has to mop them up.
        due = [waves[index].kind for index in chase.waves] + [each.kind for each in chase.coming]
        if all(play.stats.ships[kind].scale == "fighter" for kind in due):
            return "scattered" if enemies(play) else "cleared", "won"
    return None


def finish(play: GamePlay, how: str) -> list[Step]:
    chase, supplies = fight_of(play), play.state.supplies
    fates = _fates(play, how)
    supplies.fate = fates[0] if fates else "parley"
    play.emit(Settled(how, fates[0] if len(fates) == 1 else None))
    before, points = supplies.damage, chase.ours.points
    supplies.damage = min(MOST_DAMAGE, min(before, points) + max(0, points - before) // LASTING)
    if supplies.damage != before:
        play.emit(Booked("damage", supplies.damage - before, supplies.damage))
    return [Verdict(fates)] if len(fates) > 1 else []


def _fates(play: GamePlay, how: str) -> list[Fate]:
    """What may become of the loser."""
    chase = fight_of(play)
    match how:
        case "parley":
            return []
        case "held":
            return ["escape"]
        case "beaten" | "late" | "yielded":
            foes = enemies(play) or chase.foes
            leader = max(foes, key=lambda foe: hull(play, foe).frame, default=None)
            fate = _THEIR_CHOICE[leader.aim] if leader else "escape"
            return ["board" if how == "yielded" and fate == "destroy" else fate]
    if not chase.foes:
        return ["escape"]
    can_board = chase.gap == "near" and not all(is_fighter(play, foe) for foe in chase.foes)
    allowed = fight_spec(play).fates or list(_FATES)
    return [fate for fate in allowed if fate != "board" or can_board] or ["escape"]


class Verdict(Decision, frozen=True):
    """The winner says what becomes of the loser."""

    fates: list[Fate]

    idea: ClassVar[str] = "fate"
    settled: ClassVar[bool] = False

    def question(self, play: GamePlay) -> str:
        return "They are beaten, and it is up to you."

    def options(self, play: GamePlay) -> list[Option]:
        return [Option(fate, _FATES[fate], SetFate(fate)) for fate in self.fates]


class SetFate(Step, frozen=True):
    fate: Fate

    def run(self, play: GamePlay) -> None:
        play.state.supplies.fate = self.fate
