"""The bridge stations, whose rolls help the pilot and the gunner."""

from dataclasses import dataclass
from typing import ClassVar

from solo.engine.decision import Decision
from solo.engine.scenes import SayResolved
from solo.engine.step import Option, Step
from solo.games.trader.checks import Attempt
from solo.games.trader.events import Boosted, Decided, Mended, Reason
from solo.games.trader.fight.state import (
    ACTION,
    OURS,
    GamePlay,
    enemies,
    fight_of,
    hull,
    is_fighter,
    skill_of,
    system_penalty,
)
from solo.games.trader.sheet import BRIDGE, Character

MENDING = 6  # shots
MEND = "mend"


@dataclass(frozen=True)
class Duty:
    station: str
    skill: str
    helps: str
    label: str


DUTIES = {
    "call-turn": Duty("command", "command", "pilot", "Call the next turn"),
    "call-shot": Duty("command", "command", "guns", "Call the next shot"),
    "bluff": Duty("command", "deception", "defence", "Feed them a false heading"),
    "threaten": Duty("command", "intimidation", "guns", "Tell them what you will do to them"),
    "haggle": Duty("command", "trader", "pilot", "Keep them talking about money"),
    "predict": Duty("science", "science", "pilot", "Read their drive signature"),
    "weak-spot": Duty("science", "science", "guns", "Find a weak spot"),
    "jam": Duty("science", "science", "defence", "Jam their sensors"),
    "boost-drive": Duty("repair", "repair", "pilot", "Supercharge the drives"),
    "boost-guns": Duty("repair", "repair", "guns", "Fiddle the targeting"),
}
_WANTS = {
    "run": ("pilot", "defence", "guns"),
    "fight": ("guns", "pilot", "defence"),
    "board": ("pilot", "guns", "defence"),
    "weather": ("defence", "pilot", "guns"),
}
_AGAINST_FIGHTERS = ("defence", "guns", "pilot")


def captains_mind(play: GamePlay) -> int:
    return max(hull(play, foe).mind for foe in enemies(play))


def open_duties(play: GamePlay, who: Character) -> list[str]:
    """After the one mend, the engineer has nothing left to boost with."""
    chase, station = fight_of(play), who.sheet.station
    if station == "repair" and chase.ours.mended:
        return []
    found = [key for key, duty in DUTIES.items() if duty.station == station]
    if station == "repair" and chase.ours.points > 0:
        found.append(MEND)
    return found


def attempt(play: GamePlay, who: Character, duty: Duty, chosen: bool = True) -> Attempt:
    base, extra = skill_of(play, who, duty.skill), [system_penalty(play, duty.skill)]
    vs, to = captains_mind(play), f"give +2 {duty.helps}"
    return Attempt(who.id, duty.skill, base, vs, "post" if chosen else "bridge", extra, to=to)


def choose(play: GamePlay, who: Character) -> tuple[str, Reason]:
    chase, duties = fight_of(play), open_duties(play, who)
    wants = _WANTS[chase.plan or "weather"]
    if not chase.plan and any(is_fighter(play, foe) for foe in enemies(play)):
        wants = _AGAINST_FIGHTERS

    def appeal(key: str) -> tuple[bool, bool, int, int]:
        duty = DUTIES[key]
        skill = skill_of(play, who, duty.skill)
        return (
            duty.skill in who.sheet.skills and skill >= captains_mind(play),
            duty.helps not in chase.boosts,
            -wants.index(duty.helps),
            skill,
        )

    best = max((key for key in duties if key != MEND), key=appeal, default="")
    return best, "plan" if best and DUTIES[best].helps == wants[0] else "spare"


class BridgeActs(Step, frozen=True):
    """Everyone on the bridge whose shot comes before the ship's next, or ties with it."""

    def run(self, play: GamePlay) -> None:
        chase = fight_of(play)
        crew = [person for person in play.squad() if person.sheet.station in BRIDGE]
        due = [p for p in crew if chase.shots.get(p.id, 0) >= max(1, chase.shots[OURS])]
        if not due or not enemies(play) or chase.ours.out:
            return
        who = max(due, key=lambda person: chase.shots[person.id])
        if who.controlled:
            play.then(Post(who.id), self)
            return
        duty, reason = choose(play, who)
        if duty and DUTIES[duty].helps not in chase.boosts:
            play.emit(Decided(who.id, reason))
        play.then(Work(who.id, duty), self)


class Work(Step, frozen=True):
    who: str
    duty: str  # none, to wait
    chosen: bool = False  # by the player, from an option with odds

    def run(self, play: GamePlay) -> None:
        chase, who = fight_of(play), play.people[self.who]
        cost = MENDING if self.duty == MEND else ACTION
        chase.shots[who.id] = chase.shots.get(who.id, 0) - cost
        chase.posted |= self.chosen and who is play.player
        if self.duty == MEND:
            chase.ours.mended, skill = True, skill_of(play, who, "repair")
            roll = Attempt(who.id, "repair", skill, 0, "mend", to="take off Chase Points")
            play.then(roll, Mend(who.id))
        elif self.duty and DUTIES[self.duty].helps not in chase.boosts:
            if self.chosen:
                play.then(SayResolved())
            play.then(attempt(play, who, DUTIES[self.duty], self.chosen), Help(self))


class Help(Step, frozen=True):
    work: Work

    def run(self, play: GamePlay) -> None:
        worked = play.state.outcome.passed
        if worked:
            fight_of(play).boosts.append(DUTIES[self.work.duty].helps)
        play.emit(Boosted(self.work.who, self.work.duty, worked))


class Mend(Step, frozen=True):
    who: str

    def run(self, play: GamePlay) -> None:
        ours = fight_of(play).ours
        points = max(0, min(ours.points, play.state.outcome.total))
        ours.points -= points
        play.emit(Mended(self.who, points, ours.points))


def duty_options(play: GamePlay, who: Character) -> list[Option]:
    """Those that would add something. The ones that they are trained for are listed."""
    found = []
    for key in open_duties(play, who):
        work = Work(who.id, key, chosen=True)
        if key == MEND:
            hint = f"Six shots, once a chase: about {skill_of(play, who, 'repair')} Chase Points."
            found.append(Option(MEND, "Mend her", work, hint))
        elif (duty := DUTIES[key]).helps not in fight_of(play).boosts:
            roll = attempt(play, who, duty)
            test = f"{play.stats.skills[duty.skill].name} {roll.value} vs {roll.vs}"
            option = Option(key, f"{duty.label} (+2 {duty.helps})", work, None, roll.odds, test)
            option.listed = duty.skill in who.sheet.skills or duty.skill == duty.station
            found.append(option)
    return found


class Post(Decision, frozen=True):
    """A turn at a bridge station, for someone whom the player steers."""

    who: str

    idea: ClassVar[str] = "bridge"
    settled: ClassVar[bool] = False

    def waits(self, play: GamePlay) -> bool:
        return any(option.listed for option in duty_options(play, play.people[self.who]))

    def run(self, play: GamePlay) -> None:
        play.then(Work(self.who, ""))

    def question(self, play: GamePlay) -> str:
        return f"{play.people[self.who].name}'s station."

    def options(self, play: GamePlay) -> list[Option]:
        wait = Option("wait", "Hold on to something", Work(self.who, ""))
        return [*duty_options(play, play.people[self.who]), wait]

    def advice(self, play: GamePlay) -> Option:
        duty, options = choose(play, play.people[self.who])[0], self.options(play)
        return next((option for option in options if option.command == duty), options[-1])
