"""Fights and stat blocks for a game master's outline."""

from collections.abc import Callable

from solo.engine.content import Content
from solo.games.brutal.report.sheets import ratings
from solo.games.brutal.schema import Fight
from solo.games.brutal.stats import Stats
from solo.story.conditions import Condition


def encounter(stats: Stats, fight: Fight, wording: Callable[[Condition], str]) -> str:
    parts = [
        f"{stats.blocks[wave.kind].name} ×{wave.count} at {wave.enter.upper()}"
        + (", hidden" if wave.hidden else "")
        + (f" in round {wave.round}" if wave.round > 1 else "")
        + (f" {wording(wave.when)}" if wave.when else "")
        for wave in fight.foes
    ]
    parts += [f"{letter.upper()} is {name}" for letter, name in fight.marks.items()]
    aims = {
        "reach ": fight.reach.upper(),
        "the way out is ": fight.exit.upper(),
        "rounds to hold: ": fight.hold,
        "rounds for a shuttle: ": fight.shuttle,
    }
    parts += [f"{text}{value}" for text, value in aims.items() if value]
    if task := fight.task:
        test = f"{task.ability.upper()} vs {task.vs}d"
        parts.append(f"{task.do} at {task.place.upper()} with {task.need} successes on {test}")
    for whose, each in (("support", fight.support), ("their support", fight.enemy_support)):
        parts += (
            [f"{whose}: {stats.support[each.kind].name} ×{each.uses} {wording(each.when)}".rstrip()]
            if each
            else []
        )
    return "; ".join(parts + [word for word in ("dark", "unaware") if getattr(fight, word)])


def stat_blocks(content: Content[Stats]) -> list[tuple[str, list[str]]]:
    stats = content.stats
    fights = (beat.fight for beat in content.story.beats.values() if isinstance(beat.fight, Fight))
    kinds = [wave.kind for fight in fights for wave in fight.foes]
    kinds += [role.new for role in content.mission.cast.values() if role.new]
    blocks = []
    for block in (stats.blocks[kind] for kind in dict.fromkeys(kinds)):
        race = stats.races[block.race]
        rows = [
            f'{ratings(race.abilities | block.abilities)} SP {race.speed}" DV {race.dark_vision}"'
        ]
        skin = f"{race.skin}d{'*' if race.skin_burn else ''}"
        rows.append(f"Natural Attack & Defense: skin {skin}, attack {race.fists}d")
        if race.traits or block.talents:
            rows.append(f"Special Ability: {', '.join([*race.traits, *block.talents])}")
        rated = {key: f" {each.rating}d" for key, each in stats.weapons.items()}
        rated |= {key: f" {each.rating}d" for key, each in stats.armour.items()}
        kit = (stats.item_name(key) + rated.get(key, "") for key in block.kit)
        blocks.append((block.name, rows + ([f"Carries: {', '.join(kit)}"] if block.kit else [])))
    return blocks
