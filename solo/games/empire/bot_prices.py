"""Rough prices for fights and effects, for the careful bot. Nothing here rolls a die."""

from solo.games.empire.fight.state import GamePlay
from solo.games.empire.schema import Effect, Fight
from solo.games.empire.stats import Stats
from solo.story.mission import EVERYONE

_USUAL_SQUAD = 4
_CLONE = 0.03  # a death, which is an inconvenience
_HARMS = {"snafu": 0, "wounded": 0.6, "maimed": 0.7, "down": 0.9, "killed": 1, "vaporized": 1.3}


def risk(
    stats: Stats, fight: Fight, likely: list[float], play: GamePlay | None
) -> tuple[float, float]:
    size = len(play.squad()) if play else _USUAL_SQUAD
    shots = threat = 0.0  # attacks needed to put them all out, and theirs in a round
    for wave, chance in zip(fight.foes, likely, strict=True):
        foe = stats.enemies[wave.kind]
        toughness = (
            1
            + 0.5 * foe.armour
            + (0.4 if foe.stubborn else 0.0)
            + 0.1 * foe.size
            + (0.2 if wave.cover else 0.0)
        )
        shots += (
            chance
            * wave.count
            * (3.4 if foe.phases else 1.7)
            * (toughness + (foe.vehicle and not fight.ride))
        )
        threat += (
            chance * wave.count * (1 + 0.12 * foe.attack) * stats.weapons[foe.weapon].targets ** 0.5
        )
    # The ground, grenades and duties do about as much as colleagues' ideas undo.
    rounds = max([shots / max(1, 0.7 * size), *(wave.round for wave in fight.foes)])
    if fight.task:
        rounds = min(rounds, fight.task.need / max(0.2, 1.6 * (25 - fight.task.vs) / 20))
    rounds = min(rounds, fight.hold or 99)
    wins = max(0.05, min(0.95, 0.7 + (fight.limit - rounds) / 7)) if fight.limit else 0.97
    deaths = 0.04 * threat * (rounds / 1.6 + {"ambush": 1, "drop": -0.7}.get(fight.start, 0))
    return wins, max(0.0, min(1.0, deaths * _CLONE))


def worth(effect: Effect) -> float:
    harm = _CLONE * (
        _HARMS.get(effect.harm or "", 0)
        + (0.5 if effect.hit else 0.0)
        - (0.5 if effect.heal else 0.0)
    )
    gains = len(effect.give) + bool(effect.mod) + effect.expose + (3 if effect.redeem else 0)
    gains += {"prototype": 1, "gadget": 1, "defect": -1}.get(effect.roll or "", 0)
    dirt = {True: 1, False: -0.5, None: 0}[effect.dirty]
    papers = 0.015 * effect.treason + 0.01 * (dirt + 2 * len(effect.lose))
    each = 0.01 * (gains + effect.teamwork) + 0.0001 * effect.credits - harm - papers
    each *= 1.8 if effect.who == EVERYONE else 1 if effect.who in ("you", "actor") else 0.4
    return each + 0.003 * effect.mood
