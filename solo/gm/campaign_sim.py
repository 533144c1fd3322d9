"""`solo sim GAME`: a bot plays whole campaigns."""

import os
import signal
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import Pool
from statistics import mean, median

from solo.bots import make_bot
from solo.campaign.events import StoryEnded
from solo.campaign.postings import Embark
from solo.engine import careers, turns
from solo.engine.events import MissionEnded
from solo.engine.play import Play
from solo.gm.sim import RESULTS, Summary, interval
from solo.library import loader
from solo.library.start_options import StartOptions
from solo.story.campaign import FREE

MOST_DECISIONS = 5000


@dataclass
class Trial:
    seed: str
    missions: list[tuple[str, str]] = field(default_factory=list)  # each one's id and result
    finale: str = ""
    deaths: int = 0
    sites: int = 0
    decisions: int = 0
    trouble: str = ""


class Report(Summary, kw_only=True):
    median_missions: float
    mean_sites_held: float
    won_by_third: list[float]  # the share of missions won in each third of a campaign
    missions: dict[str, tuple[int, int]]  # how often each was won, and played


def play_through(options: StartOptions, bot: str, seed: str) -> Trial:
    """With the careful bot, `solo play GAME --seed` and `auto` reproduce it."""
    trial, choose = Trial(seed), make_bot(bot, seed)
    try:
        play = turns.begin(loader.first_mission(options), seed, campaign=True)
        record = play.state.campaign
        assert record
        while not trial.finale and trial.decisions < MOST_DECISIONS:
            if (option := choose(play)).step == Embark(FREE):
                continue  # which a bot cannot finish
            turns.choose(play, option)
            trial.decisions += 1
            if record.bound_for:
                play = Play(content := loader.next_mission(play, record.bound_for), play.state)
                play.events = turns.embark(content, play.state)
            for event in play.events:
                if isinstance(event, MissionEnded):
                    trial.missions.append((play.content.id, event.result))
                elif isinstance(event, StoryEnded):
                    trial.finale = event.result
            play.events.clear()
    except Exception as error:  # any failure is a finding, reported with its seed
        trial.trouble = str(error) or repr(error)
        return trial
    trial.deaths, trial.sites = record.losses, careers.count(play, "sites")
    trial.trouble = "" if trial.finale else f"No finale after {MOST_DECISIONS} decisions."
    return trial


def simulate(
    options: StartOptions,
    bot: str,
    runs: int,
    seed: str,
    cores: int | None,
    advance: Callable[[], object] = tuple,
) -> Report:
    seeds, trials = [f"{seed}-{run}" for run in range(1, runs + 1)], []
    work, cores = partial(play_through, options, bot), min(runs, cores or os.cpu_count() or 1)
    # The parent answers Ctrl-C for everyone.
    with Pool(cores, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        for trial in pool.imap(work, seeds):
            trials.append(trial)
            advance()
    results = {result: sum(trial.finale == result for trial in trials) for result in RESULTS}
    played = Counter(name for trial in trials for name, _ in trial.missions)
    won = Counter(
        name for trial in trials for name, result in trial.missions if result == "success"
    )
    thirds: list[list[bool]] = [[], [], []]
    for trial in trials:
        for number, (_, result) in enumerate(trial.missions):
            thirds[3 * number // len(trial.missions)].append(result == "success")
    return Report(
        runs=runs,
        **results,
        intervals={result: interval(times, runs) for result, times in results.items()},
        median_missions=median(len(trial.missions) for trial in trials),
        median_decisions=median(trial.decisions for trial in trials),
        mean_deaths=round(mean(trial.deaths for trial in trials), 2),
        mean_sites_held=round(mean(trial.sites for trial in trials), 2),
        won_by_third=[round(mean(third), 4) if third else 0.0 for third in thirds],
        missions={name: (won[name], times) for name, times in played.most_common()},
        stuck=[trial.seed for trial in trials if trial.trouble],
        troubles=list(dict.fromkeys(trial.trouble for trial in trials if trial.trouble)),
    )


def in_words(title: str, report: Report, bot: str, seed: str) -> list[str]:
    lines = [f"{title}: {report.runs} campaigns by the {bot} bot, seed {seed}, 95% intervals"]
    lines += [f"  {each:<10} {report.share(each, getattr(report, each))}" for each in RESULTS]
    thirds = ", ".join(f"{share:.0%}" for share in report.won_by_third)
    missions = ", ".join(
        f"{name} {won} of {times}" for name, (won, times) in report.missions.items()
    )
    lines += [
        f"Median missions: {report.median_missions:g}; decisions: {report.median_decisions:g}.",
        f"Deaths a campaign: {report.mean_deaths}. Sites held: {report.mean_sites_held}.",
        f"Missions won in each third: {thirds}.",
        f"Won: {missions}.",
    ]
    return lines + report.findings("campaigns")
