"""Puts a plan into words: what it stops, what it costs, and what it leaves open."""

from collections.abc import Collection, Sequence

from solo.games.empire.fight.forecast import FUSE, Result
from solo.games.empire.fight.state import COMPUTER, RIDE, Claim, GamePlay, fight_of, fight_spec
from solo.games.empire.sheet import Character
from solo.words import capital, joined, percent, spelled

_LONGEST_HINT = 74
_LIKELY = 0.3  # a move that is less likely than this to happen is not called open
_NEGLIGIBLE = 0.02  # unless it still has this chance of killing someone
_NAMES = {COMPUTER: "the Computer", FUSE: "the grenade", RIDE: "your vehicle"}
_VERDICTS = {1: "Pleases the Computer.", -1: "Irks the Computer."}
_MOVES = {
    "aim": "gets ready",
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
    for count in range(len(threats), 0, -1):
        more = f", +{len(threats) - count} more" if threats[count:] else ""
        text = f"{price} Open: {', '.join(threats[:count])}{more}.".strip()
        if len(text) <= _LONGEST_HINT:
            return text
    return f"{price} {len(threats)} open." if threats else price or None


def _open_threats(play: GamePlay, result: Result, answered: Collection[str]) -> list[str]:
    fight, found = fight_of(play), []
    for source, likely in result.happens.items():
        fatal = result.fatal.get(source, 0.0)
        if source in answered or (likely < _LIKELY and likely * fatal < _NEGLIGIBLE):
            continue
        intent, who = fight.intents.get(source), name(play, source)
        if fatal:
            harm = "to wreck" if intent and RIDE in intent.targets else "fatal"
            found.append((fatal, f"{who} {percent(fatal)} {harm}"))
        elif intent and intent.do in _MOVES:
            spoiled = intent.do == "aim" and result.steady[source] < _LIKELY
            if not spoiled:
                found.append((0.1 if intent.do == "aim" else 0.02, f"{who} {_MOVES[intent.do]}"))
        elif fight.blunder and source == fight.blunder.who:
            does = _BLUNDERS.get(play.stats.blunders[fight.blunder.kind].do, "fires")
            found.append((0.01, f"{who} {does}"))
    return [text for _, text in sorted(found, key=lambda each: -each[0])]
