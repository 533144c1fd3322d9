"""How squadmates and the careful bot choose an action."""

from functools import cache

from solo.engine.standing_orders import directed
from solo.games.empire.checks import chance
from solo.games.empire.events import Reason
from solo.games.empire.fight.actions import Act, legal
from solo.games.empire.fight.attacks import attack_parts, effective, spread
from solo.games.empire.fight.damage_codes import DOWN, Code, after_hit
from solo.games.empire.fight.harm import healing_difficulty
from solo.games.empire.fight.state import (
    GamePlay,
    aboard,
    armour_class,
    body_of,
    enemies,
    fight_of,
    fight_spec,
    living,
)
from solo.games.empire.sheet import Character, rating

Plan = tuple[Act | None, Reason]


@cache
def _merit(code: Code | None, armour: int, needs: int, stage: int) -> float:
    """1 for putting the target out, and part of that for spoiling its next shot."""
    total = 0.0
    for margin in (face - needs for face in range(2, 21) if face >= needs):
        dealt = code.stage(margin, armour) if code else 1
        total += 1 if after_hit(stage, dealt) >= DOWN else 0.35 if dealt >= max(1, stage) else 0.0
    return total / 20


def merit(play: GamePlay, act: Act) -> float:
    assert act.arm
    how, body = effective(play, act.arm, act.target), body_of(play, act.target)
    if how.harmless:
        return 0.0
    bonus = sum(amount for _, amount in attack_parts(play, act.who, act.arm))
    needs = armour_class(play, act.target, play.stats.weapons[act.arm.kind].mounted) - bonus
    worth = _merit(how.code, how.armour, needs, body.stage) * (0.6 if body.stunned else 1)
    return worth * min(spread(play, act.arm), len(enemies(play)))


def plan(play: GamePlay, who: Character) -> Plan:
    field, acts = fight_of(play), legal(play, who)
    by_verb = {act.verb: act for act in acts}
    order = "free" if directed(play, who) else field.order
    if "work" in by_verb and _suits(play, who):
        return by_verb["work"], "task"
    if "drive" in by_verb and (who.sheet.shaken or _is_best(play, who, "vehicles")):
        return by_verb["drive"], "driver"
    for act in (act for act in acts if act.verb == "aid"):
        odds = chance(
            rating(play.stats, who.sheet, "medical"), healing_difficulty(play.people[act.target])
        )
        if odds >= (0.3 if who.sheet.shaken else 0.6):
            return act, "hurt"
    if order == "cover" and "cover" in by_verb:
        return by_verb["cover"], "ordered"
    attacks = [act for act in acts if act.verb == "attack"]
    if order == "focus":
        attacks = [act for act in attacks if act.target == field.focus] or attacks

    def appeal(act: Act) -> float:
        assert act.arm
        thrown = play.stats.weapons[act.arm.kind].thrown
        return merit(play, act) * (1 if not thrown else 3 if order == "grenades" else 0.45)

    if best := max(attacks, key=appeal, default=None):
        assert best.arm
        reason: Reason = "crowd" if spread(play, best.arm) > 1 else "weakest"
        reason = "gunner" if aboard(play) and best.arm not in who.sheet.arms else reason
        return best, "ordered" if order in ("focus", "grenades") else reason
    return by_verb.get("cover") or by_verb.get("dodge") or by_verb.get("work"), "shaken"


def _suits(play: GamePlay, who: Character) -> bool:
    task = fight_spec(play).task
    assert task
    skill = play.stats.skill_key(task.skill)
    if directed(play, who):
        return who.sheet.shaken or chance(rating(play.stats, who.sheet, skill), task.vs) >= 0.4
    return not fight_of(play).worked and (who.sheet.shaken or _is_best(play, who, skill))


def _is_best(play: GamePlay, who: Character, skill: str) -> bool:
    free = [p for p in living(play) if p.squad and not directed(play, p) and p.sheet.stage < DOWN]
    return who is max(free, key=lambda p: rating(play.stats, p.sheet, skill), default=None)
