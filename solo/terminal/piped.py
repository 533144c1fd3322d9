"""Play without a terminal: one command a line in, plain text or JSON lines out."""

import sys
from collections.abc import Iterator

import msgspec

from solo.session.session import LONGEST_LINE, Session
from solo.session.view import View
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
        session.send(command)
        show()


def play_json(session: Session) -> None:
    _emit(session.view)
    for command in _commands(session):
        _emit(session.send(command))


def _emit(view: View) -> None:
    fields = msgspec.to_builtins(view)
    for line in fields["lines"]:
        if "lead" in line:
            line["text"] = f"{line['lead']}: {line['text']}"
    sys.stdout.buffer.write(msgspec.json.encode(fields) + b"\n")
    sys.stdout.buffer.flush()


def _commands(session: Session) -> Iterator[str]:
    # Reading a bounded piece at a time keeps an endless line from filling memory.
    while not session.over and (line := sys.stdin.readline(LONGEST_LINE + 2)):
        rest = line
        while len(rest) > LONGEST_LINE + 1 and not rest.endswith("\n"):
            rest = sys.stdin.readline(LONGEST_LINE + 2)
        command = line.removeprefix("\ufeff").rstrip("\r\n")
        if command.strip() and not command.lstrip().startswith("#"):
            yield command
