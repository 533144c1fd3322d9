"""Puts the squad and the enemy on the map."""

from solo.combat.schema import Reinforcement, Wave
from solo.engine import cast
from solo.engine.conditions import holds
from solo.games.brutal import events, schema
from solo.games.brutal.creation import sheet_for
from solo.games.brutal.fight import actions
from solo.games.brutal.fight.enemies import far_side
from solo.games.brutal.fight.harm import horror
from solo.games.brutal.fight.orders import centre
from solo.games.brutal.fight.routes import Routes
from solo.games.brutal.fight.state import (
    TEAMS,
    Figure,
    GamePlay,
    OffMapFire,
    fight_of,
    fight_spec,
    map_of,
    mark,
    side,
)
from solo.games.brutal.terrain import MINE, OPEN, SHUT, START, TURRET, Cell

BEHIND = "behind"  # for `where`: on the side of the squad that is away from the enemy
_BEHIND_GAP = 5  # squares


def lay_out(play: GamePlay) -> None:
    field, fight, terrain = fight_of(play), fight_spec(play), map_of(play)
    field.shut = terrain.signs(SHUT)
    field.mines = [(cell, f"{fight.mines}-mine") for cell in terrain.signs(MINE)]
    field.turrets = [actions.emplaced(play, cell) for cell in terrain.signs(TURRET)]
    field.support = _allowed(play, fight.support)
    field.enemy_support = _allowed(play, fight.enemy_support)
    _form_teams(play)


def _allowed(play: GamePlay, allowance: schema.Allowance | None) -> OffMapFire | None:
    granted = allowance and holds(play, allowance.when)
    return OffMapFire(kind=allowance.kind, uses=allowance.uses) if allowance and granted else None


def _form_teams(play: GamePlay) -> None:
    """The first half of the roll is Blue, and takes the northern squares. The rest is Green."""
    field, start, routes = fight_of(play), mark(play, START), Routes(play)
    party = sorted(play.party(), key=lambda person: person is not play.player)
    room = [
        c for c in _this_side(play, start) if c not in routes.arcs and c not in routes.minefield
    ]
    cells = sorted(((room or [start]) * len(party))[: len(party)], key=lambda cell: cell[::-1])
    half = -(-len(party) // 2)
    for place, (person, cell) in enumerate(zip(party, cells, strict=True)):
        field.figures.append(Figure(id=person.id, ours=True, cell=cell, team=TEAMS[place // half]))


def _this_side(play: GamePlay, start: Cell, most: int = 3) -> list[Cell]:
    """The squares near this one, nearest first, that no wall or door cuts off from it."""
    terrain = map_of(play)
    doors = set(terrain.signs(SHUT, OPEN)) - {start}
    lines = ((cell, terrain.line(start, cell)) for cell in terrain.near(start, most))
    return [
        cell
        for cell, between in lines
        if cell == start or (between is not None and doors.isdisjoint((cell, *between)))
    ]


def spawn(play: GamePlay, wave: Wave | Reinforcement, names: list[tuple[str, int]]) -> None:
    field, fight = fight_of(play), fight_spec(play)
    if not field.round and not field.figures:
        lay_out(play)
    entry = _entry(play, wave)
    for key, number in names:
        cells = [figure.cell for figure in field.figures]
        foe = Figure(id=key, ours=False, cell=min(_this_side(play, entry, 2), key=cells.count))
        foe.name = f"{play.stats.blocks[wave.kind].name} {number}"
        foe.sheet = sheet_for(play, wave.kind)
        foe.hidden = isinstance(wave, schema.Wave) and wave.hidden
        foe.asleep = fight.unaware and field.round <= 1
        field.figures.append(foe)


def _entry(play: GamePlay, wave: Wave | Reinforcement) -> Cell:
    terrain = map_of(play)
    where = wave.enter if isinstance(wave, schema.Wave) else getattr(wave, "where", "")
    front = terrain.marks.get("N") or list(terrain.steps_to(terrain.marks[START]))[-1]
    if where == BEHIND and (squad := side(play, True)):
        return far_side(play, centre(squad), front, _BEHIND_GAP)
    return terrain.marks.get(where.upper(), front)


def turn_traitor(play: GamePlay) -> None:
    fight = fight_spec(play)
    traitor = cast.present(play, fight.traitor) if fight.traitor else None
    if traitor is None or traitor is play.player:
        return
    turned = next(figure for figure in fight_of(play).figures if figure.id == traitor.id)
    turned.ours, turned.team = False, ""
    traitor.sheet.secret, traitor.squad = False, False
    play.emit(events.Did(traitor.id, "turns"))
    for figure in side(play, True):
        horror(play, figure)
