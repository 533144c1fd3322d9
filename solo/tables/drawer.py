"""Draws rows without repeats and fills in their slots."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, pairwise

from solo.dice import notation
from solo.dice.streams import Dice
from solo.errors import SoloError, suggest
from solo.tables import template
from solo.tables.table import FollowUp, Row, Table
from solo.tables.template import Slot
from solo.words import capital, with_article

MOST_DEPTH = 50
MOST_CHARACTERS = 100_000
_REROLLS = 30

# Given a slot and the text before it, the words to put there; None leaves it to the tables.
Filler = Callable[[Slot, str], str | None]


class Drawer:
    """Draws from tables. `drawn` records the rows used, to avoid repeats; without it they recur."""

    def __init__(
        self, tables: Mapping[str, Table], dice: Dice, drawn: dict[str, list[int]] | None = None
    ) -> None:
        self.tables = tables
        self.dice = dice
        self.drawn = drawn
        self.suggested: list[str] = []  # tables that the rows drawn would have you roll next
        self._marks: dict[str, list[int]] = {}
        self._in_order: dict[str, bool] = {}
        self._depth = 0
        self._spent = 0

    def draw(self, name: str, fill: Filler | None = None) -> str:
        if name not in self.tables:
            raise SoloError(f"There is no table '{name}'.{suggest(name, self.tables)}")
        table = self.tables[name]
        if self.drawn is None or table.repeats:
            index = self._roll(table, table.dice, range(len(table.rows)))
        else:
            index = self._roll(table, table.dice, self._fresh(name, range(len(table.rows))))
            self.drawn[name].append(index)
        return self._result(table, index, fill)

    def deal(self, deck: str, cards: Sequence[int], weights: Sequence[int] | None = None) -> int:
        """One of `cards`, none twice until all have come up. `weights` is indexed by card."""
        fresh = self._fresh(deck, cards)
        card = self.dice.weighted(deck, fresh, [weights[c] if weights else 1 for c in fresh])
        if self.drawn is not None:
            self.drawn[deck].append(card)
        return card

    def expand(self, text: str, fill: Filler | None = None) -> str:
        self._descend(text)
        try:
            result = ""
            for piece in template.parse(text):
                result += piece if isinstance(piece, str) else self._fill(piece, result, fill)
            return result
        finally:
            self._depth -= 1

    def _descend(self, text: str) -> None:
        self._spent = (self._spent if self._depth else 0) + max(1, len(text))
        if self._depth > MOST_DEPTH:
            raise SoloError(f"Tables call each other over the limit of {MOST_DEPTH} deep.")
        if self._spent > MOST_CHARACTERS:
            raise SoloError(f"One table result is limited to {MOST_CHARACTERS:,} characters.")
        self._depth += 1

    def _result(self, table: Table, index: int, fill: Filler | None) -> str:
        row = table.rows[index]
        if not row.then:
            return self._wording(row, fill)
        self._descend("")
        try:
            text = self._wording(row, fill)
            more = [each for up in row.then for each in self._follow(up, table, index, fill)]
            return f"{text} → {'; '.join(more)}" if more else text
        finally:
            self._depth -= 1

    def _wording(self, row: Row, fill: Filler | None) -> str:
        called = (slot.table for slot in template.calls(row.text))
        if row.plain and any(name not in self.tables for name in called):
            return row.plain
        return self.expand(row.text, fill)

    def _follow(self, up: FollowUp, source: Table, index: int, fill: Filler | None) -> list[str]:
        if (table := self.tables.get(up.table)) is None:
            return []
        if not up.auto:
            self.suggested.append(up.table)
            return []
        rows, gone, results = range(len(table.rows)), {index} if table is source else set(), []
        for _ in range(up.times):
            left = [each for each in rows if each not in gone] if up.distinct else rows
            gone.add(chosen := self._roll(table, up.dice or table.dice, left or rows))
            results.append(self._result(table, chosen, fill))
        return results

    def _fill(self, slot: Slot, before: str, fill: Filler | None) -> str:
        if slot.dice is not None:
            return str(notation.total_of(slot.dice, self.dice, "slots"))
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

    def _roll(self, table: Table, dice: str | None, among: Sequence[int]) -> int:
        """Rolls until one of these rows comes up. Where two rows overlap, the first wins."""
        stream, rows = f"table/{table.name}", table.rows
        if table.dice and dice:
            for _ in range(_REROLLS):
                total = notation.total_of(notation.parse(dice), self.dice, stream)
                for index in self._near(table, total) if len(among) == len(rows) else among:
                    if rows[index].low <= total <= rows[index].high:
                        return index
        if len(among) < len(rows):
            return self.dice.weighted(stream, among, [rows[index].weight for index in among])
        if table.name not in self._marks:
            self._marks[table.name] = list(accumulate(row.weight for row in rows))
        marks = self._marks[table.name]
        return bisect_right(marks, self.dice.pick(stream, range(marks[-1])))

    def _near(self, table: Table, total: int) -> range:
        """The rows that could hold this total: only one, if they are in order."""
        rows = table.rows
        if table.name not in self._in_order:
            self._in_order[table.name] = all(a.high < b.low for a, b in pairwise(rows))
        if not self._in_order[table.name]:
            return range(len(rows))
        after = bisect_right(rows, total, key=lambda row: row.low)
        return range(max(0, after - 1), after)
