"""What a game gives the generator, in missions/<game>/generator/. Scenes stay plain data."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from solo.documents import reader
from solo.documents.shape import Count, Name, Positive, shape
from solo.errors import SoloError

Length = Literal["short", "standard", "long"]
Difficulty = Literal["easy", "standard", "deadly"]
Kind = Literal["crossroads", "obstacle", "peril", "calm"]
Words = dict[Name, list[str]]  # one of each is chosen for the whole mission


class Piece(Struct, kw_only=True):
    """A part of the premise. `mission` is merged into the file: cast, stats, setup and so on."""

    words: Words = {}
    mission: Any = ""


class Opposition(Piece, kw_only=True):
    ranks: list[Name]  # the kinds of enemy, repeated for weight; the first is the usual one


class Objective(Piece, kw_only=True):
    opening: Any
    finale: dict[Name, Any]  # entered at the first; it holds the endings too


class Twist(Piece, kw_only=True):
    omen: Any
    scenes: dict[Name, Any]


class Vignette(Struct, kw_only=True):
    kind: Kind
    way: str = ""  # how a crossroads offers it
    hint: str = ""
    scene: Any


class Key(Struct, kw_only=True):
    """Something found in one scene that opens another."""

    way: str
    hint: str
    find: Any
    lock_way: str
    lock_hint: str
    lock: Any


class Frame(Piece, kw_only=True):
    decks: list[Name]
    scenery: list[Name] = []  # words that change from beat to beat
    places: dict[Name, Piece]
    oppositions: dict[Name, Opposition]


class Vignettes(Struct, kw_only=True):
    beats: dict[Name, Vignette]
    keys: dict[Name, Key]


class Budgets(Struct, kw_only=True):
    costs: dict[Name, Positive]
    encounters: dict[Name, dict[Name, Positive]]  # by difficulty, then by size
    pace: Count  # ticks of the clock that a hundred scenes are expected to cost
    least: Count
    most: Count


class Material(Struct):
    frame: Frame
    objectives: dict[str, Objective]
    twists: dict[str, Twist]
    beats: Vignettes
    budgets: Budgets
    calibration: dict[str, float]


@cache
def read_material(folder: Path) -> Material:
    def part(name: str, kind: Any) -> Any:
        return shape(reader.read_bundled(folder / f"{name}.yaml"), kind)

    if not folder.is_dir():
        raise SoloError(f"{folder.parent.name} has no beats to generate from.")
    weights = reader.read_bundled(folder / "calibration.yaml").data
    return Material(
        part("frame", Frame),
        part("objectives", dict[Name, Objective]),
        part("twists", dict[Name, Twist]),
        part("beats", Vignettes),
        part("budgets", Budgets),
        {feature: float(weight) for feature, weight in weights.items()},
    )
