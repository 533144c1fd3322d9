"""The missions on offer, for `solo list` and the menu."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from solo import games
from solo.documents import reader
from solo.errors import SoloError
from solo.library import pack_finder, paths
from solo.library.builder import CAMPAIGN, game_of, key_for

_LISTED = re.compile(r"^(?:title|game|blurb):.*\n(?: .*\n)*", re.MULTILINE)


@dataclass(frozen=True)
class Item:
    id: str
    game: str
    title: str
    blurb: str


def missions() -> list[Item]:
    found, bundled = [], paths.bundled_missions()
    for mission_id, path in paths.missions().items():
        if pack_finder.is_stray(path):
            continue
        try:
            document = _heading(path) if path in bundled else reader.read(path)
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


def _heading(path: Path) -> reader.Document:
    """Only what is listed of a bundled mission, as parsing them all whole takes a second."""
    return reader.parse("".join(_LISTED.findall(path.read_text("utf-8"))), str(path))


def _value(document: reader.Document, name: str) -> str:
    key = key_for(document, name)
    return str(document.at((key,))).strip() if key else ""


def _place(item: Item) -> int:
    """A sort key: bundled missions in campaign order, and then the player's own."""
    postings = _postings(item.game) if item.game in games.GAMES else []
    return postings.index(item.id) if item.id in postings else len(postings)


@cache
def _postings(game: str) -> list[str]:
    return list(reader.read_bundled(paths.BUNDLED / "tables" / game / CAMPAIGN).mapping("missions"))
