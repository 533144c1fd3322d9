"""How a round is likely to go under a plan, worked through in the order of initiative.

It treats each attack as independent of the rest, so its figures are shown as "about".
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import prod

from solo.games.empire.checks import has_help, odds_in_fight
from solo.games.empire.fight import colleagues, computer, enemies
from solo.games.empire.fight.damage_codes import DOWN
from solo.games.empire.fight.execution import fuse_attack
from solo.games.empire.fight.odds import Danger, Effect, Matchup, effect_of_harm
from solo.games.empire.fight.state import (
    COMPUTER,
    RIDE,
    GamePlay,
    Job,
    fight_of,
    fight_spec,
    in_order,
)
from solo.games.empire.fight.state import enemies as standing
from solo.games.empire.fight.weapons import attack_parts, spread
from solo.games.empire.sheet import Arm

FUSE = "fuse"
_BOOST = 3  # the margin for each step that a blaster does
_DOWNING = 3 * _BOOST  # and for leaving a trooper Down


@dataclass(slots=True)
class Outlook:
    """What a plan does. Each chance is of something settled before anyone's turn."""

    jobs: dict[str, Job] = field(default_factory=dict)
    halted: dict[str, float] = field(default_factory=dict)  # an enemy, a colleague or the Computer
    removed: dict[str, float] = field(default_factory=dict)
    blasted: dict[str, float] = field(default_factory=dict)
    guard: dict[str, int] = field(default_factory=dict)  # extra AC
    covered: dict[str, int] = field(default_factory=dict)  # and more, except against a lob
    floored: list[str] = field(default_factory=list)  # who will spend next round getting up
    aim: int = 0  # added to the squad's attacks
    spends: str = ""  # one of the squad's reserves
    draws: float = 0.0  # enemies that it brings, on average
    shelters: bool = False  # leaves the enemy in cover


@dataclass(slots=True)
class Result:
    """Chances, by enemy or by the source of a threat."""

    happens: dict[str, float]
    fatal: dict[str, float]  # if it happens
    standing: dict[str, float]
    unworn: dict[str, float]
    steady: dict[str, float]  # that it is not Snafued for next round
    work: list[float]  # of no successes at the task, of one, and so on
    unwounded: dict[str, float] = field(default_factory=dict)
    down: dict[str, float] = field(default_factory=dict)  # newly, and fighting on
    ready: dict[str, float] = field(default_factory=dict)  # that a trooper can fire next round

    def nobody_dies(self, sources: Iterable[str]) -> float:
        return prod(1 - self.happens[source] * self.fatal[source] for source in sources)


def dangers(play: GamePlay) -> dict[str, Danger]:
    """Every declared attack on the squad, by its source."""
    attacks = {foe.id: enemies.attack_of(play, foe) for foe in standing(play)}
    attacks |= {COMPUTER: computer.attack_of(play), FUSE: fuse_attack(play)}
    if blunder := fight_of(play).blunder:
        attacks[blunder.who] = colleagues.attack_of(play, blunder)
    return {source: Danger(play, attack) for source, attack in attacks.items() if attack}


