"""What a weapon comes to, with its modifications, its wielder and its target."""

from dataclasses import dataclass

from solo.games.empire.fight.damage_codes import (
    DOWN,
    VAPORIZED,
    Code,
)
from solo.games.empire.fight.state import (
    STEP,
    GamePlay,
    armour_of,
    body_of,
    edge,
    fight_spec,
    foe_of,
    is_vehicle,
)
from solo.games.empire.sheet import Arm, Modifier, modifiers

HAZARD = 5  # the attack bonus of anything that has no wielder


@dataclass(frozen=True)
class Effective:
    """A weapon as its modifications leave it, against one target."""

    code: Code | None  # None stuns
    armour: int
    harmless: bool


def effective(play: GamePlay, arm: Arm, target: str) -> Effective:
    weapon, mods = play.stats.weapons[arm.kind], [play.stats.mods[mod] for mod in arm.mods]
    machine, vehicle = body_of(play, target).machine, is_vehicle(play, target)
    code = None if any(mod.stuns for mod in mods) else weapon.code
    if code and weapon.ship_code:
        code = weapon.ship_code if vehicle else code
    elif code:
        code = code.shifted(weapon.vehicle_scale - vehicle)
    if code and mods:
        boost = max(1, code.boost + sum(mod.boost for mod in mods))
        code = Code(code.least, boost, VAPORIZED if any(m.vorpal for m in mods) else code.most)
    pierces = weapon.pierces or any(mod.pierces for mod in mods)
    ion = weapon.ion or any(mod.ion for mod in mods)
    harmless = machine if code is None else ion and not machine
    return Effective(code, 0 if pierces else armour_of(play, target), harmless)


def spread(play: GamePlay, arm: Arm) -> int:
    extra = sum(play.stats.mods[mod].targets for mod in arm.mods)
    return play.stats.weapons[arm.kind].targets + extra


def unsafe(play: GamePlay, arm: Arm) -> int:
    """It backfires on this natural roll or less."""
    return max([1, *(play.stats.mods[mod].unsafe for mod in arm.mods)])


def weapon_bonus(play: GamePlay, arm: Arm) -> Modifier:
    return "modifications", sum(play.stats.mods[mod].bonus for mod in arm.mods)


def attack_parts(play: GamePlay, who: str, arm: Arm) -> list[Modifier]:
    if not who:
        return [("hazard", HAZARD)]
    weapon, field = play.stats.weapons[arm.kind], play.state.fight
    if foe := foe_of(play, who):
        parts = [("skill", play.stats.enemies[foe.kind].attack)]
        parts += [("roused", STEP if field and field.rallied == field.round else 0)]
    else:
        parts = [*modifiers(play.stats, play.people[who].sheet, weapon.skill)]
        parts += [weapon_bonus(play, arm), edge(play)]
        parts += [("lined up", STEP if field.lined_up else 0)] if field else []
    distant = field and field.round <= 1 and fight_spec(play).distant and weapon.reach != "long"
    return [
        *parts,
        ("Down", -5 if body_of(play, who).stage == DOWN else 0),
        ("range", -STEP if distant else 0),
    ]
