"""Finding the other side: spotting, sensors and sense living."""

from solo.games.brutal.checks import test
from solo.games.brutal.events import Did
from solo.games.brutal.fight.harm import horror
from solo.games.brutal.fight.state import (
    Figure,
    GamePlay,
    Sight,
    detects,
    fight_of,
    in_sight,
    label,
    sheet_of,
    side,
)
from solo.games.brutal.sheet import has, race_of

TRACKED = 2  # more rounds for which the squad follows what a sweep has found


def look_round(play: GamePlay, figure: Figure) -> None:
    """Spotting is NT against the hider's CN. Anyone's first monster is a test of nerve."""
    sheet = sheet_of(play, figure)
    if figure.ours:
        spot(play, figure)
    if (sheet.seen_monster or not figure.ours) and not figure.asleep:
        return
    seen = in_sight(play, figure, side(play, not figure.ours))
    if figure.asleep and seen:
        against = sheet_of(play, seen[0]).abilities["cn"]
        bonus = race_of(play.stats, sheet).spotting
        if test(play, figure, "nt", against, "spot", bonus) > 0:
            for each in side(play, False):
                each.asleep = False
    if not sheet.seen_monster and any(has(play.stats, sheet_of(play, f), "monster") for f in seen):
        sheet.seen_monster = True
        horror(play, figure)


def spot(play: GamePlay, figure: Figure, bonus: int = 0) -> None:
    """NT against the CN of each hider in sight."""
    sight = Sight(play)
    for foe in side(play, False):
        if foe.hidden and sight.sees(figure, figure.cell, foe.cell):
            against = sheet_of(play, foe).abilities["cn"]
            foe.hidden = test(play, figure, "nt", against, "spot", bonus) <= 0


def sweep(play: GamePlay, figure: Figure, by_psi: bool) -> None:
    for foe in side(play, False):
        foe.hidden &= not detects(play, figure, foe, by_psi)
    fight_of(play).sensed = fight_of(play).round + TRACKED
    play.emit(Did(label(figure), "senses"))
