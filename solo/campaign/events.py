"""What happens between missions."""

from solo.engine.events import Event
from solo.story.mission import Result


class Regrouped(Event, frozen=True):
    missions: int


class Announced(Event, frozen=True):
    """A heading between missions: the enemy's name, or a step of their plan."""

    text: str
    plan: bool = False


class FrontShown(Event, frozen=True):
    pass


class StoryEnded(Event, frozen=True):
    id: str
    result: Result


class FateTold(Event, frozen=True):
    """Someone's line in the epilogue. `fate` is empty when a beat tells it."""

    who: str
    fate: str = ""
