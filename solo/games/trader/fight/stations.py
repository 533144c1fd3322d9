"""The bridge stations, whose rolls help the pilot and the gunner."""

from dataclasses import dataclass
from typing import ClassVar

from solo.engine.decision import Decision
from solo.engine.step import Option, Step
from solo.games.trader import swerve
from solo.games.trader.checks import Attempt
from solo.games.trader.events import Boosted, Mended, Reason
from solo.games.trader.fight.attacks import ACTION
from solo.games.trader.fight.state import GamePlay, enemies, fight_of, hull, skill_of
from solo.games.trader.sheet import Character

MENDING = 6  # shots
MEND = "mend"
_WORTH_MENDING = 16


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


def captains_mind(play: GamePlay) -> int:
    return max(hull(play, foe).mind for foe in enemies(play))


def open_duties(play: GamePlay, who: Character) -> list[str]:
    """After the one mend, the engineer has nothing left to boost with."""
    chase, station = fight_of(play), who.sheet.station
    if station == "repair" and chase.mended:
        return []
    found = [key for key, duty in DUTIES.items() if duty.station == station]
    return found + ([MEND] if station == "repair" and chase.ours.points > 0 else [])


def choose(play: GamePlay, who: Character) -> tuple[str, Reason]:
    chase, duties = fight_of(play), open_duties(play, who)
    if MEND in duties and chase.ours.points >= _WORTH_MENDING:
        return MEND, "holed"
    wants = _WANTS[chase.plan or "run"]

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


class Work(Step, frozen=True):
    who: str
    duty: str  # none, to wait

    def run(self, play: GamePlay) -> None:
        chase, who = fight_of(play), play.people[self.who]
        chase.shots[who.id] -= MENDING if self.duty == MEND else ACTION
        if self.duty == MEND:
            chase.mended = True
            play.then(
                Attempt(who.id, "repair", skill_of(play, who, "repair"), 0, "mend"), Mend(who.id)
            )
        elif self.duty and DUTIES[self.duty].helps not in chase.boosts:
            skill = DUTIES[self.duty].skill
            play.then(
                Attempt(who.id, skill, skill_of(play, who, skill), captains_mind(play), "bridge"),
                Help(self),
            )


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


class Post(Decision, frozen=True):
    """A turn at a bridge station."""

    who: str

    idea: ClassVar[str] = "bridge"
    improvising: ClassVar[bool] = True

    def waits(self, play: GamePlay) -> bool:
        return any(option.listed for option in self.options(play)[:-1])

    def run(self, play: GamePlay) -> None:
        play.then(Work(self.who, ""))

    def question(self, play: GamePlay) -> str:
        who = play.people[self.who]
        return "Your station." if who is play.player else f"{who.name}'s station."

    def options(self, play: GamePlay) -> list[Option]:
        who, found = play.people[self.who], []
        for key in open_duties(play, who):
            if key == MEND:
                hint = (
                    f"Six shots, once a chase: about {skill_of(play, who, 'repair')} Chase Points."
                )
                found.append(Option(MEND, "Mend her", Work(who.id, key), hint))
                continue
            duty, vs = DUTIES[key], captains_mind(play)
            skill = skill_of(play, who, duty.skill)
            test = f"{play.stats.skills[duty.skill].name} {skill} vs {vs}"
            label = f"{duty.label} (+2 {duty.helps})"
            found.append(
                Option(key, label, Work(who.id, key), None, swerve.chance(vs - skill), test)
            )
            able = duty.skill in who.sheet.skills or duty.skill == duty.station
            found[-1].listed = able and duty.helps not in fight_of(play).boosts
        return [
            *found,
            Option(
                "wait",
                "Hold on to something",
                Work(who.id, ""),
                listed=sum(o.listed for o in found) < 2,
            ),
        ]

    def advice(self, play: GamePlay) -> Option:
        duty = choose(play, play.people[self.who])[0] or "wait"
        return next(option for option in self.options(play) if option.command == duty)