class Forecast:
    def __init__(self, play: GamePlay) -> None:
        self.play, self.fight = play, fight_of(play)
        self.foes = {foe.id: foe for foe in standing(play)}
        self.order = in_order(play)
        self.dangers = dangers(play)
        self.task = fight_spec(play).task
        self._bonuses: dict[tuple[str, ...], tuple[int, bool]] = {}
        self._effects: dict[tuple[object, ...], list[tuple[str, Effect]]] = {}
        self._matchups: dict[tuple[str, ...], Matchup] = {}
        self._work: dict[str, float] = {}

    def effects(self, who: str, arm: Arm, target: str, aim: int = 0) -> list[tuple[str, Effect]]:
        """On each enemy that the attack would catch."""
        key = (who, target, aim, arm.kind, *arm.mods)
        if (found := self._effects.get(key)) is None:
            bonus, helped = self._bonus(who, arm)
            others = [each for each in self.foes if each != target][: spread(self.play, arm) - 1]
            found = self._effects[key] = [
                (each, self._matchup(arm, each).effect(bonus + aim, helped))
                for each in (target, *others)
            ]
        return found

    def _bonus(self, who: str, arm: Arm) -> tuple[int, bool]:
        key = (who, arm.kind, *arm.mods)
        if key not in self._bonuses:
            total = sum(amount for _, amount in attack_parts(self.play, who, arm))
            self._bonuses[key] = total, has_help(self.play, who)
        return self._bonuses[key]

    def _matchup(self, arm: Arm, target: str) -> Matchup:
        key = (target, arm.kind, *arm.mods)
        if key not in self._matchups:
            self._matchups[key] = Matchup(self.play, arm, self.foes[target])
        return self._matchups[key]

    def work_chance(self, who: str) -> float:
        if who not in self._work:
            assert self.task
            play, skill = self.play, self.play.stats.skill_key(self.task.skill)
            self._work[who] = odds_in_fight(play, play.people[who], skill, self.task.vs)
        return self._work[who]

    def run(self, outlook: Outlook) -> Result:
        left = {key: 1 - outlook.removed.get(key, 0.0) for key in self.foes}
        result = Result({}, {}, left, dict(left), dict.fromkeys(self.foes, 1.0), [1.0])
        result.unwounded, result.down = dict(left), dict.fromkeys(self.foes, 0.0)
        # Until a trooper's turn, this is the chance that nothing has spoiled this round's shot.
        ready = result.ready = dict.fromkeys(self.order, 1.0)
        upright, unfinished = dict(ready), 1.0
        for key, odds in outlook.blasted.items():
            _strike(result, [(key, effect_of_harm(self.play, self.foes[key], DOWN))], odds)
        for key in (COMPUTER, FUSE, *self.order):
            goes = (1 - outlook.halted.get(key, 0.0)) * unfinished
            if key in self.foes:
                if self.fight.intents[key].do == "reel" or key in outlook.halted:
                    goes *= result.steady[key] if key in outlook.halted else 0.0
                else:
                    goes, result.steady[key] = goes * result.steady[key], 1.0
                result.happens[key] = goes
                if self.fight.intents[key].do == "grab":
                    for target in set(self.fight.intents[key].targets) & set(ready):
                        ready[target] *= 1 - goes
            elif self.fight.blunder and key == self.fight.blunder.who:
                result.happens[key] = goes * ready[key]
                self._blunder(result, result.happens[key], outlook.aim)
                ready[key] *= outlook.halted.get(key, 0.0)
            elif key in self.dangers:
                result.happens[key] = goes
            if key in self.dangers:
                self._suffer(key, outlook, result, ready, upright)
            if job := outlook.jobs.get(key):
                if job.arm:
                    effects = self.effects(key, job.arm, job.target, outlook.aim)
                    _strike(result, effects, ready[key])
                elif job.verb == "work":
                    odds, was = upright[key] * self.work_chance(key), result.work
                    pairs = zip([*was, 0.0], [0.0, *was], strict=True)
                    result.work = [same * (1 - odds) + fewer * odds for same, fewer in pairs]
                    assert self.task
                    unfinished = sum(result.work[: self.task.need - self.fight.progress])
            ready[key] = 0.0 if key in outlook.floored else 1.0
        return result

    def _suffer(
        self,
        source: str,
        outlook: Outlook,
        result: Result,
        ready: dict[str, float],
        upright: dict[str, float],
    ) -> None:
        danger, guard, goes = self.dangers[source], outlook.guard, result.happens[source]
        if outlook.covered and not danger.lobbed:
            guard = {k: guard.get(k, 0) + outlook.covered.get(k, 0) for k in danger.targets}
        if source in self.play.people:  # the plan's aim counts for a colleague's blunder too
            guard = {k: guard.get(k, 0) - outlook.aim for k in danger.targets}
        result.fatal[source] = danger.fatal(guard)
        for key in (key for key in danger.targets if key != RIDE):
            # A Wounded trooper shrugs off the lesser hits.
            steps = max(0, self.play.people[key].sheet.stage - 1)
            ready[key] *= 1 - goes * danger.hits(key, guard, _BOOST * steps)
            upright[key] *= 1 - goes * danger.hits(key, guard, _DOWNING)

    def _blunder(self, result: Result, goes: float, aim: int) -> None:
        blunder = self.fight.blunder
        assert blunder
        idea = self.play.stats.blunders[blunder.kind]
        if idea.do == "prototype":
            works = 1 - idea.power / 20
            result.fatal[blunder.who] = idea.power / 20
            kills = Effect(works, works, works, works, hits=works)
            _strike(result, [(key, kills) for key in blunder.foes], goes)
        elif idea.do == "grenade":
            for key in blunder.foes:
                effects = self.effects(blunder.who, Arm("frag"), key, idea.power + aim)
                _strike(result, effects[:1], goes)


def _strike(result: Result, effects: list[tuple[str, Effect]], likely: float) -> None:
    for key, effect in effects:
        standing, down = result.standing[key], result.down[key]
        gives_up = down * likely * (effect.hits - effect.drops)
        result.steady[key] *= 1 - likely * effect.stops
        if gives_up:
            result.steady[key] *= 1 - gives_up / standing
        result.standing[key] = standing * (1 - likely * effect.drops) - gives_up
        result.down[key] += likely * ((standing - down) * effect.downs - down * effect.hits)
        result.unworn[key] *= 1 - likely * effect.wears
        result.unwounded[key] *= 1 - likely * effect.wounds
