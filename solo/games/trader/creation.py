"""Making the captain and the crew."""

from typing import ClassVar, get_args

from solo.engine import naming, people
from solo.engine.decision import Decision
from solo.engine.step import Option, Step
from solo.games.trader.fight.state import GamePlay
from solo.games.trader.sheet import Character, Sheet
from solo.games.trader.stats import Attribute, Hand

BEST_SKILL = 15


def sheet_for(play: GamePlay, hand: Hand, station: str) -> Sheet:
    def die(sides: int) -> int:
        return play.dice.roll("crew", 1, sides)[0]

    attributes = {
        name: 6 + die(3) if name == hand.best else 3 + die(4) for name in get_args(Attribute)
    }
    skills = {
        name: min(BEST_SKILL, max(9, value + die(3) - 2)) for name, value in hand.skills.items()
    }
    fortune = 4 if station == "command" else 2 if station else 0
    return Sheet(
        title=hand.name,
        attributes=attributes,
        skills=skills,
        station=station,
        fortune=fortune,
        most_fortune=fortune,
    )


def sign_on(play: GamePlay, hand: Hand, station: str) -> Character:
    traits = [people.unused_trait(play, kinds) for kinds in (play.stats.voices, play.stats.pasts)]
    return people.enlist(play, sheet_for(play, hand, station), traits)


def create_player(play: GamePlay, create: bool) -> None:
    you = sign_on(play, play.dice.pick("crew", list(play.stats.captains.values())), "command")
    you.traits, play.state.player = you.traits[1:], you.id
    names = play.content.tables["ship-names"].rows
    play.state.supplies.ship = play.dice.pick("crew", names).text
    if create:
        play.then(AskBackground(), naming.AskName(), naming.AskPronoun())


class AskBackground(Decision, frozen=True):
    tag: ClassVar[str] = "trader.ask-background"
    settled: ClassVar[bool] = False

    def question(self, play: GamePlay) -> str:
        return "What were you, before the bank let you have a ship?"

    def options(self, play: GamePlay) -> list[Option]:
        found = []
        for key, hand in play.stats.captains.items():
            skills = ", ".join(f"{play.stats.skills[s].name} {n}" for s, n in hand.skills.items())
            found.append(Option(key, hand.about, TakeBackground(key), skills))
        return found


class TakeBackground(Step, frozen=True):
    key: str

    def run(self, play: GamePlay) -> None:
        hand = play.stats.captains[self.key]
        play.player.sheet = sheet_for(play, hand, "command")
        play.player.sheet.skills = dict(hand.skills)
