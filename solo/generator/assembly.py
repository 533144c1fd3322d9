"""Rolls a premise, fills a plot with vignettes, and sets the finale's difficulty."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import cycle
from math import log

from solo.dice.streams import Dice
from solo.documents.reader import as_mapping
from solo.generator.material import Difficulty, Length, Material, Piece, Vignette
from solo.generator.placeholders import Filler
from solo.generator.shape import FINALE, OPENING, TWIST, Plot

TARGETS: dict[Difficulty, float] = {"easy": 0.85, "standard": 0.66, "deadly": 0.42}

_LONGEST_CLOCK = 18
_SLACK: dict[Difficulty, int] = {"easy": 4, "standard": 3, "deadly": 2}
_ORDER = (
    "title",
    "game",
    "blurb",
    "briefing",
    "truth",
    "wipeout",
    "setup",
    "details",
    "cast",
    "clocks",
)


@dataclass(frozen=True)
class Generated:
    mission: dict[str, object]
    features: dict[str, float]  # the calibration model's inputs
    hard: int


@dataclass(frozen=True)
class Series:
    """A mission's position in a campaign, used to avoid repeating the missions before it."""

    seed: str
    number: int
    stale: frozenset[str]  # the last mission's scenes

    def deal(self, part: str, choices: list[str]) -> str:
        """This mission's choice for a part of the premise. None repeats until all are used."""
        deck = Dice(f"{self.seed}\0series").shuffled(part, choices)
        laps, place = divmod(self.number, len(deck))
        # All but the objectives shift one place on each pass, to make new combinations.
        return deck[(place + (laps if part != "objective" else 0)) % len(deck)]


def generate(
    material: Material,
    seed: str,
    length: Length = "standard",
    difficulty: Difficulty = "standard",
    hard: int | None = None,
    series: Series | None = None,
) -> Generated:
    """Generates a mission. `hard` fixes the finale's difficulty, for calibration runs."""
    return _Assembly(material, Dice(f"{seed}\0generator"), length, difficulty, series).finish(hard)


def _merge(base: dict[str, object], extra: Mapping[str, object]) -> None:
    for key, value in extra.items():
        if isinstance(value, dict) and isinstance(old := base.get(key), dict):
            _merge(old, value)
        else:
            base[key] = value


