"""The names that a brutal mission uses, for `solo check` to look up."""

from collections.abc import Iterator

from solo.games.brutal.schema import Check, Effect, Fight, Setup
from solo.games.brutal.stats import Stats
from solo.games.brutal.terrain import terrain_of
from solo.games.validation import Mention, mentioned
from solo.story.mission import Beat, Mission


def in_beat(stats: Stats, beat: Beat) -> Iterator[Mention]:
    if isinstance(check := beat.check, Check):
        yield from mentioned(("check", "ability"), "ability", [check.ability], stats.abilities)
    if isinstance(fight := beat.fight, Fight):
        yield from _in_fight(stats, fight)
        exits = [fight.exit] if beat.fled else []
        yield from mentioned(("fight", "exit"), "'fled:' for the exit", [fight.exit], exits)
    for index, effect in enumerate(beat.effect):
        assert isinstance(effect, Effect)
        yield from mentioned(("effect", index), "gear", (*effect.give, *effect.take), stats.items())


def _in_fight(stats: Stats, fight: Fight) -> Iterator[Mention]:
    marks = [letter.lower() for letter in terrain_of(fight.map.text).marks]
    places = [*fight.marks, fight.reach, fight.exit, *(wave.enter for wave in fight.foes)]
    yield from mentioned(("fight", "map"), "mark on the map", places, marks)
    yield from mentioned(
        ("fight", "foes"), "enemy", (wave.kind for wave in fight.foes), stats.blocks
    )
    yield from mentioned(("fight", "mines"), "mine", [f"{fight.mines}-mine"], stats.rounds)
    allowed = (each.kind for each in (fight.support, fight.enemy_support) if each)
    yield from mentioned(("fight", "support"), "support", allowed, stats.support)
    yield from [Mention(("fight", "traitor"), "role", fight.traitor)] if fight.traitor else []
    if task := fight.task:
        yield from mentioned(("fight", "task"), "mark on the map", [task.place], marks)
        yield from mentioned(("fight", "task"), "ability", [task.ability], stats.abilities)


def in_opening(stats: Stats, mission: Mission) -> Iterator[Mention]:
    if isinstance(setup := mission.setup, Setup):
        yield from mentioned(("setup", "gear"), "gear", setup.gear, stats.items())
        yield from mentioned(("setup", "roster"), "stat block", setup.roster, stats.blocks)
    for name, role in mission.cast.items():
        yield from mentioned(("cast", name, "new"), "stat block", [role.new], stats.blocks)
    for key, block in stats.blocks.items():
        yield from mentioned(("stats", "blocks", key), "race", [block.race], stats.races)
        yield from mentioned(("stats", "blocks", key), "gear", block.kit, stats.items())
    for key, race in stats.races.items():
        needed = (name for name in stats.abilities if name != "ps")
        yield from mentioned(("stats", "races", key), "rating for", needed, race.abilities)
