"""Lays out a plot's scenes, flags, clues and truths as a graph, and deals leads from it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import combinations, takewhile

from solo.errors import SoloError
from solo.generator.folding import as_list, names_under
from solo.generator.material import Data, Plot, Slot
from solo.generator.premise import Dealer
from solo.story.conditions import Clause
from solo.story.networks import nx

ENOUGH_CLUES = 3

Node = tuple[str, str]  # a kind (scene, flag or truth) and a name


class PlotGraph:
    """A scene leads to the scenes that continue it and to its flags; a clue, to its truth."""

    def __init__(self, plot: Plot, scenes: dict[str, Data]) -> None:
        self.scenes, self.truths = scenes, list(plot.truths)
        self.graph: nx.DiGraph[Node] = nx.DiGraph()
        for name, scene in scenes.items():
            self.graph.add_node(("scene", name))
            for to in sorted(names_under(scene, "to")):
                if to in scenes and "slot" not in scenes[to]:
                    self.graph.add_edge(("scene", name), ("scene", to))
            for flag in sorted(names_under(scene, "set") | names_under(scene, "clue")):
                self.graph.add_edge(("scene", name), ("flag", flag))
        for name, truth in plot.truths.items():
            self.graph.add_edges_from((("flag", clue), ("truth", name)) for clue in truth.clues)
        self._reach = {
            name: nx.descendants(self.graph, ("scene", name)) | {("scene", name)} for name in scenes
        }
        self._flags = {
            name: {flag for kind, flag in reach if kind == "flag"}
            for name, reach in self._reach.items()
        }
        self._settable = self.established(scenes)

    def in_slot(self, slot: Slot) -> list[str]:
        return [name for name, scene in self.scenes.items() if scene.get("slot") == slot]

    def continuing(self, name: str) -> list[str]:
        """The scene, and those without a slot that it leads to."""
        return [each for each in self.scenes if ("scene", each) in self._reach[name]]

    def established(self, names: Iterable[str]) -> set[str]:
        """The flags and clues that these scenes can set."""
        return set[str]().union(*map(self._flags.__getitem__, names))

    def clues(self, names: Iterable[str]) -> dict[str, int]:
        """How many clues to each truth these scenes hold."""
        flags = self.established(names)
        return {
            truth: sum(clue in flags for _, clue in self.graph.predecessors(("truth", truth)))
            for truth in self.truths
        }

    def needs(self, name: str) -> list[str]:
        return [str(each) for each in as_list(self.scenes[name].get("needs"))]

    def can_open(self, name: str, after: Iterable[str]) -> bool:
        """Whether these scenes can set the flags that a lead needs."""
        if not (needs := self.needs(name)):
            return True
        flags, settable = self.established(after), self._settable

        def met(clause: Clause) -> bool:
            return any(
                all(t.negated or t.name in flags or t.name not in settable for t in terms)
                for terms in clause.alternatives
            )

        return all(met(Clause.from_text(each)) for each in needs)

    def back(self, name: str) -> str:
        return str(self.scenes[name].get("back", ""))


def deal_leads(
    graph: PlotGraph, dealer: Dealer, plot: str, count: int, stops: int, in_order: bool
) -> list[list[str]]:
    """The leads on offer at each stop: one list for a hub, or a list for each stage of a path.

    Of the hands that hang together, it takes one with the most clues, and then the least seen.
    """
    pool = graph.in_slot("lead")
    before = graph.in_slot("opening")[:1]
    sure = [*before, *graph.in_slot("middle")[:1], *graph.in_slot("twist")[:1]]
    hands = [
        stages
        for hand in combinations(pool, min(count, len(pool)))
        for stages in (_paths(hand, stops) if in_order else [[list(hand)]])
        if _hangs_together(graph, stages, before, in_order)
    ]
    if not hands:
        raise SoloError(f"No {count} leads of the plot '{plot}' fit together. Check their 'needs'.")

    def worth(stages: list[list[str]]) -> tuple[int, int]:
        hand = [name for stage in stages for name in stage]
        clues = sum(min(ENOUGH_CLUES, each) for each in graph.clues([*sure, *hand]).values())
        return -clues, sum(dealer.last_seen("scene", name, plot) for name in hand)

    dice = dealer.dice("scenes")
    hands.sort(key=lambda stages: (*worth(stages), dice.roll("hands", 1, 1_000_000)))
    most = worth(hands[0])[0]
    best = list(takewhile(lambda stages: worth(stages)[0] == most, hands))
    return best[dealer.request.rerolls.count("scenes") % len(best)]


def _paths(hand: tuple[str, ...], stops: int) -> Iterator[list[list[str]]]:
    """Each way to split the leads, in their written order, into stages of one or two."""
    stops = min(stops, len(hand))
    for forks in combinations(range(stops), len(hand) - stops):
        left = iter(hand)
        yield [[next(left) for _ in range(2 if n in forks else 1)] for n in range(stops)]


def _hangs_together(
    graph: PlotGraph, stages: list[list[str]], before: list[str], in_order: bool
) -> bool:
    earlier = list(before)
    for stage in stages:
        free = [name for name in stage if not graph.needs(name)]
        keys = earlier if in_order else [*earlier, *free]
        if len(free) < (1 if in_order else 2) or not all(graph.can_open(n, keys) for n in stage):
            return False
        earlier += stage
    return True
