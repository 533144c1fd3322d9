"""Rough prices for chases and effects, for the careful bot. Nothing here rolls a die."""

from math import exp

from solo.games.trader import swerve
from solo.games.trader.fight.attacks import DECISIVE, DODGE
from solo.games.trader.fight.state import BEATEN_AT, WEAPONS, GamePlay
from solo.games.trader.schema import Effect, Fight
from solo.games.trader.sheet import OUR_CLASS
from solo.games.trader.stats import Stats

_SKILL = 13
_MEND = 11
_USUAL_DAMAGE = 4


def risk(
    stats: Stats, fight: Fight, likely: list[float], play: GamePlay | None
) -> tuple[float, float]:
    ours, actions, taken = stats.ships[OUR_CLASS], 0.0, 0.0
    waves = sorted(
        zip(fight.ships, likely, strict=True),
        key=lambda w: stats.ships[w[0].kind].scale == "fighter",
    )
    for wave, chance in waves:
        foe, lead = stats.ships[wave.kind], _SKILL + 2 - stats.ships[wave.kind].piloting
        flying = swerve.expected_points(lead, ours.handling + 2 - foe.handling)
        firing = swerve.expected_points(lead, WEAPONS["trader"] - foe.frame)
        needed = (
            1 / max(0.05, swerve.chance(DECISIVE - lead))
            if foe.scale == "fighter"
            else BEATEN_AT[foe.scale] / max(0.5, flying, firing)
        )
        shoots = foe.scale != "trader" or (wave.aim or foe.aim) == "kill"
        skill = foe.guns if shoots and foe.scale != "fighter" else foe.piloting
        extra = WEAPONS[foe.scale] - ours.frame if shoots else foe.handling + 2 - ours.handling
        guard = _SKILL + (DODGE if foe.scale == "capital" else 1)
        rate = (
            foe.batteries
            * swerve.expected_points(skill - guard, extra)
            * (foe.acceleration + 3.5)
            / 8.5
        )
        for _ in range(wave.count):
            actions += chance * needed
            taken += (
                chance * rate * max(0, min(actions, 3 * (fight.hold or 99)) - 3 * (wave.round - 1))
            )
    room = BEATEN_AT["trader"] + _MEND - (play.state.supplies.damage if play else _USUAL_DAMAGE)
    wins = 1 / (1 + exp(min(20, (taken - room) / 8)))
    talked = swerve.chance(fight.parley - _SKILL) if fight.parley else 0
    return talked + (1 - talked) * wins, (1 - talked) * min(35, taken) / 500


def worth(effect: Effect) -> float:
    hurt = {True: -0.03, False: 0.015, None: 0}[effect.hurt]
    money = 0.001 * (effect.credits - effect.debt)
    return money + hurt - 0.008 * effect.damage + 0.012 * (effect.classic + effect.fortune)
