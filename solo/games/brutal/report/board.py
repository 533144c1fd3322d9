"""The board: the map with its notes beside it, and the same in words."""

from math import atan2, pi

from solo.combat import ground, rounds
from solo.games.brutal.fight.doors import welded
from solo.games.brutal.fight.orders import centre, threatened
from solo.games.brutal.fight.state import (
    TEAMS,
    GamePlay,
    fight_of,
    fight_spec,
    figure_of,
    in_cover,
    known_foes,
    mark,
    move_of,
    name_of,
    sheet_of,
    side,
    tag,
)
from solo.games.brutal.fight.wording import few
from solo.games.brutal.report import battlefield, enemies
from solo.games.brutal.sheet import has
from solo.games.brutal.terrain import MOST_COLUMNS, MOST_ROWS, Cell, inches, square_name
from solo.narration.drawing import Drawing, Sign
from solo.narration.fights import arrivals
from solo.words import capital, counted, joined

_ROWS, _COLUMNS = 7, 26
_KEY_COLUMNS = 46
_ROOMY = 3  # rows of threats, below which there is room for a reminder
_BLOOD = "Acid blood: a kill burns marines next to it"
_WILL_BE_HIT: list[Sign] = [("marked", battlefield.THREAT), ("", " will be hit")]
_BEARINGS = (
    "east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east",
)  # fmt: skip


def _caught(play: GamePlay) -> list[str]:
    danger = threatened(play)
    return [name_of(play, each) for each in side(play, True) if each.cell in danger]


def _acid_blood(play: GamePlay, move: str = "") -> bool:
    """Whether any enemy has it; or any that is making this move."""
    foes = (foe for foe in known_foes(play) if move in ("", move_of(play, foe)))
    return any(has(play.stats, sheet_of(play, foe), "acid") for foe in foes)


def _teams_row(play: GamePlay) -> list[Sign]:
    letters, row = battlefield.marine_signs(play), list[Sign]()
    for team in TEAMS:
        if members := [each for each in side(play, True) if each.team == team]:
            row += [
                (team, f"{capital(team)} {''.join(letters[f.id] for f in members)}"),
                ("", "  "),
            ]
    spec = fight_spec(play)
    goal = spec.reach or (spec.task.place if spec.task else spec.exit)
    if digit := battlefield.mark_signs(play).get(goal):
        row += [("place", digit), ("", f" {spec.marks[goal]}")]
    return row


def _notes(play: GamePlay) -> list[str]:
    field, fight, squad, notes = fight_of(play), fight_spec(play), side(play, True), []
    if fight.task:
        notes.append(f"work {field.progress} of {fight.task.need}")
    if last := fight.hold or field.shuttle:
        notes.append(f"{counted(last - field.round + 1, 'round')} to hold")
    elif fight.limit - field.round < 8:
        notes.append(f"{counted(fight.limit - field.round + 1, 'round')} left")
    if field.support and field.support.stage != "idle":
        notes.append(f"support {field.support.stage}")
    if field.enemy_support and field.enemy_support.bursts:
        notes.append("barrage falling")
    if routed := [name_of(play, each) for each in squad if each.routed]:
        notes.append(f"{routed[0] if len(routed) == 1 else len(routed)} running")
    if due := [wave for wave in rounds.due_next(play) if not getattr(wave, "hidden", False)]:
        notes.append(f"next: {arrivals(play, due)}")
    return notes


def _ground(play: GamePlay) -> list[str]:
    return [
        ground.feature(play, key).name + (" (held)" if how == "held" else "")
        for key, how in fight_of(play).ground.items()
    ]


