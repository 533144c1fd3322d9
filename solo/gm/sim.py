"""`solo sim`: bots play a mission through the same engine as a person."""

from collections import Counter
from dataclasses import dataclass, field
from statistics import median

from msgspec import Struct

from solo.bots import make_bot
from solo.engine import turns
from solo.engine.content import AnyContent
from solo.engine.state import Ending

MOST_DECISIONS = 1000


@dataclass
class Trial:
    seed: str
    decisions: int = 0
    ending: Ending | None = None
    scenes: list[str] = field(default_factory=list)
    deaths: int = 0
    trouble: str = ""


class Report(Struct, kw_only=True):
    runs: int
    success: int
    partial: int
    failure: int
    median_decisions: float
    mean_deaths: float
    endings: dict[str, int]
    unseen_scenes: list[str]
    stuck: list[str]
    troubles: list[str]


def trial(content: AnyContent, seed: str, bot_name: str) -> Trial:
    """With the careful bot, `solo play --seed` and `auto` replay the same run."""
    result, bot = Trial(seed), make_bot(bot_name, seed)
    try:
        play = turns.begin(content, seed)
        while play.state.run.ending is None and result.decisions < MOST_DECISIONS:
            turns.choose(play, bot(play))
            play.events.clear()
            result.decisions += 1
    except Exception as error:  # any failure is a finding, reported with its seed
        result.trouble = str(error) or repr(error)
        return result
    run = play.state.run
    result.ending, result.deaths = run.ending, len(run.fallen)
    result.scenes = [visit.scene for visit in run.route]
    if run.ending is None:
        result.trouble = f"No ending after {MOST_DECISIONS} decisions; it is in '{run.scene}'."
    return result


def simulate(content: AnyContent, runs: int, seed: str, bot: str) -> Report:
    trials = [trial(content, f"{seed}-{run}", bot) for run in range(1, runs + 1)]
    endings = [each.ending for each in trials if each.ending]
    results = Counter(ending.result for ending in endings)
    seen = {scene for each in trials for scene in each.scenes}
    shown = [name for name, scene in content.mission.scenes.items() if scene.title or scene.ending]
    return Report(
        runs=runs,
        success=results["success"],
        partial=results["partial"],
        failure=results["failure"],
        median_decisions=median(each.decisions for each in trials),
        mean_deaths=round(sum(each.deaths for each in trials) / runs, 2),
        endings=dict(Counter(ending.id for ending in endings).most_common()),
        unseen_scenes=[name for name in shown if name not in seen],
        stuck=[each.seed for each in trials if not each.ending],
        troubles=list(dict.fromkeys(each.trouble for each in trials if each.trouble)),
    )
