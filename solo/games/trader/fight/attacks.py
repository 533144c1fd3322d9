"""What a ship does on its shot: manoeuvre, fire, both, or ram."""

from typing import ClassVar

from solo.engine.decision import Decision
from solo.engine.state import Outcome
from solo.engine.step import Nothing, Option, Step
from solo.games.trader import swerve
from solo.games.trader.checks import EDGE, Attempt
from solo.games.trader.events import Dodged, Move, Moved
from solo.games.trader.fight.state import (
    BEATEN_AT,
    OURS,
    WEAPONS,
    GamePlay,
    Vessel,
    fight_of,
    hands_on,
    hull,
    skill_of,
    strain,
    vessel_of,
)
from solo.games.trader.schema import Gap
from solo.games.trader.sheet import Modifier

ACTION = 3
PACES = {1: -5, 2: -2, 3: 0, 4: 1, 5: 2, 6: 3}  # shots taken, and what that does to the roll
BOOST = 2
DODGE = 3
CAPITAL_DEFENCE = 5
SPLASH = 5  # a fighter is out on an outcome above this

_GAPS: dict[Move, Gap] = {"open": "far", "close": "near"}


def station_for(move: Move) -> str:
    return "guns" if move == "fire" else "pilot"


def attack_value(play: GamePlay, ship: Vessel, move: Move) -> int:
    if ship.id == OURS:
        skill = "guns" if move == "fire" else "piloting"
        return skill_of(play, hands_on(play, station_for(move)), skill)
    block = hull(play, ship)
    return block.guns if move == "fire" and block.scale != "fighter" else block.piloting


def defence(play: GamePlay, target: Vessel, move: Move) -> int:
    if hull(play, target).scale == "capital" and move == "fire":
        return CAPITAL_DEFENCE
    jammed = BOOST if target.id == OURS and "defence" in fight_of(play).boosts else 0
    return attack_value(play, target, "open") + jammed


def weight(play: GamePlay, ship: Vessel, target: Vessel, move: Move) -> int:
    """What is added to the outcome to make Chase Points."""
    mine, theirs = hull(play, ship), hull(play, target)
    if move == "fire":
        return WEAPONS[mine.scale] - theirs.frame
    if move == "ram":
        return mine.frame + 2 - theirs.frame
    return mine.handling + 2 - theirs.handling


def modifiers(play: GamePlay, ship: Vessel, move: Move, shots: int, both: bool) -> list[Modifier]:
    found = [
        ("pace", PACES[shots]),
        ("flying and firing", -2 if both else 0),
        ("damage", strain(play, ship)),
    ]
    if ship.id == OURS:
        found.append(("bridge", BOOST if station_for(move) in fight_of(play).boosts else 0))
        found.append(("edge", EDGE * play.state.run.edge))
    return found


def margin(play: GamePlay, ship: Vessel, target: Vessel, move: Move, shots: int, both: bool) -> int:
    bonus = sum(amount for _, amount in modifiers(play, ship, move, shots, both))
    return attack_value(play, ship, move) + bonus - defence(play, target, move)


def odds(play: GamePlay, ship: Vessel, target: Vessel, move: Move, shots: int, both: bool) -> float:
    needed = SPLASH + 1 if hull(play, target).scale == "fighter" else 0
    return swerve.chance(needed - margin(play, ship, target, move, shots, both))


def recoil(play: GamePlay, ship: Vessel, target: Vessel, move: Move) -> int:
    return max(0, hull(play, target).frame - hull(play, ship).frame) if move == "ram" else 0


def worth(
    play: GamePlay, ship: Vessel, target: Vessel, move: Move, shots: int, both: bool
) -> float:
    """Chase Points to expect. A fighter put out counts as a good hit."""
    if hull(play, target).scale == "fighter":
        return 10 * odds(play, ship, target, move, shots, both)
    lead = margin(play, ship, target, move, shots, both)
    cost = recoil(play, ship, target, move) * swerve.chance(-lead)
    return swerve.expected_points(lead, weight(play, ship, target, move)) - cost


class Act(Step, frozen=True):
    ship: str
    target: str
    moves: list[Move]
    shots: int = ACTION

    def run(self, play: GamePlay) -> None:
        chase, batteries = fight_of(play), hull(play, vessel_of(play, self.ship)).batteries
        chase.shots[self.ship] -= self.shots
        chase.shooting |= "fire" in self.moves or "ram" in self.moves
        rolls = (move for move in self.moves for _ in range(batteries if move == "fire" else 1))
        play.then(*(Pass(self, move) for move in rolls))


