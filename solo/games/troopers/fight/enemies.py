"""How Arachnids close, choose, strike and take prisoners."""

from typing import ClassVar

from solo.dice.odds import at_least
from solo.engine.decision import Decision
from solo.engine.standing_orders import directed
from solo.engine.state import Outcome
from solo.engine.step import Option, Step
from solo.engine.succession import lose
from solo.games.troopers.checks import WORTH_ASKING, Attempt, offer_points, points_of
from solo.games.troopers.events import Attacked, CarriedOff, Defied, Moved, Picked, Seized
from solo.games.troopers.fight import tactics
from solo.games.troopers.fight.actions import Act, Action
from solo.games.troopers.fight.harm import armour, measure
from solo.games.troopers.fight.state import Bug, GamePlay, fight_of, fight_spec, on_the_line
from solo.games.troopers.schema import MODERATE, VERY_DIFFICULT
from solo.games.troopers.sheet import INCAPACITATED, MORTAL, Character, pool
from solo.games.troopers.stats import CONTACT, FAR, NEAR, RANGES

_SEIZES_ON = {"never": 0, "sometimes": 1, "often": 3}


def singled_out(play: GamePlay, people: list[Character], roll: int) -> list[Character]:
    """Those in line for a lone bug's attack on this d6."""

    def rank(person: Character) -> str:
        special = any(play.stats.gear[item].special for item in person.sheet.gear)
        return "lieutenant" if special else person.sheet.rank

    ranks = play.stats.ranks
    return [p for p in people if rank(p) and roll in ranks[rank(p)].singled] or people


def pick(play: GamePlay, bug: Bug) -> Character | None:
    field, line = fight_of(play), on_the_line(play)
    if held := next((person for person in line if person.id == bug.on), None):
        return held
    if not line:
        return None
    lone = play.stats.bugs[bug.kind].flies or field.ambushed or len(field.bugs) == 1
    roll = play.roll(1, 6)[0] if lone else 0
    who = wanted = play.dice.pick("targets", singled_out(play, line, roll))
    able = [p for p in line if p.squad and not (p.sheet.incapacitated or p.sheet.stunned)]
    guards = [person for person in able if person.sheet.guards == wanted.id]
    covered = field.cover and not wanted.squad and not play.stats.bugs[bug.kind].flies
    if guards or (covered and able):
        who = play.dice.pick("targets", guards or able)
    play.emit(Picked(bug.name, roll, wanted.id, who.id))
    bug.on = who.id
    return who


class BugActs(Step, frozen=True):
    bug: str

    def run(self, play: GamePlay) -> None:
        field = fight_of(play)
        if not (bug := field.bug(self.bug)):
            return
        breed = play.stats.bugs[bug.kind]
        reach = RANGES.index(breed.reach)
        if bug.carrying and play.people[bug.carrying].here:
            _withdraw(play, bug)
            return
        bug.carrying = ""
        if field.order == "back" and not breed.flies and bug.range > CONTACT:
            return
        closing = bug.range > reach
        bug.range = max(reach, bug.range - breed.speed) if closing else bug.range
        if bug.range <= reach and (breed.flies or not closing):
            _attack(play, bug)
            return
        if bug.range == CONTACT:
            pick(play, bug)
        play.emit(Moved(bug.name, bug.kind, bug.range, bug.on, ""))


def _withdraw(play: GamePlay, bug: Bug) -> None:
    if bug.range < FAR:
        bug.range += 1
        play.emit(Moved(bug.name, bug.kind, bug.range, "", bug.carrying))
    else:
        carry_off(play, bug)


def carry_off(play: GamePlay, bug: Bug) -> None:
    fight_of(play).bugs.remove(bug)
    if (captive := play.people[bug.carrying]).here:
        play.emit(CarriedOff(captive.id))
        lose(play, captive, "taken")


def _attack(play: GamePlay, bug: Bug) -> None:
    if not (who := pick(play, bug)):
        return
    breed = play.stats.bugs[bug.kind]
    faces = play.roll(breed.crunch, 6)
    hit = sum(faces) >= MODERATE
    play.emit(Attacked(bug.name, bug.kind, who.id, faces, breed.damage, hit))
    if breed.flies or breed.reach != "contact":
        play.then(WheelAway(bug.id))
    if not hit:
        return
    damage = sum(faces) + breed.damage
    if _seizes(play, bug, who, damage):
        who.sheet.hits = min(who.sheet.hits, INCAPACITATED)
        bug.carrying, bug.on = who.id, ""
        play.emit(Seized(who.id, bug.kind, who.sheet.hits))
        return
    play.then(Blow(bug.id, bug.kind, who.id, damage))
    _strain(play, who, damage)


