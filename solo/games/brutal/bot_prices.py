"""Rough prices for fights and effects, for the careful bot. Nothing here rolls a die."""

from solo.dice import notation
from solo.games.brutal.fight.state import GamePlay
from solo.games.brutal.schema import Effect, Fight
from solo.games.brutal.stats import Stats
from solo.games.brutal.terrain import MINE, MINEFIELD, START, TURRET, terrain_of
from solo.story.mission import EVERYONE

_USUAL_SQUAD = 8
_LATE = 0.6  # what a turning point brings has fewer rounds in which to do harm
_LANE = 12  # squares of warning at which an enemy is only as bad as its menace


def risk(
    stats: Stats, fight: Fight, likely: list[float], play: GamePlay | None
) -> tuple[float, float]:
    # The last two chances are those of each side's support, which the fight may not have.
    sides = zip(likely[-2:], (fight.support, fight.enemy_support), strict=True)
    likely = [*likely[:-2], *(chance if support else 0.0 for chance, support in sides)]
    terrain = terrain_of(fight.map.text)
    steps = terrain.steps_to(terrain.marks[START])
    strength: float = (len(play.party()) if play else _USUAL_SQUAD) + 2 * len(terrain.signs(TURRET))
    strength += min(3, len(terrain.signs(MINE, MINEFIELD))) / 2 + (likely[-2] - likely[-1]) * 1.5
    threat = 0.0
    for wave, chance in zip(fight.foes, likely, strict=False):
        nearness = (_LANE / max(4, steps[terrain.marks[wave.enter.upper()]])) ** 0.5
        late = 0.8 ** (wave.round - 1) * (1.4 if wave.hidden else 1) * (0.7 if fight.unaware else 1)
        threat += chance * wave.count * stats.blocks[wave.kind].menace * nearness * late
    brought = (point.brings for point in fight.turns or () if point.brings)
    threat += sum(_LATE * each.count * stats.blocks[each.kind].menace for each in brought)
    strength += len(fight.ground or ()) / 2
    on_the_move = 1.4 if fight.reach or fight.task else 1  # so nobody is on overwatch
    lost = min(1.0, 0.2 * (threat * on_the_move / max(1, strength) / 10) ** 2)
    return 1 - lost**2, lost


def worth(effect: Effect) -> float:
    def mean(amount: object) -> float:
        totals = notation.totals(notation.parse(getattr(amount, "dice", "0")))
        return (totals[0] + totals[-1]) / 2

    gains = len(effect.give) - len(effect.take) + (2 if effect.artifact else 0) + effect.xp / 2
    each = 0.012 * gains + 0.003 * (mean(effect.heal) / 2 - mean(effect.hurt))
    return each * (_USUAL_SQUAD if effect.who == EVERYONE else 1) + effect.credits / 20_000
