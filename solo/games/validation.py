"""What `solo check` asks of a game: the names that its parts of a mission use."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol

from solo.documents.reader import Place
from solo.story.mission import Beat, Mission


@dataclass(frozen=True)
class Mention:
    """A name to look up, and where the mission uses it."""

    place: Place
    kind: str
    name: str
    known: frozenset[str] | None = None  # None for a role: the mission knows those


def mentioned(place: Place, kind: str, names: Iterable[str], known: Iterable[str]) -> list[Mention]:
    return [Mention(place, kind, name, frozenset(known)) for name in names if name]


class Validation(Protocol):
    """Each game's `validation` module. `stats` are that game's stat blocks."""

    def in_beat(self, stats: object, beat: Beat) -> Iterator[Mention]:
        """The names in a beat's check, fight and effects."""

    def in_opening(self, stats: object, mission: Mission) -> Iterator[Mention]:
        """The names in the mission's setup, cast and stat blocks."""
