"""Free play's strangers. Each has a sheet, a want and a secret, and can be fought or recruited."""

from typing import ClassVar

from solo.combat import staged
from solo.engine import acquaintance, scenes
from solo.engine.people import LONGEST_NAME
from solo.engine.play import AnyPlay
from solo.engine.state import AnyPerson, Pronoun
from solo.engine.step import Step
from solo.freeplay import threads
from solo.freeplay.asides import Address, Tell
from solo.freeplay.draws import draw_entry
from solo.freeplay.events import Noted
from solo.freeplay.lists_and_clocks import Add, Close
from solo.story.mission import Entry
from solo.words import slug
from solo.world.graph import Node

LARGEST_SQUAD = 12
_PRONOUNS: dict[str, Pronoun] = {"man": "he", "boy": "he", "woman": "she", "girl": "she"}


def listed(play: AnyPlay) -> list[AnyPerson]:
    found = (play.people.get(who) for who in play.state.notebook.strangers.values())
    return [person for person in found if person and person.standing == "away"]


def want(play: AnyPlay, who: str) -> str:
    wanted = play.state.world.targets(who, "wants")
    return play.state.world.nodes[wanted[0]].name if wanted else ""


def particulars(play: AnyPlay, who: str) -> str:
    """What they say of their want: the row of `want-told` in the same place as theirs in `want`."""
    wants, told = (play.content.tables[f"free.{name}"].rows for name in ("want", "want-told"))
    paired = zip(wants, told, strict=True) if len(wants) == len(told) else ()
    found = (story.text for row, story in paired if row.text == want(play, who))
    return next(found, f"It is as I said. I want {want(play, who)}.")


def secret(play: AnyPlay, who: str) -> str:
    """The key of a fact that they know and the squad does not."""
    return next(iter(play.state.world.targets(who, "knows")), "")


class Meet(Step, frozen=True):
    """Lists someone. The entry is their name, and after a comma what they seem to be."""

    entry: str
    speaks: bool = False  # whether they say what they want at once

    def run(self, play: AnyPlay) -> None:
        name, _, about = (part.strip() for part in self.entry.partition(","))
        known = next((p for p in play.people.values() if slug(p.name) == slug(name)), None)
        returns = (
            known and known.standing == "away" and not known.squad and not want(play, known.id)
        )
        if known and not (about or returns):  # someone who is in the story already
            play.then(Add("person", self.entry))
            return
        person = known if known and returns else _newcomer(play, "" if known else name, about)
        entry = (
            self.entry
            if slug(person.name) == slug(name[:LONGEST_NAME])
            else f"{person.name}, {about}"
        )
        play.state.notebook.strangers[entry] = person.id
        acquaintance.meet(play, person)
        acquaintance.introduce(play, person, about)
        world = play.state.world
        for table in ("want", "secret"):
            key = f"motive:{table}-{person.id}"
            world.add(key, Node("motive", draw_entry(play, table)))
            world.tie(person.id, "wants" if table == "want" else "knows", key)
        wants = Tell(Noted("", "stranger.wants", want(play, person.id), person.id))
        play.then(Add("person", entry), *([Address(person.id), wants] if self.speaks else []))


def _newcomer(play: AnyPlay, name: str, about: str) -> AnyPerson:
    blocks, words = play.game.stranger_blocks(play.stats), slug(about).split("-")
    block = next((key for key in blocks if key.split("-")[-1] in words), blocks[0])
    person = play.game.recruit(play, block)
    person.squad, person.standing = False, "away"
    person.pronoun = next((_PRONOUNS[word] for word in words[:5] if word in _PRONOUNS), "they")
    if slug(name):
        person.given, person.name = "", name[:LONGEST_NAME]
    return person


class Confide(Step, frozen=True):
    who: str

    def run(self, play: AnyPlay) -> None:
        key, world = secret(play, self.who), play.state.world
        play.emit(Noted("", "stranger.tells", who=self.who))
        acquaintance.acquire(play, "fact", Entry(world.nodes[key].name))
        world.remove(key)
        play.then(*threads.advance_latest(play))


def _unlist(play: AnyPlay, who: str) -> list[Step]:
    entries = play.state.notebook.strangers.items()
    return [Close("person", entry) for entry, each in entries if each == who]


def enrol(play: AnyPlay, person: AnyPerson) -> None:
    person.squad, person.standing = True, "here"
    play.game.take_on(play, person)
    play.emit(Noted("", "stranger.joins", who=person.id))
    play.emit(Noted(f"{person.name} is one of you now.", lead="Joins"))
    acquaintance.meet(play)
    play.state.world.record(person.id, f"Joined: {acquaintance.where(play)}.")
    play.then(*_unlist(play, person.id))


class Attack(Step, frozen=True):
    """On the board, a stranger is the game's usual lone enemy."""

    who: str

    def run(self, play: AnyPlay) -> None:
        person, foes = play.people[self.who], draw_entry(play, "rival")
        play.state.notebook.trouble += 1
        play.emit(Noted("", "stranger.fights", who=self.who))
        play.emit(Noted(f"{person.name} fights as {foes}.", lead="Enemy"))
        acquaintance.tie(play, person, "trusts", play.player, made=False)
        acquaintance.tie(play, person, "hates", play.player)
        play.then(scenes.StartFight(staged.address(play.content, foes)), AfterAttack(self.who))


class AfterAttack(Step, frozen=True):
    who: str

    tag: ClassVar[str] = "stranger-fought"

    def run(self, play: AnyPlay) -> None:
        person, world = play.people[self.who], play.state.world
        world.record(self.who, f"Fought the squad: {acquaintance.where(play)}.")
        if play.state.run.fought == "cleared":
            person.standing = "dead"
            acquaintance.record_loss(play, person)
            play.emit(Noted(f"{person.name} is dead.", lead="Enemy"))
            play.then(*_unlist(play, self.who))
