"""Making marines and monsters."""

from typing import ClassVar, get_args

from solo.engine import naming, people
from solo.engine.decision import Decision
from solo.engine.step import Option, Step
from solo.games.brutal.armoury import Armoury
from solo.games.brutal.fight.state import GamePlay
from solo.games.brutal.schema import Setup
from solo.games.brutal.sheet import Character, Sheet, has
from solo.games.brutal.stats import Talent

ANDROID = "android"
PLAYABLE = ("officer", "psi-monk", "medic", "rifleman", "scout", "android", "dogon", "moyan")


def sheet_for(play: GamePlay, key: str) -> Sheet:
    block = play.stats.blocks[key]
    abilities = play.stats.races[block.race].abilities | block.abilities
    sheet = Sheet(block=key, race=block.race, rank=block.rank, abilities=abilities)
    sheet.hp, sheet.kit, sheet.talents = sheet.most_hp, list(block.kit), list(block.talents)
    if block.rolls_psi:
        strength, count = play.dice.roll("recruits", 2, 6)
        abilities["ps"] = abilities.get("ps", 0) + strength
        sheet.talents = play.dice.shuffled("recruits", get_args(Talent))[:count]
    return sheet


def recruit(play: GamePlay, key: str, voiced: bool = True) -> Character:
    block, sheet = play.stats.blocks[key], sheet_for(play, key)
    sheet.secret = has(play.stats, sheet, "android")
    speaks = (
        voiced and block.race not in ("dogon", "moyan") and not has(play.stats, sheet, "monster")
    )
    voice = (
        [people.unused_trait(play, play.stats.voices)] if speaks else [block.race] if voiced else []
    )
    person = people.enlist(play, sheet, voice)
    taken = {other.name for other in play.people.values()}
    if (
        block.called
        and block.called not in taken
        and not (play.state.campaign and play.state.campaign.count)
    ):
        person.name = block.called
    return person


def roster(play: GamePlay) -> list[str]:
    setup = play.content.mission.setup
    return setup.roster if isinstance(setup, Setup) and setup.roster else play.stats.sample


def create_player(play: GamePlay, create: bool) -> None:
    you = recruit(play, roster(play)[0], voiced=False)
    you.sheet.secret, play.state.player = False, you.id
    if create:
        play.then(AskRace(), naming.AskName(), naming.AskPronoun(), Armoury())


class AskRace(Decision, frozen=True):
    tag: ClassVar[str] = "brutal.ask-race"
    settled: ClassVar[bool] = False

    def question(self, play: GamePlay) -> str:
        return "The Republic has a place for you. What are you?"

    def options(self, play: GamePlay) -> list[Option]:
        blocks = ((key, play.stats.blocks[key]) for key in PLAYABLE)
        return [
            Option(key, f"{play.stats.races[b.race].name}: {_about(play, key)}", TakeRace(key))
            for key, b in blocks
        ]


def _about(play: GamePlay, key: str) -> str:
    block = play.stats.blocks[key]
    abilities = play.stats.races[block.race].abilities
    best = sorted((k for k in abilities if k != "sz"), key=lambda k: -abilities[k])[:3]
    traits = (trait.replace("-", " ") for trait in play.stats.races[block.race].traits[:2])
    return ", ".join([*(f"{k.upper()} {abilities[k]}" for k in best), *traits])


class TakeRace(Step, frozen=True):
    block: str

    def run(self, play: GamePlay) -> None:
        play.player.sheet = sheet_for(play, self.block)
