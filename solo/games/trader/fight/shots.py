"""The shot count, and how it is cut into rounds: one for each of the ship's actions."""

from math import ceil

from solo.engine.step import Step
from solo.games.trader.events import SequenceBegan
from solo.games.trader.fight.state import ACTION, OURS, GamePlay, Vessel, enemies, fight_of, hull
from solo.games.trader.sheet import BRIDGE

PACES = {1: -5, 2: -2, 3: 0, 4: 1, 5: 2, 6: 3}  # shots taken, and what that does to the roll
SNAP = 2


class RollInitiative(Step, frozen=True):
    """Shots that were overspent in the last sequence, or that an enemy had left, carry over."""

    def run(self, play: GamePlay) -> None:
        chase, ships = fight_of(play), (fight_of(play).ours, *enemies(play))
        counts, names = {}, {ship.id: ship.name for ship in ships}
        for person in play.squad():
            if person.sheet.station in BRIDGE:
                reflexes = person.sheet.attributes["reflexes"]
                purpose = f"initiative, to add to Reflexes {reflexes}: the highest acts first"
                owed = min(0, chase.shots.get(person.id, 0))
                counts[person.id] = play.roll(1, 6, person.id, purpose)[0] + reflexes + owed
        for ship in ships:
            speed = hull(play, ship).acceleration
            counts[ship.id] = play.roll(1, 6)[0] + speed + chase.shots.get(ship.id, 0)
        counts[OURS] = max(1, counts[OURS])
        chase.shots = counts
        play.emit(SequenceBegan([(names.get(key, key), shot) for key, shot in counts.items()]))


def head_start(play: GamePlay, foe: Vessel) -> int:
    """How many actions it has before the ship's. Ties go to the ship."""
    counts = fight_of(play).shots
    return max(0, ceil((counts.get(foe.id, 0) - counts[OURS]) / ACTION))


def acts_after_us(play: GamePlay, foe: Vessel) -> bool:
    """Whether it has an action in the three shots that start with the ship's."""
    counts = fight_of(play).shots
    shot = counts.get(foe.id, 0) - ACTION * head_start(play, foe)
    return shot > max(0, counts[OURS] - ACTION)


def spend(play: GamePlay, ours: int) -> None:
    """Take this round's actions off the count. A move that is stopped still costs its shots."""
    counts = fight_of(play).shots
    for foe in enemies(play):
        actions = head_start(play, foe)
        if acts_after_us(play, foe):
            actions += 1
        counts[foe.id] = counts.get(foe.id, 0) - ACTION * actions
    counts[OURS] -= ours
