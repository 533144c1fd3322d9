"""`why`: each event's arithmetic or motive, and the rule behind it."""

from solo.engine.events import Event
from solo.games.trader import events as e
from solo.games.trader.fight.state import GamePlay
from solo.narration.reporter import Reason

_MOTIVES = {
    "plan": "works to the plan because it is what the ship needs most",
    "spare": "turns to something else because the plan's first need is met",
    "holed": "mends her because the Chase Points are mounting",
    "catch": "presses you because they want you caught",
    "kill": "fires because they want you dead",
    "flee": "acts so because they want to get away",
    "heavier": "rams because their Frame makes it their best move",
}
_TOPICS = {"open": "manoeuvres", "close": "manoeuvres", "fire": "guns", "ram": "ramming"}
_ROLLS = {"bridge": "bridge", "mend": "repair", "parley": "talk", "detect": "detection"}


def explain(play: GamePlay, event: Event) -> Reason | None:
    def name(who: str) -> str:
        return play.people[who].name if who in play.people else who

    match event:
        case e.Rolled():
            parts = "".join(f" {amount:+} {why}" for why, amount in event.modifiers)
            sums = (
                f"{event.base}{parts} + {event.swerve.plus} - {event.swerve.minus} = {event.total}"
            )
            skill = play.stats.skills[event.skill].name
            return f"{name(event.who)}: {skill} {sums} vs {event.vs}.", _ROLLS.get(
                event.purpose, "checks"
            )
        case e.Spent():
            return f"{event.pool} adds {event.face}.", "fortune"
        case e.SequenceBegan():
            return (
                f"Initiative: {', '.join(f'{name(who)} {n}' for who, n in event.shots)}.",
                "shots",
            )
        case e.Decided():
            return f"{name(event.who)} {_MOTIVES[event.reason]}.", "crew"
        case e.Dodged():
            return f"{event.ship} spends a shot for +3.", "dodging"
        case e.Moved(scale="fighter"):
            return f"Outcome {event.outcome} on a fighter, which is out above 5.", "fighters"
        case e.Moved() if event.outcome >= 0:
            sums = f"Outcome {event.outcome} {event.extra:+} = {event.points}"
            return f"{sums} Chase Points to {event.target}.", _TOPICS[event.move]
    return None
