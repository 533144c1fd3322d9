"""What the engine asks of a game in order to play it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct

from solo.engine.state import AnyPerson
from solo.engine.step import Option
from solo.story.mission import Check, Effect, Fight, Setup

PlayT = TypeVar("PlayT")
StatsT = TypeVar("StatsT")
CheckT = TypeVar("CheckT", bound=Check)
FightT = TypeVar("FightT", bound=Fight)
EffectT = TypeVar("EffectT", bound=Effect)

Setter = Callable[[AnyPerson, str], None]  # is given the value as typed; may raise SoloError
Waves = list[dict[str, str]]  # as a mission file would write them


@dataclass(frozen=True)
class Types:
    """The structs a game supplies: three for the state, one for stat blocks, four for missions."""

    sheet: type[Struct]
    supplies: type[Struct]
    fight_state: type[Struct]
    stats: type[Struct]
    setup: type[Setup]
    check: type[Check]
    fight: type[Fight]
    effect: type[Effect]


@dataclass(frozen=True)
class Skill:
    name: str
    aliases: tuple[str, ...]
    words: tuple[str, ...]  # an idea with these words in it calls for this skill


@dataclass(frozen=True)
class Remedy:
    patient: str  # a person's id; empty for the ship
    skill: str
    level: int
    does: str  # its result, in a few words
    effect: Effect


class Game(ABC, Generic[PlayT, StatsT, CheckT, FightT, EffectT]):
    id: str
    types: Types
    combat: object  # its `combat.rules.Rules`, which is above the engine
    skill_field: str = "skill"  # the field of its checks that names what is rolled
    switches: Mapping[str, bool] = {}  # optional rules and their defaults
    points: str = ""  # what it calls the points that are spent after a roll, if it has any
    point_rolls: tuple[int, ...] = ()  # what spending them can add, each as likely as another
    first_aid: str = "It is for the wounded."  # what `remedies` can and cannot do
    either_side: bool = False  # whether `solo fight` can give the player any figures at all
    offices: tuple[str, ...] = ()  # roles that go to whoever holds the job now
    counts: tuple[str, ...] = ()  # numbers that conditions can test
    secrets: tuple[str, ...] = ()  # offices and counts that the player cannot see
    seasoning: float = 0.0  # for the careful bot: what each mission served adds to a squad's might

    @abstractmethod
    def create_player(self, play: PlayT, create: bool) -> None:
        """Make the player's character, and with `create` push the steps that ask how."""

    @abstractmethod
    def recruit(self, play: PlayT, block: str) -> AnyPerson:
        """Add a stranger, made from a stat block, to the state."""

    @abstractmethod
    def stranger_blocks(self, stats: StatsT) -> list[str]:
        """The blocks that free play can make strangers from. The first is for anyone ordinary."""

    @abstractmethod
    def kill(self, play: PlayT, person: AnyPerson) -> None: ...

    @abstractmethod
    def describe_person(self, play: PlayT, person: AnyPerson) -> tuple[str, str]:
        """Someone's name with its rank, and a few words on what they are good for."""

    @abstractmethod
    def odds(self, play: PlayT, check: CheckT, who: AnyPerson) -> float: ...

    @abstractmethod
    def record(self, person: AnyPerson) -> tuple[int, int]:
        """The missions that someone has served, and their kills."""

    @abstractmethod
    def skill_of(self, stats: StatsT, check: CheckT) -> str:
        """The key, among `skills`, of what a check rolls."""

    @abstractmethod
    def describe_check(self, play: PlayT, check: CheckT, who: AnyPerson) -> str:
        """What is rolled against what, in a few words."""

    @abstractmethod
    def check(self, play: PlayT, check: CheckT, who: AnyPerson) -> None:
        """Push steps that leave the result in `state.outcome`."""

    @abstractmethod
    def skills(self, stats: StatsT) -> dict[str, Skill]:
        """What `try` can roll. The first is for ideas that fit no other."""

    @abstractmethod
    def improvised_check(self, skill: str, level: int = 0) -> CheckT:
        """A check that no mission wrote. Its level runs from -1, easy, to 2."""

    @abstractmethod
    def fight(self, play: PlayT, fight: FightT, at: str) -> None:
        """Usually `combat.rounds.start`. It must end by calling `scenes.conclude`."""

    @abstractmethod
    def enemy_kinds(self, stats: StatsT) -> list[str]: ...

    @abstractmethod
    def staged_fight(self, stats: StatsT, enemies: Waves) -> dict[str, object]:
        """A `fight` with these waves, as plain data, for `solo fight` and free play."""

    @abstractmethod
    def difficulty(self, play: PlayT, check: CheckT) -> str:
        """A check as a game master would call for it, whoever rolls."""

    # The rest are optional.

    def prepare_squad(self, play: PlayT) -> None:
        """Fill and equip the squad for the mission that is beginning."""
        return

    def apply_effect(self, play: PlayT, effect: EffectT) -> None:
        return

    def between_scenes(self, play: PlayT) -> None:
        return

    def debrief(self, play: PlayT) -> None:
        """Runs in an ending's scene, before its result is given."""
        return

    def between_missions(self, play: PlayT) -> None:
        """Rewards, promotions and healing, in a campaign."""
        return

    def traits(self, stats: StatsT) -> list[str]:
        """Every trait a person can have. Each can be used as a role."""
        return []

    def office(self, play: PlayT, name: str, among: list[AnyPerson]) -> AnyPerson | None:
        """Who holds one of `offices`."""
        return None

    def count(self, play: PlayT, name: str) -> int:
        """The value of one of `counts`."""
        return 0

    def hurt(self, person: AnyPerson) -> bool:
        return False

    def take_on(self, play: PlayT, person: AnyPerson) -> None:
        """Give a stranger who joins the squad whatever a squadmate must have."""
        return

    def kit(self, play: PlayT, person: AnyPerson) -> dict[str, str]:
        """The key and name of each piece of gear that someone carries."""
        return {}

    def gear(self, stats: StatsT) -> dict[str, str]:
        """The key and name of every piece of gear that there is."""
        return {}

    def remedies(self, play: PlayT) -> list[Remedy]:
        """What first aid or repairs could do now, the most urgent first."""
        return []

    def settings(self, play: PlayT) -> dict[str, Setter]:
        """What `set` can change, besides names and clocks."""
        return {}

    def standing_orders(self, play: PlayT) -> list[Option]:
        """Unlisted options that are open at any settled decision."""
        return []

    def typed_order(self, play: PlayT, text: str) -> Option | None:
        """A standing order with too many forms to list."""
        return None


AnyGame = Game[Any, Any, Any, Any, Any]
