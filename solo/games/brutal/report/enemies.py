"""The enemy in words: what each will do, its rows on the board, and its sheet."""

from solo.games.brutal.armoury import with_numbers
from solo.games.brutal.fight import attacks
from solo.games.brutal.fight.enemy_actions import victim
from solo.games.brutal.fight.state import (
    HARMLESS,
    TEAMS,
    Figure,
    GamePlay,
    fight_of,
    figure_of,
    known_foes,
    move_of,
    name_of,
    sheet_of,
    side,
    tag,
)
from solo.games.brutal.fight.wording import by_number, few
from solo.games.brutal.report import battlefield
from solo.games.brutal.report.sheets import ratings
from solo.games.brutal.sheet import HIT_POINTS
from solo.games.brutal.terrain import inches, square_name
from solo.narration.drawing import Sign
from solo.narration.fights import arrivals, said
from solo.words import capital, joined, times

CROWDED = 5  # rows beside the map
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


def grouped(play: GamePlay) -> list[list[Figure]]:
    """Those of a kind that are doing the same. The dangerous come first, and then the near."""
    squad, groups = side(play, True), dict[tuple[str, str, bool, str], list[Figure]]()

    def urgency(foe: Figure) -> tuple[bool, int]:
        return move_of(play, foe) in HARMLESS, min(inches(foe.cell, each.cell) for each in squad)

    for foe in sorted(known_foes(play), key=urgency):
        move = move_of(play, foe)
        key = (sheet_of(play, foe).block, move, bool(foe.behind), foe.id if move == "psi" else "")
        groups.setdefault(key, []).append(foe)
    return [sorted(foes, key=by_number) for foes in groups.values()]


def title_of(play: GamePlay, foes: list[Figure]) -> str:
    sheet = sheet_of(play, foes[0])
    kind = play.stats.kinds[sheet.block]
    name = kind.name if foes[0].name else name_of(play, foes[0])
    return (
        f"{name} {sheet.hp}/{sheet.most_hp}"
        if kind.phases and not foes[1:]
        else times(name, len(foes))
    )


def _row(play: GamePlay, foes: list[Figure]) -> list[Sign]:
    sign = battlefield.foe_signs(play)[sheet_of(play, foes[0]).block]
    tags = " ".join(tag(play, foe) for foe in foes[:3]) + ("…" if foes[3:] else "")
    title = title_of(play, foes[:1]) if len(foes) < 4 else title_of(play, foes)
    lead = tags if tags.startswith(sign) else f"{tags} ({sign})"
    mood = "hint" if move_of(play, foes[0]) in HARMLESS else ""
    if len({sheet_of(play, foe).block for foe in foes}) > 1:
        return [("foe", few([tag(play, f) for f in foes], 4)), (mood, f": {intent(play, foes)}")]
    if not foes[0].name:  # a traitor, whose tag is their name
        return [("foe", sign), (mood, f" {title}: {intent(play, foes)}")]
    return [("foe", lead), (mood, f" {title}: {intent(play, foes)}")]


def _merged(play: GamePlay, groups: list[list[Figure]]) -> list[list[Figure]]:
    """Different kinds that will shoot or watch in the same way, put together."""
    found: dict[object, list[Figure]] = {}
    for foes in groups:
        move = move_of(play, foes[0])
        key = (move, bool(foes[0].behind)) if move in ("shoot", "watch") else foes[0].id
        found.setdefault(key, []).extend(foes)
    return list(found.values())


def rows(play: GamePlay, whole: bool) -> list[list[Sign]]:
    """On a crowded board, all that are merely closing share a row. So, if need be, do shooters."""
    groups = grouped(play)
    if not whole and len(groups) > CROWDED:
        groups = _merged(play, groups)
    closing = [foes for foes in groups if move_of(play, foes[0]) == "close"]
    if whole or len(groups) < 3 or len(closing) < 2:
        return [_row(play, foes) for foes in groups] or [[("hint", "Nothing in sight")]]
    last = ("hint", f"Closing: {', '.join(title_of(play, foes) for foes in closing)}")
    return [*(_row(play, foes) for foes in groups if foes not in closing), [last]]


def numbers(play: GamePlay, kind: str, enemy: str) -> str:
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
