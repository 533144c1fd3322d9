"""What a stormtrooper can do with a turn."""

from typing import Literal

from solo.engine.step import Step
from solo.games.empire import events
from solo.games.empire.checks import attempt
from solo.games.empire.fight.attacks import Attack
from solo.games.empire.fight.damage_codes import DOWN
from solo.games.empire.fight.harm import first_aid, treatable
from solo.games.empire.fight.state import STEP, GamePlay, aboard, enemies, fight_of, fight_spec
from solo.games.empire.schema import ROUTINE
from solo.games.empire.sheet import Arm, Character

FISTS = Arm("unarmed")


def arms_of(play: GamePlay, who: Character) -> list[Arm]:
    """What they could attack with now: the vehicle's gun if free, their own, or their fists."""
    field, ride = fight_of(play), aboard(play)
    gun = play.stats.enemies[ride.kind].weapon if ride and not field.gun_fired else ""
    own = [arm for index, arm in enumerate(who.sheet.arms) if arm not in who.sheet.arms[:index]]
    arms = [*([Arm(gun)] if gun else []), *own, FISTS]
    far = ride or (field.round <= 1 and fight_spec(play).distant) or who.sheet.stage == DOWN
    return [arm for arm in arms if not (far and play.stats.weapons[arm.kind].reach == "short")]


class Act(Step, frozen=True):
    who: str
    verb: Literal["attack", "cover", "dodge", "aid", "work", "drive"]
    target: str = ""
    arm: Arm | None = None

    def run(self, play: GamePlay) -> None:
        who, field = play.people[self.who], fight_of(play)
        if who is play.player:
            field.edge += play.take_edge()  # won or lost by `try` or `ask` this round
        edge = ("edge", STEP * field.edge)
        who.sheet.shaken = False
        match self.verb:
            case "attack":
                assert self.arm
                field.gun_fired |= self.arm not in (*who.sheet.arms, FISTS)
                who.sheet.cover &= play.stats.weapons[self.arm.kind].reach != "short"
                play.then(Attack(who.id, self.arm, self.target))
            case "cover" | "dodge":
                who.sheet.cover |= self.verb == "cover"
                who.sheet.running = self.verb == "dodge"
                play.emit(events.Did(who.id, self.verb))
            case "aid":
                first_aid(play, who, play.people[self.target], edge)
            case "work":
                task = fight_spec(play).task
                assert task
                field.worked |= who is not play.player
                skill = play.stats.skill_key(task.skill)
                play.then(attempt(play, who, skill, task.vs, "work", edge), Progress(who.id))
            case "drive":
                field.driven = True
                play.then(attempt(play, who, "vehicles", ROUTINE, "drive", edge), LineUp(who.id))


def legal(play: GamePlay, who: Character) -> list[Act]:
    sheet, field, fight = who.sheet, fight_of(play), fight_spec(play)
    arms = [] if sheet.shaken else arms_of(play, who)
    found = [Act(who.id, "attack", foe.id, arm) for arm in arms for foe in enemies(play)]
    if sheet.stage == DOWN:
        return found
    if fight.task:
        found.append(Act(who.id, "work"))
    found += [Act(who.id, "aid", patient.id) for patient in treatable(play) if patient is not who]
    if aboard(play):
        return found + ([Act(who.id, "drive")] if not field.driven else [])
    return [
        *found,
        *([Act(who.id, "cover")] if fight.cover and not sheet.cover else []),
        Act(who.id, "dodge"),
    ]


class Progress(Step, frozen=True):
    who: str

    def run(self, play: GamePlay) -> None:
        field, task, gained = fight_of(play), fight_spec(play).task, play.state.outcome.passed
        assert task
        field.progress += gained
        play.emit(events.Worked(self.who, gained, field.progress, task.need))


class LineUp(Step, frozen=True):
    who: str

    def run(self, play: GamePlay) -> None:
        field, passed = fight_of(play), play.state.outcome.passed
        if passed and field.ride:
            field.ride.running, field.next_line = True, field.round + 1
        play.emit(events.Did(self.who, "lined-up" if passed else "stalls"))


class Idle(Step, frozen=True):
    who: str

    def run(self, play: GamePlay) -> None:
        play.people[self.who].sheet.shaken = False
