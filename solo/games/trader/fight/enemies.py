"""What the enemy declares, and the rolls that it will make for it."""

from msgspec import structs

from solo.combat import intents
from solo.combat.state import Intent
from solo.engine.step import Step
from solo.games.trader import swerve
from solo.games.trader.events import Declared, Move, Supported
from solo.games.trader.fight import attacks, harm, shots
from solo.games.trader.fight.attacks import BOOST, DODGE, Attack
from solo.games.trader.fight.moves import MOVES
from solo.games.trader.fight.state import (
    GamePlay,
    Vessel,
    enemies,
    fight_of,
    hull,
    strain,
    vessel_of,
)
from solo.games.trader.stats import Aim

COVER = 3  # against gunfire
EASY_TARGET = 3  # to their declared attacks, on a ship that flies straight twice running
UNANSWERED = 2  # to an aimed attack that the plan does not try to stop
MENDS = 8  # Chase Points, unless the move has a power
SITUATIONS = ("near", "far", "catch", "kill", "flee", "alone", "mended", "locked", "dodged")

_SERVING: dict[Aim, tuple[Move, ...]] = {
    "catch": ("close", "ram"),
    "kill": ("fire", "ram"),
    "flee": ("open",),
}
_DESPERATE = 15  # Chase Points at which any captain returns fire
_WOULD_HURT = 3  # Chase Points to expect from an attack


def declare(play: GamePlay, foe: Vessel) -> Intent:
    chase = fight_of(play)
    if not shots.acts_after_us(play, foe):
        return Intent(do="wait")
    facts = {
        "alone": len(enemies(play)) == 1,
        "mended": foe.mended,
        "locked": chase.locked,
        "dodged": chase.dodged,
    }
    situations = [chase.gap, foe.aim, *(name for name, true in facts.items() if true)]
    move = intents.next_move(play, foe.id, foe.kind, situations)
    rule, intent = MOVES[move.do], intents.intent_of(move, [])
    if rule.near_only and chase.gap == "far":
        intent = Intent(do="close")
    elif move.do == "press" or (move.do == "mend" and (foe.mended or not foe.points)):
        intent = Intent(do=plain_move(play, foe))
    elif rule.aims_at:
        if target := harm.choose_target(play, rule.aims_at):
            intent.targets = [target]
        else:
            intent = Intent(do=plain_move(play, foe))
    play.emit(Declared(foe.name, intent.do, foe.aim, move.do, move.when))
    return intent


def plain_move(play: GamePlay, foe: Vessel) -> Move:
    """Whatever their ship is best at, among the things that serve their aim."""
    chase, scale = fight_of(play), hull(play, foe).scale
    if scale == "capital" or (scale == "fighter" and foe.aim != "flee"):
        return "fire"
    choices = [move for move in _SERVING[foe.aim] if move != "ram" or chase.gap == "near"]
    if chase.shooting and foe.points >= _DESPERATE:
        choices.append("fire")

    def worth(move: Move) -> float:
        lead = attacks.attack_value(play, foe, move) - attacks.defence(play, chase.ours, move)
        points = swerve.expected_points(lead, attacks.weight(play, foe, chase.ours, move))
        return points - attacks.recoil(play, foe, chase.ours, move) * swerve.chance(-lead)

    return max(choices, key=worth)


def incoming(play: GamePlay) -> list[Attack]:
    """Every roll that they will make this round, before any dodging or change of cover."""
    chase, found = fight_of(play), []
    for foe in enemies(play):
        if early := shots.head_start(play, foe):
            found += _rolls(play, foe, plain_move(play, foe), None) * early
        intent = chase.intents.get(foe.id)
        if intent and (move := MOVES[intent.do].attack):
            found += _rolls(play, foe, move, intent)
    if found and "defence" in chase.boosts:
        worst = max(found, key=lambda each: (bool(each.aimed_at), each.expected_points))
        found[found.index(worst)] = structs.replace(worst, vs=worst.vs + BOOST)
    return found


def _rolls(play: GamePlay, foe: Vessel, move: Move, intent: Intent | None) -> list[Attack]:
    """One for each battery. Only the first has a declared move's aim and power."""
    chase = fight_of(play)
    marked = BOOST if intent and chase.locked else 0
    plain = Attack(
        ship=foe.id,
        target=chase.ours.id,
        move=move,
        base=attacks.attack_value(play, foe, move),
        extra=[("damage", strain(play, foe)), ("marked", marked)],
        vs=attacks.defence(play, chase.ours, move),
        weight=attacks.weight(play, foe, chase.ours, move),
        declared=intent is not None,
    )
    rolls = [plain] * (hull(play, foe).batteries if move == "fire" else 1)
    if intent:
        extra = [*plain.extra, ("lined up", intent.power)]
        aimed_at, homing = "".join(intent.targets), MOVES[intent.do].homing
        rolls[0] = structs.replace(plain, extra=extra, aimed_at=aimed_at, homing=homing)
    return rolls


def defended(play: GamePlay, rolls: list[Attack], dodging: bool, covered: bool) -> list[Attack]:
    """The same rolls, against a ship that is in cover or dodges."""
    policy, found = fight_of(play).plan, []
    for roll in rolls:
        vs = roll.vs + (COVER if covered and roll.move == "fire" else 0)
        dangerous = bool(roll.aimed_at) or roll.expected_points > _WOULD_HURT
        wanted = policy == "weather" or (dangerous and (dodging or policy == "run"))
        if wanted and not roll.homing:
            found.append(structs.replace(roll, vs=vs + DODGE, dodged=True))
        else:
            found.append(structs.replace(roll, vs=vs))
    return found


class Support(Step, frozen=True):
    """The part of a declared move that takes no roll."""

    ship: str

    def run(self, play: GamePlay) -> None:
        chase, foe = fight_of(play), vessel_of(play, self.ship)
        intent = chase.intents.get(foe.id)
        if intent is None or foe.out or chase.ours.out or chase.given_up:
            return
        if intent.brings:
            chase.coming.append(intent.brings)
            play.emit(Supported(foe.name, "call"))
        if intent.do == "lock":
            chase.locked = True
            play.emit(Supported(foe.name, "lock"))
        elif intent.do == "mend":
            points = min(foe.points, intent.power or MENDS)
            foe.points, foe.mended = foe.points - points, True
            play.emit(Supported(foe.name, "mend", points))
        elif intent.do == "wait":
            del chase.intents[foe.id]  # so that `after-MOVE` still means its last real one
