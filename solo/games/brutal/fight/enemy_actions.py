"""Carries out what the enemy declared, and nothing else."""

from solo.games.brutal.events import Did, Exploded
from solo.games.brutal.fight import attacks, blasts, movement, psi
from solo.games.brutal.fight.enemies import SHELL_POWER
from solo.games.brutal.fight.harm import area_defence, drain, strike
from solo.games.brutal.fight.orders import refuge
from solo.games.brutal.fight.routes import Routes, pace
from solo.games.brutal.fight.state import (
    Figure,
    GamePlay,
    fight_of,
    figure_of,
    in_sight,
    label,
    map_of,
    move_of,
    sheet_of,
    side,
)
from solo.games.brutal.sheet import has
from solo.games.brutal.terrain import Cell, inches

SHORT = 2  # squares from a marine at which overwatch meets a charge
SELF_DESTRUCT = "concussion-rocket"


def victim(play: GamePlay, foe: Figure) -> Figure | None:
    intent = fight_of(play).intents.get(foe.id)
    return figure_of(play, intent.targets[0]) if intent and intent.targets else None


def _steps(play: GamePlay, start: Cell, marine: Figure) -> int:
    return map_of(play).steps_to(marine.cell).get(start, 999)


def gap(play: GamePlay, foe: Figure) -> int:
    """Squares that it must still cross to strike."""
    target = victim(play, foe) if move_of(play, foe) == "strike" else None
    return max(0, _steps(play, foe.cell, target) - 1) if target else 0


def approach(play: GamePlay, routes: Routes, foe: Figure, crossed: list[Cell]) -> bool:
    """The move that begins its action. False if nothing is left of the action afterwards."""
    field, move, target = fight_of(play), move_of(play, foe), victim(play, foe)
    if foe not in field.figures:
        return False
    if foe.routed:
        movement.walk(play, routes, foe, goal := refuge(play, foe), pace(play, foe, running=True))
        if foe.cell == goal and foe.name and foe in field.figures:
            field.figures.remove(foe)
        return False
    if move == "close":
        target = min(side(play, True), key=lambda f: _steps(play, foe.cell, f), default=None)
    if target is None:
        return False
    if move in ("close", "strike"):
        return movement.walk(
            play, routes, foe, target.cell, pace(play, foe), SHORT, crossed=crossed
        )
    return True


def about_to_attack(play: GamePlay, foe: Figure, was: Cell) -> bool:
    if (target := victim(play, foe)) is None or foe not in fight_of(play).figures:
        return False
    if move_of(play, foe) == "strike":
        return _steps(play, was, target) <= pace(play, foe) + 1
    return bool(in_sight(play, foe, [target]))


def make_contact(play: GamePlay, routes: Routes, foe: Figure, crossed: list[Cell]) -> bool:
    if (target := victim(play, foe)) is None or foe not in fight_of(play).figures:
        return False
    if gap(play, foe) and not movement.walk(play, routes, foe, target.cell, 1, 1, crossed=crossed):
        return False
    return not gap(play, foe)


def attack(play: GamePlay, foe: Figure) -> None:
    field, target = fight_of(play), victim(play, foe)
    if target is None or foe not in field.figures or foe.routed:
        return
    if move_of(play, foe) != "psi":
        _attack(play, foe, target)
    elif foe.id not in field.attacked and (talent := psi.talent_against(play, foe, target)):
        field.attacked.append(foe.id)
        friend = figure_of(play, field.intents[foe.id].targets[-1])
        psi.use(play, foe, talent, target, None if friend is target else friend)


def _attack(play: GamePlay, foe: Figure, target: Figure) -> None:
    sheet = sheet_of(play, foe)
    if has(play.stats, sheet, "explodes"):
        fight_of(play).attacked.append(foe.id)
        drain(play, None, foe, sheet.hp, "blast")
        blasts.explode(play, foe, SELF_DESTRUCT, target.cell, beneath=True, name="its burst")
    elif attacks.must_reload(play, foe):
        attacks.reload(play, foe)
    elif (gun := attacks.best_gun(play, foe, target)) is not None:
        fight_of(play).attacked.append(foe.id)
        attacks.attack(play, foe, gun, target)


def end_round(play: GamePlay) -> None:
    """Shells land, calls are answered, and what went out of sight comes out."""
    field = fight_of(play)
    for foe in side(play, False):
        intent, foe.behind = field.intents.get(foe.id), ""
        if intent is None or foe not in field.figures or (foe.routed and not foe.surfaces):
            continue
        caught = [each for each in side(play, True) if each.cell in foe.marked]
        if intent.do == "shell":
            field.attacked.append(foe.id)
            shot = "acid" if has(play.stats, sheet_of(play, foe), "acid") else "shell"
            play.emit(Exploded(label(foe), shot, 0))
            power = intent.power or SHELL_POWER
            for marine in (each for each in caught if each in field.figures):
                against = area_defence(play, marine, burn=True)
                strike(play, foe, marine, shot, power, against, power, "burn")
        elif intent.do == "call":
            field.attacked.append(foe.id)
        elif foe.surfaces:
            foe.cell = foe.surfaces
            play.emit(Did(label(foe), "erupts" if intent.do == "burrow" else "flanks"))
            if intent.do == "flank" and field.stood.get(intent.targets[0]):
                foe.behind = intent.targets[0]
            if caught:
                _attack(play, foe, min(caught, key=lambda each: inches(each.cell, foe.cell)))
        if intent.brings:
            field.coming.append(intent.brings)
