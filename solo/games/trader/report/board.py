"""Everyone's Chase Points and what the enemy will do next, at a glance."""

from collections.abc import Iterator
from math import prod

from solo.combat import ground, rounds
from solo.combat.intents import STILL
from solo.combat.schema import Wave
from solo.games.trader.fight import forecast
from solo.games.trader.fight.actions import COUNTER, EXPECTED
from solo.games.trader.fight.attacks import DECISIVE, Attack, duel_points, low_fuel
from solo.games.trader.fight.drafts import Drafter
from solo.games.trader.fight.enemies import EASY_TARGET, plain_move
from solo.games.trader.fight.hints import WORTH_A_WARNING, target_name
from solo.games.trader.fight.moves import MOVES
from solo.games.trader.fight.shots import head_start
from solo.games.trader.fight.state import (
    BEATEN_AT,
    GamePlay,
    Vessel,
    actions_until,
    enemies,
    fight_of,
    fight_spec,
    hull,
    is_fighter,
    most_points,
    strain,
    vessel_of,
)
from solo.games.trader.report.outline import numbers
from solo.narration.fights import arrivals, said
from solo.narration.lines import bar
from solo.words import counted, joined, percent, times

_BAR = 5
_COLUMN = 16
_NOTE = 45  # columns beside a ship
_ROW = 77
_AGAIN = {"open": "Pulling away", "close": "Closing"}
_HELPED = {"pilot": "flying", "guns": "guns", "defence": "defence"}
_STOPPED_BY = {"open": "pulling away", "close": "closing", "fire": "gunfire", "ram": "ramming"}


def board(play: GamePlay, plain: bool, brief: bool = False) -> list[str]:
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
    return lines + _notes(play, theirs, brief)


def _coming(play: GamePlay) -> list[Attack]:
    """Their rolls, if the ship does nothing about them."""
    return Drafter(play).draft().plan.theirs


def _track(play: GamePlay, ship: Vessel) -> str:
    if is_fighter(play, ship):
        return " " * (_BAR + 6)
    most = BEATEN_AT[hull(play, ship).scale]
    filled = min(_BAR - 1, round(_BAR * ship.points / most))  # a full bar would mean beaten
    return f"{bar(filled, _BAR, '█░')} {ship.points:>2}/{most}"


def _plain_row(play: GamePlay, key: str, name: str, ship: Vessel, note: str) -> str:
    parts = [f"{name} ({key})"]
    if not is_fighter(play, ship):
        parts.append(f"{ship.points} of {BEATEN_AT[hull(play, ship).scale]} Chase Points")
    return f"  {', '.join(filter(None, (*parts, note)))}."


def _condition(play: GamePlay) -> str:
    """What is wrong with the ship and, if there is room, the help that is waiting."""
    chase, parts = fight_of(play), []
    if broken := play.state.supplies.broken:
        parts.append(f"{joined(broken)} out")
    if hurt := [target_name(play, person.id) for person in play.squad() if person.sheet.hurt]:
        parts.append(f"{joined(hurt)} hurt")
    if penalty := strain(play, chase.ours):
        parts.append(f"{penalty} to rolls")
    if chase.locked:
        parts.append("marked")
    if helped := [name for key, name in _HELPED.items() if key in chase.boosts]:
        whole = " · ".join([*parts, f"crew give +2 to {joined(helped)}"])
        if len(whole) <= _NOTE:
            return whole
    return " · ".join(parts)


def _intent(play: GamePlay, foe: Vessel, theirs: list[Attack]) -> str:
    intent = fight_of(play).intents.get(foe.id)
    if intent is None or intent.do == "wait":
        if head_start(play, foe):
            early = [attack for attack in theirs if attack.ship == foe.id]
            return f"{MOVES[plain_move(play, foe)].says} first{_harm(early)}"
        return said(intent, MOVES["wait"].says, "") if intent else "is stopped"
    text = said(intent, MOVES[intent.do].says, target_name(play, "".join(intent.targets)))
    if intent.brings:
        text += f" {arrivals(play, [intent.brings])}"
    rolls = [attack for attack in theirs if attack.ship == foe.id and attack.declared]
    if rolls and intent.targets:
        return f"{text} · {percent(rolls[0].odds)} to hit"
    return text + _harm(rolls)


def _harm(rolls: list[Attack]) -> str:
    """The chance of any hit, and the points to expect if there is one."""
    if not rolls:
        return ""
    odds = 1 - prod(1 - each.odds for each in rolls)
    points = sum(each.expected_points for each in rolls) / odds
    return f" · {percent(odds)} to hit, for about {max(1, round(points))}"


def _notes(play: GamePlay, theirs: list[Attack], brief: bool) -> list[str]:
    """Whole sentences, as many to a row as fit."""
    rows: list[str] = []
    for sentence in (*_surroundings(play, brief), *_warnings(play, theirs)):
        if rows and len(rows[-1]) + len(sentence) < _ROW:
            rows[-1] += f" {sentence}"
        else:
            rows.append(sentence)
    return [f"  {row}" for row in rows]


def _surroundings(play: GamePlay, brief: bool) -> Iterator[str]:
    chase, spec = fight_of(play), fight_spec(play)
    yield f"Range: {chase.gap}."
    if (free := ground.free(play)) and not brief:
        yield f"You can use {joined([each.name for each in free.values()], 'or')}."
    if "held" in chase.ground.values():
        yield "You are in cover."
    if last := spec.hold or spec.limit:
        turns = actions_until(play, last)
        yield f"{'Survive' if spec.hold else 'You have'} about {counted(turns, 'more turn')}."
    if due := [wave for wave in rounds.due_next(play) if isinstance(wave, Wave)]:
        yield f"On the way: {arrivals(play, [*due])}."
    if points := duel_points(play):
        capital = any(hull(play, foe).scale == "capital" for foe in enemies(play))
        yield f"Drives are hot: {'your hits' if capital else 'hits'} do +{points}."
    if bonus := low_fuel(play):
        yield f"They are low on fuel: you have +{bonus}."


def _warnings(play: GamePlay, theirs: list[Attack]) -> Iterator[str]:
    if early := [attack for attack in theirs if not attack.declared]:
        ahead = [foe.name for foe in enemies(play) if head_start(play, foe)]
        who = f"{len(ahead)} attack" if ahead[1:] else f"{ahead[0]} attacks"
        points = max(1, round(sum(attack.expected_points for attack in early)))
        yield f"{who} first: expect to take {points}."
    for foe in enemies(play):
        if not is_fighter(play, foe):
            most = most_points(play, foe)
            if most < BEATEN_AT[hull(play, foe).scale] and most - foe.points <= 12:
                yield f"Reaching {most} stops {foe.name} for a turn."
    if (lost := forecast.beaten(play, theirs, forecast.Forecast())) >= WORTH_A_WARNING:
        yield f"Do nothing, and defeat is about {percent(lost)}."
    if fight_of(play).still >= STILL:
        yield f"Manoeuvre, or they have +{EASY_TARGET} to hit."
    elif flown := fight_of(play).flown:
        fighters = all(is_fighter(play, foe) for foe in enemies(play))
        yield f"{'Outflying them' if fighters else _AGAIN[flown]} again is {EXPECTED}."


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
        parts.append(f"Such a hit does +{COUNTER}.")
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
