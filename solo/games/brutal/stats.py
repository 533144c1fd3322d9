"""The stat blocks in tables/brutal/stats.yaml. A mission can add its own. Distances are inches."""

from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct, structs

from solo.combat import schema as combat
from solo.documents.shape import Count, Name, Positive

Price = Annotated[int, Meta(ge=0, le=100_000)]
Talent = Literal["oneness", "sense", "dominate", "blast"]
Trait = Literal[
    "refuses-death", "medic", "kata", "android", "machine", "repairs", "fearless", "monster",
    "swarm", "acid", "damping", "brachiates", "hovers", "flies", "psi-capable", "explodes",
]  # fmt: skip


class Ability(Struct, kw_only=True):
    name: str
    helps: str = ""  # what it is for, as camp puts it
    words: list[Name] = []


class Weapon(Struct, kw_only=True):
    name: str
    hands: Count = 2
    ranges: list[Count] = []  # short, medium and long; none for melee
    rating: Count = 0
    one_handed: Count = 0  # its rating in one hand, if it can be used so
    credits: Price = 0
    burn: bool = False
    auto: bool = False
    endless: bool = False  # no ammo die
    fires: Name = ""  # the size of round that a launcher takes
    holds: Count = 0
    disposable: bool = False  # a launcher that is thrown away with its last round
    underslung: bool = False
    alien: bool = False  # not for sale


class Size(Struct, kw_only=True):
    area: Positive
    credits: Price


class Payload(Struct, kw_only=True):
    rating: Count = 0
    multiplier: Positive = 1
    burn: bool = False
    sizes: list[Name] = []  # the only ones it comes in, if any


class Burst(NamedTuple):
    """A round for a burst weapon."""

    payload: str
    size: str
    charge: Payload
    casing: Size


class Support(Struct, kw_only=True):
    name: str
    rating: Positive
    burn: bool = False
    area: Positive = 6
    length: Count = 0  # of a strip
    barrage: bool = False  # d6 bursts a turn
    keeps_on: bool = False  # until it is cancelled or spent


class Armour(Struct, kw_only=True):
    name: str
    kind: Literal["worn", "under", "carried", "screen"] = "worn"
    rating: Count = 0
    credits: Price = 0
    burn: bool = False
    powered: bool = False
    dark_vision: Count = 0
    jumps: bool = False
    melee: Count = 0
    alien: bool = False


class Equipment(Struct, kw_only=True):
    name: str
    credits: Price = 0
    hands: Count = 0
    dark_vision: Count = 0
    hardened: bool = False


class Race(combat.EnemyKind, kw_only=True):
    """Its `about`, `moves` and `phases` serve any stat block that has none of its own."""

    abilities: dict[Name, Count]
    speed: Positive = 3
    dark_vision: Count = 0
    skin: Count = 0
    skin_burn: Count = 0  # what the skin is worth against burn
    fists: Count = 0
    hands: Count = 2
    spotting: Count = 0
    traits: list[Trait] = []


class Block(combat.EnemyKind, kw_only=True):
    """A race with its kit: a marine, a stranger or an enemy."""

    race: Name
    sign: Name = ""  # its letter on the map; its initial if left out
    rank: str = ""
    called: str = ""  # one of the book's own ten
    abilities: dict[Name, Count] = {}
    kit: list[Name] = []
    talents: list[Talent] = []
    rolls_psi: bool = False
    menace: Count = 10  # for the careful bot: 100 in all kills about two of ten marines


class Stats(combat.Stats, kw_only=True, dict=True):
    abilities: dict[Name, Ability] = {}
    weapons: dict[Name, Weapon] = {}
    sizes: dict[Name, Size] = {}
    payloads: dict[Name, Payload] = {}
    support: dict[Name, Support] = {}
    armour: dict[Name, Armour] = {}
    equipment: dict[Name, Equipment] = {}
    races: dict[Name, Race] = {}
    blocks: dict[Name, Block] = {}
    sample: list[Name] = []
    replacements: list[Name] = []
    voices: list[Name] = []
    field: str = ""  # the map for `solo fight`

    @cached_property
    def kinds(self) -> dict[str, Block]:
        """The stat blocks as enemies, with their races' moves and phases filled in."""
        found = dict(self.blocks)
        for key, block in self.blocks.items():
            if race := self.races.get(block.race):
                about, moves = block.about or race.about, block.moves or race.moves
                found[key] = structs.replace(
                    block, about=about, moves=moves, phases=block.phases or race.phases
                )
        return found

    @cached_property
    def rounds(self) -> dict[str, Burst]:
        """Each payload in each size that it comes in, named as in plasma-grenade."""
        return {
            f"{payload}-{size}": Burst(payload, size, charge, self.sizes[size])
            for payload, charge in self.payloads.items()
            for size in charge.sizes or self.sizes
            if size in self.sizes
        }

    def loaded(self, kit: list[str], size: str) -> int:
        """How many rounds of this size a kit holds."""
        return sum(self.rounds[key].size == size for key in kit if key in self.rounds)

    def prices(self) -> dict[str, int]:
        found = {key: w.credits for key, w in self.weapons.items() if not w.alien}
        found |= {key: a.credits for key, a in self.armour.items() if not a.alien}
        found |= {key: item.credits for key, item in self.equipment.items()}
        found |= {key: r.casing.credits * r.charge.multiplier for key, r in self.rounds.items()}
        return found

    def items(self) -> list[str]:
        return [*self.weapons, *self.armour, *self.equipment, *self.rounds]

    def item_name(self, key: str) -> str:
        item = self.weapons.get(key) or self.armour.get(key) or self.equipment.get(key)
        return item.name if item else key.replace("-", " ").replace("emp ", "EMP ")
