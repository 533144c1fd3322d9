"""What each declared move could cost: exactly for the board, and roughly for the careful bot."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache, lru_cache
from math import exp

from solo.combat.schema import Reinforcement, Wave
from solo.combat.state import Intent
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

_Attack = tuple[int, int, float]  # dice, what is added after armour, the chance of seizing instead
_Queued = tuple[float, float, float, bool]  # its first attack, Hits, an attack's cost, hard to hit


@cache
def _blow_cost(
    crunch: int, bonus: int, hits: int, fresh: bool, evasion: int, seizes: float
) -> float:
    """In lives."""
    cost = 0.0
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
            cost += chance * (dead + (1 - dead) * hurt) if left < hits else 0.0
    return cost


def _attack(play: GamePlay, bug: Bug, who: Character, cover: int = 0) -> _Attack:
    """`cover` is any that the squad has yet to take."""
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
def _fatal_chance(attacks: tuple[_Attack, ...], hits: int, most: int, evasion: int) -> float:
    fatal = 0.0
    for evaded, escapes in enumerate(ways(evasion)):
        worst = sum([max(0, 6 * crunch + bonus - evaded) for crunch, bonus, _ in attacks])
        if hits - worst > MORTAL:
            break  # and a better evasion is safe too
        standing = {hits: escapes / 6**evasion}  # the chance of each number of Hits so far
        for number, (crunch, bonus, seizes) in enumerate(attacks if escapes else (), 1):
            before, standing = standing, defaultdict(float)
            for had, so_far in before.items():
                dead, lives = _after_blow(had, had == most, crunch, bonus - evaded, seizes)
                fatal += so_far * dead
                if number < len(attacks):
                    for left, chance in lives.items():
                        standing[left] += so_far * chance
    return fatal


@cache
def _after_blow(
    hits: int, fresh: bool, crunch: int, bonus: int, seizes: float
) -> tuple[float, dict[int, float]]:
    """The chance of being killed, and that of living on, not seized, with each number of Hits."""
    fatal, lives = 0.0, defaultdict[int, float](float)
    for total, count in enumerate(ways(crunch)):
        chance, hit = count / 6**crunch, total >= MODERATE
        left = hits - max(0, total + bonus) if hit else hits
        if hit and hits > MORTAL and left <= INCAPACITATED:
            chance *= 1 - seizes
        dead = 1.0 if left <= 0 else 0.5 if fresh and left <= MORTAL < hits else 0.0
        fatal += chance * dead
        if chance and dead < 1:
            lives[left] += chance * (1 - dead)
    return fatal, lives


def menace(breed: Breed) -> float:
    """The cost of one later attack, on a fresh trooper who has some warning."""
    return max(0.001, _blow_cost(breed.crunch, breed.damage - 10, 28, True, 1, 0.0))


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


@dataclass(slots=True)
class _Threat:
    """What the forecast needs of a bug, whatever the plan."""

    bug: Bug
    intent: Intent
    wait: int
    attacks: list[tuple[Character, _Attack]]  # this round's
    cost: float  # of each later attack
    ranged: bool
    hard: bool  # to hit

    def cost_now(self, plan: Outlook) -> float:
        if self.bug.carrying:
            return 1.0
        cost, cover = 0.0, plan.cover if self.intent.do in RANGED else 0
        for who, (crunch, bonus, seizes) in self.attacks:
            hits, evasion = who.sheet.hits, plan.evading.get(who.id, 0)
            fresh = hits == who.sheet.most_hits
            lives = _blow_cost(crunch, bonus - cover, hits, fresh, evasion, seizes)
            cost += lives * (1.0 if who.squad else 1.6)
        return cost


def _survival(bug: str, needed: int, plan: Outlook) -> tuple[float, float]:
    """The chance that it is not stopped, and the Hits it is expected to have left."""
    shots, blast = plan.shots.get(bug, ()), plan.blasts.get(bug, 0)
    if not (shots or blast):
        return 1.0, needed
    mean = variance = alive = left = 0.0
    for shot in shots:
        mean += shot.mean
        variance += shot.variance
    for chance, damage in ((plan.gate, blast), (1 - plan.gate, 0)) if blast else ((1.0, 0),):
        lives = 1 - rough_chance(needed - damage, mean, variance)
        alive += chance * lives
        left += chance * lives * max(needed - damage - mean, 0.6 * variance**0.5)
    return alive, left


class Forecast:
    """The lives that the careful bot expects to lose after a plan."""

    def __init__(self, line: FiringLine) -> None:
        self.line, self.play, self.fight = line, line.play, line.fight
        self.sure, self.aimed = line.usual_damage()
        self.spec = spec = fight_spec(self.play)
        last = spec.hold or spec.limit
        self.rounds_left = last - self.fight.round if last else _FAR_AHEAD
        waves: list[Wave | Reinforcement] = [spec.bugs[index] for index in self.fight.waves]
        self.later: list[_Queued] = []
        for wave in (*waves, *self.fight.coming):
            breed, count = self.play.stats.bugs[wave.kind], wave.count
            first = self._first_attack(wave)
            self.later.append((first, count * breed.hits, count * menace(breed), breed.flies))
        self.threats = {bug.id: self._threat(bug) for bug in self.fight.bugs}

    def _first_attack(self, wave: Wave | Reinforcement) -> float:
        """In rounds after this one."""
        if not isinstance(wave, schema.Wave):
            return 2.5
        breed = self.play.stats.bugs[wave.kind]
        gap = 0 if breed.flies else max(0, RANGES.index(wave.range) - RANGES.index(breed.reach))
        return wave.round - self.fight.round + gap

    def wait(self, bug: Bug) -> int:
        """Rounds after this one until it first attacks: 0 if it has declared an attack."""
        return self.threats[bug.id].wait

    def _threat(self, bug: Bug) -> _Threat:
        intent, breed = self.fight.intents[bug.id], self.play.stats.bugs[bug.kind]
        wait = self._wait(bug, intent, breed)
        struck = [self.play.people[key] for key in intent.targets if wait == 0]
        return _Threat(
            bug,
            intent,
            wait,
            attacks=[(who, _attack(self.play, bug, who)) for who in struck],
            cost=0.8 if bug.carrying else menace(breed) * max(1, len(intent.targets)),
            ranged=breed.flies or breed.reach != "contact",
            hard=breed.flies or breed.shell > 0 or bug.range == CONTACT,
        )

    def _wait(self, bug: Bug, intent: Intent, breed: Breed) -> int:
        if intent.do in enemies.ATTACKS:
            return 0
        if intent.do == "carry":
            return FAR - bug.range
        if intent.do == "close":
            gap = bug.range - breed.speed - intent.power - RANGES.index(breed.reach)
            return 1 + (0 if enemies.leaps(breed) else max(0, gap))
        return 1 if intent.do in ("burrow", "aim") else 2

    def losses(self, plan: Outlook) -> float:
        now, queue = 0.0, list(self.later)
        for key, threat in self.threats.items():
            needed, intent = self.line.needed[key], threat.intent
            alive, left = _survival(key, needed, plan)
            delay = plan.delays.get(key, 0.0)
            acts, first = alive * (1 - delay), threat.wait + delay
            if threat.wait == 0:
                now += acts * threat.cost_now(plan)
            if intent.brings:
                called, share = self.play.stats.bugs[intent.brings.kind], acts * intent.brings.count
                queue.append((3.0, share * called.hits, share * menace(called), False))
            if intent.do == "wreck":
                now += 0.08 * alive * (1 - delay)
            cost = threat.cost * 0.5 if plan.cover and threat.ranged else threat.cost
            if least := threat.bug.hits - needed:
                alive, left = 1.0, left + least
            queue.append((max(1.0, first), left, alive * cost, threat.hard or first < 1.5))
        done, rounds = self._task(plan)
        return (1 - done) * (now + self._later(queue, rounds, 1.25 if plan.height else 1.0))

    def _task(self, plan: Outlook) -> tuple[float, float]:
        """The chance that this round finishes it, and the rounds that would be left if not."""
        if not (task := self.spec.task):
            return 0.0, self.rounds_left
        lacking = task.need - self.fight.progress
        done = successes(plan.work, lacking)
        left = max(1.0, lacking - sum(plan.work))
        return done, min(self.rounds_left, left / 1.2 - 0.3)

    def _later(self, queue: list[_Queued], rounds: float, boost: float) -> float:
        """The squad works through the queue, and each bug attacks in every round until its turn."""
        lost = volleys = 0.0
        for first, hits, cost, hard in sorted(queue):
            damage = (
                self.aimed if hard else (self.sure + self.aimed) / 2 if first < 2.5 else self.sure
            )
            volleys += hits / (damage * boost)
            when, end = first, min(rounds + 1, volleys + 1.5)
            while when < end:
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
