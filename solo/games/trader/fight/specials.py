"""The crew's own moves, talk, and the uses of the ground."""

from solo.combat import ground
from solo.engine.step import Step
from solo.games.trader.checks import Attempt
from solo.games.trader.effects import book
from solo.games.trader.events import Move, Special, Stopped, Tried
from solo.games.trader.fight import actions, attacks
from solo.games.trader.fight.state import (
    ACTION,
    BEATEN_AT,
    GamePlay,
    at_station,
    fight_of,
    fight_spec,
    hands_on,
    hull,
    skill_of,
    stop,
    vessel_of,
)
from solo.games.trader.fight.stations import MEND, Work
from solo.games.trader.schema import USUAL
from solo.games.trader.sheet import Character

BURN = 4  # to one manoeuvre
STRAIN = 3  # Chase Points, from a burn or a slingshot
DUMPED = 8  # thousands of credits
HAZARD = 10  # Chase Points, unless the feature has a power; half come to you if the roll fails
GHOST = 2  # added to their captain's Mind
SAND = 10
STUNT = 13  # the difficulty of using a hazard or a gravity well

# Whose station each needs, and which system.
_NEEDS = {
    "ghost": ("science", "sensors"),
    "sand": ("guns", "turret"),
    "burn": ("repair", "drive"),
    "dump": ("command", ""),
    "patch": ("repair", ""),
    "mend": ("repair", ""),
}
ONCE = ("ghost", "sand", "burn", "dump")
# These are the ship's own action, so they are rolled as that move would be.
SHIPS_ROLLS: dict[Special, Move] = {"hazard": "open", "sling": "open", "sand": "fire"}
_TALK = ("deception", "intimidation", "trader", "command")


def specialist(play: GamePlay, special: str) -> Character:
    who = at_station(play, _NEEDS[special][0])
    assert who
    return who


def refusal(play: GamePlay, special: str) -> str:
    """Why one of the crew's moves cannot be made, if it cannot."""
    (station, system), supplies = _NEEDS[special], play.state.supplies
    who = at_station(play, station)
    if who is None:
        return f"Nobody is at the {station} station."
    if special in supplies.used:
        return "That is once a mission, and it has been done."
    if system in supplies.broken:
        return f"Not with the {system} knocked out. `patch {system}` comes first."
    if who.sheet.hurt and special in ONCE:
        return f"That needs someone fit at the {station} station."
    if special == "mend":
        return _mend_refusal(play)
    return drive_refusal(play) if special == "burn" else ""


def _mend_refusal(play: GamePlay) -> str:
    ours = fight_of(play).ours
    if ours.mended:
        return "The one mend has been made, and it used up the spares."
    return "" if ours.points else "She has no Chase Points to mend."


def relief(play: GamePlay, tried: "Try | None") -> int:
    """About how many Chase Points a plan's mend would take off."""
    if tried is None or tried.special != "mend":
        return 0
    return min(fight_of(play).ours.points, skill_of(play, play.people[tried.who], "repair"))


def missed(play: GamePlay, system: str) -> bool:
    """Whether a chase goes much worse without it. The sensors matter mostly for the ghost."""
    return system != "sensors" or "ghost" not in play.state.supplies.used


def drive_refusal(play: GamePlay) -> str:
    """Why the ship cannot take a burn or a slingshot, if she cannot."""
    if "drive" in play.state.supplies.broken:
        return "Not with the drive knocked out. `patch drive` comes first."
    if fight_of(play).ours.points + STRAIN >= BEATEN_AT["trader"]:
        return f"That costs {STRAIN} Chase Points, which would finish her."
    return ""


def parley_refusal(play: GamePlay) -> str:
    chase = fight_of(play)
    if not fight_spec(play).parley:
        return "These people are not going to be talked out of it."
    if chase.parleyed:
        return "You have had your one try at talking."
    return "It is too late for talk: the shooting has started." if chase.shooting else ""


