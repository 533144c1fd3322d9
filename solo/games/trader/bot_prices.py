"""Rough prices for chases and effects, for the careful bot. Nothing here rolls a die."""

from math import exp

from solo.games.trader import swerve
from solo.games.trader.fight.attacks import BOOST, DECISIVE, DODGE
from solo.games.trader.fight.state import ACTIONS_A_SEQUENCE, BEATEN_AT, WEAPONS, GamePlay
from solo.games.trader.schema import Effect, Fight
from solo.games.trader.sheet import OUR_CLASS
from solo.games.trader.stats import Aim, Ship, Stats

_SKILL = 13
_MEND = 11
_USUAL_DAMAGE = 4
_AIMED = 3  # what a fighter's declared moves add to its score, on the whole
_STOPPED = 0.45  # the share of their moves that plans stop
_KNOCKOUT = 0.002  # of the squad's worth, for each action of each enemy


def risk(
    stats: Stats, fight: Fight, likely: list[float], play: GamePlay | None
) -> tuple[float, float]:
    ours, actions, taken, exposure = stats.ships[OUR_CLASS], 0.0, 0.0, 0.0
    waves = zip(fight.ships, likely, strict=True)
    for wave, chance in sorted(waves, key=lambda w: stats.ships[w[0].kind].scale == "fighter"):
        foe = stats.ships[wave.kind]
        aim = wave.aim or foe.aim
        for _ in range(wave.count):
            actions += chance * _actions_to_beat(ours, foe, aim)
            lasts = min(actions, ACTIONS_A_SEQUENCE * (fight.hold or 99))
            lasts -= ACTIONS_A_SEQUENCE * (wave.round - 1)
            exposure += chance * max(0, lasts)
            taken += chance * max(0, lasts) * _points_an_action(ours, foe, aim)
    room = BEATEN_AT["trader"] + _MEND - (play.state.supplies.damage if play else _USUAL_DAMAGE)
    wins = 1 / (1 + exp(min(20, (taken - room) / 11)))
    talked = swerve.chance(fight.parley - _SKILL) if fight.parley else 0
    return talked + (1 - talked) * wins, (1 - talked) * (
        min(35, taken) / 600 + _KNOCKOUT * exposure
    )


def _actions_to_beat(ours: Ship, foe: Ship, aim: Aim) -> float:
    lead = _SKILL + BOOST - foe.piloting
    if foe.scale == "fighter":
        return 1 / max(0.05, swerve.chance(DECISIVE - lead))
    flying = swerve.expected_points(lead, ours.handling + 2 - foe.handling)
    dodge = DODGE if aim == "flee" else 0
    firing = swerve.expected_points(lead - dodge, WEAPONS["trader"] - foe.frame)
    return BEATEN_AT[foe.scale] / max(0.5, flying, firing)


def _points_an_action(ours: Ship, foe: Ship, aim: Aim) -> float:
    """What it scores in the time that one of the ship's actions takes."""
    if foe.scale == "fighter":
        skill, extra = foe.piloting + _AIMED, WEAPONS["fighter"] - ours.frame
    elif foe.scale == "capital" or aim == "kill":
        skill, extra = foe.guns, WEAPONS[foe.scale] - ours.frame
    else:
        skill, extra = foe.piloting, foe.handling + 2 - ours.handling
    pace = (foe.acceleration + 3.5) / (ours.acceleration + 3.5)
    points = foe.batteries * swerve.expected_points(skill - _SKILL - 1, extra)
    return points * pace * (1 - _STOPPED)


def worth(effect: Effect) -> float:
    hurt = {True: -0.03, False: 0.015, None: 0}[effect.hurt]
    money = 0.001 * (effect.credits - effect.debt)
    return money + hurt - 0.008 * effect.damage + 0.012 * (effect.classic + effect.fortune)
