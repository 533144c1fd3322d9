"""Puts a plan into words: its label, what its odds are for, its price and what it leaves open."""

from math import prod

from msgspec import structs

from solo.combat import ground
from solo.engine.step import Option
from solo.games.trader.fight import attacks, forecast, specials
from solo.games.trader.fight.drafts import Draft
from solo.games.trader.fight.enemies import COVER
from solo.games.trader.fight.execution import UNHIT
from solo.games.trader.fight.specials import Try
from solo.games.trader.fight.state import (
    ACTION,
    BEATEN_AT,
    GamePlay,
    fight_of,
    hull,
    is_fighter,
    most_points,
    vessel_of,
)
from solo.words import capital, counted, joined, percent, slug

HINT_WIDTH = 74
WORTH_A_WARNING = 0.03  # chance of being beaten

SYNONYMS = {
    "fire": ("shoot", "attack"),
    "open": ("run", "manoeuvre", "maneuver", "evade"),
    "ram": ("sideswipe",),
}
_ACTIONS = {
    "fire": "fire on {}",
    "open": "pull away from {}",
    "close": "close on {}",
    "both": "pull away from {}, firing",
    "strafe": "close on {}, firing",
    "ram": "ram {}",
}
_SUPPORT = {"lock": "mark you", "call": "call", "mend": "mend"}


def target_name(play: GamePlay, key: str) -> str:
    """A system, the cargo or one of the crew."""
    if person := play.people.get(key):
        return "you" if person is play.player else person.name
    return f"the {key}"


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
    if hinted:
        found.hint = _hint(play, draft, claims)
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
    if draft.dodging:
        haste = " in haste" if draft.plan.shots < ACTION else ""
        return f"Dodge, and {_ACTIONS[draft.verb].format(foe.name)}{haste}"
    if draft.second:
        return capital(f"{_ACTIONS[draft.verb].format(foe.name)} on {draft.second.name}")
    if tried:
        return f"{_special_label(play, tried)}; {_ACTIONS[draft.verb].format(foe.id)}"
    return capital(_ACTIONS[draft.verb].format(foe.name))


def _special_label(play: GamePlay, tried: Try) -> str:
    if tried.feature:
        return capital(ground.feature(play, tried.feature).do)
    does = {
        "parley": "talk them out of it",
        "ghost": f"show {tried.target} a ghost",
        "sand": "throw sand",
        "burn": "redline the drive",
        "dump": "dump cargo for them to chase",
        "patch": f"patch the {tried.target}",
    }[tried.special]
    who = play.people[tried.who]
    return capital(does) if who is play.player else f"{who.name}: {does}"


def _claim(play: GamePlay, draft: Draft) -> tuple[list[str], str | None, float | None]:
    """The results that the odds are for, the words beside them, and the odds."""
    tried, ahead, foe = draft.plan.special, draft.ahead, draft.foe
    if draft.dodging:
        dodged = sum(attack.dodged for attack in draft.plan.theirs)
        first = next(attack.ship for attack in draft.plan.theirs if attack.dodged)
        test = {1: f"dodges {first}", 2: "dodges both"}.get(dodged, f"dodges all {dodged}")
        return [UNHIT], test, forecast.all_miss(draft.plan.theirs, ahead)
    if tried and tried.special == "ghost":
        return [f"stopped {tried.target}"], f"stops {tried.target}", ahead.stops[tried.target]
    if tried and tried.special not in ("burn", "cover"):
        return ["worked"], _special_test(play, tried), tried.odds
    if foe is None:
        return [], None, None
    targets = [foe, draft.second] if draft.second else [foe]
    stoppable = {roll.target for roll in draft.plan.ours if roll.stops_at is not None}
    stopped = [each for each in targets if each.id in stoppable]
    claims = [f"{'beaten' if is_fighter(play, each) else 'stopped'} {each.id}" for each in stopped]
    if stopped:
        key = stopped[0].id
        test = f"puts {key} out" if is_fighter(play, stopped[0]) else f"stops {key}"
        odds = prod(ahead.stops[each.id] for each in stopped)
        return claims, "stops both" if stopped[1:] else test, odds
    effect = ahead.effects[foe.id]
    if effect.finishes >= 0.2 and most_points(play, foe) == BEATEN_AT[hull(play, foe).scale]:
        return [f"beaten {foe.id}"], f"beats {foe.id}", effect.finishes
    return ["scored"], "scores", 1 - prod(1 - each.scores for each in ahead.effects.values())


