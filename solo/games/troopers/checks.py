"""Rolling a score against a difficulty, with the two optional rules."""

from typing import ClassVar, Literal

from solo.combat import spending
from solo.combat.spending import WORTH_ASKING
from solo.dice.odds import at_least
from solo.engine.decision import Decision
from solo.engine.events import Resolved
from solo.engine.standing_orders import directed
from solo.engine.state import Outcome
from solo.engine.step import Nothing, Option, Step
from solo.engine.succession import lose
from solo.games.troopers.events import Died, Purpose, Rolled, Spent
from solo.games.troopers.fight.state import GamePlay
from solo.games.troopers.sheet import Character, Modifier, modifiers
from solo.words import counted

MOST_POINTS = 2

# Who may add Trooper Points: nobody, the player, or anyone because a life hangs on it.
Stakes = Literal["low", "usual", "life"]
_FOR: dict[Purpose, str] = {
    "spot": ", to see them first",
    "standoff": ", to fire first",
    "attack": ", to hit",
    "evade": ", to take off this round's damage",
    "nerves": ", not to be stunned",
    "last": ", for one last action",
    "aid": ", to stop the bleeding",
    "order": ", to be obeyed",
    "work": ", to make headway",
    "run": ", to break off cleanly",
    "escape": ", to get clear of the blast",
}


def chance(play: GamePlay, dice: int, vs: int) -> float:
    if dice <= 0:
        return 0.0
    odds = at_least(vs, dice)
    if play.state.switches["criticals"]:
        each = 6.0**-dice
        odds += each * (at_least(vs - 6 * dice, dice) - (6 * dice >= vs)) - (
            each if dice >= vs else 0.0
        )
    return odds


def points_of(play: GamePlay, who: Character) -> int:
    """How many they could put on one roll."""
    return min(MOST_POINTS, who.sheet.points) if play.state.switches["points"] else 0


def die(play: GamePlay, who: Character, cause: str) -> None:
    who.sheet.hits = 0
    play.emit(Died(who.id, cause))
    lose(play, who, "dead")


class Attempt(Step, frozen=True):
    """Leaves its result in `state.outcome`. Against 0, any roll at all succeeds."""

    who: str
    score: str
    vs: int
    purpose: Purpose
    extra: list[Modifier] = []
    stakes: Stakes = "usual"
    points: int = 0  # promised before the roll, for a harder hit

    def run(self, play: GamePlay) -> None:
        who = play.people[self.who]
        if not who.here:
            play.state.outcome = Outcome()
            return
        base, name = who.sheet.score(self.score), play.stats.scores[self.score].name
        changes = modifiers(play.stats, who.sheet, self.score) + [m for m in self.extra if m[1]]
        dice = max(0, base + sum([change for _, change in changes]))
        against = f", against {self.vs}" if self.vs else ""
        faces = play.roll(dice, 6, who.id, f"{name}{_FOR.get(self.purpose, '')}{against}")
        critical = dice > 0 and play.state.switches["criticals"]
        fumbled = critical and sum(faces) == dice
        again = []
        if critical and sum(faces) == 6 * dice:
            again = play.roll(dice, 6, who.id, f"{name} again, after all sixes")
        total = sum(faces) + sum(again)
        passed = dice > 0 and total >= self.vs and not fumbled
        play.state.outcome = Outcome(passed, total)
        play.emit(
            Rolled(
                who.id,
                self.score,
                self.purpose,
                base,
                changes,
                faces,
                again,
                total,
                self.vs,
                passed,
            )
        )
        if fumbled:
            die(play, who, "fumble")
        elif dice and (promised := min(self.points, points_of(play, who))):
            play.then(AddPoints(who.id, promised, self.vs, self.purpose))
        elif dice and not passed:
            offer_points(play, who, self.vs, self.purpose, self.stakes)


def offer_points(play: GamePlay, who: Character, vs: int, purpose: Purpose, stakes: Stakes) -> None:
    """Give someone the chance to lift `state.outcome` to `vs`."""
    most = points_of(play, who)
    if stakes == "low" or not most or at_least(vs - play.state.outcome.total, most) < WORTH_ASKING:
        return
    spend = Spend(who.id, vs, purpose)
    if directed(play, who):
        spending.offer(play, spend)
    elif stakes == "life":
        play.then(spend.advice(play).step)


class Spend(Decision, frozen=True):
    who: str
    vs: int
    purpose: Purpose

    idea: ClassVar[str] = "points"
    settled: ClassVar[bool] = False

    def question(self, play: GamePlay) -> str:
        who, short = play.people[self.who], self.vs - play.state.outcome.total
        has = "You have" if who is play.player else f"{who.name} has"
        purse = f"{has} {counted(who.sheet.points, 'Trooper Point')}."
        if self.purpose == "evade":
            return f"This blow could kill. {short} more Evasion would take the worst off. {purse}"
        return f"{short} short{_FOR.get(self.purpose, '')}. {purse}"

    def options(self, play: GamePlay) -> list[Option]:
        short = self.vs - play.state.outcome.total
        labels = ("Spend a Trooper Point", "Spend two")
        spends = [
            Option(
                f"spend {points}",
                labels[points - 1] if short <= 6 else "Spend two Trooper Points",
                AddPoints(self.who, points, self.vs, self.purpose),
                odds=at_least(short, points),
            )
            for points in range(1, points_of(play, play.people[self.who]) + 1)
            if at_least(short, points) and (points == 1 or short > 1)
        ]
        spends[0].aliases = ("yes", "spend")
        return [
            *spends,
            Option("stand", "Let it stand", Nothing(), aliases=("no", "pass", "keep")),
        ]

    def advice(self, play: GamePlay) -> Option:
        *spends, stand = self.options(play)
        life = self.purpose in ("evade", "last", "aid")
        good = [option for option in spends if (option.odds or 0) >= (0.8 if life else 0.65)]
        return good[0] if good else spends[-1] if life or (spends[-1].odds or 0) > 0.55 else stand


class AddPoints(Step, frozen=True):
    who: str
    points: int
    vs: int
    purpose: Purpose

    def run(self, play: GamePlay) -> None:
        faces = play.roll(
            self.points,
            6,
            self.who,
            f"your Trooper Points, to bring {play.state.outcome.total} up to {self.vs}",
        )
        play.people[self.who].sheet.points -= self.points
        total = play.state.outcome.total + sum(faces)
        play.state.outcome = Outcome(total >= self.vs, total)
        play.emit(Spent(self.who, self.purpose, self.points, faces, total, self.vs))
        if directed(play, play.people[self.who]):
            play.emit(Resolved(total >= self.vs))
