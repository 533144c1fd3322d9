"""Psi talents in a fight, and the Queen's field that stops them."""

from solo.games.brutal.checks import test
from solo.games.brutal.events import Did
from solo.games.brutal.fight import attacks, senses
from solo.games.brutal.fight.harm import drain, heal
from solo.games.brutal.fight.state import (
    PSI_REACH,
    Figure,
    GamePlay,
    fight_of,
    in_sight,
    label,
    sheet_of,
    side,
)
from solo.games.brutal.schema import COMPLEXITY
from solo.games.brutal.sheet import has
from solo.games.brutal.terrain import Cell, inches

DAMPING = 24
HOSTILE = ("dominate", "blast")


def damped(play: GamePlay, cell: Cell) -> bool:
    return any(
        has(play.stats, sheet_of(play, each), "damping") and inches(each.cell, cell) <= DAMPING
        for each in fight_of(play).figures
    )


def obstacle(play: GamePlay, user: Figure, talent: str, target: Figure) -> str | None:
    """Why this talent cannot work on this target, if it cannot."""
    sheet = sheet_of(play, target)
    if inches(user.cell, target.cell) > PSI_REACH:
        return f"psi reaches only {PSI_REACH} inches"
    if damped(play, user.cell) or damped(play, target.cell):
        return f"no psi works within {DAMPING} inches of a Queen"
    if talent in HOSTILE and has(play.stats, sheet, "machine"):
        return "there is no mind there to touch"
    if talent == "dominate" and has(play.stats, sheet, "fearless"):
        return "that mind cannot be controlled"
    return None


def talent_against(play: GamePlay, user: Figure, target: Figure) -> str:
    known = (each for each in HOSTILE if each in sheet_of(play, user).talents)
    return next((each for each in known if not obstacle(play, user, each, target)), "")


def dice(play: GamePlay, user: Figure, talent: str, target: Figure) -> tuple[int, int]:
    own = sheet_of(play, user).abilities
    against = sheet_of(play, target).abilities["wp"] if talent in HOSTILE else COMPLEXITY
    return own["wp"] + own.get("ps", 0), against


def nearest_friend(play: GamePlay, figure: Figure) -> Figure | None:
    friends = in_sight(play, figure, [f for f in side(play, figure.ours) if f is not figure])
    return min(friends, key=lambda each: inches(each.cell, figure.cell), default=None)


def use(
    play: GamePlay, user: Figure, talent: str, target: Figure, victim: Figure | None = None
) -> bool:
    """Someone who is dominated loses the round, and attacks `victim` once."""
    sheet = sheet_of(play, user)
    against = dice(play, user, talent, target)[1]
    if test(play, user, "wp", against, "psi", sheet.abilities.get("ps", 0)) <= 0:
        return False
    if talent == "oneness":
        heal(play, sheet, label(user), label(user), play.roll(1, 6, user.id, "healing")[0])
    elif talent == "sense":
        senses.sweep(play, user, by_psi=True)
    elif talent == "blast":
        play.emit(Did(label(user), "blasts"))
        drain(play, user, target, play.roll(1, 6, user.id, "psi damage")[0], "psi")
    else:
        target.actions = 0
        fight_of(play).intents.pop(target.id, None)
        play.emit(Did(label(target), "dominated"))
        if victim and (gun := attacks.best_gun(play, target, victim)) is not None:
            attacks.attack(play, target, gun, victim)
    return True
