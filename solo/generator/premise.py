"""Deals what is going on: the plot, where it happens, who is behind it and why."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from solo.dice.streams import Dice
from solo.errors import SoloError, suggest
from solo.generator.folding import names_under
from solo.generator.material import Data, Difficulty, Length, Material, Piece, Plot

PARTS = ("plot", "place", "opposition", "villain", "motive", "twist", "scenes")


@dataclass(frozen=True)
class Request:
    seed: str
    length: Length = "standard"
    difficulty: Difficulty = "standard"
    pins: Mapping[str, str] = field(default_factory=dict)  # an id for any of the PARTS but scenes
    rerolls: Sequence[str] = ()  # a part is dealt again each time that it is named
    earlier: Sequence[str] = ()  # what each mission to avoid was `dealt`, the oldest first
    facts: frozenset[str] = frozenset()  # what a campaign has established
    villain_name: str = ""
    words: Mapping[str, str] = field(default_factory=dict)  # in place of those dealt
    strength: int = 100  # per cent of the usual enemies
    guest: Data | None = None  # a campaign's own scene, in place of a vignette
    hard: int | None = None  # in place of the calibrated difficulty


@dataclass(frozen=True)
class Premise:
    ids: dict[str, str]  # by part
    plot: Plot
    pieces: list[Piece]  # in the order in which they are merged
    facts: dict[str, bool]  # every part and fact, and whether it holds in this mission


class Dealer:
    """Orders choices for a request: those never seen first, and then the least recently seen."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.seen = {
            card: number
            for number, dealt in enumerate(request.earlier, 1)
            for card in dealt.split()
        }

    def dice(self, part: str) -> Dice:
        """Each part has its own dice, so that pinning or rerolling one leaves the others alone."""
        return Dice(f"{self.request.seed}\0generator\0{part}")

    def last_seen(self, part: str, name: str, plot: str = "") -> int:
        return self.seen.get(card(part, name, plot), 0)

    def order(self, part: str, names: Iterable[str], plot: str = "") -> list[str]:
        deck = self.dice(part).shuffled(plot, list(names))
        return sorted(deck, key=lambda name: self.last_seen(part, name, plot))

    def pick(
        self, part: str, names: Iterable[str], plot: str = "", allowed: Sequence[str] = ()
    ) -> str:
        if pinned := self.request.pins.get(part):
            return pinned
        deck = [name for name in self.order(part, names, plot) if not allowed or name in allowed]
        return deck[self.request.rerolls.count(part) % len(deck)]


def card(part: str, name: str, plot: str = "") -> str:
    """One word of a mission's `dealt`."""
    return f"{part}:{plot}/{name}" if plot else f"{part}:{name}"


def deal(material: Material, request: Request) -> Premise:
    _check(material, request)
    frame, dealer = material.frame, Dealer(request)
    name, kept = _plot(material, request)
    plot = material.plot(name)
    ids = {"plot": name}
    pieces: list[Piece] = [frame]
    facts = dict.fromkeys(frame.facts, False)
    choices: dict[str, tuple[Mapping[str, Piece], str, list[str]]] = {
        "place": (frame.places, "", plot.places),
        "opposition": (frame.oppositions, "", plot.oppositions),
        "villain": (plot.villains, name, []),
        "motive": (plot.motives, name, []),
        "twist": (plot.twists, name, []),
    }
    for part, (among, owner, allowed) in choices.items():
        ids[part] = kept.get(part) or dealer.pick(part, among, owner, allowed)
        _known(part, ids[part], among)
        if part == "villain":
            pieces.append(plot)
        pieces.append(among[ids[part]])
        facts |= {fact: False for piece in among.values() for fact in piece.gives}
        facts |= {each: each == ids[part] for each in among}
    given = (fact for piece in pieces for fact in piece.gives)
    facts |= dict.fromkeys((*given, *request.facts), True)
    for flag in names_under([plot.scenes, plot.plan], "set") & frame.facts.keys():
        del facts[flag]  # play decides it
    facts["again"] = bool(dealer.last_seen("plot", name))
    return Premise(ids, plot, pieces, facts)


def _plot(material: Material, request: Request) -> tuple[str, dict[str, str]]:
    """The plot, and any place and opposition that are kept from before it was rerolled."""
    place, opposition = request.pins.get("place"), request.pins.get("opposition")
    pinned = request.pins.get("plot")
    deck = [pinned] if pinned else Dealer(request).order("plot", material.plots)
    fitting = (name for name in deck if material.plot(name).suits(place, opposition))
    if (first := next(fitting, None)) is None:
        raise SoloError(_mismatch(material, request))
    if not (times := request.rerolls.count("plot")) or not (others := list(fitting)):
        return first, {}
    before = deal(material, replace(request, rerolls=[r for r in request.rerolls if r != "plot"]))
    place, opposition = before.ids["place"], before.ids["opposition"]
    others.sort(key=lambda name: not material.plot(name).suits(place, opposition))
    plot = material.plot(name := others[(times - 1) % len(others)])
    kept = {"place": place} if plot.suits(place, None) else {}
    return name, kept | ({"opposition": opposition} if plot.suits(None, opposition) else {})


def _check(material: Material, request: Request) -> None:
    frame = material.frame
    known = {"plot": material.plots, "place": frame.places, "opposition": frame.oppositions}
    for part, names in known.items():
        if part in request.pins:
            _known(part, request.pins[part], names)
    for part in request.rerolls:
        if part not in PARTS:
            raise SoloError(
                f"There is no part '{part}'.{suggest(part, PARTS)} Choose from {', '.join(PARTS)}."
            )
        if part in request.pins:
            raise SoloError(f"The {part} is pinned, so it cannot be rerolled. Leave one out.")


def _known(part: str, name: str, names: Iterable[str]) -> None:
    if name not in names:
        raise SoloError(f"There is no {part} '{name}'.{suggest(name, names)} --parts lists them.")


def _mismatch(material: Material, request: Request) -> str:
    if name := request.pins.get("plot"):
        plot = material.plot(name)
        if not plot.suits(request.pins.get("place"), None):
            return f"The plot '{name}' needs one of these places: {', '.join(plot.places)}."
        return f"The plot '{name}' needs one of these oppositions: {', '.join(plot.oppositions)}."
    return "No plot suits that place and opposition. Pin only one of them."
