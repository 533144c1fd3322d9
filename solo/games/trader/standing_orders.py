"""Orders that can be given at any time: changing station or plan."""

from solo.engine.step import Option, Step
from solo.games.trader.events import Crewed
from solo.games.trader.fight.plans import PLANS, plan_option
from solo.games.trader.fight.state import GamePlay, at_station
from solo.games.trader.fight.stations import Post
from solo.games.trader.sheet import STATIONS


def standing_orders(play: GamePlay) -> list[Option]:
    mine, chase = play.player.sheet.station, play.state.fight
    found = [
        Option(f"station {s}", f"Take the {s} station", Swap(s)) for s in STATIONS if s != mine
    ]
    return found + [plan_option(plan) for plan in PLANS if chase and chase.plan not in (None, plan)]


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
            chase.shots |= {you.id: theirs} | ({other.id: mine} if other else {})
            steps = play.state.steps
            if isinstance(steps[-1], Post) and steps[-1].who in (you.id, other and other.id):
                steps.pop()  # the count will find whoever is at that station now
        play.emit(Crewed(you.id, "station", self.station))
