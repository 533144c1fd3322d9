"""What a game gives the generator, in missions/<game>/generator/. Scenes stay plain data."""

from collections.abc import Callable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, get_args

from msgspec import Struct

from solo.documents.reader import Document, read_bundled
from solo.documents.shape import Count, Name, Positive, Verbatim, shape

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


@cache
def stock_sentences() -> Words:
    return shape(read_bundled(Path(__file__).with_name("stock.yaml")), Words)


class Material:
    """Each file is read when it is first needed, as a mission takes only one plot."""

    def __init__(self, files: Mapping[str, Callable[[], Document]]) -> None:
        self.files = files  # by path without the suffix, such as plots/sand
        self.plots = sorted(k.removeprefix("plots/") for k in files if k.startswith("plots/"))
        self._plots: dict[str, Plot] = {}

    @cached_property
    def frame(self) -> Frame:
        return shape(self.files["frame"](), Frame)

    @cached_property
    def budgets(self) -> Budgets:
        return shape(self.files["budgets"](), Budgets)

    @cached_property
    def vignettes(self) -> dict[str, Vignette]:
        return shape(self.files["vignettes"](), dict[Name, Vignette])

    def plot(self, name: str) -> Plot:
        if name not in self._plots:
            self._plots[name] = shape(self.files[f"plots/{name}"](), Plot)
        return self._plots[name]
