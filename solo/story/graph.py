"""A mission as a networkx graph. Play, `check`, `map`, the bots and outlines all read it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from solo.story.mission import SETBACKS, Beat, Mission, Scene
from solo.story.networks import nx

ANYWHERE = "*"  # the node for moves that can start in any scene
WIPEOUT = "wipeout"  # the key of the move that is made when nobody is left


class Story:
    def __init__(self, mission: Mission) -> None:
        self.mission = mission
        self.beats = {beat.at: beat for beat in mission.beats()}
        self._shared_exits: dict[tuple[str, str], list[Beat]] = {}

    @cached_property
    def moves(self) -> nx.MultiDiGraph[str]:
        """Every way into a scene, keyed by the address of the beat that takes it."""
        mission = self.mission
        moves: nx.MultiDiGraph[str] = nx.MultiDiGraph()
        moves.add_nodes_from([*mission.scenes, ANYWHERE])
        exits = [(name, list(self.exits(scene))) for name, scene in mission.scenes.items()]
        # `try`, `set` and free play can set off a complication or a clock in any scene.
        shared = [beat for deck in mission.complications.values() for beat in deck]
        shared += [clock.full for clock in mission.clocks.values() if clock.full]
        exits += [(ANYWHERE, root.family()) for root in shared]
        for name, beats in exits:
            for beat in beats:
                if beat.to in mission.scenes:
                    moves.add_edge(name, beat.to, key=beat.at)
        if mission.wipeout in mission.scenes:
            moves.add_edge(ANYWHERE, mission.wipeout, key=WIPEOUT)
        return moves

    @cached_property
    def graph(self) -> nx.MultiDiGraph[str]:
        """The scenes alone, with the moves that start in one."""
        graph = self.moves.copy()
        graph.remove_node(ANYWHERE)
        return graph

    def destination(self, at: str) -> str:
        """The scene that the beat at this address leads to; empty if it leads to none."""
        return self._destinations.get(at, "")

    @cached_property
    def _destinations(self) -> dict[str, str]:
        return {at: to for _, to, at in self.moves.edges(keys=True)}

    def flags(self) -> set[str]:
        """Every flag that can be set."""
        fights = (beat.fight for beat in self.beats.values() if beat.fight)
        flags = {flag for beat in self.beats.values() for flag in beat.set}
        return flags.union(*(fight.flags() for fight in fights))

    def scene(self, name: str) -> Scene:
        return self.mission.scenes[name]

    def exits(self, root: Beat) -> Iterator[Beat]:
        """The beats by which `root` can lead to a scene, by way of complications and clocks too."""
        for beat in root.family():
            if beat.to:
                yield beat
            for source in _sources(beat):
                yield from self._exits_of(source)

    def leads_to(self, scene: str, beat: Beat) -> list[str]:
        """The scenes that a beat of `scene` can lead to through its own outcomes."""
        own = {each.at for each in beat.family()}
        return sorted({to for _, to, at in self.graph.out_edges(scene, keys=True) if at in own})

    def in_order(self) -> list[str]:
        """Every scene, each after those that lead to it as far as loops allow, endings last."""
        written = {name: place for place, name in enumerate(self.graph)}
        search = nx.dfs_postorder_nodes(self.graph, self.mission.opening)
        finished = {name: place for place, name in enumerate(search)}
        forward: nx.DiGraph[str] = nx.DiGraph()
        forward.add_nodes_from(self.graph)
        forward.add_edges_from(
            (a, b) for a, b in self.graph.edges() if finished.get(a, -1) > finished.get(b, -1)
        )
        order = nx.lexicographical_topological_sort(forward, key=written.__getitem__)
        return sorted(order, key=lambda name: self.scene(name).ending is not None)

    def onward(self, scene: str) -> list[str]:
        """The next scenes that a player would see, by way of any junctions."""
        found, passed = [], [scene]
        for name in passed:
            for to in self.graph.successors(name):
                if self.scene(to).title or self.scene(to).ending:
                    found.append(to)
                elif to not in passed:
                    passed.append(to)
        return list(dict.fromkeys(found))

    def joined_before(self, scene: str) -> list[str]:
        """The roles that join in scenes on every way to this one."""
        above = nx.immediate_dominators(nx.DiGraph(self.graph), self.mission.opening)
        roles: list[str] = []
        while above.get(scene, scene) != scene:
            scene = above[scene]
            roles += [role for beat in self.scene(scene).family() for role in beat.join]
        return roles

    def reachable(self) -> set[str]:
        """Scenes that play can reach, including by a wipeout or a setback from any scene."""
        starts = [self.mission.opening, self.destination(WIPEOUT)]
        starts += [self.destination(beat.at) for beat in self._exits_of(("deck", SETBACKS))]
        known = [name for name in starts if name in self.graph]
        return {name for layer in nx.bfs_layers(self.graph, known) for name in layer}

    def finishable(self) -> set[str]:
        """Scenes from which some ending can be reached."""
        endings = [name for name in self.graph if self.scene(name).ending]
        backwards = self.graph.reverse(copy=False)
        return {name for layer in nx.bfs_layers(backwards, endings) for name in layer}

    def _exits_of(self, source: tuple[str, str]) -> list[Beat]:
        if source not in self._shared_exits:
            sources, exits = [source], []
            for each in sources:
                for beat in (beat for root in self._roots(*each) for beat in root.family()):
                    if beat.to:
                        exits.append(beat)
                    sources += [other for other in _sources(beat) if other not in sources]
            self._shared_exits[source] = exits
        return self._shared_exits[source]

    def _roots(self, kind: str, name: str) -> list[Beat]:
        if kind == "deck":
            return self.mission.complications.get(name, [])
        clock = self.mission.clocks.get(name)
        return [clock.full] if clock and clock.full else []


def _sources(beat: Beat) -> list[tuple[str, str]]:
    clocks = [("clock", tick.clock) for tick in beat.tick if tick.by > 0]
    return [("deck", beat.complication), *clocks] if beat.complication else clocks