class Pass(Step, frozen=True):
    act: Act
    move: Move

    def run(self, play: GamePlay) -> None:
        act, move, chase = self.act, self.move, fight_of(play)
        ship, target = vessel_of(play, act.ship), vessel_of(play, act.target)
        if ship.out or target.out:
            return
        extra = modifiers(play, ship, move, act.shots, len(act.moves) > 1)
        vs, dodged = defence(play, target, move), _dodges(play, ship, target, move)
        if dodged:
            _dodge(play, target)
        ours = ship.id == OURS
        used = station_for(move) if ours else "defence"
        chase.boosts = [boost for boost in chase.boosts if boost != used]
        if ours:
            play.take_edge()
        who = hands_on(play, used).id if ours else ship.name
        skill, vs = "guns" if move == "fire" else "piloting", vs + (DODGE if dodged else 0)
        # Against a fighter, only the roll that puts it out is worth spending on.
        needs = vs + (SPLASH + 1 if hull(play, target).scale == "fighter" else 0)
        roll = Attempt(who, skill, attack_value(play, ship, move), needs, "move", extra, ours)
        play.then(roll, *[Brink(self, vs)] if not ours and not dodged else [], Land(self, who, vs))


def _dodges(play: GamePlay, ship: Vessel, target: Vessel, move: Move) -> bool:
    """Traders only. It costs a shot, so it is kept for attacks that would really hurt."""
    if hull(play, target).scale != "trader":
        return False
    threat = worth(play, ship, target, move, ACTION, False)
    if target.id != OURS:
        return target.aim == "flee" and threat > 6
    return threat > {"weather": 1, "run": 3.5}.get(fight_of(play).plan or "", 6)


def _dodge(play: GamePlay, ship: Vessel) -> None:
    fight_of(play).shots[ship.id] -= 1
    play.emit(Dodged(ship.name))


class Brink(Decision, frozen=True):
    """A hit that would end the chase can still be dodged, if that would make the difference."""

    attack: Pass
    vs: int

    settled: ClassVar[bool] = False

    def waits(self, play: GamePlay) -> bool:
        ours, outcome = fight_of(play).ours, play.state.outcome.total - self.vs
        extra = weight(play, vessel_of(play, self.attack.act.ship), ours, self.attack.move)
        room = BEATEN_AT["trader"] - ours.points
        return (
            outcome >= 0
            and outcome + extra >= room
            and (outcome < DODGE or outcome - DODGE + extra < room)
        )

    def question(self, play: GamePlay) -> str:
        return "That one would finish you."

    def options(self, play: GamePlay) -> list[Option]:
        return [
            Option("dodge", "Dodge, for one shot", Duck(), aliases=("yes",)),
            Option("stand", "Take it, and let it be over", Nothing(), aliases=("no",)),
        ]


class Duck(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        _dodge(play, fight_of(play).ours)
        play.state.outcome = Outcome(False, play.state.outcome.total - DODGE)


class Land(Step, frozen=True):
    attack: Pass
    who: str
    vs: int

    def run(self, play: GamePlay) -> None:
        act, move, chase = self.attack.act, self.attack.move, fight_of(play)
        ship, target = vessel_of(play, act.ship), vessel_of(play, act.target)
        outcome, scale = play.state.outcome.total - self.vs, hull(play, target).scale
        extra, hit = weight(play, ship, target, move), outcome >= 0
        points = max(0, outcome + extra) if hit and scale != "fighter" else 0
        cost = recoil(play, ship, target, move) if hit else 0
        gap = _GAPS.get(move) if hit and _GAPS.get(move) != chase.gap else None
        chase.gap = gap or chase.gap
        target.points += points
        target.outflown |= bool(points) and move in _GAPS
        target.out = outcome > SPLASH if scale == "fighter" else target.points >= BEATEN_AT[scale]
        ship.points += cost
        ship.out = bool(cost) and ship.points >= BEATEN_AT.get(hull(play, ship).scale, 1)
        sums = (outcome, extra, points, target.points)
        play.emit(Moved(self.who, move, target.name, scale, *sums, target.out, gap, cost))
