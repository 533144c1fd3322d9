"""Who would shoot at what in a plan, and the chance that it is enough."""

from collections.abc import Iterable, Mapping
from functools import cache
from math import erfc, sqrt

from msgspec import Struct

from solo.combat import ground
from solo.dice.odds import Weights, sum_at_least, ways
from solo.games.troopers.fight import attacks
from solo.games.troopers.fight.actions import Action, Verb, round_dice
from solo.games.troopers.fight.state import (
    Bug,
    GamePlay,
    aimed_difficulty,
    easy_marks,
    fight_of,
    least_hits,
    on_the_line,
)
from solo.games.troopers.schema import MODERATE
from solo.games.troopers.sheet import Character, pool
from solo.games.troopers.stats import RANGES


class Roll(Struct, frozen=True):
    """One attack, as far as its damage goes."""

    dice: int
    vs: int
    bonus: int
    shell: int
    blast: bool = False  # a miss still does a quarter


class Shot(Struct):
    """One person's attacks on one bug in a round."""

    who: Character
    verb: Verb
    weapon: str
    rolls: tuple[Roll, ...]
    mean: float
    variance: float

    def actions(self, target: str) -> list[Action]:
        return [Action(self.verb, target, self.weapon, vs=roll.vs) for roll in self.rolls]


class _Mark(Struct, frozen=True):
    """All that a shooter cares about in a bug, so that bugs alike are worked out once."""

    first: int  # the difficulty of a first shot
    second: int
    shell: int
    range: int
    dice: int  # added by moving or by high ground


@cache
def damage_weights(roll: Roll) -> Weights:
    weights = [0] * (6 * roll.dice + roll.bonus + 1)
    for total, count in enumerate(ways(roll.dice)):
        hit = roll.dice > 0 and total >= roll.vs
        damage = total + roll.bonus if hit else (total + roll.bonus) // 4 if roll.blast else 0
        weights[max(0, damage - roll.shell)] += count
    return tuple(weights)


@cache
def _moments(rolls: tuple[Roll, ...]) -> tuple[float, float]:
    mean = variance = 0.0
    for weights in map(damage_weights, rolls):
        one = sum(value * count for value, count in enumerate(weights)) / sum(weights)
        variance += sum((v - one) ** 2 * count for v, count in enumerate(weights)) / sum(weights)
        mean += one
    return mean, variance


@cache
def _best_rolls(
    dice: int, first: int, second: int, bonus: int, shell: int
) -> tuple[tuple[Roll, ...], float, float]:
    """Once, or twice at 1D less if that does clearly more; with the damage's mean and variance."""
    once = (Roll(max(0, dice), first, bonus, shell),)
    twice = tuple(Roll(max(0, dice - 1), vs, bonus, shell) for vs in (first, second))
    rolls = twice if _moments(twice)[0] > 1.15 * _moments(once)[0] else once
    return rolls, *_moments(rolls)


def expected_damage(dice: int, vs: int, bonus: int) -> float:
    return _moments((Roll(max(0, dice), vs, bonus, 0),))[0]


def expected(shots: Iterable[Shot]) -> float:
    return sum([shot.mean for shot in shots])


def exact_chance(needed: int, shots: Iterable[Shot]) -> float:
    return sum_at_least(needed, tuple(sorted(damage_weights(r) for s in shots for r in s.rolls)))


def rough_chance(needed: float, mean: float, variance: float) -> float:
    """The careful bot's guess at the same thing."""
    return erfc((needed - 0.5 - mean) / sqrt(2 * variance + 1)) / 2


