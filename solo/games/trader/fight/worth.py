"""What a plan is worth to the careful bot, counted in systems knocked out.

It reads only what the board shows and the chase as its mission wrote it.
"""

from solo.combat import ground
from solo.games.trader.fight import attacks, specials
from solo.games.trader.fight.attacks import Attack
from solo.games.trader.fight.execution import CarryOut
from solo.games.trader.fight.forecast import Forecast
from solo.games.trader.fight.harm import CARGO
from solo.games.trader.fight.moves import MOVES
from solo.games.trader.fight.state import (
    ACTION,
    BEATEN_AT,
    GamePlay,
    Vessel,
    actions_until,
    enemies,
    fight_of,
    fight_spec,
    hull,
    is_fighter,
    vessel_of,
)

_ROUND = 0.13  # what one more round of an enemy ship's attention usually costs
_FIGHTER = 0.15  # and of a whole flight of fighters'
_HULL = 0.09  # all the room that is left on the ship's own bar, for each round to come
_THEIR_POINT = 0.022
_LATE_POINT = 0.009  # on a ship that is unlikely to be beaten before the chase is outlasted
_USUAL_POINTS = 6  # scored by an action
_USUAL_ROUNDS = 5
_SUPPORT = {"lock": 0.15, "call": 0.3, "mend": 0.25}
_KEPT = {"ghost": 0.05, "sand": 0.05, "burn": 0.04, "dump": 0.1, "hazard": 0.02, "sling": 0.02}
_MEND = 0.18  # for keeping it until the ship is in more need
_CARGO = 0.25
_DEFEAT = 1.2
_NOTICED = 0.12  # a dodge brings out their missiles


class Scales:
    """The prices of things in the present round."""

    def __init__(self, play: GamePlay) -> None:
        self.play, self.chase = play, fight_of(play)
        hold = fight_spec(play).hold
        self.holding = hold is not None
        self.rounds_left = _USUAL_ROUNDS
        if hold:
            self.rounds_left = actions_until(play, hold) - 1
        self.only_fighters = all(is_fighter(play, foe) for foe in enemies(play))
        self.room = room = max(1, BEATEN_AT["trader"] - self.chase.ours.points)
        self.our_point = 0.004 + min(0.1, _HULL * min(self.rounds_left + 1, 5) / room)
        self._priced: list[tuple[list[Attack], list[tuple[str, float, float]]]] = []
        self.wants_near = self.chase.plan == "board" or fight_spec(play).fates[:1] == ["board"]

    def worth(self, plan: CarryOut, ahead: Forecast) -> float:
        return self._ships_action(plan, ahead) + self._special(plan) - self._danger(plan, ahead)

    def _danger(self, plan: CarryOut, ahead: Forecast) -> float:
        total, points = self._shot() * (plan.shots - ACTION), 0.0
        for ship, cost, expected in self._threats(plan.theirs):
            made = 1 - ahead.stops.get(ship, 0.0)
            total, points = total + cost * made, points + expected * made
        return (
            total
            + _DEFEAT
            * min(1.0, points / (self.room + specials.relief(self.play, plan.special) + 4)) ** 2
        )

    def _threats(self, theirs: list[Attack]) -> list[tuple[str, float, float]]:
        """Each one's cost and Chase Points, with the ship whose stopping would prevent it."""
        for known, found in self._priced:
            if known is theirs:
                return found
        found = []
        for attack in theirs:
            cost = self.our_point * attack.expected_points
            if attack.aimed_at:
                cost += attack.odds * (_CARGO if attack.aimed_at == CARGO else 1)
            if attack.dodged:
                cost += self._shot()
            found.append((attack.ship if attack.declared else "", cost, attack.expected_points))
        if self.rounds_left:
            if any(attack.dodged for attack in theirs):
                found.append(("", _NOTICED, 0.0))
            for key, intent in self.chase.intents.items():
                if intent.do in _SUPPORT:
                    found.append((key, _SUPPORT[intent.do], 0.0))
        self._priced.append((theirs, found))
        return found

    def _shot(self) -> float:
        return (0.4 if self.holding else 1) * _ROUND / ACTION

    def _harm(self, foe: Vessel, points: float, finishes: float) -> float:
        if is_fighter(self.play, foe):
            share = 0.5 if self.only_fighters else 0.35
            return finishes * _FIGHTER * share * min(self.rounds_left, 4)
        left = BEATEN_AT[hull(self.play, foe).scale] - foe.points
        in_time = not self.holding or left <= _USUAL_POINTS * self.rounds_left
        point = _THEIR_POINT if in_time else _LATE_POINT
        return points * point * (1 + foe.points / 100) + finishes * 0.1

    def _ships_action(self, plan: CarryOut, ahead: Forecast) -> float:
        if not plan.ours:
            return 0.0
        first, foe = plan.ours[0], vessel_of(self.play, plan.ours[0].target)
        total = sum(
            self._harm(vessel_of(self.play, key), effect.points, effect.finishes)
            for key, effect in ahead.effects.items()
        )
        recoil = attacks.recoil(self.play, self.chase.ours, foe, first.move)
        total -= self.our_point * recoil * first.odds
        if first.move in attacks.GAPS:
            total += 0.08 if self.chase.still and self.rounds_left else 0.0
            wanted = "close" if self.wants_near else "open"
            total += 0.02 if first.move == wanted else 0.0
            if self.rounds_left and any(
                MOVES[move.do].near_only for move in hull(self.play, foe).moves
            ):
                total += 0.1 if first.move == "open" else -0.1
            if self.wants_near and foe.points >= 20 and attacks.GAPS[first.move] != self.chase.gap:
                total += 0.15 if first.move == "close" else -0.15
        if plan.fires and "held" in self.chase.ground.values():
            total -= 0.04 * min(self.rounds_left, 3)
        return total

    def _special(self, plan: CarryOut) -> float:
        if (tried := plan.special) is None:
            return 0.0
        later = min(self.rounds_left, 3)
        total = -_KEPT.get(tried.special, 0.0) * (0.4 + 0.2 * later)
        total -= self.our_point * tried.strain
        match tried.special:
            case "parley":
                total += tried.odds * (0.2 + 0.2 * later)
            case "patch":
                total += tried.odds * 0.2 if specials.missed(self.play, tried.target) else -0.2
            case "mend":
                total += self.our_point * specials.relief(self.play, tried) - _MEND * (
                    0.4 + 0.2 * later
                )
            case "cover":
                total += 0.06 * later
            case "hazard":
                points = specials.hazard_points(self.play, tried.feature)
                foe = vessel_of(self.play, tried.target)
                total += tried.odds * self._harm(
                    foe, points, 1 if is_fighter(self.play, foe) else 0
                )
                total -= (1 - tried.odds) * self.our_point * (points // 2)
        if tried.feature and ground.feature(self.play, tried.feature).brings:
            total -= 0.06 * later
        return total
