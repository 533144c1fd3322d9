"""What can happen between missions."""

from solo.engine.events import Event


class Regrouped(Event, frozen=True):
    missions: int
