"""Everything in a pack that would fail in play."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from solo import games
from solo.documents.reader import Document
from solo.engine.content import MISSION, AnyContent
from solo.errors import ContentError, Problem, SoloError, suggest
from solo.generator.premise import Request
from solo.library import builder, made_missions, paths, storyline_validation
from solo.library.packs import SPECIAL, Pack
from solo.library.validation import Validator, faults
from solo.story.campaign import ALWAYS, FREE
from solo.story.mission import SHARED
from solo.tables.readers.ours import read_tables
from solo.tables.validation import reference_faults
from solo.words import slug

_RESULTS = (ALWAYS, "success", "partial", "failure")


def problems_of(
    pack: Pack, more: Callable[[AnyContent], Iterable[Problem]] = lambda _: ()
) -> list[Problem]:
    """`more` finds further problems in each of its missions."""
    sources = {**builder.game_sources(pack.game), **pack.sources()}
    try:
        shared = builder.free_play(games.rules(pack.game), sources)
        found = [
            *_blocks_and_decks(pack, shared),
            *_tables(pack, shared),
            *_campaign(pack, shared),
            *_storyline(pack, shared),
        ]
    except ContentError as error:
        return error.problems  # every mission would repeat these
    if any(problem.file == _stats_file(pack) for problem in found):
        return sorted(set(found))
    builds = {
        doc.file: (name, partial(pack.files.__getitem__, f"missions/{name}"))
        for name, doc in pack.under("missions").items()
    }
    for name, plot in pack.under("generator/plots").items():
        request = Request("check", pins={"plot": name})
        builds[plot.file] = name, partial(made_missions.generated, pack.game, request, [pack])
    for file, (name, read) in builds.items():
        try:
            content = builder.build(name, {**sources, MISSION: (document := read())})
            own = [*faults(content), *more(content)]
            found += [p if document.root else Problem(file, 1, p.message) for p in own]
        except ContentError as error:
            found += error.problems
        except SoloError as error:
            found.append(Problem(file, 1, str(error)))
    return sorted(set(found))


def _stats_file(pack: Pack) -> str:
    return pack.files["tables/stats"].file if "tables/stats" in pack.files else ""


def _blocks_and_decks(pack: Pack, shared: AnyContent) -> Iterator[Problem]:
    stats, decks = pack.files.get("tables/stats"), pack.files.get("tables/complications")
    for place, message in Validator(shared).mission():
        if place[0] == SHARED and decks:
            yield decks.problem(place, message)
        elif place[0] not in (SHARED, "scenes") and stats:
            yield stats.problem(place[1:] if place[0] == "stats" else place, message)


def _tables(pack: Pack, shared: AnyContent) -> Iterator[Problem]:
    parts = games.reporter(pack.game).parts
    for name, document in pack.under("tables").items():
        if name not in SPECIAL:
            found = reference_faults(
                read_tables(document), shared.tables, lambda _, slot: slot.role in parts
            )
            yield from (document.problem(*fault) for fault in found)


def _storyline(pack: Pack, shared: AnyContent) -> Iterator[Problem]:
    if (document := pack.files.get("tables/storyline")) and shared.storyline:
        if not shared.campaign.finale:
            yield document.problem((), "a storyline needs a 'finale:' in campaign.yaml.")
        yield from (
            document.problem(*f) for f in storyline_validation.faults(shared, shared.storyline)
        )


def _campaign(pack: Pack, shared: AnyContent) -> Iterator[Problem]:
    if (document := pack.files.get("tables/campaign")) is None:
        return
    campaign, own = shared.campaign, pack.under("missions")
    files = [*own, *(p.stem for p in paths.bundled_missions() if p.parent.name == pack.game)]
    for key in ("start", "finale"):
        if (name := getattr(campaign, key)) and name not in campaign.missions:
            yield document.problem(
                (key,), f"'{name}' is not under 'missions:'.{suggest(name, campaign.missions)}"
            )
    graph = campaign.graph()
    for name, posting in campaign.missions.items():
        place = ("missions", name)
        if name not in files or name == FREE:
            yield document.problem(
                place, f"there is no file for the mission '{name}'.{suggest(name, files)}"
            )
            continue
        opened = any(effect == "opens" for _, _, (effect, _) in graph.in_edges(name, keys=True))
        if not opened and name not in (campaign.start, campaign.finale):
            yield document.problem(place, f"nothing opens '{name}'. Add 'after: MISSION'.")
        ways = (*posting.opens.values(), *posting.closes.values(), posting.after)
        for other in (each for names in ways for each in names if each not in campaign.missions):
            yield document.problem(
                place, f"'{other}' is not under 'missions:'.{suggest(other, campaign.missions)}"
            )
        if name in own:
            known = [*_RESULTS, *_scenes(own[name])]
            for outcome in (
                each for each in (*posting.opens, *posting.closes) if each not in known
            ):
                yield document.problem(
                    place, f"'{outcome}' is no result or ending of it.{suggest(outcome, known)}"
                )
    for name in (each for each in own if each not in campaign.missions and pack.has_own_campaign):
        yield own[name].problem(
            (), "campaign.yaml does not list this mission, so it is never played."
        )


def _scenes(mission: Document) -> list[str]:
    key = builder.key_for(mission, "scenes")
    scenes = mission.at((key,)) if key else {}
    return [slug(name) for name in scenes] if isinstance(scenes, dict) else []
