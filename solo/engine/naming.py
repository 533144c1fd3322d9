"""Asks for a new character's name and pronoun."""

from typing import ClassVar, get_args

from solo.engine.decision import Decision
from solo.engine.people import checked_name
from solo.engine.play import AnyPlay
from solo.engine.state import Pronoun
from solo.engine.step import Option, Step


class AskName(Decision, frozen=True):
    tag: ClassVar[str] = "ask-name"
    takes_text: ClassVar[bool] = True
    settled: ClassVar[bool] = False

    def question(self, play: AnyPlay) -> str:
        return "What name goes on your tags? Type one."

    def options(self, play: AnyPlay) -> list[Option]:
        you = play.player
        return [Option("keep", f"Keep {you.given} {you.name}", TakeName(you.given, you.name))]

    def typed(self, play: AnyPlay, text: str) -> Option:
        if text == "1":
            return self.options(play)[0]
        given, _, name = checked_name(play, play.player, text).rpartition(" ")
        if not (given.replace(" ", "").isalpha() and name.isalpha()):
            given, name = "", text
        return Option(text, text, TakeName(given, checked_name(play, play.player, name)))


class TakeName(Step, frozen=True):
    given: str
    name: str

    def run(self, play: AnyPlay) -> None:
        play.player.given, play.player.name = self.given, self.name


class AskPronoun(Decision, frozen=True):
    tag: ClassVar[str] = "ask-pronoun"
    settled: ClassVar[bool] = False

    def question(self, play: AnyPlay) -> str:
        return "And when others speak of you?"

    def options(self, play: AnyPlay) -> list[Option]:
        pronouns = sorted(get_args(Pronoun), key=lambda each: each != play.player.pronoun)
        return [Option(each, each.capitalize(), TakePronoun(each)) for each in pronouns]


class TakePronoun(Step, frozen=True):
    pronoun: Pronoun

    def run(self, play: AnyPlay) -> None:
        play.player.pronoun = self.pronoun
