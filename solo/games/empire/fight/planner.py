"""Makes a plan of some jobs: its forecast, its worth to the careful bot, and its menu line."""

from collections.abc import Collection, Iterator
from functools import cached_property
from math import prod

from solo.combat.rules import Plan
from solo.engine.step import Option, Step
from solo.games.empire.effects import MOODS
from solo.games.empire.fight import computer, wording
from solo.games.empire.fight.actions import WAIT
from solo.games.empire.fight.damage_codes import WOUNDED
from solo.games.empire.fight.execution import CarryOut
from solo.games.empire.fight.fire import FiringLine
from solo.games.empire.fight.forecast import Outlook, Result
from solo.games.empire.fight.state import (
    COMPUTER,
    DIVE,
    STANDING,
    STEP,
    VOLLEY,
    Claim,
    GamePlay,
    Job,
    aboard,
    fight_of,
)

# What the careful bot would give to keep the Computer's mood a step higher, in lives.
_MOOD = 0.035

_STILL_A_THREAT = 0.2  # the share of a move worth answering even if fire would stop it
_HOPELESS = 0.1  # a plan with less chance than this of its goal names a smaller one


class Planner:
    def __init__(self, play: GamePlay) -> None:
        self.play, self.fight, self.line = play, fight_of(play), FiringLine(play)
        self.forecast = self.line.forecast
        opinion = self.fight.opinion
        self.spared = opinion.target if opinion and opinion.wish == "spare" else ""

    @cached_property
    def hardest_first(self) -> list[str]:
        """The enemies, by what each would still cost after the squad's ordinary fire."""
        left, line = self.forecast.run(Outlook(self.rest_fire({}))), self.line

        def cost(key: str) -> float:
            later = left.standing[key] * line.appraisal.removal(key)
            return (_STILL_A_THREAT + left.happens[key]) * line.threat[key] + later

        return sorted(line.worst_first, key=cost, reverse=True)

    def rest_fire(
        self, jobs: dict[str, Job], dealt_with: Collection[str] = (), joined: str = ""
    ) -> dict[str, Job]:
        """These jobs, and everyone else shooting where it helps and the Computer allows."""
        foes = self.line.worst_first
        targets = [key for key in foes if key not in dealt_with and key != self.spared]
        return self.line.share(targets or foes, list(jobs), joined) | jobs

    def volley(self, targets: Collection[str]) -> Outlook:
        """Everyone who has a shot stands up to take it, unless they are in a vehicle."""
        jobs = self.line.share(targets)
        for who, job in jobs.items():
            if job.arm and not aboard(self.play):
                jobs[who] = Job("volley", job.target, job.arm)
        return Outlook(jobs, aim=VOLLEY)

    def busy(self, *people: str) -> dict[str, Job]:
        return dict.fromkeys(people, WAIT)

    def plan(
        self,
        command: str,
        label: str,
        outlook: Outlook,
        *,
        first: Step | None = None,
        claim: Claim | None = None,
        roll: tuple[str, float] | None = None,
        roller: str = "",
        price: str = "",
        cost: float = 0.0,
        mood: int = 0,
        usual: bool = False,
    ) -> Plan:
        """Its odds are those of `roll`, which are exact, or else a forecast of `claim`."""
        self._guard(outlook)
        result = self.forecast.run(outlook)
        verdict = mood + computer.verdict(self.play, outlook.jobs)

        def option() -> Option:
            test, odds = roll or (None, None)
            goal = self._within_reach(claim, outlook, result) if claim else None
            if goal:
                test, odds = wording.claimed(self.play, goal), self._chance(goal, result)
            hint = wording.hint(self.play, price, outlook, verdict, result)
            step = CarryOut(outlook.jobs, first, goal, roller, outlook.aim)
            return Option(command, label, step, hint, odds, test)

        now = self.play.state.supplies.mood
        after = max(-MOODS, min(MOODS, now + verdict))
        # It feels better for a punishment, or for being talked out of one.
        livid = after == -MOODS and COMPUTER not in self.forecast.dangers
        worth = _MOOD * (after - now) - self.line.appraisal.cost(outlook, result, livid) - cost
        return Plan(command.split()[0], worth, option, usual)

    def _guard(self, outlook: Outlook) -> None:
        for key, job in outlook.jobs.items():
            if job.verb == "dodge":
                outlook.guard[key] = outlook.guard.get(key, 0) + STEP
            elif job.verb == "volley":
                outlook.guard[key] = outlook.guard.get(key, 0) + STANDING
            elif job.verb == "cover":
                outlook.covered[key] = outlook.covered.get(key, 0) + STEP
            elif job.verb == "dive":
                outlook.floored.append(key)
        outlook.covered |= dict.fromkeys(outlook.floored, DIVE)

    def _within_reach(self, claim: Claim, outlook: Outlook, result: Result) -> Claim:
        goals = (claim, *self._smaller_goals(claim, outlook))
        likely = (goal for goal in goals if self._chance(goal, result) >= _HOPELESS)
        return next(likely, self.nobody_dies())

    def _smaller_goals(self, claim: Claim, outlook: Outlook) -> Iterator[Claim]:
        if claim.that == "reaches":
            yield Claim("reaches", number=self.fight.progress + 1)
        elif claim.that != "lives":
            if claim.that == "stops":
                yield from (Claim("stops", [key]) for key in claim.whom)
            shot_at = {job.target for job in outlook.jobs.values() if job.arm}
            for key in (key for key in self.line.worst_first if key in shot_at):
                yield Claim("drops", [key])
                yield Claim("drops", [key], max(WOUNDED, self.forecast.foes[key].stage + 1))

    def _chance(self, claim: Claim, result: Result) -> float:
        match claim.that:
            case "stops":
                return prod(1 - self._gets_through(key, result) for key in claim.whom)
            case "drops" if claim.number:
                return prod(1 - result.unwounded[key] for key in claim.whom)
            case "drops":
                return prod(1 - result.standing[key] for key in claim.whom)
            case "lives":
                dangers = self.forecast.dangers
                aimed = [key for key in dangers if set(dangers[key].targets) & set(claim.whom)]
                return result.nobody_dies(aimed if claim.whom else result.fatal)
        return sum(result.work[claim.number - self.fight.progress :])

    def _gets_through(self, key: str, result: Result) -> float:
        """A hit after its turn still spoils an enemy's aim."""
        aiming = self.fight.intents[key].do == "aim"
        return result.happens[key] * (result.steady[key] if aiming else 1)

    def claim_on(self, jobs: dict[str, Job]) -> Claim | None:
        """The moves that these jobs are in time to stop; failing that, whom they may drop."""
        place, shot_at = self.line.place, {j.target: None for j in jobs.values() if j.arm}
        foes = [key for key in self.line.worst_first if key in shot_at]
        intents = self.fight.intents
        early = {
            job.target for who, job in jobs.items() if job.arm and place[who] < place[job.target]
        }
        in_time = [
            key
            for key in foes
            if intents[key].do == "aim" or (key in early and intents[key].do != "reel")
        ]
        if in_time:
            return Claim("stops", in_time[:2])
        return Claim("drops", foes[:1]) if foes else None

    def nobody_dies(self) -> Claim:
        return Claim("lives", number=self.fight.losses)
