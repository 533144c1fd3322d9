"""Who would shoot at what in a plan, and the chance that it is enough."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from math import erfc, sqrt

from msgspec import Struct

from solo.combat import ground
from solo.dice.odds import Weights, sum_at_least, ways
from solo.games.troopers.fight import attacks
from solo.games.troopers.fight.actions import Action, round_modifiers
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


class Roll(Struct, frozen=True):
    """One attack, as far as its damage goes."""

    dice: int
    vs: int
    bonus: int
    shell: int
    blast: bool = False  # a miss still does a quarter


@dataclass(slots=True)
class Shot:
    """One person's attacks on one bug in a round."""

    who: Character
    actions: list[Action]
    rolls: tuple[Roll, ...]
    mean: float
    variance: float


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
def _best_rolls(dice: int, first: int, second: int, bonus: int, shell: int) -> tuple[Roll, ...]:
    """Once, or twice at 1D less if that does clearly more."""
    once = (Roll(max(0, dice), first, bonus, shell),)
    twice = tuple(Roll(max(0, dice - 1), vs, bonus, shell) for vs in (first, second))
    return twice if _moments(twice)[0] > 1.15 * _moments(once)[0] else once


def exact_chance(needed: int, shots: Iterable[Shot]) -> float:
    return sum_at_least(needed, tuple(sorted(damage_weights(r) for s in shots for r in s.rolls)))


def rough_chance(needed: float, mean: float, variance: float) -> float:
    """The careful bot's guess at the same thing."""
    return erfc((needed - 0.5 - mean) / sqrt(2 * variance + 1)) / 2


class FiringLine:
    """Everyone who can follow a plan this round, and what each could do to each bug."""

    def __init__(self, play: GamePlay) -> None:
        self.play = play
        self.fight = fight_of(play)
        able = (p for p in on_the_line(play) if not (p.sheet.stunned or p.controlled))
        self.people = sorted(able, key=lambda person: person is not play.player)
        self.dice = sum(dice for _, dice in round_modifiers(play, 1)) + play.state.run.edge
        self.height = 1 if ground.held(play, "height") and not self.fight.moving else 0
        self.sure = {bug.id for bug in easy_marks(play)}
        # Two shots each, so that the stock cannot run out in the middle of a plan.
        self.bursts = {p.id for p in self.people[: play.state.supplies.bursts // 2]}
        self._shots: dict[tuple[str, str, bool], Shot | None] = {}
        self._pools: dict[tuple[str, str], int] = {}

    def pool(self, who: Character, score: str, bonus: int = 0) -> int:
        if (dice := self._pools.get((who.id, score))) is None:
            dice = self._pools[who.id, score] = pool(self.play.stats, who.sheet, score) + self.dice
        return max(0, dice + bonus)

    def best(self, score: str, among: Iterable[Character] | None = None) -> list[Character]:
        people = self.people if among is None else among
        return sorted(people, key=lambda person: -self.pool(person, score))

    def needed(self, bug: Bug) -> int:
        """The damage that stops it: all its Hits, or as many as a boss can lose in a round."""
        return bug.hits - least_hits(self.play, bug)

    def shot(self, who: Character, bug: Bug, moving: bool = False) -> Shot | None:
        if (key := (who.id, bug.id, moving)) not in self._shots:
            self._shots[key] = self._best_shot(who, bug, moving and not self.fight.moving)
        return self._shots[key]

    def _best_shot(self, who: Character, bug: Bug, moving: bool) -> Shot | None:
        aimed, shell = aimed_difficulty(self.play, bug), self.play.stats.bugs[bug.kind].shell
        first = 0 if bug.id in self.sure else aimed
        dice = -1 if moving else self.height
        best, mode, most = None, "", 0.0
        for key, weapon in attacks.usable(self.play, who, bug).items():
            if weapon.targets > 1 or (weapon.bursts and who.id not in self.bursts):
                continue
            pooled = self.pool(who, "fire-at-will", dice + weapon.dice)
            rolls = _best_rolls(pooled, first, aimed, weapon.damage, shell)
            if (merit := _moments(rolls)[0] - 0.01 * weapon.bursts) > most:
                best, mode, most = rolls, key, merit
        if best is None:
            return None
        actions = [Action("shoot", bug.id, mode, vs=roll.vs) for roll in best]
        return Shot(who, actions, best, *_moments(best))

    def throw(self, who: Character, bug: Bug) -> Shot:
        dice, shell = self.pool(who, "fire-in-the-hole"), self.play.stats.bugs[bug.kind].shell
        rolls = (Roll(dice, MODERATE, attacks.GRENADE, shell, blast=True),)
        return Shot(who, [Action("grenade", bug.id, vs=MODERATE)], rolls, *_moments(rolls))

    def share(
        self, people: Iterable[Character], needs: dict[str, float], moving: bool = False
    ) -> dict[str, list[Shot]]:
        """Each shooter goes to the bug that lacks most fire, the heaviest guns first."""
        bugs = [bug for bug in self.fight.bugs if bug.id in needs]
        if len(bugs) == 1:
            return {bugs[0].id: [s for who in people if (s := self.shot(who, bugs[0], moving))]}
        choices = [{b.id: s for b in bugs if (s := self.shot(who, b, moving))} for who in people]
        choices.sort(key=lambda shots: -max([shot.mean for shot in shots.values()], default=0))
        shares: dict[str, list[Shot]] = {bug.id: [] for bug in bugs}
        lacking = dict(needs)
        for shots in filter(None, choices):
            target = max(shots, key=lacking.__getitem__)
            shares[target].append(shots[target])
            lacking[target] -= shots[target].mean
        return shares

    def usual_damage(self, vs: int) -> float:
        """What the whole party does in an ordinary round, against this difficulty."""
        total = 0.0
        for who in self.play.party():
            dice = pool(self.play.stats, who.sheet, "fire-at-will")
            bonus = 110 if who.id == self.fight.gunner else 5 if who.sheet.gear else 0
            total += _moments(_best_rolls(dice, vs, MODERATE, bonus, 0))[0]
        return max(5.0, total)
