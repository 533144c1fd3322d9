"""Off-map fire for either side: calling it down, where it will land, and what it does there."""

from solo.combat.events import Unperformed
from solo.games.brutal.checks import test
from solo.games.brutal.events import Did, Exploded
from solo.games.brutal.fight import blasts
from solo.games.brutal.fight.state import (
    Figure,
    GamePlay,
    OffMapFire,
    fight_of,
    known_foes,
    label,
    sheet_of,
    side,
)
from solo.games.brutal.schema import COMPLEXITY
from solo.games.brutal.stats import Support
from solo.games.brutal.terrain import INCHES, Cell, inches, within

DRIFT = 4
_BARRAGE_REACH = 18


def thickest(figures: list[Figure]) -> Cell | None:
    return max(
        sorted({each.cell for each in figures}),
        key=lambda cell: sum(inches(cell, each.cell) <= 2 * INCHES for each in figures),
        default=None,
    )


def reach_of(play: GamePlay, support: OffMapFire) -> int:
    """How near its marker anyone is in real danger, in inches."""
    block = play.stats.support[support.kind]
    return _BARRAGE_REACH if block.barrage else max(block.area, block.length) // 2


def endangers(play: GamePlay, support: OffMapFire) -> bool:
    cell, reach = support.cell, reach_of(play, support)
    return cell is not None and any(inches(cell, each.cell) <= reach for each in side(play, True))


def can_call(play: GamePlay, figure: Figure) -> bool:
    return sheet_of(play, figure).race != "grey"


def call(play: GamePlay, spotter: Figure, actions: int, adjusting: bool = False) -> bool:
    """An action each to raise the guns, place the marker and call it in. True once they answer."""
    field = fight_of(play)
    support = field.support if spotter.ours else field.enemy_support
    cell = thickest(known_foes(play) if spotter.ours else side(play, True))
    if support is None or cell is None:
        play.emit(Unperformed(label(spotter), "calls nothing in: no target is in sight."))
        return False
    if adjusting:
        _place_marker(play, spotter, support, cell)
        return True
    for _ in range(actions):
        if support.stage in ("idle", "calling"):
            raised = test(play, spotter, "in", COMPLEXITY, "tech") > 0
            support.stage = "placing" if raised else "calling"
        elif support.stage == "placing" or (spotter.ours and _too_near(play, support)):
            _place_marker(play, spotter, support, cell)
            support.stage = "placed"
        elif support.stage == "placed":
            support.stage = "falling"
            play.emit(Did(label(spotter), "calls"))
    if spotter.ours and _too_near(play, support):
        play.emit(Unperformed(spotter.id, "holds the guns back: the marker is too near the squad."))
    return support.stage != "calling"


def _too_near(play: GamePlay, support: OffMapFire) -> bool:
    return support.stage == "placed" and endangers(play, support)


def _place_marker(play: GamePlay, spotter: Figure, support: OffMapFire, cell: Cell) -> None:
    drift = max(0, -test(play, spotter, "in", DRIFT, "aim"))
    support.cell = blasts.scattered(play, cell, drift)
    play.emit(Did(label(spotter), "marks"))


def enemy_calls(play: GamePlay) -> None:
    """Their cleverest does it as the round opens, so that the board shows where it will land."""
    if (support := fight_of(play).enemy_support) is None:
        return
    able = [f for f in side(play, False) if not (f.asleep or f.routed) and can_call(play, f)]
    if support.uses and support.stage != "falling" and able and side(play, True):
        call(play, max(able, key=lambda each: sheet_of(play, each).abilities["in"]), 2)
    plot(play, support)


def plot(play: GamePlay, support: OffMapFire) -> None:
    """Settle where this turn's fire will land. A cancelled barrage still lands once."""
    marker = support.cell
    if marker is None or support.bursts or support.stage not in ("falling", "cancelled"):
        return
    support.bursts = [marker]
    if play.stats.support[support.kind].barrage:
        count = play.roll(1, 6)[0]
        support.bursts = [
            blasts.scattered(play, marker, sum(play.roll(4, 6))) for _ in range(count)
        ]


def under(play: GamePlay, support: OffMapFire, centre: Cell) -> list[Cell]:
    block = play.stats.support[support.kind]
    width, length = block.area // 2 // INCHES, (block.length or block.area) // 2 // INCHES
    return [
        (x, y)
        for x in range(centre[0] - width, centre[0] + width + 1)
        for y in range(centre[1] - length, centre[1] + length + 1)
        if block.length or within(centre, (x, y), block.area)
    ]


def rain(play: GamePlay, support: OffMapFire) -> None:
    """Between one round and the next."""
    plot(play, support)
    block, figures = play.stats.support[support.kind], fight_of(play).figures
    if not support.bursts:
        return
    play.emit(Exploded("", block.name, 0))
    for centre in support.bursts:
        cells = under(play, support, centre)
        for figure in [each for each in figures if each.cell in cells]:
            if figure in figures:
                blasts.blast(play, None, figure, block.name, block, centre, block.area)
    support.uses, support.bursts = support.uses - 1, []
    if not (block.keeps_on and support.uses and support.stage == "falling"):
        support.stage, support.cell = "idle", None


def about_to_land(play: GamePlay) -> list[tuple[Support, list[Cell]]]:
    """Each burst that has been plotted, with its squares."""
    field = fight_of(play)
    return [
        (play.stats.support[support.kind], under(play, support, burst))
        for support in filter(None, (field.support, field.enemy_support))
        for burst in support.bursts
    ]
