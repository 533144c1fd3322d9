"""Guns and blades: single shots, spray fire, Game Over Man, the ammo die and jams."""

from math import atan2, pi

from solo.games.brutal.checks import beats
from solo.games.brutal.events import Did
from solo.games.brutal.fight.harm import How, defence, strike
from solo.games.brutal.fight.state import (
    Figure,
    GamePlay,
    fight_of,
    in_sight,
    label,
    opponents,
    sheet_of,
)
from solo.games.brutal.sheet import attack_adj, guns, has, melee_rating, race_of, rating_of
from solo.games.brutal.terrain import INCHES, inches

SPRAY_WIDTH = 12
MOST_SPRAYED = 4
MELEE = ""  # in place of a gun's key


def ready_guns(play: GamePlay, figure: Figure) -> list[str]:
    held = guns(play.stats, sheet_of(play, figure))
    return [key for key, _ in held if key not in figure.empty and key not in figure.jammed]


def dice_for(
    play: GamePlay, figure: Figure, gun: str, target: Figure, adj: int | None = None
) -> int:
    """0 if the target is out of reach."""
    sheet, gap = sheet_of(play, figure), inches(figure.cell, target.cell)
    edge = fight_of(play).edge if figure.ours else 0
    if gun == MELEE:
        dice = attack_adj(play.stats, sheet, False) + melee_rating(play.stats, sheet)
        return dice + _swarm(play, figure, target) + edge if gap <= INCHES else 0
    weapon = play.stats.weapons[gun]
    adj = attack_adj(play.stats, sheet, True) if adj is None else adj
    dice = adj + rating_of(play.stats, sheet, weapon) + (gap <= weapon.ranges[0]) + edge
    return dice if gap <= weapon.ranges[-1] else 0


def _swarm(play: GamePlay, figure: Figure, target: Figure) -> int:
    """A die for each other of the swarm that is on the same victim."""
    if not has(play.stats, sheet_of(play, figure), "swarm"):
        return 0
    near = (each for each in fight_of(play).figures if inches(each.cell, target.cell) <= INCHES)
    return sum(
        has(play.stats, sheet_of(play, each), "swarm") for each in near if each is not figure
    )


def against(play: GamePlay, gun: str, target: Figure) -> int:
    return defence(play, target, bool(gun) and play.stats.weapons[gun].burn, gun == MELEE)


def odds(play: GamePlay, figure: Figure, gun: str, target: Figure, adj: int | None = None) -> float:
    dice = dice_for(play, figure, gun, target, adj)
    return beats(dice, against(play, gun, target)) if dice > 0 else 0.0


def best_shot(play: GamePlay, figure: Figure, targets: list[Figure]) -> tuple[str, Figure] | None:
    """The likeliest hit on one of the nearest few, favouring the close and the wounded."""
    nearest = sorted(targets, key=lambda t: (inches(figure.cell, t.cell), sheet_of(play, t).hp))[:3]
    best, chosen = 0.0, None
    for gun in (*ready_guns(play, figure), MELEE):
        for target in nearest:
            worth = odds(play, figure, gun, target) / (12 + inches(figure.cell, target.cell))
            if worth > best:
                best, chosen = worth, (gun, target)
    return chosen


def attack(play: GamePlay, figure: Figure, gun: str, target: Figure) -> None:
    if not _jams(play, figure, gun):
        _hit(play, figure, gun, target)
        _ammo_die(play, figure, gun, 1)


def fire_all_hands(play: GamePlay, figure: Figure, gun: str, target: Figure) -> None:
    """Four hands can fire two weapons in one action."""
    attack(play, figure, gun, target)
    spare = race_of(play.stats, sheet_of(play, figure)).hands >= 4 and gun != MELEE
    others = (
        key
        for key in ready_guns(play, figure)
        if key != gun and not play.stats.weapons[key].underslung
    )
    second, figures = next(others, "") if spare else "", fight_of(play).figures
    if (
        second
        and target in figures
        and figure in figures
        and dice_for(play, figure, second, target)
    ):
        attack(play, figure, second, target)


