"""How a trooper fights when there is no plan, because the player has typed their own action."""

from solo.dice.odds import at_least
from solo.engine.standing_orders import directed
from solo.games.troopers.events import Reason
from solo.games.troopers.fight import attacks
from solo.games.troopers.fight.actions import Action, round_dice
from solo.games.troopers.fight.fire import expected_damage
from solo.games.troopers.fight.state import (
    Bug,
    GamePlay,
    aimed_difficulty,
    fight_of,
    fight_spec,
    on_the_line,
    shot_difficulty,
)
from solo.games.troopers.schema import MODERATE
from solo.games.troopers.sheet import Character, pool
from solo.games.troopers.stats import CONTACT, NEAR, RANGES

Plan = tuple[list[Action], Reason]

_CRACK_SHOT = 5  # dice enough to hit something while also getting out of its way
_FAIR_ARM = 4


def volleys_left(play: GamePlay, bug: Bug) -> int:
    """How many more times the squad fires before this bug attacks, counting this round."""
    breed = play.stats.bugs[bug.kind]
    gap = max(0, bug.range - RANGES.index(breed.reach))
    moves = -(-gap // breed.speed)
    return max(1, moves) if breed.flies else moves + 1


def pressure(play: GamePlay) -> float:
    """Above 1, rifle fire alone will not stop the bugs before one of them attacks."""
    dice = [pool(play.stats, p.sheet, "fire-at-will") for p in on_the_line(play)]
    sure = sum(expected_damage(each, 0, 5) for each in dice)
    aimed = sum(expected_damage(each, MODERATE, 5) for each in dice)
    worst, queue = 0.0, 0
    for bug in sorted(fight_of(play).bugs, key=lambda bug: volleys_left(play, bug)):
        queue += bug.hits
        breed = play.stats.bugs[bug.kind]
        last = sure if breed.reach != "contact" else aimed
        worst = max(worst, queue / max(1.0, last + sure * (volleys_left(play, bug) - 1)))
    return worst


def plan(play: GamePlay, who: Character, pressed: float) -> Plan:
    fight = fight_of(play)
    extra = round_dice(play)
    obeys = not directed(play, who)
    if threat := fight.attacker(who.id):
        shot = best_shot(play, who, threat, pressed)
        keen = shot and pool(play.stats, who.sheet, "fire-at-will") + extra >= _CRACK_SHOT
        return [Action("evade"), *([shot] if shot and keen else [])], "engaged"
    if patient := _patient_for(play, who):
        return [Action("aid", patient.id)], "bleeding"
    if obeys and _is_worker(play, who):
        return [Action("work")], "task"
    if nuke := _nuke_target(play, who, pressed):
        return [Action("nuke", nuke.id)], "overrun"
    if who.sheet.grenades and (bug := grenade_target(play)):
        arm = pool(play.stats, who.sheet, "fire-in-the-hole") + extra
        if fight.order == "grenades" and arm > 0 and pressed > 0.6:
            return [Action("grenade", bug.id)], "ordered"
        if pressed > (1 if arm >= _FAIR_ARM else 2) and arm > 0 and bug.hits > 60:
            return [Action("grenade", bug.id)], "overrun"
    return _shooting(play, who, pressed)


def best_shot(play: GamePlay, who: Character, bug: Bug, pressed: float) -> Action | None:
    """The mode that does most damage, sparing the stock of bursts while there is time."""
    fight, modes = fight_of(play), attacks.usable(play, who, bug)
    order = "free" if directed(play, who) else fight.order
    sparing = order == "save" or (order != "bursts" and pressed < 0.45)

    def merit(key: str) -> tuple[float, int]:
        weapon = modes[key]
        punch = min(bug.hits + 10, weapon.damage) + 3.5 * weapon.dice
        spread = (min(weapon.targets, len(fight.bugs)) - 1) * weapon.damage
        return punch + spread - (100 if sparing and weapon.bursts else 0), -weapon.bursts

    return Action("shoot", bug.id, max(modes, key=merit)) if modes else None


def grenade_target(play: GamePlay) -> Bug | None:
    near = [bug for bug in fight_of(play).bugs if bug.range == NEAR and not bug.carrying]
    return min(near, key=lambda bug: (volleys_left(play, bug), -bug.hits), default=None)


def damage_of(play: GamePlay, who: Character, shot: Action) -> tuple[float, float]:
    """What to expect from firing once, and from firing twice at 1D less."""
    bug, weapon = fight_of(play).bug(shot.target), play.stats.weapons[shot.weapon]
    assert bug
    dice = pool(play.stats, who.sheet, "fire-at-will") + weapon.dice + round_dice(play)
    first, second = shot_difficulty(play, who.id, bug), aimed_difficulty(play, bug)
    twice = sum(expected_damage(dice - 1, vs, weapon.damage) for vs in (first, second))
    return expected_damage(dice, first, weapon.damage), twice


def _shooting(play: GamePlay, who: Character, pressed: float) -> Plan:
    fight = fight_of(play)
    focus = fight.bug(fight.focus) if fight.order == "focus" else None
    # Of bugs that are alike but for their wounds, only the weakest is worth a thought.
    by_wounds = sorted(fight.bugs, key=lambda bug: (-bug.hits, -fight.bugs.index(bug)))
    weakest = {(bug.kind, bug.range, bug.carrying): bug for bug in by_wounds}
    best: tuple[float, list[Action], Reason] = (0.0, [Action("evade")], "helpless")
    for bug in [focus] if focus else weakest.values():
        if not (shot := best_shot(play, who, bug, pressed)):
            continue
        once, twice = damage_of(play, who, shot)
        double = twice > once * (1.3 if play.stats.weapons[shot.weapon].bursts else 1.05)
        urgency = 4 if bug.carrying else (3, 1.3, 1)[min(3, volleys_left(play, bug)) - 1]
        # Finishing a bug matters more than scratching a fresh one.
        value = (twice if double else once) * urgency * (1 + 20 / (20 + bug.hits))
        if value > best[0]:
            reason: Reason = "threat" if shot_difficulty(play, who.id, bug) else "sure"
            reason = "ordered" if focus else "rescue" if bug.carrying else reason
            best = (value, [shot, shot] if double else [shot], reason)
    return best[1], best[2]


def _patient_for(play: GamePlay, who: Character) -> Character | None:
    if at_least(MODERATE, max(0, pool(play.stats, who.sheet, "learned"))) < 0.4:
        return None
    dying = [p for p in on_the_line(play) if p.sheet.dying and p is not who]
    return max(dying, key=lambda p: (not p.squad, -p.sheet.hits), default=None)


def _is_worker(play: GamePlay, who: Character) -> bool:
    """One pair of hands goes to the task: the best of those who are free."""
    fight, task = fight_of(play), fight_spec(play).task
    if not task or fight.worked:
        return False
    score = play.stats.score_key(task.score)
    free = [
        person
        for person in on_the_line(play)
        if not (directed(play, person) or person.sheet.stunned or fight.attacker(person.id))
    ]
    return who is max(free, key=lambda p: pool(play.stats, p.sheet, score), default=None)


def _nuke_target(play: GamePlay, who: Character, pressed: float) -> Bug | None:
    if attacks.LAUNCHER not in who.sheet.gear or pressed <= 1:
        return None
    bugs = fight_of(play).bugs
    for bug in sorted(bugs, key=lambda bug: -bug.range):
        hits = sum(other.hits for other in bugs if other.range == bug.range)
        safe = bug.range > NEAR
        if (
            bug.range > CONTACT
            and attacks.can_nuke(play, who, bug)
            and hits >= (200 if safe else 450)
        ):
            return bug
    return None
