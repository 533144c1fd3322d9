"""Lays a view out as styled rows of a given width."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import structs

from solo.narration.lines import HEADINGS, Line
from solo.session.view import Offer, View
from solo.terminal.columns import cut, realigned, width_of, wrapped
from solo.words import percent, printable

WIDEST = 100

Span = tuple[str, str]  # a style's name, and text
Row = list[Span]

_MARGIN = 7
_PLAIN = str.maketrans({"→": "then", "←": "-", "╌": "-", "▷": ">", "│": "|", "├": "+", "●": "*"})


class Block(NamedTuple):
    """Rows that are kept on one page if they can be."""

    rows: list[Row]
    heading: bool = False
    with_next: bool = False  # a page does not end after it


class Layout:
    def __init__(self, columns: int, plain: bool = False, height: int = 1000) -> None:
        self.height = height
        # One column is left free, as some terminals wrap on reaching the last.
        self.width = max(20, min(WIDEST, columns - 1))
        self.plain = plain

    def view(self, view: View, menu: bool) -> list[Row]:
        return rows_of(next(self.settings(view, menu)))

    def settings(self, view: View, menu: bool) -> Iterator[list[Block]]:
        """Ways to set a turn, the loosest first. The last two blocks are its board and its menu."""
        yield self._blocks(view, menu, spaced=True, tight=False)
        yield self._blocks(view, menu, spaced=False, tight=False)
        if not self.plain:
            yield self._blocks(view, menu, spaced=False, tight=True)

    def _blocks(self, view: View, menu: bool, spaced: bool, tight: bool) -> list[Block]:
        told = self._told(self._run_on(view.lines) if tight else view.lines, spaced, tight)
        above = self.paragraph(view.error, "bad") if view.error else []
        above += self.board(view) if menu else []
        offers: list[Row] = [[]] if menu and view.options and spaced and (told or above) else []
        for number, offer in enumerate(view.options if menu else (), 1):
            offers += self.offer("Enter" if view.typing else number, offer, tight)
        return [*told, Block(above, with_next=True), Block(offers)]

    def _run_on(self, lines: list[Line]) -> list[Line]:
        """Joins each line to the paragraph before it, where it belongs and that saves a row."""
        found = lines[:1]
        for line in lines[1:]:
            before = found[-1]
            both = structs.replace(before, text=f"{before.text} {line.text}")
            if _continues(before, line) and len(self.lines([both])) < len(
                self.lines([before, line], spaced=False)
            ):
                found[-1] = both
            else:
                found.append(line)
        return found

    def board(self, view: View) -> list[Row]:
        if view.drawing is None:
            return [row for text in view.board for row in self.paragraph(text, "board", "", "    ")]
        drawn = view.drawing.rows(self.width)
        return [[(style, printable(text)) for style, text in row] for row in drawn]

    def lines(self, lines: list[Line], spaced: bool = True) -> list[Row]:
        return rows_of(self._told(lines, spaced))

    def _told(self, lines: list[Line], spaced: bool, tight: bool = False) -> list[Block]:
        blocks: list[Block] = []
        for before, line in zip([None, *lines], lines, strict=False):
            fresh = (
                before and before.kind != "roll" and before.tone not in (*HEADINGS, "title", "echo")
            )
            opens = line.kind == "story" or (
                line.tone == "front" and before and before.tone != "front"
            )
            gap = spaced and before and (line.tone in HEADINGS or (fresh and opens))
            rows = list(self.line(line))
            notes = tight and before and _is_note(before) and _is_note(line) and len(rows) == 1
            if notes and (shared := self._shared(blocks[-1].rows[-1], rows[0])):
                blocks[-1].rows[-1] = shared
            else:
                heading = line.tone in HEADINGS
                blocks.append(Block([[], *rows] if gap else rows, heading, heading))
        return blocks

    def _shared(self, left: Row, right: Row) -> Row | None:
        """Two rows as one, if there is room."""
        both = [*left, *((style, f"  {text.lstrip()}") for style, text in right)]
        return both if sum(width_of(text) for _, text in both) <= self.width else None

    def line(self, line: Line) -> Iterator[Row]:
        text, style = printable(line.text), line.tone or line.kind
        if line.tone in HEADINGS and not self.plain:
            title = cut(f"── {text} ", self.width)
            yield [("heading", title), ("rule", "─" * (self.width - width_of(title)))]
        elif line.lead:
            name = printable(line.lead)
            lead = f"  {name}{' ' * (_MARGIN - 2 - width_of(name))}  "
            first, *rest = self.paragraph(text, style, lead, " " * (_MARGIN + 2))
            yield [("lead", lead), (style, first[0][1][len(lead) :])]
            yield from rest
        elif line.tone == "table":
            yield from self.paragraph(realigned(text), style, "", "      ")
        elif line.tone in ("echo", "tip"):
            mark = "» " if line.tone == "echo" else "  Tip: "
            yield from self.paragraph(text, style, mark, " " * len(mark))
        else:
            indent = "" if line.kind == "story" or line.tone in ("title", *HEADINGS) else "  "
            yield from self.paragraph(
                text, style, indent, indent + ("  " if line.kind == "roll" else "")
            )

    def paragraph(self, text: str, style: str, first: str = "", rest: str = "") -> list[Row]:
        rows = []
        for part in printable(self.spoken(text)).split("\n"):
            rows += wrapped(part, self.width, first, rest)
        return [[(style, row)] for row in rows or [first]]

    def spoken(self, text: str) -> str:
        """Under --plain, drawings become words."""
        if not self.plain:
            return text
        return re.sub(
            "[■□]+", lambda m: f"{m[0].count('■')} of {len(m[0])}", text.translate(_PLAIN)
        )

    def offer(self, number: int | str, offer: Offer, tight: bool = False) -> Iterator[Row]:
        lead, label, test = f"{number:>3}  ", printable(offer.label), printable(offer.test or "")
        odds = "" if offer.odds is None else percent(offer.odds)
        hint, indent = offer.hint or "", " " * len(lead)
        if self.plain:
            text = ". ".join(filter(None, (label, test, odds, hint)))
            yield from self.paragraph(text, "", lead, indent)
            return
        room = self.width - len(lead) - width_of(label) - (5 if test or odds else 0)
        if test and room < width_of(test) + 2:
            moved = f"{test} {odds}" if test.endswith("about") else test
            hint, test = f"{moved}. {hint}", ""
        if room >= 0:
            mood = (
                "good"
                if (offer.odds or 0) >= 0.7
                else "bad"
                if (offer.odds or 0) < 0.35
                else "fair"
            )
            beside = f"  {printable(hint)}" if tight and hint and "\n" not in hint else ""
            if width_of(beside) + (width_of(test) + 2 if test else 0) > room:
                beside = ""
            hint, room = "" if beside else hint, room - width_of(beside)
            test = " " * (room - width_of(test)) + test if test or odds else ""
            stakes = [("hint", test), (mood, odds.rjust(5))] if test or odds else []
            yield [("number", lead), ("label", label), ("hint", beside), *stakes]
        else:
            yield from self.paragraph(f"{label} {odds}", "label", lead, indent)
        if hint:
            yield from self.paragraph(hint, "hint", indent, indent)


def _continues(before: Line, line: Line) -> bool:
    if before.tone or line.tone:
        return False
    if line.lead:
        return (line.kind, line.lead) == (before.kind, before.lead)
    return line.kind == "story" and before.kind in ("story", "roll")


def _is_note(line: Line) -> bool:
    return line.kind == "system" and not line.lead and line.tone in ("", "good", "bad", "clock")


def rows_of(blocks: list[Block]) -> list[Row]:
    return [row for block in blocks for row in block.rows]


def as_text(rows: list[Row]) -> str:
    return "".join("".join(text for _, text in row).rstrip() + "\n" for row in rows)
