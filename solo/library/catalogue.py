"""The missions on offer, for `solo list` and the menu."""

from dataclasses import dataclass

from solo import games
from solo.documents import reader
from solo.errors import SoloError
from solo.library import pack_finder, paths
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
        if pack_finder.is_stray(path):
            continue
        try:
            document = reader.read(path)
            game = game_of(document).id
        except SoloError:
            found.append(Item(mission_id, "unreadable", path.name, f"Run: solo check {mission_id}"))
            continue
        title, blurb = (_value(document, key) for key in ("title", "blurb"))
        if any(item.title == title for item in found):
            title = f"{title} ({mission_id})"
        found.append(Item(mission_id, game, title or mission_id, blurb))
    for pack in pack_finder.readable()[0]:
        for name, document in pack.under("missions").items():
            title, blurb = (_value(document, key) for key in ("title", "blurb"))
            found.append(Item(f"{pack.name}/{name}", pack.game, title or name, blurb))
    order = [*games.GAMES, "unreadable"]
    return sorted(found, key=lambda item: (order.index(item.game), _place(item)))


def campaigns() -> list[Item]:
    """The games' own, and then those of the player's packs."""
    found = [Item(game, game, name, "") for game, name in games.GAMES.items()]
    for pack in (each for each in pack_finder.readable()[0] if each.has_own_campaign):
        title, blurb = (_value(pack.files["tables/campaign"], key) for key in ("title", "blurb"))
        found.append(Item(pack.name, pack.game, title or pack.name, blurb))
    return found


def notes() -> list[str]:
    return pack_finder.readable()[1] + pack_finder.strays()


def _value(document: reader.Document, name: str) -> str:
    key = key_for(document, name)
    return str(document.at((key,))).strip() if key else ""


def _place(item: Item) -> int:
    """A sort key: bundled missions in campaign order, and then the player's own."""
    postings = list(campaign_of(item.game).missions) if item.game in games.GAMES else []
    return postings.index(item.id) if item.id in postings else len(postings)
