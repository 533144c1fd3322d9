"""The names that a trader mission uses, for `solo check` to look up."""

from collections.abc import Iterator

from solo.games.trader.schema import Check, Fight
from solo.games.trader.stats import Stats
from solo.games.validation import Mention, mentioned
from solo.story.mission import Beat, Mission


def in_beat(stats: Stats, beat: Beat) -> Iterator[Mention]:
    if isinstance(beat.check, Check):
        yield from mentioned(("check", "skill"), "skill", [beat.check.skill], stats.skills)
    for index, wave in enumerate(beat.fight.ships if isinstance(beat.fight, Fight) else ()):
        yield from mentioned(("fight", "ships", index), "enemy", [wave.kind], stats.ships)


def in_opening(stats: Stats, mission: Mission) -> Iterator[Mention]:
    for name, role in mission.cast.items():
        yield from mentioned(("cast", name, "new"), "stat block", [role.new], stats.strangers)
    for key, hand in (stats.captains | stats.crew | stats.strangers).items():
        yield from mentioned(("stats", "strangers", key), "skill", hand.skills, stats.skills)
