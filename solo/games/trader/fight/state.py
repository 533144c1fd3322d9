"""The state of a chase: its ships, their Chase Points, and who is at which station."""

from math import ceil
from typing import Literal

from msgspec import Struct

from solo.combat import intents
from solo.combat import state as combat
from solo.combat.state import accessors
from solo.engine.play import Play
from solo.games.trader.schema import Fight, Gap
from solo.games.trader.sheet import KNOCKED_OUT, SYSTEMS, Character, Modifier, Sheet, Supplies
from solo.games.trader.stats import Aim, Ship, Stats

OURS = "ship"
WEAPONS = {"fighter": 8, "trader": 10, "capital": 14}
BEATEN_AT = {"trader": 35, "capital": 50}

ACTION = 3  # shots
ACTIONS_A_SEQUENCE = 3  # about

Policy = Literal["run", "fight", "board", "weather"]


class Vessel(Struct, kw_only=True):
    id: str
    name: str
    kind: str
    aim: Aim = "flee"
    points: int = 0
    mended: bool = False
    out: bool = False


class FightState(combat.FightState, kw_only=True):
    """Its `round` is the sequence, which has a plan for each of the ship's actions."""

    ours: Vessel
    gap: Gap
    foes: list[Vessel] = []
    shots: dict[str, int] = {}  # when each next acts, counting down
    plan: Policy | None = None  # the standing order, if the player has given one
    boosts: list[str] = []  # pilot, guns or defence: each +2, once
    locked: bool = False  # a spotter has marked the ship for the enemy's next moves
    dodged: bool = False  # in the last round, which the enemy has noticed
    flown: str = ""  # the manoeuvre of the last round, which they now expect
    shooting: bool = False
    parleyed: bool = False
    given_up: Literal["", "parley", "yielded"] = ""  # by them, or by you
    # The rest is forgotten with each plan.
    posted: bool = False  # the player has worked their own station
    results: list[str] = []  # what has come of the plan, to hold against the odds that it showed


GamePlay = Play[Sheet, Supplies, FightState, Stats]


fight_of, fight_spec = accessors(FightState, Fight)


def hull(play: GamePlay, vessel: Vessel) -> Ship:
    return play.stats.ships[vessel.kind]


def vessel_of(play: GamePlay, key: str) -> Vessel:
    chase = fight_of(play)
    for foe in chase.foes:
        if foe.id == key:
            return foe
    assert key == OURS
    return chase.ours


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
    return at_station(play, station) or max(play.squad(), key=lambda p: skill_of(play, p, skill))


def impairment(points: int) -> int:
    return -2 if points >= 30 else -1 if points >= 25 else 0


def strain(play: GamePlay, vessel: Vessel) -> int:
    return impairment(vessel.points) if hull(play, vessel).scale == "trader" else 0


def system_penalty(play: GamePlay, skill: str) -> Modifier:
    for system in play.state.supplies.broken:
        if SYSTEMS[system] == skill:
            return f"{system} out", KNOCKED_OUT
    return "", 0


def actions_until(play: GamePlay, last: int) -> int:
    """About how many the ship has before that sequence ends, counting this one."""
    chase = fight_of(play)
    return ceil(chase.shots[OURS] / ACTION) + ACTIONS_A_SEQUENCE * (last - chase.round)


def is_fighter(play: GamePlay, vessel: Vessel) -> bool:
    return hull(play, vessel).scale == "fighter"


def most_points(play: GamePlay, vessel: Vessel) -> int:
    """Where it is beaten or, for a boss with a phase to come, where that begins."""
    block = hull(play, vessel)
    beaten = BEATEN_AT[block.scale]
    if vessel.id == OURS or not block.phases:
        return beaten
    percent_left = round(100 * intents.floor(play, vessel.id, vessel.kind))
    return min(beaten, beaten * (100 - percent_left) // 100 + 1)


def stop(play: GamePlay, enemy: str) -> bool:
    """Cancel an enemy's declared move. False if it had none."""
    chase = fight_of(play)
    intent = chase.intents.pop(enemy, None)
    if intent is None or intent.do == "wait":
        return False
    chase.last_moves[enemy] = intent.do
    chase.results.append(f"stopped {enemy}")
    return True
