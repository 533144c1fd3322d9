"""Armour, Hits, stun, lost limbs, mortal wounds and first aid."""

from solo.combat import ground
from solo.combat.schema import Feature
from solo.engine.step import Step
from solo.games.troopers.checks import Attempt, die
from solo.games.troopers.events import Aided, Condition, DeathRolled, Location, Stunned, Wounded
from solo.games.troopers.fight.state import GamePlay
from solo.games.troopers.schema import MODERATE
from solo.games.troopers.sheet import INCAPACITATED, MORTAL, Character, Modifier, Sheet, pool
from solo.games.troopers.stats import Stats

RANGED = ("dive", "spray", "shoot", "shell")
USUAL_COVER = 15
LOCATIONS: tuple[Location, ...] = ("head", "arm", "torso", "torso", "leg", "leg")


def wound(
    play: GamePlay, who: Character, damage: int, cause: str, armoured: bool = True, evasion: int = 0
) -> None:
    play.then(measure(play, who, damage, cause, armoured, evasion))


def measure(
    play: GamePlay,
    who: Character,
    damage: int,
    cause: str,
    armoured: bool = True,
    evasion: int = 0,
    move: str = "",
) -> "Suffer":
    """Work out what a blow will do, without yet doing it."""
    stopped = protection(play, who, move) if armoured else 0
    loss = max(0, damage - stopped - evasion)
    left = max(0, who.sheet.hits - loss)
    location = LOCATIONS[play.roll(1, 6)[0] - 1] if loss else None
    condition = _condition(who.sheet, left, location)
    return Suffer(who.id, cause, damage, stopped, evasion, left, location, condition)


def _condition(sheet: Sheet, left: int, location: Location | None) -> Condition:
    if location is None:
        return "unhurt"
    if left == 0:
        return "dead"
    if left <= MORTAL and sheet.hits == sheet.most_hits:
        return "dead" if location in ("head", "torso") else "maimed"
    return "mortal" if left <= MORTAL else "incapacitated" if left <= INCAPACITATED else "hurt"


class Suffer(Step, frozen=True):
    who: str
    cause: str
    damage: int
    armour: int
    evasion: int
    left: int
    location: Location | None
    condition: Condition

    def run(self, play: GamePlay) -> None:
        who = play.people[self.who]
        if not who.here:
            return
        # A last grenade may have cost them more while this blow was on its way.
        who.sheet.hits = min(who.sheet.hits, self.left)
        blow = (self.cause, self.damage, self.armour, self.evasion)
        play.emit(Wounded(who.id, *blow, self.left, self.location, self.condition))
        if self.condition == "dead":
            die(play, who, self.cause)
        elif self.condition != "unhurt":
            who.sheet.stable = False
            if self.condition == "maimed" and self.location in ("arm", "leg"):
                who.sheet.lost.append("arm" if self.location == "arm" else "leg")
            if play.state.fight and not who.sheet.stunned:
                play.then(Attempt(who.id, "nerves", MODERATE, "nerves"), Reel(who.id))


class Reel(Step, frozen=True):
    who: str

    def run(self, play: GamePlay) -> None:
        if play.people[self.who].here and not play.state.outcome.passed:
            play.people[self.who].sheet.stunned = True
            play.emit(Stunned(self.who))


class Bleed(Step, frozen=True):
    """Everyone mortally wounded makes a death roll."""

    def run(self, play: GamePlay) -> None:
        play.then(*(DeathRoll(person.id) for person in play.party() if person.sheet.dying))


class DeathRoll(Step, frozen=True):
    who: str

    def run(self, play: GamePlay) -> None:
        who = play.people[self.who]
        face = play.roll(1, 6, who.id, f"your life ({who.sheet.hits} or less to hang on)")[0]
        play.emit(DeathRolled(who.id, face, who.sheet.hits))
        if face > who.sheet.hits:
            die(play, who, "wounds")


def first_aid(medic: str, patient: str, extra: list[Modifier]) -> tuple[Step, Step]:
    return Attempt(medic, "learned", MODERATE, "aid", extra, "life"), Patch(medic, patient)


class Patch(Step, frozen=True):
    medic: str
    patient: str

    def run(self, play: GamePlay) -> None:
        worked = play.state.outcome.passed
        play.people[self.patient].sheet.stable |= worked
        play.emit(Aided(self.medic, self.patient, worked))


class Triage(Step, frozen=True):
    """Outside a fight, whoever knows most has one go at each of the dying."""

    def run(self, play: GamePlay) -> None:
        for patient in (person for person in play.party() if person.sheet.dying):
            helpers = [person for person in play.party() if person is not patient]
            medic = max(helpers, key=lambda p: pool(play.stats, p.sheet, "learned"), default=None)
            if medic and pool(play.stats, medic.sheet, "learned") > 0:
                play.then(*first_aid(medic.id, patient.id, []))


def armour(stats: Stats, sheet: Sheet) -> int:
    return max((stats.gear[item].armour for item in sheet.gear), default=0)


def protection(play: GamePlay, who: Character, move: str) -> int:
    """Armour, and any cover that the squad holds against this kind of attack."""
    cover = ground.held(play, "cover") if move in RANGED else None
    return armour(play.stats, who.sheet) + (cover_of(cover) if cover else 0)


def cover_of(feature: Feature) -> int:
    return (feature.power or USUAL_COVER) if feature.use == "cover" else 0
