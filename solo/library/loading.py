"""Builds a mission's content from its own file and its game's."""

import copy
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from msgspec import structs

from solo import games
from solo.documents import reader
from solo.documents.reader import Document
from solo.documents.shape import Name, shape
from solo.engine.cast import role_names
from solo.engine.content import MISSION, AnyContent, Content, Topic
from solo.engine.game import AnyGame
from solo.engine.play import AnyPlay
from solo.errors import ContentError, Problem, SoloError, suggest
from solo.library import collection, making, overrides, shelf
from solo.library.overrides import PLAYER, Own
from solo.library.terms import Terms
from solo.library.vetting import faults, table_faults
from solo.story.campaign import COMMISSIONS, FREE, Campaign
from solo.story.graph import Story
from solo.story.mission import SHARED, Beat, Check, Effect, Fight, Mission, Setup
from solo.tables.readers.ours import read_tables
from solo.tables.table import Table
from solo.words import slug

STATS = "stats.yaml"
TOPICS = "rules.yaml"
CAMPAIGN = "campaign.yaml"
DECKS = "complications.yaml"
NOT_TABLES = (MISSION, PLAYER, STATS, TOPICS, CAMPAIGN, DECKS)


def load(name: str, overriding: bool = False) -> AnyContent:
    """A mission by id or path."""
    path = shelf.find_mission(name)
    if path in shelf.bundled_missions():  # the tests vet these
        content = draft(slug(path.stem), reader.read_bundled(path))
        return _overridden(content) if overriding else content
    return vetted(slug(path.stem), reader.read(path), overriding)


def vetted(mission_id: str, document: Document, overriding: bool = False) -> AnyContent:
    """A mission's content, refused if anything in it would fail in play."""
    content, problems = examined(mission_id, document)
    if problems:
        raise ContentError(problems)
    return _overridden(content) if overriding else content


def examined(mission_id: str, document: Document) -> tuple[AnyContent, list[Problem]]:
    """The player's tables are read only for a mission that has faults without them."""
    content = draft(mission_id, document)
    if problems := list(faults(content)):
        own = Own()
        _fetch_called(own, list(overrides.called_by(document.data)), content)
        if own.tables:
            content = build(mission_id, {**content.sources, PLAYER: own.as_source()})
            problems = list(faults(content))
    return content, problems


def _fetch_called(own: Own, names: list[str], content: AnyContent) -> None:
    roles = role_names(content) | games.reporter(content.game.id).parts | {*content.mission.details}
    known = {*content.tables, *own.tables}
    if wanted := [n for n in names if n not in known and re.split("[.-]", n)[0] not in roles]:
        theirs = collection.collection()
        for name, table in collection.reached(wanted, theirs.tables).items():
            if name not in known:
                own.tables[name] = table
                own.files.append(theirs.files[name].name)


def _overridden(content: AnyContent) -> AnyContent:
    """A file that would break the mission is left out, with a note."""
    game, own = content.game.id, overrides.own_of(content.sources)
    own.overriding, decks = True, content.sources[f"{game}/{DECKS}"].data[SHARED]
    for path, replacing in overrides.override_files(game):
        trial = copy.deepcopy(own)
        try:
            overrides.apply(trial, path, replacing, content.tables, decks)
            called = [name for table in trial.tables.values() for name in collection.calls(table)]
            _fetch_called(trial, [*called, *overrides.called_by(trial.decks)], content)
            changed = build(content.id, {**content.sources, PLAYER: trial.as_source()})
            new = {p.message for p in faults(changed)} - {p.message for p in faults(content)}
            new.update(table_faults(changed, trial.tables, shared_tables(content.sources)))
            if new:
                raise SoloError(min(new))
            content, own = changed, trial
        except SoloError as error:
            cause = str(error).partition("\n")[0].removeprefix(str(path)).lstrip(": ")
            own.notes.append(f"{path.name} is left out: {cause}")
    content.sources[PLAYER] = own.as_source()
    return content


def first_mission(terms: Terms) -> AnyContent:
    if terms.foes:
        game = games.rules(terms.target)
        stats: Any = shape(game_sources(game.id)[f"{game.id}/{STATS}"], game.types.stats)
        return vetted("fight", making.skirmish(game, stats, terms.foes), terms.overriding)
    if terms.free:
        return _free_play(games.rules(terms.target), terms.overriding)
    name = campaign_of(terms.target).start if terms.campaign else terms.target
    content = load(name, terms.overriding)
    scenes = content.mission.scenes
    if terms.at and terms.at not in scenes:
        raise SoloError(f"There is no scene '{terms.at}'.{suggest(terms.at, scenes)}")
    return content


def next_mission(play: AnyPlay, name: str) -> AnyContent:
    overriding = overrides.own_of(play.content.sources).overriding
    if name == FREE:
        return _free_play(play.game, overriding)
    if name not in COMMISSIONS:
        return load(name, overriding)
    assert play.state.saga
    seed, commission = f"{play.state.seed} {play.state.saga.count + 1}", COMMISSIONS[name]
    document = making.generated(play.game.id, seed, commission.length, commission.difficulty)
    return vetted(name, document, overriding)


def _free_play(game: AnyGame, overriding: bool) -> AnyContent:
    content = draft(FREE, making.free_play(game, campaign_of(game.id)))
    return _overridden(content) if overriding else content


def draft(mission_id: str, document: Document) -> AnyContent:
    """A mission whose names have not been looked up yet."""
    return build(mission_id, {**game_sources(game_of(document).id), MISSION: document})


@cache
def game_sources(game: str) -> dict[str, Document]:
    folders = (shelf.BUNDLED / "tables" / name for name in ("common", game))
    files = (path for folder in folders for path in sorted(folder.glob("*.yaml")))
    return {f"{path.parent.name}/{path.name}": reader.read_bundled(path) for path in files}


def game_of(document: Document) -> AnyGame:
    try:
        if (key := key_for(document, "game")) is None:
            raise SoloError("a mission needs 'title:', 'game:' and 'scenes:'. Add 'game:'.")
        return games.rules(slug(str(document.data[key])))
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
    own = {Check: types.check, Fight: types.fight, Effect: types.effect, Setup: types.setup}
    mission = shape(document, Mission, substitutes=own)
    mission.provide_wipeout()
    players = overrides.own_of(sources)
    decks = overrides.with_decks(sources[f"{game.id}/{DECKS}"], players)
    mission.adopt(shape(decks, dict[Name, list[Beat]], (SHARED,), own))

    stats: Any = shape(sources[f"{game.id}/{STATS}"], types.stats)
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
        mission_id, game, story, campaign, stats, tables, topics, dict(sources), list(own_tables)
    )


def campaign_of(game: str, sources: Mapping[str, Document] | None = None) -> Campaign:
    return shape((sources or game_sources(game))[f"{game}/{CAMPAIGN}"], Campaign)


def table_sources(sources: Mapping[str, Document]) -> list[Document]:
    return [doc for name, doc in sources.items() if not name.endswith(NOT_TABLES)]


def shared_tables(sources: Mapping[str, Document]) -> dict[str, Table]:
    return {name: t for doc in table_sources(sources) for name, t in read_tables(doc).items()}


def _merged(base: Any, extra: Any) -> Any:
    """A mission's stat blocks join the game's, and replace those of the same name."""
    pairs = zip(structs.asdict(base).items(), structs.astuple(extra), strict=True)
    return type(base)(
        **{key: old | new if isinstance(old, dict) else new or old for (key, old), new in pairs}
    )
