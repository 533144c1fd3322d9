"""What can happen in any game's fight."""

from solo.engine.events import Event


class RoundBegan(Event, frozen=True):
    at: str
    round: int
    title: str = ""


class QuietRound(Event, frozen=True):
    """Nothing is at stake, so it is played without asking and told in a line."""


class RoundPassed(Event, frozen=True):
    """The end of a round that was played without asking."""

    gone: list[str]  # the kind of each enemy that it put out of the fight


class Happened(Event, frozen=True):
    """A turning point, a boss's new phase or a use of the ground, in its author's words."""

    text: str
    topic: str  # of the rule behind it


class GroundLost(Event, frozen=True):
    name: str


class Unperformed(Event, frozen=True):
    """An order that was accepted, and then could not be carried out."""

    who: str
    reason: str  # follows their name: "holds fire: Warrior 1 is already dead."
