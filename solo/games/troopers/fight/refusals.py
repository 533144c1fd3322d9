"""Says why a typed action, order or plan cannot be done now."""

from solo.combat import ground
from solo.games.troopers.fight import attacks
from solo.games.troopers.fight.plans import open_plans
from solo.games.troopers.fight.special_plans import USES, is_roofed
from solo.games.troopers.fight.state import GamePlay, fight_of, fight_spec
from solo.games.troopers.sheet import Character
from solo.games.troopers.stats import FAR, RANGES
from solo.words import joined, slug

_SHOTS = ("shoot", "fire", "attack", "kill")
_THROWS = ("grenade", "throw", "mouth", "ride")
_SPECIALISTS = {"pin": "marksman", "satchel": "grenadier", "strafe": "signaller", "patch": "medic"}


def refusal(play: GamePlay, who: Character, name: str) -> str | None:
    """`name` matched nothing legal. None leaves it to the parser's looser guesses."""
    verb, _, rest = name.partition("-")
    if verb in (*_SHOTS, *_THROWS, *play.stats.weapons, "knife", "nuke", "aid", "work"):
        return _unable(play, who) or _action(play, who, verb, rest)
    if verb == "order":
        return _order(play, rest.partition("-")[0])
    return _plan(play, who, verb, rest)


def of_specialist(play: GamePlay, verb: str) -> str | None:
    if not (job := _SPECIALISTS.get(verb)):
        return None
    if not any(p.sheet.job == job and not p.sheet.incapacitated for p in play.squad()):
        return f"That is the {job}'s move, and you have no {job} who is fit."
    if verb in USES and play.state.supplies.used.get(verb, 0) >= USES[verb]:
        return "That has been used up for this mission."
    if verb == "strafe" and is_roofed(play):
        return "Fleet cannot strafe through a roof."
    return None


def _unable(play: GamePlay, who: Character) -> str | None:
    fight = fight_of(play)
    if fight.surprised:
        return "They have the drop on you, so nobody attacks this round. `evade` still works."
    if who.sheet.stunned or fight.captor(who.id):
        return "You are in no state to act this round. You can still choose the squad's plan."
    return None


def _action(play: GamePlay, who: Character, verb: str, rest: str) -> str | None:
    fight, supplies = fight_of(play), play.state.supplies
    if verb == "work":
        return None if fight_spec(play).task else "There is no task in this fight."
    if verb == "aid":
        dying = [person.name for person in play.party() if person.sheet.dying and person is not who]
        return f"Only the dying can be helped: {joined(dying) or 'nobody is'}."
    bug = next((b for b in fight.bugs if rest in (b.id, slug(b.name), b.kind, "")), None)
    if bug is None:
        known = joined([each.id for each in fight.bugs])
        return f"There is no '{rest[:20]}' here, only {known}." if rest[1:].isdecimal() else None
    if weapon := play.stats.weapons.get(verb):
        if weapon.gear not in who.sheet.gear:
            return f"That takes the {play.stats.gear[weapon.gear].name}."
        if weapon.bursts > supplies.bursts:
            return "The squad has no bursts left. Single shots are not counted."
        where = f"{bug.name} is at {RANGES[bug.range]}"
        return f"The {weapon.name} reaches only {weapon.reach}, and {where}."
    if verb in _SHOTS:
        return "You have nothing to shoot with."
    if verb == "nuke":
        if attacks.LAUNCHER not in who.sheet.gear or not supplies.warheads:
            return "That takes the nuke launcher, and a warhead."
        return "Not with one of your own at ground zero."
    if verb == "knife" and "blade" not in who.sheet.gear:
        return "You have no knife."
    if verb != "knife" and not who.sheet.grenades:
        return "You have no grenade left."
    if bug.range == FAR:
        return (
            f"{bug.name} is at far, beyond a throw. `grenade {bug.id} timed` waits for it at near."
        )
    return f"{bug.name} is too small for that."


def _order(play: GamePlay, order: str) -> str | None:
    fight = fight_of(play)
    if fight.ordered or fight.surprised or not play.party()[1:]:
        return "You get one order a round, if there is time for it and anyone to hear."
    return {
        "grenades": "Nothing is at near, or nobody else has a grenade.",
        "back": _no_room(play),
        "cover": "There are no passengers to cover, or they are covered already.",
    }.get(order)


def _no_room(play: GamePlay) -> str:
    if not fight_of(play).room:
        return "There is no more room to give ground."
    return "Giving ground holds up only those that are closing on foot."


def _plan(play: GamePlay, who: Character, verb: str, rest: str) -> str | None:
    if verb not in (*_SPECIALISTS, "use", "back", "duck", "run", "grenades", "split", "task"):
        return None
    if who is not play.player:
        return "That is a plan for the squad, and this round's has been chosen."
    if not rest and any(plan.verb == verb for plan in open_plans(play)):
        return None
    if job := _SPECIALISTS.get(verb):
        return f"The {job} cannot act this round, or has nothing to use it on."
    if verb == "use":
        key = next((key for key in ground.free(play) if key.startswith(rest)), None)
        if key is None:
            return f"The ground that is left to use: {joined(list(ground.free(play))) or 'none'}."
        return (
            f"It would do nothing this round: {ground.feature(play, key).name} is not in their way."
        )
    return {
        "back": _no_room(play),
        "duck": "Nobody who can move is about to be attacked.",
        "run": "There is nowhere to run to in this fight.",
        "grenades": "That takes a grenade, and a target at near: grenades w1",
        "split": "Name the ones to split your fire between, as in: split w1 w2",
        "task": "There is no task in this fight, or nobody who can work at it.",
    }[verb]
