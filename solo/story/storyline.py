"""A campaign's story: its enemies, front, jobs and camp. docs/storylines.md explains it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from msgspec import Struct, field

from solo.documents.shape import Count, Name, Positive
from solo.story.mission import Beat, Choice, Result, Scene

LOST = 3  # the pressure at which a site falls
LIEUTENANTS = ("first", "second")  # they go by these in details and memories
MEETING = "lieutenant"  # the id of their scene in a posting
BESTED = "bested"  # the flag by which it beats them
DETAILS = ("nemesis", "first-lieutenant", "second-lieutenant", "site", "nickname")

Risk = Literal["low", "usual", "high"]
Moment = Literal["mission", "fight", "aftermath"]


class PlanStep(Beat, kw_only=True):
    name: str  # how the map announces it
    reached: Positive  # the reading of the enemy's clock


class Lieutenant(Struct, kw_only=True):
    name: str
    about: str
    meets: list[Beat]  # by how often they have been beaten
    scenes: list[Scene] = []  # likewise; without these, the mission's result decides
    beaten: list[Beat]  # in camp after it; the last one ends their part
    wins: Beat

    def scene(self, defeats: int) -> Scene | None:
        return self.scenes[min(defeats, len(self.scenes) - 1)] if self.scenes else None


class Enemy(Struct, kw_only=True):
    name: str
    about: str
    arrives: Beat
    plan: list[PlanStep]
    lieutenants: list[Lieutenant] = []
    epilogue: dict[Result, Beat]

    def lieutenant(self, slot: str) -> Lieutenant | None:
        return dict(zip(LIEUTENANTS, self.lieutenants, strict=False)).get(slot)


class Site(Struct, kw_only=True):
    name: str
    worth: str  # what it gives while it stands
    place: Name = ""  # for the generator, if the plot suits it
    words: dict[Name, str] = {}
    lost: Beat
    epilogue: Beat | None = None


class Job(Struct, kw_only=True):
    """A posting that the generator makes from the plot of the same name."""

    titles: list[str]
    pitch: str


class Reward(Beat, kw_only=True):
    name: str
    risk: list[Risk] = []  # those that it is dealt to; any, by default
    again: bool = False  # it can be won more than once


class Perk(Struct, kw_only=True):
    """The squad's kit, or one person's move or wound."""

    name: str
    about: str
    helps: list[Name] = []
    hinders: list[Name] = []
    comes: Moment | None = None  # when `does` happens, once a mission
    does: Beat | None = None
    learned: list[Name] = []  # a move is earned by rolls of these skills
    scar: str = ""  # a wound leaves this when it is treated


class PersonalStory(Struct, kw_only=True):
    scenes: list[Beat] = []
    lives: Beat
    dies: Beat


class Deeds(Struct, kw_only=True):
    """How camp tells what someone did or suffered."""

    nickname: Beat
    move: Beat
    wound: Beat
    blame: Beat
    friendship: Beat


class Pace(Struct, kw_only=True):
    """How much harder a campaign is than a single mission, in hundredths."""

    difficulty: Count = 0  # these two are for each mission that the squad has served
    enemies: Count = 0
    postings: Count = 0  # more enemies in generated fights, however new the squad is


class Storyline(Struct, kw_only=True, dict=True):
    currency: str = ""  # what camp's `stores` are called
    states: list[str]
    pace: Pace = field(default_factory=Pace)
    enemies: dict[Name, Enemy]
    sites: dict[Name, Site]
    jobs: dict[Name, Job] = {}
    rewards: dict[Name, Reward] = {}
    perks: dict[Name, Perk] = {}
    debrief: list[Beat] = []
    deeds: Deeds | None = None
    nicknames: dict[Name, list[str]] = {}  # by skill, and under `kills`
    funerals: list[Beat] = []
    stories: dict[Name, PersonalStory] = {}  # by trait, and under `anyone`
    evenings: list[Beat] = []
    shop: list[Choice] = []

    @cached_property
    def beats(self) -> dict[str, Beat]:
        return {beat.at: beat for root in self.roots() for beat in root.family()}

    def enemy(self, name: str) -> Enemy:
        """The first stands in for one that a later release has removed."""
        return self.enemies.get(name) or next(iter(self.enemies.values()))

    def names(self, name: str) -> dict[str, str]:
        """The details by which text can name an enemy and their lieutenants."""
        enemy = self.enemy(name)
        slots = zip(LIEUTENANTS, enemy.lieutenants, strict=False)
        return {"nemesis": enemy.name} | {f"{slot}-lieutenant": each.name for slot, each in slots}

    def roots(self) -> Iterator[Beat]:
        for enemy in self.enemies.values():
            yield from (enemy.arrives, *enemy.plan, *enemy.epilogue.values())
            for lieutenant in enemy.lieutenants:
                yield from (*lieutenant.meets, *lieutenant.scenes)
                yield from (*lieutenant.beaten, lieutenant.wins)
        for site in self.sites.values():
            yield from filter(None, (site.lost, site.epilogue))
        for story in self.stories.values():
            yield from (*story.scenes, story.lives, story.dies)
        if deeds := self.deeds:
            yield from (deeds.nickname, deeds.move, deeds.wound, deeds.blame, deeds.friendship)
        yield from (perk.does for perk in self.perks.values() if perk.does)
        yield from (
            *self.rewards.values(),
            *self.debrief,
            *self.funerals,
            *self.evenings,
            *self.shop,
        )

    def memories(self) -> set[str]:
        """Those that the story itself leaves, which a new one starts without."""
        own = {f"{slot}-{fate}" for slot in LIEUTENANTS for fate in ("met", "marked", "gone")}
        own |= {f"lost-{site}" for site in self.sites} | {f"against-{e}" for e in self.enemies}
        return own | {name for beat in self.beats.values() for name in beat.remember}
