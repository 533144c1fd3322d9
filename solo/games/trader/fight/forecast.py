"""What is likely to come of a plan. Nothing here rolls a die."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from math import prod
from typing import NamedTuple

from solo.games.trader import swerve
from solo.games.trader.fight.attacks import DECISIVE, Attack, recoil
from solo.games.trader.fight.execution import CarryOut
from solo.games.trader.fight.specials import relief
from solo.games.trader.fight.state import (
    BEATEN_AT,
    GamePlay,
    fight_of,
    is_fighter,
    most_points,
    vessel_of,
)

_FAR_FROM_BEATEN = 20  # Chase Points


class Effect(NamedTuple):
    """Of the ship's rolls on one target."""

    scores: float  # the chance that one succeeds
    points: float  # to expect
    finishes: float  # the chance that it is beaten, or brought to its next phase
    stops: float


@dataclass(slots=True)
class Forecast:
    """Supposing that the ship lasts until its own action."""

    effects: dict[str, Effect] = field(default_factory=dict)  # by target
    stops: dict[str, float] = field(default_factory=dict)  # by enemy

    def lands(self, attack: Attack) -> float:
        """The chance that an enemy's attack is made, and hits."""
        return attack.odds * self.made(attack)

    def made(self, attack: Attack) -> float:
        return 1 - self.stops.get(attack.ship, 0.0) if attack.declared else 1.0


def forecast(play: GamePlay, plan: CarryOut) -> Forecast:
    found = Forecast()
    for key in dict.fromkeys(roll.target for roll in plan.ours):
        foe, ours = vessel_of(play, key), [roll for roll in plan.ours if roll.target == key]
        if is_fighter(play, foe):
            out = 1 - prod(1 - swerve.chance(DECISIVE - roll.lead) for roll in ours)
            effect = Effect(out, 0.0, out, out)
        else:
            rolls = tuple((roll.lead, roll.weight, roll.stops_at) for roll in ours)
            effect = _against_a_track(rolls, max(1, most_points(play, foe) - foe.points))
        found.effects[key], found.stops[key] = effect, effect.stops
    if plan.special:
        for key in plan.special.stops:
            found.stops[key] = 1 - (1 - found.stops.get(key, 0.0)) * (1 - plan.special.odds)
    return found


@lru_cache(maxsize=1024)
def _results(lead: int, weight: int, stops_at: int | None) -> dict[tuple[int, bool], float]:
    """The chance of each number of Chase Points, with whether the roll spoils their move."""
    found: dict[tuple[int, bool], float] = defaultdict(float)
    for value, odds in swerve.distribution().items():
        outcome = lead + value
        points = min(BEATEN_AT["capital"], max(0, outcome + weight)) if outcome >= 0 else 0
        found[points, stops_at is not None and outcome >= stops_at] += odds
    return found


@lru_cache(maxsize=8192)
def _against_a_track(rolls: tuple[tuple[int, int, int | None], ...], room: int) -> Effect:
    misses, filled, unstopped = 1.0, [0.0] * room, [0.0] * room
    filled[0] = unstopped[0] = 1.0
    for lead, weight, stops_at in rolls:
        misses *= 1 - swerve.chance(-lead)
        results = _results(lead, weight, stops_at).items()
        filled = _add(filled, [(points, odds) for (points, _), odds in results])
        unstopped = _add(unstopped, [(n, odds) for (n, spoils), odds in results if not spoils])
    finishes = max(0.0, 1 - sum(filled))
    points = sum(total * odds for total, odds in enumerate(filled)) + room * finishes
    return Effect(1 - misses, points, finishes, max(0.0, 1 - sum(unstopped)))


def _add(totals: list[float], results: list[tuple[int, float]]) -> list[float]:
    """The chance of each total after one more roll. Any past the end of the list is dropped."""
    room, after = len(totals), [0.0] * len(totals)
    results = sorted(results)
    for total, before in enumerate(totals):
        for points, odds in results if before else ():
            if total + points >= room:
                break
            after[total + points] += before * odds
    return after


def all_miss(theirs: list[Attack], ahead: Forecast) -> float:
    """The chance that no attack which is dodged hits."""
    early, late = 1.0, dict[str, float]()
    for attack in (each for each in theirs if each.dodged):
        if attack.declared:
            late[attack.ship] = late.get(attack.ship, 1.0) * (1 - attack.odds)
        else:
            early *= 1 - attack.odds
    for key, misses in late.items():
        early *= misses + (1 - misses) * ahead.stops.get(key, 0.0)
    return early


def defeat(play: GamePlay, plan: CarryOut, ahead: Forecast) -> float:
    """About the chance that the ship is beaten this round, counting what the plan costs her."""
    strain = (plan.special.strain if plan.special else 0) - relief(play, plan.special)
    lost = beaten(play, plan.theirs, ahead, strain)
    for ram in (roll for roll in plan.ours if roll.move == "ram"):
        ours, hit = fight_of(play).ours, ram.odds - ahead.effects[ram.target].finishes
        cost = recoil(play, ours, vessel_of(play, ram.target), ram.move)
        sunk = ours.points + cost >= BEATEN_AT["trader"]
        lost += hit * ((1.0 if sunk else beaten(play, plan.theirs, ahead, cost)) - lost)
    return lost


def beaten(play: GamePlay, theirs: list[Attack], ahead: Forecast, strain: int = 0) -> float:
    """About the chance that these attacks finish the ship. It takes each to be stopped apart."""
    room = BEATEN_AT["trader"] - fight_of(play).ours.points - strain
    if room >= _FAR_FROM_BEATEN and sum(each.expected_points for each in theirs) < room / 8:
        return 0.0  # too small a chance to be shown
    rolls = tuple((each.lead, each.weight, round(ahead.made(each), 1)) for each in theirs)
    return _overflows(rolls, max(1, room))


@lru_cache(maxsize=1024)
def _overflows(rolls: tuple[tuple[int, int, float], ...], room: int) -> float:
    totals = [1.0] + [0.0] * (room - 1)
    for lead, weight, made in rolls:
        results = [(n, made * odds) for (n, _), odds in _results(lead, weight, None).items()]
        totals = _add(totals, [(0, 1 - made), *(each for each in results if each[0] < room)])
    return max(0.0, 1 - sum(totals))
