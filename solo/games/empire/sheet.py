"""A stormtrooper's sheet, what the squad shares, and what a skill comes to."""

from typing import Literal

from msgspec import Struct

from solo.engine.state import Person
from solo.games.empire.fight.damage_codes import KILLED, WOUNDED
from solo.games.empire.stats import Stats

SPECIALTY = 3
CLONES = 6
TEAMWORK = 10
TRAITOR = 5  # marks of treason at which the squad stops waiting for the debrief

Secret = Literal["", "informer", "rebel", "force", "alien"]
Modifier = tuple[str, int]


class Body(Struct, kw_only=True):
    """Anything that can be shot at."""

    stage: int = 0
    machine: bool = False
    shaken: bool = False  # Snafued: no attack next round
    stunned: int = 0
    cover: bool = False
    running: bool = False
    flat: bool = False  # has dived, and will spend next round getting up
    exposed: bool = False


class Arm(Struct):
    kind: str
    mods: list[str] = []


class Sheet(Body, kw_only=True):
    race: str = ""
    attributes: dict[str, int] = {}
    specialties: list[str] = []
    training: dict[str, int] = {}  # from job, service and promotions
    penalty: str = ""  # the attribute that the seedy past still costs
    job: str = ""
    service: str = ""
    spying_for: str = ""
    rank: int = 0
    title: str = ""
    clones: int = 0
    spent_clones: int = 0
    defects: list[str] = []
    teamwork: int = 0
    arms: list[Arm] = []  # the one in hand first
    gear: list[str] = []
    app: str = ""
    dirty: bool = False
    missing: list[str] = []
    treason: int = 0
    credits: int = 0
    errands: int = 0
    kills: int = 0  # on this errand
    earlier_kills: int = 0
    secret: Secret = ""
    tells: int = 0
    proven: bool = False  # the player knows their secret, or that they have none
    grudge: bool = False

    @property
    def alive(self) -> bool:
        return self.stage < KILLED

    @property
    def hurt(self) -> bool:
        return self.stage >= WOUNDED


class Pledge(Struct, frozen=True):
    on: str
    helping: bool


class Supplies(Struct, kw_only=True):
    mood: int = 0  # the Empirical Computer's
    pledges: list[Pledge] = []
    done: list[str] = []  # things that can be done once a scene
    natural: int = 0  # the face of the last d20
    helpers: list[str] = []  # who has spent Teamwork on the last roll
    duties: dict[str, str] = {}  # who holds each; nobody, once it is used or its holder has died
    charges: int = 0
    verdict: Literal["", "commended", "cleared", "retrained", "terminated"] = ""


Character = Person[Sheet]


def favour(sheet: Sheet, supplies: Supplies) -> list[Modifier]:
    """What counts when a trooper asks the Computer for anything."""
    return [("clearance", 2 * sheet.rank), ("its mood", 2 * supplies.mood)]


def attribute(sheet: Sheet, key: str) -> int:
    return max(1, min(20, sheet.attributes.get(key, 1) - (sheet.penalty == key)))


def modifiers(stats: Stats, sheet: Sheet, skill: str) -> list[Modifier]:
    """Everything that adds up to a skill."""
    of = stats.skills[skill].of
    found = [
        (stats.attributes[of], attribute(sheet, of)),
        ("specialty", SPECIALTY if skill in sheet.specialties else 0),
        ("training", sheet.training.get(skill, 0)),
        ("datapad app", 2 if sheet.app == skill and "datapad" in sheet.gear else 0),
    ]
    for gear in (stats.gear[key] for key in (*sheet.gear, *sheet.defects)):
        if gear.aids:
            found.append((gear.name, gear.aids.get(skill, 0) + gear.aids.get(of, 0)))
    return [each for each in found if each[1]]


def rating(stats: Stats, sheet: Sheet, skill: str) -> int:
    return sum(amount for _, amount in modifiers(stats, sheet, skill))


def arm_name(stats: Stats, arm: Arm) -> str:
    return " ".join([*(stats.mods[mod].name for mod in arm.mods), stats.weapons[arm.kind].name])


def contraband(stats: Stats, sheet: Sheet) -> list[str]:
    """The names of whatever they carry that would not pass inspection."""
    arms = [
        arm_name(stats, arm)
        for arm in sheet.arms
        if stats.weapons[arm.kind].illegal or any(stats.mods[m].kind == "mod" for m in arm.mods)
    ]
    return arms + [stats.gear[key].name for key in sheet.gear if stats.gear[key].illegal]
