"""Fights with bugs, as the shared round sees them."""

from collections.abc import Mapping

from solo.combat.rules import Ending, Plan, Rules
from solo.combat.schema import Move, Reinforcement, Wave
from solo.combat.state import Intent, task_done
from solo.engine.standing_orders import directed
from solo.engine.step import Option, Step
from solo.errors import SoloError
from solo.games.troopers import events, schema
from solo.games.troopers.checks import Attempt
from solo.games.troopers.fight import enemies, plans, refusals, single_actions, tactics
from solo.games.troopers.fight.actions import Do
from solo.games.troopers.fight.harm import Bleed, Triage
from solo.games.troopers.fight.last_stand import last_stand
from solo.games.troopers.fight.state import (
    Bug,
    FightState,
    GamePlay,
    fight_of,
    fight_spec,
    on_the_line,
)
from solo.games.troopers.schema import MODERATE, Fight
from solo.games.troopers.sheet import MORTAL, pool
from solo.games.troopers.stats import FAR, RANGES, Breed, Stats
from solo.words import slug


class TroopersRules(Rules[GamePlay, Stats]):
    kinds_key = "bugs"
    moves = enemies.MOVES
    situations = (*RANGES, "in-reach", "alone")
    uses = ("blast", "block", "cover", "height")
    places = RANGES

    def kinds(self, stats: Stats) -> Mapping[str, Breed]:
        return stats.bugs

    def usual_moves(self, stats: Stats, kind: str) -> list[Move]:
        return enemies.usual_moves(stats.bugs[kind])

    def enemies(self, play: GamePlay) -> dict[str, str]:
        return {bug.id: bug.kind for bug in fight_of(play).bugs}

    def health(self, play: GamePlay, enemy: str) -> float:
        bug = fight_of(play).bug(enemy)
        return bug.hits / play.stats.bugs[bug.kind].hits if bug else 0.0

    def new_state(self, play: GamePlay, at: str) -> FightState:
        spec = play.beat(at).fight
        assert isinstance(spec, Fight)
        return FightState(at=at, room=spec.room)

    def spawn(
        self, play: GamePlay, wave: Wave | Reinforcement, names: list[tuple[str, int]]
    ) -> None:
        breed = play.stats.bugs[wave.kind]
        where = wave.range if isinstance(wave, schema.Wave) else getattr(wave, "where", "")
        band = next((band for band, name in enumerate(RANGES) if name == where), FAR)
        fight_of(play).bugs += [
            Bug(id=key, name=f"{breed.name} {number}", kind=wave.kind, hits=breed.hits, range=band)
            for key, number in names
        ]
        play.emit(events.Arrived(wave.kind, wave.count, band, fight_of(play).round == 0))

    def begin(self, play: GamePlay) -> None:
        start, bugs = fight_spec(play).start, fight_of(play).bugs
        play.then(Surprise())
        if start == "wary":
            lookout = max(play.squad(), key=lambda p: pool(play.stats, p.sheet, "bug-hole"))
            play.then(Attempt(lookout.id, "bug-hole", MODERATE, "spot"))
        elif start == "standoff" and bugs:
            crunch = play.roll(play.stats.bugs[bugs[0].kind].crunch, 6)
            play.emit(events.StoodOff(crunch))
            play.then(Attempt(play.state.player, "fire-at-will", sum(crunch), "standoff"))

    def begin_round(self, play: GamePlay) -> None:
        fight = fight_of(play)
        fight.ordered = fight.worked = fight.moving = fight.blocked = False
        fight.sure_shots, fight.evasion, fight.strained, fight.acted = [], {}, [], []
        if fight.round > 1:
            fight.surprised = fight.ambushed = False
        if fight.order in ("grenades", "back") or (
            fight.order == "focus" and not fight.bug(fight.focus)
        ):
            fight.order = "free"
        _man_the_gun(play)

    def declare(self, play: GamePlay, enemy: str) -> Intent:
        return enemies.declare(play, enemy)

    def plans(self, play: GamePlay) -> list[Plan]:
        return plans.open_plans(play)

    def contenders(self, play: GamePlay) -> list[Plan]:
        return plans.contenders(play)

    def quiet_round(self, play: GamePlay) -> Step | None:
        return plans.quiet_round(play)

    def menu_length(self, play: GamePlay) -> int:
        return 4 if len(fight_of(play).bugs) > 3 else 5

    def single_actions(self, play: GamePlay) -> list[Option]:
        return single_actions.options(play, play.player)

    def typed(self, play: GamePlay, text: str) -> Option | None:
        refused = refusals.of_specialist(play, slug(text).partition("-")[0])
        if refused:
            raise SoloError(refused)
        return plans.typed(play, text) or single_actions.typed(play, play.player, text)

    def resolve(self, play: GamePlay) -> None:
        # Grenades go before rifles, which can then finish what is left.
        order = sorted(play.party(), key=lambda p: (not p.controlled, -p.sheet.grenades))
        play.then(*(TakeTurn(person.id) for person in order), Bleed(), enemies.BugsAct())

    def ending(self, play: GamePlay) -> Ending | None:
        return ("fled", "fled") if fight_of(play).fleeing else None

    def out_of_action(self, play: GamePlay) -> int:
        return sum(person.sheet.hits <= MORTAL for person in play.party())

    def finish(self, play: GamePlay, ending: Ending) -> list[Step]:
        for captor in [bug for bug in fight_of(play).bugs if bug.carrying]:
            enemies.carry_off(play, captor)
        if ending[0] == "cleared" and (task := fight_spec(play).task):
            play.emit(events.FinishedUnopposed(task.do, task.need))
        _leave_the_gun(play)
        for person in play.people.values():
            person.sheet.stunned = False
            if ending[1] == "fled" and person.standing == "dead":
                person.sheet.gear, person.sheet.grenades = [], 0
        return [Triage()]


