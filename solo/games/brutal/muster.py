"""Making marines and monsters, and keeping the squad up to strength."""

from typing import ClassVar, get_args

from solo.engine import people
from solo.engine.decision import Decision, Option
from solo.engine.state import Step
from solo.games.brutal.armoury import Armoury
from solo.games.brutal.events import Issued
from solo.games.brutal.field import Sortie
from solo.games.brutal.sheet import Marine, Sheet, has
from solo.games.brutal.specs import Setup
from solo.games.brutal.stats import Talent

ANDROID = "android"
PLAYABLE = ("officer", "psi-monk", "medic", "rifleman", "scout", "android", "dogon", "moyan")


def sheet_for(play: Sortie, key: str) -> Sheet:
    block = play.stats.blocks[key]
    abilities = play.stats.races[block.race].abilities | block.abilities
    sheet = Sheet(block=key, race=block.race, rank=block.rank, abilities=abilities)
    sheet.hp, sheet.kit, sheet.talents = sheet.most_hp, list(block.kit), list(block.talents)
    if block.rolls_psi:
        strength, count = play.dice.roll("recruits", 2, 6)
        abilities["ps"] = abilities.get("ps", 0) + strength
        sheet.talents = play.dice.shuffled("recruits", get_args(Talent))[:count]
    return sheet


def recruit(play: Sortie, key: str, voiced: bool = True) -> Marine:
    block, sheet = play.stats.blocks[key], sheet_for(play, key)
    sheet.secret = has(play.stats, sheet, "android")
    speaks = (
        voiced and block.race not in ("dogon", "moyan") and not has(play.stats, sheet, "monster")
    )
    voice = [people.unused_trait(play, play.stats.voices)] if speaks else [block.race] * voiced
    person = people.enlist(play, sheet, voice)
    taken = {other.name for other in play.people.values()}
    if (
        block.called
        and block.called not in taken
        and not (play.state.saga and play.state.saga.count)
    ):
        person.name = block.called
    return person


def _roster(play: Sortie) -> list[str]:
    setup = play.content.mission.setup
    return setup.roster if isinstance(setup, Setup) and setup.roster else play.stats.sample


def muster(play: Sortie, create: bool) -> None:
    you = recruit(play, _roster(play)[0], voiced=False)
    you.sheet.secret, play.state.player = False, you.id
    if create:
        play.then(AskRace(), people.AskName(), people.AskPronoun(), Armoury())


def report_for_duty(play: Sortie, setup: Setup) -> None:
    stats, veterans = play.stats, play.player.sheet.drops > 0
    size = len(setup.roster) if setup.roster and not play.state.saga else setup.squad
    wanted = (stats.replacements if veterans else _roster(play)[1:]) * size
    blocks = wanted[: max(0, size - len(play.squad()))]
    unsuspected = any(person.sheet.secret for person in play.squad())
    if (
        setup.android
        and not unsuspected
        and not any(stats.blocks[key].race == ANDROID for key in blocks)
    ):
        blocks = [*blocks[1:], ANDROID]
    recruits = [recruit(play, key) for key in blocks]
    if veterans and recruits:
        play.emit(Issued("", "joins", ", ".join(person.name for person in recruits)))
    for person in play.squad():
        person.sheet.kills = 0
    for item in setup.gear:
        issue(play, item)


def issue(play: Sortie, item: str) -> None:
    """To the cleverest who has not got one, since most of it takes USE TECH."""
    lacking = [person for person in play.squad() if item not in person.sheet.kit] or play.squad()
    max(lacking, key=lambda person: person.sheet.abilities["in"]).sheet.kit.append(item)


class AskRace(Decision, frozen=True):
    tag: ClassVar[str] = "brutal.ask-race"
    settled: ClassVar[bool] = False

    def question(self, play: Sortie) -> str:
        return "The Republic has a place for you. What are you?"

    def options(self, play: Sortie) -> list[Option]:
        blocks = ((key, play.stats.blocks[key]) for key in PLAYABLE)
        return [
            Option(key, f"{play.stats.races[b.race].name}: {_about(play, key)}", TakeRace(key))
            for key, b in blocks
        ]


def _about(play: Sortie, key: str) -> str:
    block = play.stats.blocks[key]
    abilities = play.stats.races[block.race].abilities
    best = sorted((k for k in abilities if k != "sz"), key=lambda k: -abilities[k])[:3]
    traits = (trait.replace("-", " ") for trait in play.stats.races[block.race].traits[:2])
    return ", ".join([*(f"{k.upper()} {abilities[k]}" for k in best), *traits])


class TakeRace(Step, frozen=True):
    block: str

    def run(self, play: Sortie) -> None:
        play.player.sheet = sheet_for(play, self.block)
