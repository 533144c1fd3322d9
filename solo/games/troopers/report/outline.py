"""Fights and stat blocks for a game master's outline, in the rulebook's own form."""

from collections.abc import Callable

from solo.engine.content import Content
from solo.games.troopers.schema import Fight
from solo.games.troopers.sheet import BASE_DICE
from solo.games.troopers.stats import Stats
from solo.story.conditions import Condition
from solo.words import counted

_STARTS = {
    "wary": "Bug Hole...There vs 15 avoids surprise",
    "ambush": "the bugs go first",
    "standoff": "a stand-off",
}


def encounter(stats: Stats, fight: Fight, wording: Callable[[Condition], str]) -> str:
    if brawl := fight.brawl:
        return f"a brawl, {brawl.who} against {brawl.against}" + (
            f", with a {brawl.weapon} to hand" if brawl.weapon else ""
        )
    parts = [
        f"{counted(wave.count, stats.bugs[wave.kind].name.lower())}"
        + (f" at {wave.range}" if wave.range != "far" else "")
        + (f" in round {wave.round}" if wave.round > 1 else "")
        + (f" {wording(wave.when)}" if wave.when else "")
        for wave in fight.bugs
    ]
    parts += [_STARTS[fight.start]] if fight.start in _STARTS else []
    if fight.hold:
        parts.append(f"hold for {counted(fight.hold, 'round')}")
    if fight.limit:
        parts.append(f"lost after {counted(fight.limit, 'round')}")
    if task := fight.task:
        score = stats.scores[stats.score_key(task.score)].brief
        needed = "1 success" if task.need == 1 else f"{task.need} successes"
        parts.append(f"{task.do} with {needed} on {score} vs {task.vs.number}")
    parts += [f"a {stats.gear[fight.emplacement].name} to man"] if fight.emplacement else []
    parts += (["room to give ground"] if fight.room else []) + (
        ["they want prisoners"] if fight.prisoners == "often" else []
    )
    return "; ".join(parts)


def stat_blocks(content: Content[Stats]) -> list[tuple[str, list[str]]]:
    stats = content.stats
    fights = (beat.fight for beat in content.story.beats.values() if isinstance(beat.fight, Fight))
    blocks = [
        (bug.name, [f"Crunch: {bug.crunch}D", f"Damage Bonus: {bug.damage}", f"Hits: {bug.hits}"])
        for bug in (
            stats.bugs[kind] for kind in dict.fromkeys(w.kind for f in fights for w in f.bugs)
        )
    ]
    for key in dict.fromkeys(role.new for role in content.mission.cast.values() if role.new):
        model = stats.strangers[key]
        scores = ", ".join(
            f"{stats.scores[score].name} {dice}D" for score, dice in model.scores.items()
        )
        rows = [
            f"All scores are {BASE_DICE}D" + (f" except: {scores}" if scores else ""),
            "Hits: 1D6 + 25",
        ]
        if model.gear:
            rows.append(f"Gear: {', '.join(stats.gear[item].name for item in model.gear)}")
        blocks.append((key.replace("-", " ").capitalize(), rows))
    return blocks