class Surprise(Step, frozen=True):
    """Bugs that win the start close at once. If one could attack, round 1 is theirs instead."""

    def run(self, play: GamePlay) -> None:
        fight, start = fight_of(play), fight_spec(play).start
        if start == "ready" or (start != "ambush" and play.state.outcome.passed):
            return
        fight.ambushed = start != "standoff"
        fight.surprised = any(enemies.in_reach(play, bug) for bug in fight.bugs)
        play.emit(events.Surprised(start))
        for bug in () if fight.surprised else fight.bugs:
            enemies.advance(play, bug)


class TakeTurn(Step, frozen=True):
    """For anyone who has had no part in the plan."""

    who: str

    def run(self, play: GamePlay) -> None:
        fight, who = fight_of(play), play.people[self.who]
        if not who.here or fight.fleeing or fight.surprised or task_done(play):
            return
        captor = fight.captor(who.id)
        if who.sheet.stunned or captor:
            who.sheet.stunned = False
            play.emit(events.SatOut(who.id))
            tearing = fight.attacker(who.id) if who.sheet.hits <= MORTAL else None
            if bug := captor or tearing:
                last_stand(play, who, bug.id)
        elif who.id in fight.acted or not fight.bugs:
            return
        elif directed(play, who) and who is not play.player:
            play.then(single_actions.ChooseAction(who.id))
        else:
            actions, reason = tactics.plan(play, who, tactics.pressure(play))
            fight.worked |= reason == "task"
            bug = fight.bug(actions[-1].target)
            play.emit(events.Decided(who.id, reason, bug.name if bug else actions[-1].target))
            play.then(Do(who.id, actions))


def _man_the_gun(play: GamePlay) -> None:
    fight, gun = fight_of(play), fight_spec(play).emplacement
    fit = [p for p in on_the_line(play) if p.squad and not p.sheet.incapacitated]
    if not gun or any(person.id == fight.gunner for person in fit):
        return
    _leave_the_gun(play)
    if fit:
        gunner = max(fit, key=lambda p: (p is play.player, p.sheet.score("fire-at-will")))
        gunner.sheet.gear.append(gun)
        fight.gunner = gunner.id
        play.emit(events.Geared(gunner.id, gun, True))


def _leave_the_gun(play: GamePlay) -> None:
    fight, gun = fight_of(play), fight_spec(play).emplacement
    if fight.gunner and gun in (gear := play.people[fight.gunner].sheet.gear):
        gear.remove(gun)
    fight.gunner = ""


RULES = TroopersRules()
