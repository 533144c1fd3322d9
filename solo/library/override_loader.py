"""Applies each of the player's override files to a mission, or leaves it out with a note."""

import copy
from collections.abc import Sequence
from dataclasses import replace

from solo import games
from solo.dice.streams import Dice
from solo.documents.shape import Name, shape
from solo.engine.cast import role_names
from solo.engine.content import AnyContent
from solo.errors import SoloError
from solo.library import overrides, own_tables
from solo.library.builder import build, shared_tables
from solo.library.overrides import PLAYER, OwnTables
from solo.library.own_tables import DECKS
from solo.library.validation import faults, table_faults
from solo.story.mission import SHARED
from solo.tables import links
from solo.tables.drawer import Drawer
from solo.tables.table import Row, Table

_NAME_LISTS = ("surnames", "given-names", "ship-names")  # games pick from these rows as they stand
_NAMES_MADE = 300


def fetch_called(own: OwnTables, names: list[str], content: AnyContent) -> None:
    roles = role_names(content) | games.reporter(content.game.id).parts | {*content.mission.details}
    known = {*content.tables, *own.tables}
    if wanted := [n for n in names if n not in known and n.partition(".")[0] not in roles]:
        theirs = own_tables.collection()
        for name, table in links.with_called(wanted, theirs.tables).items():
            if name not in known:
                own.tables[name] = table
                own.files.append(theirs.files[name].name)


def overridden(content: AnyContent, notes: Sequence[str] = ()) -> AnyContent:
    """Applies the player's overrides. A file that would break the mission is skipped and noted."""
    game, own = content.game.id, overrides.own_of(content.sources)
    own.overriding, own.notes = True, [*own.notes, *notes]
    decks = shape(content.sources[f"{game}/{DECKS}"], dict[Name, list[object]], (SHARED,))
    files = list(overrides.override_files(game))
    old_faults = {problem.message for problem in faults(content)} if files else set()
    for path, replacing in files:
        trial = copy.deepcopy(own)
        try:
            overrides.apply(trial, path, replacing, content.tables, decks)
            called = [name for table in trial.tables.values() for name in links.calls(table)]
            fetch_called(trial, [*called, *overrides.called_by(trial.decks)], content)
            changed = build(content.id, {**content.sources, PLAYER: trial.as_source()})
            found = {problem.message for problem in faults(changed)}
            new = found - old_faults
            new.update(table_faults(changed, trial.tables, shared_tables(content.sources)))
            if new:
                raise SoloError(min(new))
            if names := _spelled_out(trial, changed):
                trial.tables |= names
                changed = build(content.id, {**content.sources, PLAYER: trial.as_source()})
            content, own, old_faults = changed, trial, found
        except SoloError as error:
            cause = str(error).partition("\n")[0].removeprefix(str(path)).lstrip(": ")
            own.notes.append(f"{path.name} is left out: {cause}")
    return replace(content, sources={**content.sources, PLAYER: own.as_source()})


def _spelled_out(own: OwnTables, content: AnyContent) -> dict[str, Table]:
    """The player's lists of names that have slots, as lists of the names that these make."""
    drawer, found = Drawer(content.tables, Dice("names")), {}
    for name, table in own.tables.items():
        if name.partition(".")[0] in _NAME_LISTS and any("{" in row.text for row in table.rows):
            tries = range(max(1, _NAMES_MADE // len(table.rows)))
            made = (drawer.expand(row.text) for row in table.rows for _ in tries)
            found[name] = Table(name, [Row(text) for text in dict.fromkeys(made)])
    return found
