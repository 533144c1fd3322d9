"""One heroic action for someone who is being torn apart."""

from typing import ClassVar

from solo.engine.decision import Decision
from solo.engine.standing_orders import directed
from solo.engine.step import Option, Step
from solo.games.troopers.checks import Attempt, points_of
from solo.games.troopers.events import Defied
from solo.games.troopers.fight import tactics
from solo.games.troopers.fight.actions import Act, Action
from solo.games.troopers.fight.state import GamePlay, fight_of
from solo.games.troopers.schema import VERY_DIFFICULT
from solo.games.troopers.sheet import Character, pool
from solo.games.troopers.stats import NEAR


def last_stand(play: GamePlay, who: Character, bug: str) -> None:
    """One heroic action for someone being torn apart, if their nerve can reach it at all."""
    dice = pool(play.stats, who.sheet, "nerves")
    if dice > 0 and 6 * (dice + points_of(play, who)) >= VERY_DIFFICULT:
        attempt = Attempt(who.id, "nerves", VERY_DIFFICULT, "last", stakes="life")
        play.then(attempt, Defy(who.id, bug))


class Defy(Step, frozen=True):
    who: str
    bug: str

    def run(self, play: GamePlay) -> None:
        if play.state.outcome.passed:
            play.emit(Defied(self.who))
            play.then(LastAct(self.who, self.bug))


class LastAct(Decision, frozen=True):
    who: str
    bug: str

    settled: ClassVar[bool] = False

    def waits(self, play: GamePlay) -> bool:
        return directed(play, play.people[self.who]) and len(self.options(play)) > 1

    def run(self, play: GamePlay) -> None:
        play.then(*(option.step for option in self.options(play)[:1]))

    def question(self, play: GamePlay) -> str:
        return "There is time for one thing."

    def options(self, play: GamePlay) -> list[Option]:
        who, bug = play.people[self.who], fight_of(play).bug(self.bug)
        assert bug
        found = []
        if who.sheet.grenades and bug.range <= NEAR:
            throw = Act(who.id, Action("grenade", bug.id, points=2), [])
            found.append(Option("grenade", "Pull the pin", throw))
        if shot := tactics.best_shot(play, who, bug, pressed=1):
            fire = Act(who.id, Action("shoot", bug.id, shot.weapon, points=2), [])
            found.append(Option("shoot", "Hold the trigger down", fire))
        return found
