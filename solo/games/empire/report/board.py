"""The board that each round shows, and the status bar."""

from solo.combat import ground
from solo.games.empire.fight import enemies as moves
from solo.games.empire.fight.damage_codes import DOWN, OBJECTS, track_of
from solo.games.empire.fight.forecast import FUSE, dangers
from solo.games.empire.fight.odds import Danger
from solo.games.empire.fight.specials import DUTIES
from solo.games.empire.fight.state import (
    BASE_AC,
    COMPUTER,
    RIDE,
    Foe,
    GamePlay,
    aboard,
    armour_class,
    beaten,
    enemies,
    fight_of,
    fight_spec,
    foe_of,
    in_order,
    out_at,
)
from solo.games.empire.fight.wording import name, names
from solo.games.empire.report.outline import armed
from solo.games.empire.sheet import TRAITOR, Body
from solo.games.empire.stats import Gear
from solo.narration.fights import arrivals, board_notes, said
from solo.narration.lines import bar
from solo.words import counted, percent, times

_MOODS = ("livid", "sulking", "indifferent", "gracious", "delighted")

_BAR = 4
_WIDTH = 78
_INTENTS = {
    "attack": "will shoot {target}",
    "lob": "will lob a grenade at {target}",
    "aim": "is getting ready for something worse",
    "grab": "will grab {target}",
    "flank": "will get round your cover",
    "hide": "will take cover",
    "call": "will call for more",
    "rally": "will rouse the rest: +2 next round",
    "close": "will close in",
    "reel": "is off balance, and will do nothing",
}
_PLURALS = {"is": "are", "has": "have"}
_WISHES = {
    "shoot": "wants {target} shot at, or its mood will suffer",
    "spare": "wants {target} left alone, or its mood will suffer",
    "stand": "wants nobody on the floor, or its mood will suffer",
    "punish": "will make an example of {target}",
}


def health(body: Body) -> str:
    notes = [track_of(body.machine)[body.stage]] if body.stage else []
    if body.stunned:
        notes.append("stunned")
    elif body.shaken:
        notes.append("Snafued")
    return ", ".join(notes) or "Okay"


def mood(level: int) -> str:
    return _MOODS[level + 2]


def effects(play: GamePlay, gear: Gear) -> str:
    names = {key: skill.brief for key, skill in play.stats.skills.items()} | play.stats.attributes
    found = [f"{amount:+} {names[key]}" for key, amount in gear.aids.items()]
    others = {
        f"{gear.ac:+} AC": gear.ac,
        f"DR {gear.armour}": gear.armour,
        f"{gear.credits} credits": gear.credits,
        f"+{counted(gear.clones, 'clone')}": gear.clones,
        "illegal": gear.illegal,
    }
    return ", ".join(found + [text for text, amount in others.items() if amount])


def board(play: GamePlay, plain: bool, brief: bool = False) -> list[str]:
    if play.state.fight is None:
        return []
    threats = dangers(play)
    alike: dict[tuple[str, int, int, str], list[Foe]] = {}
    for foe in enemies(play):
        key = (foe.kind, foe.stage, armour_class(play, foe.id), _intent(play, foe, threats))
        alike.setdefault(key, []).append(foe)
    groups = [(group, _agreeing(key[-1], len(group))) for key, group in alike.items()]
    rows = [_plain_row(play, *each) for each in groups] if plain else _rows(play, groups)
    rows += [f"  {row}" if plain else f"  !   {row}" for row in _own_side(play, threats)]
    if not plain:
        rows = [part for row in rows for part in _broken(row)]
    notes = board_notes(play, _rush(play) + _ride(play) + _beaten(play), brief)
    if brief:
        return rows + notes
    order = f"  Order: {_order(play)}"
    if notes and len(order) + len(notes[-1]) < _WIDTH:
        order += f" · {notes.pop().strip()}"
    return [*rows, order, *notes]


def _fatal(danger: Danger | None) -> str:
    if danger is None or not danger.fatal({}):
        return ""
    return f" · {percent(danger.fatal({}))} {'to wreck' if RIDE in danger.targets else 'fatal'}"


def _intent(play: GamePlay, foe: Foe, threats: dict[str, Danger]) -> str:
    fight = fight_of(play)
    if foe.id in fight.moved:
        return "has made its move"
    intent = fight.intents.get(foe.id)
    if intent is None or intent.do == "reel" or foe.shaken or foe.stunned:
        return _INTENTS["reel"]
    usual = _INTENTS.get(intent.do, "")
    if intent.do == "wreck":
        thing = ground.feature(play, moves.wrecked(play)).name if fight.ground else "nothing"
        return "will undo your work" if fight.progress else f"will wreck {thing}"
    weapon = play.stats.weapons[play.stats.enemies[foe.kind].weapon]
    if intent.do == "attack" and weapon.reach == "short":
        usual = "will go for {target}"
    text = said(intent, usual, names(play, intent.targets))
    if intent.brings:
        text += f": {arrivals(play, [intent.brings])}"
    return text + _fatal(threats.get(foe.id))


def _agreeing(intent: str, count: int) -> str:
    verb, space, rest = intent.partition(" ")
    return _PLURALS.get(verb, verb) + space + rest if count > 1 else intent


