"""The crew's sheets, the ship's books, and the state of a chase."""

from typing import Literal

from msgspec import Struct

from solo.engine.play import Play
from solo.engine.state import Person
from solo.games.trader.specs import Fate, Fight, Gap
from solo.games.trader.stats import Aim, Ship, Stats

MOST_DAMAGE = 20
OURS = "ship"
OUR_CLASS = "beowulf"
STATIONS = ("command", "pilot", "guns", "science", "repair")
BRIDGE = ("command", "science", "repair")
WEAPONS = {"fighter": 8, "trader": 10, "capital": 14}
BEATEN_AT = {"trader": 35, "capital": 50}

Modifier = tuple[str, int]
Plan = Literal["run", "fight", "board", "weather"]


class Sheet(Struct, kw_only=True):
    title: str = ""
    attributes: dict[str, int] = {}
    skills: dict[str, int] = {}
    fortune: int = 0
    most_fortune: int = 0
    station: str = ""
    hurt: bool = False
    voyages: int = 0


class Books(Struct, kw_only=True):
    ship: str = ""
    credits: int = 20  # in thousands
    debt: int = 300
    damage: int = 0  # the Chase Points that she starts a chase with
    classic: int = 0
    fate: Fate | Literal["", "parley"] = ""  # what the last chase's winner chose


class Vessel(Struct, kw_only=True):
    id: str
    name: str
    kind: str
    aim: Aim = "flee"
    points: int = 0
    outflown: bool = False
    out: bool = False


class Chase(Struct, kw_only=True):
    at: str
    ours: Vessel
    gap: Gap
    foes: list[Vessel] = []
    waves: list[int] = []
    seen: dict[str, int] = {}
    round: int = 0
    shots: dict[str, int] = {}  # when each next acts, counting down
    plan: Plan | None = None
    boosts: list[str] = []  # pilot, guns or defence: each +2, once
    shooting: bool = False
    parleyed: bool = False
    mended: bool = False
    asked: bool = False
    posted: bool = False  # whether the player has had their turn at a station this sequence


Spacer = Person[Sheet]
Voyage = Play[Sheet, Books, Chase, Stats]


def chase_of(play: Voyage) -> Chase:
    assert play.state.fight
    return play.state.fight


def spec_of(play: Voyage) -> Fight:
    fight = play.beat(chase_of(play).at).fight
    assert isinstance(fight, Fight)
    return fight


def hull(play: Voyage, vessel: Vessel) -> Ship:
    return play.stats.ships[vessel.kind]


def vessel_of(play: Voyage, key: str) -> Vessel:
    chase = chase_of(play)
    return next(vessel for vessel in (chase.ours, *chase.foes) if vessel.id == key)


def enemies(play: Voyage) -> list[Vessel]:
    return [vessel for vessel in chase_of(play).foes if not vessel.out]


def skill_of(play: Voyage, who: Spacer, skill: str) -> int:
    untrained = who.sheet.attributes[play.stats.skills[skill].untrained]
    return who.sheet.skills.get(skill, untrained) - 2 * who.sheet.hurt


def at_station(play: Voyage, station: str) -> Spacer | None:
    return next((person for person in play.squad() if person.sheet.station == station), None)


def hands_on(play: Voyage, station: str) -> Spacer:
    """Somebody always flies and fires, if only whoever is left."""
    skill = "piloting" if station == "pilot" else station
    spare = (person for person in play.squad())
    return at_station(play, station) or max(spare, key=lambda p: skill_of(play, p, skill))


def impairment(points: int) -> int:
    return -2 if points >= 30 else -1 if points >= 25 else 0


def strain(play: Voyage, vessel: Vessel) -> int:
    return impairment(vessel.points) if hull(play, vessel).scale == "trader" else 0
