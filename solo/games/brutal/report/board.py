"""The map with what each enemy will do beside it, the same in words, and the status bar."""

from math import atan2, pi

from solo.combat import ground, rounds
from solo.games.brutal.armoury import with_numbers
from solo.games.brutal.fight import attacks
from solo.games.brutal.fight.doors import welded
from solo.games.brutal.fight.enemy_actions import victim
from solo.games.brutal.fight.orders import centre, threatened
from solo.games.brutal.fight.state import (
    HARMLESS,
    TEAMS,
    Figure,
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
from solo.games.brutal.report import battlefield
from solo.games.brutal.report.sheets import ratings
from solo.games.brutal.sheet import HIT_POINTS, has
from solo.games.brutal.terrain import MOST_COLUMNS, MOST_ROWS, Cell, inches, square_name
from solo.narration.drawing import Drawing, Sign
from solo.narration.fights import arrivals, said
from solo.words import capital, counted, joined, times

_ROWS, _COLUMNS = 7, 26
_CROWDED = 5  # rows beside the map
_BLOOD = "Acid blood: a kill burns marines next to it"
_BEARINGS = (
    "east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east",
)  # fmt: skip
_INTENTS = {
    "close": "closing",
    "strike": "will reach {target}",
    "shoot": "will shoot {target}",
    "watch": "will shoot whoever moves",
    "psi": "will blast {target}",
    "shell": "will shell {target}",
    "burrow": "will come up under {target}",
    "flank": "will get behind {target}",
    "call": "will call",
    "wait": "not moving",
    "flee": "running away",
}


def _target_name(play: GamePlay, key: str) -> str:
    figure = figure_of(play, key)
    return capital(key) if key in TEAMS else name_of(play, figure) if figure else "nobody"


def intent(play: GamePlay, foes: list[Figure]) -> str:
    """What these will do, who are all making the same move."""
    intents = fight_of(play).intents
    if (first := intents.get(foes[0].id)) is None:
        return "stopped"
    names = [_target_name(play, key) for foe in foes for key in intents[foe.id].targets]
    if first.do == "psi" and len(first.targets) > 1:
        return f"will make {names[0]} shoot {names[1]}"
    text = said(first, _INTENTS[first.do], ", ".join(dict.fromkeys(names)))
    if first.brings:
        text += f" {arrivals(play, [first.brings])}"
    return f"{text}, from behind" if foes[0].behind else text


def _groups(play: GamePlay) -> list[list[Figure]]:
    """Those of a kind that are doing the same. The dangerous come first, and then the near."""
    squad, groups = side(play, True), dict[tuple[str, str, bool, str], list[Figure]]()

    def urgency(foe: Figure) -> tuple[bool, int]:
        return move_of(play, foe) in HARMLESS, min(inches(foe.cell, each.cell) for each in squad)

    for foe in sorted(known_foes(play), key=urgency):
        move = move_of(play, foe)
        key = (sheet_of(play, foe).block, move, bool(foe.behind), foe.id if move == "psi" else "")
        groups.setdefault(key, []).append(foe)
    return [sorted(foes, key=lambda foe: (len(foe.id), foe.id)) for foes in groups.values()]


def _title(play: GamePlay, foes: list[Figure]) -> str:
    sheet = sheet_of(play, foes[0])
    kind = play.stats.kinds[sheet.block]
    name = kind.name if foes[0].name else name_of(play, foes[0])
    return (
        f"{name} {sheet.hp}/{sheet.most_hp}"
        if kind.phases and not foes[1:]
        else times(name, len(foes))
    )


def _foe_row(play: GamePlay, foes: list[Figure]) -> list[Sign]:
    sign = battlefield.foe_signs(play)[sheet_of(play, foes[0]).block]
    tags = " ".join(tag(play, foe) for foe in foes[:3]) + ("…" if foes[3:] else "")
    title = _title(play, foes[:1]) if len(foes) < 4 else _title(play, foes)
    lead = tags if tags.startswith(sign) else f"{tags} ({sign})"
    mood = "hint" if move_of(play, foes[0]) in HARMLESS else ""
    if len({sheet_of(play, foe).block for foe in foes}) > 1:
        return [("foe", few([tag(play, f) for f in foes], 4)), (mood, f": {intent(play, foes)}")]
    return [("foe", lead), (mood, f" {title}: {intent(play, foes)}")]


def _warnings(play: GamePlay) -> list[list[Sign]]:
    """The harm that no enemy's own row tells of."""
    danger, rows = threatened(play), list[list[Sign]]()
    if caught := [name_of(play, each) for each in side(play, True) if each.cell in danger]:
        rows.append([("marked", battlefield.CAUGHT), ("", f" on a ! square: {few(caught, 3)}")])
    if _acid_blood(play):
        rows.append([("", _BLOOD)])
    return rows


def _acid_blood(play: GamePlay) -> bool:
    return any(has(play.stats, sheet_of(play, foe), "acid") for foe in known_foes(play))


def _merged(play: GamePlay, groups: list[list[Figure]]) -> list[list[Figure]]:
    """Different kinds that will shoot or watch in the same way, put together."""
    found: dict[object, list[Figure]] = {}
    for foes in groups:
        move = move_of(play, foes[0])
        key = (move, bool(foes[0].behind)) if move in ("shoot", "watch") else foes[0].id
        found.setdefault(key, []).extend(foes)
    return list(found.values())


def _foe_rows(play: GamePlay, whole: bool) -> list[list[Sign]]:
    """On a crowded board, all that are merely closing share a row. So, if need be, do shooters."""
    groups = _groups(play)
    if not whole and len(groups) > _CROWDED:
        groups = _merged(play, groups)
    closing = [foes for foes in groups if move_of(play, foes[0]) == "close"]
    if whole or len(groups) < 3 or len(closing) < 2:
        return [_foe_row(play, foes) for foes in groups] or [[("hint", "Nothing in sight")]]
    last = ("hint", f"Closing: {', '.join(_title(play, foes) for foes in closing)}")
    return [*(_foe_row(play, foes) for foes in groups if foes not in closing), [last]]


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
        notes.append(f"hold {last - field.round + 1} more")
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
    beside = [*_foe_rows(play, whole), *_warnings(play)]
    beside.append(_teams_row(play))
    # Squares to get off matter more than the ground, when there is no room for both.
    crowded = not whole and len(beside) >= _CROWDED and threatened(play)
    if not crowded and (here := _ground(play)):
        bare = (name.removeprefix("the ").removeprefix("a ") for name in here)
        beside.append([("", f"Here: {', '.join(bare)}")])
    if notes := _notes(play):
        beside.append([("", capital(" · ".join(notes)))])
    if not whole:
        return Drawing(battlefield.grid(play, squad, _COLUMNS, _ROWS), beside)
    letters, marks = battlefield.marine_signs(play), fight_spec(play).marks
    for team in TEAMS:
        if names := [f"{letters[f.id]} {play.people[f.id].name}" for f in squad if f.team == team]:
            beside.append([(team, f"{capital(team)}: "), ("", ", ".join(names))])
    places = [f"{digit} {marks[letter]}" for letter, digit in battlefield.mark_signs(play).items()]
    beside.append([("hint", ", ".join([*places, *battlefield.KEY]))])
    beside.append([("hint", "A square is its column and row: `blue 5c` sends Blue there.")])
    return Drawing(battlefield.grid(play, squad, MOST_COLUMNS, MOST_ROWS), beside, large=True)


def in_words(play: GamePlay) -> list[str]:
    field, squad, danger = fight_of(play), side(play, True), threatened(play)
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
    for foes in _groups(play):
        tags, nearest = (
            " ".join(tag(play, f) for f in foes),
            min(foes, key=lambda f: inches(f.cell, you.cell)),
        )
        rows.append(f"{_title(play, foes)} ({tags}), {where(nearest.cell)}: {intent(play, foes)}.")
    if not known_foes(play):
        rows.append("No enemy is in sight.")
    if exposed := [name_of(play, each) for each in squad if each.cell in danger]:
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


def enemy_numbers(play: GamePlay, kind: str, enemy: str) -> str:
    stats, foe = play.stats, figure_of(play, enemy) if enemy else None
    block = stats.blocks[kind]
    race = stats.races[block.race]
    abilities = race.abilities | block.abilities
    most = HIT_POINTS * abilities["lf"]
    health = f"{sheet_of(play, foe).hp} of {most}" if foe else str(most)
    text = f'{health} HP. {ratings(abilities)}. Moves {race.speed}" an action.'
    text += f" Skin {race.skin}d, or {race.skin_burn}d against burn."
    if block.kit:
        text += f" Has {'; '.join(with_numbers(play, key) for key in dict.fromkeys(block.kit))}."
    if foe is None or foe not in known_foes(play):
        return text
    sharing = [name_of(play, each) for each in side(play, True) if each.cell == foe.cell]
    text += f" It is on square {square_name(foe.cell)}"
    text += f", with {joined(sharing)}." if sharing else "."
    text += f" This round: {intent(play, [foe])}."
    target, move = victim(play, foe), move_of(play, foe)
    if target and move in ("strike", "shoot"):
        gap = inches(foe.cell, target.cell) if move == "shoot" else 0
        if (gun := attacks.best_gun(play, foe, target, gap)) is not None:
            dice, against = attacks.dice_at(play, foe, gun, gap), attacks.against(play, gun, target)
            text += f" Its attack is {dice} dice against {against}."
    return text


def status(play: GamePlay) -> list[str]:
    sheet, squad = play.player.sheet, len(play.squad())
    parts = [
        f"{play.player.name} {sheet.hp}/{sheet.most_hp}",
        f"squad {squad}/{squad + len(play.state.run.fallen)}",
    ]
    if fallen := play.state.run.fallen:
        # The news of a death can scroll off the screen, and this line cannot.
        parts[-1] += f" (lost {play.people[fallen[-1]].name})"
    if play.state.fight:
        parts.append(counted(sum(person.sheet.reloads for person in play.squad()), "reload"))
    return parts
