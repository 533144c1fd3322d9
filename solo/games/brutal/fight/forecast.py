"""What a plan is likely to come to, and what the careful bot thinks that is worth."""

from functools import reduce
from math import ceil
from operator import or_

from solo.combat import ground
from solo.games.brutal.checks import beats
from solo.games.brutal.fight import blasts, features, full_auto, mines
from solo.games.brutal.fight.harm import BARRICADE
from solo.games.brutal.fight.orders import near_enough, stragglers
from solo.games.brutal.fight.outlook import to_come
from solo.games.brutal.fight.proposal import Proposal
from solo.games.brutal.fight.rehearsal import Rehearsal
from solo.games.brutal.fight.samples import ALL, happens, share
from solo.games.brutal.fight.stand_ins import Board, StandIn
from solo.games.brutal.fight.state import ATTACKS, Job, fight_spec, held_out, mark
from solo.games.brutal.sheet import KATA, protection
from solo.games.brutal.terrain import INCHES, within

# In lives.
_FIRST_DEATH = 1.2
_WOUND = 0.15
_A_SQUARE = 0.022  # still between the squad and its objective
_TOO_LATE = 1.6
_GIVING_UP = 2.2
_RUN = 4  # squares a round
_DASH = 2  # squares from a mark
_NEARLY_OUT = 0.5  # the share of later harm that is left by then


def rehearse(board: Board, plan: Proposal) -> Rehearsal:
    rehearsal = Rehearsal(board, plan.orders)
    if plan.job:
        _rehearse_job(rehearsal, plan.job, plan.roll[1] if plan.roll else 1.0)
    rehearsal.play_out(plan.job.who if plan.job else "")
    return rehearsal


def _rehearse_job(rehearsal: Rehearsal, job: Job, odds: float) -> None:
    play, who = rehearsal.play, rehearsal.cast[job.who]
    who.first = who.second = 0
    works = happens(who.roll(), odds)
    match job.deed:
        case "use":
            _rehearse_ground(rehearsal, who, job.target)
        case "lob" if job.cell and job.item.startswith("smoke"):
            area = blasts.area_of(play, job.item) + INCHES
            near = rehearsal.board.terrain.near(job.cell, 1)
            rehearsal.sight.smoke |= {cell for cell in near if within(job.cell, cell, area)}
            rehearsal.sight_changed()
        case "lob" if job.cell:
            area = blasts.area_of(play, job.item)
            for foe in (each for each in rehearsal.targets if within(job.cell, each.cell, area)):
                if attack := blasts.attack_on(play, job.item, foe.figure):
                    rehearsal.hit(who, foe, works, attack)
        case "game-over":
            rehearsal.hosing = who, full_auto.automatic(play, who.figure)
            for foe in rehearsal.targets:
                rehearsal.hose(foe, None)
        case "kata":
            rehearsal.in_kata, who.second = who, ALL
            who.dodge = KATA - protection(play.stats, who.facts.sheet, burn=False, melee=False)
        case "dominate":
            rehearsal.cast[job.target].stopped = works
        case "blast":
            rehearsal.hit(who, rehearsal.cast[job.target], works, (1, 0, 0))
        case "door" if job.cell:
            rehearsal.shut.add(job.cell)
            rehearsal.sealed.add(job.cell)
            rehearsal.sight_changed()
        case "mine":
            rehearsal.mines[mines.ahead(play), job.item] = ALL


def _rehearse_ground(rehearsal: Rehearsal, who: StandIn, key: str) -> None:
    play = rehearsal.play
    feature = ground.feature(play, key)
    works = happens(who.roll(), beats(*features.ground_dice(play, who.figure, feature)[1:]))
    for foe in features.stopped_by(play, feature):
        if foe.id in rehearsal.cast:
            rehearsal.cast[foe.id].stopped = works
    if feature.use == "blast":
        power = feature.power or features.GROUND_BLAST
        for caught in (rehearsal.cast[each.id] for each in features.in_blast(play, feature)):
            rehearsal.hit(who, caught, works, (power, caught.facts.sheet.abilities["cn"], power))
    elif feature.use == "seal":
        rehearsal.floor_sealed = works
    elif feature.use == "light":
        rehearsal.bonus = 1
    elif feature.use == "cover":
        rehearsal.shelter = feature.power or BARRICADE


