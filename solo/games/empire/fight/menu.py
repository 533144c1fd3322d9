"""The player's turn in a firefight."""

from collections import Counter
from typing import ClassVar

from solo.engine.decision import Decision
from solo.engine.step import Option, Step
from solo.games.empire import events
from solo.games.empire.checks import attempt, chance
from solo.games.empire.fight import tactics
from solo.games.empire.fight.actions import FISTS, Act, Idle, legal
from solo.games.empire.fight.attacks import attack_parts, effective, spread
from solo.games.empire.fight.damage_codes import DOWN, OBJECTS, PEOPLE
from solo.games.empire.fight.harm import healing_difficulty
from solo.games.empire.fight.state import (
    STEP,
    GamePlay,
    Order,
    aboard,
    armour_class,
    body_of,
    enemies,
    fight_of,
    fight_spec,
    living,
    name_of,
)
from solo.games.empire.schema import ROUTINE
from solo.games.empire.sheet import Character, arm_name, rating
from solo.words import capital, slug

MOST_LISTED = 5

_ORDERS: dict[Order, str] = {
    "grenades": "Shout for grenades (free)",
    "cover": "Shout at them to get down (free)",
    "focus": "Shout at them to shoot one target (free)",
    "free": "Let them use their initiative (free)",
}


class Turn(Decision, frozen=True):
    who: str

    idea: ClassVar[str] = "fight"
    improvising: ClassVar[bool] = True

    def waits(self, play: GamePlay) -> bool:
        who = play.people[self.who]
        return who.here and who.sheet.alive and bool(legal(play, who))

    def run(self, play: GamePlay) -> None:
        play.then(Idle(self.who))

    def question(self, play: GamePlay) -> str | None:
        who = play.people[self.who]
        if who is not play.player:
            return f"{who.name}'s turn."
        return "You are Snafued, and cannot attack this round." if who.sheet.shaken else None

    def options(self, play: GamePlay) -> list[Option]:
        who = play.people[self.who]
        acts = sorted(legal(play, who), key=lambda a: -tactics.merit(play, a) if a.arm else 0)
        usual = next((act.arm for act in acts if _is_usual(play, act)), None)
        options: list[Option] = []
        shown: Counter[tuple[str, str]] = Counter()
        for act in acts:
            main = act.arm is not None and act.arm == usual
            option = _option(play, who, act, main)
            fists = act.arm == FISTS and usual is not None
            futile = act.arm is not None and not tactics.merit(play, act)
            # Each weapon is listed once, at its best target, and the usual one twice.
            kind = (act.verb, act.arm.kind if act.arm else "")
            shown[kind] += 1
            option.listed = shown[kind] <= 1 + main and not (fists or futile)
            options.append(option)
        options.sort(
            key=lambda option: (not option.command.startswith("shoot"), option.command == "dodge")
        )
        for option in [option for option in options if option.listed][MOST_LISTED - 1 :]:
            option.listed = False
        options += _commanding(play) if who is play.player else []
        few = sum(option.listed for option in options) < 2
        return [*options, Option("wait", "Keep your head down", Idle(who.id), listed=few)]

    def advice(self, play: GamePlay) -> Option:
        who = play.people[self.who]
        beaten = sum(p.sheet.stage >= DOWN for p in play.squad()) >= len(play.squad()) - 1
        spent = who.sheet.clones <= 1 and len(enemies(play)) > 2
        if who is play.player and beaten and spent and play.beat(fight_of(play).at).fled:
            return _run(play)
        act, _ = tactics.plan(play, who)
        return _option(play, who, act, _is_usual(play, act)) if act else self.options(play)[-1]


def _is_usual(play: GamePlay, act: Act) -> bool:
    return bool(act.arm and play.stats.weapons[act.arm.kind].family == "gun")


def _option(play: GamePlay, who: Character, act: Act, usual: bool) -> Option:
    if act.arm:
        return _attack(play, who, act, usual)
    if act.verb == "cover":
        hint = "+2 AC until you leave it."
        return Option("cover", "Get behind something", act, hint, aliases=("take-cover", "hide"))
    if act.verb == "dodge":
        return Option("dodge", "Run about", act, "+2 AC this round.", aliases=("evade", "duck"))
    if act.verb == "aid":
        patient = play.people[act.target]
        skill, vs = "droids" if patient.sheet.machine else "medical", healing_difficulty(patient)
        name = slug(patient.name)
        option = Option(
            f"aid {name}", f"Patch up {patient.name}", act, aliases=("aid", f"heal-{name}")
        )
    elif act.verb == "drive":
        skill, vs = "vehicles", ROUTINE
        option = Option("drive", "Take the controls", act, "+2 to hit and to AC next round.")
    else:
        task = fight_spec(play).task
        assert task
        skill, vs = play.stats.skill_key(task.skill), task.vs
        option = Option("work", capital(task.do), act)
    edge = fight_of(play).edge + play.state.run.edge
    return _tested(play, option, skill, rating(play.stats, who.sheet, skill) + STEP * edge, vs)


