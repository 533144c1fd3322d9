"""Everyone's Chase Points and what the enemy will do next, at a glance."""

from solo.combat import ground, rounds
from solo.combat.intents import STILL
from solo.combat.schema import Wave
from solo.games.trader.fight import forecast
from solo.games.trader.fight.attacks import DECISIVE, Attack
from solo.games.trader.fight.drafts import Drafter
from solo.games.trader.fight.enemies import plain_move
from solo.games.trader.fight.moves import MOVES
from solo.games.trader.fight.shots import head_start
from solo.games.trader.fight.state import (
    BEATEN_AT,
    GamePlay,
    Vessel,
    enemies,
    fight_of,
    fight_spec,
    hull,
    is_fighter,
    strain,
    vessel_of,
)
from solo.games.trader.fight.wording import WORTH_A_WARNING, target_name
from solo.games.trader.report.outline import numbers
from solo.narration.fights import arrivals, said
from solo.narration.lines import bar
from solo.words import capital, joined, percent, times

_BAR = 5
_COLUMN = 16
_STOPPED_BY = {"open": "pulling away", "close": "closing", "fire": "gunfire", "ram": "ramming"}


def board(play: GamePlay, plain: bool) -> list[str]:
    chase = play.state.fight
    if chase is None or not chase.intents:
        return []
    theirs = _coming(play)
    alike: dict[tuple[str, str], list[Vessel]] = {}
    for foe in sorted(enemies(play), key=lambda foe: is_fighter(play, foe)):
        sort = foe.kind if is_fighter(play, foe) else foe.id
        alike.setdefault((sort, _intent(play, foe, theirs)), []).append(foe)
    rows = [("you", chase.ours.name, chase.ours, _condition(play))]
    for (_, intent), group in alike.items():
        name = times(hull(play, group[0]).name, len(group)) if group[1:] else group[0].name
        rows.append((" ".join(foe.id for foe in group), name, group[0], intent))
    if plain:
        lines = [_plain_row(play, *row) for row in rows]
    else:
        keys = min(_COLUMN, max(len(row[0]) for row in rows))
        names = min(_COLUMN, max(len(row[1]) for row in rows))
        lines = [
            f"  {key:<{keys}} {name:<{names}} {_track(play, ship)}  {note}".rstrip()
            for key, name, ship, note in rows
        ]
    return lines + _notes(play, theirs)


def _coming(play: GamePlay) -> list[Attack]:
    """Their rolls, if the ship does nothing about them."""
    return Drafter(play).draft().plan.theirs


def _track(play: GamePlay, ship: Vessel) -> str:
    if is_fighter(play, ship):
        return " " * (_BAR + 6)
    most = BEATEN_AT[hull(play, ship).scale]
    return f"{bar(min(_BAR, -(-_BAR * ship.points // most)), _BAR, '█░')} {ship.points:>2}/{most}"


def _plain_row(play: GamePlay, key: str, name: str, ship: Vessel, note: str) -> str:
    parts = [f"{name} ({key})"]
    if not is_fighter(play, ship):
        parts.append(f"{ship.points} of {BEATEN_AT[hull(play, ship).scale]} Chase Points")
    return f"  {', '.join(filter(None, (*parts, note)))}."


def _condition(play: GamePlay) -> str:
    chase = fight_of(play)
    parts = [f"+2 {', '.join(sorted(chase.boosts, reverse=True))}"] if chase.boosts else []
    if penalty := strain(play, chase.ours):
        parts.append(f"{penalty} to rolls")
    if chase.locked:
        parts.append("marked")
    return " · ".join(parts)


def _intent(play: GamePlay, foe: Vessel, theirs: list[Attack]) -> str:
    intent = fight_of(play).intents.get(foe.id)
    if intent is None or intent.do == "wait":
        if head_start(play, foe):
            return MOVES[plain_move(play, foe)].says + _harm(
                [a for a in theirs if a.ship == foe.id]
            )
        return said(intent, MOVES["wait"].says, "") if intent else "is stopped"
    text = said(intent, MOVES[intent.do].says, target_name(play, "".join(intent.targets)))
    if intent.brings:
        text += f" {arrivals(play, [intent.brings])}"
    rolls = [attack for attack in theirs if attack.ship == foe.id and attack.declared]
    if rolls and intent.targets:
        return f"{text} · {percent(rolls[0].odds)}"
    return text + _harm(rolls)


