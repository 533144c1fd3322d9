"""Puts a plan into words: what it stops, what it costs, and what it leaves open."""

from collections.abc import Sequence

from solo.combat.schema import Feature
from solo.games.troopers.fight import enemies
from solo.games.troopers.fight.danger import Outlook, fatal_chance
from solo.games.troopers.fight.harm import cover_of
from solo.games.troopers.fight.state import Bug, GamePlay, fight_of, least_hits
from solo.games.troopers.sheet import Character
from solo.narration.fights import arrivals
from solo.words import capital, joined, percent, spelled

_LONGEST_HINT = 74
_UNOPPOSED = {"call": "calls more", "wreck": "wrecks it", "aim": "gets ready"}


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
        return f"breaks {joined([bug.id for bug in bugs])}"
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
    """The price, who could die of what is left open, and as much else as fits on the line."""
    deadly, others = _open_threats(play, outlook, answered)
    fatal = f"Fatal: {', '.join(deadly)}." if deadly else ""
    for count in range(len(others), -1, -1):
        more = f", +{len(others) - count}" if others[count:] else ""
        rest = f"Risk: {', '.join(others[:count])}{more}." if count else ""
        text = " ".join(filter(None, (price, fatal, rest)))
        if len(text) <= _LONGEST_HINT:
            break
    return text or None


def _open_threats(
    play: GamePlay, outlook: Outlook, answered: Sequence[Bug]
) -> tuple[list[str], list[str]]:
    """Each person's chance of being killed, the worst first; and everything else."""
    fight, attackers, arriving = fight_of(play), dict[str, list[Bug]](), list[Bug]()
    others = [f"{name(play, who)} may bleed out" for who in play.party() if who.sheet.dying]
    for bug in fight.bugs:
        intent = fight.intents[bug.id]
        targets = [play.people[key] for key in intent.targets]
        protected = outlook.cover or any(who.id in outlook.evading for who in targets)
        if (bug in answered and not protected) or outlook.delays.get(bug.id) == 1:
            continue
        if intent.do in enemies.ATTACKS:
            for who in targets:
                attackers.setdefault(who.id, []).append(bug)
        elif intent.do == "carry":
            others.append(f"{bug.id} keeps {name(play, targets[0])}")
        elif intent.do in _UNOPPOSED:
            others.append(f"{bug.id} {_UNOPPOSED[intent.do]}")
        elif targets and bug not in answered:
            arriving.append(bug)
    if arriving[1:]:
        others.insert(0, f"{names(arriving)} reach the line")
    elif arriving:
        reached = play.people[fight.intents[arriving[0].id].targets[0]]
        others.insert(0, f"{arriving[0].id} reaches {name(play, reached)}")
    risks = [
        (
            fatal_chance(play, bugs, play.people[key], outlook.evading.get(key, 0), outlook.cover),
            key,
        )
        for key, bugs in attackers.items()
    ]
    deadly = [
        f"{name(play, play.people[k])} {percent(p)}" for p, k in sorted(risks, reverse=True) if p
    ]
    return deadly, others
