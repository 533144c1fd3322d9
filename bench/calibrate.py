"""Fits a game's calibration.yaml: calibrate.py GAME [MISSIONS].

The careful bot plays each of many generated missions a few times, with the climax's difficulty
spread round the last fit's. A ridge logistic regression then weighs each part of a mission.
"""

import random
import sys
from collections import defaultdict
from math import exp
from multiprocessing import Pool

from solo.documents.reader import Document
from solo.generator.assembly import generate, middle_difficulty
from solo.gm.sim import Job
from solo.library import builder, made_missions

RUNS = 8
SWEEPS = 150
RIDGE = {"beat": 25.0, "hard": 60.0}  # many small effects, each seen seldom


def observe(game, number):
    material, rng, seed = (
        made_missions.material_of(game),
        random.Random(number),
        f"calibration {number}",
    )
    length = rng.choice(["short", "standard", "standard", "standard", "long"])
    difficulty = rng.choice(["easy", "standard", "standard", "standard", "deadly"])
    hard = generate(material, seed, length, difficulty).hard + rng.choice(
        [-3, -2, -1, 0, 0, 1, 2, 3]
    )
    hard = max(1, hard)
    made = generate(material, seed, length, difficulty, hard)
    job = Job(builder.build_unchecked("generated", Document(seed, made.mission)), "careful")
    endings = (job(f"{seed} {run}").ending for run in range(RUNS))
    wins = sum(ending is not None and ending.result == "success" for ending in endings)
    steep = [name for name in made.features if name.split()[0] in ("bias", "objective")]
    return made.features | {
        f"hard {name}": hard - middle_difficulty(material) for name in steep
    }, wins


def fit(observations):
    """Newton's method, one weight at a time."""
    columns, weights = defaultdict(list), defaultdict(float)
    for row, (features, _) in enumerate(observations):
        for name, value in features.items():
            columns[name].append((row, value))
    odds = [0.0] * len(observations)
    for _ in range(SWEEPS):
        for name, column in columns.items():
            ridge = 0.01 if name.endswith("bias") else RIDGE.get(name.split()[0], 2.0)
            slope, curve = -ridge * weights[name], ridge
            for row, value in column:
                chance = 1 / (1 + exp(-odds[row]))
                slope += value * (observations[row][1] - RUNS * chance)
                curve += value * value * RUNS * chance * (1 - chance)
            weights[name] += slope / curve
            for row, value in column:
                odds[row] += value * slope / curve
    return weights


def main():
    game, missions = sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 800
    with Pool() as pool:
        weights = fit(pool.starmap(observe, [(game, number) for number in range(missions)]))
    header = f"# Written by bench/calibrate.py from {missions * RUNS} runs: log-odds of success.\n"
    rows = "".join(f"{name}: {weight:.3f}\n" for name, weight in sorted(weights.items()))
    (made_missions.material_folder(game) / "calibration.yaml").write_text(header + rows)


if __name__ == "__main__":
    main()
