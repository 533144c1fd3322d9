"""A fight with bugs, round by round, until its aim is met or given up."""

from typing import Literal

from solo.engine.conditions import holds
from solo.engine.scenes import conclude
from solo.engine.standing_orders import directed
from solo.engine.step import Step
from solo.games.troopers import events
from solo.games.troopers.checks import Attempt
from solo.games.troopers.fight import enemies, tactics
from solo.games.troopers.fight.actions import Action, Do
from solo.games.troopers.fight.harm import Bleed, Triage
from solo.games.troopers.fight.menu import Turn
from solo.games.troopers.fight.orders import ONE_ROUND
from solo.games.troopers.fight.state import (
    Bug,
    FightState,
    GamePlay,
    fight_of,
    fight_spec,
    on_the_line,
)
from solo.games.troopers.schema import MODERATE, Fight, Wave
from solo.games.troopers.sheet import MORTAL, Character, pool
from solo.games.troopers.stats import CONTACT, RANGES

_OUTCOMES: dict[events.End, Literal["won", "fled", "lost"]] = {"fled": "fled", "late": "lost"}


def start(play: GamePlay, fight: Fight, at: str) -> None:
    waves = [index for index, wave in enumerate(fight.bugs) if holds(play, wave.when)]
    play.state.fight = FightState(at=at, waves=waves, room=fight.room)
    _arrive(play, 1)
    if fight.start == "wary":
        lookout = _best(play, "bug-hole")
        play.then(Attempt(lookout.id, "bug-hole", MODERATE, "spot"), Begin())
    elif fight.start == "standoff" and fight_of(play).bugs:
        crunch = play.roll(play.stats.bugs[fight_of(play).bugs[0].kind].crunch, 6)
        play.emit(events.StoodOff(crunch))
        play.then(Attempt(play.state.player, "fire-at-will", sum(crunch), "standoff"), Begin())
    else:
        play.then(Begin())


def resume(play: GamePlay) -> None:
    field = fight_of(play)
    field.round = max(0, field.round - 1)
    play.then(NewRound())


def _best(play: GamePlay, score: str) -> Character:
    return max(play.squad(), key=lambda p: (pool(play.stats, p.sheet, score), p is play.player))


def _arrive(play: GamePlay, round_number: int) -> None:
    field, waves = fight_of(play), fight_spec(play).bugs
    for index in [index for index in field.waves if waves[index].round <= round_number]:
        field.waves.remove(index)
        wave = waves[index]
        field.bugs += [_hatch(play, wave) for _ in range(wave.count)]
        play.emit(events.Arrived(wave.kind, wave.count, RANGES.index(wave.range)))


def _hatch(play: GamePlay, wave: Wave) -> Bug:
    field, breed = fight_of(play), play.stats.bugs[wave.kind]
    # Breeds that share an initial share a count, so that w2 is always one bug.
    initial = wave.kind[0]
    number = field.seen[initial] = field.seen.get(initial, 0) + 1
    return Bug(
        id=f"{initial}{number}",
        name=f"{breed.name} {number}",
        kind=wave.kind,
        hits=breed.hits,
        range=RANGES.index(wave.range),
    )


