"""Carries out a plan: any enemy's head start, the crew's move, the ship's, and what is left."""

from solo.combat.events import Unperformed
from solo.engine.events import Resolved
from solo.engine.step import Step
from solo.games.trader.events import BrokeCover
from solo.games.trader.fight import shots
from solo.games.trader.fight.attacks import GAPS, Attack, station_for
from solo.games.trader.fight.enemies import Support
from solo.games.trader.fight.specials import SHIPS_ROLLS, Try
from solo.games.trader.fight.state import ACTION, GamePlay, enemies, fight_of

UNHIT = "unhit"  # the claim that every attack which is dodged will miss


class CarryOut(Step, frozen=True, kw_only=True):
    ours: list[Attack]
    theirs: list[Attack]
    shots: int = ACTION
    special: Try | None = None
    claims: list[str] = []  # the results that the plan's odds were for

    @property
    def fires(self) -> bool:
        return any(attack.move == "fire" for attack in self.ours)

    def run(self, play: GamePlay) -> None:
        chase = fight_of(play)
        spent = {station_for(attack.move) for attack in self.ours}
        if self.special and (move := SHIPS_ROLLS.get(self.special.special)):
            spent.add(station_for(move))
        if spent:
            play.take_edge()
        if self.theirs:
            spent.add("defence")
        chase.boosts = [boost for boost in chase.boosts if boost not in spent]
        if any(each.move in GAPS for each in self.ours) or (self.special and self.special.feature):
            chase.still = 0
        chase.locked, chase.dodged = False, any(attack.dodged for attack in self.theirs)
        chase.flown = next((each.move for each in self.ours if each.move in GAPS), "")
        shots.spend(play, self.shots)
        steps: list[Step] = [attack for attack in self.theirs if not attack.declared]
        if self.special:
            steps.append(self.special)
        steps.append(ShipActs(self))
        steps += [attack for attack in self.theirs if attack.declared]
        steps += [Support(foe.id) for foe in enemies(play)]
        play.then(*steps, Judge(self.claims))


class ShipActs(Step, frozen=True):
    plan: CarryOut

    def run(self, play: GamePlay) -> None:
        chase, rolls = fight_of(play), self.plan.ours
        if not rolls:
            return
        if chase.ours.out:
            play.emit(Unperformed(play.state.player, "is too late: the ship is already beaten."))
            return
        if self.plan.fires:
            for key in [key for key, how in chase.ground.items() if how == "held"]:
                del chase.ground[key]
                play.emit(BrokeCover())
        play.then(*rolls)


class Judge(Step, frozen=True):
    claims: list[str]

    def run(self, play: GamePlay) -> None:
        results = fight_of(play).results
        if self.claims == [UNHIT]:
            play.emit(Resolved("struck" not in results))
        elif self.claims:
            play.emit(Resolved(all(claim in results for claim in self.claims)))


class HeaveTo(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        fight_of(play).given_up = "yielded"


class Coast(Step, frozen=True):
    """The rest of a sequence with nobody in it."""

    def run(self, play: GamePlay) -> None:
        chase = fight_of(play)
        chase.shots = dict.fromkeys(chase.shots, 0)
