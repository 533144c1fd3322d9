"""The stat blocks in tables/empire/stats.yaml. A mission can add its own."""

from typing import Literal

from msgspec import Struct

from solo.combat import schema as combat
from solo.documents.shape import Change, Count, Name, Positive
from solo.games.empire.fight.damage_codes import Code
from solo.words import slug

Mishap = Literal["jam", "alarm", "self", "mate", "lose", "dirty", "dud", "late"]


class Skill(Struct, kw_only=True):
    name: str
    short: str = ""
    of: Name
    words: list[Name] = []

    @property
    def brief(self) -> str:
        return self.short or self.name


class Race(Struct, kw_only=True):
    name: str
    plus: list[Name] = []  # with none, the player chooses
    minus: Name = ""


class Post(Struct, kw_only=True):
    """A job or a service: +1 to one skill of these attributes."""

    name: str
    trains: list[Name]
    spy: bool = False


class Weapon(Struct, kw_only=True):
    name: str
    code: Code | None = None  # a stun gun has none
    ship_code: Code | None = None  # with this, the two codes are used as they stand
    skill: Name = "blasters"
    family: Name = "gun"  # which table it backfires on
    targets: Positive = 1
    reach: Literal["short", "usual", "long"] = "usual"
    thrown: bool = False
    ion: bool = False
    pierces: bool = False
    illegal: bool = False
    mounted: bool = False  # a vehicle's gun, or artillery
    oversized: bool = False  # carried by one trooper, who should not
    prototype: bool = False

    @property
    def vehicle_scale(self) -> bool:
        return self.mounted or self.oversized


class Mod(Struct, kw_only=True):
    """Something done to a weapon, by its owner (a `mod`) or by R&D (a `feature` or a `flaw`)."""

    name: str
    kind: Literal["mod", "feature", "flaw"] = "mod"
    does: str
    bonus: Change = 0
    boost: Change = 0
    targets: Count = 0
    vorpal: bool = False
    pierces: bool = False
    ion: bool = False
    stuns: bool = False
    unsafe: Count = 0  # backfires on this natural roll or less
    recoil: bool = False
    messy: bool = False


class Gear(Struct, kw_only=True):
    name: str
    kind: Literal["issue", "other", "gadget", "reward", "defect"] = "other"
    aids: dict[Name, Change] = {}  # by skill or attribute
    ac: Change = 0
    armour: Count = 0
    illegal: bool = False
    credits: Count = 0
    clones: Count = 0


class Enemy(combat.EnemyKind, kw_only=True):
    attack: Change = 3
    agility: Change = 2
    weapon: Name = "blaster"
    armour: Count = 0
    size: Change = 0  # added to AC
    machine: bool = False
    vehicle: bool = False
    aircraft: bool = False
    stubborn: bool = False  # fights on when Down


class Blunder(Struct, kw_only=True):
    """Something that a squadmate may take it into their head to do, in place of the plan."""

    do: Literal["wrong-target", "grenade", "prototype", "report", "break"]
    says: str  # on the board; {target} is the colleague, or else the enemy
    stop: str  # what you shout
    text: str  # told when it happens; {who} does it, to {other}
    power: Count = 0  # added to the attack; a prototype kills its user on this or less on a d20
    weight: Positive = 1
    voices: list[Name] = []  # are three times as prone to it


class Stranger(Struct, kw_only=True):
    rank: Count = 0
    title: str = ""
    attributes: dict[Name, Positive] = {}
    weapon: Name = ""
    gear: list[Name] = []
    machine: bool = False


class Stats(combat.Stats, kw_only=True):
    attributes: dict[Name, str] = {}
    skills: dict[Name, Skill] = {}
    races: dict[Name, Race] = {}
    jobs: dict[Name, Post] = {}
    services: dict[Name, Post] = {}
    pasts: dict[Name, str] = {}
    ranks: list[str] = []
    weapons: dict[Name, Weapon] = {}
    mods: dict[Name, Mod] = {}
    gear: dict[Name, Gear] = {}
    enemies: dict[Name, Enemy] = {}
    blunders: dict[Name, Blunder] = {}
    strangers: dict[Name, Stranger] = {}
    backfires: dict[Name, list[Mishap]] = {}
    voices: list[Name] = []

    def skill_names(self) -> dict[str, str]:
        names = ((slug(s.name), slug(s.brief), key) for key, s in self.skills.items())
        return {name: each[-1] for each in names for name in each}

    def skill_key(self, name: str) -> str:
        return name if name in self.skills else self.skill_names()[name]

    def skills_of(self, attributes: list[str]) -> list[str]:
        return [key for key, skill in self.skills.items() if skill.of in attributes]

    def gear_of(self, kind: str) -> list[str]:
        return [key for key, gear in self.gear.items() if gear.kind == kind]

    def mods_of(self, kind: str) -> list[str]:
        return [key for key, mod in self.mods.items() if mod.kind == kind]
