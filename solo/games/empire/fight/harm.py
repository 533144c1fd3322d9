"""Wounds, death and first aid."""

from typing import Literal

from solo.engine.step import Step
from solo.engine.succession import lose
from solo.games.empire.checks import attempt
from solo.games.empire.clones import NewClone
from solo.games.empire.events import Died, Healed
from solo.games.empire.fight.damage_codes import (
    DOWN,
    KILLED,
    OKAY,
    SNAFU,
    VAPORIZED,
    WOUNDED,
    after_hit,
)
from solo.games.empire.fight.state import GamePlay, living
from solo.games.empire.sheet import Body, Character, Modifier, rating

Cause = Literal["shot", "vaporized", "story", "written-off", "executed"]


def suffer(play: GamePlay, body: Body, dealt: int) -> None:
    """Move along the track. For the living, Snafu is only a lost attack and leaves no mark."""
    if dealt == OKAY or (dealt < body.stage and dealt != SNAFU):
        return
    body.shaken |= body.stage <= dealt and play.state.fight is not None
    if dealt > SNAFU or body.machine:
        body.stage = after_hit(body.stage, dealt)


def die(play: GamePlay, who: Character, cause: Cause) -> None:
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
        play.then(NewClone(who.id))


def healing_difficulty(patient: Character) -> int:
    return 10 + 2 * patient.sheet.stage


def treatable(play: GamePlay) -> list[Character]:
    done = play.state.supplies.done
    return [p for p in living(play) if p.sheet.hurt and f"healed {p.id}" not in done]


def first_aid(play: GamePlay, medic: Character, patient: Character, *extra: Modifier) -> None:
    play.state.supplies.done.append(f"healed {patient.id}")
    skill = "droids" if patient.sheet.machine else "medical"
    roll = attempt(play, medic, skill, healing_difficulty(patient), "aid", *extra)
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
            skill = "droids" if patient.sheet.machine else "medical"
            first_aid(play, max(helpers, key=lambda p: rating(play.stats, p.sheet, skill)), patient)


class WriteOff(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        for person in living(play):
            if person.sheet.stage == DOWN and person.sheet.clones:
                die(play, person, "written-off")
