"""Fills in a scene's $words, and replaces each `spend` with enemies worth that budget."""

import re
from collections.abc import Mapping

from solo.dice.streams import Dice
from solo.documents.reader import as_mapping
from solo.errors import SoloError, suggest
from solo.words import capital

_WORD = re.compile(r"\$([A-Za-z][a-z]*(?:-[a-z]+)*)")
_DEEPEST = 8


class Filler:
    def __init__(
        self,
        dice: Dice,
        words: Mapping[str, str],
        ranks: list[str],
        costs: Mapping[str, int],
        budgets: Mapping[str, int],
    ) -> None:
        self.dice, self.words = dice, words
        self.ranks, self.costs, self.budgets = ranks, costs, budgets

    def fill(self, data: object, local: Mapping[str, str]) -> object:
        if isinstance(data, str):
            return self.text(data, {**self.words, **local} if "$" in data else {})
        if isinstance(data, list):
            filled = [self.fill(item, local) for item in data]
            return [
                each for item in filled for each in (item if isinstance(item, list) else [item])
            ]
        pairs = as_mapping(data)
        return self.encounter(pairs, local) if "spend" in pairs else self.fill_each(pairs, local)

    def fill_each(self, data: Mapping[str, object], local: Mapping[str, str]) -> dict[str, object]:
        return {key: self.fill(item, local) for key, item in data.items()}

    def text(self, text: str, words: Mapping[str, str], depth: int = 0) -> str:
        def word(found: re.Match[str]) -> str:
            name = found[1].lower()
            if name not in words or depth > _DEEPEST:
                raise SoloError(f"A vignette uses ${name}, which is not set.{suggest(name, words)}")
            value = self.text(words[name], words, depth + 1)
            return capital(value) if found[1][0].isupper() else value

        return _WORD.sub(word, text)

    def encounter(self, order: dict[str, object], local: Mapping[str, str]) -> list[object]:
        """Waves worth the budget. Beyond the first two-thirds of it, they come a round later."""
        extra = self.fill_each({key: item for key, item in order.items() if key != "spend"}, local)
        budget = left = self.budgets[str(order["spend"])]
        first = int(str(extra.pop("round", 1)))
        waves: dict[tuple[int, str], int] = {}
        while affordable := [kind for kind in self.ranks if self.costs[kind] <= left]:
            kind = self.dice.pick("encounters", affordable)
            wave = (first + (left <= budget / 3), kind)
            waves[wave] = waves.get(wave, 0) + 1
            left -= self.costs[kind]
        found: list[object] = []
        for (arrives, kind), count in sorted((waves or {(first, self.ranks[0]): 1}).items()):
            written = {"kind": kind}
            if count > 1:
                written["count"] = str(count)
            if arrives > 1:
                written["round"] = str(arrives)
            found.append(written | extra)
        return found
