"""Puts a plan into words: its command, its label and what its odds are for."""

import re
from math import prod

from msgspec import structs

from solo.combat import ground
from solo.engine.step import Option
from solo.games.trader.events import FLYING
from solo.games.trader.fight import forecast, hints
from solo.games.trader.fight.drafts import Draft
from solo.games.trader.fight.execution import UNHIT
from solo.games.trader.fight.specials import Try
from solo.games.trader.fight.state import (
    BEATEN_AT,
    GamePlay,
    Vessel,
    fight_of,
    hull,
    is_fighter,
    most_points,
    vessel_of,
)
from solo.words import capital, counted, slug

SYNONYMS = {
    "fire": ("shoot", "attack"),
    "open": ("run", "manoeuvre", "maneuver", "evade"),
    "ram": ("sideswipe",),
    "mend": ("repair",),
}
_ACTIONS = {
    "fire": "fire on {}",
    "open": "pull away from {}",
    "close": "close on {}",
    "both": "pull away from {}, firing",
    "strafe": "close on {}, firing",
    "ram": "ram {}",
}
_PUTS_OUT = {"fire": "shoots it down", "open": "shakes it off", "close": "runs it off"}
_FAIR_CHANCE = 0.2
_ROOM = 67  # columns for a label and its test; a longer label names ships by their keys


def command(draft: Draft) -> str:
    if tried := draft.plan.special:
        if tried.feature:
            return f"use {tried.feature}"
        return f"{tried.special} {tried.target}".rstrip()
    if draft.dodging:
        return "dodge"
    targets = [foe.id for foe in (draft.foe, draft.second) if foe]
    return " ".join([draft.verb or "wait", *targets])


def option(play: GamePlay, draft: Draft, hinted: bool = True) -> Option:
    claims, test, odds = _claim(play, draft)
    plan = structs.replace(draft.plan, claims=claims)
    found = Option(command(draft), _label(play, draft), plan, None, odds, test)
    early = [attack for attack in plan.theirs if not attack.declared]
    if odds is not None and (too_late := forecast.beaten(play, early, draft.ahead)) > 0.005:
        found.test = f"{test}, about"
        found.odds = odds if draft.dodging else odds * (1 - too_late)
    if found.test and len(found.label) + len(found.test) > _ROOM:
        for foe in fight_of(play).foes:
            found.label = re.sub(rf"\b{re.escape(foe.name)}\b", foe.id, found.label)
    if hinted:
        found.hint = hints.hint(play, draft, claims)
    verb = found.command.split()[0]
    names = (verb, *SYNONYMS.get(verb, ()))
    if draft.foe and verb == draft.verb and not draft.second:
        targets = (draft.foe.id, slug(draft.foe.name))
        found.aliases = (*names, *(f"{name}-{target}" for name in names for target in targets))
    elif verb != "use":
        found.aliases = names
    return found


def _label(play: GamePlay, draft: Draft) -> str:
    tried, foe = draft.plan.special, draft.foe
    if foe is None:
        return _special_label(play, tried) if tried else "Hold your course"
    action = _ACTIONS[draft.verb].format(foe.name)
    if draft.verb in FLYING and is_fighter(play, foe):
        action = f"outfly {foe.name}"
    if draft.dodging:
        return f"Dodge, and {action}"
    if draft.second:
        return capital(f"{action} on {draft.second.name}")
    if tried:
        if tried.target == foe.id:
            action = action.replace(foe.name, "it")
        return f"{_special_label(play, tried)}; {action}"
    return capital(action)


def _special_label(play: GamePlay, tried: Try) -> str:
    if tried.feature:
        return capital(ground.feature(play, tried.feature).do)
    if tried.special == "ghost":
        does = f"decoy {vessel_of(play, tried.target).name}"
    else:
        does = {
            "parley": "talk them out of it",
            "sand": "throw sand in their sights",
            "burn": "full burn",
            "dump": "dump cargo for them to chase",
            "mend": "mend the hull",
            "patch": f"patch the {tried.target}",
        }[tried.special]
    who = play.people[tried.who]
    return capital(does) if who is play.player else f"{who.name}: {does}"


def beats(play: GamePlay, draft: Draft) -> float:
    """The chance that it beats a larger ship outright, or 0 if that is a long shot."""
    foe = draft.foe
    if foe is None or draft.second or is_fighter(play, foe):
        return 0.0
    odds = draft.ahead.effects[foe.id].finishes
    if odds < _FAIR_CHANCE or most_points(play, foe) < BEATEN_AT[hull(play, foe).scale]:
        return 0.0
    return odds


def _claim(play: GamePlay, draft: Draft) -> tuple[list[str], str | None, float | None]:
    """The results that the odds are for, the words beside them, and the odds."""
    tried, ahead, foe = draft.plan.special, draft.ahead, draft.foe
    if draft.dodging:
        dodged = sum(attack.dodged for attack in draft.plan.theirs)
        test = f"dodges {counted(dodged, 'attack')}"
        return [UNHIT], test, forecast.all_miss(draft.plan.theirs, ahead)
    if tried and tried.special == "ghost":
        return [f"stopped {tried.target}"], _special_test(play, tried), ahead.stops[tried.target]
    if tried and tried.special not in ("burn", "mend", "cover"):
        return ["worked"], _special_test(play, tried), tried.odds
    if foe is None:
        return [], None, None
    if odds := beats(play, draft):
        return [f"beaten {foe.id}"], "beats it", odds
    targets = [foe, draft.second] if draft.second else [foe]
    if stopped := [each for each in targets if _can_stop(play, draft, each)]:
        claims = [f"{'beaten' if is_fighter(play, v) else 'stopped'} {v.id}" for v in stopped]
        if draft.second:
            test = "stops both" if stopped[1:] else f"stops {stopped[0].name}"
        elif is_fighter(play, foe):
            test = _PUTS_OUT.get(draft.verb, "puts it out")
        else:
            test = "stops its move"
        return claims, test, prod(ahead.stops[each.id] for each in stopped)
    tests = {"fire": "hits", "ram": "hits", "open": "outflies it", "close": "outflies it"}
    odds = 1 - prod(1 - each.scores for each in ahead.effects.values())
    return ["scored"], tests.get(draft.verb, "either works"), odds


def _can_stop(play: GamePlay, draft: Draft, foe: Vessel) -> bool:
    """By the right kind of roll, or by taking a boss to its next phase."""
    if any(roll.target == foe.id and roll.stops_at is not None for roll in draft.plan.ours):
        return True
    intent = fight_of(play).intents.get(foe.id)
    return bool(intent and intent.do != "wait") and draft.ahead.stops[foe.id] >= _FAIR_CHANCE


def _special_test(play: GamePlay, tried: Try) -> str:
    if tried.special in ("parley", "patch"):
        return "ends the chase" if tried.special == "parley" else "restores it"
    if tried.special == "hazard" and is_fighter(play, foe := vessel_of(play, tried.target)):
        return f"puts {foe.name} out"
    if not tried.stops:
        return f"catches {vessel_of(play, tried.target).name}"
    if tried.stops[1:]:
        return f"stops {len(tried.stops)} ships"
    return f"stops {vessel_of(play, tried.stops[0]).name}"
