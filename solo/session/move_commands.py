"""Commands that make a move: an option, `set`, `reload` and `auto`."""

from solo.campaign.postings import ChooseMission
from solo.engine.decision import Decision
from solo.engine.step import Option
from solo.errors import SoloError
from solo.library.loader import RELOAD
from solo.narration.lines import Line
from solo.saves.content import fingerprint
from solo.session import set_command
from solo.session.position import Position
from solo.session.timeline import Timeline
from solo.typed_numbers import whole_number

MOST_AUTO = 1000


def make(timeline: Timeline, option: Option) -> list[Line]:
    timeline.extend([timeline.now.after(option, option.command, timeline.fetch)])
    return timeline.now.lines


def overrule(timeline: Timeline, text: str) -> list[Line]:
    return make(timeline, set_command.overrule(timeline.now.play, decision_of(timeline.now), text))


def reload(timeline: Timeline, text: str) -> list[Line]:
    now = timeline.now
    in_camp = now.state.campaign and now.state.run.ending
    if not now.state.run.route or (in_camp and not isinstance(now.decision, ChooseMission)):
        raise SoloError("Answer this first; `reload` can wait.")
    content = timeline.fetch(now.play, RELOAD + timeline.save.start_options().target)
    if fingerprint(content.sources) == fingerprint(now.content.sources):
        raise SoloError("`reload` takes in edits to a mission's files, and there are none.")
    timeline.extend([now.reloaded(content)])
    return timeline.now.lines


def auto(timeline: Timeline, text: str) -> list[Line]:
    from solo.bots.careful import careful  # a launch need not wait for it

    now = timeline.now
    decision_of(now)
    whole_fight = text.casefold() == "fight"
    if whole_fight and now.state.fight is None:
        raise SoloError("There is no fight just now. `auto` alone makes one move.")
    most = (
        MOST_AUTO if whole_fight else whole_number(text or "1", 1, MOST_AUTO, "The number of moves")
    )
    positions: list[Position] = []
    # The menu on the screen has weighed its plans already.
    advised = [option for option in now.options if option.advised]
    while len(positions) < most and now.decision and not (whole_fight and now.state.fight is None):
        option = advised.pop() if advised else careful(now.play)
        positions.append(now := now.after(option, "auto", timeline.fetch))
    timeline.extend(positions)
    return [line for position in positions for line in position.lines]


def decision_of(now: Position) -> Decision:
    if now.decision is None:
        raise SoloError("The mission is over. `undo` goes back, and `quit` leaves.")
    return now.decision
