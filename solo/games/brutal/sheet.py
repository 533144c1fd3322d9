"""Anyone's sheet, marine or monster, and the dice that come from it."""

from msgspec import Struct

from solo.engine.state import Person
from solo.games.brutal.stats import Race, Stats, Talent, Trait, Weapon

HIT_POINTS = 5  # for each point of life force
KATA = 6
RIFLE_BUTT = 2
ISSUED_RELOADS = 4
RIFLE = "assault-rifle"  # what an underslung piece is fixed to
GUARD, STAFF = "staff-guard", "staff"


class Sheet(Struct, kw_only=True):
    block: str
    race: str
    rank: str = ""
    abilities: dict[str, int] = {}
    hp: int = 0
    kit: list[str] = []
    talents: list[Talent] = []
    spent: list[str] = []  # guns with nothing left for them this mission
    reloads: int = ISSUED_RELOADS  # spare loads, for any gun that they carry
    hardened: list[str] = []  # equipment that has been proofed against EMP
    refusals: int = 0
    seen_monster: bool = False  # this mission
    secret: bool = False  # an android that passes for a replicant
    xp: int = 0
    kills: int = 0  # this mission
    earlier_kills: int = 0
    drops: int = 0

    @property
    def most_hp(self) -> int:
        return HIT_POINTS * self.abilities["lf"]


class Supplies(Struct, kw_only=True):
    credits: int = 600


Character = Person[Sheet]


def race_of(stats: Stats, sheet: Sheet) -> Race:
    return stats.races[sheet.race]


def has(stats: Stats, sheet: Sheet, trait: Trait) -> bool:
    return trait in stats.races[sheet.race].traits


def airborne(stats: Stats, sheet: Sheet) -> bool:
    return has(stats, sheet, "flies") or has(stats, sheet, "hovers")


def powered(stats: Stats, sheet: Sheet) -> bool:
    return any(stats.armour[item].powered for item in sheet.kit if item in stats.armour)


def ability(stats: Stats, sheet: Sheet, key: str) -> int:
    boost = {"st": 2, "sz": 1}.get(key, 0)
    return sheet.abilities.get(key, 0) + (boost if boost and powered(stats, sheet) else 0)


def attack_adj(stats: Stats, sheet: Sheet, ranged: bool) -> int:
    return sheet.abilities["cb"] + ability(stats, sheet, "cn" if ranged else "st")


def guns(stats: Stats, sheet: Sheet) -> list[tuple[str, Weapon]]:
    held = ((key, stats.weapons[key]) for key in sheet.kit if key in stats.weapons)
    return [(key, w) for key, w in held if w.ranges and not w.fires and key not in sheet.spent]


def main_weapon(stats: Stats, sheet: Sheet) -> str:
    """Their heaviest gun in its own right, as purchases go to the end of the kit; or any weapon."""
    ranked = sorted(guns(stats, sheet), key=lambda gun: (gun[1].underslung, -gun[1].rating))
    others = (key for key in sheet.kit if key in stats.weapons)
    return ranked[0][0] if ranked else next(others, "")


def melee_rating(stats: Stats, sheet: Sheet) -> int:
    """A shield leaves only one hand for a blade or a rifle butt."""
    held = [stats.weapons[key] for key in sheet.kit if key in stats.weapons]
    free = race_of(stats, sheet).hands - sum(key != GUARD for key in _shields(stats, sheet.kit))
    blades = [w.rating if w.hands <= free else w.one_handed for w in held if not w.ranges]
    rams = [stats.armour[key].melee for key in sheet.kit if key in stats.armour]
    butts = [RIFLE_BUTT for w in held if w.ranges and 1 < w.hands <= free and not w.alien]
    return max([race_of(stats, sheet).fists, *blades, *rams, *butts])


def _shields(stats: Stats, kit: list[str]) -> list[str]:
    return [key for key in kit if key in stats.armour and stats.armour[key].kind == "carried"]


def _in_the_off_hand(stats: Stats, kit: list[str]) -> int:
    """Shields and sensors. A P-staff's guard is the staff itself, held in both hands."""
    shields = _shields(stats, kit)
    sensors = sum(stats.equipment[key].hands for key in kit if key in stats.equipment)
    return len(shields) + shields.count(GUARD) + sensors


def hands_filled(stats: Stats, kit: list[str]) -> int:
    """Only what must be held counts. Blades, pistols and an underslung piece hang until needed."""
    weapons = (stats.weapons[key] for key in kit if key in stats.weapons)
    held = sum(w.hands for w in weapons if w.ranges and w.hands > 1 and not w.underslung)
    return held + _in_the_off_hand(stats, kit)


def hands_used(stats: Stats, kit: list[str]) -> int:
    """The fewest that will do, with a rifle in one hand to make room for a shield or a sensor."""
    weapons = (stats.weapons[key] for key in kit if key in stats.weapons)
    one_handed = _in_the_off_hand(stats, kit) and any(w.one_handed and w.ranges for w in weapons)
    return hands_filled(stats, kit) - (1 if one_handed else 0)


def has_hands_for(stats: Stats, sheet: Sheet, item: str) -> bool:
    return not hands_used(stats, [item]) or (
        hands_used(stats, [*sheet.kit, item]) <= race_of(stats, sheet).hands
    )


def rating_of(stats: Stats, sheet: Sheet, weapon: Weapon) -> int:
    """A gun's, which is less if it has to be fired with one hand."""
    crowded = weapon.one_handed and hands_filled(stats, sheet.kit) > race_of(stats, sheet).hands
    return weapon.one_handed if crowded else weapon.rating


def dark_vision(stats: Stats, sheet: Sheet) -> int:
    aids = (stats.armour.get(key) or stats.equipment.get(key) for key in sheet.kit)
    return max([race_of(stats, sheet).dark_vision, *(aid.dark_vision for aid in aids if aid)])


def knows_kata(stats: Stats, sheet: Sheet) -> bool:
    return has(stats, sheet, "kata") and sheet.abilities["wp"] >= 4 and sheet.abilities["cn"] >= 6


def protection(stats: Stats, sheet: Sheet, burn: bool, melee: bool) -> int:
    """The better of skin and what is worn, and then shields and screens."""
    race, pieces = race_of(stats, sheet), [stats.armour[k] for k in sheet.kit if k in stats.armour]
    if STAFF not in sheet.kit and GUARD in sheet.kit:
        pieces.remove(stats.armour[GUARD])
    good = [piece for piece in pieces if piece.burn or not burn]
    worn = [p.rating for p in good if p.kind == "worn" or (p.kind == "under" and burn)]
    extra = sum(p.rating for p in good if p.kind == "carried" or (p.kind == "screen" and not melee))
    return max([race.skin_burn if burn else race.skin, *worn]) + extra
