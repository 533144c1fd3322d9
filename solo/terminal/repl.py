"""The prompt: a scrolling transcript with a status bar."""

import re
from contextlib import suppress
from threading import Timer

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.shortcuts import CompleteStyle
from prompt_toolkit.utils import get_cwidth

from solo.narration.lines import system
from solo.saves import locations
from solo.session.session import Session
from solo.story import networks
from solo.terminal.completion import LegalCompleter
from solo.terminal.screen import STYLE, Screen
from solo.terminal.tips import Tips
from solo.words import printable

_HISTORY = 200
_PROMPT_DRAWN = 0.15  # seconds; an import before then would hold up the first prompt


def play(session: Session) -> None:
    Repl(session).run()


class Repl:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.screen = Screen(session.plain)
        self.tips = Tips()
        self.prompt: PromptSession[str] = PromptSession(
            [("class:prompt", "> ")],
            history=InMemoryHistory(session.timeline.commands(_HISTORY)),
            completer=LegalCompleter(session),
            complete_while_typing=False,
            complete_style=CompleteStyle.MULTI_COLUMN,
            reserve_space_for_menu=4,
            bottom_toolbar=self.status_bar,
            style=STYLE,
            color_depth=self.screen.depth,
        )

    def run(self) -> None:
        self.show()
        preloading = Timer(_PROMPT_DRAWN, networks.preload)
        preloading.daemon = True
        preloading.start()
        with suppress(EOFError):
            while not self.session.over:
                with suppress(KeyboardInterrupt):
                    self.turn()
        self.farewell()

    def farewell(self) -> None:
        save = self.session.timeline.save
        rows = self.screen.layout.lines(
            [system(notice, "bad") for notice in save.notices(leaving=True)]
        )
        if save.path and self.session.now.decision:
            by_menu = "choose Continue in the menu, or " if locations.is_listed(save.path) else ""
            rows += self.screen.layout.lines([system(f"Saved. To go on, {by_menu}run:")])
            # Not wrapped, so that it can be copied.
            rows.append([("label", printable(f"  {locations.resume_command(save.path)}"))])
        elif save.path:
            name = save.path.stem if locations.is_listed(save.path) else save.path
            rows += self.screen.layout.lines([system(f"Saved as {name}.")])
        self.screen.show(rows)

    def turn(self) -> None:
        text = input("> ") if self.session.plain else self.prompt.prompt()
        decision = self.session.now.decision
        if not text.strip():
            if not (decision and decision.takes_text):
                return
            text = self.session.view.options[0].command
        # A paste of several lines is several commands.
        for line in filter(str.strip, text.splitlines()):
            if not self.session.over and not line.lstrip().startswith("#"):
                self.session.answer(line)
                self.show()

    def show(self) -> None:
        session, layout = self.session, self.screen.layout
        rows = layout.view(session.view, session.menu_due)
        if session.menu_due:
            rows += layout.lines(self.tips.tip(session.now))
            if session.plain and session.view.status:
                rows += layout.paragraph(session.view.status, "")
        self.screen.show(rows)

    def status_bar(self) -> StyleAndTextTuples:
        """The status bar, with its last parts dropped if it would not fit on one line."""
        parts = printable(self.session.view.status).split(" · ")
        room = get_app().output.get_size().columns - 3
        if get_cwidth(" · ".join(parts)) > room:
            parts = [re.sub("[■□]+", _as_fraction, part) for part in parts]
        while len(parts) > 1 and get_cwidth(" · ".join(parts)) > room:
            parts.pop()
        return [("", f" {' · '.join(parts)[:room]} ")] if parts[0] else []


def _as_fraction(clock: re.Match[str]) -> str:
    return f"{clock[0].count('■')}/{len(clock[0])}"
