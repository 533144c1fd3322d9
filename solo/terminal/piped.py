"""Play without a terminal: one command a line in, plain text or JSON lines out."""

import sys
from collections.abc import Iterator

import msgspec

from solo.session.script import Expectations
from solo.session.session import Session
from solo.session.view import View
from solo.story import networks
from solo.terminal.layout import Layout, as_text
from solo.words import printable


def play_text(session: Session) -> None:
    layout = Layout(80, session.plain)

    def show() -> None:
        rows = layout.view(session.view, session.menu_due)
        if session.menu_due and session.view.status:
            rows += layout.paragraph(f"[{session.view.status}]", "")
        print(as_text(rows), end="", flush=True)

    show()
    for command in _commands(session):
        print(f"\n> {printable(command[:200])}")
        session.answer(command)
        show()


def play_json(session: Session) -> None:
    _emit(session.view)
    for command in _commands(session):
        _emit(session.answer(command))


def _emit(view: View) -> None:
    fields = msgspec.to_builtins(view)
    del fields["drawing"]
    for line in fields["lines"]:
        if "lead" in line:
            line["text"] = f"{line['lead']}: {line['text']}"
    sys.stdout.buffer.write(msgspec.json.encode(fields) + b"\n")
    sys.stdout.buffer.flush()


def _commands(session: Session) -> Iterator[str]:
    """The input's commands. If it is a script with a header, the game is checked against it."""
    expected = Expectations(session)
    networks.preload()
    while not session.over and (line := sys.stdin.readline()):
        command = line.rstrip("\r\n")
        if command.lstrip().startswith("#"):
            expected.read(command)
        elif command.strip():
            yield command
            expected.check(command)
    expected.finish()
