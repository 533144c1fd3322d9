"""All that a mission can reach: its story, its game, stat blocks and tables."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct

from solo.documents.reader import Document
from solo.story.campaign import Campaign
from solo.story.graph import Story
from solo.story.mission import Mission
from solo.tables.table import Table

if TYPE_CHECKING:
    from solo.engine.game import AnyGame

StatsT = TypeVar("StatsT")

MISSION = "mission"  # the mission's own file, among the sources


class Topic(Struct, kw_only=True):
    """A rule as `rules` and `why` give it: what the book says, and what we added."""

    title: str
    book: str = ""
    ours: str = ""


@dataclass(eq=False)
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

    @property
    def mission(self) -> Mission:
        return self.story.mission


AnyContent = Content[Any]
