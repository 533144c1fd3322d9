"""Wounds, dying, and being replaced by yourself."""

from typing import ClassVar, Literal

from solo.engine.state import Step
from solo.engine.succession import lose
from solo.games.empire.checks import attempt
from solo.games.empire.damage import DOWN, KILLED, OKAY, SNAFU, VAPORIZED, WOUNDED, after_hit
from solo.games.empire.events import Cloned, Died, Healed
from solo.games.empire.field import Errand, living
from solo.games.empire.sheet import Arm, Body, Modifier, Trooper, arm_name, rating

ISSUE_ARM = "blaster"

Cause = Literal["shot", "vaporized", "story", "written-off", "executed"]


def suffer(play: Errand, body: Body, dealt: int) -> None:
    """Move along the track. For the living, Snafu is only a lost attack and leaves no mark."""
    if dealt == OKAY or (dealt < body.stage and dealt != SNAFU):
        return
    body.shaken |= body.stage <= dealt and play.state.fight is not None
    if dealt > SNAFU or body.machine:
        body.stage = after_hit(body.stage, dealt)


def die(play: Errand, who: Trooper, cause: Cause) -> None:
    sheet = who.sheet
    sheet.stage = max(sheet.stage, KILLED)
    play.emit(Died(who.id, "vaporized" if sheet.stage == VAPORIZED else cause, sheet.clones))
    if not sheet.clones:
        lose(play, who, "dead")
        return
    play.count_death()
    if field := play.state.fight:
        field.waiting[who.id] = field.round + 1
    else:
        play.then(Decant(who.id))


class Decant(Step, frozen=True):
    who: str

    tag: ClassVar[str] = "empire.new-clone"

    def run(self, play: Errand) -> None:
        sheet, stats = play.people[self.who].sheet, play.stats
        if sheet.alive:
            return
        if sheet.stage == VAPORIZED:
            # A body can be stripped for its successor. A mist cannot.
            sheet.missing += [arm_name(stats, arm) for arm in sheet.arms[:1]]
            sheet.arms, sheet.gear = [Arm(ISSUE_ARM)], stats.gear_of("issue")
        sheet.clones -= 1
        sheet.spent_clones += 1
        sheet.stage, sheet.stunned, sheet.defects = OKAY, 0, []
        sheet.shaken = sheet.dirty = sheet.cover = sheet.exposed = False
        # Each is a copy of a copy.
        flawed = play.dice.roll("clones", 1, 6)[0] <= 1 + (sheet.spent_clones + 1) // 2
        sheet.defects = [play.dice.pick("clones", stats.gear_of("defect"))] if flawed else []
        play.emit(Cloned(self.who, sheet.spent_clones, "".join(sheet.defects)))


def healing_difficulty(patient: Trooper) -> int:
    return 10 + 2 * patient.sheet.stage


def treatable(play: Errand) -> list[Trooper]:
    done = play.state.kit.done
    return [p for p in living(play) if p.sheet.hurt and f"healed {p.id}" not in done]


def first_aid(play: Errand, medic: Trooper, patient: Trooper, *extra: Modifier) -> None:
    play.state.kit.done.append(f"healed {patient.id}")
    skill = "droids" if patient.sheet.machine else "medical"
    roll = attempt(play, medic, skill, healing_difficulty(patient), "aid", *extra)
    play.then(roll, Patch(medic.id, patient.id))


class Patch(Step, frozen=True):
    medic: str
    patient: str

    def run(self, play: Errand) -> None:
        sheet, worked = play.people[self.patient].sheet, play.state.outcome.passed
        if worked:
            sheet.stage = OKAY if sheet.stage == WOUNDED else sheet.stage - 1
        play.emit(Healed(self.medic, self.patient, worked, sheet.stage))


class SickParade(Step, frozen=True):
    """Between scenes a squadmate sees to the worst case. Anyone still Down is replaced."""

    def run(self, play: Errand) -> None:
        play.then(WriteOff())
        patient = max(treatable(play), key=lambda person: person.sheet.stage, default=None)
        helpers = [
            p for p in living(play) if p not in (patient, play.player) and p.sheet.stage < DOWN
        ]
        if patient and helpers:
            skill = "droids" if patient.sheet.machine else "medical"
            first_aid(play, max(helpers, key=lambda p: rating(play.stats, p.sheet, skill)), patient)


class WriteOff(Step, frozen=True):
    def run(self, play: Errand) -> None:
        for person in living(play):
            if person.sheet.stage == DOWN and person.sheet.clones:
                die(play, person, "written-off")
