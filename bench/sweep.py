"""Holds a game's generator to its targets: sweep.py GAME [SEEDS] [RUNS] [NAME].

The seeds go round every length, difficulty and plot. Each mission is written as YAML and checked,
and then played once by the random bot and RUNS times by the careful one. NAME gives other seeds.
"""

import gc
import sys
from collections import defaultdict
from itertools import product
from multiprocessing import Pool
from statistics import mean
from time import process_time

from solo.documents import reader
from solo.generator.calibration import TARGETS
from solo.generator.material import DIFFICULTIES, LENGTHS
from solo.generator.premise import Request
from solo.generator.yaml_writer import as_yaml
from solo.gm.check import flaws
from solo.gm.sim import Job
from solo.library import loader, made_missions

CELLS = list(product(DIFFICULTIES, LENGTHS))

gc.set_threshold(50_000)  # as at solo's prompt


def examine(game, name, number, runs):
    plots, (level, length) = made_missions.material_of(game).plots, CELLS[number % len(CELLS)]
    plot = plots[number // len(CELLS) % len(plots)]
    request, start = Request(f"{name} {number}", length, level, {"plot": plot}), process_time()
    text = as_yaml(made_missions.generated(game, request).data, "")
    seconds = process_time() - start
    content, problems = loader.with_problems(plot, reader.parse(text, request.seed))
    trials = [Job(content, "careful")(f"{request.seed} {run}") for run in range(runs)]
    troubles = [trial.trouble for trial in (*trials, Job(content, "random")(request.seed))]
    faults = [f"{plot}: {each}" for each in (*problems, *flaws(content), *troubles) if each]
    wins = mean(bool(trial.ending) and trial.ending.result == "success" for trial in trials)
    return faults, wins, seconds


def main():
    game, seeds, runs, name = [*sys.argv[1:], *["216", "5", "sweep"][len(sys.argv) - 2 :]]
    with Pool() as pool:
        found = pool.starmap(examine, [(game, name, n, int(runs)) for n in range(int(seeds))], 4)
    faults, rates = [fault for own, _, _ in found for fault in own], defaultdict(list)
    for number, (_, wins, _) in enumerate(found):
        rates[CELLS[number % len(CELLS)]].append(wins)
    print(f"{game}: {seeds} seeds, {len(faults)} faults or stuck runs", *faults[:10], sep="\n  ")
    for level in DIFFICULTIES:
        shares = ", ".join(f"{length} {mean(rates[level, length]):.0%}" for length in LENGTHS)
        print(f"  {level} ({TARGETS[level]:.0%}): {shares}")
    print(f"  the slowest took {max(seconds for _, _, seconds in found):.2f} s to generate")


if __name__ == "__main__":
    main()
