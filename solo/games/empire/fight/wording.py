"""Puts a plan into words: what it stops, what it costs, and what it leaves open."""

from collections.abc import Collection, Sequence

from solo.games.empire.fight.forecast import FUSE, Result
from solo.games.empire.fight.state import COMPUTER, RIDE, Claim, GamePlay, fight_of, fight_spec
from solo.games.empire.sheet import Character
from solo.words import capital, joined, percent, spelled

_LONGEST_HINT = 74
_LIKELY = 0.4  # a move that is less likely than this to happen is not called open
_NEGLIGIBLE = 0.015  # nor is an attack with less chance than this of killing
_NAMES = {COMPUTER: "the Computer", FUSE: "the grenade", RIDE: "your vehicle"}
_VERDICTS = {1: "Mood +1.", -1: "Mood -1."}
_MOVES = {
    "call": "calls more",
    "rally": "rouses them",
    "flank": "flanks you",
    "wreck": "does damage",
    "grab": "grabs",
}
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
    return f"{claim.that} {names(play, sorted(claim.whom))}, about"


def hint(
    play: GamePlay, price: str, verdict: int, result: Result, answered: Collection[str]
) -> str | None:
    """The price, and as many of the threats left open as fit on the line, the worst first."""
    price = f"{price} {_VERDICTS.get(verdict, '')}".strip()
    threats = _open_threats(play, result, answered)
    opening = "Open, about" if any("%" in threat for threat in threats) else "Open"
    for count in range(len(threats), 0, -1):
        more = f", +{len(threats) - count}" if threats[count:] else ""
        text = f"{price} {opening}: {', '.join(threats[:count])}{more}.".strip()
        if len(text) <= _LONGEST_HINT:
            return text
    return f"{price} {len(threats)} open." if threats else price or None


def _open_threats(play: GamePlay, result: Result, answered: Collection[str]) -> list[str]:
    """Each attack's chance of killing is what is left of it after the plan's own fire."""
    fight, found = fight_of(play), []
    for source, likely in result.happens.items():
        if source in answered:
            continue
        intent, who = fight.intents.get(source), name(play, source)
        if source in result.fatal:
            harm = "to wreck" if intent and RIDE in intent.targets else "fatal"
            if (risk := likely * result.fatal[source]) >= _NEGLIGIBLE:
                found.append((risk, f"{who} {percent(risk)} {harm}"))
        elif intent and intent.do == "aim":
            if likely * result.steady[source] >= _LIKELY:
                found.append((0.08, f"{who} gets ready"))
        elif likely < _LIKELY:
            continue
        elif intent and intent.do in _MOVES:
            found.append((0.02, f"{who} {_MOVES[intent.do]}"))
        elif fight.blunder and source == fight.blunder.who:
            does = _BLUNDERS.get(play.stats.blunders[fight.blunder.kind].do, "fires")
            found.append((0.01, f"{who} {does}"))
    return [text for _, text in sorted(found, key=lambda each: -each[0])]
