"""One roll of a ship against another: a manoeuvre, a shot or a ram.

Its numbers are fixed when the plan is chosen, so the odds on the menu are the odds that are rolled.
"""

from solo.combat.events import Unperformed
from solo.engine.step import Step
from solo.games.trader import swerve
from solo.games.trader.checks import Attempt
from solo.games.trader.events import Battered, Dodged, Move, Moved, Stopped
from solo.games.trader.fight import harm
from solo.games.trader.fight.state import (
    BEATEN_AT,
    OURS,
    WEAPONS,
    GamePlay,
    Vessel,
    enemies,
    fight_of,
    hands_on,
    hull,
    is_fighter,
    most_points,
    skill_of,
    stop,
    vessel_of,
)
from solo.games.trader.schema import Gap
from solo.games.trader.sheet import Modifier

BOOST = 2
DODGE = 3
CAPITAL_DEFENCE = 5
DUEL = 4  # more Chase Points a hit, for each sequence after the first
LOW_FUEL = 2  # to rolls against fighters on their own, likewise
DECISIVE = 6  # the outcome that puts a fighter out, or stops a capital ship's move

GAPS: dict[Move, Gap] = {"open": "far", "close": "near"}
_PURPOSES = {"open": "pull away from", "close": "close on", "fire": "hit", "ram": "ram"}


def station_for(move: Move) -> str:
    return "guns" if move == "fire" else "pilot"


def skill_for(move: Move) -> str:
    return "guns" if move == "fire" else "piloting"


def attack_value(play: GamePlay, ship: Vessel, move: Move) -> int:
    if ship.id == OURS:
        return skill_of(play, hands_on(play, station_for(move)), skill_for(move))
    block = hull(play, ship)
    return block.guns if move == "fire" and block.scale != "fighter" else block.piloting


def defence(play: GamePlay, target: Vessel, move: Move) -> int:
    if hull(play, target).scale == "capital" and move == "fire":
        return CAPITAL_DEFENCE
    return attack_value(play, target, "open")


def duel_points(play: GamePlay) -> int:
    """What a trader's hits gain, on either side, as a chase with just one larger ship drags on."""
    chase = fight_of(play)
    if chase.round < 2:
        return 0
    larger = sum(not is_fighter(play, foe) for foe in enemies(play))
    return DUEL * min(2, chase.round - 1) if larger == 1 else 0


def low_fuel(play: GamePlay) -> int:
    """What the ship's rolls gain, as a chase with nothing but fighters drags on."""
    alone = all(is_fighter(play, foe) for foe in enemies(play))
    return LOW_FUEL * max(0, min(2, fight_of(play).round - 1)) if alone else 0


def weight(play: GamePlay, ship: Vessel, target: Vessel, move: Move) -> int:
    """What is added to the outcome to make Chase Points."""
    mine, theirs = hull(play, ship), hull(play, target)
    duel = duel_points(play) if mine.scale == "trader" and theirs.scale != "fighter" else 0
    if move == "fire":
        return WEAPONS[mine.scale] - theirs.frame + duel
    if move == "ram":
        return mine.frame + 2 - theirs.frame + duel
    return mine.handling + 2 - theirs.handling + duel


def recoil(play: GamePlay, ship: Vessel, target: Vessel, move: Move) -> int:
    return max(0, hull(play, target).frame - hull(play, ship).frame) if move == "ram" else 0


