"""Money, damage and luck: what a mission does to them, and what happens in port."""

from typing import ClassVar, Literal

from solo.engine import cast
from solo.engine.decision import Decision, Option
from solo.engine.events import Overruled
from solo.engine.overruling import whole_number
from solo.engine.people import checked_name
from solo.engine.state import Nothing, Step
from solo.games.trader.crew import BEST_SKILL
from solo.games.trader.events import Booked, Crewed
from solo.games.trader.ship import MOST_DAMAGE, Spacer, Voyage
from solo.games.trader.specs import Effect
from solo.words import slug

MORTGAGE = 20
YARD_RATE = 2  # thousands of credits a point

_FEES = {"success": 40, "partial": 20, "failure": 0}
_RANGES = {
    "credits": (0, 99_999),
    "debt": (0, 99_999),
    "damage": (0, 34),
    "classic": (0, 20),
    "fortune": (0, 20),
}


def book(play: Voyage, what: Literal["damage", "credits", "debt", "classic"], change: int) -> None:
    """What cannot be paid is owed."""
    books = play.state.kit
    before = getattr(books, what)
    now = max(0, min(MOST_DAMAGE, before + change) if what == "damage" else before + change)
    setattr(books, what, now)
    if now != before:
        play.emit(Booked(what, now - before, now))
    if what == "credits" and before + change < 0:
        book(play, "debt", -(before + change))


def affect(play: Voyage, effect: Effect) -> None:
    for what in ("damage", "credits", "debt", "classic"):
        book(play, what, getattr(effect, what))
    for who in cast.affected(play, effect, play.squad()):
        sheet = who.sheet
        change = max(effect.fortune, -sheet.fortune)
        sheet.fortune += change
        if change and who is play.player:
            play.emit(Booked("fortune", change, sheet.fortune))
        if effect.hurt is not None and effect.hurt != sheet.hurt:
            sheet.hurt = effect.hurt
            play.emit(Crewed(who.id, "hurt" if sheet.hurt else "well"))


def in_port(play: Voyage) -> None:
    ending, books = play.state.run.ending, play.state.kit
    assert ending
    for person in play.people.values():
        person.sheet.hurt, person.sheet.voyages = False, person.sheet.voyages + 1
    book(play, "credits", _FEES[ending.result])
    payment = min(MORTGAGE, books.debt)
    book(play, "debt", -payment)
    book(play, "credits", -payment)
    play.then(Yard(), *[AskSkill()] * (ending.result == "success"))


class Yard(Decision, frozen=True):
    tag: ClassVar[str] = "trader.port"
    settled: ClassVar[bool] = False

    def waits(self, play: Voyage) -> bool:
        return len(self.options(play)) > 1

    def question(self, play: Voyage) -> str:
        books = play.state.kit
        return f"In port, with {books.credits} thousand in hand and {books.debt} owing."

    def options(self, play: Voyage) -> list[Option]:
        books, found = play.state.kit, []
        if books.damage:
            label = f"Have the yard mend her, for {YARD_RATE * books.damage}"
            found.append(
                Option("yard", label, Pay(repairs=True), "What you cannot pay goes on the debt.")
            )
        if books.credits > MORTGAGE and books.debt:
            found.append(Option("bank", "Pay the bank all you can spare", Pay(repairs=False)))
        return [*found, Option("sail", "Keep the money", Nothing())]


class Pay(Step, frozen=True):
    repairs: bool

    def run(self, play: Voyage) -> None:
        books = play.state.kit
        cost = (
            YARD_RATE * books.damage if self.repairs else min(books.debt, books.credits - MORTGAGE)
        )
        book(play, "damage" if self.repairs else "debt", -(books.damage if self.repairs else cost))
        book(play, "credits", -cost)
        play.then(Yard())


class AskSkill(Decision, frozen=True):
    tag: ClassVar[str] = "trader.ask-skill"
    settled: ClassVar[bool] = False

    def waits(self, play: Voyage) -> bool:
        return bool(self.options(play))

    def question(self, play: Voyage) -> str:
        return "A good run teaches somebody something. Who, and what?"

    def options(self, play: Voyage) -> list[Option]:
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

    def run(self, play: Voyage) -> None:
        skills = play.people[self.who].sheet.skills
        skills[self.skill] += 1
        play.emit(
            Crewed(
                self.who, "trained", f"{play.stats.skills[self.skill].name} {skills[self.skill]}"
            )
        )


def settings(play: Voyage) -> list[str]:
    return [*_RANGES, "ship", *play.stats.skills]


def overrule(play: Voyage, who: Spacer, what: str, value: str) -> Step:
    if what == "ship":
        return Rechristen(checked_name(play, who, value))
    return SetNumber(
        who.id, what, whole_number(value, *_RANGES.get(what, (1, 30)), what.capitalize())
    )


class Rechristen(Step, frozen=True):
    name: str

    def run(self, play: Voyage) -> None:
        play.state.kit.ship = self.name
        if chase := play.state.fight:
            chase.ours.name = self.name
        play.emit(Overruled(None, "The ship", self.name))


class SetNumber(Step, frozen=True):
    who: str
    what: str
    value: int

    def run(self, play: Voyage) -> None:
        sheet, chase = play.people[self.who].sheet, play.state.fight
        own = self.what == "fortune" or self.what not in _RANGES
        if self.what == "damage" and chase:
            chase.ours.points = self.value
        elif self.what in _RANGES:
            setattr(sheet if own else play.state.kit, self.what, self.value)
        else:
            sheet.skills[self.what] = self.value
        play.emit(Overruled(self.who if own else None, self.what, str(self.value)))
