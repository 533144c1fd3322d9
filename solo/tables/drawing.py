"""Draws rows without repeats and fills in their slots."""

from collections.abc import Callable, Mapping, Sequence

from solo.dice import notation
from solo.dice.streams import Dice
from solo.errors import SoloError, suggest
from solo.tables import template
from solo.tables.table import Table
from solo.tables.template import Slot
from solo.words import capital, with_article

MOST_DEPTH = 50
MOST_CHARACTERS = 100_000
_REROLLS = 30

# Given a slot and the text before it, the words to put there; None leaves it to the tables.
Filler = Callable[[Slot, str], str | None]


class Drawer:
    """`drawn` remembers the rows each table has given. Without it, every roll is a fresh one."""

    def __init__(
        self, tables: Mapping[str, Table], dice: Dice, drawn: dict[str, list[int]] | None = None
    ) -> None:
        self.tables = tables
        self.dice = dice
        self.drawn = drawn
        self._depth = 0
        self._spent = 0

    def draw(self, name: str, fill: Filler | None = None) -> str:
        if name not in self.tables:
            raise SoloError(f"There is no table '{name}'.{suggest(name, self.tables)}")
        table = self.tables[name]
        rows = range(len(table.rows))
        fresh = list(rows) if table.repeats else self._fresh(name, rows)
        index = self._roll(table, fresh)
        if self.drawn is not None and not table.repeats:
            self.drawn[name].append(index)
        return self.expand(table.rows[index].text, fill)

    def deal(self, deck: str, cards: Sequence[int], weights: Sequence[int] | None = None) -> int:
        """One of `cards`, none twice until all have come up. `weights` is indexed by card."""
        fresh = self._fresh(deck, cards)
        card = self.dice.weighted(deck, fresh, [weights[c] if weights else 1 for c in fresh])
        if self.drawn is not None:
            self.drawn[deck].append(card)
        return card

    def expand(self, text: str, fill: Filler | None = None) -> str:
        if self._depth == 0:
            self._spent = 0
        self._spent += len(text)
        if self._depth > MOST_DEPTH:
            raise SoloError(f"Tables call each other over the limit of {MOST_DEPTH} deep.")
        if self._spent > MOST_CHARACTERS:
            raise SoloError(f"One table result is limited to {MOST_CHARACTERS:,} characters.")
        self._depth += 1
        try:
            result = ""
            for piece in template.parse(text):
                result += piece if isinstance(piece, str) else self._fill(piece, result, fill)
            return result
        finally:
            self._depth -= 1

    def _fill(self, slot: Slot, before: str, fill: Filler | None) -> str:
        if slot.dice is not None:
            return str(notation.roll(slot.dice, self.dice, "slots")[0])
        words = fill(slot, before) if fill else None
        if words is None:
            words = self.draw(slot.table, fill)
        words = with_article(words) if slot.article else words
        return capital(words) if slot.capital else words

    def _fresh(self, deck: str, cards: Sequence[int]) -> list[int]:
        if self.drawn is None:
            return list(cards)
        gone = self.drawn.setdefault(deck, [])
        seen = set(gone)
        if fresh := [card for card in cards if card not in seen]:
            return fresh
        # A reshuffled deck must not open with the card that closed the last one.
        last = gone[-1]
        gone.clear()
        return [card for card in cards if card != last] or [last]

    def _roll(self, table: Table, fresh: list[int]) -> int:
        stream, rows = f"table/{table.name}", table.rows
        if table.dice:
            for _ in range(_REROLLS):
                total, _ = notation.roll(notation.parse(table.dice), self.dice, stream)
                for index in fresh:
                    if rows[index].low <= total <= rows[index].high:
                        return index
        return self.dice.weighted(stream, fresh, [rows[index].weight for index in fresh])
