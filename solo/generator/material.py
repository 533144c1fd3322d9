"""What a game gives the generator, in missions/<game>/generator/. Scenes stay plain data."""

from functools import cache
from pathlib import Path
from typing import Literal

from msgspec import Struct

from solo.documents import reader
from solo.documents.shape import Count, Name, Positive, Verbatim, shape
from solo.errors import SoloError

Length = Literal["short", "standard", "long"]
Difficulty = Literal["easy", "standard", "deadly"]
Kind = Literal["crossroads", "obstacle", "peril", "calm"]
Words = dict[Name, list[str]]  # one of each is chosen for the whole mission


class Piece(Struct, kw_only=True):
    """A part of the premise. `mission` is merged into the file: cast, stats, setup and so on."""

    words: Words = {}
    mission: Verbatim = {}


class Opposition(Piece, kw_only=True):
    ranks: list[Name]  # the kinds of enemy, repeated for weight; the first is the usual one


class Objective(Piece, kw_only=True):
    opening: Verbatim
    finale: dict[Name, Verbatim]  # entered at the first; it holds the endings too


class Twist(Piece, kw_only=True):
    omen: object
    scenes: dict[Name, Verbatim]


class Vignette(Struct, kw_only=True):
    """A scene that can go anywhere in a plot. The YAML lists them under `beats`."""

    kind: Kind
    way: str = ""  # how a crossroads offers it
    hint: str = ""
    scene: Verbatim


class Key(Struct, kw_only=True):
    """Something found in one scene that opens another."""

    way: str
    hint: str
    find: Verbatim
    lock_way: str
    lock_hint: str
    lock: Verbatim


class Frame(Piece, kw_only=True):
    decks: list[Name]
    scenery: list[Name] = []  # words that change from scene to scene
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
    vignettes: Vignettes
    budgets: Budgets
    calibration: dict[str, float]


@cache
def read_material(folder: Path) -> Material:
    def file(name: str) -> reader.Document:
        return reader.read_bundled(folder / f"{name}.yaml")

    if not folder.is_dir():
        raise SoloError(f"{folder.parent.name} has no vignettes to generate from.")
    weights = file("calibration").mapping()
    return Material(
        shape(file("frame"), Frame),
        shape(file("objectives"), dict[Name, Objective]),
        shape(file("twists"), dict[Name, Twist]),
        shape(file("beats"), Vignettes),
        shape(file("budgets"), Budgets),
        {feature: float(str(weight)) for feature, weight in weights.items()},
    )
