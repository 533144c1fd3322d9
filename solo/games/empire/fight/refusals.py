"""Says why a typed action, order or plan cannot be done now."""

from collections.abc import Collection

from solo.combat import ground
from solo.errors import SoloError
from solo.games.empire.fight.actions import arms_of, legal
from solo.games.empire.fight.damage_codes import DOWN
from solo.games.empire.fight.specials import DUTIES
from solo.games.empire.fight.state import GamePlay, aboard, enemies, fight_of, fight_spec
from solo.games.empire.sheet import Character
from solo.words import joined, slug

_SHOTS = ("shoot", "fire", "attack", "kill")
_THROWS = ("grenade", "throw")
_DEEDS = ("cover", "dodge", "aid", "work", "drive")
_PLANS = {
    "focus": "Nobody who can attack this round could hurt it.",
    "split": "That takes two enemies, and two of you who can attack.",
    "grenades": "Nobody who can attack this round has a grenade that would hurt them.",
    "stop": "Nobody is about to do anything silly, or nobody is fit to stop them.",
    "tackle": "Nobody is about to do anything silly, or nobody is fit to stop them.",
    "duck": "Nobody who can dive is under attack. It is no use against a grenade or the Computer.",
    "move": "Moving out needs something about to be lobbed, and a Computer that is not livid.",
    "patch": "Nobody is Maimed or Down who has not been seen to in this scene.",
    "steer": "You have no vehicle, or nobody who is fit to drive it.",
    "task": "There is no task in this fight, or nobody who can work at it.",
    "computer": "It takes one call a scene, from you on your feet, about an enemy's move.",
    "run": "There is nowhere to run to in this fight, or you are in no state to lead the way.",
}


def refuse_action(play: GamePlay, who: Character, text: str) -> None:
    """`text` matched nothing legal. Returning leaves it to the parser's looser guesses."""
    verb, _, rest = slug(text).partition("-")
    if verb in (*_SHOTS, *_THROWS, *play.stats.weapons):
        reason = _unable(who) or _attack(play, who, verb, rest)
    elif verb in _DEEDS:
        reason = _unable(who) or _deed(play, who, verb, rest)
    else:
        return
    if reason:
        raise SoloError(reason)


def refuse_plan(play: GamePlay, text: str, open_verbs: Collection[str]) -> None:
    verb, _, rest = slug(text).partition("-")
    fight, reason = fight_of(play), None
    if verb == "order" and (fight.ordered or not play.player.sheet.alive or not play.party()[1:]):
        reason = "You get one order a round, if you are alive and there is anyone to hear it."
    elif verb == "use":
        reason = _ground(play, rest, verb in open_verbs)
    elif verb == "focus" and verb in open_verbs:
        reason = _no_such_enemy(play, rest)
    elif verb not in open_verbs:
        reason = _duty(play, verb) or _PLANS.get(verb)
    if reason:
        raise SoloError(reason)


def _unable(who: Character) -> str | None:
    if not who.sheet.alive:
        return "You are dead until your clone comes. You can still plan, `boost` and `hinder`."
    return "You are stunned. You can still choose the squad's plan." if who.sheet.stunned else None


def _no_such_enemy(play: GamePlay, name: str) -> str | None:
    known = [foe.id for foe in enemies(play)]
    if name[1:].isdecimal() and name not in known:
        return f"There is no '{name[:20]}' in the fight, only {joined(known)}."
    return None


def _attack(play: GamePlay, who: Character, verb: str, rest: str) -> str | None:
    if who.sheet.shaken:
        return "You are Snafued, and cannot attack this round. Anything else is allowed."
    weapons = play.stats.weapons
    usable = [arm.kind for arm in arms_of(play, who)]
    if verb in _THROWS and not any(weapons[kind].thrown for kind in usable):
        return "You have no grenade left."
    if verb in _SHOTS and not any(weapons[kind].family == "gun" for kind in usable):
        return "You have nothing to shoot with."
    if verb in weapons and verb not in usable:
        if verb == "unarmed" or any(arm.kind == verb for arm in who.sheet.arms):
            return f"The {weapons[verb].name} does not reach them from where you are."
        return f"You have no {weapons[verb].name}."
    return _no_such_enemy(play, rest)


def _deed(play: GamePlay, who: Character, verb: str, rest: str) -> str | None:
    if any(job.verb == verb for job in legal(play, who)) and (verb != "aid" or not rest):
        return None
    if who.sheet.stage == DOWN:
        return "You are Down. You can pull a trigger, but you are not going anywhere."
    if verb == "aid":
        names = [play.people[job.target].name for job in legal(play, who) if job.verb == "aid"]
        return f"First aid is for others who are hurt, once a scene: {joined(names) or 'nobody'}."
    if verb == "work":
        return "There is no task in this fight."
    if verb == "drive":
        return "Somebody has driven this round." if aboard(play) else "You have no vehicle."
    if aboard(play):
        return "You are in a vehicle. `drive` is how it dodges."
    return "You are in cover already." if fight_spec(play).cover else "There is no cover here."


def _duty(play: GamePlay, verb: str) -> str | None:
    for duty, (title, _) in DUTIES.items():
        if duty != verb:
            continue
        if not play.state.supplies.duties.get(duty):
            return f"That is the {title}'s move. It is once an errand, and dies with its holder."
        return f"The {title} cannot act this round, or it would not work on any of them."
    return None


def _ground(play: GamePlay, name: str, any_usable: bool) -> str | None:
    free = ground.free(play)
    if any_usable and not name:
        return None
    if key := next((key for key in free if key.startswith(name)), None):
        return f"Nobody could do any good with {free[key].name} this round."
    return f"The ground that is left to use: {joined(list(free)) or 'none'}."
