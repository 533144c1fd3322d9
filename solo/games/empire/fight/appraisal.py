"""What the careful bot makes of a round's likely result, in lives. It reads only the board."""

from math import exp

from solo.combat import intents
from solo.games.empire.fight.forecast import Forecast, Result
from solo.games.empire.fight.state import RIDE, Foe, fight_spec, is_boss
from solo.games.empire.sheet import rating

# What it costs to let each move through, besides anyone that it kills.
_MOVES = {"call": 0.16, "rally": 0.06, "flank": 0.04, "wreck": 0.05, "hide": 0.02, "grab": 0.05}
_BLUNDERS = {"report": 0.06}
_AIMED = 0.2  # next round's attack, from an enemy that has had a round to get ready
_WRECKED = 0.4  # the squad's vehicle
_HIT = 0.025
_DEFEAT = 1.0
_SHOTS_EACH = 2.2  # to finish an enemy that has not arrived yet
_SURENESS = 3.2  # how sharply the chance of finishing in time follows the rounds to spare
_MENACE = 0.012  # in a usual round, for each point of an enemy's attack
_FIRING = 0.62  # the share of the squad that gets a shot off in a usual round


class Appraisal:
    def __init__(self, forecast: Forecast, shots_needed: dict[str, float]) -> None:
        self.forecast, self.play, self.fight = forecast, forecast.play, forecast.fight
        play, spec = self.play, fight_spec(self.play)
        self.limit = spec.limit
        self.rounds_left = (spec.hold or spec.limit or 99) - self.fight.round
        self.shots_needed = shots_needed
        coming = sum(spec.foes[index].count for index in self.fight.waves)
        self.to_come = _SHOTS_EACH * (coming + sum(wave.count for wave in self.fight.coming))
        last_wave = max((spec.foes[index].round for index in self.fight.waves), default=0)
        self.least_rounds = last_wave - self.fight.round + 0.5 if last_wave else 0.0
        self.shots = _FIRING * max(1, len(play.party()))
        self.work_rate = 0.0
        if task := spec.task:
            skill = play.stats.skill_key(task.skill)
            best = sorted(rating(play.stats, p.sheet, skill) for p in play.party())[-2:]
            self.work_rate = sum(0.8 * max(0.05, (22 + each - task.vs) / 20) for each in best)
        self.menace = {key: self._menace(foe) for key, foe in forecast.foes.items()}

    def _menace(self, foe: Foe) -> float:
        """In a usual round."""
        block = self.play.stats.enemies[foe.kind]
        menace = _MENACE * max(3, block.attack) * (1.5 if is_boss(self.play, foe) else 1)
        return menace if self.rounds_left else 0.0

    def threat(self, key: str) -> float:
        """What it would cost to let this enemy's move through."""
        if danger := self.forecast.dangers.get(key):
            return danger.fatal({}) * (_WRECKED if RIDE in danger.targets else 1) + _HIT
        if key not in self.forecast.foes or not self.rounds_left:
            return 0.0
        return _MOVES.get(self.fight.intents[key].do, 0.0) + self.next_threat(key)

    def next_threat(self, key: str) -> float:
        """What its aiming adds to next round."""
        return _AIMED if self.rounds_left and self.fight.intents[key].do == "aim" else 0.0

    def removal(self, key: str) -> float:
        """Roughly what it is worth to be rid of this enemy."""
        return self.menace[key] * min(2, self.rounds_left) + (0.15 if self.limit else 0.02)

    def cost(self, result: Result) -> float:
        cost = _HIT * result.hurt if self.rounds_left else 0.0
        for source, fatal in result.fatal.items():
            danger = self.forecast.dangers.get(source)
            weight = _WRECKED if danger and RIDE in danger.targets else 1
            cost += weight * result.happens[source] * fatal
        if blunder := self.fight.blunder:
            price = _BLUNDERS.get(self.play.stats.blunders[blunder.kind].do, 0.0)
            cost += price * result.happens[blunder.who]
        return cost + self._afterwards(result)

    def _afterwards(self, result: Result) -> float:
        """The rounds to come, and the chance of running out of them."""
        shots, next_round, each_round, cleared = self.to_come, 0.0, 0.0, 1.0
        for key, foe in self.forecast.foes.items():
            standing, happens = result.standing[key], result.happens[key]
            shots += self.shots_needed[key] * result.unworn[key]
            if is_boss(self.play, foe) and intents.floor(self.play, key, foe.kind):
                shots += 4
            cleared *= 1 - standing
            steady = min(standing, result.steady[key])
            next_round += self.menace[key] * steady
            next_round += happens * _MOVES.get(self.fight.intents[key].do, 0.0)
            next_round += happens * result.steady[key] * self.next_threat(key)
            each_round += self.menace[key] * standing
        unfinished = 1.0 if self.to_come else 1 - cleared
        cost, task = 0.0, self.forecast.task
        for gained, likely in enumerate(result.work):
            lacking = task.need - self.fight.progress - gained if task else 99
            if lacking <= 0:
                continue
            if not self.rounds_left:
                cost += likely * unfinished * (_DEFEAT if self.limit else 0.0)
                continue
            rounds = max(shots / self.shots, self.least_rounds)
            if self.work_rate:
                rounds = min(rounds, lacking / self.work_rate)
            later = max(0.0, min(rounds, self.rounds_left) - 1)
            # Colleagues go on having ideas for as long as the fight lasts.
            risk = next_round + later * (0.6 * each_round + 0.03) + 0.03 * unfinished
            if self.limit:
                spare = (self.rounds_left - rounds) / self.rounds_left**0.7
                late = 1 / (1 + exp(min(30, _SURENESS * spare)))
                risk += _DEFEAT * min(unfinished, late)
            cost += likely * risk
        return cost
