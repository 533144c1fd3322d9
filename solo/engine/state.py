"""Everything that play depends on. It is plain data at every prompt."""

from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct, field

from solo.engine.step import Step
from solo.story.mission import Result
from solo.story.storyline import Risk
from solo.world.graph import World

SheetT = TypeVar("SheetT")
SuppliesT = TypeVar("SuppliesT")
FightStateT = TypeVar("FightStateT", bound="FightInProgress")

Standing = Literal["here", "away", "taken", "dead"]
Pronoun = Literal["he", "she", "they"]
Spending = Literal["ask", "auto", "never"]

MOST_EDGE = 2


class Person(Struct, Generic[SheetT], kw_only=True):
    id: str
    name: str
    given: str = ""
    pronoun: Pronoun = "they"
    traits: list[str] = []  # each names a group of tables: a voice, a habit, a motive
    squad: bool = True
    standing: Standing = "here"
    controlled: bool = False
    sheet: SheetT

    @property
    def here(self) -> bool:
        return self.standing == "here"


class FightInProgress(Struct, kw_only=True):
    """All that the engine knows of a fight. `combat` and each game extend it."""

    at: str
    losses: int = 0


class Visit(Struct):
    scene: str
    offered: list[str] = []
    taken: list[str] = []
    deaths: int = 0


class Outcome(Struct, frozen=True):
    """How the last roll came out, for the step that waits on it."""

    passed: bool = False
    total: int = 0


class Ending(Struct, frozen=True):
    id: str
    result: Result


class Deed(Struct):
    """A roll made in a campaign's mission."""

    who: str
    skill: str
    scene: str
    odds: int  # per cent
    passed: bool | None = None


class Run(Struct, kw_only=True):
    """One mission's share of the state."""

    mission: str
    scene: str = ""
    route: list[Visit] = []
    roles: dict[str, str] = {}
    known: list[str] = []  # roles filled from an earlier mission
    flags: list[str] = []
    clocks: dict[str, int] = {}
    used: list[str] = []  # options and complications that do not come twice
    fallen: list[str] = []
    goal: str = ""  # the address of the beat that set it
    edge: int = 0
    details: dict[str, str] = {}
    company: list[str] = []  # those who last met, so that the same people do not meet again
    prepared: int = 0  # rounds of the next fight that start with an edge
    fought: str = ""  # how a fight ended, in this scene or on the way into it
    said: list[str] = []  # what has been said and attempted in this scene
    tried: int = 0  # ideas in this scene
    deeds: list[Deed] = []
    ending: Ending | None = None

    def shift_edge(self, by: int) -> None:
        self.edge = max(-MOST_EDGE, min(MOST_EDGE, self.edge + by))

    def clear_scene(self) -> None:
        if "entered" in self.said:  # the fight was over before the last scene began
            self.fought = ""
        self.tried, self.said = 0, ["entered"]


class Career(Struct, kw_only=True):
    nickname: str = ""
    perks: list[str] = []
    scars: list[str] = []
    passed: dict[str, int] = {}  # rolls, by skill
    chapter: int = 0  # scenes of their own story that have been told
    fate: str = ""


class Offer(Struct, kw_only=True):
    mission: str  # a written one, or a plot
    title: str = ""  # only a plot needs one
    site: str = ""
    risk: Risk = "usual"
    reward: str = ""
    lieutenant: str = ""


class Arc(Struct, kw_only=True):
    """How far the story against one enemy has got."""

    enemy: str
    plan: int = 0
    steps: int = 0  # of the plan, that have been taken
    front: dict[str, int] = {}  # how hard each site is pressed
    offers: list[Offer] = []
    taken: Offer | None = None
    rewarded: list[str] = []
    meetings: dict[str, int] = {}  # by lieutenant
    defeats: dict[str, int] = {}
    pressure: int = 0  # added to the difficulty of this mission's checks


class CampaignRecord(Struct, kw_only=True):
    """What a campaign carries from one mission to the next."""

    count: int = 0
    played: list[str] = []
    open: list[str] = []
    closed: list[str] = []
    memories: list[str] = []
    roles: dict[str, str] = {}  # who last held each role
    dead: list[str] = []
    losses: int = 0
    bound_for: str = ""
    dealt: list[str] = []  # for each of the latest generated missions
    arc: Arc | None = None
    stores: int = 0
    kit: list[str] = []
    careers: dict[str, Career] = {}
    told: list[str] = []  # camp's scenes, and cards of the campaign's `once` decks
    retired: bool = False


class Timer(Struct):
    """A clock of the player's own."""

    name: str
    size: int
    filled: int = 0


class Notebook(Struct, kw_only=True):
    """Free play's lists. They last from one adventure to the next."""

    threads: list[str] = []
    people: list[str] = []
    clocks: list[Timer] = []
    scenes: list[str] = []  # the latest few of this adventure
    tension: int = 2
    trouble: int = 0  # what has gone wrong in this scene, less what has gone right
    threat: str = ""  # enemies that an event has brought near
    drawn: dict[str, list[int]] = {}
    progress: dict[str, int] = {}  # by thread
    strangers: dict[str, str] = {}  # the id of each listed person


class State(Struct, Generic[SheetT, SuppliesT, FightStateT], kw_only=True):
    seed: str
    switches: dict[str, bool] = {}
    own_dice: bool = False
    spending: Spending = "ask"
    counters: dict[str, int] = {}
    people: dict[str, Person[SheetT]] = {}
    player: str = ""
    supplies: SuppliesT
    fight: FightStateT | None = None
    run: Run
    campaign: CampaignRecord | None = None
    notebook: Notebook = field(default_factory=Notebook)
    world: World = field(default_factory=World)
    enlisted: int = 0
    steps: list[Step] = []
    outcome: Outcome = field(default_factory=Outcome)
    thrown: list[list[int]] = []  # real dice typed for the step on top; [] means "roll for me"


AnyState = State[Any, Any, Any]
AnyPerson = Person[Any]