def _special_test(play: GamePlay, tried: Try) -> str:
    if tried.special in ("parley", "patch"):
        return "ends it" if tried.special == "parley" else "mends it"
    if tried.special == "hazard" and is_fighter(play, vessel_of(play, tried.target)):
        return f"puts {tried.target} out"
    if not tried.stops:
        return f"catches {tried.target}"
    return (
        f"stops {joined(tried.stops)}"
        if len(tried.stops) < 3
        else f"stops {len(tried.stops)} ships"
    )


def _price(play: GamePlay, draft: Draft) -> list[str]:
    tried, foe, parts = draft.plan.special, draft.foe, []
    if tried:
        parts.append(_special_price(play, tried))
    if dodges := sum(attack.dodged for attack in draft.plan.theirs):
        parts.append(f"{counted(dodges, 'shot')} to dodge.")
    for key, effect in draft.ahead.effects.items():
        if not is_fighter(play, vessel_of(play, key)):
            parts.append(f"~{effect.points:.0f} to {key}.")
    if foe and (cost := attacks.recoil(play, fight_of(play).ours, foe, draft.plan.ours[0].move)):
        parts.append(f"{cost} to you.")
    if draft.plan.fires and ground.held(play, "cover"):
        parts.append("Breaks cover.")
    return parts


def _special_price(play: GamePlay, tried: Try) -> str:
    if not tried.feature:
        return {
            "parley": "One try, and the ship does nothing.",
            "burn": f"Once a mission: +{specials.BURN}, {specials.STRAIN} to you.",
            "dump": f"Once a mission, and {specials.DUMPED}k.",
            "patch": "",
        }.get(tried.special, "Once a mission.")
    if tried.special == "hazard":
        points = specials.hazard_points(play, tried.feature)
        if is_fighter(play, vessel_of(play, tried.target)):
            price = f"Once. {points // 2} to you if it fails."
        else:
            price = f"Once. {points} to {tried.target}, or {points // 2} to you."
    elif tried.special == "sling":
        price = f"Once, and {specials.STRAIN} to you."
    else:
        price = f"+{COVER} against guns until you fire."
    brings = ground.feature(play, tried.feature).brings
    return f"{price} Draws: {play.stats.ships[brings.kind].name}." if brings else price


def _left_open(play: GamePlay, draft: Draft, claims: list[str]) -> list[str]:
    """The worst first, leaving out a ship that the plan's own odds are for."""
    tried, ahead, theirs = draft.plan.special, draft.ahead, draft.plan.theirs
    answered = set(tried.stops if tried else ())
    if len(claims) == 1:
        answered.add(claims[0].partition(" ")[2])
    left = [each for each in theirs if not (each.declared and each.ship in answered)]
    if draft.dodging:
        left = [each for each in left if not each.dodged]
    aimed = sorted((each for each in left if each.aimed_at), key=lambda each: -ahead.lands(each))
    found = [
        f"{target_name(play, each.aimed_at).removeprefix('the ')} {percent(ahead.lands(each))}"
        for each in aimed
    ]
    strain = specials.STRAIN if tried and tried.special in ("burn", "sling") else 0
    if (lost := forecast.beaten(play, theirs, ahead, strain)) >= WORTH_A_WARNING:
        found.insert(0, f"defeat about {percent(lost)}")
    for key, intent in fight_of(play).intents.items():
        if intent.do in _SUPPORT and key not in answered:
            will = "may" if ahead.stops.get(key, 0.0) >= 0.05 else "will"
            found.append(f"{key} {will} {_SUPPORT[intent.do]}")
    if (points := sum(each.expected_points * ahead.made(each) for each in left)) >= 1.5:
        found.append(f"~{points:.0f} to you")
    return found


def _hint(play: GamePlay, draft: Draft, claims: list[str]) -> str | None:
    """To fit its line, it drops the points to expect, and then counts the lesser threats."""
    prices, left = [each for each in _price(play, draft) if each], _left_open(play, draft, claims)
    costs = [each for each in prices if not each.startswith("~")]
    threats = [each for each in left if not each.startswith("~")]
    versions = [(prices, left), (prices, threats or left), (costs, threats or left)]
    for shown in range(len(threats) - 1, 0, -1):
        versions.append((costs, [*threats[:shown], f"{len(threats) - shown} more"]))
    versions.append((costs, ["see above"] if left else []))
    hints = (" ".join(p) + (f" Open: {', '.join(o)}." if o else "") for p, o in versions)
    fitting = (hint.strip() for hint in hints if len(hint.strip()) <= HINT_WIDTH)
    return next(fitting, " ".join(costs)) or None
