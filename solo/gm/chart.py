"""A mission's scenes as a chart: Mermaid, DOT, or SVG that needs no Graphviz."""

from dataclasses import dataclass
from itertools import pairwise
from statistics import mean
from textwrap import wrap

import networkx as nx

from solo.story.graph import Story
from solo.words import printable

_FILLS = {"success": "#cfe8cf", "partial": "#f5e6bf", "failure": "#f2cfcb", "fight": "#e4dcf0"}
_BOX, _GAP, _THREAD, _ROW, _HEIGHT = 100, 6, 6, 52, 28
_MOST_ABREAST = 3


@dataclass(frozen=True)
class Box:
    id: str
    label: str
    kind: str  # an ending's result, fight, or nothing


class Chart:
    def __init__(self, story: Story, titles: dict[str, str]) -> None:
        """Junctions (scenes without a title) are left out, and their edges are joined up."""
        self.graph: nx.DiGraph[Box] = nx.DiGraph()
        boxes = {}
        for number, (name, title) in enumerate(titles.items(), 1):
            scene = story.scene(name)
            kind = scene.ending or ("fight" if any(beat.fight for beat in scene.family()) else "")
            boxes[name] = Box(f"s{number}", " ".join(printable(f"{number}. {title}").split()), kind)
            self.graph.add_node(boxes[name])
        ways = {name: story.onward(name) for name in boxes}
        for hub, afterwards in _hubs(story, list(boxes)).items():
            # Each lead returns to its hub, so what follows any of them is drawn from the hub.
            for name in (
                nx.descendants(story.graph, hub) & nx.ancestors(story.graph, hub) & boxes.keys()
            ):
                ways[name] = [to for to in ways[name] if to not in afterwards]
        for name in (each for each in boxes if _skips_along(story, each, ways)):
            ways[name] = [ways[name][0], ways[name][-1]]
        for name, box in boxes.items():
            self.graph.add_edges_from((box, boxes[to]) for to in ways[name] if to != name)

    def mermaid(self, titled: bool = True) -> str:
        """Without titles, the boxes hold only the scenes' numbers."""

        def node(box: Box) -> str:
            label = box.label if titled else box.label.partition(".")[0]
            quoted = "".join(c if c.isalnum() or c in " ,'-" else f"#{ord(c)};" for c in label)
            return f'{box.id}["{quoted}"]' + (f":::{box.kind}" if box.kind else "")

        rows = [node(box) for box in self.graph]
        rows += [
            ";".join(f"{a.id}-->{b.id}" for b in self.graph[a]) for a in self.graph if self.graph[a]
        ]
        rows = rows if titled else [";".join(rows)]
        rows += [f"classDef {kind} fill:{fill},color:#222" for kind, fill in _FILLS.items()]
        return "flowchart TD\n" + "".join(f"  {row}\n" for row in rows)

    def dot(self) -> str:
        def quoted(text: str) -> str:
            return text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")

        rows = ['node [shape=box, style="rounded,filled", fontname=Helvetica];']
        for box in self.graph:
            fill = _FILLS.get(box.kind, "white")
            rows.append(f'{box.id} [label="{quoted(box.label)}", fillcolor="{fill}"];')
        rows += [f"{a.id} -> {b.id};" for a, b in self.graph.edges]
        return "digraph mission {\n" + "".join(f"  {row}\n" for row in rows) + "}\n"

    def drawing(self) -> dict[str, object]:
        """Positions for the SVG: layers by longest path, and edges threaded between the boxes."""
        order = {box: place for place, box in enumerate(self.graph)}
        layer = dict.fromkeys(self.graph, 0)
        for box in self.graph:
            layer[box] = max(
                (layer[b] + 1 for b in self.graph.pred[box] if order[b] < order[box]), default=0
            )
            while (
                sum(layer[b] == layer[box] for b in self.graph if order[b] < order[box])
                >= _MOST_ABREAST
            ):
                layer[box] += 1
        depth = max(layer.values(), default=0)
        for box in self.graph:
            layer[box] = depth if not self.graph.degree(box) else layer[box]
        rows: list[list[object]] = [
            [b for b in self.graph if layer[b] == n] for n in range(depth + 1)
        ]
        links: nx.Graph[object] = nx.Graph()
        links.add_nodes_from(self.graph)
        threads = []
        for start, end in self.graph.edges:
            top, bottom = sorted((start, end), key=layer.__getitem__)
            # Edges to the same box share their bends, which keeps the chart narrow.
            knots = [(end, n) for n in range(layer[top] + 1, layer[bottom])]
            for knot in knots:
                if knot not in links:
                    rows[knot[1]].append(knot)
                links.add_node(knot)
            threads.append(([top, *knots, bottom], start is bottom))
            links.add_edges_from(pairwise(threads[-1][0]))
        x = _spread(rows, links)
        y = {node: 16 + n * _ROW for n, row in enumerate(rows) for node in row}
        left = min(x.values(), default=0) - _BOX / 2 - 4
        return {
            "width": round(max(x.values(), default=0) - left + _BOX / 2 + 4),
            "height": 32 + depth * _ROW,
            "size": (_BOX, _HEIGHT),
            "boxes": [
                (
                    b,
                    round(x[b] - left),
                    y[b],
                    wrap(b.label, 16, max_lines=2, placeholder="…"),
                    _FILLS.get(b.kind, "#fff"),
                )
                for b in self.graph
            ],
            "paths": [
                (_path([(x[n] - left, y[n]) for n in nodes]), back) for nodes, back in threads
            ],
        }


