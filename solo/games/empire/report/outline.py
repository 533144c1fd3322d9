"""Fights and stat blocks for a game master's outline, in the rulebook's own terms."""

from collections.abc import Callable

from solo.engine.content import Content
from solo.games.empire.fight.damage_codes import track_of
from solo.games.empire.fight.state import BASE_AC
from solo.games.empire.schema import Effect, Fight
from solo.games.empire.stats import Stats, Weapon
from solo.story.conditions import Condition

_STARTS = {"ambush": "they get a free round", "drop": "they lose their first round"}


def encounter(stats: Stats, fight: Fight, wording: Callable[[Condition], str]) -> str:
    parts = [
        f"{stats.enemies[wave.kind].name} ×{wave.count}"
        + (" in cover" if wave.cover else "")
        + (f" in round {wave.round}" if wave.round > 1 else "")
        + (f" {wording(wave.when)}" if wave.when else "")
        for wave in fight.foes
    ]
    if fight.start in _STARTS:
        parts.append(_STARTS[fight.start])
    if fight.ride:
        parts.append(f"the squad rides a {stats.enemies[fight.ride].name}")
    if fight.hold:
        parts.append(f"hold for {fight.hold} rounds")
    if fight.limit:
        parts.append(f"lost after {fight.limit} rounds")
    if task := fight.task:
        skill = stats.skills[stats.skill_key(task.skill)].brief
        parts.append(f"{task.do} with {task.need} successes on {skill} vs {task.vs}")
    return "; ".join(parts)


def armed(weapon: Weapon) -> str:
    code = weapon.code.written(track_of(weapon.ion)) if weapon.code else "(stuns)"
    return f"{weapon.name} {code}" + (f", {weapon.targets} targets" if weapon.targets > 1 else "")


def stat_blocks(content: Content[Stats]) -> list[tuple[str, list[str]]]:
    stats, beats = content.stats, content.story.beats.values()
    fights = [beat.fight for beat in beats if isinstance(beat.fight, Fight)]
    kinds = dict.fromkeys(k for f in fights for k in (*(wave.kind for wave in f.foes), f.ride) if k)
    blocks = []
    for foe in (stats.enemies[kind] for kind in kinds):
        notes = [
            word for word in ("machine", "vehicle", "aircraft", "stubborn") if getattr(foe, word)
        ]
        rows = [
            f"AC {BASE_AC + foe.size}, DR{foe.armour}",
            f"Attack {foe.attack:+}, Agility {foe.agility:+}",
        ]
        blocks.append((foe.name, [*rows, ", ".join([armed(stats.weapons[foe.weapon]), *notes])]))
    hazards = dict.fromkeys(
        e.hit for beat in beats for e in beat.effect if isinstance(e, Effect) and e.hit
    )
    return blocks + (
        [("Hazards, at +5", [armed(stats.weapons[key]) for key in hazards])] if hazards else []
    )