def roll_for(play: GamePlay, special: Special, target: str, feature: str) -> Attempt | None:
    """None for one that cannot fail."""
    if special == "parley":
        you = play.player
        skill = max(_TALK, key=lambda each: skill_of(play, you, each))
        vs, to = fight_spec(play).parley or 0, "talk them out of it"
        return Attempt(you.id, skill, skill_of(play, you, skill), vs, "special", to=to)
    if move := SHIPS_ROLLS.get(special):
        who, skill = hands_on(play, attacks.station_for(move)), attacks.skill_for(move)
        vs, to = SAND, "stop their fire"
        if feature:
            vs, to = STUNT, f"use {ground.feature(play, feature).name}"
        extra = [*actions.modifiers(play, move), actions.edge(play)]
        return Attempt(who.id, skill, skill_of(play, who, skill), vs, "special", extra, True, to)
    if special == "ghost":
        foe = vessel_of(play, target)
        skill, vs, to = "science", hull(play, foe).mind + GHOST, f"fool {foe.name}"
    elif special == "patch":
        skill, vs, to = "repair", USUAL, f"patch the {target}"
    else:
        return None
    who = specialist(play, special)
    return Attempt(who.id, skill, skill_of(play, who, skill), vs, "special", [], True, to)


class Try(Step, frozen=True, kw_only=True):
    special: Special
    who: str
    roll: Attempt | None = None
    target: str = ""  # a system, or the ship that it is used on
    feature: str = ""
    stops: list[str] = []  # the ships whose moves it stops if it works

    @property
    def odds(self) -> float:
        return self.roll.odds if self.roll else 1.0

    @property
    def strain(self) -> int:
        """The Chase Points that it costs, whether or not it works."""
        return STRAIN if self.special in ("burn", "sling") else 0

    def run(self, play: GamePlay) -> None:
        chase = fight_of(play)
        if chase.ours.out:
            return
        if self.special == "mend":
            play.then(Work(self.who, MEND))
            return
        if self.special in ONCE:
            play.state.supplies.used.append(self.special)
        if self.special in ("ghost", "burn", "patch"):
            chase.shots[self.who] = chase.shots.get(self.who, 0) - ACTION
        play.then(TakeEffect(self))
        if self.roll:
            play.then(self.roll)


class TakeEffect(Step, frozen=True):
    tried: Try

    def run(self, play: GamePlay) -> None:
        tried, chase = self.tried, fight_of(play)
        worked = tried.roll is None or play.state.outcome.passed
        if worked:
            chase.results.append("worked")
        if tried.feature and worked:
            ground.use(play, tried.feature, hold=tried.special == "cover")
        else:
            names = {foe.id: foe.name for foe in chase.foes}
            play.emit(
                Tried(tried.who, tried.special, worked, names.get(tried.target, tried.target))
            )
        self._own_effect(play, worked)
        if tried.feature and not worked:
            del chase.ground[tried.feature]
        if worked:
            stopped = [vessel_of(play, key) for key in tried.stops if stop(play, key)]
            if names_left := [foe.name for foe in stopped if not foe.out]:
                play.emit(Stopped(names_left))

    def _own_effect(self, play: GamePlay, worked: bool) -> None:
        tried, chase = self.tried, fight_of(play)
        match tried.special:
            case "parley":
                chase.parleyed, chase.given_up = True, "parley" if worked else ""
            case "patch" if worked:
                play.state.supplies.broken.remove(tried.target)
            case "dump":
                book(play, "credits", -DUMPED)
            case "sling" if worked:
                chase.gap = "far"
            case "hazard":
                points = hazard_points(play, tried.feature)
                if not worked:
                    attacks.batter(play, chase.ours, points // 2)
                elif not (foe := vessel_of(play, tried.target)).out:
                    attacks.batter(play, foe, points)
        if tried.strain:
            attacks.batter(play, chase.ours, tried.strain)


def hazard_points(play: GamePlay, feature: str) -> int:
    return ground.feature(play, feature).power or HAZARD
