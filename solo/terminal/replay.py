"""Shows a saved game again."""

import sys
from contextlib import suppress

from solo.saves.file import SaveFile
from solo.session import history
from solo.terminal.layout import Layout, as_text
from solo.terminal.screen import Screen


def as_transcript(save: SaveFile, plain: bool) -> str:
    layout = Layout(80, plain)
    return "\n".join(as_text(layout.lines(lines)) for lines in history.transcript(save))


def show(save: SaveFile, step: bool, plain: bool) -> None:
    screen, last = Screen(plain), save.head().number
    with suppress(EOFError, KeyboardInterrupt):
        for number, lines in enumerate(history.transcript(save)):
            rows = [*screen.layout.lines(lines), []]
            if sys.stdout.isatty():
                screen.show(rows)
            else:
                print(as_text(rows), end="")
            if step and number < last:
                asked = f"[turn {number} of {last}: Enter goes on, q stops] "
                if input(asked).strip().lower().startswith("q"):
                    return
