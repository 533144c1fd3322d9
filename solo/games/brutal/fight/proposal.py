"""Something that the squad could do this round, before its odds and its worth are known."""

from dataclasses import dataclass, field

from solo.games.brutal.fight.orders import Orders
from solo.games.brutal.fight.state import Job

Roll = tuple[str, float]  # what a job's roll is for, and its exact chance


@dataclass(slots=True)
class Proposal:
    command: str
    label: str
    orders: Orders = field(default_factory=dict)
    job: Job | None = None
    roll: Roll | None = None
    stops: list[str] = field(default_factory=list)  # the enemies that the roll would stop
    price: str = ""
    aliases: tuple[str, ...] = ()
    merit: float = 0.0  # in lives, for what a rehearsal of this one round cannot show
    offered: bool = True  # competes for the menu; if not, it can still be typed
    usual: bool = False
    withdraws: bool = False
    abandons: str = ""  # the mark for whose stragglers nobody waits
