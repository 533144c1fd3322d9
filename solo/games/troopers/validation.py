"""The names that a troopers mission uses, for `solo check` to look up."""

from collections.abc import Iterator

from solo.games.troopers.schema import Check, Effect, Fight, Setup
from solo.games.troopers.stats import Stats
from solo.games.validation import Mention, mentioned
from solo.story.mission import Beat, Mission


def in_beat(stats: Stats, beat: Beat) -> Iterator[Mention]:
    if isinstance(check := beat.check, Check):
        yield from mentioned(("check", "score"), "score", [check.score], stats.score_names())
    if isinstance(fight := beat.fight, Fight):
        for index, wave in enumerate(fight.bugs):
            yield from mentioned(("fight", "bugs", index, "kind"), "enemy", [wave.kind], stats.bugs)
        yield from mentioned(("fight", "emplacement"), "gear", [fight.emplacement], stats.gear)
        if task := fight.task:
            yield from mentioned(
                ("fight", "task", "score"), "score", [task.score], stats.score_names()
            )
        if brawl := fight.brawl:
            yield Mention(("fight", "brawl", "who"), "role", brawl.who)
            yield Mention(("fight", "brawl", "against"), "role", brawl.against)
            yield from mentioned(("fight", "brawl", "weapon"), "gear", [brawl.weapon], stats.gear)
    for index, effect in enumerate(beat.effect):
        assert isinstance(effect, Effect)
        if effect.guards:
            yield Mention(("effect", index), "role", effect.guards)
        yield from mentioned(("effect", index), "gear", (*effect.give, *effect.take), stats.gear)


def in_opening(stats: Stats, mission: Mission) -> Iterator[Mention]:
    if isinstance(mission.setup, Setup):
        yield from mentioned(("setup", "gear"), "gear", mission.setup.gear, stats.gear)
    for name, role in mission.cast.items():
        yield from mentioned(("cast", name, "new"), "stat block", [role.new], stats.strangers)
    for key, weapon in stats.weapons.items():
        yield from mentioned(("stats", "weapons", key), "gear", [weapon.gear], stats.gear)
    for key, gear in stats.gear.items():
        yield from mentioned(
            ("stats", "gear", key), "score", (*gear.aids, gear.passes_to), stats.scores
        )
    for key, model in stats.strangers.items():
        place = ("stats", "strangers", key)
        yield from mentioned(place, "score", model.scores, stats.scores)
        yield from mentioned(place, "gear", model.gear, stats.gear)
        yield from mentioned(place, "rank", [model.rank], stats.ranks)
    for group, builds in (("squad", stats.squad), ("players", stats.players)):
        for key, build in builds.items():
            place = ("stats", group, key)
            yield from mentioned(place, "score", (*build.dice, *build.likes), stats.scores)
            yield from mentioned(place, "gear", build.gear, stats.gear)
            yield from mentioned(place, "rank", [build.rank], stats.ranks)
