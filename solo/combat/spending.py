"""When the player is asked about points that can be spent after a roll."""

from solo.combat.state import FightState
from solo.engine.decision import Decision
from solo.engine.play import AnyPlay

WORTH_ASKING = 0.25  # longer odds than this are not worth an interruption


def offer(play: AnyPlay, spend: Decision) -> None:
    """Ask, decide or let it stand, as the player's `points` order says: once a round at most."""
    fight = play.state.fight
    if play.state.spending == "auto":
        play.then(spend.advice(play).step)
    elif play.state.spending == "ask":
        if isinstance(fight, FightState):
            if fight.asked:
                return
            fight.asked = True
        play.then(spend)
