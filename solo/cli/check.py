"""`solo check`."""

import os
from pathlib import Path

import click

from solo.cli.output import say
from solo.errors import SoloError
from solo.words import counted, printable


@click.command()
@click.argument("paths", nargs=-1)
def check(paths: tuple[str, ...]) -> None:
    """Check missions, tables and packs: the bundled ones, unless you name some."""
    from solo.gm import check as checking
    from solo.library.pack_finder import pack_path
    from solo.library.paths import yaml_files

    found = {name: pack_path(name) for name in paths}
    reports = [checking.check_pack(path) for path in dict.fromkeys(filter(None, found.values()))]
    others = {name: _not_yaml(name) for name in paths if not found[name]}
    named = tuple(name for name in others if not others[name] or yaml_files(Path(name)))
    files = checking.files_in(named) if named or not paths else []
    problems = [problem for _, own in reports for problem in own]
    for path in files:
        problems += checking.check(path) or (_imported(path) if paths else [])
    for path in (path for inside in others.values() for path in inside):
        problems += _imported(path, unchecked=True)
        files.append(path)
    for problem in dict.fromkeys(problems):
        click.echo(printable(problem), err=True)
    verdict = counted(len(set(problems)), "problem") if problems else "no problems"
    click.echo(
        f"Checked {counted(len(files) + sum(count for count, _ in reports), 'file')}: {verdict}."
    )
    if problems:
        raise SystemExit(1)


def _not_yaml(name: str) -> list[Path]:
    """The table files in other formats, if this is a folder."""
    from solo.library.own_tables import files_under
    from solo.tables.readers import YAML

    inside = files_under(Path(name)) if os.path.isdir(name) else []  # noqa: PTH112 - long names
    return [path for path in inside if path.suffix.lower() not in YAML]


def _imported(path: Path, unchecked: bool = False) -> list[str]:
    """Says what was assumed or skipped in another program's file, and returns its dead links."""
    from solo.library import own_tables, rollable_tables
    from solo.tables import links, readers
    from solo.tables.readers.files import NoTables

    try:
        found = own_tables.with_linked_notes(path)
    except SoloError as error:
        if not unchecked:
            return []  # a mission, since `check` has passed it
        if isinstance(error, NoTables) or path.suffix.lower() in readers.NEEDS_EXPORT:
            say([str(error)], err=True)  # a README or a handout is no fault in a folder
            return []
        return [str(error)]
    tables = [t for name, t in found.tables.items() if found.files[name] == path and not t.place]
    say([*found.skipped, *(f"{path}: {t.name}: {n}." for t in tables for n in t.notes)], err=True)
    calls = [(t.name, n) for t in tables for n in links.calls(t, False) if n not in found.tables]
    if not calls:
        return []
    known = rollable_tables.layered(own_tables.collection().tables, rollable_tables.bundled()[0])
    return [
        f"{path}: {name} links to '{links.as_linked(called)}', and there is no such table."
        for name, called in calls
        if called not in known
    ]
