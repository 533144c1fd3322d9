"""Tells a turn: the engine's events here, and each game's through its reporter."""

from collections.abc import Sequence
from itertools import groupby

from solo.campaign.events import Regrouped
from solo.combat.events import QuietRound, RoundBegan, RoundPassed
from solo.engine.events import (
    Controlled,
    EdgeChanged,
    Event,
    FightEnded,
    GameEvent,
    MissionBegan,
    MissionEnded,
    Mustered,
    Overruled,
    Remembered,
    Resolved,
    SceneEntered,
    Ticked,
    Told,
    TookOver,
)
from solo.narration import asides, campaigns, fights, free_play
from solo.narration.lines import Line, bar
from solo.narration.reporter import Reporter
from solo.narration.teller import Teller

BETWEEN_MISSIONS = "Between missions"


def narrate(teller: Teller, reporter: Reporter, events: Sequence[Event], was: str) -> list[Line]:
    """`was` is who the player was as the turn began."""
    teller.you = was or teller.you
    told = (event for event in _ticks_joined(events) if not isinstance(event, Resolved))
    quiet = False  # a quiet round keeps only its lines that have a tone, such as a death
    passed: list[RoundPassed] = []
    for by_game, run in groupby(told, lambda event: isinstance(event, GameEvent)):
        if by_game:
            before = len(teller.lines)
            reporter.tell(teller, list(run))
            if quiet:
                teller.lines[before:] = [line for line in teller.lines[before:] if line.tone]
            continue
        for event in run:
            if isinstance(event, QuietRound):
                quiet = True
            elif isinstance(event, RoundPassed):
                passed.append(event)
            elif isinstance(event, RoundBegan | FightEnded):
                if quiet:
                    over = isinstance(event, FightEnded) and event.how == "cleared"
                    teller.story("fight.mopping-up" if over else "fight.quiet")
                    fights.tally(teller, passed)
                quiet, passed = False, []
            _tell(teller, reporter, event)
    if quiet:
        fights.tally(teller, passed)
    teller.you = teller.play.state.player
    return teller.lines


def _ticks_joined(events: Sequence[Event]) -> list[Event]:
    """A clock that moves the same way twice running is told once."""
    found: list[Event] = []
    for event in events:
        last = found[-1] if found else None
        if (
            isinstance(event, Ticked)
            and isinstance(last, Ticked)
            and last.clock == event.clock
            and (event.after > event.before) == (last.after > last.before)
        ):
            found[-1] = Ticked(event.clock, last.before, event.after)
        else:
            found.append(event)
    return found


def _tell(teller: Teller, reporter: Reporter, event: Event) -> None:
    play, memory = teller.play, teller.memory
    mission = play.content.mission
    match event:
        case MissionBegan():
            memory.counters.clear()  # each mission has streams of its own
            for deck in [deck for deck in memory.drawn if "/" in deck]:
                del memory.drawn[deck]  # the last mission's passages
            record = play.state.campaign
            number = f"{play.content.campaign.title}, {record.count + 1}: " if record else ""
            teller.add("system", f"{number}{mission.title} · seed {play.state.seed}", "title")
        case Regrouped():
            teller.add("system", BETWEEN_MISSIONS, "heading")
            memory.scene = teller.lines[-1:]
        case Remembered() if event.memory in play.content.campaign.memories:
            teller.add("system", play.content.campaign.memories[event.memory], lead="Later")
        case Mustered():
            teller.you = event.player
            reporter.introduce(teller)
        case SceneEntered():
            title = play.content.story.scene(event.scene).title or "The end"
            teller.add("system", teller.caption(title), "scene")
            memory.scene, memory.looks = teller.lines[-1:], []
        case Told():
            _tell_beat(teller, event)
        case Ticked() if not mission.clocks[event.clock].hidden:
            clock = mission.clocks[event.clock]
            change = f"{event.after - event.before:+}"
            teller.add("system", f"{clock.name} {change}  {bar(event.after, clock.size)}", "clock")
        case EdgeChanged():
            teller.add("system", edge_in_words(reporter, event), "good" if event.by > 0 else "bad")
        case TookOver():
            heir = play.people[event.who]
            teller.you = event.who
            teller.story("succession", who=heir)
        case Overruled():
            whose = teller.fill("{who's} ", who=play.people[event.who]) if event.who else ""
            teller.add("system", f"{whose}{event.what}: now {event.value}.")
        case Controlled():
            name = play.people[event.who].name
            chooser = "You choose" if event.direct else f"{name} chooses"
            teller.add("system", f"{chooser} what {name} does in a fight from now on.")
        case MissionEnded():
            reporter.sum_up(teller, event)
        case _:
            fights.tell(teller, event)
            asides.tell(teller, event)
            campaigns.tell(teller, event)
            free_play.tell(teller, event)


def edge_in_words(reporter: Reporter, change: EdgeChanged) -> str:
    if change.now:
        return f"{'Edge' if change.now > 0 else 'Setback'}: {reporter.edge(change.now)}"
    return "That makes up for the setback." if change.by > 0 else "That costs you your edge."


def _tell_beat(teller: Teller, told: Told) -> None:
    beat, before = teller.play.beat(told.at), len(teller.lines)
    if told.text:
        passage = beat.text[teller.drawer.deal(f"{told.at}/text", told.text)]
        teller.add("story", teller.fill(passage.text, told.cast))
    if told.say:
        passage = beat.say[teller.drawer.deal(f"{told.at}/say", told.say)]
        for speech in teller.fill(passage.text, told.cast).split("\n"):
            teller.add("speech", speech)
    teller.remember(teller.lines[before:])
