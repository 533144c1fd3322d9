"""`why`: each event's arithmetic or motive, and the rule behind it."""

from solo.engine.events import Event
from solo.games.brutal import events as e
from solo.games.brutal.fight.state import GamePlay
from solo.narration.reporter import Reason

_MOTIVES = {
    "nearest": "attacks the nearest threat in range, or else the nearest enemy",
    "focus": "attacks the enemy that the plan named",
    "pack": "sprays because the plan said to",
    "reload": "sees to the gun because it is empty or jammed",
    "orders": "moves because the plan said to",
    "hurt": "spends the round on someone who is running",
}
_TOPICS: dict[e.Purpose, str] = {
    "check": "tests", "tech": "use-tech", "nerve": "horror", "rally": "horror", "spot": "spotting",
    "splat": "splats", "impact": "impact", "refuse": "refusing-death", "psi": "psi",
    "unjam": "jams", "door": "doors", "aim": "bursts", "task": "tests", "aid": "use-tech",
    "ground": "ground", "artifact": "psi",
}  # fmt: skip


def _sums(event: e.Tested | e.Attacked) -> str:
    return " vs ".join(f"{len(dice)}d = {sum(dice)}" for dice in (event.faces, event.against))


def explain(play: GamePlay, event: Event) -> Reason | None:
    def name(who: str) -> str:
        return play.people[who].name if who in play.people else who

    match event:
        case e.Tested(purpose="spot") if sum(event.faces) <= sum(event.against):
            return None  # it would give away that there was something to miss
        case e.Tested():
            test = f"{name(event.who)}, {event.purpose}: {event.ability.upper()}"
            return f"{test} {_sums(event)}.", _TOPICS[event.purpose]
        case e.Attacked():
            by = f"{name(event.who)}, {event.weapon}" if event.who else event.weapon
            result = f"{_sums(event)}; {event.damage} damage."
            return f"{by} at {name(event.target)}: {result}", "attacks"
        case e.Decided():
            return f"{name(event.who)} {_MOTIVES[event.reason]}.", "orders"
        case e.Exploded() if event.scatter:
            return f'The {play.stats.item_name(event.what)} scatters {event.scatter}".', "bursts"
        case e.Did(deed="dry"):
            return f"{name(event.who)}'s ammo die came up short.", "ammunition"
    return None
