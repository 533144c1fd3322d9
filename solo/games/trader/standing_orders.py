"""Orders that can be given at any time: changing station, or the standing plan."""

from solo.engine.step import Option, Step
from solo.games.trader.events import Crewed, Planned
from solo.games.trader.fight.state import GamePlay, Policy, at_station, fight_of
from solo.games.trader.sheet import STATIONS

_POLICIES: dict[Policy, tuple[str, str]] = {
    "run": ("Run for it", "The bridge helps the pilot first, who dodges what would hurt."),
    "fight": ("Stand and fight", "The bridge helps the gunner first. No dodging unless you say."),
    "board": ("Get alongside", "The bridge helps the pilot first, and the menu favours closing."),
    "weather": ("Keep her in one piece", "Jam, and dodge everything, at a shot a time."),
}


def standing_orders(play: GamePlay) -> list[Option]:
    mine, chase = play.player.sheet.station, play.state.fight
    found = [
        Option(f"station {s}", f"Take the {s} station", Swap(s)) for s in STATIONS if s != mine
    ]
    for policy, (label, hint) in _POLICIES.items():
        if chase and chase.plan != policy:
            found.append(Option(f"plan {policy}", label, SetPolicy(policy), hint))
    return found


class SetPolicy(Step, frozen=True):
    policy: Policy

    def run(self, play: GamePlay) -> None:
        fight_of(play).plan = self.policy
        play.emit(Planned(self.policy))


class Swap(Step, frozen=True):
    """Whoever was there takes the player's old seat, and their place in the count."""

    station: str

    def run(self, play: GamePlay) -> None:
        you, other = play.player, at_station(play, self.station)
        if other:
            other.sheet.station = you.sheet.station
        you.sheet.station = self.station
        if chase := play.state.fight:
            mine, theirs = chase.shots.pop(you.id, 0), chase.shots.pop(other.id if other else "", 0)
            chase.shots[you.id] = theirs
            if other:
                chase.shots[other.id] = mine
        play.emit(Crewed(you.id, "station", self.station))
