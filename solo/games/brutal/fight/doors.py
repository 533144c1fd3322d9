"""Which door there is to seal."""

from solo.games.brutal.fight.orders import DETOUR
from solo.games.brutal.fight.state import GamePlay, fight_of, known_foes, map_of, side
from solo.games.brutal.terrain import OPEN, SHUT, Cell


def way_in(play: GamePlay) -> Cell | None:
    """Where the enemy is coming from, as far as the squad can tell."""
    foes = known_foes(play)
    return foes[0].cell if foes else map_of(play).marks.get("N")


def door_to_hold(play: GamePlay) -> Cell | None:
    """The nearest unsealed door on their way in, with nobody beyond it."""
    field, terrain = fight_of(play), map_of(play)
    doors = [door for door in terrain.signs(SHUT, OPEN) if door not in field.sealed]
    squad = [each for each in side(play, True) if not each.routed]
    if not (doors and squad and (source := way_in(play))):
        return None
    steps = terrain.steps_to(source)
    taken = {each.cell for each in (*side(play, True), *known_foes(play))}
    front = min(squad, key=lambda each: steps[each.cell])
    gaps = terrain.steps_to(front.cell)
    for door in terrain.near(front.cell, DETOUR):
        if (
            door in doors
            and door not in taken
            and steps[door] + gaps[door] <= steps[front.cell] + 1
        ):
            return door
    return None
