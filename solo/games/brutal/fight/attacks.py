"""Guns and blades: an attack's dice, the ammo die, reloading and jams."""

from solo.combat import ground
from solo.games.brutal.checks import beats
from solo.games.brutal.events import Did, Issued, Tested
from solo.games.brutal.fight.harm import How, defence, least_hp, strike
from solo.games.brutal.fight.state import (
    Figure,
    GamePlay,
    edge_of,
    fight_of,
    label,
    sheet_of,
    side,
)
from solo.games.brutal.sheet import RIFLE, attack_adj, guns, has, melee_rating, race_of, rating_of
from solo.games.brutal.terrain import INCHES, Cell, inches

ON_THE_MOVE = 1  # dice off a marine's attacks
MELEE = ""  # in place of a gun's key


def ready_guns(play: GamePlay, figure: Figure) -> list[str]:
    held = guns(play.stats, sheet_of(play, figure))
    return [key for key, _ in held if key not in figure.empty and key not in figure.jammed]


def dice_for(
    play: GamePlay, figure: Figure, gun: str, target: Figure, adj: int | None = None
) -> int:
    """0 if the target is out of reach."""
    dice = dice_at(play, figure, gun, inches(figure.cell, target.cell), adj)
    if dice and figure.ours and figure.moved and not figure.kata:
        dice = max(1, dice - ON_THE_MOVE)
    return dice + _swarm(play, figure, target) if dice and gun == MELEE else dice


def dice_at(play: GamePlay, figure: Figure, gun: str, gap: int, adj: int | None = None) -> int:
    """At so many inches, leaving out the swarm."""
    sheet, bonus = sheet_of(play, figure), 0
    if figure.ours:
        bonus = edge_of(play) + (1 if ground.held(play, "light") else 0)
    if gun == MELEE:
        dice = attack_adj(play.stats, sheet, False) + melee_rating(play.stats, sheet)
        return max(1, dice + bonus) if gap <= INCHES else 0
    weapon = play.stats.weapons[gun]
    if gap > weapon.ranges[-1]:
        return 0
    adj = attack_adj(play.stats, sheet, True) if adj is None else adj
    short = 1 if gap <= weapon.ranges[0] else 0
    return max(1, adj + rating_of(play.stats, sheet, weapon) + short + bonus)


def _swarm(play: GamePlay, figure: Figure, target: Figure) -> int:
    """A die for each other of the swarm that is on the same victim."""
    if not has(play.stats, sheet_of(play, figure), "swarm"):
        return 0
    intents = fight_of(play).intents
    return sum(
        has(play.stats, sheet_of(play, each), "swarm") and inches(each.cell, target.cell) <= INCHES
        for each in side(play, figure.ours)
        if each is not figure and each.id in intents and target.id in intents[each.id].targets
    )


def against(play: GamePlay, gun: str, target: Figure, cell: Cell | None = None) -> int:
    burn = bool(gun) and play.stats.weapons[gun].burn
    return defence(play, target, burn=burn, melee=gun == MELEE, cell=cell)


def damage_dice(play: GamePlay, figure: Figure, gun: str) -> int:
    sheet, weapon = sheet_of(play, figure), play.stats.weapons.get(gun)
    return rating_of(play.stats, sheet, weapon) if weapon else melee_rating(play.stats, sheet)


def best_gun(play: GamePlay, figure: Figure, target: Figure, gap: int | None = None) -> str | None:
    """The likeliest to hit, which may be MELEE. None if nothing reaches."""
    gap = inches(figure.cell, target.cell) if gap is None else gap
    guns = [key for key in ready_guns(play, figure) if gap <= play.stats.weapons[key].ranges[-1]]
    if gap <= INCHES:
        guns.append(MELEE)
    if len(guns) < 2:
        return guns[0] if guns else None
    return max(guns, key=lambda g: beats(dice_at(play, figure, g, gap), against(play, g, target)))


