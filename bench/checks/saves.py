"""Saves lose nothing to a kill, a sync program or a full disk."""

import json
import os
import random
import re
import subprocess
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from checks.command import SOLO, capped
from solo.games import GAMES
from solo.terminal import launch

KEPT = Path(__file__).parents[2] / "tests" / "kept"


def kills(folder, count=200):
    """A game is killed at a random moment while it has a queue of commands."""
    rng, lost = random.Random(0), 0
    for number in range(count):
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
    return lost, f"{count} kills: {lost} lost a turn that had been shown"


def replacements(folder, count=60):
    """Each save is replaced, overwritten or deleted at random moments while moves pour in."""
    rng, lost = random.Random(0), 0
    for number in range(count):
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
    return lost, f"{count} saves replaced, overwritten or deleted in play: {lost} lost a move"


def migrations(folder, count=100):
    """A game is killed at a random moment between launch and the end of its upgrade."""
    rng, path, outcomes = random.Random(0), folder / "old.solo", Counter()
    for number in range(count):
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
    return outcomes["broken"], f"{count} kills during migration: {dict(outcomes)}"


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
