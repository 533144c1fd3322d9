"""What the shared round asks of a game. Dice, damage and movement are the game's own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from solo.combat.schema import EnemyKind, Move, Reinforcement, Wave
from solo.combat.state import FightState, Intent
from solo.engine.events import FightResult
from solo.engine.game import AnyGame, PlayT, StatsT
from solo.engine.step import Option, Step

Ending = tuple[str, FightResult]  # how it ended, in the game's own word, and what that counts as


@dataclass(slots=True)
class Plan:
    """Something the whole squad can do this round.

    If its option shows odds, its step must emit one `Resolved` that says whether they came true.
    """

    verb: str  # its command's first word
    worth: float  # to the careful bot, which reads only what the board shows and the mission graph
    option: Callable[[], Option]  # made on demand, since exact odds cost more than the bot's guess
    usual: bool = False  # is on the menu whatever it is worth
    bare: Callable[[], Option] | None = None  # the same move, without its odds or hint


class Rules(ABC, Generic[PlayT, StatsT]):
    # The words that this game's missions and stat blocks can use.
    kinds_key: str  # where its stat blocks list the enemies
    moves: Mapping[str, str]  # each `do`, with what `sheet` says of it
    situations: Sequence[str] = ()  # for a move's `when`, besides the shared ones
    uses: Sequence[str] = ()  # of ground
    places: Sequence[str] | None = None  # for `where`; None if any name may be one

    round_name = "round"  # for the stretch of a fight that one plan covers
    acts_as_one = False  # the squad is a crew, whose members have no actions of their own

    @abstractmethod
    def kinds(self, stats: StatsT) -> Mapping[str, EnemyKind]: ...

    @abstractmethod
    def usual_moves(self, stats: StatsT, kind: str) -> list[Move]:
        """For a kind that lists none, and for when none of its own fits."""

    @abstractmethod
    def enemies(self, play: PlayT) -> dict[str, str]:
        """The id and kind of each that is still fighting."""

    @abstractmethod
    def health(self, play: PlayT, enemy: str) -> float:
        """From 0 to 1."""

    @abstractmethod
    def new_state(self, play: PlayT, at: str) -> FightState: ...

    @abstractmethod
    def spawn(self, play: PlayT, wave: Wave | Reinforcement, names: list[tuple[str, int]]) -> None:
        """Put a wave on the field, with these ids and numbers, and say that it has come."""

    def begin(self, play: PlayT) -> None:
        """Push any steps that come before round 1, such as surprise. They must hurt nobody."""
        return

    def begin_round(self, play: PlayT) -> None:
        """Forget the last round. An older save's round is begun a second time."""
        return

    def mid_round(self, play: PlayT) -> bool:
        """Whether the numbered round has another plan to come, as a sequence of shots can."""
        return False

    def round_title(self, play: PlayT) -> str:
        """The heading over a plan, if it is not the round's number."""
        return ""

    @abstractmethod
    def declare(self, play: PlayT, enemy: str) -> Intent:
        """Usually from `intents.next_move`, with its targets chosen."""

    @abstractmethod
    def plans(self, play: PlayT) -> list[Plan]:
        """Every plan that is open, in the order that a menu should show them."""

    def contenders(self, play: PlayT) -> list[Plan]:
        """`plans`, but free to leave out any that cannot be the best."""
        return self.plans(play)

    @abstractmethod
    def quiet_round(self, play: PlayT) -> Step | None:
        """What the squad does unasked if nobody can be hurt and nothing is worth choosing."""

    def menu_length(self, play: PlayT) -> int:
        """How many plans there is room to list."""
        return 5

    def single_actions(self, play: PlayT) -> list[Option]:
        """Legal moves that are not plans. They can be typed, and stay off the menu."""
        return []

    def typed(self, play: PlayT, text: str) -> Option | None:
        """The move that free text stands for. Raises SoloError with the reason for refusing one."""
        return None

    @abstractmethod
    def resolve(self, play: PlayT) -> None:
        """Push the rest of the round, once the chosen plan's own step has run."""

    def ending(self, play: PlayT) -> Ending | None:
        """One of the game's own. It comes before the task, the last enemy, `hold` and `limit`."""
        return None

    def out_of_action(self, play: PlayT) -> int:
        """How many on the player's side are alive but out of the fight, or knocked out."""
        return 0

    def finish(self, play: PlayT, ending: Ending) -> list[Step]:
        """Tidy up while the fight's state is still there. Returns steps to run just after it."""
        return []

    def gives_ground(self, play: PlayT) -> bool:
        """Whether a fight that names no ground should be dealt some."""
        return True


AnyRules = Rules[Any, Any]


def rules_of(game: AnyGame) -> AnyRules:
    assert isinstance(game.combat, Rules)
    return game.combat