def can_be_hurt(play: GamePlay, foe: Figure) -> bool:
    return sheet_of(play, foe).hp > least_hp(play, foe)


def must_reload(play: GamePlay, figure: Figure) -> bool:
    """An empty sidearm or underslung flamer can wait while there is a bigger gun to fire."""
    if not (figure.empty and sheet_of(play, figure).reloads):
        return bool(figure.jammed)
    weapons = play.stats.weapons
    best = max((weapons[key].rating for key in ready_guns(play, figure)), default=0)
    return bool(figure.jammed) or any(weapons[key].rating >= best for key in figure.empty)


def reload(play: GamePlay, figure: Figure) -> None:
    sheet = sheet_of(play, figure)
    if figure.jammed:
        what = "Corruption, to clear the jam, against the lower of two dice"
        faces, lower = play.roll(sheet.abilities["cr"], 6, figure.id, what), min(play.roll(2, 6))
        play.emit(Tested(label(figure), "cr", "unjam", faces, [lower]))
        if sum(faces) > lower:
            figure.jammed.pop()
        return
    figure.empty.remove(max(figure.empty, key=lambda key: play.stats.weapons[key].rating))
    sheet.reloads -= 1
    if not sheet.reloads:
        play.emit(Did(label(figure), "last-load"))


def reload_afterwards(play: GamePlay, marine: Figure) -> None:
    """Once a fight is over, an empty gun takes a load from whoever has most."""
    sheet = sheet_of(play, marine)
    for gun in marine.empty:
        giver = max((sheet, *(p.sheet for p in play.squad())), key=lambda each: each.reloads)
        if giver.reloads:
            giver.reloads -= 1
        else:
            sheet.spent.append(gun)
            play.emit(Issued(marine.id, "spent", play.stats.weapons[gun].name))


def attack(play: GamePlay, figure: Figure, gun: str, target: Figure) -> None:
    if not jams(play, figure, gun):
        hit(play, figure, gun, target)
        ammo_die(play, figure, gun, 1)


def fire_all_hands(play: GamePlay, figure: Figure, gun: str, target: Figure) -> None:
    """Four hands can fire two weapons in one action."""
    attack(play, figure, gun, target)
    if gun == MELEE or race_of(play.stats, sheet_of(play, figure)).hands < 4:
        return
    weapons, figures = play.stats.weapons, fight_of(play).figures
    in_use = RIFLE if weapons[gun].underslung else gun
    others = (k for k in ready_guns(play, figure) if k != in_use and not weapons[k].underslung)
    second, both_up = next(others, ""), target in figures and figure in figures
    if second and both_up and dice_for(play, figure, second, target):
        attack(play, figure, second, target)


def hit(play: GamePlay, figure: Figure, gun: str, target: Figure, adj: int | None = None) -> None:
    weapon, rating = play.stats.weapons.get(gun), damage_dice(play, figure, gun)
    dice, name = dice_for(play, figure, gun, target, adj), weapon.name if weapon else "melee"
    figure.hidden = False
    how: How = "melee" if weapon is None else "burn" if weapon.burn else "shot"
    strike(play, figure, target, name, dice, against(play, gun, target), rating, how)


def jams(play: GamePlay, figure: Figure, gun: str) -> bool:
    jammable = gun and play.state.switches["jams"] and play.stats.weapons[gun].auto
    if jammable and play.roll(1, 6, figure.id, "the jam die, which jams on a 1") == [1]:
        figure.jammed.append(gun)
        play.emit(Did(label(figure), "jams"))
    return gun in figure.jammed


def ammo_die(play: GamePlay, figure: Figure, gun: str, targets: int) -> None:
    finite = gun and not play.stats.weapons[gun].endless and figure in fight_of(play).figures
    what = f"the ammo die, which must beat {targets}"
    if finite and play.roll(1, 6, figure.id, what)[0] <= targets:
        figure.empty.append(gun)
        play.emit(Did(label(figure), "dry"))
