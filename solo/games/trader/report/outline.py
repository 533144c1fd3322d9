"""Fights and stat blocks for a game master's outline."""

from collections.abc import Callable

from solo.engine.content import Content
from solo.games.trader.fight.state import BEATEN_AT, WEAPONS
from solo.games.trader.schema import Fight
from solo.games.trader.sheet import OUR_CLASS
from solo.games.trader.stats import Ship, Stats
from solo.story.conditions import Condition
from solo.words import counted

_AIMS = {"catch": "catch them", "kill": "kill them", "flee": "flee"}


def numbers(ship: Ship) -> str:
    return f"Acceleration {ship.acceleration}, Handling {ship.handling}, Frame {ship.frame}"


def encounter(stats: Stats, fight: Fight, wording: Callable[[Condition], str]) -> str:
    parts = [
        f"{stats.ships[wave.kind].name}"
        + (f" ×{wave.count}" if wave.count > 1 else "")
        + (f" “{wave.name}”" if wave.name else "")
        + f", which means to {_AIMS[wave.aim or stats.ships[wave.kind].aim]}"
        + (f" in sequence {wave.round}" if wave.round > 1 else "")
        + (f" {wording(wave.when)}" if wave.when else "")
        for wave in fight.ships
    ]
    parts.append(f"starts {fight.gap}")
    if fight.start != "even":
        parts.append(f"{fight.start} start")
    if fight.parley:
        parts.append(f"talk ends it on {fight.parley}")
    if fight.hold:
        parts.append(f"won by lasting {counted(fight.hold, 'sequence')}")
    if fight.limit:
        parts.append(f"lost after {counted(fight.limit, 'sequence')}")
    return "; ".join(parts)


def stat_blocks(content: Content[Stats]) -> list[tuple[str, list[str]]]:
    fights = (beat.fight for beat in content.story.beats.values() if isinstance(beat.fight, Fight))
    blocks = []
    for kind in dict.fromkeys(
        [OUR_CLASS, *(wave.kind for fight in fights for wave in fight.ships)]
    ):
        ship = content.stats.ships[kind]
        rows = [numbers(ship) + (f", Classic {ship.classic}" if ship.classic else "")]
        if ship.scale == "fighter":
            rows.append(f"Score {ship.piloting}; out on an outcome above 5")
        else:
            if kind != OUR_CLASS:
                rows.append(f"Piloting {ship.piloting}, Guns {ship.guns}, Mind {ship.mind}")
            rows.append(
                f"Weapon {WEAPONS[ship.scale]} ×{ship.batteries}; beaten at {BEATEN_AT[ship.scale]}"
            )
        blocks.append((f"{ship.name} ({ship.scale})", rows))
    return blocks
