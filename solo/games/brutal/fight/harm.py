"""Defence, damage, hit points, death and horror."""

from typing import Literal

from solo.combat import ground
from solo.combat.intents import floor
from solo.engine.succession import lose
from solo.games.brutal.checks import contest, test
from solo.games.brutal.events import Attacked, Did, Died, Harmed
from solo.games.brutal.fight.state import (
    OUT_OF_REACH,
    Figure,
    GamePlay,
    fight_of,
    label,
    map_of,
    move_of,
    sheet_of,
    side,
)
from solo.games.brutal.schema import COMPLEXITY
from solo.games.brutal.sheet import KATA, Character, Sheet, has, protection
from solo.games.brutal.terrain import COVER, Cell, inches

GORE = 6  # inches
ROUT = 6
BARRICADE = 2  # dice, unless the feature gives its power
BLOOD = "hiver-blood"

How = Literal["shot", "melee", "burn", "blast", "psi", "story"]


def defence(
    play: GamePlay,
    target: Figure,
    *,
    burn: bool = False,
    melee: bool = False,
    area: bool = False,
    cell: Cell | None = None,
) -> int:
    """`cell` is where it would be standing, if not where it is."""
    sheet = sheet_of(play, target)
    armour = protection(play.stats, sheet, burn, melee)
    if target.kata:
        armour = 0 if area else KATA
    cover = 1 if not melee and map_of(play).squares[cell or target.cell] == COVER else 0
    stayed = target.ours and not target.moved and cell in (None, target.cell)
    if stayed and (barricade := ground.held(play, "cover")):
        cover += barricade.power or BARRICADE
    return sheet.abilities["cn"] + armour + cover


def area_defence(play: GamePlay, target: Figure, burn: bool, cell: Cell | None = None) -> int:
    return defence(play, target, burn=burn, area=True, cell=cell)


def least_hp(play: GamePlay, figure: Figure) -> int:
    """What a boss cannot be brought below this round. For anyone else it is 0."""
    sheet = sheet_of(play, figure)
    if figure.ours or not play.stats.kinds[sheet.block].phases:
        return 0
    return (
        max(1, int(share * sheet.most_hp)) if (share := floor(play, figure.id, sheet.block)) else 0
    )


def strike(
    play: GamePlay,
    by: Figure | None,
    target: Figure,
    weapon: str,
    dice: int,
    against: int,
    rating: int,
    how: How,
) -> bool:
    """Damage is the margin plus a roll of the weapon's rating."""
    who = label(by) if by else ""
    whom = target.name or play.people[target.id].name
    faces = play.roll(max(0, dice), 6, who, f"the attack on {whom} ({weapon}), against {against}d")
    theirs = play.roll(against, 6)
    margin, sheet = sum(faces) - sum(theirs), sheet_of(play, target)
    damage = margin + sum(play.roll(rating, 6, who, f"damage to {whom}")) if margin > 0 else 0
    damage = _capped(play, target, damage)
    left, ours = max(0, sheet.hp - damage), by.ours if by else not target.ours
    play.emit(Attacked(who, ours, label(target), weapon, faces, theirs, damage, left))
    target.asleep = False
    if damage:
        _lose_hp(play, by, target, damage, how, weapon)
    return damage > 0


def _capped(play: GamePlay, target: Figure, damage: int) -> int:
    least = least_hp(play, target) if damage else 0
    return max(0, min(damage, sheet_of(play, target).hp - least)) if least else damage


def drain(play: GamePlay, by: Figure | None, target: Figure, damage: int, how: How) -> None:
    """Damage that no armour stops."""
    damage = _capped(play, target, damage)
    left = max(0, sheet_of(play, target).hp - damage)
    play.emit(Harmed(label(target), label(by) if by else "", -damage, left))
    _lose_hp(play, by, target, damage, how, how)


def heal(play: GamePlay, sheet: Sheet, who: str, by: str, amount: int) -> None:
    if gained := min(amount, sheet.most_hp - sheet.hp):
        sheet.hp += gained
        play.emit(Harmed(who, by, gained, sheet.hp))


def _lose_hp(
    play: GamePlay, by: Figure | None, target: Figure, damage: int, how: How, cause: str
) -> None:
    sheet = sheet_of(play, target)
    sheet.hp = max(0, sheet.hp - damage)
    if how == "burn" and sheet.secret:
        reveal(play, play.people[target.id])
    if not sheet.hp and not refuses_death(play, sheet, label(target)):
        _fall(play, by, target, how, cause)


def refuses_death(play: GamePlay, sheet: Sheet, who: str) -> bool:
    if not has(play.stats, sheet, "refuses-death"):
        return False
    sheet.refusals += 1
    if contest(play, who, "wp", sheet.abilities["wp"], 1 + sheet.refusals, "refuse") > 0:
        sheet.hp = 1
        play.emit(Did(who, "refuses"))
    return sheet.hp > 0


def die(
    play: GamePlay, person: Character, by: str = "", how: How = "story", cause: str = ""
) -> None:
    person.sheet.hp = 0
    play.emit(Died(person.id, True, person.sheet.race, by, how, cause))
    lose(play, person, "dead")


def _fall(play: GamePlay, by: Figure | None, target: Figure, how: How, cause: str) -> None:
    field, sheet, killer = fight_of(play), sheet_of(play, target), label(by) if by else ""
    field.figures.remove(target)
    if target.cell not in field.splats:
        field.splats.append(target.cell)
    if by and by.ours != target.ours:
        sheet_of(play, by).kills += 1
    if target.sheet is None:
        die(play, play.people[target.id], killer, how, cause)
        if not target.ours:
            field.losses -= 1  # a traitor is no loss to the squad
    else:
        play.emit(Died(target.name, target.ours, sheet.race, killer, how, cause))
    for near in [each for each in field.figures if inches(each.cell, target.cell) <= GORE]:
        if near in field.figures and has(play.stats, sheet, "acid"):
            _splash(play, target, near)
        if near in field.figures and near.ours == target.ours:
            horror(play, near)


def _splash(play: GamePlay, dead: Figure, near: Figure) -> None:
    blood = play.stats.weapons[BLOOD]
    immune = has(play.stats, sheet_of(play, near), "acid") or move_of(play, near) in OUT_OF_REACH
    if inches(dead.cell, near.cell) <= blood.ranges[0] and not immune:
        against = area_defence(play, near, burn=True)
        strike(play, None, near, blood.name, blood.rating + 1, against, blood.rating, "burn")


def horror(play: GamePlay, figure: Figure) -> None:
    """Failing loses an action, and failing badly sends them running until they are rallied."""
    if figure.tested or has(play.stats, sheet_of(play, figure), "fearless"):
        return
    figure.tested = True
    margin = test(play, figure, "wp", COMPLEXITY, "nerve")
    if margin <= -ROUT:
        figure.routed = True
        play.emit(Did(label(figure), "routs"))
    elif margin <= 0:
        figure.lost_actions += 1
        play.emit(Did(label(figure), "freezes"))


def reveal(play: GamePlay, android: Character) -> None:
    android.sheet.secret = False
    play.emit(Did(android.id, "revealed"))
    for figure in side(play, True) if play.state.fight else ():
        horror(play, figure)
