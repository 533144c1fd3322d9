"""Which door to hold, and who goes to seal it."""

from solo.games.brutal.events import Decided, Did
from solo.games.brutal.fight import actions, movement
from solo.games.brutal.fight.state import Figure, GamePlay, fight_of, ground, label, side
from solo.games.brutal.terrain import OPEN, SHUT, Cell

DETOUR = 4  # squares that anyone will go for cover or a door


def door_to_hold(play: GamePlay) -> Cell | None:
    """The nearest unsealed door on the enemy's way in, with nobody in it or beyond it."""
    field, terrain, squad = fight_of(play), ground(play), side(play, True)
    foes = side(play, False)
    source = foes[0].cell if foes else terrain.marks.get("N")
    if source is None:
        return None
    steps, taken = terrain.steps_to(source), {each.cell for each in field.figures}
    front = min(squad, key=lambda each: steps[each.cell])
    for door, gap in terrain.steps_to(front.cell).items():
        if gap > DETOUR:
            break
        on_the_way = steps[door] + gap <= steps[front.cell] + 1
        if (
            terrain.squares[door] in (SHUT, OPEN)
            and on_the_way
            and door not in (*field.sealed, *taken)
        ):
            return door
    return None


def see_to_the_door(play: GamePlay, figure: Figure) -> bool:
    field, door = fight_of(play), door_to_hold(play)
    if door is None:
        return False
    steps = ground(play).steps_to(door)
    if steps[figure.cell] > min(steps[each.cell] for each in side(play, True)):
        return False
    play.emit(Decided(label(figure), "door"))
    if steps[figure.cell] > 1:
        movement.walk(play, figure, door, 1)
    if steps[figure.cell] == 1 and figure in field.figures:
        if door not in field.shut:
            field.shut.append(door)
        if actions.use_tech(play, figure):
            field.sealed.append(door)
            play.emit(Did(label(figure), "seals"))
    return True
