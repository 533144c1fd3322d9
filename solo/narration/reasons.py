"""`why`: the arithmetic and the rule behind each of a turn's events."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from solo.combat import events as combat
from solo.engine.events import Complicated, EdgeChanged, Event, GameEvent, Ticked
from solo.freeplay.events import Answered, Framed, Happened, Tried
from solo.freeplay.random_events import scene_limits
from solo.narration.narrator import edge_in_words
from solo.narration.reporter import Reason, Reporter
from solo.narration.teller import Teller


def explain(teller: Teller, reporter: Reporter, events: Sequence[Event]) -> Iterator[Reason]:
    for by_game, run in groupby(events, lambda event: isinstance(event, GameEvent)):
        if not by_game:
            yield from filter(None, (_explain(teller, reporter, event) for event in run))
        else:
            yield from reporter.explain(teller, list(run))


def _explain(teller: Teller, reporter: Reporter, event: Event) -> Reason | None:
    clocks = teller.play.content.mission.clocks
    match event:
        case Answered():
            first = f"Oracle: d20 shows {event.roll}, and yes needs {event.needs}"
            return f"{first}; d6 shows {event.shade_roll} (1-2 but, 5-6 and).", "oracle"
        case Ticked() if not clocks[event.clock].hidden:
            clock = clocks[event.clock]
            return f"{clock.name}: {event.before} to {event.after} of {clock.size}.", "clocks"
        case EdgeChanged():
            return edge_in_words(reporter, event), "edge"
        case combat.QuietRound():
            return "Nothing was at stake in this round, so it was played for you.", "plans"
        case combat.Happened():
            return teller.caption(event.text), event.topic
        case Complicated():
            return "A complication was drawn at random.", "complications"
        case Framed():
            interrupts, alters = scene_limits(event.tension)
            odds = f"up to {interrupts} interrupts, and up to {alters} alters"
            return (
                f"Scene: d12 shows {event.roll}. At tension {event.tension}, {odds}.",
                "free-play",
            )
        case Happened():
            return f"The event's focus was drawn: {event.focus}.", "free-play"
        case Tried():
            return f"Your idea {'worked' if event.passed else 'went wrong'}.", "try"
    return None
