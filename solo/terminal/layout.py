"""Lays a view out as styled rows of a given width."""

import re
from collections.abc import Iterator
from textwrap import wrap

from solo.narration.lines import HEADINGS, Line
from solo.session.view import Offer, View
from solo.words import percent, printable

WIDEST = 100

Span = tuple[str, str]  # a style's name, and text
Row = list[Span]

_MARGIN = 7
_PLAIN = str.maketrans({"→": "then", "←": "-", "╌": "-", "▷": ">", "│": "|", "├": "+", "●": "*"})


class Layout:
    def __init__(self, columns: int, plain: bool = False, height: int = 1000) -> None:
        self.height = height
        # One column is left free, as some terminals wrap on reaching the last.
        self.width = max(20, min(WIDEST, columns - 1))
        self.plain = plain

    def view(self, view: View, menu: bool) -> list[Row]:
        """Paragraphs are spaced out only if the whole turn will still fit on the screen."""
        airy = self._view(view, menu, spaced=True)
        return airy if len(airy) <= self.height else self._view(view, menu, spaced=False)

    def _view(self, view: View, menu: bool, spaced: bool) -> list[Row]:
        rows = self.lines(view.lines, spaced)
        if view.error:
            rows += self.paragraph(view.error, "bad")
        if menu:
            rows += self.board(view)
            if rows and view.options and spaced:
                rows.append([])
            for number, offer in enumerate(view.options, 1):
                rows += self.offer("Enter" if view.typing else number, offer)
        return rows

    def board(self, view: View) -> list[Row]:
        if view.drawing is None:
            return [row for text in view.board for row in self.paragraph(text, "board", "", "    ")]
        drawn = view.drawing.rows(self.width)
        return [[(style, printable(text)) for style, text in row] for row in drawn]

    def lines(self, lines: list[Line], spaced: bool = True) -> list[Row]:
        rows: list[Row] = []
        for before, line in zip([None, *lines], lines, strict=False):
            fresh = (
                before and before.kind != "roll" and before.tone not in (*HEADINGS, "title", "echo")
            )
            if spaced and before and (line.tone in HEADINGS or (fresh and line.kind == "story")):
                rows.append([])
            rows += self.line(line)
        return rows

    def line(self, line: Line) -> Iterator[Row]:
        text, style = printable(line.text), line.tone or line.kind
        if line.tone in HEADINGS and not self.plain:
            title = f"── {text} "[: self.width]
            yield [("heading", title), ("rule", "─" * (self.width - len(title)))]
        elif line.lead:
            lead = f"  {printable(line.lead):<{_MARGIN - 2}}  "
            first, *rest = self.paragraph(text, style, lead, " " * (_MARGIN + 2))
            yield [("lead", lead), (style, first[0][1][len(lead) :])]
            yield from rest
        elif line.tone == "table":
            yield from self.paragraph(text, style, "", "      ")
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
            rows += wrap(
                part,
                self.width,
                initial_indent=first,
                subsequent_indent=rest,
                break_on_hyphens=False,
            )
        return [[(style, row)] for row in rows or [first]]

    def spoken(self, text: str) -> str:
        """Under --plain, drawings become words."""
        if not self.plain:
            return text
        return re.sub(
            "[■□]+", lambda m: f"{m[0].count('■')} of {len(m[0])}", text.translate(_PLAIN)
        )

    def offer(self, number: int | str, offer: Offer) -> Iterator[Row]:
        lead, label, test = f"{number:>3}  ", printable(offer.label), printable(offer.test or "")
        odds = "" if offer.odds is None else percent(offer.odds)
        hint, indent = offer.hint or "", " " * len(lead)
        if self.plain:
            text = ". ".join(filter(None, (label, test, odds, hint)))
            yield from self.paragraph(text, "", lead, indent)
            return
        room = self.width - len(lead) - len(label) - (5 if test or odds else 0)
        if test and room < len(test) + 2:
            hint, test = f"{test}{f' {odds}' if test.endswith('about') else ''}. {hint}", ""
        if room >= 0:
            mood = (
                "good"
                if (offer.odds or 0) >= 0.7
                else "bad"
                if (offer.odds or 0) < 0.35
                else "fair"
            )
            stakes = [("hint", test.rjust(room)), (mood, odds.rjust(5))] if test or odds else []
            yield [("number", lead), ("label", label), *stakes]
        else:
            yield from self.paragraph(f"{label} {odds}", "label", lead, indent)
        if hint:
            yield from self.paragraph(hint, "hint", indent, indent)


def as_text(rows: list[Row]) -> str:
    return "".join("".join(text for _, text in row).rstrip() + "\n" for row in rows)
