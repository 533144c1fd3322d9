"""What the careful bot makes of a round's likely result, in lives. It reads only the board.

The weights for later rounds are rounded from a fit to fights replayed under each of several plans.
"""

from math import exp, prod

from solo.combat import intents
from solo.games.empire.fight.damage_codes import DOWN
from solo.games.empire.fight.forecast import Forecast, Outlook, Result
from solo.games.empire.fight.reserves import Reserves
from solo.games.empire.fight.state import RIDE, STEP, Foe, fight_spec, is_boss
from solo.games.empire.sheet import rating

# In lives.
_MOVES = {"call": 0.16, "rally": 0.02, "flank": 0.01, "wreck": 0.05, "hide": 0.02, "grab": 0.03}
_BLUNDERS = {"report": 0.04}
_AIMED = 0.08  # next round's attack, from an enemy that has had a round to get ready
_ARRIVAL = 0.07  # and from one that has only just come
_ANOTHER_ROUND = 0.1  # in which colleagues go on having ideas
_LIVID = 0.4  # the Computer's punishment
_OUTNUMBERED = 0.04  # each enemy beyond the first, in each round after the next
_UNCHECKED = 0.057  # and each that acts before the whole squad, halved for every quicker trooper
_RESERVE = 0.016  # for each attack to come, of foam or a block that is not kept for the rush
_COVER = 0.0024  # for each attack to come, of a trooper's getting into cover
_WRECKED = 0.4  # the squad's vehicle
_HIT = 0.01
_DEFEAT = 1.0
_MENACE = 0.012  # in a usual round, for each point of an enemy's attack

# In shots.
_TO_COME = 2.6  # to finish an enemy in a later wave
_SENT_FOR = 1.8
_PHASE = 1.4
_SHELTERED = 1.25  # times as many, for an enemy that gets into cover
_READY = 0.66  # from a trooper who is not Snafued, next round
_FIRING = 0.46  # from each trooper, in the rounds after that
_DISTRACTION = 0.25  # lost to answering an enemy that has taken aim

_WORKING = 0.34  # the share of later rounds that can be spared for the task
_UNREADY = 0.08  # the share that each Snafued trooper adds to the later danger
# The log-odds of running out of time: for each shot or success short, and the allowance for luck.
_CLEARING = (0.62, 0.55)
_FINISHING = (2.25, 2.0)


