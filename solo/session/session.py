"""A game in progress: a line goes in, and a view comes out."""

from solo.engine.state import Ending
from solo.engine.step import Option
from solo.errors import SoloError
from solo.freeplay.asides import Several
from solo.freeplay.menu import FreePlayMenu
from solo.narration.lines import HEADINGS, Line, system
from solo.session import look_commands, map_command
from solo.session.commands import COMMANDS, NAMES
from solo.session.idea_replies import understand_in_turn
from solo.session.position import Position
from solo.session.timeline import Timeline
from solo.session.view import Fought, View, question, view_of
from solo.words import printable

LONGEST_LINE = 10_000


class Session:
    def __init__(self, timeline: Timeline, resumed: bool = False, plain: bool = False) -> None:
        self.timeline = timeline
        self.plain = plain
        self.over = False  # the player has asked to leave
        self.looking = False
        self.menu_due = True  # whether the last view calls for showing the options
        self.view = self._view(look_commands.recap(timeline) if resumed else timeline.now.lines)

    @property
    def now(self) -> Position:
        return self.timeline.now

    def answer(self, text: str) -> View:
        """`send` for a front end: a bug of ours must not cost the player their game."""
        try:
            return self.send(text)
        except Exception as error:
            self._refuse(
                f"Something went wrong inside solo ({error!r}). The game stands at turn "
                f"{self.now.number}. Please report it with the seed '{self.now.state.seed}' and "
                "the save."
            )
            return self.view

    def send(self, text: str) -> View:
        try:
            self.looking = False
            before, led = self.view.options, isinstance(self.now.decision, FreePlayMenu)
            self.view = self._view(self._obey(text))
            if led and before == self.view.options and not self.looking:
                # Free play's menu seldom changes, and is worth its five lines once a scene.
                self.menu_due &= any(line.tone in HEADINGS for line in self.view.lines)
            if self.looking and self.view.drawing:
                self.view.drawing = whole = self.now.reporter.drawing(self.now.play, whole=True)
                self.view.board = whole.as_text() if whole else []
        except SoloError as error:
            self._refuse(str(error))
        self.view.lines += [system(notice, "bad") for notice in self.timeline.save.notices()]
        return self.view

    def close(self) -> list[str]:
        """Returns anything that the player must be told about the save."""
        notices = self.timeline.save.notices(leaving=True)
        self.timeline.save.close()
        return notices

    def completions(self, verb: str = "") -> list[str]:
        """Every line that is legal now, or starts one. Only `verb` is given its arguments."""
        found = [*(option.command for option in self.now.options), *COMMANDS]
        found += self.now.decision.verbs if self.now.decision else ()
        arguments = COMMANDS[verb].arguments(self.now) if verb in COMMANDS else []
        return found + [f"{verb} {argument}" for argument in arguments]

    def _obey(self, text: str) -> list[Line]:
        if len(text) > LONGEST_LINE:
            raise SoloError(f"A line is limited to {LONGEST_LINE:,} characters.")
        text = " ".join(printable(" ".join(text.split())).split())
        text = text.lstrip("# ")  # a script would take the saved line for a comment
        if not text:
            raise SoloError("Type a number from the menu, or `help`.")
        passed, meaning = understand_in_turn(self.now, text, NAMES, self.timeline.fetch)
        now = passed[-1] if passed else self.now
        if isinstance(meaning, Option):
            return self._move(passed, now, meaning)
        if isinstance(meaning, list):
            self.menu_due = False
            return meaning
        command, rest = COMMANDS[meaning[0]], meaning[1]
        if command.run is None:
            raise SoloError(f"Answer this first; `{command.name}` can wait.")
        if rest and " " not in command.usage:
            raise SoloError(f"`{command.name}` takes nothing after it.")
        self.menu_due, self.over = command.menu, command.name == "quit"
        head, self.looking = self.timeline.head, command.name == "look"
        if command.name == "map" and self.view.board:
            self.menu_due = self.looking = True
            return map_command.battlefield(self.now)
        lines = command.run(self.timeline, rest)
        self.menu_due |= self.timeline.head is not head
        return lines

    def _move(self, passed: list[Position], now: Position, option: Option) -> list[Line]:
        self.timeline.extend([*passed, now.after(option, option.command, self.timeline.fetch)])
        # After a look or a word, the menu is shown again only if it has changed.
        spoken = isinstance(option.step, Several) and not passed
        self.menu_due = not spoken or _offered(now) != _offered(self.now)
        return self.now.lines

    def _view(self, lines: list[Line]) -> View:
        asked = question(self.now) if self.menu_due else []
        view = view_of(self.now, lines + asked, self.plain, self._ending())
        for ended in self.timeline.fights:
            view.fought, self.timeline.fights = Fought(ended.result, ended.losses), []
        for finale in self.timeline.finales:
            view.finale, self.timeline.finales = Ending(finale.id, finale.result), []
        return view

    def _ending(self) -> Ending | None:
        """A campaign reports each ending once, on the command that brought it."""
        endings, self.timeline.endings = self.timeline.endings, []
        over = self.now.decision is None and self.now.state.campaign is None
        return self.now.state.run.ending if over else next(iter(endings), None)

    def _refuse(self, message: str) -> None:
        self.menu_due = False
        self.view = view_of(self.now, [], self.plain, self._ending(), message)


def _offered(now: Position) -> list[tuple[str, float | None]]:
    return [(option.command, option.odds) for option in now.options if option.listed]
