"""Commands that move the game on, or move about in its history."""

from collections.abc import Callable

from solo.bots.careful import careful
from solo.engine.decision import Decision, Option
from solo.engine.overruling import whole_number
from solo.engine.play import AnyPlay
from solo.errors import SoloError
from solo.narration.lines import Line, system
from solo.session.position import Position
from solo.session.timeline import Timeline

MOST_AUTO = 1000

Handler = Callable[[Timeline, str], list[Line]]


def make(timeline: Timeline, option: Option) -> list[Line]:
    timeline.extend([timeline.now.after(option, option.command)])
    return timeline.now.lines


def improvise(build: Callable[[AnyPlay, Decision, str], Option]) -> Handler:
    def run(timeline: Timeline, text: str) -> list[Line]:
        return make(timeline, build(timeline.now.play, _decision(timeline.now), text))

    return run


def auto(timeline: Timeline, text: str) -> list[Line]:
    now = timeline.now
    _decision(now)
    whole_fight = text.casefold() == "fight"
    if whole_fight and now.state.fight is None:
        raise SoloError("There is no fight just now. `auto` alone makes one move.")
    most = (
        MOST_AUTO if whole_fight else whole_number(text or "1", 1, MOST_AUTO, "The number of moves")
    )
    positions: list[Position] = []
    while len(positions) < most and now.decision and not (whole_fight and now.state.fight is None):
        positions.append(now := now.after(careful(now.play), "auto", echo=True))
    timeline.extend(positions)
    return [line for position in positions for line in position.lines]


def undo(timeline: Timeline, text: str) -> list[Line]:
    undone = timeline.now.command
    timeline.undo()
    now = timeline.now
    scene = now.memory.scene if now.state.fight is None else []
    return [system(f"Undone: {undone}. Back at turn {now.number}."), *scene]


def redo(timeline: Timeline, text: str) -> list[Line]:
    timeline.redo()
    return [system(f"Redone: {timeline.now.command}."), *timeline.now.lines]


def _decision(now: Position) -> Decision:
    if now.decision is None:
        raise SoloError("The mission is over. `undo` goes back, and `quit` leaves.")
    return now.decision
