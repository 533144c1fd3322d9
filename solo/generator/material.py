"""What a game gives the generator, in missions/<game>/generator/. Scenes stay plain data."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, get_args

from msgspec import Struct

from solo.documents import reader
from solo.documents.shape import Count, Name, Positive, Verbatim, shape
from solo.errors import SoloError

Length = Literal["short", "standard", "long"]
Difficulty = Literal["easy", "standard", "deadly"]
Shape = Literal["leads", "siege", "journey", "raid"]
Slot = Literal["opening", "hub", "lead", "middle", "twist", "finale"]
Words = dict[Name, list[str]]  # one of each is chosen for the whole mission
Data = dict[str, object]

LENGTHS: tuple[Length, ...] = get_args(Length)
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


class Piece(Struct, kw_only=True):
    """A part of the premise. `mission` is merged into the file: cast, stats, setup and so on."""

    words: Words = {}
    mission: Verbatim = {}
    gives: list[Name] = []  # facts that hold throughout


class Opposition(Piece, kw_only=True):
    ranks: list[Name]  # the kinds of enemy, repeated for weight; the first is the usual one


class Truth(Struct, kw_only=True):
    """Something to work out. Any two of its clues prove it."""

    clues: dict[Name, object]
    proved: object
    unproved: object  # told before the finale, if it was not proved


class Plot(Piece, kw_only=True):
    shape: Shape
    places: list[Name] = []  # those that suit it; any, by default
    oppositions: list[Name] = []
    villains: dict[Name, Piece]
    motives: dict[Name, Piece]
    twists: dict[Name, Piece]
    truths: dict[Name, Truth]
    plan: list[Verbatim]
    scenes: dict[Name, Verbatim]

    def suits(self, place: str | None, opposition: str | None) -> bool:
        pairs = ((place, self.places), (opposition, self.oppositions))
        return all(part is None or not allowed or part in allowed for part, allowed in pairs)


class Vignette(Piece, kw_only=True):
    """A scene that can go in any plot whose facts meet its `needs`."""

    needs: str = ""
    scene: Verbatim


class Frame(Piece, kw_only=True):
    decks: list[Name] = []  # each is drawn from once, after the first lead
    scenery: list[Name] = []  # words that change from scene to scene
    facts: dict[Name, str] = {}  # what a vignette can need, and what each means
    time_left: list[str]  # how a hub says that there is time for one more lead, two more, ...
    places: dict[Name, Piece]
    oppositions: dict[Name, Opposition]


class Budgets(Struct, kw_only=True):
    costs: dict[Name, Positive]
    encounters: dict[Name, dict[Name, Positive]]  # by difficulty, then by size
    least: Count
    most: Count
    ease: Positive  # how far $fair is below $hard


@dataclass(frozen=True)
class Material:
    """Each file is read when it is first needed, as a mission takes only one plot."""

    folder: Path

    @cached_property
    def frame(self) -> Frame:
        return shape(reader.read_bundled(self.folder / "frame.yaml"), Frame)

    @cached_property
    def budgets(self) -> Budgets:
        return shape(reader.read_bundled(self.folder / "budgets.yaml"), Budgets)

    @cached_property
    def vignettes(self) -> dict[str, Vignette]:
        return shape(reader.read(self.folder / "vignettes.yaml"), dict[Name, Vignette])

    @cached_property
    def plots(self) -> list[str]:
        return sorted(path.stem for path in (self.folder / "plots").glob("*.yaml"))

    def plot_file(self, name: str) -> Path:
        return self.folder / "plots" / f"{name}.yaml"

    def plot(self, name: str) -> Plot:
        return _read_plot(self.plot_file(name))

    def calibration_file(self, name: str) -> Path:
        return self.folder / "calibration" / f"{name}.yaml"


@cache
def _read_plot(path: Path) -> Plot:
    return shape(reader.read(path), Plot)


@cache
def read_material(folder: Path) -> Material:
    if not folder.is_dir():
        raise SoloError(f"{folder.parent.name} has no plots to generate from.")
    return Material(folder)
