"""Loads the requested mission, and refuses one that would fail in play."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from solo import games
from solo.documents import reader
from solo.documents.reader import Document
from solo.engine import careers
from solo.engine.content import MISSION, AnyContent
from solo.engine.play import AnyPlay
from solo.errors import ContentError, Problem, SoloError, suggest
from solo.library import builder, overrides, pack_finder, packs, paths
from solo.library.builder import build, build_unchecked, campaign_of, game_sources
from solo.library.override_loader import fetch_called, overridden
from solo.library.overrides import PLAYER, OwnTables
from solo.library.packs import Pack
from solo.library.start_options import StartOptions
from solo.library.validation import faults
from solo.story.campaign import COMMISSIONS, FREE

# The generator is imported where it is used, so that a launch does not wait for it.
if TYPE_CHECKING:
    from solo.generator.premise import Request

RELOAD = "reload:"  # before a game's target, in place of the next mission's name

Sources = Mapping[str, Document]

_read_bundled = cache(reader.read_bundled)


def load(name: str) -> AnyContent:
    """A mission by id or path, or one from a pack, without the player's overrides."""
    if found := pack_finder.find(name):
        sources = _with(found.pack.game, [checked(found.pack)])
        return _written(
            sources, found.pack.game, found.mission or campaign_of(found.pack.game, sources).start
        )
    path = paths.find_mission(name)
    if path in paths.bundled_missions():
        return _bundled(path)
    return validated(paths.content_id(path), reader.read(path))


@cache
def _bundled(path: Path) -> AnyContent:
    """Shared by every game in the process. It is not validated, as the tests do that."""
    return build_unchecked(paths.content_id(path), _read_bundled(path))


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


def checked(pack: Pack) -> Pack:
    from solo.library.pack_problems import problems_of  # most games have no pack

    if problems := problems_of(pack):
        raise ContentError(problems)
    return pack


def additions(game: str) -> tuple[list[Pack], list[str]]:
    """The player's packs that add to this game, and a note on each file that is left out."""
    readable, notes = pack_finder.readable()
    adding: list[Pack] = []
    for pack in (each for each in readable if each.game == game and not each.has_own_campaign):
        try:
            for _, clash in packs.clashes([*adding, pack], pack_finder.bundled_names(game)):
                raise SoloError(clash)
            adding.append(checked(pack))
        except SoloError as error:
            notes.append(pack_finder.left_out(pack.name, error))
    return adding, notes + pack_finder.strays()


def generated(game: str, request: "Request", adding: Sequence[Pack] = ()) -> AnyContent:
    from solo.library import made_missions

    document = made_missions.generated(game, request, adding)
    return build(game, {**_with(game, adding), MISSION: document})


def is_campaign(target: str) -> bool:
    found = pack_finder.find(target)
    return target in games.GAMES or bool(found and not found.mission)


def first_mission(options: StartOptions) -> AnyContent:
    notes: list[str] = []
    if options.target in games.GAMES:
        adding, notes = additions(options.target) if options.overriding else ([], [])
        content = _opening(options, _with(options.target, adding), options.target)
    elif options.free and (found := pack_finder.find(options.target)):
        content = _opening(options, _with(found.pack.game, [checked(found.pack)]), found.pack.game)
    else:
        content = load(options.target)
    _check_start(options, content)
    return overridden(content, notes) if options.overriding else content


def _opening(options: StartOptions, sources: Sources, game: str) -> AnyContent:
    free = builder.free_play(games.rules(game), sources) if options.free or options.foes else None
    if free and options.foes:
        from solo.library import made_missions

        document = made_missions.single_fight(free.game, free.stats, options.foes)
        content = build("fight", {**sources, MISSION: document})
        if problems := list(faults(content)):
            raise ContentError(problems)
        return content
    return free or _written(sources, game, campaign_of(game, sources).start)


def _check_start(options: StartOptions, content: AnyContent) -> None:
    scenes = content.mission.scenes
    if options.at and options.at not in scenes:
        raise SoloError(f"There is no scene '{options.at}'.{suggest(options.at, scenes)}")
    for flag in options.flags:
        if flag not in (known := content.story.flags() | content.memories()):
            raise SoloError(f"There is no flag or memory '{flag}'.{suggest(flag, known)}")


def next_mission(play: AnyPlay, name: str) -> AnyContent:
    """A campaign keeps the packs that it began with, so it can be finished without their files."""
    if name.startswith(RELOAD):
        content = _reloaded(play, name.removeprefix(RELOAD))
    else:
        content = _next(play, name, packs.among(play.game.id, play.content.sources))
    return overridden(content) if overrides.own_of(play.content.sources).overriding else content


def _next(play: AnyPlay, name: str, held: list[Pack]) -> AnyContent:
    sources = _with(play.game.id, held)
    if name == FREE:
        return builder.free_play(play.game, sources)
    arc = careers.arc_of(play)
    offer = next((each for each in arc.offers if each.mission == name), None) if arc else None
    if not (
        offer.title if offer else name in COMMISSIONS and name not in play.content.campaign.missions
    ):
        return _written(sources, play.game.id, name)
    from solo.library import made_missions

    return build(name, {**sources, MISSION: made_missions.for_campaign(play, offer, name, held)})


def _reloaded(play: AnyPlay, target: str) -> AnyContent:
    game, content = play.game.id, play.content
    found = pack_finder.find(target)
    if found is None and target not in games.GAMES:
        fresh = load(target)
    else:
        adding = overrides.own_of(content.sources).overriding
        held = [checked(found.pack)] if found else additions(game)[0] if adding else []
        written = (pack.under("missions").get(content.id) for pack in held)
        document = next(filter(None, written), content.sources[MISSION])
        fresh = build(content.id, {**_with(game, held), MISSION: document})
    if fresh.game is not content.game:
        raise SoloError(
            f"This game is {game}, and the file is now for {fresh.game.id}. Start again."
        )
    return fresh


def _with(game: str, held: Sequence[Pack]) -> Sources:
    return {**game_sources(game), **{k: doc for pack in held for k, doc in pack.sources().items()}}


def _written(sources: Sources, game: str, name: str) -> AnyContent:
    bundled = paths.BUNDLED / "missions" / game / f"{name}.yaml"
    if not (held := packs.among(game, sources)):
        return _bundled(bundled)
    own = (pack.under("missions").get(name) for pack in held)
    document = next(filter(None, own), None) or _read_bundled(bundled)
    return build(name, {**sources, MISSION: document})
