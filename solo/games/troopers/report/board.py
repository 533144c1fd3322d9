"""The field at a glance, and the status bar."""

from solo.combat import ground
from solo.combat.state import Intent
from solo.games.troopers.fight import enemies
from solo.games.troopers.fight.danger import fatal_chance
from solo.games.troopers.fight.state import Bug, GamePlay, fight_of
from solo.games.troopers.fight.wording import name
from solo.games.troopers.sheet import Sheet
from solo.games.troopers.stats import FAR, RANGES
from solo.narration.fights import arrivals, board_notes, said
from solo.narration.lines import bar
from solo.narration.reporter import headcount
from solo.words import counted, percent, times

_BAR = 6
_INTENTS = {
    "strike": "will strike {target}",
    "pounce": "will leap on {target}",
    "dive": "will dive on {target}",
    "spray": "will spray {target}",
    "shoot": "will shoot {target}",
    "shell": "shells {target}",
    "aim": "is getting ready",
    "burrow": "will come up under {target}",
    "call": "will call",
    "carry": "is carrying off {target}",
}


def board(play: GamePlay, plain: bool, brief: bool = False) -> list[str]:
    fight = play.state.fight
    if fight is None or not fight.bugs:
        return []
    crowded = len(fight.bugs) > 4
    alike: dict[tuple[int, str, int, str], list[Bug]] = {}
    for bug in sorted(fight.bugs, key=lambda bug: bug.range):
        intent = _intent(play, bug)
        if crowded and fight.intents.get(bug.id, Intent(do="")).do == "close":
            intent = "will reach the line" if fight.intents[bug.id].targets else intent
        alike.setdefault((bug.range, bug.kind, bug.hits, intent), []).append(bug)
    width = max(len(_title(play, group)) for group in alike.values())
    rows = [_row(play, group, key[-1], plain, width) for key, group in alike.items()]
    notes = [
        f"{name(play, person)} {state}"
        for person in play.party()
        if (state := condition(person.sheet)) and not fight.captor(person.id)
    ]
    for person in play.party():
        on_them = [
            b
            for b in fight.bugs
            if (i := fight.intents.get(b.id)) and i.do in enemies.ATTACKS and person.id in i.targets
        ]
        if on_them[1:]:
            notes.append(
                f"{name(play, person)} {percent(fatal_chance(play, on_them, person))} fatal in all"
            )
    return rows + board_notes(play, ["they go first", *notes] if fight.surprised else notes, brief)


def _intent(play: GamePlay, bug: Bug) -> str:
    fight = fight_of(play)
    if (intent := fight.intents.get(bug.id)) is None:
        return "is stopped for now"
    if fight.blocked and enemies.can_be_blocked(play, bug):
        return "cannot close"
    targets = [play.people[key] for key in intent.targets]
    usual = _INTENTS.get(intent.do, "")
    if intent.do == "close":
        band = RANGES[enemies.band_after(play, bug, intent)]
        usual = "will reach {target}" if targets else f"will close to {band}"
    elif intent.do == "carry" and bug.range == FAR:
        usual = "will be gone with {target}"
    elif intent.do == "wreck":
        thing = ground.feature(play, enemies.wrecked(play)).name if fight.ground else "nothing"
        usual = "will undo your work" if fight.progress else f"will wreck {thing}"
    if intent.do in enemies.ATTACKS and any(enemies.seizes_on(play, bug, who) for who in targets):
        usual = usual.replace(" {target}", " or seize {target}")
    whom = [name(play, who) for who in sorted(targets, key=lambda who: who is not play.player)]
    text = said(intent, usual, ", ".join(whom))
    if intent.brings:
        text += f": {arrivals(play, [intent.brings])}"
    if intent.do in enemies.ATTACKS and targets:
        text += f" · {percent(max(fatal_chance(play, [bug], who) for who in targets))} fatal"
    return text


def _row(play: GamePlay, group: list[Bug], intent: str, plain: bool, width: int) -> str:
    bug, keys = group[0], " ".join(each.id for each in group)
    breed = play.stats.bugs[bug.kind]
    title = _title(play, group)
    keys = f"{bug.id}-{group[-1].id}" if _in_a_run(group) else keys
    if plain:
        return (
            f"  {title} ({keys}), {RANGES[bug.range]}, {bug.hits} of {breed.hits} Hits, {intent}."
        )
    health = bar(-(-_BAR * bug.hits // breed.hits), _BAR, "█░")
    return f"  {RANGES[bug.range]:<7} {title:<{width}} {health} {bug.hits:>3} {keys}  {intent}"


def _title(play: GamePlay, group: list[Bug]) -> str:
    return times(play.stats.bugs[group[0].kind].name, len(group)) if group[1:] else group[0].name


def _in_a_run(group: list[Bug]) -> bool:
    return len(group) > 2 and int(group[-1].id[1:]) - int(group[0].id[1:]) == len(group) - 1


def enemy_numbers(play: GamePlay, kind: str, enemy: str) -> str:
    breed, bug = play.stats.bugs[kind], fight_of(play).bug(enemy) if enemy else None
    parts = [f"{bug.hits} of {breed.hits} Hits" if bug else f"{breed.hits} Hits"]
    parts += [f"Crunch {breed.crunch}D", f"damage +{breed.damage}"]
    if breed.shell:
        parts.append(f"{breed.shell} off every hit it takes")
    return f"{', '.join(parts)}." + (f" This round it {_intent(play, bug)}." if bug else "")


def condition(sheet: Sheet) -> str:
    if sheet.dying:
        return "dying"
    return "stunned" if sheet.stunned else "incapacitated (-2D)" if sheet.incapacitated else ""


def status(play: GamePlay) -> list[str]:
    sheet, supplies = play.player.sheet, play.state.supplies
    rank = play.stats.ranks[sheet.rank].short
    parts = [f"{rank} {play.player.name} {sheet.hits}/{sheet.most_hits}"]
    if play.state.switches["points"]:
        parts.append(f"{sheet.points} TP")
    parts.append(headcount(play))
    if play.state.fight:
        parts.append(counted(supplies.bursts, "burst"))
        parts += [counted(supplies.warheads, "nuke")] if supplies.warheads else []
    return parts
