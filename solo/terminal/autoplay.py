"""Plays a long `auto` a move at a time, so that it can be watched and stopped."""

import re
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event

from solo.session.move_commands import MOST_AUTO
from solo.session.session import Session


def moves(session: Session, line: str) -> Iterator[str]:
    """The commands that a line stands for. Each must be answered before the next is asked for."""
    found = re.fullmatch(r"\s*auto\s+(fight|[0-9]{1,4})\s*", line.casefold())
    whole_fight = bool(found and found[1] == "fight")
    most = 0 if not found else MOST_AUTO if whole_fight else int(found[1])

    def going() -> bool:
        return bool(session.now.decision and (session.now.state.fight or not whole_fight))

    if not (0 < most <= MOST_AUTO and going()):
        yield line  # the session says what is wrong with it, if anything
        return
    for _ in range(most):
        yield "auto"
        if session.view.error or not going():
            return


@contextmanager
def interruption() -> Iterator[Event]:
    """Notes a Ctrl-C, so that the move in hand is finished. A second one stops it at once."""
    pressed = Event()

    def note(*_: object) -> None:
        if pressed.is_set():
            raise KeyboardInterrupt
        pressed.set()

    before = signal.signal(signal.SIGINT, note)
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, before)