def _harm(rolls: list[Attack]) -> str:
    points = sum(attack.expected_points for attack in rolls)
    return f" · ~{max(1, round(points))} to you" if rolls else ""


def _notes(play: GamePlay, theirs: list[Attack]) -> list[str]:
    chase, spec = fight_of(play), fight_spec(play)
    here = [f"Gap {chase.gap}"]
    for key, how in chase.ground.items():
        here.append(ground.feature(play, key).name + (" (in cover)" if how == "held" else ""))
    notes = []
    if early := [attack for attack in theirs if not attack.declared]:
        ahead = [
            times(foe.id, head_start(play, foe)) for foe in enemies(play) if head_start(play, foe)
        ]
        who = joined(ahead) if len(ahead) < 4 else f"{len(ahead)} ships"
        notes.append(f"acting before you: {who}{_harm(early).replace(' ·', ',')}")
    if (lost := forecast.beaten(play, theirs, forecast.Forecast())) >= WORTH_A_WARNING:
        notes.append(f"this could finish you: about {percent(lost)}")
    if last := spec.hold or spec.limit:
        left = last - chase.round
        span = f"this sequence and {left} more" if left else "the rest of this sequence"
        notes.append(f"{'survive' if spec.hold else 'you have'} {span}")
    if due := [wave for wave in rounds.due_next(play) if isinstance(wave, Wave)]:
        notes.append(f"next sequence: {arrivals(play, [*due])}")
    if chase.still >= STILL:
        notes.append("manoeuvre, or they line you up")
    if broken := play.state.supplies.broken:
        notes.append(f"{joined(broken)} out")
    if hurt := [target_name(play, person.id) for person in play.squad() if person.sheet.hurt]:
        notes.append(f"{joined(hurt)} hurt")
    return [f"  {capital(' · '.join(row))}" for row in (here, notes) if row]


def enemy_numbers(play: GamePlay, kind: str, enemy: str) -> str:
    block = play.stats.ships[kind]
    if block.scale == "fighter":
        parts = [
            f"Score {block.piloting}. Only putting it out stops it: beat its score by {DECISIVE}."
        ]
    else:
        skills = f"Piloting {block.piloting}, Guns {block.guns}, Mind {block.mind}"
        parts = [f"{skills}. {numbers(block)}. Beaten at {BEATEN_AT[block.scale]}."]
    if block.batteries > 1:
        parts.append(f"It fires {block.batteries} batteries at once.")
    if not enemy:
        return " ".join([*parts, f"It usually means to {block.aim}."])
    foe, intent = vessel_of(play, enemy), fight_of(play).intents.get(enemy)
    parts.append(f"It means to {foe.aim}.")
    if intent:
        parts.append(f"This round it {_intent(play, foe, _coming(play))}.")
    if intent and block.scale != "fighter" and (answers := MOVES[intent.do].stopped_by):
        by = f", by {DECISIVE} or more" if block.scale == "capital" else ""
        parts.append(f"Stop that by {joined([_STOPPED_BY[each] for each in answers], 'or')}{by}.")
    return " ".join(parts)


def status(play: GamePlay) -> list[str]:
    supplies, sheet, chase = play.state.supplies, play.player.sheet, play.state.fight
    parts = [supplies.ship, f"Fortune {sheet.fortune}", f"Classic {supplies.classic}"]
    parts.append(f"{supplies.credits}k")
    if chase and chase.plan:
        parts.append(f"plan {chase.plan}")
    if not chase and supplies.damage:
        parts.append(f"damage {supplies.damage}")
    if not chase and supplies.broken:
        parts.append(f"{joined(supplies.broken)} out")
    return parts
