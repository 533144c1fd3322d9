"""All that a mission can reach: its story, its game, stat blocks and tables."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic

from msgspec import Struct

from solo.documents.reader import Document
from solo.engine.game import AnyGame, StatsT
from solo.engine.step import Step
from solo.story.campaign import Campaign
from solo.story.graph import Story
from solo.story.mission import Beat, Mission
from solo.story.storyline import Storyline
from solo.tables.table import Table

MISSION = "mission"  # the mission's own file, among the sources


class Topic(Struct, kw_only=True):
    """A rule as `rules` and `why` give it: what the book says, and what we added."""

    title: str
    book: str = ""
    ours: str = ""


@dataclass(eq=False, kw_only=True)
class Content(Generic[StatsT]):
    id: str
    game: AnyGame
    story: Story
    campaign: Campaign
    stats: StatsT
    tables: dict[str, Table]
    topics: dict[str, Topic]
    sources: dict[str, Document]
    own_tables: list[str]  # those written in the mission's file
    # What is built on the walk through scenes plugs in here.
    menu_for: Callable[[str, bool], Step]  # takes a beat's address, and whether the mission is over
    when_idle: Step | None  # runs when the steps run out before an ending
    after_ending: Step  # runs in a campaign
    unwritten_beat: "Callable[[Content[StatsT], str], Beat]"
    read_storyline: Callable[[], Storyline | None]  # a single mission never needs it

    @cached_property
    def storyline(self) -> Storyline | None:
        return self.read_storyline()

    @property
    def mission(self) -> Mission:
        return self.story.mission

    def memories(self) -> set[str]:
        return {*self.campaign.memories, *(self.storyline.memories() if self.storyline else ())}

    def beat(self, at: str) -> Beat:
        if beat := self.story.beats.get(at):
            return beat
        told = self.storyline.beats.get(at) if self.storyline else None
        return told or self.unwritten_beat(self, at)


AnyContent = Content[Any]
