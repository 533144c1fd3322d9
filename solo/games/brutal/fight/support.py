"""Calling down off-map fire, for either side."""

from solo.combat.events import Unperformed
from solo.games.brutal.checks import test
from solo.games.brutal.events import Did
from solo.games.brutal.fight import blasts
from solo.games.brutal.fight.state import (
    Figure,
    GamePlay,
    Strike,
    fight_of,
    known_foes,
    label,
    sheet_of,
    side,
)
from solo.games.brutal.schema import COMPLEXITY
from solo.games.brutal.terrain import INCHES, Cell, inches

DRIFT = 4
_BARRAGE_REACH = 18


def thickest(figures: list[Figure]) -> Cell | None:
    return max(
        sorted({each.cell for each in figures}),
        key=lambda cell: sum(inches(cell, each.cell) <= 2 * INCHES for each in figures),
        default=None,
    )


def reach_of(play: GamePlay, support: Strike) -> int:
    """How near its marker anyone is in real danger, in inches."""
    block = play.stats.support[support.kind]
    return _BARRAGE_REACH if block.barrage else max(block.area, block.length) // 2


def endangers(play: GamePlay, support: Strike) -> bool:
    cell, reach = support.cell, reach_of(play, support)
    return cell is not None and any(inches(cell, each.cell) <= reach for each in side(play, True))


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


def _too_near(play: GamePlay, support: Strike) -> bool:
    return support.stage == "placed" and endangers(play, support)


def _place_marker(play: GamePlay, spotter: Figure, support: Strike, cell: Cell) -> None:
    drift = max(0, -test(play, spotter, "in", DRIFT, "aim"))
    support.cell = blasts.scattered(play, cell, drift)
    play.emit(Did(label(spotter), "marks"))


def enemy_calls(play: GamePlay) -> None:
    """Their cleverest does it as the round opens, so that the board shows where it will land."""
    support, awake = fight_of(play).enemy_support, [f for f in side(play, False) if not f.asleep]
    if support and support.uses and support.stage != "falling" and awake and side(play, True):
        call(play, max(awake, key=lambda each: sheet_of(play, each).abilities["in"]), 2)
    if support:
        blasts.plot(play, support)
