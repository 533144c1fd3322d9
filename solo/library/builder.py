"""Builds a mission's content from its own file and its game's."""

from collections.abc import Mapping
from functools import cache, partial

from msgspec import Struct, structs

from solo import games
from solo.campaign.interval import Interval
from solo.combat.staged import staged
from solo.documents import reader
from solo.documents.reader import Document
from solo.documents.shape import Name, Substitutes, shape
from solo.engine.content import MISSION, AnyContent, Content, Topic
from solo.engine.game import AnyGame
from solo.errors import ContentError, SoloError
from solo.freeplay.menu import FreePlayMenu
from solo.library import overrides, paths
from solo.library.overrides import PLAYER
from solo.library.own_tables import DECKS
from solo.story.campaign import FREE, Campaign
from solo.story.graph import Story
from solo.story.mission import SHARED, Beat, Check, Effect, Fight, Mission, Setup
from solo.story.storyline import Storyline
from solo.tables.readers.ours import read_tables
from solo.tables.table import Table
from solo.words import slug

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
    decks = overrides.with_decks(sources[f"{game.id}/{DECKS}"], players)
    mission.add_shared_decks(shape(decks, dict[Name, list[Beat]], (SHARED,), own))

    stats = shape(sources[f"{game.id}/{STATS}"], types.stats)
    if key := key_for(document, "stats"):
        stats = _merged(stats, shape(document, types.stats, (key,)))
    topics: dict[str, Topic] = {}
    for name, source in sources.items():
        if name.endswith(TOPICS):
            topics |= shape(source, dict[Name, Topic])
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
        when_idle=FreePlayMenu() if mission_id == FREE else None,
        after_ending=Interval(),
        unwritten_beat=staged,
        read_storyline=partial(_storyline, game, sources.get(f"{game.id}/{STORYLINE}")),
    )


def _own_types(game: AnyGame) -> Substitutes:
    types = game.types
    return {Check: types.check, Fight: types.fight, Effect: types.effect, Setup: types.setup}


_STORYLINES: dict[str, tuple[Document, Storyline]] = {}  # each game's latest, as missions share it


def _storyline(game: AnyGame, document: Document | None) -> Storyline | None:
    if document is None:
        return None
    if game.id not in _STORYLINES or _STORYLINES[game.id][0] is not document:
        _STORYLINES[game.id] = document, shape(document, Storyline, substitutes=_own_types(game))
    return _STORYLINES[game.id][1]


def campaign_of(game: str, sources: Mapping[str, Document] | None = None) -> Campaign:
    return shape((sources or game_sources(game))[f"{game}/{CAMPAIGN}"], Campaign)


def table_sources(sources: Mapping[str, Document]) -> list[Document]:
    return [doc for name, doc in sources.items() if not name.endswith(NOT_TABLES)]


def shared_tables(sources: Mapping[str, Document]) -> dict[str, Table]:
    return {name: t for doc in table_sources(sources) for name, t in read_tables(doc).items()}


def _merged(base: Struct, extra: Struct) -> Struct:
    """The game's stat blocks plus the mission's, which replace any of the same name."""
    pairs = zip(structs.asdict(base).items(), structs.astuple(extra), strict=True)
    return type(base)(
        **{key: old | new if isinstance(old, dict) else new or old for (key, old), new in pairs}
    )
