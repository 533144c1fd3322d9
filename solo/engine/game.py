"""What the engine asks of a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from solo.documents.reader import Place
from solo.engine.decision import Option
from solo.engine.state import AnyPerson, Step
from solo.story.conditions import Condition
from solo.story.mission import Beat, Check, Effect, Fight, Setup

if TYPE_CHECKING:
    from solo.engine.content import AnyContent
    from solo.engine.play import AnyPlay

CheckT = TypeVar("CheckT", bound=Check)
FightT = TypeVar("FightT", bound=Fight)
EffectT = TypeVar("EffectT", bound=Effect)


@dataclass(frozen=True)
class Types:
    """The structs a game supplies: three for the state, one for stat blocks, four for missions."""

    sheet: type
    kit: type
    field: type
    stats: type
    setup: type[Setup]
    check: type[Check]
    fight: type[Fight]
    effect: type[Effect]


@dataclass(frozen=True)
class Mention:
    """A name that a game's part of a mission uses, for `solo check` to look up."""

    place: Place
    kind: str
    name: str
    known: frozenset[str] | None = None  # None for a role: the mission knows those


def mentioned(place: Place, kind: str, names: Iterable[str], known: Iterable[str]) -> list[Mention]:
    return [Mention(place, kind, name, frozenset(known)) for name in names if name]


class Game(ABC, Generic[CheckT, FightT, EffectT]):
    id: str
    types: Types
    switches: dict[str, bool]  # optional rules and their defaults
    points: str = ""  # what it calls the points that are spent after a roll, if it has any
    either_side: bool = False  # whether `solo fight` can give the player any figures at all
    offices: tuple[str, ...]  # roles that go to whoever holds the job now
    counts: tuple[str, ...]  # numbers that conditions can test
    secrets: tuple[str, ...] = ()  # offices and counts that the player cannot see

    # People

    @abstractmethod
    def muster(self, play: AnyPlay, create: bool) -> None:
        """Make the player and the squad, or push the steps that ask how."""

    @abstractmethod
    def equip(self, play: AnyPlay) -> None:
        """Ready the squad for the mission that is beginning."""

    @abstractmethod
    def recruit(self, play: AnyPlay, block: str) -> AnyPerson:
        """A stranger from a stat block, added to the state."""

    @abstractmethod
    def traits(self, content: AnyContent) -> list[str]:
        """Every trait a person can have. Each can be used as a role."""

    @abstractmethod
    def office(self, play: AnyPlay, name: str, among: list[AnyPerson]) -> AnyPerson | None: ...

    @abstractmethod
    def hurt(self, person: AnyPerson) -> bool: ...

    @abstractmethod
    def kill(self, play: AnyPlay, person: AnyPerson) -> None: ...

    @abstractmethod
    def count(self, play: AnyPlay, name: str) -> int: ...

    @abstractmethod
    def sketch(self, play: AnyPlay, person: AnyPerson) -> tuple[str, str]:
        """Someone's name with its rank, and a few words on what they are good for."""

    # Scenes

    @abstractmethod
    def odds(self, play: AnyPlay, check: CheckT, who: AnyPerson) -> float: ...

    @abstractmethod
    def stakes(self, play: AnyPlay, check: CheckT, who: AnyPerson) -> str:
        """What is rolled against what, in a few words."""

    @abstractmethod
    def check(self, play: AnyPlay, check: CheckT, who: AnyPerson) -> None:
        """Push steps that leave the result in `state.outcome`."""

    @abstractmethod
    def skills(self, content: AnyContent) -> dict[str, Skill]:
        """What `try` can roll. The first is for ideas that fit no other."""

    @abstractmethod
    def improvised(self, skill: str, level: int = 0) -> CheckT:
        """A check that no mission wrote. Its level runs from -1, easy, to 2."""

    @abstractmethod
    def fight(self, play: AnyPlay, fight: FightT, at: str) -> None:
        """Push steps that end by calling `scenes.conclude` with how it went."""

    @abstractmethod
    def resume_fight(self, play: AnyPlay) -> None:
        """Push the steps that go on with `state.fight` from the player's decision in this round."""

    @abstractmethod
    def affect(self, play: AnyPlay, effect: EffectT) -> None: ...

    def between_scenes(self, play: AnyPlay) -> None:
        """Time passes."""
        return

    def debrief(self, play: AnyPlay) -> None:
        """The mission is ending."""
        return

    @abstractmethod
    def downtime(self, play: AnyPlay) -> None:
        """Between a campaign's missions: rewards, promotions and the sick bay."""

    # The player's own say

    def standing_orders(self, play: AnyPlay) -> list[Option]:
        """Unlisted options that are open at any settled decision."""
        return []

    def typed_order(self, play: AnyPlay, text: str) -> Option | None:
        """A standing order with too many forms to list."""
        return None

    @abstractmethod
    def settings(self, play: AnyPlay) -> list[str]:
        """What `set` can change, besides names and clocks."""

    @abstractmethod
    def overrule(self, play: AnyPlay, who: AnyPerson, what: str, value: str) -> Step:
        """The step that carries out a `set`. Raises SoloError for a value that will not do."""

    # Tools

    @abstractmethod
    def enemies(self, stats: Any) -> list[str]: ...

    @abstractmethod
    def stage(self, stats: Any, mission: dict[str, Any], foes: list[Any], ours: list[Any]) -> None:
        """For `solo fight`: write a fight with these waves into the plain data of scene `fight`."""

    @abstractmethod
    def risk(
        self, content: AnyContent, fight: FightT, likely: list[float], play: AnyPlay | None
    ) -> tuple[float, float]:
        """The chance of winning and the share of the squad lost: this squad's, or a usual one's.

        `likely` holds the chance of each of the fight's `conditions`.
        """

    @abstractmethod
    def worth(self, effect: EffectT) -> float:
        """What an effect adds to a mission whose success is worth 1."""

    @abstractmethod
    def mentions(self, content: AnyContent, beat: Beat) -> Iterator[Mention]: ...

    @abstractmethod
    def opening_mentions(self, content: AnyContent) -> Iterator[Mention]:
        """The names used in the mission's setup, cast and stat blocks."""

    @abstractmethod
    def conditions(self, fight: FightT) -> list[Condition]:
        """The conditions written inside a fight."""

    @abstractmethod
    def outcomes(self, fight: FightT) -> tuple[str, ...]:
        """The ways a fight can end even if the mission does not provide for them."""


@dataclass(frozen=True)
class Skill:
    name: str
    aliases: tuple[str, ...]
    words: tuple[str, ...]  # an idea with these words in it calls for this skill


AnyGame = Game[Any, Any, Any]
