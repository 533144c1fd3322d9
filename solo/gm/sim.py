"""`solo sim`: bots play a mission through the same engine as a person, on every core."""

import os
import signal
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from math import sqrt
from multiprocessing import Pool
from statistics import median

from msgspec import Struct

from solo.bots import make_bot
from solo.engine import turns
from solo.engine.content import AnyContent
from solo.engine.events import FightEnded
from solo.engine.menus import command_of
from solo.engine.state import Ending, Visit
from solo.saves.content import pack, unpack
from solo.saves.records import Bundle
from solo.story.mission import SHARED, Choice

MOST_DECISIONS = 1000
RESULTS = ("success", "partial", "failure")

_WORTH_A_POOL = 40
_Z = 1.96  # for 95% confidence


@dataclass
class Trial:
    seed: str
    decisions: int = 0
    fights: int = 0
    ending: Ending | None = None
    route: list[Visit] = field(default_factory=list)
    trouble: str = ""


class Summary(Struct, kw_only=True):
    """What is reported of missions and of campaigns alike."""

    runs: int
    success: int
    partial: int
    failure: int
    intervals: dict[str, tuple[float, float]]  # for each result, and each of a mission's endings
    median_decisions: float
    mean_deaths: float
    stuck: list[str]
    troubles: list[str]

    def share(self, name: str, times: int) -> str:
        low, high = self.intervals[name]
        return f"{times / self.runs:6.1%}  ({low:.1%} to {high:.1%})"

    def findings(self, unit: str) -> list[str]:
        if not self.stuck:
            return []
        first = f"Stuck: {len(self.stuck)} {unit}, the first with seed {self.stuck[0]}."
        return [first, *self.troubles[:5]]


class Report(Summary, kw_only=True):
    endings: dict[str, int]
    deaths: dict[str, int]  # by scene, the deadliest first
    unseen_scenes: list[str]
    untaken_options: list[str]


@dataclass(frozen=True)
class Job:
    content: AnyContent
    bot: str
    switches: Mapping[str, bool] | None = None

    def __call__(self, seed: str) -> Trial:
        """Plays one run. With the careful bot, `solo play --seed` and `auto` reproduce it."""
        result, bot = Trial(seed), make_bot(self.bot, seed)
        try:
            play = turns.begin(self.content, seed, self.switches)
            while play.state.run.ending is None and result.decisions < MOST_DECISIONS:
                turns.choose(play, bot(play))
                result.fights += sum(isinstance(event, FightEnded) for event in play.events)
                play.events.clear()
                result.decisions += 1
        except Exception as error:  # any failure is a finding, reported with its seed
            result.trouble = str(error) or repr(error)
            return result
        run = play.state.run
        result.ending, result.route = run.ending, run.route
        if run.ending is None:
            result.trouble = f"No ending after {MOST_DECISIONS} decisions; it is in '{run.scene}'."
        return result


_JOBS: list[Job] = []  # a worker's own copy


def _start_worker(packed: Bundle, bot: str, switches: Mapping[str, bool] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C for everyone
    _JOBS.append(Job(unpack(packed), bot, switches))


def _work(seed: str) -> Trial:
    return _JOBS[0](seed)


def _trials(job: Job, seeds: list[str], cores: int) -> Iterator[Trial]:
    """Runs the seeds and yields results in order, whatever the number of cores."""
    if cores == 1 or len(seeds) < _WORTH_A_POOL:
        yield from map(job, seeds)
        return
    with Pool(cores, _start_worker, (pack(job.content), job.bot, job.switches)) as pool:
        yield from pool.imap(_work, seeds, chunksize=5)


def interval(hits: int, runs: int) -> tuple[float, float]:
    """The Wilson confidence interval, which stays accurate near 0% and 100%."""
    share, spread = hits / runs, _Z * _Z / runs
    centre = (share + spread / 2) / (1 + spread)
    half = _Z * sqrt(share * (1 - share) / runs + spread / (4 * runs)) / (1 + spread)
    return round(max(0.0, centre - half), 4), round(min(1.0, centre + half), 4)


def simulate(
    job: Job, runs: int, seed: str, cores: int | None = None, advance: Callable[[], object] = tuple
) -> Report:
    seeds = [f"{seed}-{run}" for run in range(1, runs + 1)]
    endings: Counter[Ending] = Counter()
    deaths: Counter[str] = Counter()
    offered: set[str] = set()
    taken: set[str] = set()
    decisions, stuck = [], {}
    for trial in _trials(job, seeds, cores or os.cpu_count() or 1):
        decisions.append(trial.decisions)
        if trial.ending:
            endings[trial.ending] += 1
        else:
            stuck[trial.seed] = trial.trouble
        for visit in trial.route:
            deaths[visit.scene] += visit.deaths
            offered.update(visit.offered)
            taken.update(visit.taken)
        advance()
    results = {r: sum(n for e, n in endings.items() if e.result == r) for r in RESULTS}
    by_name = {ending.id: times for ending, times in endings.most_common()}
    story = job.content.story
    shown = [name for name, scene in story.mission.scenes.items() if scene.title or scene.ending]
    return Report(
        runs=runs,
        **results,
        median_decisions=median(decisions),
        mean_deaths=round(deaths.total() / runs, 2),
        endings=by_name,
        intervals={name: interval(times, runs) for name, times in (by_name | results).items()},
        deaths={scene: count for scene, count in deaths.most_common() if count},
        unseen_scenes=[name for name in shown if name not in deaths],
        untaken_options=[
            f"{at.split('/')[1]}: {command_of(beat)}"
            for at, beat in story.beats.items()
            if at in offered
            and at not in taken
            and isinstance(beat, Choice)
            and not at.startswith(SHARED)
        ],
        stuck=list(stuck),
        troubles=list(dict.fromkeys(stuck.values())),
    )


def in_words(content: AnyContent, report: Report, bot: str, seed: str) -> list[str]:
    runs = report.runs

    def row(label: str, name: str, times: int) -> str:
        return f"  {label:<26} {report.share(name, times)}"

    lines = [f"{content.mission.title}: {runs} runs by the {bot} bot, seed {seed}, 95% intervals"]
    for result in RESULTS:
        lines.append(row(result, result, getattr(report, result)))
        for name, times in report.endings.items():
            if content.story.scene(name).ending == result and name != result:
                lines.append(row(f"  {name}", name, times))
    graves = [f"{scene} {count / runs:.2f}" for scene, count in list(report.deaths.items())[:6]]
    lines.append(f"Median decisions: {report.median_decisions:g}.")
    lines.append(
        f"Deaths a run: {report.mean_deaths}" + (f" ({', '.join(graves)})" if graves else "") + "."
    )
    lines.append(f"Scenes never reached: {', '.join(report.unseen_scenes) or 'none'}.")
    lines.append(f"Options offered but never taken: {'; '.join(report.untaken_options) or 'none'}.")
    return lines + report.findings("runs")
