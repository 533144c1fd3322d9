"""Burst weapons, mines and off-map support: where they land and what they do there."""

from math import cos, hypot, pi, sin

from solo.games.brutal.checks import contest, test
from solo.games.brutal.events import Did, Exploded
from solo.games.brutal.fight.harm import defence, drain, strike
from solo.games.brutal.fight.state import (
    Figure,
    GamePlay,
    Strike,
    clear_line,
    fight_of,
    ground,
    label,
    sheet_of,
    side,
)
from solo.games.brutal.sheet import attack_adj, has, powered
from solo.games.brutal.stats import Weapon
from solo.games.brutal.terrain import INCHES, Cell, inches, within

THROWN = Weapon(name="thrown", ranges=[3, 9, 15], fires="grenade")
RANGE_DICE = (2, 4, 8)
UNSIGHTED = 4
EMP_DICE = 10
SMOKE_ROUNDS = 2
SUPPORT_DRIFT = 4


def area_of(play: GamePlay, item: str) -> int:
    return play.stats.sizes[item.rpartition("-")[2]].area


def launcher(play: GamePlay, figure: Figure, item: str) -> Weapon | None:
    size, weapons = item.rpartition("-")[2], play.stats.weapons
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
    return band, RANGE_DICE[band] + (UNSIGHTED if not clear_line(play, figure.cell, cell) else 0)


