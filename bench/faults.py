"""The slow checks that nothing is lost and nothing hangs: faults.py [CHECK...]. Needs Linux."""

import json
import os
import random
import re
import resource
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from multiprocessing import Pool
from pathlib import Path

from solo.games import GAMES
from solo.generator.premise import Request
from solo.gm.sim import Job, simulate
from solo.library import loader, made_missions, paths
from solo.terminal import launch

SOLO = [sys.executable, "-m", "solo"]
KEPT = Path(__file__).parents[1] / "tests" / "kept"
MEMORY, SECONDS = 1_000_000_000, 10


def kills(folder):
    """Each is killed at a random moment while it has a queue of commands."""
    rng, lost = random.Random(0), 0
    for number in range(200):
        path = folder / f"{number // 10}.solo"
        if not path.exists():
            launch.start(list(GAMES)[number // 10 % 4], seed=str(number), path=path).close()
        command = [*SOLO, "resume", str(path), "--json"]
        with tempfile.TemporaryFile() as output:
            child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=output)
            child.stdin.write(b"auto\n" * 2000)
            child.stdin.close()
            while not os.fstat(output.fileno()).st_size:
                time.sleep(0.005)
            time.sleep(rng.uniform(0, 0.6))
            child.kill()
            child.wait()
            output.seek(0)
            shown = [json.loads(line) for line in output if line.endswith(b"\n")]
        with closing(launch.resume(path)) as game:
            if shown and game.view.turn > shown[-1]["turn"]:
                game.send("undo")  # saved, and killed before it could be shown
            lost += bool(shown) and game.view.digest != shown[-1]["digest"]
    return lost, f"200 kills: {lost} lost a turn that had been shown"


def replacements(folder):
    """Each save is replaced, overwritten or deleted at random moments while moves pour in."""
    rng, lost = random.Random(0), 0
    for number in range(60):
        (place := folder / f"synced-{number}").mkdir()
        path = place / "game.solo"
        launch.start(list(GAMES)[number % 4], seed=str(number), path=path).close()
        earlier = path.read_bytes()
        with tempfile.TemporaryFile() as output:
            command = [*SOLO, "resume", str(path), "--json"]
            child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=output, stderr=output)
            child.stdin.write(b"auto\n" * 60)
            child.stdin.close()
            while not os.fstat(output.fileno()).st_size:
                time.sleep(0.005)
            time.sleep(rng.uniform(0, 0.3))
            if number % 3 == 0:
                (place / "incoming").write_bytes(earlier)
                (place / "incoming").replace(path)
            elif number % 3 == 1:
                path.write_bytes(earlier)
            else:
                path.unlink()
            late = child.poll() is not None
            child.wait()
            output.seek(0)
            told = output.read().decode()
        last = [json.loads(line) for line in told.splitlines() if line.startswith("{")][-1]
        named = re.findall(r"is now in (\S+\.solo)", told)
        if not late:
            with closing(launch.resume(Path(named[-1]) if named else path)) as game:
                lost += game.view.digest != last["digest"] or last["turn"] != 60
    return lost, f"60 saves replaced, overwritten or deleted in play: {lost} lost a move"


def migrations(folder):
    """Each is killed at a random moment between launch and the end of its upgrade."""
    rng, path, outcomes = random.Random(0), folder / "old.solo", Counter()
    for number in range(100):
        old = (KEPT / f"format-1/{list(GAMES)[number % 4]}-late-campaign.solo").read_bytes()
        path.write_bytes(old)
        started, command = time.perf_counter(), [*SOLO, "resume", str(path), "--json"]
        whole = subprocess.run(command, input=b"", capture_output=True).stdout
        taken = time.perf_counter() - started
        path.write_bytes(old)
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as child:
            time.sleep(taken * rng.uniform(0.3, 1.05))
            child.kill()
        untouched = path.read_bytes() == old
        sound = subprocess.run(command, input=b"", capture_output=True).stdout == whole
        outcomes["broken" if not sound else "as they were" if untouched else "upgraded"] += 1
    return outcomes["broken"], f"100 kills during migration: {dict(outcomes)}"


def generated_runs(game, number):
    length, difficulty = (
        ("short", "standard", "long")[number % 3],
        ("easy", "standard", "deadly")[number // 3 % 3],
    )
    content = loader.validated(
        game, made_missions.generated(game, Request(f"soak {number}", length, difficulty))
    )
    trials = (Job(content, bot)(f"{number} {n}") for bot in ("careful", "random") for n in range(2))
    return [(game, trial.seed, trial.trouble) for trial in trials if trial.trouble]


def missions(folder):
    stuck = []
    for path in paths.bundled_missions():
        for bot in ("careful", "random"):
            report = simulate(Job(loader.load(path.stem), bot), 250, "soak")
            stuck += [(path.stem, seed, *report.troubles) for seed in report.stuck]
    with Pool() as pool:
        jobs = [(game, number) for game in GAMES for number in range(250)]
        stuck += [each for found in pool.starmap(generated_runs, jobs) for each in found]
    runs = 500 * len(paths.bundled_missions()) + 4 * len(jobs)
    return len(stuck), f"{runs} bot missions: {len(stuck)} stuck or crashed {stuck[:5] or ''}"


def capped(*words, stdin="", file_size=None):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        if file_size:
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (file_size, file_size))

    command = [*SOLO, *map(str, words)]
    done = subprocess.run(
        command, input=stdin, capture_output=True, text=True, timeout=SECONDS, preexec_fn=cap
    )
    return done.stdout + done.stderr