def drawing(play: GamePlay, whole: bool = False) -> Drawing:
    squad = side(play, True)
    beside = enemies.rows(play, whole)
    if caught := _caught(play):
        there = f" stands there: {few(caught, 2)}"
        beside.append([*_WILL_BE_HIT, ("", ". "), ("marked", battlefield.CAUGHT), ("", there)])
    elif whole and threatened(play):
        beside.append(_WILL_BE_HIT)
    if _acid_blood(play) and (whole or len(beside) < _ROOMY or _acid_blood(play, "strike")):
        beside.append([("", _BLOOD)])
    if not whole:
        beside.append(_teams_row(play))
    # Squares to get off matter more than the ground, when there is no room for both.
    crowded = not whole and len(beside) >= enemies.CROWDED and threatened(play)
    if not crowded and (here := _ground(play)):
        bare = (name.removeprefix("the ").removeprefix("a ") for name in here)
        beside.append([("", f"Here: {', '.join(bare)}")])
    if notes := _notes(play):
        beside.append([("", capital(" · ".join(notes)))])
    if not whole:
        grid = battlefield.grid(play, squad, _COLUMNS, _ROWS)
        if len(beside) < len(grid):  # a key costs nothing in a row that the map takes anyway
            beside.append([("hint", _short_key(play, grid))])
        return Drawing(grid, beside)
    letters = battlefield.marine_signs(play)
    for team in TEAMS:
        if names := [f"{letters[f.id]} {play.people[f.id].name}" for f in squad if f.team == team]:
            beside.append([(team, f"{capital(team)} team: "), ("", ", ".join(names))])
    grid = battlefield.grid(play, squad, MOST_COLUMNS, MOST_ROWS)
    beside.append([("hint", ", ".join(battlefield.key(play, grid)))])
    you = square_name((figure_of(play, play.state.player) or squad[0]).cell)
    beside.append([("hint", f"A square is its column and row, as in {you}.")])
    return Drawing(grid, beside, large=True)


def _short_key(play: GamePlay, grid: list[list[Sign]]) -> str:
    """As much as fits in one row, without the place that the teams' row has named."""
    named = "".join(text for _, text in _teams_row(play))
    entries = [each for each in battlefield.key(play, grid) if each not in named]
    while len("  ".join(entries)) > _KEY_COLUMNS:
        entries.pop()
    return "  ".join(entries)


def in_words(play: GamePlay) -> list[str]:
    field, squad = fight_of(play), side(play, True)
    you = figure_of(play, play.state.player) or squad[0]

    def where(cell: Cell) -> str:
        angle = atan2(cell[1] - you.cell[1], cell[0] - you.cell[0])
        way = f"{inches(cell, you.cell)} inches {_BEARINGS[round(angle / (pi / 4)) % 8]}"
        return f"at {square_name(cell)}" + (f", {way}" if cell != you.cell else "")

    rows = []
    for team in TEAMS:
        if members := [each for each in squad if each.team == team]:
            names = joined([name_of(play, each) for each in members])
            sheltered = sum(in_cover(play, each) for each in members)
            rows.append(
                f"{capital(team)} is {where(centre(members))}: {names}; {sheltered} in cover."
            )
    for foes in enemies.grouped(play):
        title = f"{enemies.title_of(play, foes)} ({' '.join(tag(play, f) for f in foes)})"
        nearest = min(foes, key=lambda f: inches(f.cell, you.cell))
        rows.append(f"{title}, {where(nearest.cell)}: {enemies.intent(play, foes)}.")
    if not known_foes(play):
        rows.append("No enemy is in sight.")
    if exposed := _caught(play):
        rows.append(f"On squares that will be hit: {joined(exposed)}.")
    if _acid_blood(play):
        rows.append(f"{_BLOOD}.")
    marks = fight_spec(play).marks.items()
    places = [f"{capital(name)} is {where(mark(play, letter))}." for letter, name in marks]
    places += [f"A welded door is {where(door)}." for door in welded(play)[:3]]
    for door in field.shut[:3]:
        places.append(f"A {'sealed' if door in field.sealed else 'shut'} door is {where(door)}.")
    if here := _ground(play):
        places.append(f"Here: {joined(here)}.")
    rows += [" ".join(places), " ".join(f"{capital(note)}." for note in _notes(play))]
    return [f"  {row}" for row in rows if row]
