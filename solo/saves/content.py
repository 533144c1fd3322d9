"""Stores a mission in a save, and restores it with the current tables and stat blocks."""

from collections.abc import Mapping
from hashlib import blake2b

import msgspec

from solo.documents.reader import Document, as_mapping
from solo.engine.content import MISSION, AnyContent
from solo.library import packs
from solo.library.builder import CAMPAIGN, STATS, STORYLINE, build, game_sources, is_tables
from solo.library.overrides import PLAYER, own_of
from solo.library.own_tables import DECKS
from solo.saves.records import Bundle
from solo.saves.release import release


def pack(content: AnyContent) -> Bundle:
    files = {name: document.data for name, document in content.sources.items()}
    return Bundle(content.id, content.game.id, release(), files)


def unpack(bundle: Bundle) -> AnyContent:
    saved = documents(bundle)
    return build(
        bundle.id,
        saved if bundle.release == release() else _merged_with_current(bundle.game, saved),
    )


def documents(bundle: Bundle) -> dict[str, Document]:
    return {name: Document(name, data) for name, data in bundle.files.items()}


def fingerprint(sources: Mapping[str, Document]) -> str:
    """A hash of the mission's file, packs and own tables. The release identifies the rest."""
    own = own_of(sources)
    held = [document.data for document in _packed(sources).values()]
    data = msgspec.json.encode([sources[MISSION].data, own.tables, own.decks, *held])
    return blake2b(data, digest_size=8).hexdigest()


def _packed(sources: Mapping[str, Document]) -> dict[str, Document]:
    return {name: doc for name, doc in sources.items() if name.startswith(packs.SOURCE)}


def _merged_with_current(game: str, saved: dict[str, Document]) -> dict[str, Document]:
    """The current files, plus any saved table or stat block that has since been removed."""
    today, held = game_sources(game), _packed(saved)
    sources = {
        f"saved/{name}": doc for name, doc in saved.items() if is_tables(name) and name not in held
    }
    sources |= today | held
    for name in (f"{game}/{STATS}", f"{game}/{CAMPAIGN}"):
        sources[name] = Document(name, _filled(today[name].mapping(), saved[name].mapping()))
    # The state points into these by position, so they are part of the mission.
    own = (MISSION, PLAYER, f"{game}/{DECKS}", f"{game}/{STORYLINE}")
    return sources | {name: saved[name] for name in own if name in saved}


def _filled(today: dict[str, object], saved: dict[str, object]) -> dict[str, object]:
    filled = dict(today)
    for key, entries in today.items():
        if isinstance(entries, dict) and key != "missions":  # do not offer removed ones
            before = as_mapping(saved.get(key, {}))
            gone = {name: old for name, old in before.items() if name not in entries}
            filled[key] = entries | gone
    return filled