def stopped(foe: StandIn) -> int:
    """The rounds in which it never gets to attack, or a boss is as hurt as it can be.

    One that has not declared an attack on anyone must be dead, too.
    """
    if foe.facts.least:
        return ALL ^ foe.body.up
    return ALL & ~foe.attacked & (ALL if foe.facts.move in ATTACKS else ~foe.body.up)


class Forecast:
    def __init__(self, board: Board, plan: Proposal) -> None:
        self.board, self.plan, self.spec = board, plan, fight_spec(board.play)
        self.rehearsal = rehearse(board, plan)
        self.deaths = self.rehearsal.deaths()
        self.risk = share(reduce(or_, self.deaths, 0))

    def finishes(self) -> float:
        """The chance that the task is done this round."""
        task, done = self.spec.task, [ALL, 0, 0]
        for success in self.rehearsal.work:
            done = [ALL, done[1] | success, done[2] | (done[1] & success)]
        lacking = task.need - self.board.field.progress if task else 99
        return share(done[lacking]) if 0 < lacking < len(done) else 0.0

    def behind(self, letter: str) -> list[int]:
        """How many squares short of this mark each marine will be."""
        play = self.board.play
        steps, enough = self.board.terrain.steps_to(mark(play, letter)), near_enough(play)
        return [max(0, steps[each.cell] - enough) for each in self.rehearsal.squad]

    def worth(self) -> float:
        plan, spec = self.plan, self.spec
        giving_up = _GIVING_UP if plan.withdraws or plan.abandons == spec.exit != "" else 0.0
        if plan.abandons:
            return -len(stragglers(self.board.play, plan.abandons)) - _FIRST_DEATH - giving_up
        hurt = sum(1 - each.body.left() for each in self.rehearsal.squad)
        cost = sum(map(share, self.deaths)) + _FIRST_DEATH * self.risk + _WOUND * hurt + giving_up
        last = held_out(self.board.play)
        goal = spec.exit if plan.withdraws else spec.reach
        if last or (goal and not any(self.behind(goal))):
            return min(0.0, plan.merit) - cost
        # Running is done before anyone attacks, so the last dash to a mark is nearly safe.
        nearly_out = goal and max(self.behind(goal)) <= _DASH
        later = to_come(self.rehearsal) * (_NEARLY_OUT if nearly_out else 1) + self.still_to_do()
        return plan.merit - cost - (1 - self.finishes()) * later

    def still_to_do(self) -> float:
        spec, field = self.spec, self.board.field
        rounds_left = spec.limit - field.round
        if spec.reach:
            behind = self.behind(spec.reach)
            late = ceil(max(behind) / _RUN) > rounds_left
            return _A_SQUARE * (max(behind) + 2 * sum(behind) / len(behind)) + (
                _TOO_LATE if late else 0
            )
        if spec.task:
            steps = self.board.terrain.steps_to(mark(self.board.play, spec.task.place))
            away = max(0, min(steps[each.cell] for each in self.rehearsal.squad) - 1)
            lacking = spec.task.need - field.progress - sum(map(share, self.rehearsal.work))
            rounds = ceil(away / _RUN) + lacking / 1.4
            return (
                0.18 * rounds
                + _A_SQUARE * away
                + _TOO_LATE * min(1, max(0, rounds + 0.5 - rounds_left))
            )
        if spec.hold or spec.shuttle or (self.rehearsal.targets and self.in_range()):
            return 0.0
        # Nothing but the enemy's death will end it, so somebody has to go and find them.
        goal = self.board.foes[0].cell if self.board.foes else self.board.terrain.marks.get("N")
        steps = self.board.terrain.steps_to(goal) if goal and field.round > 2 else {}
        return 2 * _A_SQUARE * min(steps.get(each.cell, 0) for each in self.rehearsal.squad)

    def in_range(self) -> bool:
        return any(foe.body.lost[0] for foe in self.rehearsal.targets)
