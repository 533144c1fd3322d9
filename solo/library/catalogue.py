"""The missions on offer, for `solo list` and the menu."""

from dataclasses import dataclass

from solo import games
from solo.documents import reader
from solo.errors import SoloError
from solo.library import paths
from solo.library.builder import campaign_of, game_of, key_for


@dataclass(frozen=True)
class Item:
    id: str
    game: str
    title: str
    blurb: str


def missions() -> list[Item]:
    found = []
    for mission_id, path in paths.missions().items():
        try:
            document = reader.read(path)
            game = game_of(document).id
        except SoloError:
            found.append(Item(mission_id, "unreadable", path.name, f"Run: solo check {mission_id}"))
            continue
        keys = (key_for(document, name) for name in ("title", "blurb"))
        title, blurb = (document.at((key,)) if key else "" for key in keys)
        if any(item.title == title for item in found):
            title = f"{title} ({mission_id})"
        found.append(Item(mission_id, game, str(title or mission_id), str(blurb).strip()))
    order = [*games.GAMES, "unreadable"]
    return sorted(found, key=lambda item: (order.index(item.game), _place(item)))


def _place(item: Item) -> int:
    """A sort key: bundled missions in campaign order, and then the player's own."""
    postings = list(campaign_of(item.game).missions) if item.game in games.GAMES else []
    return postings.index(item.id) if item.id in postings else len(postings)
