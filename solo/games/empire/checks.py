"""A d20 against a number, and the Teamwork that anyone can then throw at it."""

from typing import ClassVar

from msgspec import Struct

from solo.engine.decision import Decision
from solo.engine.state import Outcome
from solo.engine.step import Nothing, Option, Step
from solo.games.empire.events import Purpose, Rolled, Teamed
from solo.games.empire.fight.damage_codes import VAPORIZED
from solo.games.empire.fight.state import GamePlay, name_of
from solo.games.empire.sheet import Character, Modifier, modifiers
from solo.words import counted

WORTH_ASKING = 0.25
_NEAR_THING = 3  # squadmates bother only with a roll this close


def chance(bonus: int, vs: int) -> float:
    return max(0, min(20, 21 - (vs - bonus))) / 20


def teamwork_roll(face: int) -> int:
    return max(1, face // 2)


def teamwork_chance(needed: int) -> float:
    return sum(teamwork_roll(face) >= needed for face in range(1, 21)) / 20


class Roll(Struct, frozen=True):
    who: str
    vs: int
    purpose: Purpose
    victim: str = ""  # whom an enemy's attack is aimed at
    fatal: int = 0  # and the total that would kill them


def can_spend(play: GamePlay, who: Character, roll: Roll) -> bool:
    """The wounded, and the dead, can spend only on others. The vaporized cannot spend at all."""
    sheet = who.sheet
    selfish = who.id in (roll.who, roll.victim)
    able = who.here and sheet.teamwork > 0 and sheet.stage < VAPORIZED
    return able and who.id not in play.state.supplies.helpers and not (selfish and sheet.hurt)


def attempt(
    play: GamePlay, who: Character, skill: str, vs: int, purpose: Purpose, *extra: Modifier
) -> "Attempt":
    parts = [*modifiers(play.stats, who.sheet, skill), *extra]
    return Attempt(Roll(who.id, vs, purpose), skill, parts)


class Attempt(Step, frozen=True):
    """Leaves its result in `state.outcome`."""

    roll: Roll
    skill: str
    parts: list[Modifier]

    def run(self, play: GamePlay) -> None:
        roll, supplies = self.roll, play.state.supplies
        face = play.roll(1, 20, roll.who, play.stats.skills[self.skill].name)[0]
        parts = [part for part in self.parts if part[1]]
        total = face + sum(amount for _, amount in parts)
        supplies.natural, supplies.helpers = face, []
        play.state.outcome = Outcome(total >= roll.vs, total)
        who = name_of(play, roll.who)
        dooms = roll.victim if 0 < roll.fatal <= total else ""
        play.emit(Rolled(who, self.skill, roll.purpose, face, parts, total, roll.vs, dooms))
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

    def run(self, play: GamePlay) -> None:
        face, roll = play.roll(1, 20, self.who, "Teamwork")[0], self.roll
        amount = teamwork_roll(face) * (1 if self.helping else -1)
        total = play.state.outcome.total + amount
        play.people[self.who].sheet.teamwork -= 1
        play.state.supplies.helpers.append(self.who)
        play.state.outcome = Outcome(total >= roll.vs, total)
        on = name_of(play, roll.who)
        play.emit(Teamed(self.who, on, roll.purpose, face, amount, total, roll.vs, self.unseen))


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
        narrow = roll.purpose == "check" and 0 <= play.state.outcome.total - roll.vs <= _NEAR_THING
        if 0 < needed <= _NEAR_THING and friends and play.dice.pick("whims", (True, False)):
            play.then(Chip(play.dice.pick("whims", friends).id, roll, helping=not roll.fatal))
        elif narrow and spoilers and "sabotage" not in supplies.done and roll.who != spoilers[0].id:
            supplies.done.append("sabotage")
            if play.dice.pick("whims", (True, False)):
                spoilers[0].sheet.grudge = False
                play.then(Chip(spoilers[0].id, roll, helping=False, unseen=True))


class Offer(Step, frozen=True):
    """The player is asked about their own failure, or a death that would be missed."""

    roll: Roll

    def run(self, play: GamePlay) -> None:
        roll, you, field = self.roll, play.player, play.state.fight
        needed, victim = _needed(play, roll), play.people.get(roll.victim)
        own = roll.who == you.id and roll.purpose != "attack"
        matters = own or (victim and (victim is you or not victim.sheet.clones))
        if not (matters and needed and can_spend(play, you, roll)):
            return
        if teamwork_chance(needed) < WORTH_ASKING:
            return
        if play.state.spending == "auto":
            play.then(Spend(roll).advice(play).step)
        elif play.state.spending == "ask" and not (field and field.asked):
            if field:
                field.asked = True
            play.then(Spend(roll))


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
        step = Chip(play.state.player, self.roll, helping=not self.roll.fatal)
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