class FiringLine:
    """Everyone who can follow a plan this round, and what each could do to each bug."""

    def __init__(self, play: GamePlay, bursts: bool = True) -> None:
        self.play = play
        self.fight = fight_of(play)
        able = (p for p in on_the_line(play) if not (p.sheet.stunned or p.controlled))
        self.people = sorted(able, key=lambda person: person is not play.player)
        self.dice = round_dice(play) + play.state.run.edge
        self.height = 1 if ground.held(play, "height") and not self.fight.moving else 0
        self.sure = {bug.id for bug in easy_marks(play)}
        # Two shots each, so that the stock cannot run out in the middle of a plan.
        bursting = play.state.supplies.bursts // 2 if bursts else 0
        self._weapons = {
            who.id: [
                (key, weapon)
                for key, weapon in attacks.loaded(play, who).items()
                if weapon.targets == 1 and (place < bursting or not weapon.bursts)
            ]
            for place, who in enumerate(self.people)
        }
        # The damage that stops each: all its Hits, or as many as a boss can lose in a round.
        self.needed = {bug.id: bug.hits - least_hits(play, bug) for bug in self.fight.bugs}
        self._shots: dict[_Mark, dict[str, Shot]] = {}
        self._pools: dict[tuple[str, str], int] = {}

    def pool(self, who: Character, score: str, bonus: int = 0) -> int:
        return max(0, self._own_pool(who, score) + self.dice + bonus)

    def _own_pool(self, who: Character, score: str) -> int:
        if (dice := self._pools.get((who.id, score))) is None:
            dice = self._pools[who.id, score] = pool(self.play.stats, who.sheet, score)
        return dice

    def best(self, score: str, among: Iterable[Character] | None = None) -> list[Character]:
        people = self.people if among is None else among
        return sorted(people, key=lambda person: -self.pool(person, score))

    def shots_at(self, bug: Bug, moving: bool = False) -> dict[str, Shot]:
        """The best shot of each person who has one."""
        aimed, shell = aimed_difficulty(self.play, bug), self.play.stats.bugs[bug.kind].shell
        dice = -1 if moving and not self.fight.moving else self.height
        mark = _Mark(0 if bug.id in self.sure else aimed, aimed, shell, bug.range, dice)
        if (shots := self._shots.get(mark)) is None:
            shots = {who.id: shot for who in self.people if (shot := self._best_shot(who, mark))}
            self._shots[mark] = shots
        return shots

    def _best_shot(self, who: Character, mark: _Mark) -> Shot | None:
        dice = self._own_pool(who, "fire-at-will") + self.dice + mark.dice
        best, most = None, 0.0
        for key, weapon in self._weapons[who.id]:
            if mark.range <= RANGES.index(weapon.reach):
                rolls, mean, variance = _best_rolls(
                    dice + weapon.dice, mark.first, mark.second, weapon.damage, mark.shell
                )
                if (merit := mean - 0.01 * weapon.bursts) > most:
                    best, most = Shot(who, "shoot", key, rolls, mean, variance), merit
        return best

    def throw(self, who: Character, bug: Bug) -> Shot:
        dice, shell = self.pool(who, "fire-in-the-hole"), self.play.stats.bugs[bug.kind].shell
        rolls = (Roll(dice, MODERATE, attacks.GRENADE, shell, blast=True),)
        return Shot(who, "grenade", "", rolls, *_moments(rolls))

    def share(
        self, people: list[Character], needs: Mapping[str, float], moving: bool = False
    ) -> dict[str, list[Shot]]:
        """Each shooter goes to the bug that lacks most fire, the heaviest guns first."""
        open_to = {bug.id: self.shots_at(bug, moving) for bug in self.fight.bugs if bug.id in needs}
        if len(open_to) == 1:
            [(key, shots)] = open_to.items()
            return {key: [shots[who.id] for who in people if who.id in shots]}
        heaviest: dict[str, float] = {}
        for shots in open_to.values():
            for shooter, shot in shots.items():
                if shot.mean > heaviest.get(shooter, 0):
                    heaviest[shooter] = shot.mean
        shooters = [who.id for who in people if who.id in heaviest]
        shares: dict[str, list[Shot]] = {key: [] for key in open_to}
        lacking = dict(needs)
        for shooter in sorted(shooters, key=heaviest.__getitem__, reverse=True):
            target = ""
            for key, shots in open_to.items():
                if shooter in shots and (not target or lacking[key] > lacking[target]):
                    target = key
            shares[target].append(shot := open_to[target][shooter])
            lacking[target] -= shot.mean
        return shares

    def usual_damage(self) -> tuple[float, float]:
        """What the whole party does in an ordinary round, with a sure shot each and without."""
        sure = aimed = 0.0
        for who in self.play.party():
            dice = self._own_pool(who, "fire-at-will")
            bonus = 110 if who.id == self.fight.gunner else 5 if who.sheet.gear else 0
            sure += _best_rolls(dice, 0, MODERATE, bonus, 0)[1]
            aimed += _best_rolls(dice, MODERATE, MODERATE, bonus, 0)[1]
        return max(5.0, sure), max(5.0, aimed)
