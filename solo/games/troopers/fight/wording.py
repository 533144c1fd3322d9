"""Puts a plan into words: what it stops, what it costs, and what it leaves open."""

from collections.abc import Sequence

from solo.combat.schema import Feature
from solo.games.troopers.fight import enemies
from solo.games.troopers.fight.danger import Outlook, blow
from solo.games.troopers.fight.harm import cover_of
from solo.games.troopers.fight.state import Bug, GamePlay, fight_of, least_hits
from solo.games.troopers.sheet import Character
from solo.narration.fights import arrivals
from solo.words import capital, joined, percent, spelled

_LONGEST_HINT = 74


def name(play: GamePlay, who: Character) -> str:
    return "you" if who is play.player else who.name


def by(play: GamePlay, who: Character, what: str, helpers: Sequence[Character] = ()) -> str:
    if who is play.player and not helpers:
        return capital(what)
    return capital(f"{joined([name(play, each) for each in (who, *helpers)])}: {what}")


def names(bugs: Sequence[Bug]) -> str:
    """'Warrior 2', or the ids of several."""
    return (
        bugs[0].name
        if len(bugs) == 1
        else joined([bug.id for bug in bugs])
        if len(bugs) < 4
        else spelled(len(bugs))
    )


def stops(play: GamePlay, bugs: Sequence[Bug]) -> str:
    if any(least_hits(play, bug) for bug in bugs):
        return f"stops {names(bugs)}"
    return f"kills {bugs[0].id}" if len(bugs) == 1 else f"kills {names(bugs)}"


def price_of(play: GamePlay, feature: Feature) -> str:
    price = {
        "cover": f"-1D now; stops {cover_of(feature)} from a distance.",
        "height": "-1D now, then +1D.",
    }.get(feature.use, "Once.")
    return (
        f"{price[:-1]}; it draws {arrivals(play, [feature.brings])}." if feature.brings else price
    )


def hint(play: GamePlay, price: str, outlook: Outlook, answered: Sequence[Bug]) -> str | None:
    """The price, and as many of the threats left open as fit on the line, the worst first."""
    threats = _open_threats(play, outlook, answered)
    for count in range(len(threats), 0, -1):
        more = f", +{len(threats) - count} more" if threats[count:] else ""
        text = f"{price} Open: {', '.join(threats[:count])}{more}.".strip()
        if len(text) <= _LONGEST_HINT:
            return text
    return price or None


def _open_threats(play: GamePlay, outlook: Outlook, answered: Sequence[Bug]) -> list[str]:
    fight, found = fight_of(play), []
    ids: list[str] = []
    for bug in fight.bugs:
        intent = fight.intents[bug.id]
        targets = [play.people[key] for key in intent.targets]
        whom = (
            joined([name(play, who) for who in targets])
            if len(targets) < 3
            else spelled(len(targets))
        )
        protected = outlook.cover or any(who.id in outlook.evading for who in targets)
        if (bug in answered and not protected) or outlook.delays.get(bug.id) == 1:
            continue
        if intent.do in enemies.ATTACKS and targets:
            fatal = max(
                blow(play, bug, p, outlook.evading.get(p.id, 0), outlook.cover)[0] for p in targets
            )
            found.append((fatal + 1, f"{bug.id} on {whom} {percent(fatal)} fatal"))
        elif intent.do == "carry":
            found.append((1.5, f"{bug.id} keeps {whom}"))
        elif intent.do in ("call", "wreck", "aim"):
            does = {"call": "calls more", "wreck": "wrecks it", "aim": "takes aim"}[intent.do]
            found.append((0.5, f"{bug.id} {does}"))
        elif targets and bug not in answered:
            ids.append(bug.id)
    if ids:
        bugs = [bug for bug in fight.bugs if bug.id in ids]
        whom = (
            name(play, play.people[fight.intents[ids[0]].targets[0]])
            if len(ids) == 1
            else "the line"
        )
        subject = f"{names(bugs)} reach" if ids[1:] else f"{ids[0]} reaches"
        found.append((0.8, f"{subject} {whom}"))
    found += [(0.9, f"{name(play, p)} may bleed out") for p in play.party() if p.sheet.dying]
    return [text for _, text in sorted(found, key=lambda each: -each[0])]
