"""Burst weapons: where a round lands, and what it does there."""

from math import cos, hypot, pi, sin

from solo.games.brutal.checks import contest, test
from solo.games.brutal.events import Did, Exploded
from solo.games.brutal.fight.harm import area_defence, drain, strike
from solo.games.brutal.fight.state import (
    OUT_OF_REACH,
    Figure,
    GamePlay,
    Sight,
    edge_of,
    fight_of,
    label,
    map_of,
    move_of,
    sheet_of,
)
from solo.games.brutal.sheet import attack_adj, has, powered
from solo.games.brutal.stats import Payload, Support, Weapon
from solo.games.brutal.terrain import INCHES, Cell, inches, within

THROWN = Weapon(name="thrown", ranges=[3, 9, 15], fires="grenade")
RANGE_DICE = (2, 4, 8)
UNSIGHTED = 4
EMP_DICE = 10
SMOKE_ROUNDS = 2


def area_of(play: GamePlay, item: str) -> int:
    return play.stats.rounds[item].casing.area


def launcher(play: GamePlay, figure: Figure, item: str) -> Weapon | None:
    size, weapons = play.stats.rounds[item].size, play.stats.weapons
    held = [weapons[key] for key in sheet_of(play, figure).kit if key in weapons]
    return next((w for w in (*held, THROWN) if w.fires == size), None)


def difficulty(play: GamePlay, figure: Figure, item: str, cell: Cell) -> tuple[int, int] | None:
    """The range band and the dice to beat, if the round can get there at all."""
    weapon, gap = launcher(play, figure, item), inches(figure.cell, cell)
    band = (
        next((n for n, most in enumerate(weapon.ranges) if gap <= most), None) if weapon else None
    )
    if band is None:
        return None
    return band, RANGE_DICE[band] + (UNSIGHTED if not Sight(play).clear(figure.cell, cell) else 0)


def rounds_of(play: GamePlay, figure: Figure) -> list[str]:
    return [key for key in dict.fromkeys(sheet_of(play, figure).kit) if key in play.stats.rounds]


def aim_dice(play: GamePlay, figure: Figure) -> int:
    return attack_adj(play.stats, sheet_of(play, figure), True) + edge_of(play)


def lob(play: GamePlay, figure: Figure, item: str, cell: Cell) -> bool:
    """Whether it lands on the mark."""
    aim = difficulty(play, figure, item, cell)
    assert aim
    _spend(play, figure, item)
    margin = contest(play, label(figure), "cb", aim_dice(play, figure), aim[1], "aim")
    dice = 0 if margin > 0 else max(1, -(margin // 5)) * (aim[0] + 1)
    drift = sum(play.roll(dice, 6))
    play.emit(Exploded(label(figure), item, drift))
    explode(play, figure, item, scattered(play, cell, drift, walls=True))
    return margin > 0


def _spend(play: GamePlay, figure: Figure, item: str) -> None:
    """A disposable launcher goes with its last round."""
    kit, weapon = sheet_of(play, figure).kit, launcher(play, figure, item)
    kit.remove(item)
    if weapon and weapon.disposable and not play.stats.loaded(kit, weapon.fires):
        kit.remove(next(key for key in kit if play.stats.weapons.get(key) is weapon))


def scattered(play: GamePlay, cell: Cell, drift: int, walls: bool = False) -> Cell:
    if not drift:
        return cell
    angle, last = play.roll(1, 6)[0] * pi / 3, cell
    for step in range(1, round(drift / INCHES) + 1):
        ahead = (round(cell[0] + step * cos(angle)), round(cell[1] + step * sin(angle)))
        if walls and (ahead not in map_of(play).squares or ahead in fight_of(play).shut):
            break
        last = ahead
    return last


def caught(play: GamePlay, centre: Cell, area: int) -> list[Figure]:
    """A two-inch burst is too small for more than one figure of a crowded square."""
    inside = [each for each in fight_of(play).figures if within(centre, each.cell, area)]
    inside = [each for each in inside if move_of(play, each) not in OUT_OF_REACH]
    return inside[:1] if area < INCHES else inside


def explode(
    play: GamePlay,
    by: Figure | None,
    item: str,
    centre: Cell,
    beneath: bool = False,
    name: str = "",
) -> None:
    payload, _, charge, casing = play.stats.rounds[item]
    area, field = casing.area, fight_of(play)
    if payload == "smoke":
        cloud = (cell for cell in map_of(play).squares if within(centre, cell, area + INCHES))
        field.smoke += [(cell, field.round + SMOKE_ROUNDS) for cell in cloud]
        return
    for figure in caught(play, centre, area):
        if figure not in field.figures or map_of(play).line(centre, figure.cell) is None:
            continue
        if payload == "neural" and sheet_of(play, figure).talents:
            drain(play, by, figure, play.roll(1, 6)[0], "psi")
        elif payload == "emp":
            _pulse(play, by, figure)
        elif charge.rating:
            blast(
                play, by, figure, name or play.stats.item_name(item), charge, centre, area, beneath
            )


def attack_on(play: GamePlay, item: str, target: Figure) -> tuple[int, int, int] | None:
    """A burst's dice, the defence's and the damage dice, if it can hurt this target at all."""
    (payload, _, charge, _), sheet = play.stats.rounds[item], sheet_of(play, target)
    against = area_defence(play, target, charge.burn)
    if payload == "emp":
        return (EMP_DICE, against, 0) if has(play.stats, sheet, "machine") else None
    if payload == "neural":
        return (1, 0, 0) if sheet.talents else None
    return (charge.rating, against, charge.rating) if charge.rating else None


def _pulse(play: GamePlay, by: Figure | None, figure: Figure) -> None:
    sheet, equipment = sheet_of(play, figure), play.stats.equipment
    fried = [key for key in sheet.kit if key in equipment and not equipment[key].hardened]
    fried = [key for key in fried if key not in sheet.hardened]
    if fried and not powered(play.stats, sheet):
        sheet.kit = [key for key in sheet.kit if key not in fried]
        play.emit(Did(label(figure), "fried"))
    if has(play.stats, sheet, "machine"):
        strike(
            play, by, figure, "EMP", EMP_DICE, area_defence(play, figure, burn=False), 0, "blast"
        )


def blast(
    play: GamePlay,
    by: Figure | None,
    figure: Figure,
    name: str,
    charge: Payload | Support,
    centre: Cell,
    area: int,
    beneath: bool = False,
) -> None:
    """A mine goes off `beneath` the armour."""
    rating, burn = charge.rating, charge.burn
    dice = sheet_of(play, figure).abilities["cn"] if beneath else area_defence(play, figure, burn)
    hurt = strike(play, by, figure, name, rating, dice, rating, "burn" if burn else "blast")
    if hurt and not burn and figure in fight_of(play).figures:
        _impact(play, figure, centre, area)


def _impact(play: GamePlay, figure: Figure, centre: Cell, area: int) -> None:
    """Knocked down, and pushed an inch for every three of margin."""
    margin = -test(play, figure, "cn", area, "impact")
    if margin < 0:
        return
    figure.prone = True
    for _ in range(margin // 3 // INCHES):
        ways = [c for c in map_of(play).graph[figure.cell] if c not in fight_of(play).shut]
        figure.cell = max(
            [figure.cell, *ways], key=lambda c: hypot(c[0] - centre[0], c[1] - centre[1])
        )
