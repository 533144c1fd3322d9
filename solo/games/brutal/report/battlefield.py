"""The map: a sign and a colour for each square."""

from string import ascii_lowercase, ascii_uppercase

from solo.games.brutal.fight.doors import welded
from solo.games.brutal.fight.orders import threatened
from solo.games.brutal.fight.routes import minefield
from solo.games.brutal.fight.state import (
    OUT_OF_REACH,
    Figure,
    GamePlay,
    fight_of,
    fight_spec,
    known_foes,
    map_of,
    mark,
    move_of,
    sheet_of,
    side,
)
from solo.games.brutal.terrain import (
    COVER,
    FLOOR,
    MINE,
    MINEFIELD,
    OPEN,
    SHUT,
    TURRET,
    WALL,
    Cell,
    row_name,
)
from solo.narration.drawing import Sign

THREAT, FLANKER, SEALED, SPLAT, SMOKE, MARKER = "!?|%:$"
CAUGHT = "X"  # a marine on a threatened square, which must show without colour
_LETTERS = ascii_uppercase.replace(CAUGHT, "")
_MEANINGS = {
    FLANKER: "a flanker's way in", COVER: "cover", SHUT: "shut door", SEALED: "sealed door",
    OPEN: "open door", WALL: "wall", SPLAT: "slippery remains", SMOKE: "smoke",
    MINEFIELD: "minefield", MINE: "mine", TURRET: "sentry gun", MARKER: "your marker",
}  # fmt: skip


def _first_unused(wanted: str, taken: dict[str, str], spare: str) -> str:
    return next((c for c in wanted + spare if c in spare and c not in taken.values()), spare[-1])


def marine_signs(play: GamePlay) -> dict[str, str]:
    """An initial, or another letter of the name. The fallen keep theirs, so that none changes."""
    fallen = play.state.run.fallen
    people = [p for p in play.people.values() if p.standing == "here" or p.id in fallen]
    signs: dict[str, str] = {}
    for person in people:
        if (initial := person.name[:1].upper()) in _LETTERS and initial not in signs.values():
            signs[person.id] = initial
    for person in (person for person in people if person.id not in signs):
        signs[person.id] = _first_unused(person.name.upper(), signs, _LETTERS)
    return signs | {play.state.player: "@"}


def foe_signs(play: GamePlay) -> dict[str, str]:
    """By kind."""
    written = (wave.kind for wave in fight_spec(play).foes)
    signs: dict[str, str] = {}
    for kind in dict.fromkeys(
        (*written, *(sheet_of(play, foe).block for foe in side(play, False)))
    ):
        signs[kind] = _first_unused(play.stats.blocks[kind].sign + kind, signs, ascii_lowercase)
    return signs


def mark_signs(play: GamePlay) -> dict[str, str]:
    """Digits, since the capitals are marines."""
    return dict(zip(fight_spec(play).marks, "123456789", strict=False))


def _scenery(play: GamePlay) -> dict[Cell, Sign]:
    field, squares = fight_of(play), map_of(play).squares
    fixed = {COVER: ("cover", COVER), SHUT: ("door", OPEN), OPEN: ("door", OPEN)}
    signs = {cell: fixed.get(sign, ("floor", FLOOR)) for cell, sign in squares.items()}
    marker = field.support.cell if field.support else None
    layers = (
        (field.splats, "floor", SPLAT),
        (minefield(play), "device", MINEFIELD),
        *(([mark(play, letter)], "place", digit) for letter, digit in mark_signs(play).items()),
        (field.shut, "door", SHUT),
        ([*field.sealed, *welded(play)], "door", SEALED),
        ([cell for cell, _ in field.mines], "device", MINE),
        ([turret.cell for turret in field.turrets], "device", TURRET),
        ([cell for cell, _ in field.smoke], "floor", SMOKE),
        ([marker] if marker else [], "device", MARKER),
    )
    for cells, style, sign in layers:
        signs |= {cell: (style, sign) for cell in cells if cell in squares}
    return signs


def signs(play: GamePlay) -> dict[Cell, Sign]:
    found, foes, danger = _scenery(play), known_foes(play), threatened(play)
    exits = (foe.surfaces for foe in foes if foe.surfaces and foe.id in fight_of(play).intents)
    found |= dict.fromkeys(exits, ("foe", FLANKER))
    found |= {cell: ("marked", THREAT) for cell in danger if cell in found}
    kinds, letters = foe_signs(play), marine_signs(play)
    found |= {
        foe.cell: ("foe", kinds[sheet_of(play, foe).block])
        for foe in foes
        if move_of(play, foe) not in OUT_OF_REACH
    }
    aimed = {key for intent in fight_of(play).intents.values() for key in intent.targets}
    for marine in sorted(side(play, True), key=lambda each: each.id == play.state.player):
        in_danger = marine.cell in danger or marine.id in aimed
        found[marine.cell] = (
            f"{marine.team} threat" if in_danger else marine.team,
            CAUGHT if marine.cell in danger else letters[marine.id],
        )
    return found


def _window(cells: list[int], first: int, last: int, most: int) -> range:
    start = max(first, min(last + 1 - most, (min(cells) + max(cells) + 1 - most) // 2))
    return range(start, min(last + 1, start + most))


def grid(play: GamePlay, about: list[Figure], width: int, height: int) -> list[list[Sign]]:
    """The part round these figures, under a ruler. The outer wall is left off."""
    found = signs(play)
    columns, rows = ([cell[axis] for cell in found] for axis in (0, 1))
    xs = _window([each.cell[0] for each in about], min(columns), max(columns), width)
    ys = _window([each.cell[1] for each in about], min(rows), max(rows), height)
    margin = len(row_name(ys[-1]))
    ruler = "".join(
        f"{x:<5}" for x in range(xs[0] - xs[0] % 5, xs[-1] + 1, 5) if x < 10 or x < xs[-1]
    )
    ruler = ruler[xs[0] % 5 :] if xs[0] % 5 != 1 else " " + ruler[2:]
    drawn = [[("ruler", " " * (margin + 1)), *(("ruler", c) for c in ruler[: len(xs)])]]
    for y in ys:
        row = [found.get((x, y), ("wall", WALL)) for x in xs]
        drawn.append([("ruler", f"{row_name(y):>{margin}} "), *row])
    return drawn


def key(play: GamePlay, drawn: list[list[Sign]]) -> list[str]:
    """What the places and scenery on this part of the map are."""
    shown, marks = {sign for row in drawn[1:] for _, sign in row[1:]}, fight_spec(play).marks
    meanings = {digit: marks[letter] for letter, digit in mark_signs(play).items()} | _MEANINGS
    return [f"{sign} {meaning}" for sign, meaning in meanings.items() if sign in shown]