def _title(play: GamePlay, group: list[Foe]) -> tuple[str, str]:
    keys = " ".join(each.id for each in group)
    return keys, times(play.stats.enemies[group[0].kind].name, len(group))


def _plain_row(play: GamePlay, group: list[Foe], intent: str) -> str:
    (keys, title), foe = _title(play, group), group[0]
    return f"  {title} ({keys}), {health(foe)}, AC {armour_class(play, foe.id)}, {intent}."


def _rows(play: GamePlay, groups: list[tuple[list[Foe], str]]) -> list[str]:
    """In columns, unless lining them up would push a row over the edge."""
    heads, tails = [], []
    for group, intent in groups:
        (keys, title), foe = _title(play, group), group[0]
        whole = out_at(play, foe)
        left = bar(max(1, _BAR * (whole - foe.stage) // whole), _BAR, "█░")
        heads.append(f"  {keys:<3} {title}")
        tails.append(f"{left} AC {armour_class(play, foe.id):<2} {intent}")
    width = max(map(len, heads), default=0)
    if any(width + len(tail) > _WIDTH for tail in tails):
        width = 0
    return [f"{head:<{width}} {tail}" for head, tail in zip(heads, tails, strict=True)]


def _broken(row: str) -> list[str]:
    """A row that is too long breaks before its odds, so that they stay in one piece."""
    move, _, odds = row.rpartition(" · ")
    return [move, f"      {odds}"] if move and len(row) > _WIDTH + 1 else [row]


def _beaten(play: GamePlay) -> list[str]:
    keys = [foe.id for foe in enemies(play) if beaten(play, foe)]
    return [f"Down, and one hit from giving up: {names(play, keys)}"] if keys else []


def _own_side(play: GamePlay, threats: dict[str, Danger]) -> list[str]:
    """What a colleague, a stray grenade and the Computer have in mind."""
    fight, rows = fight_of(play), []
    if blunder := fight.blunder:
        idea = play.stats.blunders[blunder.kind]
        caught = [key for key in (blunder.victim, *sorted(blunder.foes)) if key]
        text = idea.says.replace("{target}", names(play, caught))
        risk = _fatal(threats.get(blunder.who))
        if idea.do == "prototype":
            risk = f" · {percent(idea.power / 20)} fatal, else a kill"
        rows.append(f"{name(play, blunder.who)} {text}{risk}")
    if fight.fuse:
        rows.append(
            f"A grenade has rolled up to {name(play, fight.fuse.target)}{_fatal(threats.get(FUSE))}"
        )
    if opinion := fight.opinion:
        wish = _WISHES[opinion.wish].replace("{target}", name(play, opinion.target))
        rows.append(f"The Computer {wish}{_fatal(threats.get(COMPUTER))}")
    return rows


def _order(play: GamePlay) -> str:
    """By initiative, with whatever would keep a trooper from firing."""
    entries = []
    for key in in_order(play):
        sheet = play.people[key].sheet if key in play.people else None
        note = ""
        if sheet and not sheet.alive:
            note = " (clone due)"
        elif sheet and sheet.stage == DOWN and not (sheet.stunned or sheet.shaken):
            note = f" ({health(sheet)}, can fire)"
        elif sheet and (sheet.stunned or sheet.shaken):
            note = " (stunned)" if sheet.stunned else " (no shot)"
        elif sheet and not sheet.arms and play.people[key].squad:
            note = " (unarmed)"
        entries.append(name(play, key) + note)
    return ", ".join(entries)


def _rush(play: GamePlay) -> list[str]:
    return (
        ["they rush you in the last"]
        if fight_of(play).round < (fight_spec(play).hold or 0) < 10
        else []
    )


def _ride(play: GamePlay) -> list[str]:
    ride = aboard(play)
    return (
        [f"{ride.name.lower()}: {OBJECTS[ride.stage]}, AC {armour_class(play, RIDE, True)}"]
        if ride
        else []
    )


def duties(play: GamePlay, who: str) -> list[str]:
    held = play.state.supplies.duties
    return [title for duty, (title, _) in DUTIES.items() if held.get(duty) == who]


def enemy_numbers(play: GamePlay, kind: str, enemy: str) -> str:
    block, foe = play.stats.enemies[kind], foe_of(play, enemy) if enemy else None
    ac = armour_class(play, foe.id) if foe else BASE_AC + block.size
    parts = [health(foe)] if foe else []
    parts += [f"AC {ac}", f"DR {block.armour}", f"attack {block.attack:+}"]
    parts.append(armed(play.stats.weapons[block.weapon]))
    if block.stubborn:
        parts.append("fights on when Down until it is hit again")
    if foe and block.phases and fight_of(play).phases.get(foe.id) == len(block.phases):
        parts.append("has made its last change")
    now = f" This round it {_intent(play, foe, dangers(play))}." if foe else ""
    return f"{', '.join(parts)}.{now}"


def status(play: GamePlay) -> list[str]:
    sheet = play.player.sheet
    parts = [f"{play.player.name} {health(sheet)}", counted(sheet.clones, "clone")]
    parts.append(f"{sheet.teamwork} TW")
    if sheet.treason:
        parts.append(f"Treason {bar(min(TRAITOR, sheet.treason), TRAITOR)}")
    if play.state.fight:
        parts.append(f"Computer {mood(play.state.supplies.mood)}")
    return parts
