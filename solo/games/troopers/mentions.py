"""The names that a troopers mission uses, for `solo check` to look up."""

from collections.abc import Iterable, Iterator

from solo.documents.reader import Place
from solo.engine.game import Mention
from solo.games.troopers.specs import Check, Effect, Fight, Setup
from solo.games.troopers.stats import Stats
from solo.games.troopers.stores import EVERYONE
from solo.story.mission import Beat, Mission


def _each(place: Place, kind: str, names: Iterable[str], known: Iterable[str]) -> list[Mention]:
    return [Mention(place, kind, name, frozenset(known)) for name in names if name]


def in_beat(stats: Stats, beat: Beat) -> Iterator[Mention]:
    if isinstance(check := beat.check, Check):
        yield from _each(("check", "score"), "score", [check.score], stats.score_names())
    if isinstance(fight := beat.fight, Fight):
        for index, wave in enumerate(fight.bugs):
            yield from _each(("fight", "bugs", index, "kind"), "enemy", [wave.kind], stats.bugs)
        yield from _each(("fight", "emplacement"), "gear", [fight.emplacement], stats.gear)
        if task := fight.task:
            yield from _each(("fight", "task", "score"), "score", [task.score], stats.score_names())
        if brawl := fight.brawl:
            yield Mention(("fight", "brawl", "who"), "role", brawl.who)
            yield Mention(("fight", "brawl", "against"), "role", brawl.against)
            yield from _each(("fight", "brawl", "weapon"), "gear", [brawl.weapon], stats.gear)
    for index, effect in enumerate(beat.effect):
        assert isinstance(effect, Effect)
        for role in (effect.who, effect.guards):
            if role not in ("", EVERYONE):
                yield Mention(("effect", index), "role", role)
        yield from _each(("effect", index), "gear", (*effect.give, *effect.take), stats.gear)


def in_opening(stats: Stats, mission: Mission) -> Iterator[Mention]:
    if isinstance(mission.setup, Setup):
        yield from _each(("setup", "gear"), "gear", mission.setup.gear, stats.gear)
    for name, role in mission.cast.items():
        yield from _each(("cast", name, "new"), "stat block", [role.new], stats.strangers)
    for key, weapon in stats.weapons.items():
        yield from _each(("stats", "weapons", key), "gear", [weapon.gear], stats.gear)
    for key, gear in stats.gear.items():
        yield from _each(
            ("stats", "gear", key), "score", (*gear.aids, gear.passes_to), stats.scores
        )
    for key, model in stats.strangers.items():
        place = ("stats", "strangers", key)
        yield from _each(place, "score", model.scores, stats.scores)
        yield from _each(place, "gear", model.gear, stats.gear)
        yield from _each(place, "rank", [model.rank], stats.ranks)
    for group, builds in (("squad", stats.squad), ("players", stats.players)):
        for key, build in builds.items():
            place = ("stats", group, key)
            yield from _each(place, "score", (*build.dice, *build.likes), stats.scores)
            yield from _each(place, "gear", build.gear, stats.gear)
            yield from _each(place, "rank", [build.rank], stats.ranks)
