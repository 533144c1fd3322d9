"""Holds a game's generator to its targets: sweep.py GAME [SEEDS] [RUNS] [DIFFICULTY]."""

import sys
import warnings
from multiprocessing import Pool
from statistics import median
from time import perf_counter

import networkx as nx

from solo.documents import reader
from solo.generator.premise import Request
from solo.generator.yaml_writer import as_yaml
from solo.gm import outline
from solo.gm.check import flaws
from solo.gm.sim import Job, simulate
from solo.library import loader, made_missions


def examine(game, seed, runs, difficulty):
    text = as_yaml(made_missions.generated(game, Request(seed, "standard", difficulty)).data, "")
    content = loader.validated("generated", reader.parse(text, seed))
    careful = simulate(Job(content, "careful"), runs, seed, cores=1)
    chance = simulate(Job(content, "random"), 5, seed, cores=1)
    graph = nx.DiGraph(content.story.graph)
    warnings.filterwarnings("ignore", "The hashes produced")  # between versions of networkx
    nx.set_node_attributes(graph, "scene", "label")
    shape = nx.weisfeiler_lehman_graph_hash(graph, node_attr="label", iterations=8)
    faults = len(list(flaws(content))) + len(careful.stuck) + len(chance.stuck)
    return faults, shape, careful.success / runs, careful.median_decisions


def timed(work):
    start = perf_counter()
    work()
    return perf_counter() - start


def main():
    game, seeds, runs, difficulty = [*sys.argv[1:], *["200", "60", "standard"][len(sys.argv) - 2 :]]
    jobs = [(game, f"sweep {number}", int(runs), difficulty) for number in range(int(seeds))]
    with Pool() as pool:
        faults, shapes, rates, decisions = zip(*pool.starmap(examine, jobs), strict=True)
    making_time = timed(
        lambda: as_yaml(
            made_missions.generated(game, Request("timed", "standard", difficulty)).data, ""
        )
    )
    content = loader.validated(
        game, made_missions.generated(game, Request("timed", "standard", difficulty))
    )
    outline_time = timed(lambda: outline.write(content, "timed", "html", 120))
    in_band = sum(0.45 <= rate <= 0.85 for rate in rates)
    print(f"{game}, {difficulty}: {seeds} seeds of {runs} runs, {sum(faults)} faults or stuck runs")
    print(f"  {len(set(shapes))} shapes; {in_band} seeds with 45% to 85% success")
    print(f"  median success {median(rates):.0%}; median decisions {median(decisions):g}")
    print(f"  generating {making_time:.2f} s with its files read; an outline {outline_time:.1f} s")


if __name__ == "__main__":
    main()
