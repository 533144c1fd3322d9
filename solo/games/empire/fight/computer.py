"""The Empirical Computer's opinions on how a fight should go."""

from collections.abc import Mapping

from solo.engine.step import Step
from solo.games.empire import events
from solo.games.empire.effects import MOODS, shift_mood
from solo.games.empire.fight.attacks import Attack
from solo.games.empire.fight.state import (
    GamePlay,
    Job,
    Opinion,
    Wish,
    aboard,
    enemies,
    fight_of,
    living,
)
from solo.games.empire.sheet import Arm

_PUNISHMENT = Arm("incentive")
_SEVERITY = 5  # added to its attack
_IGNORED = -2  # steps of its mood


def declare(play: GamePlay) -> Opinion | None:
    """It has one in half of all rounds. Livid, it punishes, but round 1 is a last chance."""
    foes, squad = enemies(play), [person.id for person in living(play) if person.squad]
    if not (foes and squad):
        return None
    if play.state.supplies.mood == -MOODS:
        if fight_of(play).round == 1:
            return Opinion("shoot", play.dice.pick("computer", foes).id)
        return Opinion("punish", play.dice.pick("computer", squad))
    if play.dice.pick("computer", (True, False)):
        return None
    wishes: list[Wish] = [] if aboard(play) else ["stand"]
    if foes[1:]:
        wishes += ["shoot", "spare"]
    if not wishes:
        return None
    wish = play.dice.pick("computer", wishes)
    return Opinion(wish, "" if wish == "stand" else play.dice.pick("computer", foes).id)


def verdict(play: GamePlay, jobs: Mapping[str, Job]) -> int:
    """What these jobs would do to its mood. Only shooting whom it asks can please it."""
    if (opinion := fight_of(play).opinion) is None:
        return 0
    shot_at = any(job.arm and job.target == opinion.target for job in jobs.values())
    match opinion.wish:
        case "shoot":
            return 1 if shot_at else _IGNORED
        case "spare" if shot_at:
            return _IGNORED
        case "stand" if any(job.verb == "dive" for job in jobs.values()):
            return _IGNORED
    return 0


def attack_of(play: GamePlay) -> Attack | None:
    opinion = fight_of(play).opinion
    if opinion and opinion.wish == "punish" and any(p.id == opinion.target for p in living(play)):
        # The charge is inside the helmet, so it gets past cover as a lob does.
        return Attack("", _PUNISHMENT, opinion.target, [], _SEVERITY, lobbed=True)
    return None


class ComputerActs(Step, frozen=True):
    """It goes before anyone's turn, and feels better for a punishment."""

    def run(self, play: GamePlay) -> None:
        fight = fight_of(play)
        if attack := attack_of(play):
            play.emit(events.Punished(attack.target))
            play.state.supplies.mood += 1
            play.then(attack)
        else:
            shift_mood(play, verdict(play, fight.jobs))
