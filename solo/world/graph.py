"""The world as plain nodes and edges, which the state stores, and as a networkx graph."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from solo.story.conditions import Bond
from solo.story.networks import nx

Kind = Literal["person", "place", "thing", "fact", "motive", "answer", "sight"]
Relation = Literal[Bond, "holds", "knows", "wants", "visited"]

SQUAD = "squad"  # the source of edges to what the whole squad holds, knows or has visited

# The state is copied and saved on every turn, so the world must not grow for ever.
MOST: dict[Kind, int] = {
    "person": 80,
    "place": 24,
    "thing": 30,
    "fact": 40,
    "motive": 80,
    "answer": 40,
    "sight": 20,
}
MOST_HISTORY = 6


class Node(Struct):
    """A person's key is their id. Any other is its kind and a name, as in 'thing:rope'."""

    kind: Kind
    name: str
    about: str = ""
    history: list[str] = []
    dead: bool = False
    trifle: bool = False  # a thing that was only picked up, and so helps no roll


class World(Struct):
    nodes: dict[str, Node] = {}  # oldest first
    edges: dict[str, dict[Relation, list[str]]] = {}

    def add(self, key: str, node: Node) -> None:
        """Adds or replaces a node. Past its kind's limit, the least connected old one goes."""
        self.nodes.pop(key, None)
        self.nodes[key] = node
        alike = [each for each, other in self.nodes.items() if other.kind == node.kind]
        if len(alike) > MOST[node.kind]:
            older = alike[: len(alike) // 2]
            self.remove(min(older, key=self._weight))

    def _weight(self, key: str) -> tuple[bool, bool, int]:
        node, wanting = self.nodes[key], bool(self.targets(key, "wants"))
        return wanting, node.kind == "person" and not node.dead, len(self.ties_of(key))

    def remove(self, key: str) -> None:
        self.nodes.pop(key, None)
        self.edges.pop(key, None)
        for source, relations in list(self.edges.items()):
            for relation in list(relations):
                self.untie(source, relation, key)

    def targets(self, source: str, relation: Relation) -> list[str]:
        return self.edges.get(source, {}).get(relation, [])

    def tied(self, source: str, relation: Relation, target: str) -> bool:
        """`knew` goes both ways, and is stored once."""
        return target in self.targets(source, relation) or (
            relation == "knew" and source in self.targets(target, relation)
        )

    def sources(self, among: list[str], relations: Iterable[Relation], target: str) -> set[str]:
        """Those of `among` that have an edge of one of these kinds to the target."""
        edges = self.edges
        return {
            source
            for source in among
            if source in edges
            for relation in relations
            if target in edges[source].get(relation, ())
        }

    def tie(self, source: str, relation: Relation, target: str) -> bool:
        """Returns whether the tie is new."""
        if source == target or self.tied(source, relation, target):
            return False
        self.edges.setdefault(source, {}).setdefault(relation, []).append(target)
        return True

    def untie(self, source: str, relation: Relation, target: str) -> bool:
        """Returns whether there was such a tie."""
        if target not in (targets := self.targets(source, relation)):
            return False
        targets.remove(target)
        if not targets:
            del self.edges[source][relation]
        return True

    def record(self, key: str, deed: str) -> None:
        """Adds a line to someone's history, which keeps its first line and its latest."""
        if (node := self.nodes.get(key)) and deed not in node.history:
            node.history.append(deed)
            del node.history[1 : 1 + max(0, len(node.history) - MOST_HISTORY)]

    def of_squad(self, relation: Relation) -> dict[str, Node]:
        return {key: self.nodes[key] for key in self.targets(SQUAD, relation)}

    def graph(self) -> nx.MultiDiGraph[str]:
        """Each edge is keyed by its relation."""
        graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
        graph.add_nodes_from([SQUAD, *self.nodes])
        for source, relations in self.edges.items():
            for relation, targets in relations.items():
                for target in targets:
                    graph.add_edge(source, target, key=relation)
                    if relation == "knew":
                        graph.add_edge(target, source, key=relation)
        return graph

    def ties_of(self, key: str) -> list[tuple[str, Relation, str]]:
        """Every edge to or from a node, apart from `knew` and `visited`."""
        return [
            (source, relation, target)
            for source, relations in self.edges.items()
            for relation, targets in relations.items()
            if relation not in ("knew", "visited")
            for target in targets
            if key in (source, target)
        ]
