"""Carries out a plan: what is done at once, and then everyone's turn by initiative."""

from solo.combat.state import task_done
from solo.engine.events import Resolved
from solo.engine.standing_orders import directed
from solo.engine.step import Step
from solo.games.empire import events
from solo.games.empire.checks import attempt
from solo.games.empire.clones import NewClone
from solo.games.empire.fight import colleagues, computer, enemies, tactics
from solo.games.empire.fight.actions import DUCKING, WAIT, Act, arms_of, can_take_cover
from solo.games.empire.fight.attacks import Attack
from solo.games.empire.fight.damage_codes import DOWN
from solo.games.empire.fight.single_actions import ChooseAction
from solo.games.empire.fight.state import (
    STEP,
    Claim,
    GamePlay,
    Job,
    aboard,
    fight_of,
    fight_spec,
    in_order,
    living,
    name_of,
)
from solo.games.empire.fight.state import enemies as standing
from solo.games.empire.schema import ROUTINE
from solo.games.empire.sheet import Arm, Character

_AT_ONCE = (*DUCKING, "aid", "drive")


class CarryOut(Step, frozen=True):
    jobs: dict[str, Job]
    first: Step | None = None
    claim: Claim | None = None
    shown: str = ""  # whose own roll the plan's odds were given for
    aim: int = 0  # added to the squad's attacks

    def run(self, play: GamePlay) -> None:
        fight = fight_of(play)
        fight.edge += play.take_edge()
        fight.jobs, fight.claim = dict(self.jobs), self.claim
        at_once = ((who, job) for who, job in self.jobs.items() if job.verb in _AT_ONCE)
        play.then(*(Act(who, job, who == self.shown) for who, job in at_once), TakeAim(self.aim))
        if self.first:
            play.then(self.first)


class TakeAim(Step, frozen=True):
    """It comes after the plan's own roll, which it does not change."""

    aim: int

    def run(self, play: GamePlay) -> None:
        fight_of(play).edge += self.aim // STEP


class Lull(Step, frozen=True):
    """With nobody to fight until the next wave, everyone can lend a hand with the task."""

    def run(self, play: GamePlay) -> None:
        play.emit(events.Lulled())
        hands = [person.id for person in living(play) if person.sheet.stage < DOWN]
        play.then(CarryOut(dict.fromkeys(hands, Job("work")) if fight_spec(play).task else {}))


def fuse_attack(play: GamePlay) -> Attack | None:
    fuse = fight_of(play).fuse
    if fuse and fuse.target in (each.id for each in living(play)):
        return Attack("", Arm(fuse.kind), fuse.target, [], lobbed=True)
    return None


def resolve(play: GamePlay) -> None:
    if fight_of(play).clean_break:
        return
    turns = (TakeTurn(k) if k in play.people else enemies.EnemyActs(k) for k in in_order(play))
    play.then(computer.ComputerActs(), FuseRunsOut(), *turns, CloseRound())


class FuseRunsOut(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        if attack := fuse_attack(play):
            play.emit(events.FuseRanOut())
            play.then(attack)


class TakeTurn(Step, frozen=True):
    who: str

    def run(self, play: GamePlay) -> None:
        fight, who = fight_of(play), play.people[self.who]
        if not who.here or fight.fleeing or task_done(play):
            return
        if not who.sheet.alive:
            if fight.waiting.get(who.id, 0) <= fight.round:
                play.then(NewClone(who.id), self)
            return
        job, blunder = fight.jobs.get(who.id), fight.blunder
        play.then(Recover(who.id, who.sheet.shaken))
        if who.sheet.stunned:
            who.sheet.stunned -= 1
            play.emit(events.Did(who.id, "stunned"))
        elif blunder and blunder.who == who.id:
            if who.sheet.shaken or who.sheet.stage == DOWN:
                play.emit(events.Did(who.id, "down" if who.sheet.stage == DOWN else "flinches"))
            elif standing(play):
                play.then(colleagues.CommitBlunder(blunder))
        elif job:
            _do_job(play, who, job)
        elif standing(play) and directed(play, who) and who is not play.player:
            play.then(ChooseAction(who.id))
        elif standing(play):
            job, reason = tactics.choose(play, who)
            play.emit(events.Decided(who.id, reason, name_of(play, job.target)))
            play.then(Act(who.id, job))


def _do_job(play: GamePlay, who: Character, job: Job) -> None:
    if job.verb == "work":
        if who.sheet.stage == DOWN:
            play.emit(events.Did(who.id, "down"))
        else:
            play.then(Act(who.id, job))
    elif job.arm and (foes := [foe.id for foe in standing(play)]):
        if who.sheet.shaken:
            who.sheet.cover |= can_take_cover(play, who)
            play.emit(events.Did(who.id, "flinches"))
            return
        intact = job.target in foes and job.arm in arms_of(play, who)
        if not intact:
            job = tactics.next_target(play, who) or WAIT
            if job == WAIT or who is play.player:
                play.emit(events.Did(who.id, "too-late"))
        if job != WAIT and who is not play.player:
            reason: events.Reason = "planned" if intact else "weakest"
            play.emit(events.Decided(who.id, reason, name_of(play, job.target)))
        play.then(Act(who.id, job))


class Recover(Step, frozen=True):
    """A Snafu lasts for one turn. One that the turn itself brought, such as a jam, stays."""

    who: str
    was_shaken: bool

    def run(self, play: GamePlay) -> None:
        if self.was_shaken:
            play.people[self.who].sheet.shaken = False


class CloseRound(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        if claim := fight_of(play).claim:
            play.emit(Resolved(_came_true(play, claim)))
        enemies.outflank(play)
        if fight_of(play).foam:  # it settles waist high, on their side
            for foe in standing(play):
                foe.cover = True


def _came_true(play: GamePlay, claim: Claim) -> bool:
    fight = fight_of(play)
    match claim.that:
        case "stops":
            return all(enemies.was_stopped(play, key) for key in claim.whom)
        case "drops" if claim.number:
            left = (foe for foe in standing(play) if foe.id in claim.whom)
            return all(foe.stage >= claim.number for foe in left)
        case "drops":
            return not any(foe.id in claim.whom for foe in standing(play))
        case "lives" if claim.whom:
            return all(play.people[key].sheet.alive for key in claim.whom)
        case "lives":
            return fight.losses == claim.number
    return fight.progress >= claim.number


def escape_skill(play: GamePlay) -> str:
    return "vehicles" if aboard(play) else "agility"


class Bolt(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        roll = attempt(play, play.player, escape_skill(play), ROUTINE, "run", shown=True)
        play.then(roll, BreakOff())


class BreakOff(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        fight = fight_of(play)
        fight.fleeing, fight.clean_break = True, play.state.outcome.passed
