"""`why`: each event's arithmetic or motive, and the rule behind it."""

from solo.engine.events import Event
from solo.games.trader import events as e
from solo.games.trader.fight.moves import MOVES
from solo.games.trader.fight.state import GamePlay
from solo.narration.reporter import Reason
from solo.words import counted, joined

_MOTIVES = {
    "plan": "gives that +2 because the standing plan puts it first",
    "spare": "gives another +2 because the first is already waiting or is not theirs to give",
}
_TOPICS = {"open": "manoeuvres", "close": "manoeuvres", "fire": "guns", "ram": "ramming"}
_ROLLS = {"bridge": "bridge", "post": "bridge", "mend": "repair", "detect": "detection"}
_SPECIALS = {"parley": "talk", "hazard": "terrain", "sling": "terrain", "patch": "systems"}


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
        case e.Declared():
            cause = "it was drawn from its usual moves"
            if event.drawn == "press":
                cause = "that is the plain move that serves it best"
            elif event.drawn != event.do:
                cause = f"it cannot {MOVES[event.drawn].does} just now"
            elif event.when:
                cause = f"that move is for this situation ({', '.join(event.when)})"
            does = MOVES[event.do].does
            return f"{event.ship} means to {event.aim}, and will {does} because {cause}.", "moves"
        case e.Stopped():
            return f"Stopped for this round: {joined(event.ships)}.", "moves"
        case e.KnockedOut():
            return (
                f"{event.ship} had declared its aim, so its hit also cost {name(event.what)}.",
                "systems",
            )
        case e.Tried():
            topic = _SPECIALS.get(event.special, "crew-moves")
            return (
                f"{name(event.who)}: {event.special} {'worked' if event.worked else 'failed'}.",
                topic,
            )
        case e.Surprised():
            return "They start near, and the ship is 3 shots behind.", "detection"
        case e.Settled(how="scattered"):
            return "Fighters break off once every larger ship is beaten.", "fighters"
        case e.Dodged():
            return f"{event.ship} spends a shot for +3.", "dodging"
        case e.Moved(scale="fighter"):
            return f"Outcome {event.outcome} on a fighter, which is out above 5.", "fighters"
        case e.Moved() if event.outcome >= 0:
            points = counted(event.points, "Chase Point")
            sums = f"Outcome {event.outcome} {event.extra:+} = {points}"
            if event.points < event.outcome + event.extra:
                return (
                    f"{event.target} takes only {event.points}, as far as its next phase.",
                    "bosses",
                )
            return f"{sums} to {event.target}.", _TOPICS[event.move]
    return None
