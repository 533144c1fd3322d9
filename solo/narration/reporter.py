"""What narration asks of a game: how its events read, and how its state looks."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from solo.engine.content import AnyContent
from solo.engine.events import Event, MissionEnded
from solo.engine.play import AnyPlay
from solo.engine.state import AnyPerson
from solo.narration.drawing import Drawing
from solo.narration.lines import Line
from solo.narration.teller import Teller
from solo.story.conditions import Condition

Reason = tuple[str, str]  # some arithmetic or a motive, and the topic of the rule behind it


SHARED_PARTS = frozenset({"who", "other", "subject", "choice"})  # that talk and ideas fill


def headcount(play: AnyPlay) -> str:
    """The squad's size for the status line, out of those who set out."""
    squad = len(play.squad())
    if play.state.campaign and play.state.run.ending:
        return f"squad {squad}"  # replacements may already stand in for the dead
    missing = sum(person.squad and person.standing == "taken" for person in play.people.values())
    return f"squad {squad}/{squad + missing + len(play.state.run.fallen)}"


class Reporter(ABC):
    parts: frozenset[str]  # the slots, besides people, that this game's narration fills
    forms: tuple[str, ...] = ()  # what else a mission can say of a person, as in {you.weapon}

    @abstractmethod
    def describe(self, play: AnyPlay, person: AnyPerson, form: str) -> str | None:
        """Someone's rank, or another of `forms`."""

    @abstractmethod
    def introduce(self, teller: Teller) -> None:
        """Say who the player is, as a mission begins."""

    @abstractmethod
    def tell(self, teller: Teller, events: Sequence[Event]) -> None:
        """Tell an unbroken run of the game's own events."""

    @abstractmethod
    def sum_up(self, teller: Teller, ended: MissionEnded) -> None: ...

    @abstractmethod
    def explain(self, teller: Teller, events: Sequence[Event]) -> Iterator[Reason]: ...

    @abstractmethod
    def edge(self, amount: int) -> str:
        """What an edge of this size does."""

    @abstractmethod
    def board(self, play: AnyPlay, plain: bool) -> list[str]: ...

    def brief_board(self, play: AnyPlay) -> list[str]:
        """For a turn that would not fit the screen: without what the plans already allow for."""
        return self.board(play, False)

    def drawing(self, play: AnyPlay, whole: bool = False) -> Drawing | None:
        """The board as a map in colour, if the game has one. `whole` is for `look` and `map`."""
        return None

    def picture(self, fight: Any) -> str:
        """A fight's map, for an outline."""
        return ""

    @abstractmethod
    def status(self, play: AnyPlay) -> list[str]: ...

    @abstractmethod
    def tallies(self, play: AnyPlay) -> dict[str, str]:
        """A sentence on each thing that the game keeps count of, by the words that ask for it."""

    @abstractmethod
    def sheet(self, teller: Teller, person: AnyPerson) -> list[Line]: ...

    @abstractmethod
    def enemy_numbers(self, play: AnyPlay, kind: str, enemy: str) -> str:
        """A kind's stat block in a sentence or two. `enemy` may name one that is in the fight."""

    @abstractmethod
    def encounter(
        self, content: AnyContent, fight: Any, wording: Callable[[Condition], str]
    ) -> str:
        """A fight as written in a mission, in a line for a game master."""

    @abstractmethod
    def stat_blocks(self, content: AnyContent) -> list[tuple[str, list[str]]]:
        """Everything that this mission needs numbers for, in the rulebook's own form."""

    @abstractmethod
    def roster(self, teller: Teller) -> list[Line]: ...
