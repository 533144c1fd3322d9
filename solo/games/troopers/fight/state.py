"""The state of a fight: who is at what range, and what has been done this round."""

from typing import Literal

from msgspec import Struct

from solo.combat import ground, intents
from solo.combat import state as combat
from solo.combat.state import accessors
from solo.engine.play import Play
from solo.games.troopers.schema import DIFFICULT, MODERATE, VERY_DIFFICULT, Fight
from solo.games.troopers.sheet import Character, Sheet, Supplies
from solo.games.troopers.stats import CONTACT, FAR, Stats

Order = Literal["free", "focus", "grenades", "back", "save", "bursts", "cover"]


class Bug(Struct, kw_only=True):
    id: str
    name: str
    kind: str
    hits: int
    range: int
    on: str = ""  # the person it has picked
    carrying: str = ""


class FightState(combat.FightState, kw_only=True):
    bugs: list[Bug] = []
    ambushed: bool = False  # they pick by rank in round 1
    surprised: bool = False  # and the squad cannot fire in it
    order: Order = "free"
    focus: str = ""
    cover: bool = False
    room: int = 0
    gunner: str = ""
    fleeing: Literal["", "clean", "caught"] = ""
    # The rest is forgotten as each round begins.
    ordered: bool = False
    worked: bool = False
    moving: bool = False
    blocked: bool = False  # ground bugs cannot close
    acted: list[str] = []
    sure_shots: list[str] = []
    evasion: dict[str, int] = {}
    strained: list[str] = []  # have already spent points on their evasion

    def bug(self, key: str) -> Bug | None:
        for bug in self.bugs:
            if bug.id == key:
                return bug
        return None

    def attacker(self, who: str) -> Bug | None:
        return next((bug for bug in self.bugs if bug.on == who and bug.range == CONTACT), None)

    def captor(self, who: str) -> Bug | None:
        return next((bug for bug in self.bugs if bug.carrying == who), None)


GamePlay = Play[Sheet, Supplies, FightState, Stats]


fight_of, fight_spec = accessors(FightState, Fight)


def on_the_line(play: GamePlay) -> list[Character]:
    """Everyone present who is not being carried off."""
    if held := [bug.carrying for bug in fight_of(play).bugs if bug.carrying]:
        return [person for person in play.party() if person.id not in held]
    return play.party()


def easy_marks(play: GamePlay) -> list[Bug]:
    """The nearest ground bugs not yet in contact, which a trooper cannot miss."""
    coming = [
        bug
        for bug in fight_of(play).bugs
        if bug.range > CONTACT and not bug.carrying and not play.stats.bugs[bug.kind].flies
    ]
    nearest = min((bug.range for bug in coming), default=CONTACT)
    return [bug for bug in coming if bug.range == nearest]


def aimed_difficulty(play: GamePlay, bug: Bug) -> int:
    if bug.carrying and play.stats.bugs[bug.kind].flies:
        return VERY_DIFFICULT
    return DIFFICULT if bug.range == FAR else MODERATE


def shot_difficulty(play: GamePlay, who: str, bug: Bug) -> int:
    """0 for the one sure shot that each trooper has in a round."""
    if who not in fight_of(play).sure_shots and bug in easy_marks(play):
        return 0
    return aimed_difficulty(play, bug)


def least_hits(play: GamePlay, bug: Bug) -> int:
    """0, but for a boss that has a phase to come."""
    breed = play.stats.bugs[bug.kind]
    return int(breed.hits * intents.floor(play, bug.id, bug.kind)) if breed.phases else 0


def give_ground(play: GamePlay) -> None:
    """Buys a round, and gives up any ground that was held."""
    fight = fight_of(play)
    fight.room, fight.still, fight.moving, fight.blocked = fight.room - 1, 0, True, True
    for key in [key for key, how in fight.ground.items() if how == "held"]:
        ground.lose(play, key)
