"""The ship's own actions: which there are, and the rolls for each."""

from solo.games.trader.checks import EDGE
from solo.games.trader.events import Move
from solo.games.trader.fight import attacks
from solo.games.trader.fight.attacks import BOOST, DECISIVE, DODGE, Attack
from solo.games.trader.fight.moves import MOVES
from solo.games.trader.fight.state import (
    OURS,
    GamePlay,
    Vessel,
    fight_of,
    hull,
    is_fighter,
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
EXPECTED = -2
COUNTER = 4  # more Chase Points, for a hit of the kind that stops the target's declared move


def open_verbs(play: GamePlay) -> list[str]:
    return [verb for verb in VERBS if verb != "ram" or fight_of(play).gap == "near"]


def modifiers(play: GamePlay, move: Move) -> list[Modifier]:
    """For any roll by the pilot or the gunner."""
    chase = fight_of(play)
    found = [
        ("damage", strain(play, chase.ours)),
        system_penalty(play, attacks.skill_for(move)),
        ("bridge", BOOST if attacks.station_for(move) in chase.boosts else 0),
    ]
    return [each for each in found if each[1]]


def expected(play: GamePlay, move: Move, foe: Vessel) -> list[Modifier]:
    """For the same manoeuvre twice running. To a fighter, they are all the same."""
    flown = fight_of(play).flown
    if flown and move in attacks.GAPS and (move == flown or is_fighter(play, foe)):
        return [("expected", EXPECTED)]
    return []


def edge(play: GamePlay) -> Modifier:
    """It goes to the ship's first roll of a round."""
    return "edge", EDGE * play.state.run.edge


def plain_roll(play: GamePlay, move: Move, foe: Vessel, dodging: bool) -> Attack:
    """Before its pace, an edge or anything else that the plan adds."""
    ours = fight_of(play).ours
    dodged = move == "fire" and foe.aim == "flee" and hull(play, foe).scale == "trader"
    stops_at = _stops_at(play, foe, move, dodging)
    counters = stops_at is not None and not is_fighter(play, foe)
    tiring = [("low on fuel", bonus)] if (bonus := attacks.low_fuel(play)) else []
    return Attack(
        ship=OURS,
        target=foe.id,
        move=move,
        base=attacks.attack_value(play, ours, move),
        extra=modifiers(play, move) + expected(play, move, foe) + tiring,
        vs=attacks.defence(play, foe, move) + (DODGE if dodged else 0),
        weight=attacks.weight(play, ours, foe, move) + (COUNTER if counters else 0),
        dodged=dodged,
        stops_at=stops_at,
    )


def _stops_at(play: GamePlay, foe: Vessel, move: Move, dodging: bool) -> int | None:
    scale, intent = hull(play, foe).scale, fight_of(play).intents.get(foe.id)
    if scale == "fighter":
        return DECISIVE
    if dodging or intent is None or move not in MOVES[intent.do].stopped_by:
        return None
    return DECISIVE if scale == "capital" else 0
