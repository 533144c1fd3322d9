"""`solo check`: everything that loading finds, and the flaws that would not stop play."""

import os
from collections.abc import Iterator
from pathlib import Path

from solo import games
from solo.documents import reader
from solo.documents.shape import place_of
from solo.engine.cast import PRONOUNS
from solo.engine.content import MISSION, AnyContent
from solo.engine.menus import command_of
from solo.errors import ContentError, Problem, SoloError
from solo.library import (
    builder,
    loader,
    pack_files,
    pack_finder,
    packs,
    paths,
    storyline_validation,
)
from solo.library.own_tables import collection
from solo.library.pack_problems import problems_of
from solo.session.commands import NAMES
from solo.story.graph import Story
from solo.story.mission import Beat, Choice
from solo.story.networks import nx
from solo.tables import readers, template
from solo.tables.readers.files import read_document, read_file
from solo.tables.table import Table
from solo.tables.validation import reference_faults

# An option may be named for a command that can still be reached in other words.
_RESERVED = NAMES.keys() - {"examine", "x", "talk", "who", "i", "clues", "facts", "reload"}


def files_in(names: tuple[str, ...]) -> list[Path]:
    if not names:
        return paths.bundled_missions() + paths.yaml_files(paths.BUNDLED / "tables")
    found: list[Path] = []
    for name in names:
        if os.path.isdir(name):  # noqa: PTH112 - unlike Path, it does not raise on a long name
            if not (inside := paths.yaml_files(Path(name))):
                raise SoloError(f"{name}: there are no YAML files in this folder.")
            found += inside
        else:
            found.append(paths.find_mission(name))
    return found


def check(path: Path) -> list[str]:
    """What is wrong with one mission or table file."""
    try:
        if path.suffix.lower() not in readers.YAML and path.suffix:
            read_file(path)
            return []
        document = reader.read(path)
        if document.data == "":
            raise ContentError([document.problem((), "the file is empty.")])
        if builder.key_for(document, "scenes") or builder.key_for(document, "game"):
            content, problems = loader.with_problems(path.stem, document)
            problems += flaws(content)
        else:
            problems = list(_table_faults(path, document))
    except ContentError as error:
        problems = error.problems
    except SoloError as error:
        return [str(error)]
    return [str(problem) for problem in sorted(set(problems))]


def check_pack(path: Path) -> tuple[int, list[str]]:
    """How many files a pack has, and what is wrong with them."""
    try:
        pack = pack_files.read(path)
    except SoloError as error:
        return 1, str(error).splitlines()
    taken = [] if pack.has_own_campaign else pack_finder.bundled_names(pack.game)
    clashes = [f"{path}: {clash}" for _, clash in packs.clashes([pack], taken)]
    return len(pack.files), clashes + [str(problem) for problem in problems_of(pack, flaws)]


def flaws(content: AnyContent) -> Iterator[Problem]:
    story, document = content.story, content.sources[MISSION]
    if story.mission.opening not in story.graph:
        return
    reachable, finishable = story.reachable(), story.finishable()
    for name in story.mission.scenes:
        if name not in reachable:
            advice = f"Add 'to: {name}' somewhere, or delete it."
            yield document.problem(("scenes", name), f"nothing reaches scene '{name}'. {advice}")
        if name not in finishable:
            advice = "Give it, or a scene after it, a 'to:' that leads to one."
            yield document.problem(("scenes", name), f"'{name}' has no way to an ending. {advice}")
    for beat in story.beats.values():
        if beat.check and not (beat.success or beat.failure):
            message = "this check changes nothing. Add 'success:' or 'failure:' beside it."
            yield document.problem(place_of(beat.at), message)
        cast, texts = story.mission.cast, [passage.text for passage in beat.text]
        for role in (role for role in beat.join if role in cast and cast[role].new):
            if texts and all(f"{{{role}}}" in text for text in texts):
                message = f"this is told before {role} joins, so it is skipped. Write {{{role}?}}."
                yield document.problem((*place_of(beat.at), "text"), message)
        for role in _never_here(story, beat):
            message = f"{role} has not joined by now, so this is never told. Write {{{role}?}}."
            yield document.problem((*place_of(beat.at), "text"), message)
        if isinstance(beat, Choice) and (command := command_of(beat)) in _RESERVED:
            message = f"this option would hide the `{command}` command. Give it another 'command:'."
            yield document.problem(place_of(beat.at), message)


def _never_here(story: Story, beat: Beat) -> Iterator[str]:
    """The strangers whom every text of a scene's beat needs, and who cannot have joined by then."""
    place = place_of(beat.at)
    needed = [
        {
            s.role
            for s in template.slots(p.text)
            if not (s.anywhere or s.verb_only or s.form in PRONOUNS)
        }
        for p in beat.text
    ]
    for role in sorted(set.intersection(*needed)) if needed and place[0] == "scenes" else ():
        if role in story.mission.cast and story.mission.cast[role].new and role not in beat.join:
            before = {str(place[1]), *nx.ancestors(story.graph, str(place[1]))}
            joins = (place_of(each.at) for each in story.beats.values() if role in each.join)
            if not any(at[0] != "scenes" or str(at[1]) in before for at in joins):
                yield role


def _table_faults(path: Path, document: reader.Document) -> Iterator[Problem]:
    if path.resolve().is_relative_to(paths.BUNDLED / "tables" / "listening"):
        return  # word lists and the glossary, which are not tables to roll on
    bundled = path.resolve().parent.parent == paths.BUNDLED / "tables"
    if bundled and path.name == builder.STORYLINE:
        game = path.parent.name
        free = builder.free_play(
            games.rules(game), {**builder.game_sources(game), f"{game}/{path.name}": document}
        )
        assert free.storyline
        yield from (
            document.problem(*each) for each in storyline_validation.faults(free, free.storyline)
        )
        return
    if bundled and path.name in builder.NOT_TABLES:
        return  # each mission of the game reads these, and reports their faults
    known: dict[str, Table] = {}
    parts: set[str] = set()
    for game in games.GAMES:
        known |= builder.shared_tables(builder.game_sources(game))
        parts |= games.reporter(game).parts
    known |= {} if bundled else collection().tables
    own = {n: t for n, t in read_document(document).items() if t.place}  # in our own format
    for fault in reference_faults(own, known | own, lambda _, slot: bundled and slot.role in parts):
        yield document.problem(*fault)
