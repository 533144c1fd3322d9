"""Finds the difficulty of a finale's rolls from a plot's fitted model of the careful bot."""

from collections.abc import Mapping
from hashlib import blake2b
from math import exp, floor, log

import msgspec
from msgspec import Struct

from solo.documents.shape import shape
from solo.generator.folding import mappings
from solo.generator.material import Budgets, Difficulty, Length, Material

TARGETS: dict[Difficulty, float] = {"easy": 0.85, "standard": 0.66, "deadly": 0.42}
SLOPE = "hard"

_UNFITTED: dict[Difficulty, float] = {"easy": -0.7, "standard": 0, "deadly": 0.7}

_PROSE = {
    "title", "text", "say", "goal", "do", "hint", "way", "words", "command", "visits", "about",
    "seems", "aim", "name", "learn", "things", "talk", "clues", "proved", "unproved", "says",
    "notes", "wants", "knows", "voice", "since", "trait",
}  # fmt: skip


class Calibration(Struct):
    fingerprint: str = ""
    weights: dict[str, str] = {}  # log-odds of success


def features(ids: Mapping[str, str], length: Length, difficulty: Difficulty) -> list[str]:
    parts = (f"{part} {ids[part]}" for part in ("opposition", "villain", "motive", "twist"))
    return ["bias", f"length {length}", f"difficulty {difficulty}", *parts]


def read(material: Material, plot: str) -> Calibration:
    file = material.files.get(f"calibration/{plot}")
    return shape(file(), Calibration) if file else Calibration()


def middle(budgets: Budgets) -> float:
    return (budgets.least + budgets.most) / 2


def solve(
    weights: Mapping[str, float],
    present: list[str],
    level: Difficulty,
    budgets: Budgets,
    luck: float = 0.5,
) -> int:
    """The difficulty at which the model meets the level's target, on average over `luck`."""
    if SLOPE not in weights:
        return round(middle(budgets) + budgets.ease * _UNFITTED[level])
    target = TARGETS[level]
    odds = sum(weights.get(name, 0.0) for name in present)
    slope = min(-0.02, weights[SLOPE])
    below = floor(middle(budgets) + (log(target / (1 - target)) - odds) / slope)
    # One step can be worth thirty points, so missions share the two steps round the target.
    easier, harder = (
        1 / (1 + exp(-odds - slope * (step - middle(budgets)))) for step in (below, below + 1)
    )
    hard = below + (luck < (easier - target) / (easier - harder))
    return max(budgets.least, min(budgets.most, hard))


def fingerprint(material: Material, plot: str, stats: object) -> str:
    """A hash of the numbers and branches that a calibration rests on. Prose is left out."""
    ranks = {name: each.ranks for name, each in material.frame.oppositions.items()}
    written = material.files[f"plots/{plot}"]().data
    costs = material.budgets.costs
    enemies = [
        each[kind] for each in mappings(stats) for kind in costs if isinstance(each.get(kind), dict)
    ]
    data = [
        _rules(written),
        _rules(enemies),
        _rules(material.frame.mission),
        ranks,
        material.budgets,
    ]
    return blake2b(msgspec.json.encode(data), digest_size=8).hexdigest()


def _rules(data: object) -> object:
    if isinstance(data, dict):
        return {key: _rules(item) for key, item in data.items() if key not in _PROSE}
    return list(map(_rules, data)) if isinstance(data, list) else data
