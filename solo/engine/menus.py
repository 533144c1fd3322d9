"""A beat's options as a decision, and taking one of them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar

from msgspec import structs

from solo.engine import careers, cast
from solo.engine.conditions import holds
from solo.engine.decision import Decision
from solo.engine.play import AnyPlay
from solo.engine.scenes import perform, roller
from solo.engine.step import Option, Step
from solo.story.mission import Beat, Choice
from solo.tables import template
from solo.words import slug


def menu_for(at: str, in_camp: bool) -> "Menu":
    return CampMenu(at) if in_camp else Menu(at)


def command_of(choice: Choice) -> str:
    return choice.command or slug(re.sub(r"\{[^{}]*\}", "", choice.do))


class Menu(Decision, frozen=True):
    at: str

    tag: ClassVar[str] = "menu"
    idea: ClassVar[str] = "menu"
    improvising: ClassVar[bool] = True

    def choices(self, play: AnyPlay, secret: bool = False) -> list[tuple[Choice, dict[str, str]]]:
        """The options that are open, each with the people it names."""
        found = []
        for choice in play.beat(self.at).options:
            if bool(choice.secret) != secret or choice.at in play.state.run.used:
                continue
            if holds(play, choice.when):
                texts = (choice.do, choice.hint)
                # Finding who would roll is slow, and most options do not name them.
                check = choice.check if _names_actor(texts) else None
                named = cast.cast_for(play, texts, roller(play, check).id if check else "")
                if named is not None:
                    found.append((choice, named))
        return found

    def waits(self, play: AnyPlay) -> bool:
        return len(self.choices(play)) > 1

    def run(self, play: AnyPlay) -> None:
        play.then(*(Take(self.at, choice.at) for choice, _ in self.choices(play)))

    def options(self, play: AnyPlay) -> list[Option]:
        return [self.option(play, choice, named) for choice, named in self.choices(play)]

    def option(self, play: AnyPlay, choice: Choice, named: dict[str, str]) -> Option:
        step = Take(self.at, choice.at)
        option = Option(command_of(choice), choice.do, step, choice.hint or None, cast=named)
        if choice.check:
            who = roller(play, choice.check)
            with edge_from(play, choice):
                option.odds = careers.odds(play, choice.check, who)
                option.test = careers.describe(play, choice.check, who)
        return option


def _names_actor(texts: tuple[str, ...]) -> bool:
    return any(slot.role == "actor" for text in texts for slot in template.slots(text))


@contextmanager
def edge_from(play: AnyPlay, beat: Beat) -> Iterator[None]:
    """Lends the edge that a beat gives before its own roll, so that its odds are the true ones."""
    run = play.state.run
    before = run.edge
    for each in (beat, *(also for also in beat.also if also.edge and holds(play, also.when))):
        run.shift_edge(each.edge)
    try:
        yield
    finally:
        run.edge = before


class CampMenu(Menu, frozen=True):
    """A menu between missions, where there is no scene for an idea to change."""

    tag: ClassVar[str] = "camp-menu"
    improvising: ClassVar[bool] = False


class Take(Step, frozen=True):
    menu: str
    at: str

    def run(self, play: AnyPlay) -> None:
        choice = play.beat(self.at)
        assert isinstance(choice, Choice)
        take(play, self.menu, choice)


def take(play: AnyPlay, menu: str, choice: Choice, told: bool = True) -> None:
    run = play.state.run
    if run.route and not run.ending:
        visit = run.route[-1]
        offered = [each.at for each, _ in Menu(menu).choices(play)]
        visit.offered += [at for at in offered if at not in visit.offered]
        visit.taken.append(choice.at)
    if choice.stay or choice.once:
        run.used.append(choice.at)
    if choice.stay:
        play.then(Menu(menu))
    perform(play, choice if told else structs.replace(choice, text=[], say=[]))
