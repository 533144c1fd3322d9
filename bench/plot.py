"""Checks and measures one plot: plot.py GAME PLOT [--runs N] [--show SEED].

The name `vignettes` checks those instead.
With --show it prints a whole run to read, by the careful bot or with --bot random.
"""

import argparse
import random
import textwrap
from collections import Counter
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from solo.documents.reader import Document
from solo.errors import SoloError
from solo.generator.assembly import generate
from solo.generator.material import LENGTHS
from solo.generator.premise import Request
from solo.generator.yaml_writer import as_yaml
from solo.gm import plot_check
from solo.gm.sim import Job
from solo.library import builder, made_missions
from solo.terminal import launch


def check(material, name):
    found = dict.fromkeys(plot_check.shortfalls(material, name), "")
    for request in plot_check.requests(material, name):
        for fault in plot_check.faults(material, request):
            found.setdefault(fault, f" ({request.length}: {' '.join(request.pins.values())})")
    for fault, where in found.items():
        print(f"FAULT {fault}{where}")
    return not found


def check_vignettes(material):
    for name in material.vignettes:
        request = plot_check.request_with(material, name)
        for fault in plot_check.faults(material, request) if request else ["no plot takes it."]:
            print(f"FAULT {name}: {fault}")
    print(f"{len(material.vignettes)} vignettes checked.")


def measure(material, name, runs):
    plot, counts, trials = material.plot(name), [], {"careful": [], "random": []}
    for number in range(max(1, runs // 4)):
        made = generate(material, Request(f"measure {number}", pins={"plot": name}))
        counts.append([len(flags) for flags in plot_check.payoffs(made, plot)])
        content = builder.build_unchecked("generated", Document(name, made.mission))
        for bot, results in trials.items():
            results += [Job(content, bot)(f"{number} {run}") for run in range(4)]
    tested, opening = map(median, zip(*counts, strict=True))
    print(f"flags that matter later {tested:g} (15); that open an option {opening:g} (6)")
    for bot, results in trials.items():
        for trouble in {trial.trouble for trial in results if trial.trouble}:
            print(f"STUCK {trouble}")
        endings = Counter(f"{t.ending.id} ({t.ending.result})" for t in results if t.ending)
        wins = mean(bool(t.ending) and t.ending.result == "success" for t in results)
        deaths = mean(sum(visit.deaths for visit in t.route) for t in results)
        decisions = median(t.decisions for t in results)
        print(f"{bot}: {wins:.0%} success, {decisions:g} decisions, {deaths:.1f} deaths a run")
        print("  " + ", ".join(f"{ending} {times}" for ending, times in endings.most_common()))
    seen = {visit.scene for results in trials.values() for t in results for visit in t.route}
    unseen = [
        n
        for n, s in plot.scenes.items()
        if "title" in s and n not in seen and s.get("slot") != "hub"
    ]
    print(f"$hard was about {made.hard}; never seen: {', '.join(unseen) or 'none'}")


def label(option):
    return option.label if option.odds is None else f"{option.label} {option.odds:.0%}"


def show(material, name, seed, length, bot):
    made = generate(material, Request(seed, length, pins={"plot": name}))
    print(made.mission["dealt"])
    with TemporaryDirectory() as folder:
        path = f"{folder}/shown.yaml"
        Path(path).write_text(as_yaml(made.mission, ""), "utf-8")
        session, chance = launch.start(path, seed=seed, saving=False), random.Random(seed)
    view = session.view
    while True:
        for line in view.lines:
            if (
                line.kind in ("story", "speech")
                or line.tone == "scene"
                or not session.now.state.fight
            ):
                print(textwrap.fill(line.text, 110))
        if view.ending or not view.options:
            return
        if not session.now.state.fight:
            print("   [" + " | ".join(map(label, view.options)) + "]")
        choice = chance.choice(view.options)
        if bot == "random":
            print(">", choice.label)
        view = session.send("auto" if bot == "careful" else choice.command)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("plot")
    parser.add_argument("--runs", type=int, default=0, help="for each bot")
    parser.add_argument("--show", metavar="SEED")
    parser.add_argument("--length", choices=LENGTHS, default="standard")
    parser.add_argument("--bot", choices=["careful", "random"], default="careful")
    given = parser.parse_args()
    material = made_missions.material_of(given.game)
    if given.plot == "vignettes":
        check_vignettes(material)
    elif given.show:
        show(material, given.plot, given.show, given.length, given.bot)
    elif check(material, given.plot):
        print("No faults.")
        if given.runs:
            measure(material, given.plot, given.runs)


if __name__ == "__main__":
    try:
        main()
    except SoloError as error:
        raise SystemExit(str(error)) from error
