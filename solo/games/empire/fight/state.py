"""The state of a firefight, and how hard anything in it is to hit."""

from math import ceil
from typing import Literal

from msgspec import Struct

from solo.combat import intents
from solo.combat import state as combat
from solo.combat.state import accessors
from solo.engine.play import Play
from solo.games.empire.fight.damage_codes import DOWN, KILLED, VAPORIZED
from solo.games.empire.schema import Fight
from solo.games.empire.sheet import Arm, Body, Character, Modifier, Sheet, Supplies
from solo.games.empire.stats import Stats

BASE_AC = 10
STEP = 2  # what cover, running, size, a modification or a good line of attack is worth
DIVE = 10  # for throwing yourself flat, which only a plan gives you the warning for
FOAM = 10  # what the fire warden's extinguisher adds to everyone's AC
VOLLEY = 6  # to hit, when the plan is for everyone to fire and nothing else
STANDING = -2  # to AC, for whoever stands up to fire in a volley
DISTRACTED = -4  # to hit, when the plan gives the rest of the squad something to watch
RUSH = 11  # the least that an enemy adds to its attack in the last round of a hold
BRAWL = -2  # what sitting on a colleague does to the Computer's mood
RETREAT = -2  # what moving out from under a lob does to the Computer's mood
RIDE = "ride"
COMPUTER = "computer"

Order = Literal["free", "focus", "cover", "grenades"]
Verb = Literal["attack", "volley", "cover", "dodge", "dive", "aid", "work", "drive", "wait"]
Wish = Literal["shoot", "spare", "stand", "punish"]


class Foe(Body, kw_only=True):
    """An enemy, or the squad's own vehicle."""

    id: str
    name: str
    kind: str
    gone: bool = False  # has walked off the job


class Job(Struct, frozen=True):
    """One trooper's part in a round."""

    verb: Verb
    target: str = ""
    arm: Arm | None = None


class Blundering(Struct, frozen=True):
    """What a squadmate is about to do in place of the plan."""

    who: str
    kind: str  # a key of the stat blocks' `blunders`
    victim: str
    foes: list[str]


class Opinion(Struct, frozen=True):
    """What the Computer wants this round."""

    wish: Wish
    target: str = ""


class Fuse(Struct, frozen=True):
    """A late grenade, and whose feet it has rolled to."""

    kind: str
    target: str


class Claim(Struct, frozen=True):
    """What a plan's odds were given for, if only the end of the round can settle it."""

    that: Literal["stops", "drops", "lives", "reaches"]
    whom: list[str] = []  # enemies; or who lives, if that is not everyone
    number: int = 0  # the losses so far, the progress to reach, or a stage that will do for "drops"


class FightState(combat.FightState, kw_only=True):
    foes: list[Foe] = []
    ride: Foe | None = None
    initiative: dict[str, int] = {}
    order: Order = "free"
    focus: str = ""
    next_line: int = 0  # the round for which the driver has lined up a shot
    rallied: int = 0  # the round for which a speech has roused the enemy
    fuses: list[str] = []  # grenades that will go off next round
    fleeing: bool = False
    clean_break: bool = False
    waiting: dict[str, int] = {}  # the round in which each dead trooper's clone arrives
    # The rest is forgotten as each round begins.
    blunder: Blundering | None = None
    opinion: Opinion | None = None
    fuse: Fuse | None = None
    jobs: dict[str, Job] = {}
    claim: Claim | None = None
    moved: list[str] = []  # enemies that have made their move
    foam: bool = False
    ordered: bool = False
    worked: bool = False
    gun_fired: bool = False
    driven: bool = False
    lined_up: bool = False


GamePlay = Play[Sheet, Supplies, FightState, Stats]


fight_of, fight_spec = accessors(FightState, Fight)


def foe_of(play: GamePlay, key: str) -> Foe | None:
    if key in play.people or not (field := play.state.fight):
        return None
    return field.ride if key == RIDE else next((foe for foe in field.foes if foe.id == key), None)


def body_of(play: GamePlay, key: str) -> Body:
    return foe_of(play, key) or play.people[key].sheet


def name_of(play: GamePlay, key: str) -> str:
    """A foe's name, or a person's id for narration to put a name to."""
    return foe.name if (foe := foe_of(play, key)) else key


def out_at(play: GamePlay, foe: Foe) -> int:
    """The stage at which it stops fighting."""
    return KILLED if play.stats.enemies[foe.kind].stubborn else DOWN


def fighting(play: GamePlay, foe: Foe) -> bool:
    return foe.stage < out_at(play, foe) and not foe.gone


def is_boss(play: GamePlay, foe: Foe) -> bool:
    return foe.id != RIDE and bool(play.stats.enemies[foe.kind].phases)


def worst_stage(play: GamePlay, foe: Foe) -> int:
    """How far this round can take it along the track: to the end, unless a phase is to come."""
    if not is_boss(play, foe) or not (floor := intents.floor(play, foe.id, foe.kind)):
        return VAPORIZED
    return min(out_at(play, foe) - 1, ceil(round(out_at(play, foe) * (1 - floor), 6)))


def beaten(play: GamePlay, foe: Foe) -> bool:
    """It is fighting on while Down, and the next hit of any size will make it give up."""
    return foe.id != RIDE and fighting(play, foe) and foe.stage == DOWN < worst_stage(play, foe)


def in_order(play: GamePlay) -> list[str]:
    """Everyone in the fight, by initiative."""
    initiative = fight_of(play).initiative
    keys = [*(person.id for person in play.party()), *(foe.id for foe in enemies(play))]
    return sorted(keys, key=lambda key: -initiative.get(key, 0))


def rushed(play: GamePlay) -> bool:
    """Whether this is the last round of a hold, in which every enemy attacks."""
    return fight_of(play).round == fight_spec(play).hold


def punishing(play: GamePlay) -> bool:
    opinion = fight_of(play).opinion
    return opinion is not None and opinion.wish == "punish"


def edge(play: GamePlay) -> Modifier:
    """This round's, with any that `try` or `ask` has won since it began."""
    fight = play.state.fight
    return "edge", STEP * (fight.edge + play.state.run.edge) if fight else 0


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
        own, flying = play.stats.enemies[body.kind].size, play.stats.enemies[body.kind].aircraft
    else:
        assert isinstance(body, Sheet)
        own, flying = sum(play.stats.gear[item].ac for item in (*body.gear, *body.defects)), False
    ours, fight = key == RIDE or key in play.people, play.state.fight
    job = fight.jobs.get(key) if fight else None
    found = [
        ("size and gear", own),
        ("cover", STEP if body.cover else 0),
        ("running", STEP if body.running else 0),
        ("diving", DIVE if body.flat else 0),
        ("exposed", -STEP if body.exposed else 0),
        ("standing up", STANDING if job and job.verb == "volley" else 0),
        ("foam", FOAM if ours and fight and fight.foam else 0),
        ("aircraft", -STEP if flying and not mounted else 0),
        ("scale", STEP * (mounted - vehicle)),
    ]
    return [each for each in found if each[1]]


def armour_class(play: GamePlay, key: str, mounted: bool = False) -> int:
    return BASE_AC + sum(amount for _, amount in defences(play, key, mounted))
