"""Tells a turn: the engine's events here, and each game's through its reporter."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from solo.engine import events as happened
from solo.engine.events import Event
from solo.narration import musing
from solo.narration.lines import Line, bar
from solo.narration.reporter import Reason, Reporter
from solo.narration.teller import Teller
from solo.words import percent

_SCENE_LINES = 8


def narrate(teller: Teller, reporter: Reporter, events: Sequence[Event], was: str) -> list[Line]:
    """`was` is who the player was as the turn began."""
    teller.you = was or teller.you
    for ours, run in groupby(events, _engine_event):
        if not ours:
            reporter.tell(teller, list(run))
            continue
        for event in run:
            _tell(teller, reporter, event)
    teller.you = teller.play.state.player
    return teller.lines


def explain(teller: Teller, reporter: Reporter, events: Sequence[Event]) -> Iterator[Reason]:
    for ours, run in groupby(events, _engine_event):
        if ours:
            yield from filter(None, (_explain(teller, reporter, event) for event in run))
        else:
            yield from reporter.explain(teller, list(run))


def _engine_event(event: Event) -> bool:
    return type(event).__module__ == happened.__name__


def _tell(teller: Teller, reporter: Reporter, event: Event) -> None:
    play, memory = teller.play, teller.memory
    mission = play.content.mission
    match event:
        case happened.MissionBegan():
            memory.details.clear()
            memory.counters.clear()  # each mission has streams of its own
            for deck in [deck for deck in memory.drawn if "/" in deck]:
                del memory.drawn[deck]  # the last mission's passages
            for name, choices in mission.details.items():
                card = teller.drawer.deal(f"detail/{name}", range(len(choices)))
                memory.details[name] = _unlike_anyone(teller, choices[card])
            saga = play.state.saga
            number = f"{play.content.campaign.title}, {saga.count + 1}: " if saga else ""
            teller.add("system", f"{number}{mission.title} · seed {play.state.seed}", "title")
        case happened.Regrouped():
            teller.add("system", "Between missions", "heading")
            memory.scene = teller.lines[-1:]
        case happened.Remembered() if event.memory in play.content.campaign.memories:
            teller.add("system", play.content.campaign.memories[event.memory], lead="Later")
        case happened.Mustered():
            teller.you = event.player
            reporter.introduce(teller)
        case happened.SceneEntered():
            title = play.content.story.scene(event.scene).title or "The end"
            teller.add("system", teller.caption(title), "scene")
            memory.scene = teller.lines[-1:]
        case happened.Told():
            _tell_beat(teller, event)
        case happened.Ticked() if not mission.clocks[event.clock].hidden:
            clock = mission.clocks[event.clock]
            change = f"{event.after - event.before:+}"
            teller.add("system", f"{clock.name} {change}  {bar(event.after, clock.size)}", "clock")
        case happened.EdgeChanged():
            teller.add("system", _edge(reporter, event), "good" if event.by > 0 else "bad")
        case happened.TookOver():
            heir = play.people[event.who]
            teller.you = event.who
            teller.story("succession", who=heir)
        case happened.Tried():
            teller.story("try.works" if event.passed else "try.fails", who=play.people[event.who])
        case happened.Answered():
            _tell_answer(teller, event)
        case happened.Overruled():
            whose = teller.fill("{who's} ", who=play.people[event.who]) if event.who else ""
            teller.add("system", f"{whose}{event.what}: now {event.value}.")
        case happened.Controlled():
            name = play.people[event.who].name
            chooser = "You choose" if event.direct else f"{name} chooses"
            teller.add("system", f"{chooser} what {name} does in a fight from now on.")
        case happened.MissionEnded():
            reporter.sum_up(teller, event)
        case _:
            musing.tell(teller, event)


def _unlike_anyone(teller: Teller, text: str) -> str:
    """A name drawn for a bystander should not be somebody's in the story already."""
    taken = {name for person in teller.play.people.values() for name in (person.name, person.given)}
    tries = (teller.drawer.expand(text) for _ in range(20))
    return next((words for words in tries if words not in taken), teller.drawer.expand(text))


def _edge(reporter: Reporter, change: happened.EdgeChanged) -> str:
    if change.now:
        return f"{'Edge' if change.now > 0 else 'Setback'}: {reporter.edge(change.now)}"
    return "That makes up for the setback." if change.by > 0 else "That costs you your edge."


def _tell_beat(teller: Teller, told: happened.Told) -> None:
    beat, before = teller.play.beat(told.at), len(teller.lines)
    if told.text:
        passage = beat.text[teller.drawer.deal(f"{told.at}/text", told.text)]
        teller.add("story", teller.fill(passage.text, told.cast))
    if told.say:
        passage = beat.say[teller.drawer.deal(f"{told.at}/say", told.say)]
        for speech in teller.fill(passage.text, told.cast).split("\n"):
            teller.add("speech", speech)
    scene = teller.memory.scene + teller.lines[before:]
    teller.memory.scene = scene if len(scene) <= _SCENE_LINES else scene[:2] + scene[-6:]


def _tell_answer(teller: Teller, answer: happened.Answered) -> None:
    word = "yes" if answer.yes else "no"
    chance = percent((21 - answer.needs) / 20)
    teller.add("roll", f"[{answer.roll}] vs {answer.needs} ({chance} yes).", lead="Oracle")
    teller.story(f"oracle.{word}-{answer.shade}" if answer.shade else f"oracle.{word}")
    if answer.twist:
        teller.story("oracle.twist")


def _explain(teller: Teller, reporter: Reporter, event: Event) -> Reason | None:
    clocks = teller.play.content.mission.clocks
    match event:
        case happened.Answered():
            first = f"Oracle: d20 shows {event.roll}, and yes needs {event.needs}"
            return f"{first}; d6 shows {event.shade_roll} (1-2 but, 5-6 and).", "oracle"
        case happened.Ticked() if not clocks[event.clock].hidden:
            clock = clocks[event.clock]
            return f"{clock.name}: {event.before} to {event.after} of {clock.size}.", "clocks"
        case happened.EdgeChanged():
            return _edge(reporter, event), "edge"
        case happened.Complicated():
            return "A complication was drawn at random.", "complications"
        case happened.Framed():
            limit = event.tension + 2
            odds = f"up to {limit // 2} interrupts, and up to {limit} alters"
            return (
                f"Scene: d12 shows {event.roll}. At tension {event.tension}, {odds}.",
                "free-play",
            )
        case happened.Happened():
            return f"The event's focus was drawn: {event.focus}.", "free-play"
        case happened.Tried():
            return f"Your idea {'worked' if event.passed else 'went wrong'}.", "try"
    return None
