"""The field as the squad knows it: a small map with a panel beside it, or the same in words."""

from collections import Counter
from itertools import zip_longest
from math import atan2, pi

from solo.games.brutal.field import (
    Figure,
    Sortie,
    field_of,
    figure_of,
    ground,
    in_cover,
    known_foes,
    mark,
    side,
    spec_of,
)
from solo.games.brutal.terrain import MINE, OPEN, SHUT, START, TURRET, Cell, inches
from solo.words import capital, counted, joined

_ROWS, _COLUMNS = 7, 40
_BEARINGS = (
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
    "north",
    "north-east",
)
_KEY = (
    "@ you  1-3 marines  a-z enemy  = cover  + shut  X sealed  / open",
    "% splat  : smoke  ^ minefield  * mine  & APDE  ! marker",
)


def _signs(play: Sortie) -> dict[Cell, str]:
    field, terrain, named = field_of(play), ground(play), spec_of(play).marks
    blank = {START: ".", MINE: ".", TURRET: ".", SHUT: OPEN}
    signs = {
        c: "." if s.isupper() and s.lower() not in named else blank.get(s, s)
        for c, s in terrain.squares.items()
    }
    signs |= (
        dict.fromkeys(field.splats, "%")
        | dict.fromkeys(field.shut, SHUT)
        | dict.fromkeys(field.sealed, "X")
    )
    signs |= {cell: MINE for cell, _ in field.mines} | {
        turret.cell: TURRET for turret in field.turrets
    }
    signs |= {cell: ":" for cell, _ in field.smoke}
    signs |= {s.cell: "!" for s in [field.support] if s and s.cell in signs and s.cell}
    signs |= {cell: str(n) for cell, n in Counter(each.cell for each in side(play, True)).items()}
    signs |= {foe.cell: foe.id[0] if foe.name else "t" for foe in known_foes(play)}
    return signs | {each.cell: "@" for each in side(play, True) if each.id == play.state.player}


def _window(centre: float, size: int, most: int) -> range:
    first = max(0, min(size - most, round(centre - (most - 1) / 2)))
    return range(first, min(size, first + most))


def drawn(play: Sortie, whole: bool = False) -> list[str]:
    terrain, signs, you = ground(play), _signs(play), _viewpoint(play)
    nearest = min(known_foes(play), key=lambda foe: inches(foe.cell, you.cell), default=you)
    x, y = ((2 * a + b) / 3 for a, b in zip(you.cell, nearest.cell, strict=True))
    xs = _window(x, terrain.width, terrain.width if whole else _COLUMNS)
    ys = _window(y, terrain.height, terrain.height if whole else _ROWS)
    gap = " " * (len(xs) <= _COLUMNS // 2 + 2)
    rows = [gap.join(signs.get((x, y), "#") for x in xs) for y in ys]
    panel = _panel(play)
    if whole:
        return [f"  {row}" for row in (*rows, *panel, *_KEY)]
    room, width = 74 - len(rows[0]), len(rows[0])
    pairs = zip_longest(rows, panel[: _ROWS + 1], fillvalue="")
    return [f"  {row:<{width}}  {note[:room]}".rstrip() for row, note in pairs]


def _viewpoint(play: Sortie) -> Figure:
    return figure_of(play, play.state.player) or side(play, True)[0]


def _groups(play: Sortie) -> list[tuple[str, list[Figure], int]]:
    you = _viewpoint(play)
    groups: dict[str, list[Figure]] = {}
    for foe in sorted(known_foes(play), key=lambda foe: inches(foe.cell, you.cell)):
        name = foe.name.rpartition(" ")[0] or play.people[foe.id].name
        groups.setdefault(name, []).append(foe)
    squad = side(play, True)
    return [
        (name, foes, min(inches(f.cell, each.cell) for f in foes for each in squad))
        for name, foes in groups.items()
    ]


def _panel(play: Sortie) -> list[str]:
    rows = [
        f'{foes[0].id} {name}{f" ×{len(foes)}" * (len(foes) > 1)}, {gap}"'
        for name, foes, gap in _groups(play)
    ]
    marks = [f"{letter.upper()} {name}" for letter, name in spec_of(play).marks.items()]
    return [*(rows[:3] or ["Nothing in sight"]), *_notes(play), *marks]


def _notes(play: Sortie) -> list[str]:
    field, fight, notes = field_of(play), spec_of(play), []
    if fight.task:
        notes.append(f"{capital(fight.task.do)}: {field.progress} of {fight.task.need}")
    if last := fight.hold or field.shuttle:
        notes.append(f"{counted(last - field.round + 1, 'round')} to last")
    elif fight.limit - field.round < 5:
        notes.append(f"{counted(fight.limit - field.round + 1, 'round')} left")
    trying = (each.intent.deed for each in side(play, True) if each.intent)
    notes += [f"Still trying: {deed}" for deed in trying if deed in ("shuttle", "apde", "sensor")]
    if field.support and field.support.stage != "idle":
        notes.append(f"Support {field.support.stage}")
    if field.enemy_support and field.enemy_support.stage == "falling":
        notes.append("Their barrage is falling")
    routed = [play.people[each.id].name for each in side(play, True) if each.routed]
    return notes + [f"Running: {joined(routed)}"] * bool(routed)


def in_words(play: Sortie) -> list[str]:
    you, field, squad = _viewpoint(play), field_of(play), side(play, True)

    def where(cell: Cell) -> str:
        angle = atan2(cell[1] - you.cell[1], cell[0] - you.cell[0])
        return (
            f"{inches(cell, you.cell)} inches {_BEARINGS[round(angle / (pi / 4)) % 8]}"
            if cell != you.cell
            else "here"
        )

    sheltered = sum(in_cover(play, each) for each in squad)
    rows = [f"There are {len(squad)} of you, {sheltered} in cover."]
    for name, foes, _ in _groups(play):
        rows.append(
            f"{name} ({' '.join(foe.id for foe in foes)}): the nearest is {where(foes[0].cell)}."
        )
    rows += ["No enemy is in sight."] * (len(rows) == 1)
    places = [
        f"{capital(name)} is {where(mark(play, letter))}."
        for letter, name in spec_of(play).marks.items()
    ]
    doors = [
        f"A {'sealed' if door in field.sealed else 'shut'} door is {where(door)}."
        for door in field.shut[:3]
    ]
    return [f"  {row}" for row in (*rows, " ".join(places + doors), *_notes(play)) if row]
