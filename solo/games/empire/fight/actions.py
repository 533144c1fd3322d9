"""What a stormtrooper can do with a turn."""

from solo.engine.step import Step
from solo.games.empire import events
from solo.games.empire.checks import attempt
from solo.games.empire.fight.attacks import Attack
from solo.games.empire.fight.damage_codes import DOWN
from solo.games.empire.fight.harm import first_aid, treatable
from solo.games.empire.fight.state import (
    GamePlay,
    Job,
    aboard,
    edge,
    enemies,
    fight_of,
    fight_spec,
)
from solo.games.empire.schema import ROUTINE
from solo.games.empire.sheet import Arm, Character

FISTS = Arm("unarmed")
WAIT = Job("wait")
DUCKING = ("cover", "dodge", "dive")


def arms_of(play: GamePlay, who: Character) -> list[Arm]:
    """What they could attack with now: the vehicle's gun if free, their own, or their fists."""
    fight, ride = fight_of(play), aboard(play)
    arms = [arm for index, arm in enumerate(who.sheet.arms) if arm not in who.sheet.arms[:index]]
    arms.append(FISTS)
    if ride and not fight.gun_fired:
        arms.insert(0, Arm(play.stats.enemies[ride.kind].weapon))
    far = ride or (fight.round <= 1 and fight_spec(play).distant) or who.sheet.stage == DOWN
    return [arm for arm in arms if not (far and play.stats.weapons[arm.kind].reach == "short")]


def can_take_cover(play: GamePlay, who: Character) -> bool:
    return fight_spec(play).cover and not who.sheet.cover and not aboard(play)


def legal(play: GamePlay, who: Character) -> list[Job]:
    sheet = who.sheet
    if not sheet.alive or sheet.stunned:
        return []
    arms = [] if sheet.shaken else arms_of(play, who)
    found = [Job("attack", foe.id, arm) for arm in arms for foe in enemies(play)]
    if sheet.stage == DOWN:
        return found
    if fight_spec(play).task:
        found.append(Job("work"))
    found += [Job("aid", patient.id) for patient in treatable(play) if patient is not who]
    if can_take_cover(play, who):
        found.append(Job("cover"))
    if not aboard(play):
        found.append(Job("dodge"))
    elif not fight_of(play).driven:
        found.append(Job("drive"))
    return found


class Act(Step, frozen=True):
    who: str
    job: Job
    shown: bool = False  # its odds were on a menu

    def run(self, play: GamePlay) -> None:
        who, fight, job = play.people[self.who], fight_of(play), self.job
        match job.verb:
            case "attack" | "volley":
                assert job.arm
                fight.gun_fired |= job.arm not in (*who.sheet.arms, FISTS)
                who.sheet.cover &= play.stats.weapons[job.arm.kind].reach != "short"
                if who.sheet.stage == DOWN:
                    play.emit(
                        events.Did(who.id, "fires-busted" if who.sheet.machine else "fires-down")
                    )
                play.then(Attack(who.id, job.arm, job.target, shown=self.shown))
            case "cover" | "dodge" | "dive":
                who.sheet.cover |= job.verb == "cover"
                who.sheet.running, who.sheet.flat = job.verb == "dodge", job.verb == "dive"
                play.emit(events.Did(who.id, job.verb))
            case "aid":
                first_aid(play, who, play.people[job.target], self.shown)
            case "work":
                task = fight_spec(play).task
                assert task
                fight.worked |= who is not play.player
                skill = play.stats.skill_key(task.skill)
                roll = attempt(play, who, skill, task.vs, "work", edge(play), shown=self.shown)
                play.then(roll, Progress(who.id))
            case "drive":
                fight.driven = True
                roll = attempt(
                    play, who, "vehicles", ROUTINE, "drive", edge(play), shown=self.shown
                )
                play.then(roll, LineUp(who.id))


class Progress(Step, frozen=True):
    who: str

    def run(self, play: GamePlay) -> None:
        fight, task, gained = fight_of(play), fight_spec(play).task, play.state.outcome.passed
        assert task
        if gained:
            fight.progress += 1
        play.emit(events.Worked(self.who, gained, fight.progress, task.need))


class LineUp(Step, frozen=True):
    who: str

    def run(self, play: GamePlay) -> None:
        fight, passed = fight_of(play), play.state.outcome.passed
        if passed and fight.ride:
            fight.ride.running, fight.next_line, fight.still = True, fight.round + 1, 0
        play.emit(events.Did(self.who, "lined-up" if passed else "stalls"))
