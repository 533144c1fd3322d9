"""What the careful bot asks of a game: rough prices for its fights and effects."""

from typing import Protocol

from solo.engine.play import AnyPlay
from solo.story.mission import Effect, Fight


class Pricing(Protocol):
    """Each game's `bot_prices` module. Nothing in it rolls a die."""

    def risk(
        self, stats: object, fight: Fight, likely: list[float], play: AnyPlay | None
    ) -> tuple[float, float]:
        """The chance of winning and the share of the squad lost: this squad's, or a usual one's.

        `likely` holds the chance of each of the fight's `conditions`.
        """

    def worth(self, effect: Effect) -> float:
        """What an effect adds to a mission whose success is worth 1."""
