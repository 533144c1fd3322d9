"""Rough prices for fights and effects, for the careful bot. Nothing here rolls a die."""

from solo.dice import notation
from solo.games.troopers.fight.state import GamePlay
from solo.games.troopers.schema import Effect, Fight
from solo.games.troopers.stats import RANGES, Stats
from solo.story.mission import EVERYONE

_RIFLE = 22  # damage from one trooper in a round, with a share of the grenades
_AIMED = 0.55  # of that, once shots have to be aimed
_DOWNED = 0.55  # troopers put out of the fight by one attack
_USUAL_SQUAD = 8
_SLOW = {"ready": 0.0, "wary": 0.4, "standoff": 0.5, "ambush": 1.0}


def risk(
    stats: Stats, fight: Fight, likely: list[float], play: GamePlay | None
) -> tuple[float, float]:
    if fight.brawl:
        return 0.5, 0.0
    size = sum(not p.sheet.incapacitated for p in play.party()) if play else _USUAL_SQUAD
    queue = []  # each bug's first round, the round of its first attack, its Hits and its menace
    for wave, chance in zip(fight.bugs, likely, strict=True):
        breed = stats.bugs[wave.kind]
        gap = 0 if breed.flies else max(0, RANGES.index(wave.range) - RANGES.index(breed.reach))
        strikes = wave.round + gap - (_SLOW[fight.start] if wave.round == 1 else 0)
        if not breed.flies:
            strikes += 0.6 * min(1, fight.room)
        menace = chance * _DOWNED * (breed.damage / 15) ** 0.5
        queue += [[wave.round, strikes, breed.hits * chance, menace] for _ in range(wave.count)]
    queue.sort(key=lambda bug: bug[1])
    rounds = fight.hold or (fight.task.need + 1 if fight.task else 10)
    standing = float(size)
    for now in range(1, rounds + 1):
        fire = standing * _RIFLE + (150 if fight.emplacement else 0)
        for bug in (bug for bug in queue if bug[0] <= now and bug[2] > 0):
            share = _AIMED if bug[1] <= now else 1
            dealt = min(bug[2], fire * share)
            bug[2], fire = bug[2] - dealt, fire - dealt / share
            standing -= bug[3] * min(1, max(0, now + 1 - bug[1])) * (bug[2] > 0)
        if standing <= 0:
            break
    lost = 1 - max(0.0, standing) / max(1, size)
    return 1 - lost**2, lost


def worth(effect: Effect) -> float:
    people = _USUAL_SQUAD if effect.who == EVERYONE else 1
    hits = 0.0
    for amount, armour in ((effect.hurt, 0), (effect.damage, 10)):
        if amount:
            totals = notation.totals(notation.parse(amount.dice))
            hits += max(0, (totals[0] + totals[-1]) / 2 - armour)
    gear = len(effect.give) - len(effect.take) + bool(effect.guards) + effect.stabilise
    each = 0.015 * (gear + effect.morale + effect.points / 2) - 0.002 * hits
    return people * each + 0.001 * effect.bursts + 0.012 * effect.grenades + 0.05 * effect.warheads
