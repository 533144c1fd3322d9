"""Puts a plan into words: what it stops, what it costs, and what it leaves open."""

from collections.abc import Iterator, Sequence
from math import prod

from solo.games.empire.fight.forecast import FUSE, Outlook, Result
from solo.games.empire.fight.state import (
    COMPUTER,
    RIDE,
    STANDING,
    Claim,
    GamePlay,
    fight_of,
    fight_spec,
)
from solo.games.empire.sheet import Character
from solo.words import capital, joined, percent, spelled

_LONGEST_HINT = 74
_LIKELY = 0.4  # a move that is less likely than this to happen is not called open
_NEGLIGIBLE = 0.015  # nor is an attack with less chance than this of killing
_NAMES = {COMPUTER: "the Computer", FUSE: "the grenade", RIDE: "your vehicle"}
_MOVES = {
    "call": "calls more",
    "rally": "rouses them",
    "flank": "flanks you",
    "wreck": "does damage",
    "grab": "grabs",
}
_FOR_LATER = ("aim", "call", "rally", "flank")
_BLUNDERS = {"report": "reports you", "break": "skives"}


def name(play: GamePlay, key: str) -> str:
    if key == play.state.player:
        return "you"
    return play.people[key].name if key in play.people else _NAMES.get(key, key)


def names(play: GamePlay, keys: Sequence[str]) -> str:
    return joined([name(play, key) for key in keys]) if len(keys) < 4 else spelled(len(keys))


def by(play: GamePlay, people: Sequence[Character], deed: str) -> str:
    if len(people) == 1 and people[0] is play.player:
        return capital(deed)
    keys = sorted((person.id for person in people), key=lambda key: key != play.state.player)
    who = names(play, keys) if len(keys) < 3 else f"{spelled(len(keys))} of you"
    return capital(f"{who}: {deed}")


def claimed(play: GamePlay, claim: Claim) -> str:
    task = fight_spec(play).task
    if claim.that == "lives":
        return f"saves {names(play, claim.whom)}, about" if claim.whom else "nobody dies, about"
    if claim.that == "reaches":
        return f"{'finishes it' if task and claim.number == task.need else 'headway'}, about"
    verb = "hurts" if claim.number else claim.that
    return f"{verb} {names(play, sorted(claim.whom))}, about"


def hint(play: GamePlay, price: str, outlook: Outlook, mood: int, result: Result) -> str | None:
    """The price, and the fullest account of what is left open that fits on the line."""
    if outlook.aim and any(job.arm for job in outlook.jobs.values()):
        standing = any(job.verb == "volley" for job in outlook.jobs.values())
        guard = f", {STANDING} AC" if standing else ""
        price = f"{price} {outlook.aim:+} to hit{guard}.".strip()
    if mood:
        price = f"{price} Computer {mood:+}.".strip()
    lines = [f"{price} Risk: {text}.".strip() for text in _accounts(play, result)]
    if not lines:
        return price or None
    return next((line for line in lines if len(line) <= _LONGEST_HINT), lines[-1])


def _accounts(play: GamePlay, result: Result) -> Iterator[str]:
    """The longest first. Every one allows for every attack that might kill."""
    risks, others = _risks(result), _other_threats(play, result)
    intents = fight_of(play).intents
    harms = {
        k: "to wreck" if k in intents and RIDE in intents[k].targets else "fatal" for k in risks
    }
    attacks: list[str] = []
    for key, risk in risks.items():
        figure = percent(risk)
        if not attacks or len(set(harms.values())) > 1:
            figure = f"about {figure} {harms[key]}"
        attacks.append(f"{name(play, key)} ({figure})")
    for count in range(len(others), -1, -1):
        if named := attacks + others[:count]:
            more = f" and {len(others) - count} more" if others[count:] else ""
            yield ", ".join(named) + more
    if risks:
        harm = " or ".join(sorted(set(harms.values())))
        total = f"about {percent(1 - prod(1 - risk for risk in risks.values()))} {harm}"
        sources = joined([name(play, key) for key in risks])
        yield f"{sources} ({total} in all)" if attacks[1:] else f"{sources} ({total})"
        yield total
    elif others:
        yield "nothing fatal"


def _risks(result: Result) -> dict[str, float]:
    """What is left of each attack's chance of killing after the plan's own fire, worst first."""
    risks = {source: result.happens[source] * fatal for source, fatal in result.fatal.items()}
    worst_first = sorted(risks, key=lambda source: -risks[source])
    return {source: risks[source] for source in worst_first if risks[source] >= _NEGLIGIBLE}


def _other_threats(play: GamePlay, result: Result) -> list[str]:
    fight, spec, aiming, found = fight_of(play), fight_spec(play), [], []
    last_round = fight.round == (spec.hold or spec.limit)
    for source, likely in result.happens.items():
        if source in result.fatal or likely < _LIKELY:
            continue
        if last_round and source in fight.intents and fight.intents[source].do in _FOR_LATER:
            continue
        intent, who = fight.intents.get(source), name(play, source)
        if intent and intent.do == "aim":
            if likely * result.steady[source] >= _LIKELY:
                aiming.append(source)
        elif intent and intent.do in _MOVES:
            found.append(f"{who} {_MOVES[intent.do]}")
        elif fight.blunder and source == fight.blunder.who:
            does = _BLUNDERS.get(play.stats.blunders[fight.blunder.kind].do, "fires")
            found.append(f"{who} {does}")
    if aiming:
        found.insert(0, f"{names(play, sorted(aiming))} {'get' if aiming[1:] else 'gets'} ready")
    return found
