"""The state of a firefight, and how hard anything in it is to hit."""

from typing import Literal

from solo.engine.play import Play
from solo.engine.state import FightInProgress
from solo.games.empire.fight.damage_codes import DOWN, KILLED
from solo.games.empire.schema import Fight
from solo.games.empire.sheet import Body, Character, Modifier, Sheet, Supplies
from solo.games.empire.stats import Stats

BASE_AC = 10
STEP = 2  # what cover, running, size, a modification or a good line of attack is worth
RIDE = "ride"

Order = Literal["free", "focus", "cover", "grenades"]


class Foe(Body, kw_only=True):
    """An enemy, or the squad's own vehicle."""

    id: str
    name: str
    kind: str


class FightState(FightInProgress, kw_only=True):
    round: int = 0
    foes: list[Foe] = []
    ride: Foe | None = None
    seen: dict[str, int] = {}
    waves: list[int] = []
    initiative: dict[str, int] = {}
    order: Order = "free"
    focus: str = ""
    progress: int = 0
    next_line: int = 0  # the round for which the driver has lined up a shot
    fuses: list[str] = []  # grenades that have not gone off yet
    fleeing: bool = False
    clean_break: bool = False
    waiting: dict[str, int] = {}  # the round in which each dead trooper's clone arrives
    # The rest is forgotten as each round begins.
    ordered: bool = False
    asked: bool = False
    worked: bool = False
    gun_fired: bool = False
    driven: bool = False
    lined_up: bool = False
    edge: int = 0


GamePlay = Play[Sheet, Supplies, FightState, Stats]


def fight_of(play: GamePlay) -> FightState:
    assert play.state.fight
    return play.state.fight


def fight_spec(play: GamePlay) -> Fight:
    fight = play.beat(fight_of(play).at).fight
    assert isinstance(fight, Fight)
    return fight


def foe_of(play: GamePlay, key: str) -> Foe | None:
    if key in play.people or not (field := play.state.fight):
        return None
    return field.ride if key == RIDE else next((foe for foe in field.foes if foe.id == key), None)


def body_of(play: GamePlay, key: str) -> Body:
    return foe_of(play, key) or play.people[key].sheet


def name_of(play: GamePlay, key: str) -> str:
    """A foe's name, or a person's id for narration to put a name to."""
    return foe.name if (foe := foe_of(play, key)) else key


def fighting(play: GamePlay, foe: Foe) -> bool:
    return foe.stage < (KILLED if play.stats.enemies[foe.kind].stubborn else DOWN)


def enemies(play: GamePlay) -> list[Foe]:
    return [foe for foe in fight_of(play).foes if fighting(play, foe)]


def living(play: GamePlay) -> list[Character]:
    return [person for person in play.party() if person.sheet.alive]


def aboard(play: GamePlay) -> Foe | None:
    ride = play.state.fight.ride if play.state.fight else None
    return ride if ride and ride.stage < DOWN else None


def is_vehicle(play: GamePlay, key: str) -> bool:
    return bool((foe := foe_of(play, key)) and play.stats.enemies[foe.kind].vehicle)


def armour_of(play: GamePlay, key: str) -> int:
    if foe := foe_of(play, key):
        return play.stats.enemies[foe.kind].armour
    sheet = play.people[key].sheet
    return max((play.stats.gear[g].armour for g in (*sheet.gear, *sheet.defects)), default=0)


def defences(play: GamePlay, key: str, mounted: bool) -> list[Modifier]:
    """What adds to the base AC of 10, against a hand weapon or a mounted one."""
    body, vehicle = body_of(play, key), is_vehicle(play, key)
    if isinstance(body, Foe):
        own = play.stats.enemies[body.kind].size
    else:
        assert isinstance(body, Sheet)
        own = sum(play.stats.gear[item].ac for item in (*body.gear, *body.defects))
    found = [
        ("size and gear", own),
        ("cover", STEP if body.cover else 0),
        ("running", STEP if body.running else 0),
        ("an alarm", -STEP if body.exposed else 0),
        ("scale", STEP * (mounted - vehicle)),
    ]
    return [each for each in found if each[1]]


def armour_class(play: GamePlay, key: str, mounted: bool = False) -> int:
    return BASE_AC + sum(amount for _, amount in defences(play, key, mounted))
