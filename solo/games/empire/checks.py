"""A d20 against a number, and the Teamwork that anyone can then throw at it."""

from functools import cache
from typing import ClassVar

from msgspec import Struct

from solo.combat import spending
from solo.engine.decision import Decision
from solo.engine.events import Resolved
from solo.engine.scenes import SayResolved
from solo.engine.state import Outcome
from solo.engine.step import Nothing, Option, Step
from solo.games.empire.events import Purpose, Rolled, Teamed
from solo.games.empire.fight.damage_codes import VAPORIZED
from solo.games.empire.fight.state import GamePlay, edge, name_of
from solo.games.empire.sheet import Character, Modifier, modifiers, rating
from solo.words import counted

NEAR_THING = 3  # squadmates bother only with a roll this close

# What a player with real dice is told that the roll is for.
_AIMS: dict[Purpose, str] = {
    "check": "",
    "attack": "to hit, ",
    "aid": "to give first aid, ",
    "work": "to make headway, ",
    "drive": "to line up a shot, ",
    "order": "to be obeyed, ",
    "run": "to get clean away, ",
    "form": "to get the form accepted, ",
    "datapad": "to get it done, ",
    "special": "to make the plan work, ",
}


@cache
def chance(bonus: int, vs: int, helped: bool = False, unsafe: int = 0) -> float:
    """`helped` allows for squadmates' Teamwork. A natural roll of `unsafe` or less always fails."""
    total = 0.0
    for short in (vs - bonus - face for face in range(unsafe + 1, 21)):
        if short <= 0:
            total += 1
        elif helped and short <= NEAR_THING:
            total += teamwork_chance(short) / 2
    return total / 20


def has_help(play: GamePlay, who: str) -> bool:
    """Whether a squadmate could spend Teamwork for them. Who secretly would not is left out."""
    return any(_has_a_point(p, p.id == who) for p in play.squad() if p is not play.player)


def odds_for(play: GamePlay, who: Character, bonus: int, vs: int, unsafe: int = 0) -> float:
    return chance(bonus, vs, has_help(play, who.id), unsafe)


def odds_in_fight(play: GamePlay, who: Character, skill: str, vs: int) -> float:
    return odds_for(play, who, rating(play.stats, who.sheet, skill) + edge(play)[1], vs)


