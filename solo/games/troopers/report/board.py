"""The field at a glance, and the status bar."""

from itertools import groupby

from solo.games.troopers.fight.state import Bug, GamePlay, fight_spec
from solo.games.troopers.sheet import Sheet
from solo.games.troopers.stats import RANGES
from solo.narration.lines import bar
from solo.words import capital, counted

_BAR = 8


def board(play: GamePlay, plain: bool) -> list[str]:
    field = play.state.fight
    if field is None or not field.bugs:
        return []
    bugs = sorted(field.bugs, key=lambda bug: bug.range)
    alike = groupby(bugs, lambda bug: (bug.range, bug.kind, bug.hits, bug.on, bug.carrying))
    rows = [_row(play, list(group), plain) for _, group in alike]
    fight, notes = fight_spec(play), []
    if fight.task:
        notes.append(f"{capital(fight.task.do)}: {field.progress} of {fight.task.need}")
    if last := fight.hold or fight.limit:
        left = last - max(1, field.round) + 1
        notes.append(f"{counted(left, 'round')} {'to hold' if fight.hold else 'left'}")
    notes += [
        f"{'you' if person is play.player else person.name} {state}"
        for person in play.party()
        if (state := condition(person.sheet)) and not field.captor(person.id)
    ]
    return rows + (["  " + " · ".join(notes)] if notes else [])


def _row(play: GamePlay, group: list[Bug], plain: bool) -> str:
    bug = group[0]
    breed, victim = play.stats.bugs[bug.kind], play.people.get(bug.carrying or bug.on)
    name = f"{breed.name}s" if group[1:] else bug.name
    keys = " ".join(each.id for each in group)
    doing = ""
    if victim:
        whom = "you" if victim is play.player else victim.name
        doing = f"{'carrying' if bug.carrying else 'on'} {whom}"
    if plain:
        where = f"{name} ({keys}), {RANGES[bug.range]}, {bug.hits} of {breed.hits} Hits"
        return f"  {where}{', ' + doing if doing else ''}."
    health = bar(-(-_BAR * bug.hits // breed.hits), _BAR, "█░")
    name = f"{len(group)} {name}" if group[1:] else name
    return f"  {RANGES[bug.range]:<8} {name:<11} {health} {bug.hits:>3}  {keys}  {doing}".rstrip()


def condition(sheet: Sheet) -> str:
    if sheet.dying:
        return "dying"
    return "stunned" if sheet.stunned else "incapacitated" if sheet.incapacitated else ""


def status(play: GamePlay) -> list[str]:
    sheet, supplies, squad = play.player.sheet, play.state.supplies, len(play.squad())
    rank = play.stats.ranks[sheet.rank].short
    parts = [f"{rank} {play.player.name} {sheet.hits}/{sheet.most_hits}"]
    if play.state.switches["points"]:
        parts.append(f"{sheet.points} TP")
    missing = sum(person.squad and person.standing == "taken" for person in play.people.values())
    parts.append(f"squad {squad}/{squad + missing + len(play.state.run.fallen)}")
    if play.state.fight:
        parts.append(counted(supplies.bursts, "burst"))
        parts += [counted(supplies.warheads, "nuke")] if supplies.warheads else []
    return parts