class Begin(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        field, start = fight_of(play), fight_spec(play).start
        slow = start == "ambush" or (start != "ready" and not play.state.outcome.passed)
        field.ambushed = slow and start != "standoff"
        play.emit(events.FightBegan(slow, start))
        play.then(*([BugsAct()] if slow else []), NewRound())


class NewRound(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        field = fight_of(play)
        field.round += 1
        field.ordered = field.asked = field.worked = field.ambushed = False
        field.sure_shots, field.evasion, field.strained = [], {}, []
        field.edge = play.take_edge()
        if field.order in ONE_ROUND or (field.order == "focus" and not field.bug(field.focus)):
            field.order = "free"
        _arrive(play, field.round)
        _man_the_gun(play)
        for bug in field.bugs:
            if bug.range == CONTACT and not bug.carrying:
                enemies.pick(play, bug)
        if field.bugs:
            play.emit(events.RoundBegan(field.at, field.round))
        # The player goes first. Grenades go before rifles, which can then finish what is left.
        order = sorted(
            play.party(),
            key=lambda p: (p is not play.player, not p.controlled, -p.sheet.grenades),
        )
        play.then(*(Up(person.id) for person in order), Bleed(), AfterFire())


def _man_the_gun(play: GamePlay) -> None:
    field, gun = fight_of(play), fight_spec(play).emplacement
    fit = [p for p in on_the_line(play) if p.squad and not p.sheet.incapacitated]
    if not gun or any(person.id == field.gunner for person in fit):
        return
    _leave_the_gun(play)
    if fit:
        gunner = max(fit, key=lambda p: (p is play.player, p.sheet.score("fire-at-will")))
        gunner.sheet.gear.append(gun)
        field.gunner = gunner.id
        play.emit(events.Geared(gunner.id, gun, True))


def _leave_the_gun(play: GamePlay) -> None:
    field, gun = fight_of(play), fight_spec(play).emplacement
    if field.gunner and gun in (gear := play.people[field.gunner].sheet.gear):
        gear.remove(gun)
    field.gunner = ""


class Up(Step, frozen=True):
    """Someone's place in the round."""

    who: str

    def run(self, play: GamePlay) -> None:
        field, who, task = fight_of(play), play.people[self.who], fight_spec(play).task
        if not who.here or field.fleeing or (task and field.progress >= task.need):
            return
        captor = field.captor(who.id)
        if who.sheet.stunned or captor:
            who.sheet.stunned = False
            play.emit(events.SatOut(who.id))
            tearing = field.attacker(who.id) if who.sheet.hits <= MORTAL else None
            if bug := captor or tearing:
                enemies.last_stand(play, who, bug.id)
        elif not field.bugs:
            if task and field.waves and not field.worked:
                field.worked = True
                worker = _best(play, play.stats.score_key(task.score))
                play.then(Do(worker.id, [Action("work")]))
        elif directed(play, who):
            play.then(Turn(who.id))
        else:
            actions, reason = tactics.plan(play, who, tactics.pressure(play))
            field.worked |= reason == "task"
            bug = field.bug(actions[-1].target)
            play.emit(events.Decided(who.id, reason, bug.name if bug else actions[-1].target))
            play.then(Do(who.id, actions))


class AfterFire(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        field, task = fight_of(play), fight_spec(play).task
        if task and field.progress >= task.need:
            play.then(End("done"))
        else:
            play.then(BugsAct(), EndRound())


class BugsAct(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        field = fight_of(play)
        # A clean break leaves only those already in contact a parting blow.
        acting = [bug for bug in field.bugs if field.fleeing != "clean" or bug.range == CONTACT]
        if field.fleeing == "caught":
            for bug in (bug for bug in acting if not bug.carrying):
                bug.range = max(CONTACT, bug.range - 1)
        play.then(*(enemies.BugActs(bug.id) for bug in acting))


class EndRound(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        field, fight = fight_of(play), fight_spec(play)
        if field.fleeing:
            play.then(End("fled"))
        elif not field.bugs and not field.waves:
            play.then(End("cleared"))
        elif fight.hold and field.round >= fight.hold:
            play.then(End("held"))
        elif fight.limit and field.round >= fight.limit:
            play.then(End("late"))
        else:
            play.then(NewRound())


class End(Step, frozen=True):
    how: events.End

    def run(self, play: GamePlay) -> None:
        field = fight_of(play)
        if captor := next((bug for bug in field.bugs if bug.carrying), None):
            play.then(self)
            enemies.carry_off(play, captor)
            return
        _leave_the_gun(play)
        for person in play.people.values():
            person.sheet.stunned = False
            if self.how == "fled" and person.standing == "dead":
                person.sheet.gear, person.sheet.grenades = [], 0
        play.state.fight = None
        play.emit(events.FightEnded(self.how))
        conclude(play, field.at, _OUTCOMES.get(self.how, "won"))
        play.then(Triage())
