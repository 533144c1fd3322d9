"""The real prompt, through a pseudo-terminal."""

import os
import re
import shlex
import sys

import pexpect
import pyte
import pytest
from helpers import skip_on_windows, solo

from solo.terminal.pause import MORE

skip_on_windows("has no pseudo-terminal for pexpect")

PLAY = ("play", "search-and-rescue", "--seed", "repl")


class Terminal:
    def __init__(self, *args, columns=80, rows=24, **env):
        self.screen = pyte.Screen(columns, rows)
        self.stream = pyte.Stream(self.screen)
        self.raw = ""
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "solo", *args],
            # A parallel run's workers inherit LINES and COLUMNS, which would override the size.
            env={**os.environ, "TERM": "xterm", "LINES": "", "COLUMNS": "", **env},
            dimensions=(rows, columns),
            encoding="utf-8",
        )
        self.child.delaybeforesend = None
        # The status bar appears only once the terminal has said where its cursor is.
        self.screen.write_process_input = self.child.send

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self.screen.display)

    def until(self, seen):
        while not (seen(self) if callable(seen) else seen in self.text):
            try:
                chunk = self.child.read_nonblocking(65536, timeout=20)
            except (pexpect.TIMEOUT, pexpect.EOF):
                pytest.fail(f"never saw {seen!r} on:\n{self.text}")
            self.raw += chunk
            self.stream.feed(chunk)
        return self

    def prompt(self, typed=""):
        """Wait for a prompt holding this text, with the status bar under it."""
        line = f"> {typed}".rstrip()
        return self.until(
            lambda t: (
                t.screen.display[t.screen.cursor.y].rstrip() == line
                and "squad " in t.screen.display[-1]
            )
        )

    def press(self, keys):
        self.child.send(keys)
        return self

    def resize(self, columns):
        self.screen.resize(24, columns)
        self.child.setwinsize(24, columns)

    def exits(self):
        self.child.expect(pexpect.EOF, timeout=20)
        self.child.close()
        return self.child.exitstatus


def test_a_newcomer_goes_from_the_menu_to_an_ending():
    terminal = Terminal().until("Play a mission").press("play\r")
    terminal.until("Which game?").press("1\r").until("Search and Rescue").press("search\r")
    terminal.until("Your character").press("1\r").until("Tip: Type a number").prompt()
    assert "After the bombing" in terminal.text and "Find the pod" in terminal.screen.display[-1]
    terminal.press("auto 500\r").until("FEDNET").prompt().press("quit\r")
    assert terminal.until("Saved games").press("quit\r").exits() == 0


def test_completion_history_and_control_keys():
    terminal = Terminal(*PLAY).prompt()
    terminal.press("ri\t").prompt("ridge").press("\r").until("The roost").prompt()
    terminal.press("\x1b[A").prompt("ridge").press("\x03").prompt()
    assert terminal.press("\x04").exits() == 0
    assert "Tip: Type a number" not in Terminal("resume").until("The roost").prompt().text


def test_enter_lets_the_game_roll_real_dice():
    terminal = (
        Terminal(*PLAY, "--dice", "mine").prompt().press("ridge\r").until("The roost").prompt()
    )
    terminal.press("tiptoe\r").until("for Nerves of Steel").prompt()
    assert "Nerves of Steel [" in terminal.press("\r").until("] = ").text


def test_resizing_keeps_what_was_typed():
    terminal, line = Terminal(*PLAY, columns=100).prompt(), "note " + "long " * 12 + "end"
    terminal.press(line).prompt(line)
    for columns in (40, 100):
        seen = len(terminal.raw)
        terminal.resize(columns)
        terminal.until(lambda t, seen=seen: "squad" in t.raw[seen:])
    terminal.press("\r").until(f"Note   {line[5:]}").prompt()
    assert terminal.text.count("squad 8/8") == 1


@pytest.mark.parametrize(("env", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_unless_asked_not_to(env, coloured, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    screen = Terminal(*PLAY, **env).prompt().screen
    colours = {cell.fg for row in screen.buffer.values() for cell in row.values()}
    assert (colours != {"default"}) == coloured


def test_the_farewell_gives_the_command_that_resumes_this_game(tmp_path):
    solo("play", "take-out", stdin="auto\n")  # another game, which a bare `resume` would open
    terminal = Terminal(*PLAY, "--save", str(tmp_path / "my game.solo"), columns=200).prompt()
    terminal.press("quit\r").until("solo resume").child.expect(pexpect.EOF)
    command = next(row for row in terminal.text.splitlines() if "solo resume" in row)
    assert "Continue" not in terminal.text and "seed repl" in solo(*shlex.split(command)[1:]).stdout


def short_terminal():
    """One on which the opening does not fit."""
    return Terminal(*PLAY, rows=12).until(MORE.strip())


def test_a_tall_turn_waits_to_be_read_from_its_top():
    terminal = short_terminal()
    assert "seed repl" in terminal.text and "Tip:" not in terminal.text
    terminal.press(" ").until("Tip: Type a number").prompt()
    assert MORE.strip() not in terminal.text


def test_a_move_typed_at_a_pause_or_ahead_of_one_is_made():
    terminal = short_terminal().press("ridge\rhelp\rnote all there\r")
    terminal.until("Note   all there").prompt()
    assert "The roost" in terminal.raw


def test_a_long_auto_is_shown_as_it_goes_and_ctrl_c_keeps_its_moves():
    terminal = Terminal("play", "troopers", "--seed", "repl").prompt().press("auto 1000\r")
    terminal.until(lambda t: t.raw.count("»") > 2).press("\x03").until("Stopped after").prompt()
    made = int(re.search(r"Stopped after (\d+) moves", terminal.raw)[1])
    assert MORE not in terminal.raw
    terminal.press("undo\r").until(lambda t: f"Back at turn {made - 1}." in t.raw)
