"""Builds a mission's content from its own file and its game's."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct, json, structs

from solo import games
from solo.campaign.interval import Interval
from solo.combat.staged import staged
from solo.documents import reader
from solo.documents.reader import Document
from solo.documents.shape import Name, Substitutes, shape
from solo.engine.content import MISSION, AnyContent, Content, Topic
from solo.engine.game import AnyGame
from solo.engine.menus import menu_for
from solo.errors import ContentError, SoloError
from solo.freeplay.menu import FreePlayMenu
from solo.library import overrides, packs, paths
from solo.library.overrides import PLAYER
from solo.library.own_tables import DECKS
from solo.story.campaign import FREE, Campaign
from solo.story.graph import Story
from solo.story.mission import SHARED, Beat, Check, Effect, Fight, Mission, Setup
from solo.story.storyline import Storyline
from solo.tables.readers.ours import read_tables
from solo.tables.table import Table
from solo.words import slug

T = TypeVar("T")

STATS = "stats.yaml"
TOPICS = "rules-help.yaml"
CAMPAIGN = "campaign.yaml"
STORYLINE = "storyline.yaml"
NOT_TABLES = (MISSION, PLAYER, STATS, TOPICS, CAMPAIGN, STORYLINE, DECKS)


def build_unchecked(mission_id: str, document: Document) -> AnyContent:
    """Builds a mission's content without validating the names in it."""
    return build(mission_id, {**game_sources(game_of(document).id), MISSION: document})


@cache
def game_sources(game: str) -> dict[str, Document]:
    folders = (paths.BUNDLED / "tables" / name for name in ("common", game))
    files = (path for folder in folders for path in sorted(folder.glob("*.yaml")))
    return {f"{path.parent.name}/{path.name}": reader.read_bundled(path) for path in files}


def game_of(document: Document) -> AnyGame:
    try:
        if (key := key_for(document, "game")) is None:
            raise SoloError("a mission needs 'title:', 'game:' and 'scenes:'. Add 'game:'.")
        return games.rules(slug(str(document.at((key,)))))
    except SoloError as error:
        raise ContentError([document.problem(("game",), str(error))]) from error


def key_for(document: Document, name: str) -> str | None:
    """A top-level key as this file spells it."""
    keys = document.data if isinstance(document.data, dict) else ()
    return next((key for key in keys if slug(key) == name), None)


def build(mission_id: str, sources: Mapping[str, Document]) -> AnyContent:
    document = sources[MISSION]
    game = game_of(document)
    types = game.types
    own = _own_types(game)
    mission = shape(document, Mission, substitutes=own)
    mission.provide_wipeout()
    players = overrides.own_of(sources)
    held = packs.among(game.id, sources)
    more_decks = (pack.files.get("tables/complications") for pack in held)
    decks = overrides.with_decks(
        packs.merged(sources[f"{game.id}/{DECKS}"], more_decks, appending=True), players
    )
    mission.add_shared_decks(shape(decks, dict[Name, list[Beat]], (SHARED,), own))

    stats = shape(sources[f"{game.id}/{STATS}"], types.stats)
    for blocks in filter(None, (pack.files.get("tables/stats") for pack in held)):
        stats = _merged(stats, shape(blocks, types.stats))
    if key := key_for(document, "stats"):
        stats = _merged(stats, shape(document, types.stats, (key,)))
    topics: dict[str, Topic] = {}
    for name, source in sources.items():
        if name.endswith(f"/{TOPICS}"):
            topics |= _once(_read_topics, source)
    key = key_for(document, "tables")
    own_tables = read_tables(document, (key,)) if key else {}
    tables = shared_tables(sources) | players.tables | own_tables
    story = Story(mission)
    campaign = campaign_of(game.id, sources)
    return Content(
        id=mission_id,
        game=game,
        story=story,
        campaign=campaign,
        stats=stats,
        tables=tables,
        topics=topics,
        sources=dict(sources),
        own_tables=list(own_tables),
        menu_for=menu_for,
        when_idle=FreePlayMenu() if mission_id == FREE else None,
        after_ending=Interval(),
        unwritten_beat=staged,
        read_storyline=lambda: _storyline(game, storyline_file(game.id, sources)),
    )