def _tested(play: GamePlay, option: Option, skill: str, bonus: int, vs: int) -> Option:
    option.odds = chance(bonus, vs)
    option.test = f"{play.stats.skills[skill].brief} {bonus:+} vs {vs}"
    return option


def _attack(play: GamePlay, who: Character, act: Act, usual: bool) -> Option:
    assert act.arm
    weapon, target = play.stats.weapons[act.arm.kind], name_of(play, act.target)
    key = "-".join([*act.arm.mods, act.arm.kind])
    verbs = (key, act.arm.kind, *(("shoot", "fire", "attack", "blast", "kill") if usual else ()))
    verbs += ("grenade", "throw") if weapon.thrown else ()
    aliases = (*verbs, *(f"{verb}-{name}" for verb in verbs for name in (act.target, slug(target))))
    how = effective(play, act.arm, act.target)
    code = (
        how.code.written(OBJECTS if body_of(play, act.target).machine else PEOPLE)
        if how.code
        else "stun"
    )
    name = weapon.name if act.arm.mods[1:] else arm_name(play.stats, act.arm)
    label = f"{capital(name)} ({code}) at {target}"
    caught = min(spread(play, act.arm), len(enemies(play)))
    hint = f"Catches {caught} of them." if caught > 1 else None
    option = Option(f"{'shoot' if usual else key} {act.target}", label, act, hint, aliases=aliases)
    bonus = sum(amount for _, amount in attack_parts(play, who.id, act.arm))
    if who is play.player:
        bonus += STEP * play.state.run.edge
    vs = armour_class(play, act.target, weapon.mounted)
    _tested(play, option, weapon.skill, bonus, vs)
    unsafe = max([1, *(play.stats.mods[mod].unsafe for mod in act.arm.mods)])
    option.odds = min(option.odds or 0, (20 - unsafe) / 20)
    return option


def _commanding(play: GamePlay) -> list[Option]:
    field, found = fight_of(play), []
    mates = [person for person in living(play) if person is not play.player]
    armed = any(play.stats.weapons[arm.kind].thrown for p in mates for arm in p.sheet.arms)
    bonus = rating(play.stats, play.player.sheet, "intimidation") + play.player.sheet.rank
    for order in _ORDERS if mates and not field.ordered else ():
        for target in [foe.id for foe in enemies(play)] if order == "focus" else [""]:
            option = Option(f"order {order} {target}".strip(), _ORDERS[order], Shout(order, target))
            option.aside = True
            option.listed = order == "grenades" and armed and len(enemies(play)) > 2
            found.append(_tested(play, option, "intimidation", bonus, ROUTINE))
    if play.beat(field.at).fled and play.player.sheet.stage < DOWN:
        found.append(_run(play))
        found[-1].listed = field.round > 2 and any(p.sheet.stage >= DOWN for p in play.squad())
    return found


def _escape_skill(play: GamePlay) -> str:
    return "vehicles" if aboard(play) else "agility"


def _run(play: GamePlay) -> Option:
    skill = _escape_skill(play)
    option = Option("run", "Advance to the rear, all of you", Bolt(), aliases=("flee", "retreat"))
    return _tested(play, option, skill, rating(play.stats, play.player.sheet, skill), ROUTINE)


class Shout(Step, frozen=True):
    order: Order
    target: str

    def run(self, play: GamePlay) -> None:
        fight_of(play).ordered = True
        rank = ("rank", play.player.sheet.rank)
        shout = attempt(play, play.player, "intimidation", ROUTINE, "order", rank)
        play.then(shout, Heed(self.order, self.target))


class Heed(Step, frozen=True):
    order: Order
    target: str

    def run(self, play: GamePlay) -> None:
        field, obeyed = fight_of(play), play.state.outcome.passed
        field.order, field.focus = self.order if obeyed else "free", self.target
        play.emit(events.Ordered(self.order, obeyed))


class Bolt(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        play.then(attempt(play, play.player, _escape_skill(play), ROUTINE, "run"), BreakOff())


class BreakOff(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        field = fight_of(play)
        field.fleeing, field.clean_break = True, play.state.outcome.passed
