"""What each declared move could cost: exactly for the board, and roughly for the careful bot."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import product
from math import exp

from solo.combat.schema import Reinforcement, Wave
from solo.dice.odds import ways
from solo.games.troopers import schema
from solo.games.troopers.fight import enemies
from solo.games.troopers.fight.fire import FiringLine, Shot, rough_chance
from solo.games.troopers.fight.harm import RANGED, protection
from solo.games.troopers.fight.state import Bug, GamePlay, fight_of, fight_spec
from solo.games.troopers.schema import MODERATE
from solo.games.troopers.sheet import INCAPACITATED, MORTAL, Character
from solo.games.troopers.stats import CONTACT, FAR, RANGES, Breed

_FAR_AHEAD = 5  # rounds that the bot looks ahead in a fight with no set end


@cache
def _blow_odds(
    crunch: int, bonus: int, hits: int, fresh: bool, evasion: int, seizes: float
) -> tuple[float, float]:
    """The chance that a blow kills outright, and its whole cost, in lives."""
    fatal = cost = 0.0
    for total, count in enumerate(ways(crunch)):
        for evaded, escapes in enumerate(ways(evasion)) if total >= MODERATE else ():
            chance = count * escapes / 6 ** (crunch + evasion)
            left = hits - max(0, total + bonus - evaded)
            if hits > MORTAL and left <= INCAPACITATED:
                cost += chance * seizes * 0.5
                chance *= 1 - seizes
            # From full Hits to a mortal wound, half of the hit locations kill.
            dead = 1.0 if left <= 0 else 0.5 if fresh and left <= MORTAL else 0.0
            hurt = 0.75 if left <= MORTAL else 0.2 if left <= INCAPACITATED else 0.06
            fatal += chance * dead
            cost += chance * (dead + (1 - dead) * hurt) if left < hits else 0.0
    return fatal, cost


def blow(
    play: GamePlay, bug: Bug, who: Character, evasion: int = 0, cover: int = 0
) -> tuple[float, float]:
    """For this bug's declared attack. `cover` is any that the squad has yet to take."""
    crunch, bonus, seizes = _attack(play, bug, who, cover)
    hits = who.sheet.hits
    return _blow_odds(crunch, bonus, hits, hits == who.sheet.most_hits, evasion, seizes)


def _attack(play: GamePlay, bug: Bug, who: Character, cover: int) -> tuple[int, int, float]:
    """Its dice, what is added to them after armour, and the chance that it would rather seize."""
    breed, intent = play.stats.bugs[bug.kind], fight_of(play).intents[bug.id]
    bonus = breed.damage + intent.power - protection(play, who, intent.do)
    if intent.do in RANGED:
        bonus -= cover
    return breed.crunch, bonus, enemies.seizes_on(play, bug, who) / 6


def fatal_chance(
    play: GamePlay, bugs: list[Bug], who: Character, evasion: int = 0, cover: int = 0
) -> float:
    """That these bugs' attacks, one after another, kill this person."""
    attacks = tuple(_attack(play, bug, who, cover) for bug in bugs)
    return _fatal_chance(attacks, who.sheet.hits, who.sheet.most_hits, evasion)


@lru_cache(maxsize=4096)
def _fatal_chance(
    attacks: tuple[tuple[int, int, float], ...], hits: int, most: int, evasion: int
) -> float:
    fatal = 0.0
    for evaded, escapes in enumerate(ways(evasion)):
        standing = {hits: escapes / 6**evasion}  # the chance of each number of Hits so far
        for crunch, bonus, seizes in attacks if escapes else ():
            losses: dict[int, float] = defaultdict(float)
            for total, count in enumerate(ways(crunch)):
                losses[max(0, total + bonus - evaded) if total >= MODERATE else -1] += (
                    count / 6**crunch
                )
            before, standing = standing, defaultdict(float)
            for (had, so_far), (loss, chance) in product(before.items(), losses.items()):
                left, chance = had - max(0, loss), so_far * chance
                if loss >= 0 and had > MORTAL and left <= INCAPACITATED:
                    chance *= 1 - seizes
                dead = 1.0 if left <= 0 else 0.5 if had == most and left <= MORTAL < had else 0.0
                fatal += chance * dead
                if dead < 1:
                    standing[left] += chance * (1 - dead)
    return fatal


def menace(breed: Breed) -> float:
    """The cost of one later attack, on a fresh trooper who has some warning."""
    return max(0.001, _blow_odds(breed.crunch, breed.damage - 10, 28, True, 1, 0.0)[1])


@dataclass(slots=True)
class Outlook:
    """What a plan would do this round, as far as the bot's forecast needs it."""

    shots: dict[str, list[Shot]] = field(default_factory=dict)
    blasts: dict[str, int] = field(default_factory=dict)  # damage, if the plan's one roll succeeds
    delays: dict[str, float] = field(default_factory=dict)  # the chance of losing a round
    gate: float = 1.0  # the chance of that one roll
    evading: dict[str, int] = field(default_factory=dict)
    cover: int = 0
    height: bool = False
    work: list[float] = field(default_factory=list)  # each worker's chance


