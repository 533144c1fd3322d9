"""The prompt: a scrolling transcript with a status bar."""

import re
from contextlib import suppress
from threading import Timer

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.shortcuts import CompleteStyle

from solo.narration.lines import system
from solo.saves import locations
from solo.session.session import Session
from solo.session.view import question
from solo.story import networks
from solo.terminal import autoplay, pause
from solo.terminal.columns import cut, width_of
from solo.terminal.completion import LegalCompleter
from solo.terminal.pages import pages_of_turn
from solo.terminal.screen import STYLE, Screen
from solo.terminal.tips import Tips
from solo.words import counted, printable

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
            enable_suspend=True,
            style=STYLE,
            color_depth=self.screen.depth,
        )

    def run(self) -> None:
        preloading = Timer(_PROMPT_DRAWN, networks.preload)
        preloading.daemon = True
        preloading.start()
        with suppress(EOFError):
            self.show()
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
        lines = [line for line in text.splitlines() if line.strip()[:1] not in ("", "#")]
        for number, line in enumerate(lines, 1):
            if self.session.over or not self.obey(line, pausing=number == len(lines)):
                break

    def obey(self, line: str, pausing: bool) -> bool:
        """Answers a line and shows the result. It is false if Ctrl-C was pressed meanwhile."""
        session, before = self.session, self.session.now
        with autoplay.interruption() as stopped:
            for made, move in enumerate(autoplay.moves(session, line)):
                if stopped.is_set() and made:
                    session.view.lines.append(system(f"Stopped after {counted(made, 'move')}."))
                    break
                if made:
                    asked = question(session.now)
                    told = [each for each in session.view.lines if each not in asked]
                    self.screen.show(self.screen.layout.lines(told, spaced=False))
                session.answer(move)
        automatic = session.now.command == "auto" and session.now.number > before.number
        self.show(pausing and not automatic)
        return not stopped.is_set()

    def show(self, pausing: bool = True) -> None:
        # A screen reader keeps its own place, so --plain has no pauses.
        pausing &= not self.session.plain
        *pages, last = pages_of_turn(self.session, self.screen.layout, self.tips)
        for page in pages:
            self.screen.show(page)
            pausing = pausing and pause.wait(self.screen)
        self.screen.show(last)

    def status_bar(self) -> StyleAndTextTuples:
        """The status bar, with its last parts dropped if it would not fit on one line."""
        parts = printable(self.session.view.status).split(" · ")
        room = get_app().output.get_size().columns - 3
        if width_of(" · ".join(parts)) > room:
            parts = [re.sub("[■□]+", _as_fraction, part) for part in parts]
        while len(parts) > 1 and width_of(" · ".join(parts)) > room:
            parts.pop()
        return [("", f" {cut(' · '.join(parts), room)} ")] if parts[0] else []


def _as_fraction(clock: re.Match[str]) -> str:
    return f"{clock[0].count('■')}/{len(clock[0])}"
