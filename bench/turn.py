"""Times a turn at the prompt: parsing, the rules, prose, the save on disk and the layout."""

import random
import tempfile
from pathlib import Path
from statistics import quantiles
from time import perf_counter

from solo.library import shelf
from solo.terminal import launch
from solo.terminal.layout import Layout

GAMES = 20
TARGET_MS = 30


def turn_times(mission, folder):
    layout, whim = Layout(80), random.Random(0)
    for number in range(GAMES):
        game = launch.start(mission, seed=f"bench-{number}", path=Path(folder, f"{number}.solo"))
        while game.view.options:
            # Half the games are left to `auto`, which has more thinking to do.
            command = "auto" if number % 2 else whim.choice(game.view.options).command
            start = perf_counter()
            layout.view(game.send(command), menu=True)
            yield 1000 * (perf_counter() - start)
        game.close()


def main():
    slow = False
    for path in shelf.bundled_missions():
        with tempfile.TemporaryDirectory(dir=".") as folder:
            times = list(turn_times(path.stem, folder))
        marks = quantiles(times, n=100)
        print(
            f"{path.stem:<20} {len(times):>5} turns  median {marks[49]:4.1f} ms  "
            f"p95 {marks[94]:4.1f} ms  slowest {max(times):5.1f} ms"
        )
        slow |= marks[94] > TARGET_MS
    raise SystemExit(slow)


if __name__ == "__main__":
    main()