class Forecast:
    """The lives that the careful bot expects to lose after a plan."""

    def __init__(self, line: FiringLine) -> None:
        self.line, self.play, self.fight = line, line.play, line.fight
        self.sure, self.aimed = line.usual_damage(0), line.usual_damage(MODERATE)
        self.spec = spec = fight_spec(self.play)
        last = spec.hold or spec.limit
        self.rounds_left = last - self.fight.round if last else _FAR_AHEAD
        waves: list[Wave | Reinforcement] = [spec.bugs[index] for index in self.fight.waves]
        self.later = [
            (self._first_attack(wave), self.play.stats.bugs[wave.kind], wave.count)
            for wave in (*waves, *self.fight.coming)
        ]

    def _first_attack(self, wave: Wave | Reinforcement) -> float:
        """In rounds after this one."""
        if not isinstance(wave, schema.Wave):
            return 2.5
        breed = self.play.stats.bugs[wave.kind]
        gap = 0 if breed.flies else max(0, RANGES.index(wave.range) - RANGES.index(breed.reach))
        return wave.round - self.fight.round + gap

    def wait(self, bug: Bug) -> int:
        """Rounds after this one until it first attacks: 0 if it has declared an attack."""
        intent, breed = self.fight.intents[bug.id], self.play.stats.bugs[bug.kind]
        if intent.do in enemies.ATTACKS:
            return 0
        if intent.do == "carry":
            return FAR - bug.range
        if intent.do == "close":
            gap = bug.range - breed.speed - intent.power - RANGES.index(breed.reach)
            return 1 + (0 if enemies.leaps(breed) else max(0, gap))
        return 1 if intent.do in ("burrow", "aim") else 2

    def losses(self, plan: Outlook) -> float:
        now, queue = 0.0, []
        for bug in self.fight.bugs:
            alive, left = self._survival(bug, plan)
            wait, delay = self.wait(bug), plan.delays.get(bug.id, 0.0)
            breed, intent = self.play.stats.bugs[bug.kind], self.fight.intents[bug.id]
            if wait == 0:
                now += alive * (1 - delay) * self._cost_now(bug, plan)
            if intent.brings:
                called = self.play.stats.bugs[intent.brings.kind]
                share = alive * (1 - delay) * intent.brings.count
                queue.append((3.0, share * called.hits, share * menace(called), False))
            if intent.do == "wreck":
                now += 0.08 * alive * (1 - delay)
            cost = 0.8 if bug.carrying else menace(breed) * max(1, len(intent.targets))
            if plan.cover and (breed.flies or breed.reach != "contact"):
                cost *= 0.5
            hard = breed.flies or breed.shell > 0 or bug.range == CONTACT
            if least := bug.hits - self.line.needed(bug):
                alive, left = 1.0, left + least
            queue.append((max(1.0, wait + delay), left, alive * cost, hard or wait + delay < 1.5))
        queue += [(at, n * b.hits, n * menace(b), b.flies) for at, b, n in self.later]
        done, rounds = self._task(plan)
        return (1 - done) * (now + self._later(queue, rounds, 1.25 if plan.height else 1.0))

    def _survival(self, bug: Bug, plan: Outlook) -> tuple[float, float]:
        """The chance that it is not stopped, and the Hits it is expected to have left."""
        shots, needed = plan.shots.get(bug.id, ()), self.line.needed(bug)
        blast = plan.blasts.get(bug.id, 0)
        if not (shots or blast):
            return 1.0, needed
        mean, variance = sum(s.mean for s in shots), sum(s.variance for s in shots)
        alive = left = 0.0
        for chance, damage in ((plan.gate, blast), (1 - plan.gate, 0)) if blast else ((1.0, 0),):
            lives = 1 - rough_chance(needed - damage, mean, variance)
            alive += chance * lives
            left += chance * lives * max(needed - damage - mean, 0.6 * variance**0.5)
        return alive, left

    def _cost_now(self, bug: Bug, plan: Outlook) -> float:
        if bug.carrying:
            return 1.0
        cost = 0.0
        for who in (self.play.people[key] for key in self.fight.intents[bug.id].targets):
            lives = blow(self.play, bug, who, plan.evading.get(who.id, 0), plan.cover)[1]
            cost += lives * (1.0 if who.squad else 1.6)
        return cost

    def _task(self, plan: Outlook) -> tuple[float, float]:
        """The chance that this round finishes it, and the rounds that would be left if not."""
        if not (task := self.spec.task):
            return 0.0, self.rounds_left
        lacking = task.need - self.fight.progress
        done = successes(plan.work, lacking)
        left = max(1.0, lacking - sum(plan.work))
        return done, min(self.rounds_left, left / 1.2 - 0.3)

    def _later(
        self, queue: list[tuple[float, float, float, bool]], rounds: float, boost: float
    ) -> float:
        """The squad works through the queue, and each bug attacks in every round until its turn."""
        lost = volleys = 0.0
        for first, hits, cost, hard in sorted(queue):
            damage = (
                self.aimed if hard else (self.sure + self.aimed) / 2 if first < 2.5 else self.sure
            )
            volleys += hits / (damage * boost)
            when = first
            while when < rounds + 1 and when < volleys + 1.5:
                lost += cost * min(1.0, rounds + 1 - when) / (1 + exp((when - volleys) / 0.25))
                when += 1
        return 0.6 * lost


def successes(chances: list[float], needed: int) -> float:
    """The chance of at least this many, from independent tries."""
    spread = [1.0]
    for chance in chances:
        spread = [
            a * (1 - chance) + b * chance for a, b in zip([*spread, 0], [0, *spread], strict=True)
        ]
    return sum(spread[needed:])
