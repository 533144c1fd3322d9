"""Loads the requested mission, and refuses one that would fail in play."""

from solo import games
from solo.documents import reader
from solo.documents.reader import Document
from solo.documents.shape import shape
from solo.engine import careers
from solo.engine.content import AnyContent
from solo.engine.game import AnyGame
from solo.engine.play import AnyPlay
from solo.errors import ContentError, Problem, SoloError, suggest
from solo.library import made_missions, overrides, paths
from solo.library.builder import STATS, STORYLINE, build, build_unchecked, campaign_of, game_sources
from solo.library.override_loader import fetch_called, overridden
from solo.library.overrides import PLAYER, OwnTables
from solo.library.start_options import StartOptions
from solo.library.validation import faults
from solo.story.campaign import COMMISSIONS, FREE


def load(name: str) -> AnyContent:
    """A mission by id or path, without the player's overrides."""
    path = paths.find_mission(name)
    if path in paths.bundled_missions():  # the tests validate these
        return build_unchecked(paths.content_id(path), reader.read_bundled(path))
    return validated(paths.content_id(path), reader.read(path))


def validated(mission_id: str, document: Document) -> AnyContent:
    """A mission's content, refused if anything in it would fail in play."""
    content, problems = with_problems(mission_id, document)
    if problems:
        raise ContentError(problems)
    return content


def with_problems(mission_id: str, document: Document) -> tuple[AnyContent, list[Problem]]:
    """A mission and its problems. The player's tables are read only if it fails without them."""
    content = build_unchecked(mission_id, document)
    if problems := list(faults(content)):
        own = OwnTables()
        fetch_called(own, list(overrides.called_by(document.data)), content)
        if own.tables:
            content = build(mission_id, {**content.sources, PLAYER: own.as_source()})
            problems = list(faults(content))
    return content, problems


def storyline_problems(game: str, document: Document) -> list[Problem]:
    from solo.library import storyline_validation

    free = _free_play(games.rules(game))
    content = build(FREE, {**free.sources, f"{game}/{STORYLINE}": document})
    assert content.storyline
    return [
        document.problem(*each) for each in storyline_validation.faults(content, content.storyline)
    ]


def first_mission(options: StartOptions) -> AnyContent:
    content = _first(options)
    return overridden(content) if options.overriding else content


def next_mission(play: AnyPlay, name: str) -> AnyContent:
    content = _next(play, name)
    return overridden(content) if overrides.own_of(play.content.sources).overriding else content


def _first(options: StartOptions) -> AnyContent:
    if options.foes:
        game = games.rules(options.target)
        stats = shape(game_sources(game.id)[f"{game.id}/{STATS}"], game.types.stats)
        return validated("fight", made_missions.single_fight(game, stats, options.foes))
    if options.free:
        return _free_play(games.rules(options.target))
    name = campaign_of(options.target).start if options.campaign else options.target
    content = load(name)
    scenes = content.mission.scenes
    if options.at and options.at not in scenes:
        raise SoloError(f"There is no scene '{options.at}'.{suggest(options.at, scenes)}")
    return content


def _next(play: AnyPlay, name: str) -> AnyContent:
    if name == FREE:
        return _free_play(play.game)
    arc = careers.arc_of(play)
    offer = next((each for each in arc.offers if each.mission == name), None) if arc else None
    if not (offer.title if offer else name in COMMISSIONS):
        return load(name)
    return build_unchecked(name, made_missions.for_campaign(play, offer, name))


def _free_play(game: AnyGame) -> AnyContent:
    return build_unchecked(FREE, made_missions.free_play(game, campaign_of(game.id)))
