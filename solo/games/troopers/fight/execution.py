"""Carries out a plan: the ground and the specialists' moves first, and then everyone's fire."""

from typing import Literal

from msgspec import Struct

from solo.combat import ground
from solo.combat.state import task_done
from solo.engine.events import Resolved
from solo.engine.step import Step
from solo.games.troopers import events
from solo.games.troopers.checks import Attempt
from solo.games.troopers.fight import attacks
from solo.games.troopers.fight.actions import Action, Do, round_modifiers
from solo.games.troopers.fight.harm import Patch
from solo.games.troopers.fight.state import Bug, GamePlay, fight_of, give_ground, least_hits
from solo.games.troopers.schema import DIFFICULT, EASY, MODERATE
from solo.games.troopers.sheet import Modifier
from solo.games.troopers.stats import FAR, NEAR, RANGES

Special = Literal["blast", "block", "pin", "strafe", "satchel", "patch"]

# Each one's score and difficulty, and the dice that it adds.
ROLLS: dict[Special, tuple[str, int, Modifier]] = {
    "blast": ("fire-at-will", EASY, ("", 0)),
    "block": ("big-and-dumb", EASY, ("", 0)),
    "pin": ("fire-at-will", DIFFICULT, ("scope", 2)),
    "strafe": ("uplink", EASY, ("comm pack", 1)),
    "satchel": ("fire-in-the-hole", MODERATE, ("", 0)),
    "patch": ("learned", MODERATE, ("medic's bag", 2)),
}
_DUTIES = {"evade": "staying alive", "work": "the task"}
STRAFE = 80
SATCHEL = 150


class Job(Struct, frozen=True):
    who: str
    actions: list[Action]


class CarryOut(Step, frozen=True):
    jobs: list[Job]
    first: Step | None = None
    stops: list[str] = []  # the bugs whose stopping the odds were given for
    finishes: bool = False  # the odds were given for finishing the task

    def run(self, play: GamePlay) -> None:
        fight = fight_of(play)
        fight.edge += play.take_edge()
        fight.acted = [person.id for person in play.party() if not person.controlled]
        play.then(
            *([self.first] if self.first else []),
            *(FollowPlan(job) for job in self.jobs),
            Judge(self.stops, self.finishes),
        )


class FollowPlan(Step, frozen=True):
    job: Job

    def run(self, play: GamePlay) -> None:
        action = self.job.actions[-1]
        bug = fight_of(play).bug(action.target)
        if self.job.who != play.state.player and (bug or action.verb in ("evade", "work")):
            play.emit(
                events.Decided(self.job.who, "planned", bug.name if bug else _DUTIES[action.verb])
            )
        play.then(Do(self.job.who, self.job.actions))


class Judge(Step, frozen=True):
    stops: list[str]
    finishes: bool

    def run(self, play: GamePlay) -> None:
        if self.stops:
            left = (bug for bug in fight_of(play).bugs if bug.id in self.stops)
            play.emit(Resolved(all(bug.hits == least_hits(play, bug) for bug in left)))
        elif self.finishes:
            play.emit(Resolved(task_done(play)))


class GiveGround(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        give_ground(play)
        play.emit(events.Ordered(play.state.player, "back", True))


class TakeGround(Step, frozen=True):
    feature: str

    def run(self, play: GamePlay) -> None:
        fight = fight_of(play)
        fight.moving, fight.still = True, 0
        ground.use(play, self.feature, hold=True)


class Steady(Step, frozen=True):
    """Ride out a surprise attack, and be ready to answer it."""

    def run(self, play: GamePlay) -> None:
        play.shift_edge(1)


class TrySpecial(Step, frozen=True):
    """A move that hangs on one person's roll. `target` is a feature, a bug or a patient."""

    move: Special
    who: str
    target: str = ""
    judged: bool = True  # whether the plan's odds were this roll's

    def run(self, play: GamePlay) -> None:
        score, vs, bonus = ROLLS[self.move]
        if self.move in ("pin", "strafe", "satchel"):
            used = play.state.supplies.used
            used[self.move] = used.get(self.move, 0) + 1
        extra = [bonus, *round_modifiers(play, 1)]
        play.then(Attempt(self.who, score, vs, "special", extra), SpecialLands(self))


class SpecialLands(Step, frozen=True):
    tried: TrySpecial

    def run(self, play: GamePlay) -> None:
        fight, move, who, target = (
            fight_of(play),
            self.tried.move,
            self.tried.who,
            self.tried.target,
        )
        passed, bug = play.state.outcome.passed, fight.bug(target)
        if self.tried.judged:
            play.emit(Resolved(passed))
        if move == "patch":
            play.then(Patch(who, target))
        elif not passed or move not in ("blast", "block"):
            play.emit(events.SpecialUsed(who, move, passed, bug.name if bug else ""))
        if not passed:
            return
        if move in ("blast", "block"):
            ground.use(play, target)
        if move == "block":
            fight.blocked = True
        elif move == "pin":
            del fight.intents[target]
        elif damage := blast_damage(play, move, target):
            harms = [attacks.harm(play, who, each, hits) for each, hits in damage]
            play.emit(events.Struck(who, move, "", True, 0, 0, harms))


def blast_damage(play: GamePlay, move: Special, target: str) -> list[tuple[Bug, int]]:
    """What a special move does to each bug if its roll succeeds. None is used on a prisoner."""
    bugs = [bug for bug in fight_of(play).bugs if not bug.carrying]
    if move == "satchel":
        near = sorted((b for b in bugs if b.range == NEAR), key=lambda b: (b.id != target, -b.hits))
        return [(bug, SATCHEL) for bug in near[:2]]
    if move == "strafe":
        return [(bug, STRAFE) for bug in bugs if bug.range == FAR]
    if move == "blast":
        feature = ground.feature(play, target)
        band = next((band for band, name in enumerate(RANGES) if name == feature.where), NEAR)
        caught = (b for b in bugs if b.range == band and not play.stats.bugs[b.kind].flies)
        return [(bug, feature.power or 80) for bug in caught]
    return []


class Run(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        play.then(Attempt(play.state.player, "get-out", EASY, "run"), BreakOff())


class BreakOff(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        fight, passed = fight_of(play), play.state.outcome.passed
        fight.fleeing, fight.order = "clean" if passed else "caught", "free"
        play.emit(Resolved(passed))