def limits(folder):
    def file(name, text):
        (folder / name).write_text(text)
        return folder / name

    bomb = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
    chain = "".join(f't{n}: "{{t{n + 1}}}"\n' for n in range(60)) + "t60: x"
    doubling = "".join(f't{n}: "{{t{n + 1}}}{{t{n + 1}}}"\n' for n in range(40)) + "t40: x"
    loop = "title: T\ngame: troopers\nscenes: {a: {to: b}, b: {to: a}}"
    cases = [
        ("20 MB", ("tables", file("big.txt", "x\n" * 10_000_001))),
        ("1,000,000", ("tables", file("many.txt", "x\n" * 9_000_000))),
        ("1,000,000", ("tables", file("many.csv", "1,x,y\n" * 3_000_000))),
        ("1,000,000", ("tables", file("many.md", "- x\n" * 4_000_000))),
        ("1,000,000", ("tables", file("many.json", "[" + "[]," * 5_000_000 + "1]"))),
        ("1,000,000", ("check", file("bomb.yaml", bomb))),
        ("50 deep", ("check", file("deep.yaml", "[" * 1_000_000))),
        ("50 deep", ("tables", file("deep.json", "[" * 1_000_000))),
        ("50 deep", ("roll", "t0", "--from", file("chain.yaml", chain))),
        ("100,000", ("roll", "t0", "--from", file("doubling.yaml", doubling))),
        ("1,000 dice", ("roll", "999999999d6")),
        ("1,000,000 sides", ("roll", "d1000001")),
        ("few seconds", ("odds", "1000d1000000")),
        ("through: ", ("play", file("loop.yaml", loop), "--no-save")),
        ("1d1, 1 row", ("tables", file("brackets.txt", "[" * 90_000))),
        ("1d1, 1 row", ("tables", file("tags.txt", "<a b=" * 18_000))),
        (
            "100000 rows",
            ("tables", file("rows.csv", "".join(f"{n + 1},x\n" for n in range(100_000)))),
        ),
    ]
    failed = []
    for wanted, words in cases:
        try:
            failed += [words] * (wanted not in capped(*words))
        except subprocess.TimeoutExpired:
            failed.append(words)
    line = capped("play", "take-out", "--no-save", stdin="x" * 50_000_000 + "\nlook\n")
    failed += ["a long line"] * ("10,000 characters" not in line)
    caps = f"{MEMORY // 10**6} MB and {SECONDS} s"
    return len(failed), f"{len(cases) + 1} limits under {caps}: {len(failed)} failed {failed or ''}"


def full_disk(folder):
    """A cap on the size of files stands in for the disk."""
    path = folder / "full.solo"
    launch.start("troopers", seed="x", path=path).close()
    told = capped(
        "resume", path, "--json", stdin="auto\n" * 60, file_size=path.stat().st_size + 40_000
    )
    last = json.loads(told.splitlines()[-1])
    with closing(launch.resume(path)) as game:
        sound = "Cannot write" in (last["error"] or "") and game.view.digest == last["digest"]
    return not sound, f"A full disk: {last['error']}"


def fuzzing(folder):
    command = [sys.executable, "-m", "pytest", "-q", "tests/test_fuzzing.py"]
    done = subprocess.run(command, env=os.environ | {"FUZZ": "100"}, capture_output=True, text=True)
    return (
        done.returncode,
        f"4,000 damaged missions, 30,000 templates: {done.stdout.splitlines()[-1]}",
    )


def odds(folder):
    command = [sys.executable, "-m", "pytest", "-q", "tests/test_true_odds.py"]
    done = subprocess.run(command, env=os.environ | {"FUZZ": "6"}, capture_output=True, text=True)
    return done.returncode, f"Shown odds against the rolls: {done.stdout.splitlines()[-1]}"


def main():
    faults = 0
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SOLO_HOME"] = folder
        for check in (kills, replacements, migrations, missions, limits, full_disk, fuzzing, odds):
            if check.__name__ in sys.argv[1:] or not sys.argv[1:]:
                count, verdict = check(Path(folder))
                print(verdict, flush=True)
                faults += count
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
