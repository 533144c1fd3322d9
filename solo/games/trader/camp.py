"""Between missions: the fee, the mortgage, repairs and training."""

from typing import ClassVar

from solo.engine.decision import Decision
from solo.engine.step import Nothing, Option, Step
from solo.games.trader.creation import BEST_SKILL, sign_on
from solo.games.trader.effects import book, pay_bank
from solo.games.trader.events import Accounted, Crewed
from solo.games.trader.fight.state import GamePlay, at_station
from solo.games.trader.sheet import OUR_CLASS
from solo.words import slug

MORTGAGE = 20
YARD_RATE = 2  # thousands of credits a point
FLOAT = 20  # kept back from the bank, for refits and cargo
_KEEPS = f"Keeps {FLOAT}k in hand. What is paid in cannot be seized."
_FEES = {"success": 40, "partial": 20, "failure": 0}


def between_missions(play: GamePlay) -> None:
    ending, supplies = play.state.run.ending, play.state.supplies
    assert ending
    for person in play.people.values():
        person.sheet.hurt = False
        if person.squad and (person.standing != "dead" or person.id in play.state.run.fallen):
            person.sheet.voyages += 1
    if fee := _FEES[ending.result]:
        play.emit(Accounted("fee"))
        book(play, "credits", fee)
    if supplies.debt:
        play.emit(Accounted("mortgage"))
        pay_bank(play, MORTGAGE)
    supplies.broken = []
    if ending.result == "success":
        play.then(AskSkill())
    play.then(Port())


class Port(Decision, frozen=True):
    tag: ClassVar[str] = "trader.port"
    settled: ClassVar[bool] = False

    def waits(self, play: GamePlay) -> bool:
        return len(self.options(play)) > 1

    def question(self, play: GamePlay) -> str:
        supplies = play.state.supplies
        return f"In port, with {supplies.credits}k in hand and {supplies.debt}k owing."

    def options(self, play: GamePlay) -> list[Option]:
        """The careful choice comes first: a sound ship, and then a smaller debt."""
        supplies, found = play.state.supplies, []
        bill = YARD_RATE * supplies.damage
        if bill and (spare := _spare(play, bill)):
            label = f"Have her mended for {bill}k, and pay the bank {spare}k"
            found.append(Option("both", label, Pay(repairs=True, bank=True), _KEEPS))
        if bill:
            label, hint = f"Have the yard mend her, for {bill}k", "What you cannot pay is owed."
            found.append(Option("yard", label, Pay(repairs=True), hint))
        if spare := _spare(play, 0):
            found.append(Option("bank", f"Pay the bank {spare}k", Pay(repairs=False), _KEEPS))
        return [*found, Option("sail", "Keep the money", Nothing())]


def _spare(play: GamePlay, bill: int) -> int:
    supplies = play.state.supplies
    return max(0, min(supplies.debt, supplies.credits - bill - FLOAT))


class Pay(Step, frozen=True):
    repairs: bool
    bank: bool = False  # as well as repairs

    def run(self, play: GamePlay) -> None:
        if self.repairs:
            damage = play.state.supplies.damage
            book(play, "damage", -damage)
            book(play, "credits", -YARD_RATE * damage)
        if self.bank or not self.repairs:
            pay_bank(play, _spare(play, 0))


class AskSkill(Decision, frozen=True):
    tag: ClassVar[str] = "trader.ask-skill"
    settled: ClassVar[bool] = False

    def waits(self, play: GamePlay) -> bool:
        return bool(self.options(play))

    def question(self, play: GamePlay) -> str:
        return "A good run teaches somebody something. Who, and what?"

    def options(self, play: GamePlay) -> list[Option]:
        found = []
        for who in play.squad():
            skills = [skill for skill, value in who.sheet.skills.items() if value < BEST_SKILL]
            for skill in skills[: 3 if who is play.player else 1]:
                name, now = "You" if who is play.player else who.name, who.sheet.skills[skill]
                label = f"{name}: {play.stats.skills[skill].name} {now} to {now + 1}"
                found.append(Option(f"train {slug(who.name)} {skill}", label, Train(who.id, skill)))
        return found


class Train(Step, frozen=True):
    who: str
    skill: str

    def run(self, play: GamePlay) -> None:
        skills = play.people[self.who].sheet.skills
        skills[self.skill] += 1
        now = f"{play.stats.skills[self.skill].name} {skills[self.skill]}"
        play.emit(Crewed(self.who, "trained", now))


def prepare_squad(play: GamePlay) -> None:
    veteran = play.player.sheet.voyages > 0
    if not at_station(play, "command"):
        play.player.sheet.station, play.player.sheet.title = "command", "Captain"
    for station, hand in play.stats.crew.items():
        if not at_station(play, station):
            hired = sign_on(play, hand, station)
            if veteran:
                play.emit(Crewed(hired.id, "hired", hand.name.lower()))
    for person in play.squad():
        person.sheet.fortune = person.sheet.most_fortune
    play.state.supplies.classic, play.state.supplies.fate = play.stats.ships[OUR_CLASS].classic, ""
    play.state.supplies.used = []
