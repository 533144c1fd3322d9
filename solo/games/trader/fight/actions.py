"""The ship's own actions: which there are, and the rolls for each."""

from solo.games.trader.checks import EDGE
from solo.games.trader.events import Move
from solo.games.trader.fight import attacks
from solo.games.trader.fight.attacks import BOOST, DECISIVE, DODGE, Attack
from solo.games.trader.fight.moves import MOVES
from solo.games.trader.fight.shots import PACES
from solo.games.trader.fight.state import (
    OURS,
    GamePlay,
    Vessel,
    fight_of,
    hull,
    strain,
    system_penalty,
)
from solo.games.trader.sheet import Modifier

VERBS: dict[str, tuple[Move, ...]] = {
    "fire": ("fire",),
    "open": ("open",),
    "close": ("close",),
    "both": ("open", "fire"),
    "strafe": ("close", "fire"),
    "ram": ("ram",),
}
AT_ONCE = -2


def open_verbs(play: GamePlay) -> list[str]:
    return [verb for verb in VERBS if verb != "ram" or fight_of(play).gap == "near"]


def modifiers(play: GamePlay, move: Move, first: bool) -> list[Modifier]:
    """For any roll by the pilot or the gunner. An edge goes to the first of a round."""
    chase = fight_of(play)
    return [
        ("damage", strain(play, chase.ours)),
        system_penalty(play, attacks.skill_for(move)),
        ("bridge", BOOST if attacks.station_for(move) in chase.boosts else 0),
        ("edge", EDGE * play.state.run.edge if first else 0),
    ]


def rolls(
    play: GamePlay, verb: str, foes: list[Vessel], shots: int, bonus: Modifier
) -> list[Attack]:
    """With two ships in `foes`, the pilot takes the first and the gunner the second."""
    ours, moves, found = fight_of(play).ours, VERBS[verb], list[Attack]()
    shared = [("pace", PACES[shots]), ("flying and firing", AT_ONCE if moves[1:] else 0), bonus]
    for move in moves:
        foe = foes[-1] if move == "fire" else foes[0]
        dodged = move == "fire" and foe.aim == "flee" and hull(play, foe).scale == "trader"
        attack = Attack(
            ship=OURS,
            target=foe.id,
            move=move,
            base=attacks.attack_value(play, ours, move),
            extra=[each for each in shared + modifiers(play, move, not found) if each[1]],
            vs=attacks.defence(play, foe, move) + (DODGE if dodged else 0),
            weight=attacks.weight(play, ours, foe, move),
            dodged=dodged,
            stops_at=_stops_at(play, foe, move),
        )
        found.append(attack)
    return found


def _stops_at(play: GamePlay, foe: Vessel, move: Move) -> int | None:
    scale, intent = hull(play, foe).scale, fight_of(play).intents.get(foe.id)
    if scale == "fighter":
        return DECISIVE
    if intent is None or move not in MOVES[intent.do].stopped_by:
        return None
    return DECISIVE if scale == "capital" else 0