def teamwork_roll(face: int) -> int:
    return max(1, face // 2)


@cache
def teamwork_chance(needed: int) -> float:
    return sum(teamwork_roll(face) >= needed for face in range(1, 21)) / 20


class Roll(Struct, frozen=True):
    who: str
    vs: int
    purpose: Purpose
    victim: str = ""  # whom an enemy's attack is aimed at
    fatal: int = 0  # and the total that would kill them


def _has_a_point(who: Character, for_themself: bool) -> bool:
    """The wounded, and the dead, can spend only on others. The vaporized cannot spend at all."""
    sheet = who.sheet
    able = who.here and sheet.teamwork > 0 and sheet.stage < VAPORIZED
    return able and not (for_themself and sheet.hurt)


def can_spend(play: GamePlay, who: Character, roll: Roll) -> bool:
    already = who.id in play.state.supplies.helpers
    return not already and _has_a_point(who, who.id in (roll.who, roll.victim))


def attempt(
    play: GamePlay,
    who: Character,
    skill: str,
    vs: int,
    purpose: Purpose,
    *extra: Modifier,
    shown: bool = False,
) -> "Attempt":
    parts = [*modifiers(play.stats, who.sheet, skill), *extra]
    return Attempt(Roll(who.id, vs, purpose), skill, parts, shown)


class Attempt(Step, frozen=True):
    """Leaves its result in `state.outcome`."""

    roll: Roll
    skill: str
    parts: list[Modifier]
    shown: bool = False  # its odds were on a menu
    at: str = ""  # the name of an attack's target

    def run(self, play: GamePlay) -> None:
        roll, supplies = self.roll, play.state.supplies
        parts = [part for part in self.parts if part[1]]
        bonus = sum(amount for _, amount in parts)
        aim = f"to hit {self.at}, against AC" if self.at else f"{_AIMS[roll.purpose]}against"
        asked = f"{play.stats.skills[self.skill].name} {bonus:+}, {aim} {roll.vs}"
        face = play.roll(1, 20, roll.who, asked)[0]
        total = face + bonus
        supplies.natural, supplies.helpers = face, []
        play.state.outcome = Outcome(total >= roll.vs, total)
        who = name_of(play, roll.who)
        dooms = roll.victim if 0 < roll.fatal <= total else ""
        play.emit(Rolled(who, self.skill, roll.purpose, face, parts, total, roll.vs, dooms))
        if self.shown:
            play.then(SayResolved())
        play.then(Meddle(roll), Offer(roll))
        pledge = next((pledge for pledge in supplies.pledges if pledge.on == roll.who), None)
        if pledge and can_spend(play, play.player, roll):
            supplies.pledges.remove(pledge)
            play.then(Chip(play.state.player, roll, pledge.helping))


class Chip(Step, frozen=True):
    who: str
    roll: Roll
    helping: bool
    unseen: bool = False
    shown: bool = False  # its odds were on a menu

    def run(self, play: GamePlay) -> None:
        roll, way = self.roll, "added to" if self.helping else "taken off"
        asked = (
            f"Teamwork: half is {way} {play.state.outcome.total}, against {roll.fatal or roll.vs}"
        )
        face = play.roll(1, 20, self.who, asked)[0]
        amount = teamwork_roll(face) * (1 if self.helping else -1)
        total = play.state.outcome.total + amount
        play.people[self.who].sheet.teamwork -= 1
        play.state.supplies.helpers.append(self.who)
        play.state.outcome = Outcome(total >= roll.vs, total)
        on = name_of(play, roll.who)
        play.emit(Teamed(self.who, on, roll.purpose, face, amount, total, roll.vs, self.unseen))
        if self.shown:
            play.emit(Resolved(not _needed(play, roll)))


def _needed(play: GamePlay, roll: Roll) -> int:
    """How far the roll must move to go the squad's way; 0 if it already has."""
    total = play.state.outcome.total
    if roll.who in play.people and not roll.victim:
        return max(0, roll.vs - total)
    return max(0, total - roll.fatal + 1) if roll.fatal else 0


class Meddle(Step, frozen=True):
    """A squadmate may help with a near thing, and one with a reason to may spoil it."""

    roll: Roll

    def run(self, play: GamePlay) -> None:
        roll, supplies, needed = self.roll, play.state.supplies, _needed(play, self.roll)
        mates = [p for p in play.squad() if p is not play.player and can_spend(play, p, roll)]
        spoilers = [p for p in mates if p.sheet.secret == "rebel" or p.sheet.grudge]
        friends = [person for person in mates if person not in spoilers]
        narrow = roll.purpose == "check" and 0 <= play.state.outcome.total - roll.vs <= NEAR_THING
        if 0 < needed <= NEAR_THING and friends and play.dice.pick("whims", (True, False)):
            play.then(Chip(play.dice.pick("whims", friends).id, roll, helping=not roll.fatal))
        elif narrow and spoilers and "sabotage" not in supplies.done and roll.who != spoilers[0].id:
            supplies.done.append("sabotage")
            if play.dice.pick("whims", (True, False)):
                spoilers[0].sheet.grudge = False
                play.then(Chip(spoilers[0].id, roll, helping=False, unseen=True))


class Offer(Step, frozen=True):
    """The player is asked about their own failure, or a death that would be missed.

    A Killed player has nothing else to do, and is asked about any death.
    """

    roll: Roll

    def run(self, play: GamePlay) -> None:
        roll, you = self.roll, play.player
        needed, victim = _needed(play, roll), play.people.get(roll.victim)
        own = roll.who == you.id and roll.purpose != "attack"
        missed = victim and (victim is you or not victim.sheet.clones or not you.sheet.alive)
        if not ((own or missed) and needed and can_spend(play, you, roll)):
            return
        if teamwork_chance(needed) >= spending.WORTH_ASKING:
            spending.offer(play, Spend(roll))


class Spend(Decision, frozen=True):
    roll: Roll

    idea: ClassVar[str] = "teamwork"
    settled: ClassVar[bool] = False

    def question(self, play: GamePlay) -> str:
        needed, victim = _needed(play, self.roll), play.people.get(self.roll.victim)
        purse = f"You have {counted(play.player.sheet.teamwork, 'Teamwork point')}."
        if victim is None:
            return f"{needed} short. {purse}"
        whom = "you" if victim is play.player else victim.name
        return f"That will kill {whom}, unless it is {needed} lower. {purse}"

    def options(self, play: GamePlay) -> list[Option]:
        step = Chip(play.state.player, self.roll, helping=not self.roll.fatal, shown=True)
        odds = teamwork_chance(_needed(play, self.roll))
        return [
            Option("spend", "Spend a Teamwork point", step, odds=odds, aliases=("yes",)),
            Option("stand", "Let it stand", Nothing(), aliases=("no", "pass", "keep")),
        ]

    def advice(self, play: GamePlay) -> Option:
        spend, stand = self.options(play)
        sheet = play.player.sheet
        cheap = (self.roll.fatal and sheet.clones > 2) or self.roll.purpose == "order"
        wanted = 0.75 if cheap else 0.3 if sheet.teamwork > 4 else 0.5
        return spend if (spend.odds or 0) >= wanted else stand