def _loss(play: GamePlay, who: Character, damage: int) -> int:
    return damage - armour(play.stats, who.sheet) - fight_of(play).evasion.get(who.id, 0)


def _seizes(play: GamePlay, bug: Bug, who: Character, damage: int) -> bool:
    """A bug holds back a crippling blow when it wants someone alive, most often for their rank."""
    habit, rank = fight_spec(play).prisoners, play.stats.ranks.get(who.sheet.rank)
    wanted = habit == "often" or bool(rank and rank.singled)
    crippling = (
        who.sheet.hits > MORTAL and who.sheet.hits - _loss(play, who, damage) <= INCAPACITATED
    )
    able = play.stats.bugs[bug.kind].seizes and len(on_the_line(play)) > 1
    return able and wanted and crippling and play.roll(1, 6)[0] <= _SEIZES_ON[habit]


def _strain(play: GamePlay, who: Character, damage: int) -> None:
    """Someone already evading may add Trooper Points, if that could be the saving of them."""
    field = fight_of(play)
    evasion = field.evasion.get(who.id, 0)
    play.state.outcome = Outcome(False, evasion)
    left = who.sheet.hits - _loss(play, who, damage)
    if not evasion or who.id in field.strained:
        return
    for short in (MORTAL + 1 - left, 1 - left):
        if short > 0 and at_least(short, points_of(play, who)) >= WORTH_ASKING:
            field.strained.append(who.id)
            offer_points(play, who, evasion + short, "evade", "life")
            return


class WheelAway(Step, frozen=True):
    """A flyer climbs after each dive, and a sprayer picks afresh each time."""

    bug: str

    def run(self, play: GamePlay) -> None:
        if bug := fight_of(play).bug(self.bug):
            bug.range, bug.on = max(bug.range, NEAR), ""


class Blow(Step, frozen=True):
    bug: str
    kind: str
    who: str
    damage: int

    def run(self, play: GamePlay) -> None:
        who, evasion = play.people[self.who], play.state.outcome.total
        if evasion:
            fight_of(play).evasion[who.id] = evasion
        suffer = measure(play, who, self.damage, self.kind, evasion=evasion)
        play.then(suffer)
        if suffer.condition == "dead" and play.stats.bugs[self.kind].reach == "contact":
            last_stand(play, who, self.bug)


def last_stand(play: GamePlay, who: Character, bug: str) -> None:
    """One heroic action for someone being torn apart, if their nerve can reach it at all."""
    dice = pool(play.stats, who.sheet, "nerves")
    if dice > 0 and 6 * (dice + points_of(play, who)) >= VERY_DIFFICULT:
        attempt = Attempt(who.id, "nerves", VERY_DIFFICULT, "last", stakes="life")
        play.then(attempt, Defy(who.id, bug))


class Defy(Step, frozen=True):
    who: str
    bug: str

    def run(self, play: GamePlay) -> None:
        if play.state.outcome.passed:
            play.emit(Defied(self.who))
            play.then(LastAct(self.who, self.bug))


class LastAct(Decision, frozen=True):
    who: str
    bug: str

    settled: ClassVar[bool] = False

    def waits(self, play: GamePlay) -> bool:
        return directed(play, play.people[self.who]) and len(self.options(play)) > 1

    def run(self, play: GamePlay) -> None:
        play.then(*(option.step for option in self.options(play)[:1]))

    def question(self, play: GamePlay) -> str:
        return "There is time for one thing."

    def options(self, play: GamePlay) -> list[Option]:
        who, bug = play.people[self.who], fight_of(play).bug(self.bug)
        assert bug
        found = []
        if who.sheet.grenades and bug.range <= NEAR:
            throw = Act(who.id, Action("grenade", bug.id, points=2), [])
            found.append(Option("grenade", "Pull the pin", throw))
        if shot := tactics.best_shot(play, who, bug, pressed=1):
            fire = Act(who.id, Action("shoot", bug.id, shot.weapon, points=2), [])
            found.append(Option("shoot", "Hold the trigger down", fire))
        return found