def lob(play: GamePlay, figure: Figure, item: str, cell: Cell) -> None:
    sheet = sheet_of(play, figure)
    if item not in sheet.kit or not (aim := difficulty(play, figure, item, cell)):
        return
    sheet.kit.remove(item)
    margin = contest(play, label(figure), "cb", attack_adj(play.stats, sheet, True), aim[1], "aim")
    dice = 0 if margin > 0 else max(1, -(margin // 5)) * (aim[0] + 1)
    drift = sum(play.roll(dice, 6))
    play.emit(Exploded(label(figure), item, drift))
    explode(play, figure, item, scattered(play, cell, drift, walls=True))


def scattered(play: GamePlay, cell: Cell, drift: int, walls: bool = False) -> Cell:
    if not drift:
        return cell
    angle, last = play.roll(1, 6)[0] * pi / 3, cell
    for step in range(1, round(drift / INCHES) + 1):
        ahead = (round(cell[0] + step * cos(angle)), round(cell[1] + step * sin(angle)))
        if walls and (ahead not in ground(play).squares or ahead in fight_of(play).shut):
            break
        last = ahead
    return last


def caught(play: GamePlay, centre: Cell, area: int) -> list[Figure]:
    """A two-inch burst is too small for more than one figure of a crowded square."""
    inside = [each for each in fight_of(play).figures if within(centre, each.cell, area)]
    return inside[:1] if area < INCHES else inside


def explode(
    play: GamePlay, by: Figure | None, item: str, centre: Cell, beneath: bool = False
) -> None:
    payload, area, field = item.rpartition("-")[0], area_of(play, item), fight_of(play)
    charge = play.stats.payloads[payload]
    if payload == "smoke":
        cloud = (cell for cell in ground(play).squares if within(centre, cell, area + INCHES))
        field.smoke += [(cell, field.round + SMOKE_ROUNDS) for cell in cloud]
        return
    for figure in caught(play, centre, area):
        if figure not in field.figures or ground(play).line(centre, figure.cell) is None:
            continue
        if payload == "neural" and sheet_of(play, figure).talents:
            drain(play, by, figure, play.roll(1, 6)[0], "psi")
        elif payload == "emp":
            _pulse(play, by, figure)
        elif charge.rating:
            _blast(
                play,
                by,
                figure,
                play.stats.item_name(item),
                charge.rating,
                charge.burn,
                centre,
                area,
                beneath,
            )


def _pulse(play: GamePlay, by: Figure | None, figure: Figure) -> None:
    sheet, equipment = sheet_of(play, figure), play.stats.equipment
    fried = [key for key in sheet.kit if key in equipment and not equipment[key].hardened]
    if fried and not powered(play.stats, sheet):
        sheet.kit = [key for key in sheet.kit if key not in fried]
        play.emit(Did(label(figure), "fried"))
    if has(play.stats, sheet, "machine"):
        strike(
            play, by, figure, "EMP", EMP_DICE, defence(play, figure, False, False, True), 0, "blast"
        )


def _blast(
    play: GamePlay,
    by: Figure | None,
    figure: Figure,
    name: str,
    rating: int,
    burn: bool,
    centre: Cell,
    area: int,
    beneath: bool = False,
) -> None:
    # A mine goes off under the armour.
    dice = (
        sheet_of(play, figure).abilities["cn"]
        if beneath
        else defence(play, figure, burn, False, True)
    )
    hurt = strike(play, by, figure, name, rating, dice, rating, "burn" if burn else "blast")
    if hurt and not burn and figure in fight_of(play).figures:
        _impact(play, figure, centre, area)


def _impact(play: GamePlay, figure: Figure, centre: Cell, area: int) -> None:
    """Knocked down, and pushed an inch for every three of margin."""
    margin = -test(play, figure, "cn", area, "impact")
    if margin <= 0:
        return
    figure.prone, figure.watching = True, 0
    for _ in range(margin // 3 // INCHES):
        ways = [c for c in ground(play).graph[figure.cell] if c not in fight_of(play).shut]
        figure.cell = max(
            [figure.cell, *ways], key=lambda c: hypot(c[0] - centre[0], c[1] - centre[1])
        )


def trip_mines(play: GamePlay, figure: Figure, minefield: bool) -> None:
    field = fight_of(play)
    laid = next((mine for mine in field.mines if mine[0] == figure.cell and not figure.ours), None)
    if laid:
        detonate(play, laid)
    elif minefield:
        play.emit(Exploded("", "concussion-mine", 0))
        explode(play, None, "concussion-mine", figure.cell, beneath=True)


def detonate(play: GamePlay, mine: tuple[Cell, str]) -> None:
    fight_of(play).mines.remove(mine)
    play.emit(Exploded("", mine[1], 0))
    explode(play, None, mine[1], mine[0], beneath=True)


def place_marker(play: GamePlay, spotter: Figure, support: Strike, cell: Cell) -> None:
    drift = max(0, -test(play, spotter, "in", SUPPORT_DRIFT, "aim"))
    support.cell, support.stage = scattered(play, cell, drift), "placed"
    play.emit(Did(label(spotter), "marks"))


def reach_of(play: GamePlay, support: Strike) -> int:
    """How near its marker anyone is in real danger, in inches."""
    block = play.stats.support[support.kind]
    return 18 if block.barrage else max(block.area, block.length) // 2


def endangers(play: GamePlay, support: Strike, ours: bool) -> bool:
    cell, reach = support.cell, reach_of(play, support)
    return cell is not None and any(inches(cell, each.cell) <= reach for each in side(play, ours))


def rain(play: GamePlay, support: Strike) -> None:
    """At the start of a turn. A cancelled barrage still lands this once."""
    block, marker = play.stats.support[support.kind], support.cell
    assert marker
    play.emit(Exploded("", block.name, 0))
    centres = [marker]
    if block.barrage:
        centres = [scattered(play, marker, sum(play.roll(4, 6))) for _ in range(play.roll(1, 6)[0])]
    for centre in centres:
        for figure in list(fight_of(play).figures):
            across, along = (INCHES * abs(a - b) for a, b in zip(figure.cell, centre, strict=True))
            in_strip = across <= block.area / 2 and along <= block.length / 2
            inside = in_strip if block.length else within(centre, figure.cell, block.area)
            if inside and figure in fight_of(play).figures:
                _blast(play, None, figure, block.name, block.rating, block.burn, centre, block.area)
    support.uses -= 1
    if not (block.keeps_on and support.uses and support.stage == "falling"):
        support.stage, support.cell = "idle", None
