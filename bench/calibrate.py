"""Fits the calibration of a game's plots: calibrate.py GAME [PLOT...] [--missions N].

Without names it fits those that are stale or missing. The careful bot plays batches of missions at
every length and level, each batch near the difficulty that the last fit chose. A ridge logistic
regression then weighs the parts of the plot.
"""

import argparse
import random
from collections import defaultdict
from dataclasses import replace
from math import exp
from multiprocessing import Pool

from solo.documents.reader import Document
from solo.generator import calibration, premise
from solo.generator.assembly import generate
from solo.generator.material import DIFFICULTIES, LENGTHS
from solo.gm.sim import Job
from solo.library import builder, made_missions

RUNS = 4
BATCHES = 6
SWEEPS = 200
# The slope's is light: holding it near its prior makes easy too easy and deadly too hard.
RIDGE = {"bias": 0.05, "length": 3.0, "difficulty": 2.0, calibration.SLOPE: 3.0}
PART_RIDGE = 10.0  # many small effects
SPAN = -4.5  # before any runs, the log-odds expected to be lost from `least` to `most`


def observe(game, plot, number, weights):
    material = made_missions.material_of(game)
    budgets, length, level = material.budgets, LENGTHS[number % 3], DIFFICULTIES[number // 3 % 3]
    request = premise.Request(f"calibration {number}", length, level, {"plot": plot})
    present = calibration.features(premise.deal(material, request).ids, length, level)
    spread = max(1, (budgets.most - budgets.least) // 8)
    hard = calibration.solve(weights, present, level, budgets)
    hard = max(1, hard + random.Random(number).randint(-spread, spread))
    made = generate(material, replace(request, hard=hard))
    job = Job(builder.build_unchecked("generated", Document(plot, made.mission)), "careful")
    endings = (job(f"{request.seed} {run}").ending for run in range(RUNS))
    wins = sum(ending is not None and ending.result == "success" for ending in endings)
    values = {calibration.SLOPE: hard - calibration.middle(budgets)}
    return dict.fromkeys(present, 1.0) | values, wins


def fit(observations, priors):
    """Newton's method, one weight at a time, each drawn towards its prior."""
    columns, weights = defaultdict(list), defaultdict(float, priors)
    for row, (features, _) in enumerate(observations):
        for name, value in features.items():
            columns[name].append((row, value))
    odds = [sum(weights[n] * value for n, value in each.items()) for each, _ in observations]
    for _ in range(SWEEPS):
        for name, column in columns.items():
            ridge = RIDGE.get(name.split()[0], PART_RIDGE)
            slope, curve = -ridge * (weights[name] - priors.get(name, 0.0)), ridge
            for row, value in column:
                chance = 1 / (1 + exp(-odds[row]))
                slope += value * (observations[row][1] - RUNS * chance)
                curve += value * value * RUNS * chance * (1 - chance)
            step = max(-1.0, min(1.0, slope / curve))
            weights[name] += step
            for row, value in column:
                odds[row] += value * step
    return dict(weights)


def calibrate(game, plot, missions):
    material = made_missions.material_of(game)
    budgets, fingerprint = material.budgets, made_missions.fingerprint(game, plot)
    priors = {calibration.SLOPE: SPAN / (budgets.most - budgets.least)}
    weights, observations = priors, []
    for batch in range(BATCHES):
        numbers = range(batch * missions // BATCHES, (batch + 1) * missions // BATCHES)
        observations += [observe(game, plot, number, weights) for number in numbers]
        weights = fit(observations, priors)
    rows = "".join(f"  {name}: {weight:.3f}\n" for name, weight in sorted(weights.items()))
    header = f"# Written by bench/calibrate.py from {missions * RUNS} runs.\n"
    path = made_missions.material_folder(game) / "calibration" / f"{plot}.yaml"
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"{header}fingerprint: {fingerprint}\nweights:\n{rows}")
    report = []
    for level in DIFFICULTIES:
        present = ["bias", "length standard", f"difficulty {level}"]
        hard = calibration.solve(weights, present, level, budgets)
        odds = sum(map(weights.get, present)) + weights["hard"] * (
            hard - calibration.middle(budgets)
        )
        report.append(f"{level} $hard {hard} for {1 / (1 + exp(-odds)):.0%}")
    print(f"{plot}: {'; '.join(report)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("plots", nargs="*")
    parser.add_argument("--missions", type=int, default=72, help="for each plot")
    given = parser.parse_args()
    plots = given.plots or made_missions.uncalibrated(given.game)
    with Pool() as pool:
        pool.starmap(calibrate, [(given.game, plot, given.missions) for plot in plots], 1)


if __name__ == "__main__":
    main()
