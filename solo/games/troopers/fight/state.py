"""The state of a fight: who is at what range, and what has been done this round."""

from typing import Literal

from msgspec import Struct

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


class FightState(Struct, kw_only=True):
    at: str
    round: int = 0
    bugs: list[Bug] = []
    seen: dict[str, int] = {}  # how many of each kind have come, to number the next
    waves: list[int] = []  # still to come
    ambushed: bool = False
    order: Order = "free"
    focus: str = ""
    cover: bool = False
    room: int = 0
    progress: int = 0
    gunner: str = ""
    fleeing: Literal["", "clean", "caught"] = ""
    # The rest is forgotten as each round begins.
    ordered: bool = False
    asked: bool = False
    worked: bool = False
    sure_shots: list[str] = []
    evasion: dict[str, int] = {}
    strained: list[str] = []  # have already spent points on their evasion
    edge: int = 0

    def bug(self, key: str) -> Bug | None:
        return next((bug for bug in self.bugs if bug.id == key), None)

    def attacker(self, who: str) -> Bug | None:
        return next((bug for bug in self.bugs if bug.on == who and bug.range == CONTACT), None)

    def captor(self, who: str) -> Bug | None:
        return next((bug for bug in self.bugs if bug.carrying == who), None)


GamePlay = Play[Sheet, Supplies, FightState, Stats]


def fight_of(play: GamePlay) -> FightState:
    assert play.state.fight
    return play.state.fight


def fight_spec(play: GamePlay) -> Fight:
    fight = play.beat(fight_of(play).at).fight
    assert isinstance(fight, Fight)
    return fight


def on_the_line(play: GamePlay) -> list[Character]:
    """Everyone present who is not being carried off."""
    held = [bug.carrying for bug in fight_of(play).bugs]
    return [person for person in play.party() if person.id not in held]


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
