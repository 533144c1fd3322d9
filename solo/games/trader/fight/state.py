"""The state of a chase: its ships, their Chase Points, and who is at which station."""

from typing import Literal

from msgspec import Struct

from solo.engine.play import Play
from solo.engine.state import FightInProgress
from solo.games.trader.schema import Fight, Gap
from solo.games.trader.sheet import Character, Sheet, Supplies
from solo.games.trader.stats import Aim, Ship, Stats

OURS = "ship"
WEAPONS = {"fighter": 8, "trader": 10, "capital": 14}
BEATEN_AT = {"trader": 35, "capital": 50}

Plan = Literal["run", "fight", "board", "weather"]


class Vessel(Struct, kw_only=True):
    id: str
    name: str
    kind: str
    aim: Aim = "flee"
    points: int = 0
    outflown: bool = False
    out: bool = False


class FightState(FightInProgress, kw_only=True):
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


GamePlay = Play[Sheet, Supplies, FightState, Stats]


def fight_of(play: GamePlay) -> FightState:
    assert play.state.fight
    return play.state.fight


def fight_spec(play: GamePlay) -> Fight:
    fight = play.beat(fight_of(play).at).fight
    assert isinstance(fight, Fight)
    return fight


def hull(play: GamePlay, vessel: Vessel) -> Ship:
    return play.stats.ships[vessel.kind]


def vessel_of(play: GamePlay, key: str) -> Vessel:
    chase = fight_of(play)
    return next(vessel for vessel in (chase.ours, *chase.foes) if vessel.id == key)


def enemies(play: GamePlay) -> list[Vessel]:
    return [vessel for vessel in fight_of(play).foes if not vessel.out]


def skill_of(play: GamePlay, who: Character, skill: str) -> int:
    untrained = who.sheet.attributes[play.stats.skills[skill].untrained]
    return who.sheet.skills.get(skill, untrained) - (2 if who.sheet.hurt else 0)


def at_station(play: GamePlay, station: str) -> Character | None:
    return next((person for person in play.squad() if person.sheet.station == station), None)


def hands_on(play: GamePlay, station: str) -> Character:
    """Somebody always flies and fires, if only whoever is left."""
    skill = "piloting" if station == "pilot" else station
    spare = (person for person in play.squad())
    return at_station(play, station) or max(spare, key=lambda p: skill_of(play, p, skill))


def impairment(points: int) -> int:
    return -2 if points >= 30 else -1 if points >= 25 else 0


def strain(play: GamePlay, vessel: Vessel) -> int:
    return impairment(vessel.points) if hull(play, vessel).scale == "trader" else 0
