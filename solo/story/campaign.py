"""A campaign: a graph of missions, in which results open and close what comes next."""

from typing import Literal

from msgspec import Struct, field

from solo.documents.shape import Name
from solo.story.networks import nx

ALWAYS = "always"
FREE = "free"  # in place of a mission's id


class Posting(Struct, kw_only=True):
    """`opens` and `closes` are keyed by a result, an ending's name, or 'always'."""

    title: str
    pitch: str = ""
    rest: bool = False  # it defends no site and wins no reward
    after: list[Name] = []  # the missions that always open it
    opens: dict[Name, list[Name]] = {}
    closes: dict[Name, list[Name]] = {}


class Commission(Struct):
    """A generated mission that a campaign offers once its written ones are played."""

    title: str
    length: Literal["short", "standard", "long"]
    difficulty: Literal["easy", "standard", "deadly"]


COMMISSIONS = {
    "next": Commission("Take the next job that comes", "standard", "standard"),
    "quiet": Commission("Angle for something short and quiet", "short", "easy"),
    "big": Commission("Volunteer for the big one", "long", "deadly"),
}


class Campaign(Struct, kw_only=True):
    title: str
    blurb: str = ""
    start: Name
    finale: Name = ""  # the mission with which it ends
    missions: dict[Name, Posting]
    troubles: list[Name] = []  # the decks that free play's random events draw from
    once: list[Name] = field(default_factory=lambda: ["memories"])  # decks whose cards never return
    memories: dict[Name, str] = {}  # what one mission can leave for another to find

    def graph(self) -> "nx.MultiDiGraph[str]":
        graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
        graph.add_nodes_from(self.missions)
        for name, posting in self.missions.items():
            for earlier in posting.after:
                graph.add_edge(earlier, name, key=("opens", ALWAYS))
            for effect, ways in (("opens", posting.opens), ("closes", posting.closes)):
                for outcome, targets in ways.items():
                    for target in targets:
                        graph.add_edge(name, target, key=(effect, outcome))
        return graph

    def after(self, mission: str, outcomes: tuple[str, ...], effect: str) -> list[str]:
        """The missions that these outcomes open, or close."""
        graph = self.graph()
        edges = graph.out_edges(mission, keys=True) if mission in graph else ()
        wanted = [(effect, outcome) for outcome in (ALWAYS, *outcomes)]
        return sorted({to for _, to, key in edges if key in wanted})
