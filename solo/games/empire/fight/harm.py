"""Wounds, death and first aid."""

from typing import Literal

from solo.engine.step import Step
from solo.engine.succession import lose
from solo.games.empire.checks import attempt
from solo.games.empire.clones import NewClone
from solo.games.empire.events import Died, DutyLapsed, Healed
from solo.games.empire.fight.damage_codes import (
    DOWN,
    KILLED,
    OKAY,
    SNAFU,
    VAPORIZED,
    WOUNDED,
    after_hit,
)
from solo.games.empire.fight.state import Foe, GamePlay, edge, is_boss, living
from solo.games.empire.sheet import Body, Character, rating

Cause = Literal["shot", "vaporized", "story", "written-off", "executed"]


def suffer(play: GamePlay, body: Body, dealt: int, worst: int = VAPORIZED) -> None:
    """Move along the track. For the living, Snafu is only a lost attack and leaves no mark."""
    if dealt == OKAY or dealt < body.stage:
        return
    if dealt > SNAFU or body.machine:
        body.stage = max(body.stage, min(worst, after_hit(body.stage, dealt)))
    if isinstance(body, Foe) and is_boss(play, body):
        body.shaken |= body.stage == worst
    else:
        # The Down are past being Snafued, and can still pull a trigger.
        body.shaken = body.stage < DOWN and play.state.fight is not None


def die(play: GamePlay, who: Character, cause: Cause, by: str = "", weapon: str = "") -> None:
    sheet, duties = who.sheet, play.state.supplies.duties
    sheet.stage = max(sheet.stage, KILLED)
    cause = "vaporized" if sheet.stage == VAPORIZED else cause
    play.emit(Died(who.id, cause, sheet.clones, by, weapon))
    for duty in [duty for duty, holder in duties.items() if holder == who.id]:
        duties[duty] = ""
        play.emit(DutyLapsed(who.id, duty))
    if not sheet.clones:
        lose(play, who, "dead")
        return
    play.count_death()
    play.count_loss()
    if fight := play.state.fight:
        fight.waiting[who.id] = fight.round + 1
    else:
        play.then(NewClone(who.id))


def healing_skill(patient: Character) -> str:
    return "droids" if patient.sheet.machine else "medical"


def healing_difficulty(patient: Character) -> int:
    return 10 + 2 * patient.sheet.stage


def treatable(play: GamePlay) -> list[Character]:
    done = play.state.supplies.done
    return [p for p in living(play) if p.sheet.hurt and f"healed {p.id}" not in done]


def first_aid(play: GamePlay, medic: Character, patient: Character, shown: bool = False) -> None:
    """`shown` is whether its odds were on a menu."""
    play.state.supplies.done.append(f"healed {patient.id}")
    skill, vs = healing_skill(patient), healing_difficulty(patient)
    roll = attempt(play, medic, skill, vs, "aid", edge(play), shown=shown)
    play.then(roll, Patch(medic.id, patient.id))


class Patch(Step, frozen=True):
    medic: str
    patient: str

    def run(self, play: GamePlay) -> None:
        sheet, worked = play.people[self.patient].sheet, play.state.outcome.passed
        if worked:
            sheet.stage = OKAY if sheet.stage == WOUNDED else sheet.stage - 1
        play.emit(Healed(self.medic, self.patient, worked, sheet.stage))


class SickParade(Step, frozen=True):
    """Between scenes a squadmate sees to the worst case. Anyone still Down is replaced."""

    def run(self, play: GamePlay) -> None:
        play.then(WriteOff())
        patient = max(treatable(play), key=lambda person: person.sheet.stage, default=None)
        helpers = [
            p for p in living(play) if p not in (patient, play.player) and p.sheet.stage < DOWN
        ]
        if patient and helpers:
            skill = healing_skill(patient)
            first_aid(play, max(helpers, key=lambda p: rating(play.stats, p.sheet, skill)), patient)


class WriteOff(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        for person in living(play):
            if person.sheet.stage == DOWN and person.sheet.clones:
                die(play, person, "written-off")
