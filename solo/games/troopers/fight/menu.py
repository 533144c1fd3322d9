"""The player's turn in a fight: every legal action, and the few worth a place on the menu."""

import re
from typing import ClassVar

from msgspec.structs import replace

from solo.engine.decision import Decision
from solo.engine.step import Option, Step
from solo.errors import SoloError
from solo.games.troopers.checks import Attempt, chance, points_of
from solo.games.troopers.fight import orders, tactics
from solo.games.troopers.fight.actions import Action, Do, attacks_on
from solo.games.troopers.fight.labels import Offers
from solo.games.troopers.fight.state import (
    GamePlay,
    Order,
    easy_marks,
    fight_of,
    fight_spec,
    on_the_line,
)
from solo.games.troopers.schema import EASY
from solo.games.troopers.sheet import Character, pool
from solo.games.troopers.stats import CONTACT, FAR
from solo.words import slug

MOST_LISTED = 6
MOST_ACTIONS = 6

_ORDERS: dict[Order, tuple[str, str | None]] = {
    "grenades": ("Call for grenades", "Everyone throws theirs. An order is free: you still act."),
    "back": ("Call the squad back", "Buys a round. Everyone rolls 1D less in it."),
    "cover": (
        "Call for cover on the passengers",
        "Troopers take what is meant for them, except from the air.",
    ),
    "focus": ("Call everyone onto one target", None),
    "save": ("Call for single shots", None),
    "bursts": ("Call for full automatic", None),
    "free": ("Let the squad pick its own shots", None),
}
# Levels of `tactics.pressure` at which orders, and then running, earn a place on the menu.
_WORRYING = 0.55
_DESPERATE = 1.6


class Turn(Decision, frozen=True):
    who: str

    idea: ClassVar[str] = "fight"
    improvising: ClassVar[bool] = True

    def waits(self, play: GamePlay) -> bool:
        return play.people[self.who].here

    def question(self, play: GamePlay) -> str | None:
        return None if self.who == play.state.player else f"{play.people[self.who].name}'s turn."

    def options(self, play: GamePlay) -> list[Option]:
        who = play.people[self.who]
        offers = Offers(play, who)
        wanted = [offers.option(actions) for actions in _highlights(play, who)]
        commanding = self._commanding(play)
        shown = [option for option in commanding if option.listed]
        menu = list({option.command: option for option in wanted if option.listed}.values())
        if not menu:
            menu = [Option("wait", "Hang on, and leave it to the others", Do(who.id, []))]
        menu = menu[: MOST_LISTED - len(shown)] + shown
        rest = [offers.option([action]) for action in _legal(play, who)]
        rest += [offers.option([a, a]) for a in _legal(play, who) if a.verb == "shoot"]
        listed = {option.command for option in menu}
        rest = [option for option in rest + commanding if option.command not in listed]
        for option in rest:
            option.listed = False
        return menu + rest

    def typed(self, play: GamePlay, text: str) -> Option | None:
        """Several actions joined by + or 'and', each with an optional 'with 2' points."""
        parts = re.split(r"\s*(?:[+,&]|\band\b|\bthen\b)\s*", text.casefold())
        if len(parts) == 1 and not re.search(r"\bwith\b", parts[0]):
            return None
        who, options = play.people[self.who], self.options(play)
        actions: list[Action] = []
        for part in parts:
            found = re.fullmatch(r"(.*?)(?:\s+with\s+([12])(?:\s*(?:tp|points?))?)?", part)
            assert found
            name, points = slug(found[1]), int(found[2] or 0)
            steps = (o.step for o in options if name in (slug(o.command), *o.aliases))
            if not isinstance(step := next(steps, None), Do):
                if actions:
                    raise SoloError(f"'{part[:40]}' is not an action you can add. Tab lists them.")
                return None
            if not step.actions:
                return None
            if points and step.actions[0].verb in ("evade", "aid", "work"):
                raise SoloError("Only an attack takes points in advance. Roll first; I will ask.")
            actions += [replace(step.actions[0], points=points), *step.actions[1:]]
        _refuse_impossible(play, who, actions)
        return Offers(play, who).option(actions)

    def advice(self, play: GamePlay) -> Option:
        who, pressed = play.people[self.who], tactics.pressure(play)
        if self.who == play.state.player:
            if pressed > _DESPERATE and _should_run(play):
                return _run(play)
            if order := _wise_order(play, pressed):
                return _order(play, order)
        actions, reason = tactics.plan(play, who, pressed)
        if reason in ("sure", "threat", "helpless") and _should_work(play, who):
            actions = [Action("work")]
        option = Offers(play, who).option(actions)
        return option if option.listed else self.options(play)[0]

    def _commanding(self, play: GamePlay) -> list[Option]:
        if self.who != play.state.player:
            return []
        found: list[Option] = []
        for order in orders.open_orders(play):
            targets = [bug.id for bug in fight_of(play).bugs] if order == "focus" else [""]
            found += [_order(play, order, target) for target in targets]
        pressed = tactics.pressure(play)
        for index, option in enumerate(found):
            option.listed &= index < 2 and pressed > _WORRYING
        if play.beat(fight_of(play).at).fled:
            found.append(_run(play))
            found[-1].listed = pressed > _DESPERATE
        return found


