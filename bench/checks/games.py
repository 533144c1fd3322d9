"""Bots and a chaotic player never crash or get stuck, and their games verify."""

import gc
import sys
import traceback
from contextlib import closing
from multiprocessing import Pool
from pathlib import Path

from solo.bots import make_bot
from solo.campaign.postings import Embark
from solo.games import GAMES
from solo.generator.premise import Request
from solo.gm.campaign_sim import MOST_DECISIONS
from solo.gm.sim import Job, simulate
from solo.library import loader, made_missions, paths
from solo.session.verify import verdict_on
from solo.story.campaign import FREE
from solo.terminal import launch

sys.path.insert(0, str(Path(__file__).parents[2] / "tests"))

import chaos as chaotic_player

gc.set_threshold(50_000)  # as at solo's prompt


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


def missions(folder, count=250):
    """Each bot plays each written mission COUNT times, and COUNT generated ones a game twice."""
    stuck = []
    for path in paths.bundled_missions():
        for bot in ("careful", "random"):
            report = simulate(Job(loader.load(path.stem), bot), count, "soak")
            stuck += [(path.stem, seed, *report.troubles) for seed in report.stuck]
    with Pool() as pool:
        jobs = [(game, number) for game in GAMES for number in range(count)]
        stuck += [each for found in pool.starmap(generated_runs, jobs) for each in found]
    runs = 2 * count * len(paths.bundled_missions()) + 4 * len(jobs)
    return len(stuck), f"{runs} bot missions: {len(stuck)} stuck or crashed {stuck[:5] or ''}"


def campaign(number):
    """Plays through the prompt, so that narration and the save take part."""
    game, name = list(GAMES)[number % len(GAMES)], ("careful", "random")[number // len(GAMES) % 2]
    seed = f"soak-{number}"
    bot = make_bot(name, seed)
    try:
        with closing(launch.start(game, seed=seed, saving=False)) as session:
            while session.view.finale is None:
                assert session.view.turn < MOST_DECISIONS, "no finale"
                if (option := bot(session.now.play)).step == Embark(FREE):
                    continue  # which the random bot might never leave
                error = session.send(option.command).error
                assert error is None, f"'{option.command}' is refused: {error}"
            verdict_on(session.timeline.save)
    except Exception:
        return f"{game}, seed {seed}, the {name} bot:\n{traceback.format_exc()}"
    return ""


def chaotic_game(number):
    typed = []
    try:
        chaotic_player.play(number, typed=typed)
    except Exception:
        return f"python tests/chaos.py {number}, after {typed[-3:]}:\n{traceback.format_exc()}"
    return ""


def faults_in(play, count):
    """Prints each fault as it is found."""
    found = 0
    with Pool() as pool:
        for fault in filter(None, pool.imap_unordered(play, range(count))):
            print(fault, flush=True)
            found += 1
    return found


def campaigns(folder, count=500):
    """The bots take turns to play whole campaigns of each game, which are then verified."""
    found = faults_in(campaign, count)
    return found, f"{count} bot campaigns: {found} stuck, crashed or not verified"


def chaos(folder, count=500):
    """The player of tests/chaos.py types 150 lines in each game, which must then end and verify."""
    found = faults_in(chaotic_game, count)
    return found, f"{count} chaotic games: {found} stuck, crashed or not verified"
