"""Holds solo to its speed targets, each beside its yardstick: speed.py [MEASURE...].

Measures that compare are interleaved, and take the best or the median of several tries.
"""

import compileall
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import d20
import pexpect

import solo
from solo.dice import notation
from solo.dice.streams import Dice
from solo.games import GAMES
from solo.gm.check import check
from solo.gm.sim import Job, simulate
from solo.library import loader, paths
from solo.terminal import launch
from solo.terminal.layout import Layout

SOLO = [sys.executable, "-m", "solo"]
LAYOUT = Layout(80)
MISSED = []


def row(measure, found, target, at_least=False):
    met = found >= target if at_least else found <= target
    MISSED.extend([measure] * (not met))
    bound = "at least" if at_least else "at most"
    print(f"{measure:<62}{found:8.2f}  {bound} {target:<5} {'' if met else 'MISSED'}", flush=True)


def timed(work, *args):
    start = perf_counter()
    work(*args)
    return perf_counter() - start


def best(tries, *works):
    return [
        min(times)
        for times in zip(*([work() for work in works] for _ in range(tries)), strict=True)
    ]


def command(*words):
    return lambda: timed(lambda: subprocess.run(words, check=True, capture_output=True))


def to_prompt(*words):
    def run():
        start = perf_counter()
        child = pexpect.spawn(SOLO[0], [*SOLO[1:], *map(str, words)], dimensions=(24, 80))
        child.expect_exact(">")
        took = perf_counter() - start
        child.close(force=True)
        return took

    return run


def turn(game, line):
    """In milliseconds, from the typed line to the laid-out text, with the save on disk."""
    took = timed(lambda: LAYOUT.view(game.send(line), menu=True))
    assert game.view.error is None, game.view.error
    return 1000 * took


def launching(folder):
    imports, helping, rolling, *games = best(
        9,
        command(sys.executable, "-c", "import prompt_toolkit, networkx, yaml"),
        command(*SOLO, "--help"),
        command(*SOLO, "roll", "2d6"),
        *(to_prompt("play", game) for game in GAMES),
    )
    print(f"The three imports take {1000 * imports:.0f} ms.")
    row("Launch to first prompt, slowest game, in imports", max(games) / imports, 1.5)
    row("solo --help, in imports", helping / imports, 0.5)
    row("solo roll 2d6, in imports", rolling / imports, 0.5)


def turns(folder):
    """Twelve games of each mission: half by `auto`, which must think, and half at random."""
    times = {}
    for path in paths.bundled_missions():
        rng = random.Random(0)
        for number in range(12):
            game = launch.start(path.stem, seed=f"bench {number}")
            while game.view.options:
                line = "auto" if number % 2 else rng.choice(game.view.options).command
                times.setdefault(path.parent.name, []).append(turn(game, line))
            game.close()
    for name, found in times.items():
        limit = 100 if name == "brutal" else 30
        row(f"A turn of {name}, 95th percentile, ms", quantiles(found, n=20)[-1], limit)
    rounds = []
    for number in range(60):
        game = launch.start("brutal", seed=str(number), foes=["grunt-bug:15", "mechoid:15"])
        rounds.append(0)
        while game.now.state.fight and game.now.state.fight.round == 1:
            rounds[-1] += turn(game, "auto")
        game.close()
    row("A brutal round with 40 figures, 95th percentile, ms", quantiles(rounds, n=20)[-1], 100)


def long_campaign(folder):
    """Both ends are timed on generated missions, turn and turn about."""
    old, young = (launch.start("troopers", seed="long", path=folder / name) for name in "ab")
    for _ in range(10):
        old.send("auto 1000")
    young.send("auto 100")
    assert old.view.turn == 10_000
    pairs = [(turn(old, "auto"), turn(young, "auto")) for _ in range(400)]
    late, early = (median(times) for times in zip(*pairs, strict=True))
    row("A turn after 10,000, in turns after 100 (medians of 400)", late / early, 1.2)
    for game in (old, young, launch.start("troopers", seed="long", path=folder / "c")):
        game.close()
    long, new = best(9, to_prompt("resume", folder / "a"), to_prompt("resume", folder / "c"))
    row("Resuming it, in resumes of a new one", long / new, 1.2)
    child = subprocess.Popen(
        [*SOLO, "resume", folder / "a"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    child.stdin.write(b"auto\nlook\n")
    child.stdin.flush()
    while b"> look" not in child.stdout.readline():
        pass
    status = Path(f"/proc/{child.pid}/status").read_text()
    child.communicate()
    row("Its memory, MB", int(status.partition("VmHWM:")[2].split()[0]) / 1000, 100)
    row("Its file, MB", (folder / "a").stat().st_size / 1e6, 40)


def dice(folder):
    stream, content = Dice("bench"), loader.load("search-and-rescue")
    job = Job(content, "careful")
    theirs, ours, one, two = best(
        3,
        lambda: timed(lambda: [d20.roll("5d6+5").total for _ in range(20_000)]) / 20_000,
        lambda: (
            timed(
                lambda: [
                    notation.total_of(notation.parse("5d6+5"), stream, "dice")
                    for _ in range(20_000)
                ]
            )
            / 20_000
        ),
        lambda: timed(simulate, job, 600, "bench", 1) / 600,
        lambda: timed(simulate, job, 600, "bench", 2) / 600,
    )
    print(f"d20 takes {1e6 * theirs:.1f} µs a roll, and a mission {1000 * one:.1f} ms.")
    row("Rolling 5d6+5, times d20's rate", theirs / ours, 4, at_least=True)
    row("A simulated search-and-rescue, in d20 rolls", one / theirs, 1400)
    row("Its rate on two cores, times that on one", one / two, 1.7, at_least=True)


def checking(folder):
    def mission(size):
        scenes = "".join(
            f"  s{n}: {{title: S, text: Hello., set: f{n}, options: [{{do: Go, when: f{n}, "
            f"to: s{n + 1}}}, {{do: Back, to: s{n // 2}}}]}}\n"
            for n in range(size)
        )
        path = folder / f"{size}.yaml"
        path.write_text(
            f"title: T\ngame: troopers\nscenes:\n{scenes}  s{size}: {{ending: success}}"
        )
        assert not check(path)
        return lambda: timed(check, path)

    large, small = best(5, mission(2000), mission(200))
    row("Checking 2,000 scenes, in checks of 200", large / small, 12)


MEASURES = (launching, turns, long_campaign, dice, checking)


def main():
    compileall.compile_dir(Path(solo.__file__).parent, quiet=1)  # as an install would
    with tempfile.TemporaryDirectory(dir=".") as folder:
        os.environ["SOLO_HOME"] = folder
        for measure in MEASURES:
            if measure.__name__ in sys.argv[1:] or not sys.argv[1:]:
                measure(Path(folder))
    raise SystemExit(bool(MISSED))


if __name__ == "__main__":
    main()
