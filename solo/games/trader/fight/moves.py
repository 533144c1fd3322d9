"""What an enemy ship can declare, and what stops each thing."""

from dataclasses import dataclass

from solo.combat.schema import Move as WrittenMove
from solo.games.trader.events import FLYING, Move
from solo.games.trader.fight.harm import CARGO
from solo.games.trader.stats import Ship


@dataclass(frozen=True)
class MoveRule:
    does: str  # for `sheet`
    says: str  # on the board
    attack: Move | None = None
    aims_at: str = ""
    stopped_by: tuple[Move, ...] = ()  # a success at any of these against it
    near_only: bool = False
    homing: bool = False  # a dodge is no use against it


MOVES = {
    "press": MoveRule("shoot, ram or outfly you, as suits it best", ""),
    "fire": MoveRule("fire", "will fire", "fire", "", FLYING),
    "close": MoveRule("close on you", "will close in", "close"),
    "open": MoveRule("pull away", "will pull away", "open"),
    "ram": MoveRule("ram", "will ram you", "ram", "", ("open",), near_only=True),
    "bolt": MoveRule("make a dash", "will make a dash", "open", "", ("close",)),
    "cripple": MoveRule("shoot at your drive", "will shoot at {target}", "fire", "drive", FLYING),
    "disarm": MoveRule("shoot at your turret", "will shoot at {target}", "fire", "turret", FLYING),
    "blind": MoveRule("shoot at your sensors", "will shoot at {target}", "fire", "sensors", FLYING),
    "rake": MoveRule("shoot at one of the crew", "will shoot at {target}", "fire", "crew", FLYING),
    "missile": MoveRule(
        "launch at a system, and no dodge helps",
        "has a missile for {target}",
        "fire",
        "system",
        ("fire",),
        homing=True,
    ),
    "grapple": MoveRule(
        "clamp your drive", "will grapple {target}", "close", "drive", ("open", "ram"), True
    ),
    "barge": MoveRule(
        "ram where the crew sit", "will ram, and hurt {target}", "ram", "crew", ("open",), True
    ),
    "snatch": MoveRule(
        "steal cargo", "will snatch at {target}", "close", CARGO, ("open", "fire"), True
    ),
    "lock": MoveRule(
        "mark you for +2", "will mark you: +2 to their next attacks", None, "", ("fire",)
    ),
    "call": MoveRule("call for help", "will call for help:", None, "", ("fire",)),
    "mend": MoveRule("mend itself, once", "will mend itself", None, "", ("fire", "ram")),
    "wait": MoveRule("do nothing", "is turning, and cannot attack"),
}

_USUAL = {
    "fighter": [
        WrittenMove(do="press", weight=3),
        WrittenMove(do="disarm", power=4),
        WrittenMove(do="blind", power=4),
        WrittenMove(do="missile", power=8, when=["dodged"]),
        WrittenMove(do="rake", power=5, when=["still"]),
    ],
    "trader": [
        WrittenMove(do="press", weight=2),
        WrittenMove(do="cripple", power=1),
        WrittenMove(do="missile", power=1),
        WrittenMove(do="missile", power=4, when=["dodged"]),
        WrittenMove(do="rake", power=3, when=["still"]),
    ],
    "capital": [
        WrittenMove(do="fire", weight=3),
        WrittenMove(do="cripple"),
        WrittenMove(do="missile", power=2, when=["dodged"]),
        WrittenMove(do="rake", power=2, when=["still"]),
    ],
}


def usual_moves(ship: Ship) -> list[WrittenMove]:
    return _USUAL[ship.scale]
