"""The map that each round shows, the same in words, and the status bar."""

from collections import Counter
from itertools import zip_longest
from math import atan2, pi

from solo.games.brutal.fight.state import (
    Figure,
    GamePlay,
    fight_of,
    fight_spec,
    figure_of,
    ground,
    in_cover,
    known_foes,
    mark,
    side,
)
from solo.games.brutal.report.sheets import _ORDERS
from solo.games.brutal.terrain import MINE, OPEN, SHUT, START, TURRET, Cell, inches
from solo.words import capital, counted, joined, times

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


def _signs(play: GamePlay) -> dict[Cell, str]:
    field, terrain, named = fight_of(play), ground(play), fight_spec(play).marks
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


def drawn(play: GamePlay, whole: bool = False) -> list[str]:
    terrain, signs, you = ground(play), _signs(play), _viewpoint(play)
    nearest = min(known_foes(play), key=lambda foe: inches(foe.cell, you.cell), default=you)
    x, y = ((2 * a + b) / 3 for a, b in zip(you.cell, nearest.cell, strict=True))
    xs = _window(x, terrain.width, terrain.width if whole else _COLUMNS)
    ys = _window(y, terrain.height, terrain.height if whole else _ROWS)
    gap = " " if len(xs) <= _COLUMNS // 2 + 2 else ""
    rows = [gap.join(signs.get((x, y), "#") for x in xs) for y in ys]
    panel = _panel(play)
    if whole:
        return [f"  {row}" for row in (*rows, *panel, *_KEY)]
    room, width = 74 - len(rows[0]), len(rows[0])
    pairs = zip_longest(rows, panel[: _ROWS + 1], fillvalue="")
    return [f"  {row:<{width}}  {note[:room]}".rstrip() for row, note in pairs]


def _viewpoint(play: GamePlay) -> Figure:
    return figure_of(play, play.state.player) or side(play, True)[0]


def _groups(play: GamePlay) -> list[tuple[str, list[Figure], int]]:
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


def _panel(play: GamePlay) -> list[str]:
    rows = [f'{foes[0].id} {times(name, len(foes))}, {gap}"' for name, foes, gap in _groups(play)]
    marks = [f"{letter.upper()} {name}" for letter, name in fight_spec(play).marks.items()]
    return [*(rows[:3] or ["Nothing in sight"]), *_notes(play), *marks]


def _notes(play: GamePlay) -> list[str]:
    field, fight, notes = fight_of(play), fight_spec(play), []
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
    return notes + ([f"Running: {joined(routed)}"] if routed else [])


def in_words(play: GamePlay) -> list[str]:
    you, field, squad = _viewpoint(play), fight_of(play), side(play, True)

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
    if len(rows) == 1:
        rows.append("No enemy is in sight.")
    places = [
        f"{capital(name)} is {where(mark(play, letter))}."
        for letter, name in fight_spec(play).marks.items()
    ]
    doors = [
        f"A {'sealed' if door in field.sealed else 'shut'} door is {where(door)}."
        for door in field.shut[:3]
    ]
    return [f"  {row}" for row in (*rows, " ".join(places + doors), *_notes(play)) if row]


def status(play: GamePlay) -> list[str]:
    sheet, squad = play.player.sheet, len(play.squad())
    parts = [
        f"{play.player.name} {sheet.hp}/{sheet.most_hp}",
        f"squad {squad}/{squad + len(play.state.run.fallen)}",
    ]
    return parts + ([_ORDERS[play.state.fight.order]] if play.state.fight else [])
