"""Colour, and printing rows in it."""

import os
import shutil

from prompt_toolkit import print_formatted_text
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style

from solo.terminal.layout import Layout, Row, as_text

# Named ANSI colours follow the terminal's own theme, light or dark.
STYLE = Style.from_dict(
    {
        "title": "bold",
        "heading": "bold ansiyellow",
        "rule": "ansibrightblack",
        "speech": "ansicyan",
        "lead": "bold",
        "grave": "ansired",
        "plan": "bold ansired",
        "front": "ansiyellow",
        "fate": "bold",
        "good": "ansigreen",
        "fair": "ansiyellow",
        "bad": "ansired",
        "tip": "ansimagenta",
        "echo": "italic",
        "hint": "ansibrightblack",
        "number": "bold ansiyellow",
        "prompt": "bold",
        # A map's signs. Reversing a threatened one shows it without colour too.
        "ruler": "ansibrightblack",
        "wall": "ansibrightblack",
        "floor": "ansibrightblack",
        "door": "ansiyellow",
        "place": "bold ansiyellow",
        "device": "ansimagenta",
        "blue": "bold ansibrightblue",
        "green": "bold ansigreen",
        "foe": "bold ansired",
        "marked": "reverse ansired",
        "threat": "reverse",
        # A bar filled to the edge leaves stale copies behind when the window narrows.
        "bottom-toolbar": "noreverse",
        "bottom-toolbar.text": "reverse",
    }
)


class Screen:
    def __init__(self, plain: bool) -> None:
        self.plain = plain
        self.depth = ColorDepth.MONOCHROME if plain or os.environ.get("NO_COLOR") else None

    @property
    def layout(self) -> Layout:
        columns, rows = shutil.get_terminal_size()
        return Layout(columns, self.plain, rows - 2)  # the prompt and the status bar

    def show(self, rows: list[Row]) -> None:
        if self.plain:
            print(as_text(rows), end="", flush=True)
            return
        spans = [
            (f"class:{style.replace(' ', ',')}", text)
            for row in rows
            for style, text in (*row, ("", "\n"))
        ]
        print_formatted_text(FormattedText(spans), end="", style=STYLE, color_depth=self.depth)
