"""`set`: changes a name, a clock, or one of the game's own settings."""

from typing import get_args

from solo.engine.decision import Decision
from solo.engine.events import Overruled
from solo.engine.people import checked_name
from solo.engine.play import AnyPlay
from solo.engine.scenes import TickClock
from solo.engine.state import AnyPerson, Pronoun
from solo.engine.step import Option, Step
from solo.errors import SoloError, suggest
from solo.typed_numbers import whole_number
from solo.words import slug


def settings(play: AnyPlay) -> list[str]:
    clocks = [key for key, clock in play.content.mission.clocks.items() if not clock.hidden]
    return ["name", "pronoun", *play.game.settings(play), *clocks]


def overrule(play: AnyPlay, decision: Decision, text: str) -> Option:
    if not decision.settled:
        raise SoloError("Answer this first; `set` cannot change things in the middle of a roll.")
    who, words = _subject(play, text.replace("=", " ", 1).split())
    known = settings(play)
    if len(words) < 2:
        raise SoloError(f"Say what to set, as in: set [WHO] name Kim.{suggest('', known)}")
    cut = next((n for n in range(len(words) - 1, 0, -1) if slug(" ".join(words[:n])) in known), 0)
    if not cut:
        hint = suggest(words[0], [*known, *(slug(person.name) for person in play.party())])
        raise SoloError(f"There is nothing called '{words[0][:40]}' to set.{hint}")
    what, value = slug(" ".join(words[:cut])), " ".join(words[cut:])
    return Option(f"set {text}", f"Set {text}", _step(play, who, what, value), aside=True)


def _subject(play: AnyPlay, words: list[str]) -> tuple[AnyPerson, list[str]]:
    for person in play.party():
        length = len(person.name.split())
        if len(words) > length + 1 and slug(" ".join(words[:length])) == slug(person.name):
            return person, words[length:]
    return play.player, words


def _step(play: AnyPlay, who: AnyPerson, what: str, value: str) -> Step:
    if what == "name":
        return Rename(who.id, checked_name(play, who, value))
    if what == "pronoun":
        for pronoun in get_args(Pronoun):
            if slug(value).split("-")[0] == pronoun:
                return SetPronoun(who.id, pronoun)
        raise SoloError("A pronoun is he, she or they.")
    if clock := play.content.mission.clocks.get(what):
        return SetClock(what, whole_number(value, 0, clock.size, clock.name))
    return ChangeSetting(who.id, what, value)


class Rename(Step, frozen=True):
    who: str
    name: str

    def run(self, play: AnyPlay) -> None:
        play.people[self.who].name = self.name
        play.emit(Overruled(self.who, "name", self.name))


class SetPronoun(Step, frozen=True):
    who: str
    pronoun: Pronoun

    def run(self, play: AnyPlay) -> None:
        play.people[self.who].pronoun = self.pronoun
        play.emit(Overruled(self.who, "pronoun", self.pronoun))


class SetClock(Step, frozen=True):
    clock: str
    value: int

    def run(self, play: AnyPlay) -> None:
        name = play.content.mission.clocks[self.clock].name
        play.emit(Overruled(None, name, str(self.value)))
        play.then(TickClock(self.clock, self.value - play.state.run.clocks[self.clock]))


class ChangeSetting(Step, frozen=True):
    who: str
    what: str
    value: str

    def run(self, play: AnyPlay) -> None:
        play.game.settings(play)[self.what](play.people[self.who], self.value)