class _Assembly:
    def __init__(
        self,
        material: Material,
        dice: Dice,
        length: Length,
        difficulty: Difficulty,
        series: Series | None,
    ) -> None:
        self.stale = series.stale if series else frozenset()
        self.material, self.dice, self.difficulty = material, dice, difficulty
        frame = material.frame
        parts: dict[str, Mapping[str, Piece]] = {
            "place": frame.places,
            "opposition": frame.oppositions,
            "objective": material.objectives,
            "twist": material.twists,
        }
        deal = series.deal if series else lambda _, names: dice.pick("premise", names)
        premise = {part: deal(part, list(choices)) for part, choices in parts.items()}
        self.opposition = frame.oppositions[premise["opposition"]]
        self.objective, self.twist = (
            material.objectives[premise["objective"]],
            material.twists[premise["twist"]],
        )
        self.pieces = [
            frame,
            frame.places[premise["place"]],
            self.opposition,
            self.objective,
            self.twist,
        ]
        self.plot = Plot(dice, length)
        self.vignettes = self._deal_vignettes()
        self.names = {node: name for node, (name, _) in self.vignettes.items()}
        self.names |= {OPENING: "briefing", TWIST: next(iter(self.twist.scenes))}
        self.names[FINALE] = next(iter(self.objective.finale))
        shares = self.plot.shares()
        self.scenes_met = sum(shares.values())
        self.features = {"bias": 1.0, f"length {length}": 1.0, f"difficulty {difficulty}": 1.0}
        self.features |= {f"{part} {name}": 1.0 for part, name in premise.items()}
        self.features |= {
            f"beat {name}": shares[node] for node, (name, _) in self.vignettes.items()
        }

    def _deal_vignettes(self) -> dict[str, tuple[str, Vignette]]:
        """A different vignette for each node. If a kind runs out, another kind is used."""
        found: dict[str, tuple[str, Vignette]] = {}
        keys = self.dice.shuffled("beats", list(self.material.vignettes.keys.items()))
        keys.sort(key=lambda key: f"{key[0]}-found" in self.stale)
        for (find, lock), (name, key) in zip(self.plot.keys, keys, strict=False):
            found[find] = (
                f"{name}-found",
                Vignette(kind="calm", way=key.way, hint=key.hint, scene=key.find),
            )
            locked = Vignette(kind="obstacle", way=key.lock_way, hint=key.lock_hint, scene=key.lock)
            found[lock] = (f"{name}-used", locked)
        deck = self.dice.shuffled("beats", list(self.material.vignettes.beats.items()))
        deck.sort(key=lambda card: card[0] in self.stale)
        for node in self.plot.in_order():
            kind = self.plot.kind(node)
            if node not in (*found, OPENING, TWIST, FINALE):
                alike = [c for c in deck if (c[1].kind == "crossroads") == (kind == "crossroads")]
                found[node] = next((card for card in alike if card[1].kind == kind), alike[0])
                deck.remove(found[node])
        return found

    def _calibrated(self) -> int:
        """The difficulty at which the fitted log-odds of success meet the target."""
        weights, target = self.material.calibration, TARGETS[self.difficulty]
        odds = sum(weights.get(name, 0.0) * value for name, value in self.features.items())
        slopes = (weights.get(f"hard {name}", 0.0) for name in self.features)
        hard = (log(target / (1 - target)) - odds) / min(-0.05, sum(slopes))
        budgets = self.material.budgets
        return max(budgets.least, min(budgets.most, round(middle_difficulty(self.material) + hard)))

    def finish(self, hard: int | None) -> Generated:
        hard = self._calibrated() if hard is None else hard
        words = {
            name: self.dice.pick("words", choices)
            for piece in self.pieces
            for name, choices in piece.words.items()
        }
        budgets = self.material.budgets
        size = min(
            _LONGEST_CLOCK, round(budgets.pace * self.scenes_met / 100) + _SLACK[self.difficulty]
        )
        words |= {"hard": str(hard), "size": str(size), "finale": self.names[FINALE]}
        spending = budgets.encounters[self.difficulty]
        filler = Filler(self.dice, words, self.opposition.ranks, budgets.costs, spending)
        mission: dict[str, object] = {}
        for piece in self.pieces:
            _merge(mission, filler.fill_each(piece.mission, {}))
        mission["scenes"] = self._scenes(filler) | as_mapping(mission.pop("scenes", {}))
        keys = sorted(mission, key=lambda key: _ORDER.index(key) if key in _ORDER else len(_ORDER))
        return Generated({key: mission[key] for key in keys}, self.features, hard)

    def _scenes(self, filler: Filler) -> dict[str, object]:
        plot = self.plot
        scenes: dict[str, object] = {}
        spine = [node for node in plot.on_every_route() if plot.kind(node) != "crossroads"]
        decks = self.dice.shuffled("beats", self.material.frame.decks)
        stops = dict(zip(self.dice.shuffled("beats", spine[1:]), decks, strict=False))
        scenery = {
            word: cycle(self.dice.shuffled("scenery", choices))
            for piece in self.pieces
            for word, choices in piece.words.items()
            if word in self.material.frame.scenery
        }
        for node in plot.in_order():
            name, ways = self.names[node], [self.names[n] for n in plot.graph.successors(node)]
            between = f"after-{name}"
            local = {"next": between if node in stops else ways[0]} if ways else {}
            written = str(self.vignettes[node][1].scene).lower() if node in self.vignettes else None
            local |= {
                w: next(turn) for w, turn in scenery.items() if f"${w}" in (written or f"${w}")
            }
            if node == FINALE:
                scenes |= filler.fill_each(self.objective.finale, local)
            elif node == TWIST:
                scenes |= filler.fill_each(self.twist.scenes, local)
            elif plot.kind(node) == "crossroads":
                scenes[name] = filler.fill(self._crossroads(node), local)
            else:
                scene = self.objective.opening if node == OPENING else self.vignettes[node][1].scene
                scenes[name] = filler.fill_each(scene, local) | {"to": local["next"]}
            if node in stops:
                scenes[between] = {"complication": stops[node], "to": ways[0]}
        # The omen goes in the last scene before the twist that every route passes through.
        herald = as_mapping(scenes[self.names[spine[spine.index(TWIST) - 1]]])
        also = herald.get("also", [])
        herald["also"] = [
            filler.fill(self.twist.omen, {}),
            *(also if isinstance(also, list) else [also]),
        ]
        return scenes

    def _crossroads(self, node: str) -> dict[str, object]:
        options = []
        for way in self.plot.graph.successors(node):
            name, vignette = self.vignettes[way]
            options.append({"do": vignette.way, "command": name, "hint": vignette.hint, "to": name})
            if vignette.kind == "calm":
                options[-1]["tick"] = "main-clock"
        return {**self.vignettes[node][1].scene, "options": options}


def middle_difficulty(material: Material) -> float:
    return (material.budgets.least + material.budgets.most) / 2
