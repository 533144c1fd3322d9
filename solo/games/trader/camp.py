"""Between missions: the fee, the mortgage, repairs and training."""

from typing import ClassVar

from solo.engine.decision import Decision
from solo.engine.step import Nothing, Option, Step
from solo.games.trader.creation import BEST_SKILL, sign_on
from solo.games.trader.effects import book
from solo.games.trader.events import Crewed
from solo.games.trader.fight.state import GamePlay, at_station
from solo.games.trader.sheet import OUR_CLASS
from solo.words import slug

MORTGAGE = 20
YARD_RATE = 2  # thousands of credits a point
_FEES = {"success": 40, "partial": 20, "failure": 0}


def between_missions(play: GamePlay) -> None:
    ending, supplies = play.state.run.ending, play.state.supplies
    assert ending
    for person in play.people.values():
        person.sheet.hurt, person.sheet.voyages = False, person.sheet.voyages + 1
    book(play, "credits", _FEES[ending.result])
    payment = min(MORTGAGE, supplies.debt)
    book(play, "debt", -payment)
    book(play, "credits", -payment)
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
        return f"In port, with {supplies.credits} thousand in hand and {supplies.debt} owing."

    def options(self, play: GamePlay) -> list[Option]:
        supplies, found = play.state.supplies, []
        if supplies.damage:
            label = f"Have the yard mend her, for {YARD_RATE * supplies.damage}"
            found.append(
                Option("yard", label, Pay(repairs=True), "What you cannot pay goes on the debt.")
            )
        if supplies.credits > MORTGAGE and supplies.debt:
            found.append(Option("bank", "Pay the bank all you can spare", Pay(repairs=False)))
        return [*found, Option("sail", "Keep the money", Nothing())]


class Pay(Step, frozen=True):
    repairs: bool

    def run(self, play: GamePlay) -> None:
        supplies = play.state.supplies
        cost = (
            YARD_RATE * supplies.damage
            if self.repairs
            else min(supplies.debt, supplies.credits - MORTGAGE)
        )
        book(
            play, "damage" if self.repairs else "debt", -(supplies.damage if self.repairs else cost)
        )
        book(play, "credits", -cost)
        play.then(Port())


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
                label = f"{who.name}: {play.stats.skills[skill].name} {who.sheet.skills[skill] + 1}"
                found.append(Option(f"train {slug(who.name)} {skill}", label, Train(who.id, skill)))
        return found


class Train(Step, frozen=True):
    who: str
    skill: str

    def run(self, play: GamePlay) -> None:
        skills = play.people[self.who].sheet.skills
        skills[self.skill] += 1
        play.emit(
            Crewed(
                self.who, "trained", f"{play.stats.skills[self.skill].name} {skills[self.skill]}"
            )
        )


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
