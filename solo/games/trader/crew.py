"""Signing on a crew, and moving them between stations."""

from typing import ClassVar, get_args

from solo.engine import people
from solo.engine.decision import Decision, Option
from solo.engine.state import Step
from solo.games.trader.bridge import Post
from solo.games.trader.events import Crewed
from solo.games.trader.plans import PLANS, plan_option
from solo.games.trader.ship import OUR_CLASS, STATIONS, Sheet, Spacer, Voyage, at_station
from solo.games.trader.stats import Attribute, Hand

BEST_SKILL = 15


def sheet_for(play: Voyage, hand: Hand, station: str) -> Sheet:
    def die(sides: int) -> int:
        return play.dice.roll("crew", 1, sides)[0]

    attributes = {
        name: 6 + die(3) if name == hand.best else 3 + die(4) for name in get_args(Attribute)
    }
    skills = {
        name: min(BEST_SKILL, max(9, value + die(3) - 2)) for name, value in hand.skills.items()
    }
    fortune = 4 if station == "command" else 2 * bool(station)
    return Sheet(
        title=hand.name,
        attributes=attributes,
        skills=skills,
        station=station,
        fortune=fortune,
        most_fortune=fortune,
    )


def sign_on(play: Voyage, hand: Hand, station: str) -> Spacer:
    traits = [people.unused_trait(play, kinds) for kinds in (play.stats.voices, play.stats.pasts)]
    return people.enlist(play, sheet_for(play, hand, station), traits)


def muster(play: Voyage, create: bool) -> None:
    you = sign_on(play, play.dice.pick("crew", list(play.stats.captains.values())), "command")
    you.traits, play.state.player = you.traits[1:], you.id
    names = play.content.tables["ship-names"].rows
    play.state.kit.ship = play.dice.pick("crew", names).text
    if create:
        play.then(AskBackground(), people.AskName(), people.AskPronoun())


def report_aboard(play: Voyage) -> None:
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
    play.state.kit.classic, play.state.kit.fate = play.stats.ships[OUR_CLASS].classic, ""


class AskBackground(Decision, frozen=True):
    tag: ClassVar[str] = "trader.ask-background"
    settled: ClassVar[bool] = False

    def question(self, play: Voyage) -> str:
        return "What were you, before the bank let you have a ship?"

    def options(self, play: Voyage) -> list[Option]:
        found = []
        for key, hand in play.stats.captains.items():
            skills = ", ".join(f"{play.stats.skills[s].name} {n}" for s, n in hand.skills.items())
            found.append(Option(key, hand.about, TakeBackground(key), skills))
        return found


class TakeBackground(Step, frozen=True):
    key: str

    def run(self, play: Voyage) -> None:
        hand = play.stats.captains[self.key]
        play.player.sheet = sheet_for(play, hand, "command")
        play.player.sheet.skills = dict(hand.skills)


def standing_orders(play: Voyage) -> list[Option]:
    mine, chase = play.player.sheet.station, play.state.fight
    found = [
        Option(f"station {s}", f"Take the {s} station", Swap(s)) for s in STATIONS if s != mine
    ]
    return found + [plan_option(plan) for plan in PLANS if chase and chase.plan not in (None, plan)]


class Swap(Step, frozen=True):
    """Whoever was there takes the player's old seat, and their place in the count."""

    station: str

    def run(self, play: Voyage) -> None:
        you, other = play.player, at_station(play, self.station)
        if other:
            other.sheet.station = you.sheet.station
        you.sheet.station = self.station
        if chase := play.state.fight:
            mine, theirs = chase.shots.pop(you.id, 0), chase.shots.pop(other.id if other else "", 0)
            chase.shots |= {you.id: theirs} | ({other.id: mine} if other else {})
            steps = play.state.steps
            if isinstance(steps[-1], Post) and steps[-1].who in (you.id, other and other.id):
                steps.pop()  # the count will find whoever is at that station now
        play.emit(Crewed(you.id, "station", self.station))