def _legal(play: GamePlay, who: Character) -> list[Action]:
    found = [action for bug in fight_of(play).bugs for action in attacks_on(play, who, bug)]
    found += [Action("aid", p.id) for p in on_the_line(play) if p.sheet.dying and p is not who]
    return [*found, Action("evade"), *([Action("work")] if fight_spec(play).task else [])]


def _highlights(play: GamePlay, who: Character) -> list[list[Action]]:
    """A shot first, then whatever the moment calls for, most pressing first."""
    field, legal, dodge = fight_of(play), _legal(play, who), Action("evade")
    by_danger = sorted(
        field.bugs, key=lambda b: (not b.carrying, tactics.volleys_left(play, b), b.hits)
    )
    threat = field.attacker(who.id)
    targets = [threat or by_danger[0], *sorted(easy_marks(play), key=lambda b: b.hits)[:1]]
    shots = [shot for bug in targets if (shot := tactics.best_shot(play, who, bug, pressed=1))]
    found = [[shot] for shot in shots[:1]]
    if threat:
        found += [[dodge], *([dodge, shot] for shot in shots[:1])]
    found += [[a] for a in legal if a.verb in ("work", "aid")][:2]
    found += [[a] for a in legal if a.verb == "nuke"][-1:]
    found += [[shot] for shot in shots[1:]]
    if who.sheet.grenades and (bug := tactics.grenade_target(play)):
        found.append([Action("grenade", bug.id)])
    found += [[a] for a in legal if a.weapon and play.stats.weapons[a.weapon].targets > 1][:1]
    if shots and not threat:
        once, twice = tactics.damage_of(play, who, shots[0])
        found += [[shots[0], shots[0]]] if twice > once else []
    if shots and play.stats.weapons[shots[0].weapon].bursts and targets[0].range == FAR:
        thrifty = tactics.best_shot(play, who, targets[0], pressed=0)
        found += [[thrifty]] if thrifty else []
    return found if len({tuple(each) for each in found}) > 1 else [*found, [dodge]]


def _refuse_impossible(play: GamePlay, who: Character, actions: list[Action]) -> None:
    verbs = [action.verb for action in actions]
    if len(actions) > MOST_ACTIONS:
        raise SoloError(f"Nobody has the dice for more than {MOST_ACTIONS} actions in a round.")
    if sum(verb in ("grenade", "mouth", "ride") for verb in verbs) > who.sheet.grenades:
        raise SoloError("That takes more grenades than you have.")
    if verbs.count("evade") > 1:
        raise SoloError("One Emergency Evasion covers the whole round.")
    promised = sum(action.points for action in actions)
    if promised and (promised > who.sheet.points or not points_of(play, who)):
        raise SoloError("That takes more Trooper Points than you have.")


def _order(play: GamePlay, order: Order, target: str = "") -> Option:
    score = orders.voice_of_command(play)
    dice = pool(play.stats, play.player.sheet, score)
    label, hint = _ORDERS[order]
    return Option(
        f"order {order} {target}".strip(),
        label,
        orders.Give(order, target),
        hint,
        chance(play, dice, EASY),
        f"{play.stats.scores[score].brief} {dice}D vs {EASY}",
        aliases=(
            slug(f"{order} {target}"),
            *(("fall-back", "give-ground") if order == "back" else ()),
        ),
        listed=hint is not None,
        aside=True,
    )


def _wise_order(play: GamePlay, pressed: float) -> Order | None:
    available = orders.open_orders(play)
    imminent = any(tactics.volleys_left(play, bug) <= 2 for bug in fight_of(play).bugs)
    wishes: list[tuple[Order, bool]] = [
        ("back", pressed > 0.9),
        ("grenades", pressed > 1.1),
        ("cover", pressed > 0.7 and imminent and len(play.squad()) > 2),
    ]
    return next((order for order, wise in wishes if wise and order in available), None)


def _should_work(play: GamePlay, who: Character) -> bool:
    task = fight_spec(play).task
    if task is None:
        return False
    dice = pool(play.stats, who.sheet, play.stats.score_key(task.score))
    return chance(play, dice, task.vs.number) > 0.5


def _should_run(play: GamePlay) -> bool:
    field, fight = fight_of(play), fight_spec(play)
    nearly = (fight.hold and field.round >= fight.hold - 1) or (
        fight.task and field.progress >= fight.task.need - 1
    )
    beaten = sum(bug.range == CONTACT for bug in field.bugs) * 2 >= len(on_the_line(play))
    return bool(play.beat(field.at).fled) and beaten and not nearly


def _run(play: GamePlay) -> Option:
    dice = pool(play.stats, play.player.sheet, "get-out")
    return Option(
        "run",
        "Break off and run, all of you",
        Bolt(),
        odds=chance(play, dice, EASY),
        test=f"{play.stats.scores['get-out'].brief} {dice}D vs {EASY}",
        aliases=("flee", "retreat", "escape"),
    )


class Bolt(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        play.then(Attempt(play.state.player, "get-out", EASY, "run"), BreakOff())


class BreakOff(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        field = fight_of(play)
        field.fleeing = "clean" if play.state.outcome.passed else "caught"
        field.order = "free"
