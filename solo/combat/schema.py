"""What every game's fights, enemies and ground can have in a mission or in its stat blocks."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct

from solo.documents.shape import Count, Few, Name, Positive
from solo.story import mission
from solo.story.conditions import Condition
from solo.words import slug


class Wave(Struct, kw_only=True):
    kind: Name
    count: Few = 1
    round: Few = 1
    when: Condition = []


class Task(Struct, kw_only=True):
    """Work that wins the fight: cutting a hatch, crossing a bridge."""

    do: str
    need: Few = 2


class Reinforcement(Struct, kw_only=True):
    """Enemies that something in the fight draws in. They arrive as the next round begins."""

    kind: Name
    count: Few = 1
    where: Name = ""  # one of the game's places, such as a range

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls(kind=slug(text))


class Move(Struct, kw_only=True):
    """Something that an enemy may declare. Each game lists what it can `do`, and `when`."""

    do: Name
    says: str = ""  # on the board, in place of the game's own words; {target} is its target
    when: list[Name] = []
    weight: Positive = 1
    power: Count = 0
    targets: Few = 1
    brings: Reinforcement | None = None


class Phase(Struct, kw_only=True):
    """What a boss becomes once it is down to this share of its health."""

    health: Annotated[int, Meta(ge=1, le=99)]
    text: str
    moves: list[Move] = []
    brings: Reinforcement | None = None


class EnemyKind(Struct, kw_only=True):
    """Without `moves`, it has the game's usual ones for its numbers."""

    name: str
    about: str = ""
    moves: list[Move] = []
    phases: list[Phase] = []


class Feature(Struct, kw_only=True):
    """A piece of ground. Without `use`, it is the game's own feature of the same name."""

    name: str = ""
    use: Name = ""  # one of the game's
    do: str = ""  # the label of the plan that uses it
    text: str = ""  # told when it is used
    power: Count = 0
    where: Name = ""
    brings: Reinforcement | None = None  # its price
    set: list[Name] = []
    suits: list[Name] = []  # it is dealt to a scene that has one of these words; without, to any


class TurningPoint(Struct, kw_only=True):
    """Happens once: at half the enemy down, a first success at the task, a loss, or a round."""

    after: Literal["half", "progress", "loss", "round"] = "half"
    round: Few = 1
    text: str
    brings: Reinforcement | None = None
    wrecks: bool = False  # the ground that is left is lost
    against: list[Name] = []  # in the stat blocks: dealt only if one of these kinds is in the fight


class Fight(mission.Fight, kw_only=True):
    hold: Few | None = None
    limit: Few | None = None
    ground: dict[Name, Feature] | None = None  # some is dealt if this is left out
    turns: list[TurningPoint] | None = None  # and so is one of these

    def waves(self) -> Sequence[Wave]:
        raise NotImplementedError

    def turncoats(self) -> list[str]:
        """The roles of any in the party who fight for the enemy."""
        return []

    def work(self) -> Task | None:
        return None

    def conditions(self) -> list[Condition]:
        return [wave.when for wave in self.waves()]

    def outcomes(self) -> tuple[str, ...]:
        return ("won", "lost") if self.limit else ("won",)

    def flags(self) -> list[str]:
        return [flag for feature in (self.ground or {}).values() for flag in feature.set]


class Stats(Struct, kw_only=True):
    """What is dealt to a fight that names none."""

    ground: dict[Name, Feature] = {}
    turns: dict[Name, TurningPoint] = {}
