"""Shows a saved game again."""

import sys
from contextlib import suppress

from solo.session.replay import turns_as_shown
from solo.session.timeline import Timeline
from solo.terminal.layout import Layout, as_text
from solo.terminal.screen import Screen


def as_transcript(timeline: Timeline, plain: bool) -> str:
    layout = Layout(80, plain)
    return "\n".join(as_text(layout.lines(lines)) for lines in turns_as_shown(timeline))


def show(timeline: Timeline, step: bool, plain: bool) -> None:
    screen = Screen(plain)
    with suppress(EOFError, KeyboardInterrupt):
        for number, lines in enumerate(turns_as_shown(timeline)):
            rows = [*screen.layout.lines(lines), []]
            if sys.stdout.isatty():
                screen.show(rows)
            else:
                print(as_text(rows), end="")
            if step and number < timeline.now.number:
                asked = f"[turn {number} of {timeline.now.number}: Enter goes on, q stops] "
                if input(asked).strip().lower().startswith("q"):
                    return
