"""Carries out the plan that was chosen, and says whether its odds came true."""

from solo.combat import ground
from solo.combat.events import Unperformed
from solo.combat.state import task_done
from solo.engine.events import Resolved
from solo.engine.step import Step
from solo.games.brutal.events import Did
from solo.games.brutal.fight import actions, attacks
from solo.games.brutal.fight.harm import die, least_hp
from solo.games.brutal.fight.orders import stragglers
from solo.games.brutal.fight.segments import Round
from solo.games.brutal.fight.state import (
    ATTACKS,
    Claim,
    Figure,
    GamePlay,
    Job,
    Order,
    fight_of,
    figure_of,
    move_of,
    side,
)


class CarryOut(Step, frozen=True):
    orders: dict[str, Order] = {}
    job: Job | None = None
    claim: Claim | None = None
    withdraws: bool = False
    abandons: str = ""

    def run(self, play: GamePlay) -> None:
        field = fight_of(play)
        field.edge += play.take_edge()
        if self.abandons:
            field.leaving = True
            _abandon(play, self.abandons)
            return
        field.withdrawing, field.claim = self.withdraws, self.claim
        for marine in side(play, True):
            marine.order = self.orders.get(marine.id, Order())
        if self.job:
            play.then(DoJob(self.job, judged=self.claim == Claim("job")))


class DoJob(Step, frozen=True):
    job: Job
    judged: bool
    order: Order | None = None  # for a marine whom the player steers

    def run(self, play: GamePlay) -> None:
        if self.order:
            GiveOrder(self.job.who, self.order).run(play)
        passed = actions.do(play, self.job)
        if self.judged:
            play.emit(Resolved(passed))


class GiveOrder(Step, frozen=True):
    """For a marine whom the player steers, in place of their part in the plan."""

    who: str
    order: Order

    def run(self, play: GamePlay) -> None:
        if marine := figure_of(play, self.who):
            marine.order = self.order


class PlayRound(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        field = fight_of(play)
        sent = [f for f in side(play, True) if f.order.goal not in (None, f.cell) and not f.routed]
        frozen = [each for each in sent if not each.actions]
        Round(play).play_out()
        if (claim := field.claim) and claim.of != "job":
            done = task_done(play) if claim.of == "task" else _all_stopped(play, claim.foes)
            play.emit(Resolved(done))
        stuck = [f for f in sent if f in field.figures and not (f.moved or f.routed)]
        for marine in stuck[:1]:
            play.emit(Unperformed(marine.id, f"gets nowhere: {_hindrance(marine, frozen)}."))
        if 0 in field.stood.values():
            for key in [key for key in field.ground if ground.feature(play, key).use == "cover"]:
                if field.ground[key] == "held":
                    ground.lose(play, key)


def _hindrance(marine: Figure, frozen: list[Figure]) -> str:
    if marine in frozen or marine.tested:
        return "fear has cost the time"
    return "a door, the enemy or the APDE's arc is in the way"


def _all_stopped(play: GamePlay, foes: list[str]) -> bool:
    def stopped(key: str) -> bool:
        foe = figure_of(play, key)
        if foe and least_hp(play, foe):
            return not attacks.can_be_hurt(play, foe)
        return key not in fight_of(play).attacked and (not foe or move_of(play, foe) in ATTACKS)

    return all(map(stopped, foes))


def _abandon(play: GamePlay, letter: str) -> None:
    for figure in stragglers(play, letter):
        fight_of(play).figures.remove(figure)
        play.emit(Did(figure.id, "left-behind"))
        die(play, play.people[figure.id], cause="left behind")
