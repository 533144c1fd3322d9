"""A board that is a map, with a style for each sign and some rows of text that go beside it."""

from itertools import zip_longest

from msgspec import Struct

Sign = tuple[str, str]  # the names of its styles, and its text

_INDENT, _GUTTER = "  ", "  "
_NARROWEST_TEXT = 36


class Drawing(Struct, frozen=True):
    grid: list[list[Sign]]  # each row is a label, and then one sign for each square
    beside: list[list[Sign]]
    large: bool = False  # the squares are spaced out if there is room, and the text goes below

    def rows(self, width: int) -> list[list[Sign]]:
        """The text goes beside the map if it fits, and otherwise below. It never splits the map."""
        squares = max(map(len, self.grid)) - 1
        label = len(self.grid[0][0][1])
        room = width - len(_INDENT) - label
        if self.large and 2 * squares <= room:
            grid = [_spaced(row) for row in self.grid]
            return [[("", _INDENT), *row] for row in (*grid, *self._text(width - len(_INDENT)))]
        left = room - squares - len(_GUTTER)
        if self.large or left < _NARROWEST_TEXT:
            # A map that is wider than the screen is shown a strip at a time.
            strips = range(1, squares + 1, max(1, room))
            grid = [[row[0], *row[at : at + room]] for at in strips for row in self.grid]
            return [[("", _INDENT), *row] for row in (*grid, *self._text(width - len(_INDENT)))]
        found = []
        for row, text in zip_longest(self.grid, self._text(left), fillvalue=list[Sign]()):
            padding = " " * (label + squares - sum(len(sign) for _, sign in row))
            found.append([("", _INDENT), *row, ("", padding + _GUTTER), *text])
        return found

    def as_text(self, width: int = 79) -> list[str]:
        return ["".join(text for _, text in row).rstrip() for row in self.rows(width)]

    def _text(self, width: int) -> list[list[Sign]]:
        return [row for signs in self.beside for row in _wrapped(signs, width)]


def _spaced(row: list[Sign]) -> list[Sign]:
    """A space after each square. The digits of a number on the ruler stay together."""
    found = row[:1]
    for (style, sign), (_, following) in zip(row[1:], [*row[2:], ("", "")], strict=True):
        if style == "ruler" and sign.isdigit() and following.isdigit():
            found.append((style, sign))
        elif style == "ruler" and sign.isdigit() and found[-1][1].isdigit():
            found.append((style, f"{sign}  "))
        else:
            found += [(style, sign), ("", " ")]
    return found


def _wrapped(signs: list[Sign], width: int) -> list[list[Sign]]:
    rows, used = [list[Sign]()], 0
    for style, text in signs:
        for place, word in enumerate(text.split(" ")):
            piece = f" {word}" if place else word
            if word and used + len(piece) > width and used > 2:
                rows.append([("", "  ")])
                piece, used = word, 2
            rows[-1].append((style, piece))
            used += len(piece)
    return rows
