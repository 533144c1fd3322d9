"""When a grenade or a rocket is worth it, and safe."""

from solo.games.brutal.checks import beats
from solo.games.brutal.fight import blasts
from solo.games.brutal.fight.harm import defence
from solo.games.brutal.fight.state import Figure, GamePlay, Intent, sheet_of, side
from solo.games.brutal.sheet import attack_adj, has
from solo.games.brutal.terrain import Cell, inches

_SAFE = 6  # inches between a burst's edge and a friend


def burst_worth(play: GamePlay, figure: Figure, item: str, cell: Cell) -> float:
    """Hits to expect, or 0 if it cannot get there or a friend is too near."""
    aim, area, payload = (
        blasts.difficulty(play, figure, item, cell),
        blasts.area_of(play, item),
        item.rpartition("-")[0],
    )
    if not aim or any(
        inches(each.cell, cell) < area / 2 + _SAFE for each in side(play, figure.ours)
    ):
        return 0.0
    charge, total = play.stats.payloads[payload], 0.0
    for target in blasts.caught(play, cell, area):
        sheet = sheet_of(play, target)
        dice = (
            (blasts.EMP_DICE if has(play.stats, sheet, "machine") else 0)
            if payload == "emp"
            else charge.rating
        )
        total += beats(dice, defence(play, target, charge.burn, False, True)) if dice else 0
        if payload == "neural" and bool(sheet.talents):
            total += 0.5
    return total * beats(attack_adj(play.stats, sheet_of(play, figure), True), aim[1])


def rounds_of(play: GamePlay, figure: Figure) -> list[str]:
    kit, sizes = sheet_of(play, figure).kit, play.stats.sizes
    found = (key for key in dict.fromkeys(kit) if key.rpartition("-")[0] in play.stats.payloads)
    return [key for key in found if key.rpartition("-")[2] in sizes]


def best_burst(
    play: GamePlay, figure: Figure, seen: list[Figure], otherwise: float
) -> Intent | None:
    cells = sorted({each.cell for each in seen})
    choices = [
        (burst_worth(play, figure, item, cell), item, cell)
        for item in rounds_of(play, figure)
        for cell in cells
    ]
    worth, item, cell = max(choices, default=(0.0, "", figure.cell))
    return Intent("lob", "", cell, item) if worth > otherwise + 0.4 else None
