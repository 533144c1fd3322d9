"""A firefight: initiative, rounds, the enemy's turns, and clones arriving."""

from typing import Literal

from solo.engine.conditions import holds
from solo.engine.scenes import conclude
from solo.engine.standing_orders import directed
from solo.engine.step import Step
from solo.games.empire import events
from solo.games.empire.clones import NewClone
from solo.games.empire.fight import tactics
from solo.games.empire.fight.actions import Idle
from solo.games.empire.fight.attacks import Attack
from solo.games.empire.fight.damage_codes import DOWN
from solo.games.empire.fight.menu import Turn
from solo.games.empire.fight.state import (
    RIDE,
    FightState,
    Foe,
    GamePlay,
    aboard,
    enemies,
    fight_of,
    fight_spec,
    fighting,
    foe_of,
    living,
    name_of,
)
from solo.games.empire.schema import Fight
from solo.games.empire.sheet import Arm, rating

_OUTCOMES: dict[events.End, Literal["fled", "lost"]] = {
    "fled": "fled",
    "late": "lost",
    "routed": "lost",
}


def start(play: GamePlay, fight: Fight, at: str) -> None:
    waves = [index for index, wave in enumerate(fight.foes) if holds(play, wave.when)]
    field = play.state.fight = FightState(at=at, waves=waves)
    if fight.ride:
        name = play.stats.enemies[fight.ride].name
        field.ride = Foe(id=RIDE, name=f"Your {name}", kind=fight.ride, machine=True)
    play.then(Begin())


def resume(play: GamePlay) -> None:
    field = fight_of(play)
    if field.round == 0:
        play.then(NewRound() if field.foes else Begin())
        return
    order, you = _in_order(play), play.state.player
    later = order[order.index(you) :] if you in order else []
    play.then(*(Up(key) if key in play.people else FoeActs(key) for key in later), EndRound())


