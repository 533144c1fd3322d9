"""The stat blocks in tables/troopers/stats.yaml. A mission can add its own."""

from typing import Literal

from msgspec import Struct

from solo.combat import schema as combat
from solo.documents.shape import Count, Name, Positive
from solo.words import slug

Range = Literal["contact", "near", "far"]
RANGES: tuple[Range, ...] = ("contact", "near", "far")
CONTACT, NEAR, FAR = range(3)


class Score(Struct, kw_only=True):
    name: str
    short: str = ""
    use: str
    kind: Literal["combat", "other", "fleet"] = "combat"
    aliases: list[Name] = []
    words: list[Name] = []

    @property
    def brief(self) -> str:
        return self.short or self.name


class Gear(Struct, kw_only=True):
    name: str
    armour: Count = 0
    aids: dict[Name, Count] = {}  # dice added to a score
    hand: Count = 0  # damage added in a brawl
    special: bool = False  # bugs treat its bearer as a lieutenant
    passes_to: Name = ""  # unit gear outlives its bearer, and goes to the best at this score


class Weapon(Struct, kw_only=True):
    """One way of firing a piece of gear."""

    name: str
    gear: Name
    damage: Count
    dice: Count = 0
    bursts: Count = 0
    targets: Positive = 1
    reach: Range = "far"


class Breed(combat.EnemyKind, kw_only=True):
    crunch: Positive
    damage: Count
    hits: Positive
    speed: Positive = 1
    reach: Range = "contact"
    flies: bool = False
    mouth: bool = False  # big enough to take a grenade, or a rider
    seizes: bool = True
    shell: Count = 0  # taken off each hit
    human: bool = False


class Rank(Struct, kw_only=True):
    name: str
    short: str
    authority: Count = 0  # the least Do You Get Me? it takes
    singled: list[Positive] = []


class Build(Struct, kw_only=True):
    """A way to spend a recruit's 10D. What `dice` leaves over is rolled among `likes`."""

    name: str
    rank: Name = "private"
    dice: dict[Name, Count] = {}
    likes: list[Name] = []
    gear: list[Name] = []


class Stranger(Struct, kw_only=True):
    rank: Name = ""
    fleet: bool = False
    scores: dict[Name, Positive] = {}
    gear: list[Name] = []


class Stats(combat.Stats, kw_only=True):
    scores: dict[Name, Score] = {}
    gear: dict[Name, Gear] = {}
    weapons: dict[Name, Weapon] = {}
    bugs: dict[Name, Breed] = {}
    ranks: dict[Name, Rank] = {}
    squad: dict[Name, Build] = {}
    players: dict[Name, Build] = {}
    strangers: dict[Name, Stranger] = {}
    motives: dict[Name, str] = {}
    voices: list[Name] = []
    quirks: list[Name] = []
    roofed: list[Name] = []

    def score_names(self) -> dict[str, str]:
        """Every name that a score goes by, with its key."""
        return {
            name: key
            for key, score in self.scores.items()
            for name in (key, slug(score.name), slug(score.brief), *score.aliases)
        }

    def score_key(self, name: str) -> str:
        return name if name in self.scores else self.score_names()[name]