class Appraisal:
    def __init__(self, forecast: Forecast, shots_needed: dict[str, float]) -> None:
        self.forecast, self.play, self.fight = forecast, forecast.play, forecast.fight
        play, spec = self.play, fight_spec(self.play)
        self.limit, self.hold = spec.limit, spec.hold
        self.rounds_left = (spec.hold or spec.limit or 99) - self.fight.round
        self.shots_needed, self.reserves = shots_needed, Reserves(play, self.rounds_left)
        waves = [spec.foes[index] for index in self.fight.waves]
        self.to_come = sum(wave.count for wave in waves)
        self.due = sum(wave.count for wave in waves if wave.round <= self.fight.round + 1)
        self.least_rounds = max((wave.round - self.fight.round + 0.5 for wave in waves), default=0)
        self.troopers = {p.id: 0.5 if p.sheet.stage == DOWN else 1.0 for p in play.party()}
        self.strength = max(1.0, sum(self.troopers.values()))
        self.work_rate = 0.0
        if task := spec.task:
            skill = play.stats.skill_key(task.skill)
            best = sorted(rating(play.stats, p.sheet, skill) for p in play.party())[-2:]
            self.work_rate = sum(0.8 * max(0.05, (22 + each - task.vs) / 20) for each in best)
        foes = forecast.foes
        self.menace = {key: self._menace(foe) for key, foe in foes.items()}
        self.phases = sum(bool(intents.floor(play, key, foe.kind)) for key, foe in foes.items())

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
        return 1.5 * _AIMED if self.rounds_left and self.fight.intents[key].do == "aim" else 0.0

    def removal(self, key: str) -> float:
        """Roughly what it is worth to be rid of this enemy."""
        if self.limit and not self.rounds_left:
            return _DEFEAT
        return self.menace[key] * min(2, self.rounds_left) + (0.2 if self.limit else 0.02)

    def cost(self, outlook: Outlook, result: Result, livid: bool) -> float:
        """`livid` is whether the plan leaves the Computer so."""
        cost = 0.0
        for source, fatal in result.fatal.items():
            danger = self.forecast.dangers.get(source)
            weight = _WRECKED if danger and RIDE in danger.targets else 1
            cost += weight * result.happens[source] * fatal
        if blunder := self.fight.blunder:
            price = _BLUNDERS.get(self.play.stats.blunders[blunder.kind].do, 0.0)
            cost += price * result.happens[blunder.who]
        if self.rounds_left:
            return cost + self._afterwards(outlook, result, livid) + self._position(outlook, result)
        undone = sum(likely for likely, _ in self._work_left(result))
        cleared = prod(1 - standing for standing in result.standing.values())
        return cost + (_DEFEAT * undone * (1 - cleared) if self.limit else 0.0)

    def _position(self, outlook: Outlook, result: Result) -> float:
        """Who is left that fire is too slow to stop, and what is left to shelter the squad."""
        later, order = min(2, self.rounds_left - 1), self.forecast.order
        attacks = self.due + outlook.draws + later * (self.to_come + outlook.draws) / 2
        cost = 0.0
        for key, standing in result.standing.items():
            kind = self.play.stats.enemies[self.forecast.foes[key].kind]
            if self.play.stats.weapons[kind.weapon].code:
                quicker = sum(each in self.troopers for each in order[: order.index(key)])
                cost += _UNCHECKED * later * standing / 2**quicker
                attacks += min(standing, result.steady[key]) + later * standing / 2
        if self.hold and outlook.spends in ("foam", "block"):
            cost += _RESERVE * attacks
        return cost - _COVER * attacks * sum(ac == STEP for ac in outlook.covered.values())

    def _work_left(self, result: Result) -> list[tuple[float, int]]:
        """The chance of each amount, leaving out none at all. With no task it is endless."""
        if not (task := self.forecast.task):
            return [(1.0, 99)]
        lacking = task.need - self.fight.progress
        return [(likely, lacking - gained) for gained, likely in enumerate(result.work[:lacking])]

    def _afterwards(self, outlook: Outlook, result: Result, livid: bool) -> float:
        """The rounds to come, and the chance of running out of them."""
        made = dict.fromkeys(("aim", "call", "wreck"), 0.0)
        shots, menace, cleared = _TO_COME * self.to_come + _PHASE * self.phases, 0.0, 1.0
        for key, standing in result.standing.items():
            # However worn it is, an enemy that is standing takes some finishing off.
            needed = 0.62 * (self.shots_needed[key] * result.unworn[key] + standing)
            sheltered = outlook.shelters and not self.forecast.foes[key].cover
            shots += needed * (_SHELTERED if sheltered else 1)
            menace += 0.8 * self.menace[key] * min(standing, result.steady[key])
            cleared *= 1 - standing
            if (do := self.fight.intents[key].do) in made:
                made[do] += result.happens[key] * (result.steady[key] if do == "aim" else 1)
        sent_for = outlook.draws + made["call"]
        shots += _SENT_FOR * sent_for
        unfinished = 1.0 if self.to_come else 1 - cleared * max(0.0, 1 - sent_for)
        ready = sum(share * result.ready[key] for key, share in self.troopers.items())
        safety = self.reserves.safety(outlook.spends)

        next_round = menace + _ARRIVAL * (self.due + sent_for)
        next_round += unfinished * (_ANOTHER_ROUND + (_LIVID if livid else 0.0))
        each_round = _OUTNUMBERED * max(0.0, sum(result.standing.values()) - 1)
        exposure = 1 - safety + _UNREADY * (self.strength - ready)

        firepower = _READY * ready + _FIRING * self.strength * (self.rounds_left - 1)
        firepower += self.reserves.shots(outlook.spends) - _DISTRACTION * made["aim"]
        uncleared = unfinished * self._too_late(shots - firepower, *_CLEARING)
        cost = 0.0
        for likely, lacking in self._work_left(result):
            rounds, late = max(shots / (_READY * self.strength), self.least_rounds), uncleared
            if self.work_rate:
                rounds = min(rounds, lacking / self.work_rate)
                work = _WORKING * self.work_rate * self.rounds_left - 0.6 * made["wreck"]
                late *= self._too_late(lacking - work, *_FINISHING)
            later = max(0.0, min(rounds, self.rounds_left) - 1)
            cost += likely * (exposure * (next_round + later * each_round) + _DEFEAT * late)
        return cost

    def _too_late(self, shortfall: float, slope: float, allowance: float) -> float:
        """The more rounds are left, the less certain it is either way."""
        if not self.limit:
            return 0.0
        odds = slope * shortfall / self.rounds_left**0.4 - allowance
        return 1 / (1 + exp(min(30.0, -odds)))
