"""Who can act this round, and how their fire is best shared out."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from solo.games.empire.fight.actions import FISTS, WAIT, arms_of, can_take_cover
from solo.games.empire.fight.appraisal import Appraisal
from solo.games.empire.fight.damage_codes import DOWN
from solo.games.empire.fight.forecast import Forecast
from solo.games.empire.fight.odds import Effect
from solo.games.empire.fight.state import VOLLEY, GamePlay, Job, aboard, living
from solo.games.empire.sheet import Arm, Character, rating


class _Shot(NamedTuple):
    job: Job
    # For each enemy caught: the effect, and what its stopping and its wearing down are worth.
    gains: list[tuple[str, Effect, float, float]]


class FiringLine:
    def __init__(self, play: GamePlay) -> None:
        self.play, self.forecast = play, Forecast(play)
        self.place = {key: index for index, key in enumerate(self.forecast.order)}
        mine = (p for p in living(play) if not p.controlled or p is play.player)
        # Everyone whom a plan can give a job, quickest first.
        self.people = sorted(
            (p for p in mine if not p.sheet.stunned), key=lambda p: self.place[p.id]
        )
        blunder = self.forecast.fight.blunder
        self.blunderer = blunder.who if blunder else ""
        self.hands = [p for p in self.people if p.id != self.blunderer and p.sheet.stage < DOWN]
        self.shots = {p.id: self._best_shots(p) for p in self.people if not p.sheet.shaken}
        self.appraisal = Appraisal(self.forecast, self._shots_needed())
        self.threat = {key: self.appraisal.threat(key) for key in self.forecast.foes}
        self.worst_first = sorted(self.threat, key=lambda key: -self.threat[key])
        self._shots: dict[str, dict[str, _Shot]] = {}
        self._shared: dict[tuple[object, ...], dict[str, Job]] = {}

    def best(self, skill: str, among: list[Character] | None = None) -> list[Character]:
        """Best first. Someone who is Snafued has no shot to give up, which counts for a lot."""

        def fitness(person: Character) -> int:
            return rating(self.play.stats, person.sheet, skill) + (3 if person.sheet.shaken else 0)

        return sorted(self.hands if among is None else among, key=fitness, reverse=True)

    def _arms(self, who: Character) -> list[Arm]:
        """A vehicle's gun goes to the best shot who is not also the best driver."""
        arms = arms_of(self.play, who)
        if aboard(self.play):
            crew = [p for p in self.best("vehicles")[1:] or self.hands if not p.sheet.shaken]
            if crew and who is self.best("blasters", crew)[0]:
                return arms[:1]
            arms = [arm for arm in arms if arm in who.sheet.arms]
        arms = [arm for arm in arms if not self.play.stats.weapons[arm.kind].thrown]
        return [arm for arm in arms if arm != FISTS] or arms

    def _best_shots(self, who: Character) -> dict[str, Job]:
        arms, found = self._arms(who), {}
        for key in self.forecast.foes if arms else ():
            at_best = (self.forecast.effects(who.id, arm, key, VOLLEY) for arm in arms)
            worth = [sum(each.stops + each.wears for _, each in caught) for caught in at_best]
            if max(worth):
                found[key] = Job("attack", key, arms[worth.index(max(worth))])
        return found

    def _shots_needed(self) -> dict[str, float]:
        """To finish each enemy, going by those who can attack now and by a usual trooper."""
        needed = {}
        for key in self.forecast.foes:
            jobs = ((who, shots[key].arm) for who, shots in self.shots.items() if key in shots)
            wears = [self.forecast.effects(who, arm, key)[0][1].wears for who, arm in jobs if arm]
            needed[key] = (len(wears) + 1) / (sum(wears) + 0.4)
        return needed

    def share(
        self, targets: Collection[str], busy: Collection[str] = (), joined: str = ""
    ) -> dict[str, Job]:
        """A job for everyone who is not `busy`. `joined` is a colleague who has seen sense."""
        key = (tuple(targets), tuple(busy), joined)
        if key not in self._shared:
            free = [p for p in self.people if p.id not in busy]
            free = [p for p in free if p.id != self.blunderer or p.id == joined]
            self._shared[key] = self._share(free, targets)
        return dict(self._shared[key])

    def _share(self, people: list[Character], targets: Collection[str]) -> dict[str, Job]:
        """Each in turn takes the shot that does most good, after those already given out."""
        unstopped, unworn = dict.fromkeys(self.threat, 1.0), dict.fromkeys(self.threat, 1.0)
        jobs = {}
        for who in people:
            best, most = None, -1.0
            for shot in (each for key, each in self._weighed(who.id).items() if key in targets):
                good = 0.0
                for key, _, stopping, wearing in shot.gains:
                    good += unstopped[key] * stopping + unworn[key] * wearing
                if good > most:
                    best, most = shot, good
            jobs[who.id] = best.job if best else self._keep_safe(who)
            for key, effect, _, _ in best.gains if best else ():
                unstopped[key] *= 1 - effect.stops
                unworn[key] *= 1 - effect.wears
        return jobs

    def _weighed(self, who: str) -> dict[str, _Shot]:
        if who not in self._shots:
            self._shots[who] = {
                target: _Shot(job, list(self._gains(who, job)))
                for target, job in self.shots.get(who, {}).items()
            }
        return self._shots[who]

    def _gains(self, who: str, job: Job) -> Iterator[tuple[str, Effect, float, float]]:
        assert job.arm
        for key, effect in self.forecast.effects(who, job.arm, job.target):
            stopping = effect.stops * self._stopping(who, key)
            yield key, effect, stopping, effect.wears * self.appraisal.removal(key)

    def _stopping(self, who: str, key: str) -> float:
        """A hit stops this round's move if it comes first, and otherwise the next round's."""
        if self.place[who] < self.place[key] and self.threat[key]:
            return self.threat[key]
        return self.appraisal.menace[key] + self.appraisal.next_threat(key)

    def _keep_safe(self, who: Character) -> Job:
        if who.sheet.stage == DOWN or aboard(self.play):
            return WAIT
        return Job("cover" if can_take_cover(self.play, who) else "dodge")