class Begin(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        field, fight = fight_of(play), fight_spec(play)
        for person in play.party():
            person.sheet.shaken = False
            face = play.roll(1, 20, person.id, "initiative")[0]
            field.initiative[person.id] = face + rating(play.stats, person.sheet, "agility")
        _arrive(play, 1)
        order = [(name_of(play, key), field.initiative[key]) for key in _in_order(play)]
        play.emit(events.FightBegan(fight.start, order))
        for foe in field.foes:
            foe.shaken = fight.start == "drop"
        first = [FoeActs(foe.id) for foe in field.foes] if fight.start == "ambush" else []
        play.then(*first, NewRound())


def _arrive(play: GamePlay, round_number: int) -> None:
    field, waves = fight_of(play), fight_spec(play).foes
    for index in [index for index in field.waves if waves[index].round <= round_number]:
        field.waves.remove(index)
        wave, block = waves[index], play.stats.enemies[waves[index].kind]
        for _ in range(wave.count):
            initial = wave.kind[0]
            number = field.seen[initial] = field.seen.get(initial, 0) + 1
            foe = Foe(id=f"{initial}{number}", name=f"{block.name} {number}", kind=wave.kind)
            foe.machine, foe.cover = block.machine or block.vehicle, wave.cover
            field.foes.append(foe)
            field.initiative[foe.id] = play.roll(1, 20)[0] + block.agility
        play.emit(events.Arrived(wave.kind, wave.count))


def _in_order(play: GamePlay) -> list[str]:
    initiative = fight_of(play).initiative
    keys = [*(person.id for person in play.party()), *(foe.id for foe in enemies(play))]
    return sorted(keys, key=lambda key: -initiative.get(key, 0))


class NewRound(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        field = fight_of(play)
        field.round += 1
        field.ordered = field.asked = field.worked = field.gun_fired = field.driven = False
        field.edge, field.lined_up = play.take_edge(), field.next_line == field.round
        field.order = "free" if field.order == "grenades" else field.order
        if field.ride:
            field.ride.running = field.lined_up
        _arrive(play, field.round)
        play.emit(events.RoundBegan(field.at, field.round))
        turns = [Up(key) if key in play.people else FoeActs(key) for key in _in_order(play)]
        fuses, field.fuses = [Fuse(kind) for kind in field.fuses], []
        play.then(*fuses, *turns, EndRound())


def _decided(play: GamePlay) -> bool:
    field, task = fight_of(play), fight_spec(play).task
    done = task and field.progress >= task.need
    return bool(done or field.fleeing or not (enemies(play) or field.waves))


class Fuse(Step, frozen=True):
    """A late grenade goes off under whoever is standing there by now."""

    kind: str

    def run(self, play: GamePlay) -> None:
        if near := [*(p.id for p in living(play)), *(foe.id for foe in enemies(play))]:
            play.emit(events.FuseRanOut())
            play.then(Attack("", Arm(self.kind), play.dice.pick("targets", near)))


class Up(Step, frozen=True):
    who: str

    def run(self, play: GamePlay) -> None:
        field, who = fight_of(play), play.people[self.who]
        if not who.here or _decided(play):
            return
        if not who.sheet.alive:
            if field.waiting[who.id] <= field.round:
                play.then(NewClone(who.id), self)
            return
        who.sheet.running = False
        if who.sheet.stunned:
            who.sheet.stunned -= 1
            play.emit(events.Did(who.id, "stunned"))
        elif directed(play, who) and enemies(play):
            play.then(Turn(who.id))
        else:
            act, reason = tactics.plan(play, who)
            play.emit(events.Decided(who.id, reason, name_of(play, act.target if act else "")))
            play.then(act or Idle(who.id))


class FoeActs(Step, frozen=True):
    foe: str
    parting: bool = False

    def run(self, play: GamePlay) -> None:
        foe, field = foe_of(play, self.foe), fight_of(play)
        assert foe
        if not fighting(play, foe) or not living(play) or (_decided(play) and not self.parting):
            return
        block, fight = play.stats.enemies[foe.kind], fight_spec(play)
        close = play.stats.weapons[block.weapon].reach == "short"
        foe.running = False
        if foe.stunned:
            foe.stunned -= 1
        elif foe.shaken:
            foe.shaken = False
            foe.cover |= fight.cover and not (close or block.vehicle) and field.round > 1
        elif close and fight.distant and field.round <= 1:
            foe.running = True
            play.emit(events.Did(foe.name, "closes"))
        else:
            # Whoever is out in the open draws twice the fire.
            people = living(play)
            marks = [person.id for person in people + [p for p in people if not p.sheet.cover]]
            target = RIDE if aboard(play) else play.dice.pick("targets", marks)
            play.then(Attack(foe.id, Arm(block.weapon), target))


class EndRound(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        field, fight = fight_of(play), fight_spec(play)
        routed = all(person.sheet.stage >= DOWN for person in play.squad())
        if field.fleeing:
            parting = [] if field.clean_break else [FoeActs(foe.id, True) for foe in enemies(play)]
            play.then(*parting, End("fled"))
        elif fight.task and field.progress >= fight.task.need:
            play.then(End("done"))
        elif not enemies(play) and not field.waves:
            play.then(End("cleared"))
        elif routed and play.beat(field.at).lost:
            play.then(End("routed"))
        elif fight.hold and field.round >= fight.hold:
            play.then(End("held"))
        elif fight.limit and field.round >= fight.limit:
            play.then(End("late"))
        else:
            play.then(NewRound())


class End(Step, frozen=True):
    how: events.End

    def run(self, play: GamePlay) -> None:
        field, supplies = fight_of(play), play.state.supplies
        if field.ride and field.ride.stage >= DOWN:
            play.player.sheet.missing.append(play.stats.enemies[field.ride.kind].name)
        for sheet in (person.sheet for person in play.people.values()):
            sheet.shaken = sheet.cover = sheet.running = sheet.exposed = False
            sheet.stunned = 0
        supplies.pledges = [pledge for pledge in supplies.pledges if pledge.on in play.people]
        play.state.fight = None
        play.emit(events.FightEnded(self.how))
        conclude(play, field.at, _OUTCOMES.get(self.how, "won"))
        play.then(*(NewClone(person.id) for person in play.party() if not person.sheet.alive))
