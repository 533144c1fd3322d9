"""`why`: each event's arithmetic or motive, and the rule behind it."""

from solo.engine.events import Event
from solo.games.empire import events as e
from solo.games.empire.fight.damage_codes import track_of
from solo.games.empire.fight.state import GamePlay
from solo.narration.reporter import Reason

_MOTIVES = {
    "planned": "goes for {target} because the plan said so",
    "weakest": "goes for {target} because it is likeliest to drop",
    "ordered": "does it because you said so",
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
    "special": "squad-plans",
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
            track = track_of(event.machine)
            sums = f"{event.code} less DR {event.armour}, beaten by {event.margin}"
            return f"{name(event.target)}: {sums}, deals {track[event.dealt]}.", "damage"
        case e.Blundered():
            return f"{name(event.who)} had an idea, and nobody stopped it.", "colleagues"
        case e.PrototypeTested():
            return f"d20 [{event.face}]: it kills its user on {event.fatal} or less.", "colleagues"
        case e.Punished():
            return f"The Computer was livid, and picked {name(event.who)} at random.", "opinions"
        case e.Noted(what="mood"):
            return f"The Computer's mood is {event.now:+}, on a scale of -2 to +2.", "opinions"
        case e.Did(deed="stopped"):
            return f"{event.who} was hit before its turn, and lost its move.", "enemies"
        case e.Did(deed="fires-down" | "fires-busted"):
            return f"{name(event.who)} cannot move, but can pull a trigger, at -5.", "wounds"
        case e.Did(deed="flinches"):
            return f"{name(event.who)} was hit before their turn, and lost the attack.", "wounds"
        case e.DutyLapsed():
            return f"{name(event.who)} died, and a duty dies with its holder.", "duties"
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
