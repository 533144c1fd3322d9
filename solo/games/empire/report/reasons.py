"""`why`: each event's arithmetic or motive, and the rule behind it."""

from solo.engine.events import Event
from solo.games.empire import events as e
from solo.games.empire.fight.damage_codes import OBJECTS, PEOPLE
from solo.games.empire.fight.state import GamePlay
from solo.narration.reporter import Reason

_MOTIVES = {
    "weakest": "goes for {target} because it is likeliest to drop",
    "ordered": "does as you said",
    "crowd": "uses an area weapon because they are bunched",
    "shaken": "cannot attack, so keeps out of the way",
    "hurt": "sees to {target} because it might work",
    "task": "is the best free hand for the job",
    "gunner": "uses the vehicle's gun because nobody else has",
    "driver": "drives, being best at it or unable to shoot",
}
_TOPICS: dict[e.Purpose, str] = {
    "check": "checks",
    "attack": "attacks",
    "aid": "healing",
    "work": "aims",
    "drive": "vehicles",
    "order": "orders",
    "run": "aims",
    "form": "debrief",
    "datapad": "datapad",
}


def explain(play: GamePlay, event: Event) -> Reason | None:
    def name(who: str) -> str:
        return play.people[who].name if who in play.people else who or "A hazard"

    match event:
        case e.Rolled():
            parts = "".join(f" {amount:+} {why}" for why, amount in event.modifiers)
            sums = f"d20 [{event.face}]{parts} = {event.total} vs {event.vs}"
            return f"{name(event.who)}: {sums}.", _TOPICS[event.purpose]
        case e.Teamed():
            by = "Somebody" if event.unseen else name(event.who)
            return f"{by} spends a point: half of [{event.face}], now {event.total}.", "teamwork"
        case e.FightBegan():
            order = ", ".join(f"{name(who)} {roll}" for who, roll in event.order)
            return f"Initiative: {order}.", "initiative"
        case e.Decided():
            motive = _MOTIVES[event.reason].format(target=name(event.target))
            return f"{name(event.who)} {motive}.", "squad"
        case e.Hit() if event.stunned:
            return f"Beaten by {event.margin}: {event.stunned} rounds of stun.", "stun"
        case e.Hit() if event.weapon:
            track = OBJECTS if event.machine else PEOPLE
            sums = f"{event.code} less DR {event.armour}, beaten by {event.margin}"
            return f"{name(event.target)}: {sums}, deals {track[event.dealt]}.", "damage"
        case e.Backfired():
            return (
                f"{name(event.who)} rolled too low, and the table gave: {event.mishap}.",
                "backfires",
            )
        case e.Cloned():
            return (
                f"{name(event.who)}: clone {event.number}, {event.defect or 'no defect'}.",
                "clones",
            )
        case e.Noted(what="treason"):
            return f"{name(event.who)} has {event.now} marks.", "treason"
        case e.Judged():
            return f"{event.charges} charges stand: {event.verdict}.", "debrief"
    return None
