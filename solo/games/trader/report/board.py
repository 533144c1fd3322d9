"""The shot track, the gap and everyone's Chase Points, at a glance."""

from solo.games.trader.fight.state import (
    BEATEN_AT,
    OURS,
    GamePlay,
    Vessel,
    enemies,
    fight_spec,
    hull,
    strain,
)
from solo.narration.lines import bar
from solo.words import counted

_BAR = 10


def board(play: GamePlay, plain: bool) -> list[str]:
    chase = play.state.fight
    if chase is None:
        return []
    foes = enemies(play)
    names = {OURS: "SHIP", **{foe.id: foe.id for foe in foes}}
    names |= {p.id: "you" if p is play.player else p.name for p in play.squad()}
    due: dict[int, list[str]] = {}
    for key, shot in sorted(chase.shots.items(), key=lambda each: -each[1]):
        if shot > 0 and key in names:
            due.setdefault(shot, []).append(names[key])
    track = ("; " if plain else " │ ").join(
        f"{shot} {' '.join(keys)}" for shot, keys in due.items()
    )
    rows = [f"  Shots  {track}"]
    rows += [_row(play, v, plain) for v in (chase.ours, *foes) if hull(play, v).scale != "fighter"]
    if fighters := [foe.id for foe in foes if hull(play, foe).scale == "fighter"]:
        rows.append(f"  {counted(len(fighters), 'fighter')}: {' '.join(fighters)}")
    notes = [f"Gap {chase.gap}", *(f"+2 {boost}" for boost in chase.boosts)]
    if hold := fight_spec(play).hold:
        notes.append(f"{counted(hold - chase.round + 1, 'sequence')} to last")
    return [*rows, "  " + " · ".join(notes)]


def _row(play: GamePlay, ship: Vessel, plain: bool) -> str:
    most, penalty = BEATEN_AT[hull(play, ship).scale], strain(play, ship)
    note = ("" if ship.id == OURS else f"means to {ship.aim}") + (f" {penalty}" if penalty else "")
    key = "you" if ship.id == OURS else ship.id
    if plain:
        return f"  {ship.name} ({key}): {ship.points} of {most} Chase Points. {note}".rstrip()
    filled = bar(min(_BAR, -(-_BAR * ship.points // most)), _BAR, "█░")
    return f"  {key:<6} {ship.name:<22} {filled} {ship.points:>2}/{most}  {note}".rstrip()


def status(play: GamePlay) -> list[str]:
    supplies, sheet = play.state.supplies, play.player.sheet
    parts = [supplies.ship, f"Fortune {sheet.fortune}", f"Classic {supplies.classic}"]
    if chase := play.state.fight:
        return [*parts, *([f"plan {chase.plan}"] if chase.plan else [])]
    return [
        *parts,
        f"{supplies.credits}k",
        *([f"damage {supplies.damage}"] if supplies.damage else []),
    ]
