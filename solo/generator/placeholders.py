"""Fills in a plot's $words and `case`s, and replaces each `spend` with enemies worth it."""

import re
from collections.abc import Mapping

from solo.dice.streams import Dice
from solo.documents.reader import as_mapping
from solo.errors import SoloError, suggest
from solo.generator.folding import fold_condition
from solo.generator.material import Data, stock_sentences
from solo.words import capital

_WORD = re.compile(r"\$([A-Za-z][a-z]*(?:-[a-z]+)*)")
_DEEPEST = 8


class Filler:
    def __init__(
        self,
        dice: Dice,
        stock_dice: Dice,
        words: Mapping[str, str],
        facts: Mapping[str, bool],
        ranks: list[str],
        costs: Mapping[str, int],
        budgets: Mapping[str, int],
    ) -> None:
        self.dice, self.words, self.facts = dice, words, facts
        self.stock_dice, self.stock_left = stock_dice, dict[str, list[str]]()
        self.ranks, self.costs, self.budgets = ranks, costs, budgets

    def fill(self, data: object, local: Mapping[str, str]) -> object:
        if isinstance(data, str):
            return self.text(data, {**self.words, **local}) if "$" in data else data
        if isinstance(data, list):
            filled = [self.fill(item, local) for item in data]
            return [
                each for item in filled for each in (item if isinstance(item, list) else [item])
            ]
        pairs = as_mapping(data)
        if "case" in pairs and len(pairs) == 1 and isinstance(pairs["case"], dict):
            return self.fill(self.case(pairs["case"]), local)
        return self.encounter(pairs, local) if "spend" in pairs else self.fill_each(pairs, local)

    def fill_each(self, data: Mapping[str, object], local: Mapping[str, str]) -> Data:
        return {key: self.fill(item, local) for key, item in data.items()}

    def stock(self, name: str, role: str = "") -> str:
        """One of the generator's own sentences. None comes again until all of its kind have."""
        if not self.stock_left.get(name):
            self.stock_left[name] = self.stock_dice.shuffled(name, stock_sentences()[name])
        return self.text(self.stock_left[name].pop(), {**self.words, "person": f"{{{role}?}}"})

    def case(self, choices: Data) -> object:
        if cut := [key for key, value in choices.items() if value == "" and key != "else"]:
            raise SoloError(f"Inside {{ }}, quote text that has a comma. It is cut at '{cut[0]}'.")
        for condition, value in choices.items():
            holds = condition == "else" or fold_condition(condition, self.facts)
            if isinstance(holds, list):
                advice = suggest(condition, self.facts)
                raise SoloError(f"A case tests '{condition}', which is no part or fact.{advice}")
            if holds:
                return value
        raise SoloError(f"None of these cases holds, and there is no 'else': {', '.join(choices)}.")

    def text(self, text: str, words: Mapping[str, str], depth: int = 0) -> str:
        def word(found: re.Match[str]) -> str:
            name = found[1].lower()
            if name not in words or depth > _DEEPEST:
                raise SoloError(f"A scene uses ${name}, which is not set.{suggest(name, words)}")
            value = self.text(words[name], words, depth + 1)
            return capital(value) if found[1][0].isupper() and value[:1] != "{" else value

        return _WORD.sub(word, text)

    def encounter(self, order: Data, local: Mapping[str, str]) -> list[object]:
        """Waves worth the budget. Beyond the first two-thirds of it, they come a round later."""
        extra = self.fill_each({key: item for key, item in order.items() if key != "spend"}, local)
        if (size := str(order["spend"])) not in self.budgets:
            raise SoloError(f"There is no budget '{size}'.{suggest(size, self.budgets)}")
        budget = left = self.budgets[size]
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
