"""Builds a mission's scene graph by rewriting a chain of placeholder nodes."""

from collections.abc import Callable
from itertools import pairwise

from solo.dice.streams import Dice
from solo.generator.material import Length
from solo.story.networks import nx

OPENING, TWIST, FINALE = "opening", "twist", "finale"

# Legs before any rewriting, rewrites, and keys.
_SIZES: dict[Length, tuple[int, int, int]] = {
    "short": (2, 1, 1),
    "standard": (4, 3, 1),
    "long": (5, 6, 2),
}
_MOST_CROSSROADS = 5


class Plot:
    """A graph whose nodes have a `kind`: a vignette's, leg, find, lock, opening, twist, finale."""

    def __init__(self, dice: Dice, length: Length) -> None:
        self.dice = dice
        self.graph: nx.DiGraph[str] = nx.DiGraph()
        self.keys: list[tuple[str, str]] = []
        legs, rewrites, keys = _SIZES[length]
        spine = [self.add("leg") for _ in range(legs)]
        spine.insert(dice.pick("shape", range(1 + legs // 3, legs + 1)), TWIST)
        for name in (OPENING, TWIST, FINALE):
            self.graph.add_node(name, kind=name)
        self.graph.add_edges_from(pairwise([OPENING, *spine, FINALE]))
        self.rewrite(self.shortcut)
        rules = [self.shortcut, self.fork, self.fork, self.three_ways, self.detour, self.lengthen]
        for _ in range(rewrites - 1):
            room = len(self.of_kind("crossroads")) < _MOST_CROSSROADS
            self.rewrite(dice.pick("shape", rules) if room else self.lengthen)
        for _ in range(keys):
            self.hide_a_key()
        for leg in self.of_kind("leg"):
            self.graph.nodes[leg]["kind"] = dice.pick(
                "shape", ("obstacle", "obstacle", "peril", "calm")
            )

    def add(self, kind: str) -> str:
        name = f"n{len(self.graph):02}"
        self.graph.add_node(name, kind=kind)
        return name

    def kind(self, node: str) -> str:
        return str(self.graph.nodes[node]["kind"])

    def of_kind(self, kind: str) -> list[str]:
        return [node for node in self.graph if self.kind(node) == kind]

    def in_order(self) -> list[str]:
        return list(nx.lexicographical_topological_sort(self.graph))

    def rewrite(self, rule: Callable[[str, str], None]) -> None:
        """Applies a rule, which inserts nodes between a random leg and the node after it."""
        leg = self.dice.pick("shape", self.of_kind("leg"))
        (after,) = self.graph.successors(leg)
        self.graph.remove_edge(leg, after)
        rule(leg, after)

    def ways(self, before: str, after: str, *ways: tuple[str, ...]) -> None:
        crossroads = self.add("crossroads")
        self.graph.add_edge(before, crossroads)
        for way in self.dice.shuffled("shape", ways):
            self.graph.add_edges_from(pairwise([crossroads, *map(self.add, way), after]))

    def shortcut(self, before: str, after: str) -> None:
        """A short dangerous way beside a long safe one."""
        self.ways(before, after, ("peril",), ("calm", "obstacle"))

    def fork(self, before: str, after: str) -> None:
        self.ways(before, after, ("leg",), ("leg",))

    def three_ways(self, before: str, after: str) -> None:
        self.ways(before, after, ("peril",), ("leg",), ("calm", "leg"))

    def detour(self, before: str, after: str) -> None:
        """Adds a crossroads with a side route that rejoins the main one before `after`."""
        crossroads, aside, main = self.add("crossroads"), self.add("leg"), self.add("leg")
        self.graph.add_edges_from(pairwise([before, crossroads, aside, main, after]))
        self.graph.add_edge(crossroads, main)

    def lengthen(self, before: str, after: str) -> None:
        self.graph.add_edges_from(pairwise([before, self.add("leg"), after]))

    def hide_a_key(self) -> None:
        legs = self.of_kind("leg")
        pairs = [(a, b) for a in legs for b in legs if a != b and nx.has_path(self.graph, a, b)]
        if pairs:
            self.keys.append(self.dice.pick("shape", pairs))
            for node, kind in zip(self.keys[-1], ("find", "lock"), strict=True):
                self.graph.nodes[node]["kind"] = kind

    def on_every_route(self) -> list[str]:
        above, node, found = nx.immediate_dominators(self.graph, OPENING), FINALE, []
        while node != OPENING:
            found.append(node := above[node])
        return found[::-1]

    def shares(self) -> dict[str, float]:
        """The chance of visiting each node if every crossroads is decided at random."""
        met = dict.fromkeys(self.graph, 0.0) | {OPENING: 1.0}
        for node in self.in_order():
            for after in self.graph.successors(node):
                met[after] += met[node] / self.graph.out_degree(node)
        return met
