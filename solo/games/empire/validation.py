"""The names that an empire mission uses, for `solo check` to look up."""

from collections.abc import Iterator

from solo.games.empire.effects import IN_HAND
from solo.games.empire.schema import Check, Effect, Fight, Setup
from solo.games.empire.stats import Stats
from solo.games.validation import Mention, mentioned
from solo.story.mission import Beat, Mission


def in_beat(stats: Stats, beat: Beat) -> Iterator[Mention]:
    if isinstance(check := beat.check, Check):
        yield from mentioned(("check", "skill"), "skill", [check.skill], stats.skill_names())
    if isinstance(fight := beat.fight, Fight):
        for index, wave in enumerate(fight.foes):
            yield from mentioned(("fight", "foes", index), "enemy", [wave.kind], stats.enemies)
        vehicles = [key for key, block in stats.enemies.items() if block.vehicle]
        yield from mentioned(("fight", "ride"), "vehicle", [fight.ride], vehicles)
        if fight.task:
            yield from mentioned(
                ("fight", "task"), "skill", [fight.task.skill], stats.skill_names()
            )
    items = [*stats.weapons, *stats.gear]
    for index, effect in enumerate(beat.effect):
        assert isinstance(effect, Effect)
        place = ("effect", index)
        yield from mentioned(place, "gear", effect.give, items)
        yield from mentioned(place, "gear", (*effect.take, *effect.lose), [*items, IN_HAND])
        yield from mentioned(place, "weapon", [effect.hit], stats.weapons)
        yield from mentioned(place, "modification", [effect.mod], stats.mods)


def in_opening(stats: Stats, mission: Mission) -> Iterator[Mention]:
    if isinstance(mission.setup, Setup):
        yield from mentioned(
            ("setup", "gear"), "gear", mission.setup.gear, [*stats.weapons, *stats.gear]
        )
    for name, role in mission.cast.items():
        yield from mentioned(("cast", name, "new"), "stat block", [role.new], stats.strangers)
    for key, weapon in stats.weapons.items():
        yield from mentioned(("stats", "weapons", key), "skill", [weapon.skill], stats.skills)
        yield from mentioned(("stats", "weapons", key), "family", [weapon.family], stats.backfires)
    for key, enemy in stats.enemies.items():
        yield from mentioned(("stats", "enemies", key), "weapon", [enemy.weapon], stats.weapons)
    for key, gear in stats.gear.items():
        yield from mentioned(
            ("stats", "gear", key), "skill", gear.aids, [*stats.skills, *stats.attributes]
        )
    for key, model in stats.strangers.items():
        place = ("stats", "strangers", key)
        yield from mentioned(place, "attribute", model.attributes, stats.attributes)
        yield from mentioned(place, "weapon", [model.weapon], stats.weapons)
        yield from mentioned(place, "gear", model.gear, stats.gear)