def _hit(play: GamePlay, figure: Figure, gun: str, target: Figure, adj: int | None = None) -> None:
    sheet, weapon = sheet_of(play, figure), play.stats.weapons.get(gun)
    rating = rating_of(play.stats, sheet, weapon) if weapon else melee_rating(play.stats, sheet)
    dice, name = dice_for(play, figure, gun, target, adj), weapon.name if weapon else "melee"
    figure.hidden = False
    how: How = "melee" if weapon is None else "burn" if weapon.burn else "shot"
    strike(play, figure, target, name, dice, against(play, gun, target), rating, how)


def _jams(play: GamePlay, figure: Figure, gun: str) -> bool:
    jammable = gun and play.state.switches["jams"] and play.stats.weapons[gun].auto
    if jammable and play.roll(1, 6, figure.id, "the jam die") == [1]:
        figure.jammed.append(gun)
        play.emit(Did(label(figure), "jams"))
    return gun in figure.jammed


def _ammo_die(play: GamePlay, figure: Figure, gun: str, targets: int) -> None:
    finite = gun and not play.stats.weapons[gun].endless and figure in fight_of(play).figures
    if finite and play.roll(1, 6, figure.id, "the ammo die")[0] <= targets:
        figure.empty.append(gun)
        play.emit(Did(label(figure), "dry"))


def automatic(play: GamePlay, figure: Figure) -> str:
    autos = (key for key in ready_guns(play, figure) if play.stats.weapons[key].auto)
    return max(autos, key=lambda key: play.stats.weapons[key].rating, default="")


def pack(play: GamePlay, figure: Figure, gun: str, targets: list[Figure]) -> list[Figure]:
    """What one spray could take: in medium range, and a right angle and a foot of each other."""

    def bearing(target: Figure) -> float:
        return atan2(target.cell[1] - figure.cell[1], target.cell[0] - figure.cell[0])

    medium = play.stats.weapons[gun].ranges[:2][-1]
    found: list[Figure] = []
    for target in sorted(targets, key=lambda each: inches(figure.cell, each.cell)):
        together = all(
            inches(target.cell, each.cell) <= SPRAY_WIDTH
            and abs((bearing(target) - bearing(each) + pi) % (2 * pi) - pi) <= pi / 2
            for each in found
        )
        if together and inches(figure.cell, target.cell) <= medium and len(found) < MOST_SPRAYED:
            found.append(target)
    return found if len(found) > 1 else []


def shares(play: GamePlay, figure: Figure, count: int) -> list[int]:
    """The Attack Adj gains a die for each target, and is divided among them."""
    whole, over = divmod(attack_adj(play.stats, sheet_of(play, figure), True) + count, count)
    return [whole + (place < over) for place in range(count)]


def spray(play: GamePlay, figure: Figure, gun: str, targets: list[Figure]) -> None:
    if _jams(play, figure, gun):
        return
    for target, adj in zip(targets, shares(play, figure, len(targets)), strict=True):
        if target in fight_of(play).figures and figure in fight_of(play).figures:
            _hit(play, figure, gun, target, adj)
    _ammo_die(play, figure, gun, len(targets))


def game_over(play: GamePlay, figure: Figure) -> None:
    figure.stance = "game-over"
    play.emit(Did(label(figure), "game-over"))
    for target in in_sight(play, figure, opponents(play, figure)):
        hose(play, figure, target, None)


def hose(play: GamePlay, figure: Figure, target: Figure, came_from: tuple[int, int] | None) -> None:
    """Game Over Man attacks whoever is in short range as it starts, and anyone who enters it."""
    figures, gun = fight_of(play).figures, automatic(play, figure)
    short = play.stats.weapons[gun].ranges[0] if gun else -1
    was_inside = came_from is not None and inches(figure.cell, came_from) <= short
    if (
        target in figures
        and figure in figures
        and not was_inside
        and inches(figure.cell, target.cell) <= short
    ):
        _hit(play, figure, gun, target)
