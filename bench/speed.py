"""Holds solo to its speed targets, each beside its yardstick: speed.py [MEASURE...].

The measures are launching, turns, long_campaign, dice, missions, campaigns and checking.
Those that compare are interleaved, and take the best or the median of several tries.
"""

import compileall
import gc
import os
import random
import subprocess
import sys
import tempfile
from functools import partial
from itertools import count, product
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter, process_time, sleep

import d20
import pexpect

import solo
from solo.dice import notation
from solo.dice.streams import Dice
from solo.games import GAMES
from solo.gm.campaign_sim import play_through
from solo.gm.check import check
from solo.gm.sim import Job, simulate
from solo.library import loader, paths
from solo.library.start_options import StartOptions
from solo.terminal import launch
from solo.terminal.layout import Layout

SOLO = [sys.executable, "-m", "solo"]
LAYOUT = Layout(80)
MISSED = []


def row(measure, found, target, at_least=False):
    met = found >= target if at_least else found <= target
    MISSED.extend([measure] * (not met))
    bound = "at least" if at_least else "at most"
    print(f"{measure:<62}{found:9.2f}  {bound} {target:<5} {'' if met else 'MISSED'}", flush=True)


def timed(work, *args, clock=perf_counter):
    start = clock()
    work(*args)
    return clock() - start


def best(tries, *works):
    return [
        min(times)
        for times in zip(*([work() for work in works] for _ in range(tries)), strict=True)
    ]


def command(*words):
    return lambda: timed(lambda: subprocess.run(words, check=True, capture_output=True))


def terminal(*words):
    """Tall enough that no screen pauses for a key."""
    child = pexpect.spawn(SOLO[0], [*SOLO[1:], *map(str, words)], dimensions=(100, 80))
    child.delaybeforesend = None
    return child


def await_prompt(child):
    """Each prompt first asks where the cursor is, and a terminal must answer."""
    child.expect_exact("\x1b[6n")
    child.send("\x1b[1;1R")
    child.expect_exact(">")


def to_prompt(*words):
    def run():
        start = perf_counter()
        await_prompt(child := terminal(*words))
        took = perf_counter() - start
        child.close(force=True)
        return took

    return run


def first_move(game):
    """In milliseconds, from Enter to the next prompt, in a real terminal."""
    await_prompt(child := terminal("play", game))
    child.send("1")
    sleep(1)
    start = perf_counter()
    child.send("\r")
    await_prompt(child)
    took = perf_counter() - start
    child.close(force=True)
    return 1000 * took


def turn_limit(game):
    return 100 if game == "brutal" else 30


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
    row("Launch to first prompt, slowest game, in imports", max(games) / imports, 1.25)
    row("solo --help, in imports", helping / imports, 0.5)
    row("solo roll 2d6, in imports", rolling / imports, 0.5)
    for game in GAMES:
        took = median(first_move(game) for _ in range(5))
        row(f"The first move of {game}, after a second, median, ms", took, turn_limit(game))


def played(target, number):
    """The time of each turn of one game: by `auto`, which must think, or else at random."""
    game, rng, times = launch.start(target, seed=f"bench {number}"), random.Random(number), []
    while game.view.options and len(times) < 300:
        line = "auto" if number % 2 else rng.choice(game.view.options).command
        times.append(turn(game, line))
    game.close()
    return times


def turns(folder):
    """Six games of each mission and two of each campaign, half of them by `auto`."""
    for name in GAMES:
        written = [path.stem for path in paths.bundled_missions() if path.parent.name == name]
        games = [*product(written, range(6)), *product([name], range(2))]
        times = [took for game in games for took in played(*game)]
        row(f"A turn of {name}, 95th percentile, ms", quantiles(times, n=20)[-1], turn_limit(name))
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


def each_of(calls, work):
    """The CPU time of one call, from this many."""
    return lambda: timed(lambda: [work() for _ in range(calls)], clock=process_time) / calls


D20_ROLL = each_of(20_000, lambda: d20.roll("5d6+5").total)


def dice(folder):
    stream = Dice("bench")
    ours = each_of(20_000, lambda: notation.total_of(notation.parse("5d6+5"), stream, "dice"))
    theirs, ours = best(3, D20_ROLL, ours)
    row("Rolling 5d6+5, times d20's rate", theirs / ours, 4, at_least=True)


def missions(folder):
    job = Job(loader.load("search-and-rescue"), "careful")
    seeds = (f"bench {number}" for number in count())  # no try repeats another's games
    roll, mission = best(3, D20_ROLL, each_of(300, lambda: job(next(seeds))))
    print(f"d20 takes {1e6 * roll:.1f} µs a roll, and a mission {1000 * mission:.1f} ms.")
    row("A simulated search-and-rescue, in d20 rolls", mission / roll, 1000)
    one, two = best(2, *(partial(timed, simulate, job, 600, "bench", cores) for cores in (1, 2)))
    row("Its rate on two cores, times that on one", one / two, 1.7, at_least=True)


def campaigns(folder):
    options = StartOptions(target="troopers", seed="", campaign=True)
    seeds = (f"bench {number}" for number in count())

    def campaign():
        trial = play_through(options, "careful", next(seeds))
        assert trial.finale, trial.trouble

    roll, whole = best(3, D20_ROLL, each_of(8, campaign))
    print(f"d20 takes {1e6 * roll:.1f} µs a roll, and a campaign {whole:.2f} s.")
    row("A simulated troopers campaign, in d20 rolls", whole / roll, 12_000)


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


MEASURES = {
    measure.__name__: measure
    for measure in (launching, turns, long_campaign, dice, missions, campaigns, checking)
}


def main():
    names = sys.argv[1:] or MEASURES
    if unknown := [name for name in names if name not in MEASURES]:
        raise SystemExit(f"There is no measure '{unknown[0]}'. Choose from: {', '.join(MEASURES)}.")
    compileall.compile_dir(Path(solo.__file__).parent, quiet=1)  # as an install would
    gc.set_threshold(50_000)  # as at solo's prompt
    with tempfile.TemporaryDirectory(dir=".") as folder:
        os.environ["SOLO_HOME"] = folder
        for name in names:
            MEASURES[name](Path(folder))
    raise SystemExit(bool(MISSED))


if __name__ == "__main__":
    main()
