"""`undo`, `redo`, `rewind` and `branches`. Nothing is ever deleted."""

from solo.errors import SoloError
from solo.freeplay.ideas import NEVER_MIND, Weigh
from solo.narration.lines import Line, system, table
from solo.session.look_commands import restart_notice
from solo.session.timeline import Timeline
from solo.typed_numbers import whole_number

_MOST_UNDONE = 99


def undo(timeline: Timeline, text: str) -> list[Line]:
    """Alone, it drops a waiting question about an idea. A count is of real moves."""
    count = whole_number(text, 1, _MOST_UNDONE, "The number of moves") if text else 1
    count += bool(text) and isinstance(timeline.now.decision, Weigh)
    lines = _undo_one(timeline)
    for _ in range(count - 1):
        if timeline.head.parent is not None:
            lines = _undo_one(timeline)
    return lines


def _undo_one(timeline: Timeline) -> list[Line]:
    if timeline.head.parent is None:
        raise SoloError("There is nothing to undo.")
    undone = timeline.now.label
    asking = isinstance(timeline.now.decision, Weigh)
    timeline.go_to(timeline.head.parent)
    # Lines that only raised questions, and dropped them, are taken back as one.
    while timeline.head.parent is not None:
        now = timeline.now
        if not (now.command == NEVER_MIND or (asking and isinstance(now.decision, Weigh))):
            break
        asking = True
        timeline.go_to(timeline.head.parent)
    return _arrived(timeline, f"Undone: {undone.rstrip('.!?')}. Back at")


def redo(timeline: Timeline, text: str) -> list[Line]:
    if timeline.head.redo is None:
        raise SoloError("There is nothing to redo.")
    timeline.go_to(timeline.head.redo)
    return [
        system(f"Redone: {timeline.now.label.rstrip('.!?')}."),
        *timeline.now.lines,
        *restart_notice(timeline.now),
    ]


def rewind(timeline: Timeline, text: str) -> list[Line]:
    line = timeline.save.line(timeline.head.id)
    if not text:
        raise SoloError(f"Rewind to which turn? This is turn {len(line) - 1}; `log 20` shows them.")
    timeline.go_to(line[whole_number(text, 0, len(line) - 1, "The turn")])
    return _arrived(timeline, "Back at")


def branches(timeline: Timeline, text: str) -> list[Line]:
    save = timeline.save
    tips = save.tips()
    if text:
        timeline.go_to(tips[whole_number(text, 1, len(tips), "The branch") - 1], across=True)
        return _arrived(timeline, "Now at")
    here, rows = set(save.line(timeline.head.id)), []
    for number, tip in enumerate(tips, 1):
        fork = next((turn for turn in save.line(tip) if turn not in here), None)
        left = save.turn(fork) if fork else None
        where = f"from turn {left.number - 1}, {left.label}" if left else "you are here"
        rows.append(f"{number:>3}  {save.turn(tip).facts.summary} ({where})")
    return [
        system("Branches", "heading"),
        *table(rows),
        system("`branches 1` goes to the end of one."),
    ]


def _arrived(timeline: Timeline, how: str) -> list[Line]:
    now = timeline.now
    scene = now.memory.scene if now.state.fight is None else []
    return [system(f"{how} turn {now.number}."), *scene, *restart_notice(now)]