class Attack(Step, frozen=True, kw_only=True):
    ship: str
    target: str
    move: Move
    base: int
    extra: list[Modifier]
    vs: int  # with any dodge, jamming and cover
    weight: int
    dodged: bool = False
    stops_at: int | None = None  # ours: the outcome that stops the target's declared move
    declared: bool = False  # theirs: it is the declared move, and is not made if that is stopped
    aimed_at: str = ""  # theirs: the system, cargo or person that a hit knocks out
    homing: bool = False  # theirs: it cannot be dodged
    unasked: bool = False

    @property
    def lead(self) -> int:
        """The outcome on a swerve of nothing."""
        lead = self.base - self.vs
        for _, amount in self.extra:
            lead += amount
        return lead

    @property
    def odds(self) -> float:
        return swerve.chance(-self.lead)

    @property
    def expected_points(self) -> float:
        return swerve.expected_points(self.lead, self.weight)

    def run(self, play: GamePlay) -> None:
        chase = fight_of(play)
        ship, target = vessel_of(play, self.ship), vessel_of(play, self.target)
        if ship.id == OURS and target.out:
            who = hands_on(play, station_for(self.move)).id
            play.emit(Unperformed(who, f"holds off: {target.name} is already out."))
        if ship.out or target.out or (self.declared and ship.id not in chase.intents):
            return
        if chase.given_up:
            return
        chase.shooting |= self.move not in GAPS
        if self.dodged:
            chase.shots[target.id] -= 1
            play.emit(Dodged(target.name))
        ours = ship.id == OURS
        who = hands_on(play, station_for(self.move)).id if ours else ship.name
        margin, to, urgent = self._stake(play, target)
        skill, needs = skill_for(self.move), self.vs + margin
        roll = Attempt(who, skill, self.base, needs, "move", self.extra, ours, to, urgent)
        play.then(roll, Land(self, who))

    def _stake(self, play: GamePlay, target: Vessel) -> tuple[int, str, bool]:
        """The outcome that a point would be spent to reach, what for, and whether it matters."""
        if is_fighter(play, target):
            return DECISIVE, f"put {target.name} out", True
        plain = 0, f"{_PURPOSES[self.move]} {target.name}", False
        if self.ship != OURS:
            return plain
        most = most_points(play, target)
        fills = max(0, most - target.points - self.weight)
        if fills == 0 and most == BEATEN_AT[hull(play, target).scale]:
            return 0, f"beat {target.name}", True
        intent = fight_of(play).intents.get(target.id)
        if intent is None or intent.do == "wait":
            return plain
        if self.stops_at is None and fills:
            return 0, f"{plain[1]} (for points only)", False
        margin = fills if self.stops_at is None else min(fills, self.stops_at)
        return margin, f"stop {target.name}", True


class Land(Step, frozen=True):
    attack: Attack
    who: str

    def run(self, play: GamePlay) -> None:
        attack, chase = self.attack, fight_of(play)
        ship, target = vessel_of(play, attack.ship), vessel_of(play, attack.target)
        outcome, scale = play.state.outcome.total - attack.vs, hull(play, target).scale
        points, cost, gap = 0, 0, None
        if outcome >= 0:
            cost = recoil(play, ship, target, attack.move)
            gap = _new_gap(play, target if ship.id == OURS else ship, attack.move)
            chase.gap = gap or chase.gap
            if scale == "fighter":
                target.out = outcome >= DECISIVE
            else:
                points = add_points(play, target, max(0, outcome + attack.weight))
        if cost and is_fighter(play, ship):
            ship.out = True
        elif cost:
            if target.out:  # whoever is beaten first has lost, so the cost cannot undo the win
                cost = min(cost, BEATEN_AT[hull(play, ship).scale] - 1 - ship.points)
            add_points(play, ship, cost)
        sums = (outcome, attack.weight, points, target.points, target.out)
        short = attack.stops_at is not None and outcome < attack.stops_at
        unstopped = short and scale == "capital" and target.points < most_points(play, target)
        flags = (bool(attack.aimed_at), attack.unasked, unstopped)
        play.emit(Moved(self.who, attack.move, target.name, scale, *sums, gap, cost, *flags))
        if outcome >= 0 and ship.id == OURS:
            chase.results.append("scored")
            spoiled = attack.stops_at is not None and outcome >= attack.stops_at
            check_stopped(play, target, spoiled)
        elif outcome >= 0:
            if attack.dodged:
                chase.results.append("struck")
            if attack.aimed_at:
                harm.knock_out(play, ship, attack.aimed_at)


def _new_gap(play: GamePlay, foe: Vessel, move: Move) -> Gap | None:
    """The gap is to the larger ships, if there are any."""
    if is_fighter(play, foe) and not all(is_fighter(play, each) for each in enemies(play)):
        return None
    return GAPS.get(move) if GAPS.get(move) != fight_of(play).gap else None


def add_points(play: GamePlay, ship: Vessel, points: int) -> int:
    """Returns how many it took, which is fewer for a boss that reaches its next phase."""
    beaten, most = BEATEN_AT[hull(play, ship).scale], most_points(play, ship)
    if most < beaten:
        points = max(0, min(points, most - ship.points))
    ship.points += points
    ship.out = ship.points >= beaten
    return points


def batter(play: GamePlay, ship: Vessel, points: int) -> None:
    """Chase Points that come from no attack. Any at all put a fighter out."""
    if is_fighter(play, ship):
        ship.out, points = True, 0
    else:
        points = add_points(play, ship, points)
    play.emit(Battered(ship.name, ship.id == OURS, points, ship.points, ship.out))


def check_stopped(play: GamePlay, foe: Vessel, spoiled: bool) -> None:
    """A move is also stopped by beating the ship, or by bringing a boss to its next phase."""
    if foe.out:
        fight_of(play).results.append(f"beaten {foe.id}")
        stop(play, foe.id)
        return
    changes = not is_fighter(play, foe) and foe.points >= most_points(play, foe)
    if (spoiled or changes) and stop(play, foe.id):
        play.emit(Stopped([foe.name]))
