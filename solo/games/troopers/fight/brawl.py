"""Fists, bottles and pulled punches: one person against another, for three exchanges at most."""

from typing import ClassVar, Literal

from solo.engine import cast
from solo.engine.decision import Decision
from solo.engine.events import FightEnded, FightResult
from solo.engine.scenes import SayResolved, conclude
from solo.engine.step import Option, Step
from solo.games.troopers.checks import Attempt, chance
from solo.games.troopers.events import BrawlEnded, Punched
from solo.games.troopers.fight.harm import armour, wound
from solo.games.troopers.fight.state import GamePlay
from solo.games.troopers.schema import MODERATE, Brawl, Fight
from solo.games.troopers.sheet import Character, pool
from solo.typed_numbers import whole_number

EXCHANGES = 3


def start(play: GamePlay, brawl: Brawl, at: str) -> None:
    ours, theirs = cast.present(play, brawl.who), cast.present(play, brawl.against)
    if ours and theirs and ours is not theirs:
        play.then(Exchange(at, ours.id, theirs.id))
    else:
        conclude(play, at, "won" if ours else "lost")


def _brawl(play: GamePlay, at: str) -> Brawl:
    fight = play.beat(at).fight
    assert isinstance(fight, Fight) and fight.brawl
    return fight.brawl


class Exchange(Decision, frozen=True):
    at: str
    ours: str
    theirs: str
    number: int = 1
    lead: int = 0  # our dice less theirs, for a decision on points

    tag: ClassVar[str] = "troopers.brawl"
    idea: ClassVar[str] = "brawl"

    def question(self, play: GamePlay) -> str:
        ours, theirs = play.people[self.ours], play.people[self.theirs]
        name = "You" if ours is play.player else ours.name
        return f"{name} against {theirs.name}, exchange {self.number} of {EXCHANGES}."

    def options(self, play: GamePlay) -> list[Option]:
        found = [
            self.swing(play, "pull", "Pull the punch", 1, 0, "Enough to floor, not to injure."),
            self.swing(
                play, "punch", "Hit as hard as possible", 0, 0, "The whole roll, as damage."
            ),
        ]
        for item in dict.fromkeys(
            [*play.people[self.ours].sheet.gear, _brawl(play, self.at).weapon]
        ):
            if item and (gear := play.stats.gear[item]).hand:
                label, hint = f"Use the {gear.name}", f"The roll plus {gear.hand}. That can kill."
                found.append(self.swing(play, item, label, 0, gear.hand, hint))
        if play.beat(self.at).fled:
            found.append(Option("yield", "Back down", Settle(self, "yielded", False)))
        return found

    def typed(self, play: GamePlay, text: str) -> Option | None:
        verb, _, hits = text.casefold().partition(" ")
        if verb not in ("punch", "pull") or not hits:
            return None
        most = whole_number(hits, 1, 99, "The Hits a punch takes")
        return self.swing(play, f"punch {most}", f"Punch for {most} at most", most, 0, None)

    def swing(
        self, play: GamePlay, command: str, label: str, most: int, bonus: int, hint: str | None
    ) -> Option:
        dice = pool(play.stats, play.people[self.ours].sheet, "knock-me-down")
        test = f"{play.stats.scores['knock-me-down'].brief} {dice}D vs {MODERATE}"
        step = Swing(self, True, most, bonus)
        return Option(command, label, step, hint, chance(play, dice, MODERATE), test)


class Swing(Step, frozen=True):
    bout: Exchange
    ours: bool
    most: int  # Hits to take at most; 0 holds nothing back
    bonus: int = 0

    def fallback(self) -> Step:
        return self.bout

    def run(self, play: GamePlay) -> None:
        who = self.bout.ours if self.ours else self.bout.theirs
        play.then(Attempt(who, "knock-me-down", MODERATE, "punch"), SayResolved(), Land(self))


class Land(Step, frozen=True):
    swing: Swing

    def fallback(self) -> Step:
        return self.swing.bout

    def run(self, play: GamePlay) -> None:
        swing, outcome = self.swing, play.state.outcome
        bout = swing.bout
        who, target = (bout.ours, bout.theirs) if swing.ours else (bout.theirs, bout.ours)
        lead = bout.lead + (outcome.total if swing.ours else -outcome.total)
        bout = Exchange(bout.at, bout.ours, bout.theirs, bout.number, lead)
        play.then(Recover(bout, swing.ours, outcome.passed))
        if outcome.passed:
            play.then(Attempt(target, "nerves", MODERATE, "nerves", stakes="low"))
            could = outcome.total + swing.bonus
            dealt = _held_back(play, play.people[target], could, swing.most)
            play.emit(Punched(who, target, could, dealt))
            wound(play, play.people[target], dealt, "brawl")


def _held_back(play: GamePlay, target: Character, could: int, most: int) -> int:
    return min(could, most + armour(play.stats, target.sheet)) if most else could


class Recover(Step, frozen=True):
    """Whoever is stunned by a punch is on the floor, and that ends it."""

    bout: Exchange
    ours: bool
    landed: bool

    def fallback(self) -> Step:
        return self.bout

    def run(self, play: GamePlay) -> None:
        bout = self.bout
        standing = [play.people[who].here for who in (bout.ours, bout.theirs)]
        if not all(standing):
            play.then(Settle(bout, "floored", standing[0]))
        elif self.landed and not play.state.outcome.passed:
            play.then(Settle(bout, "floored", self.ours))
        elif self.ours:
            play.then(Swing(bout, False, most=3))
        elif bout.number < EXCHANGES:
            play.then(Exchange(bout.at, bout.ours, bout.theirs, bout.number + 1, bout.lead))
        else:
            play.then(Settle(bout, "points", bout.lead >= 0))


class Settle(Step, frozen=True):
    bout: Exchange
    how: Literal["floored", "points", "yielded"]
    won: bool

    def fallback(self) -> Step:
        return self.bout

    def run(self, play: GamePlay) -> None:
        bout = self.bout
        winner, loser = (bout.ours, bout.theirs) if self.won else (bout.theirs, bout.ours)
        play.emit(BrawlEnded(winner, loser, self.how))
        result: FightResult = "fled" if self.how == "yielded" else "won" if self.won else "lost"
        play.emit(FightEnded(self.how, result, 0 if play.people[bout.ours].here else 1))
        conclude(play, bout.at, result)