def _skips_along(story: Story, name: str, ways: dict[str, list[str]]) -> bool:
    """Whether a scene leads into a row of scenes that can each be skipped, which two edges show."""
    onward = ways[name]
    by_junction = not set(onward) & set(story.graph.successors(name))
    in_a_row = all(after in story.onward(before) for before, after in pairwise(onward))
    return len(onward) > 2 and by_junction and in_a_row


def _hubs(story: Story, names: list[str]) -> dict[str, list[str]]:
    """Each scene whose options are each taken once, and the scenes that its junction leads to."""
    scenes = {name: story.scene(name) for name in names}
    return {
        name: story.onward(scene.to)
        for name, scene in scenes.items()
        if scene.options
        and all(each.once for each in scene.options)
        and scene.to
        and scene.to not in scenes
    }


def _spread(rows: list[list[object]], links: "nx.Graph[object]") -> dict[object, float]:
    """Each node's x position, found by repeatedly moving it toward its neighbours."""
    x: dict[object, float] = {}
    reach = max(sum(map(_width, row)) for row in rows) / 2
    down = list(pairwise([[], *rows]))
    for before, row in (down + [(b, a) for a, b in reversed(down[1:])]) * 3 + down:
        above = set(before)
        near = {node: [x[n] for n in links[node] if n in above] for node in row}
        centre = mean([x[node] for node in before] or [0.0])
        own = {node: x.get(node, centre) if links[node] else centre for node in row}
        wanted = {node: mean(near[node] or [own[node]]) for node in row}
        row.sort(key=wanted.__getitem__)
        edge = float("-inf")
        for node in row:
            half = _width(node) / 2
            x[node] = max(wanted[node], edge + half)
            edge = x[node] + half
        drift = mean([x[node] - wanted[node] for node in row] or [0])
        x |= {node: x[node] - drift for node in row}
        _keep_within(row, x, reach)
    return x


def _width(node: object) -> float:
    return _BOX + _GAP if isinstance(node, Box) else _THREAD


def _keep_within(row: list[object], x: dict[object, float], reach: float) -> None:
    """Pushes a row in from both sides, so that the chart is no wider than its fullest row."""
    for side, nodes in ((1, row), (-1, row[::-1])):
        edge = -reach
        for node in nodes:
            x[node] = side * max(side * x[node], edge + _width(node) / 2)
            edge = side * x[node] + _width(node) / 2


def _path(points: list[tuple[float, float]]) -> str:
    half = _HEIGHT / 2
    path = f"M{points[0][0]:.0f} {points[0][1] + half:.0f}"
    for index, ((x1, y1), (x2, y2)) in enumerate(pairwise(points), 2):
        middle = (y1 + y2) / 2
        path += f" C{x1:.0f} {middle:.0f} {x2:.0f} {middle:.0f} {x2:.0f} {y2 - half:.0f}"
        if index < len(points):
            path += f" v{_HEIGHT}"
    return path