def _own_types(game: AnyGame) -> Substitutes:
    types = game.types
    return {Check: types.check, Fight: types.fight, Effect: types.effect, Setup: types.setup}


def _read_topics(document: Document) -> dict[str, Topic]:
    return shape(document, dict[Name, Topic])


_LATEST: dict[tuple[str, str], tuple[Document, Any]] = {}


def _once(read: Callable[[Document], T], document: Document) -> T:
    """A campaign's missions share documents, so each is read again only when it is replaced."""
    key = read.__name__, document.file
    if key not in _LATEST or not _is_same(_LATEST[key][0], document):
        _LATEST[key] = document, read(document)
    found: T = _LATEST[key][1]
    return found


def _is_same(one: Document, other: Document) -> bool:
    """A save's copies are decoded afresh for each mission. As JSON, their order counts too."""
    return one is other or (
        not (one.root or other.root) and json.encode(one.data) == json.encode(other.data)
    )


def _storyline(game: AnyGame, document: Document | None) -> Storyline | None:
    def read_storyline(document: Document) -> Storyline:
        return shape(document, Storyline, substitutes=_own_types(game))

    return _once(read_storyline, document) if document else None


def campaign_of(game: str, sources: Mapping[str, Document] | None = None) -> Campaign:
    sources = sources or game_sources(game)
    document = _campaigns(game, sources, CAMPAIGN)
    assert document
    campaign = shape(document, Campaign)
    if not campaign.troubles:  # a pack's own campaign, whose free play needs the game's
        campaign.troubles = shape(sources[f"{game}/{CAMPAIGN}"], Campaign).troubles
    return campaign


def storyline_file(game: str, sources: Mapping[str, Document]) -> Document | None:
    return _campaigns(game, sources, STORYLINE)


def _campaigns(game: str, sources: Mapping[str, Document], file: str) -> Document | None:
    """One of a campaign's two files: a pack's own, or the game's with what packs add to it."""
    held, key = packs.among(game, sources), f"tables/{file.removesuffix('.yaml')}"
    if own := next((pack for pack in held if pack.has_own_campaign), None):
        return own.files.get(key)
    base = sources.get(f"{game}/{file}")
    return base and packs.merged(base, (pack.files.get(key) for pack in held), appending=True)


def free_play(game: AnyGame, sources: Mapping[str, Document]) -> AnyContent:
    """Free play's mission. Its scenes lead nowhere, so the free-play menu follows each."""
    verdicts = {
        "success": ("You did what you set out to do", "well won good great done succeeded victory"),
        "partial": ("Some of it, or at a price", "so-so mixed half partly middling okay but"),
        "failure": ("It went badly", "failed lost disaster terrible awful poorly"),
    }
    scenes: dict[str, object] = {
        FREE: {"title": "Off the map", "text": "{free.opening}"},
        "fight": {
            "also": [{"complication": deck} for deck in campaign_of(game.id, sources).troubles],
            **{how: {"text": f"{{aftermath.{how}}}"} for how in ("won", "fled", "lost")},
        },
        "end": {
            "title": "How did it go?",
            "options": [
                {"do": do, "words": words.split(), "command": key, "to": key}
                for key, (do, words) in verdicts.items()
            ],
        },
        **{key: {"title": "The report", "ending": key} for key in verdicts},
    }
    document = Document(FREE, {"title": "Free play", "game": game.id, "scenes": scenes})
    return build(FREE, {**sources, MISSION: document})


def table_sources(sources: Mapping[str, Document]) -> list[Document]:
    return [doc for name, doc in sources.items() if is_tables(name)]


def is_tables(source: str) -> bool:
    in_a_pack = source.startswith(packs.SOURCE)
    return source.rpartition("/")[2] not in NOT_TABLES and (
        not in_a_pack or source.split("/")[2] == "tables"
    )


def shared_tables(sources: Mapping[str, Document]) -> dict[str, Table]:
    files = (_once(read_tables, document) for document in table_sources(sources))
    return {name: table for tables in files for name, table in tables.items()}


def _merged(base: Struct, extra: Struct) -> Struct:
    """The game's stat blocks plus the mission's, which replace any of the same name."""
    pairs = zip(structs.asdict(base).items(), structs.astuple(extra), strict=True)
    return type(base)(
        **{key: old | new if isinstance(old, dict) else new or old for (key, old), new in pairs}
    )
