"""Finds the mission that is wanted, and refuses one that would fail in play."""

from solo import games
from solo.documents import reader
from solo.documents.reader import Document
from solo.documents.shape import shape
from solo.engine.content import AnyContent
from solo.engine.game import AnyGame
from solo.engine.play import AnyPlay
from solo.errors import ContentError, Problem, SoloError, suggest
from solo.generator.assembly import Series
from solo.library import made_missions, overrides, paths
from solo.library.builder import STATS, build, campaign_of, draft, game_sources
from solo.library.override_loader import fetch_called, overridden
from solo.library.overrides import PLAYER, OwnTables
from solo.library.start_options import StartOptions
from solo.library.validation import faults
from solo.story.campaign import COMMISSIONS, FREE


def load(name: str) -> AnyContent:
    """A mission by id or path, without the player's overrides."""
    path = paths.find_mission(name)
    if path in paths.bundled_missions():  # the tests validate these
        return draft(paths.content_id(path), reader.read_bundled(path))
    return validated(paths.content_id(path), reader.read(path))


def validated(mission_id: str, document: Document) -> AnyContent:
    """A mission's content, refused if anything in it would fail in play."""
    content, problems = examined(mission_id, document)
    if problems:
        raise ContentError(problems)
    return content


def examined(mission_id: str, document: Document) -> tuple[AnyContent, list[Problem]]:
    """The player's tables are read only for a mission that has faults without them."""
    content = draft(mission_id, document)
    if problems := list(faults(content)):
        own = OwnTables()
        fetch_called(own, list(overrides.called_by(document.data)), content)
        if own.tables:
            content = build(mission_id, {**content.sources, PLAYER: own.as_source()})
            problems = list(faults(content))
    return content, problems


def first_mission(terms: StartOptions) -> AnyContent:
    content = _first(terms)
    return overridden(content) if terms.overriding else content


def next_mission(play: AnyPlay, name: str) -> AnyContent:
    content = _next(play, name)
    return overridden(content) if overrides.own_of(play.content.sources).overriding else content


def _first(terms: StartOptions) -> AnyContent:
    if terms.foes:
        game = games.rules(terms.target)
        stats = shape(game_sources(game.id)[f"{game.id}/{STATS}"], game.types.stats)
        return validated("fight", made_missions.skirmish(game, stats, terms.foes))
    if terms.free:
        return _free_play(games.rules(terms.target))
    name = campaign_of(terms.target).start if terms.campaign else terms.target
    content = load(name)
    scenes = content.mission.scenes
    if terms.at and terms.at not in scenes:
        raise SoloError(f"There is no scene '{terms.at}'.{suggest(terms.at, scenes)}")
    return content


def _next(play: AnyPlay, name: str) -> AnyContent:
    if name == FREE:
        return _free_play(play.game)
    if name not in COMMISSIONS:
        return load(name)
    assert play.state.campaign
    seed, commission = f"{play.state.seed} {play.state.campaign.count + 1}", COMMISSIONS[name]
    seen = frozenset(visit.scene for visit in play.state.run.route)
    series = Series(play.state.seed, play.state.campaign.count, seen)
    document = made_missions.generated(
        play.game.id, seed, commission.length, commission.difficulty, series
    )
    return validated(name, document)


def _free_play(game: AnyGame) -> AnyContent:
    return draft(FREE, made_missions.free_play(game, campaign_of(game.id)))
