"""solo roll, odds and tables."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import click

from solo.cli.output import UserPath
from solo.cli.playing import json_option, plain_option, seed_option
from solo.errors import SoloError
from solo.words import counted, printable

if TYPE_CHECKING:
    from solo.tables.table import Table

_AS_TYPED = {"ignore_unknown_options": True}  # so that -1d4 is dice


def say(lines: Iterable[str], err: bool = False) -> None:
    for line in lines:
        click.echo(printable(line), err=err)


@click.command(context_settings=_AS_TYPED)
@click.argument("what", nargs=-1)
@click.option("--from", "source", type=UserPath(), help="A file of tables.")
@click.option("--times", type=click.IntRange(1, 1_000_000), default=1)
@seed_option
@json_option
def roll(
    what: tuple[str, ...], source: Path | None, times: int, seed: str | None, as_json: bool
) -> None:
    """Roll dice (3D+2, 4d6kh3) or a table (a few words of its name will do)."""
    from solo.dice import notation
    from solo.dice.streams import Dice
    from solo.session.seeds import checked_seed

    text, dice = " ".join(what), Dice(checked_seed(seed))
    if not text and source is None:
        raise SoloError("Roll what? Give dice such as 2d6+1, or a name from `solo tables`.")
    if source is None and notation.is_meant_as_dice(text):
        term = notation.parse(text)
        rolls = (notation.roll(term, dice, "dice") for _ in range(times))
        if as_json:
            click.echo(json.dumps({"results": [total for total, _ in rolls]}))
        else:
            say(f"{working} = {total}" for total, working in rolls)
        return
    from solo.tables import lookup
    from solo.tables.drawing import Drawer

    tables, names = _tables_for(text, source)
    drawer = Drawer(tables, dice)
    results = [lookup.rolled(drawer, names) for _ in range(times)]
    say((f"{name}: {note}." for name in names for note in tables[name].notes), err=True)
    say([json.dumps({"results": results}, ensure_ascii=False)] if as_json else results)
    say((f"Next: solo roll {name}" for name in drawer.suggested if times == 1), err=True)


def _tables_for(text: str, source: Path | None) -> tuple[Mapping[str, "Table"], list[str]]:
    """Each wider set of tables is read only if the narrower will not do."""
    from solo.library import collection
    from solo.tables import lookup
    from solo.tables.readers.files import read_file

    if source:
        tables = read_file(source)
        whole = [name for name in tables if name.rpartition(".")[0] not in tables]
        if not text and len(whole) > 1:
            raise SoloError(
                f"{source} has several tables. Name one; `solo tables FILE` lists them."
            )
        names = lookup.find_all(text, tables) if text else whole
    else:
        theirs = collection.collection()
        say(theirs.broken, err=True)
        tables = theirs.standalone()
        names = lookup.find_all(text, tables) if lookup.knows(text, tables) else []
    needed = collection.reached(names, tables).values()
    if names and all(name in tables for table in needed for name in collection.calls(table)):
        return tables, names
    from solo.library.rolling import bundled, with_overrides

    ours, offered = bundled()
    wider = collection.collection().tables | with_overrides(ours) | tables
    return wider, names or lookup.find_all(text, [*tables, *offered])


@click.command(context_settings=_AS_TYPED)
@click.argument("dice", nargs=-1, required=True)
@plain_option
@json_option
def odds(dice: tuple[str, ...], plain: bool, as_json: bool) -> None:
    """Give the exact odds of DICE: 3d6, '5d6>=15' or '10d6>8d6'. Quote any < or >."""
    from solo.dice.distribution import odds_of
    from solo.terminal.histogram import histogram

    found = odds_of(text := " ".join(dice))
    if not as_json:
        say(histogram(text, found, plain))
    elif found.probability is None:
        click.echo(json.dumps({"mean": found.mean, "distribution": found.chances}))
    else:
        click.echo(json.dumps({"probability": found.probability}))


@click.command("tables")
@click.argument("file", required=False, type=UserPath())
@click.option("--rows", is_flag=True, help="Print every row too.")
@json_option
def list_tables(file: Path | None, rows: bool, as_json: bool) -> None:
    """List the tables in a FILE, or those that are bundled and in your folder."""
    from solo.library import collection
    from solo.tables.readers.files import read_file

    if file:
        groups = {str(file): list(read_file(file).values())}
    else:
        from solo.library.rolling import bundled

        (ours, offered), theirs = bundled(), collection.collection()
        groups = {"Bundled": [ours[name] for name in offered]}
        for name, table in theirs.tables.items():
            groups.setdefault(str(theirs.files[name]), []).append(table)
        say([*theirs.broken, *theirs.bare, f"Your own go in {collection.folder()}"], err=True)
    tables = [table for group in groups.values() for table in group]
    say((f"{table.name}: {note}." for table in tables for note in table.notes), err=True)
    if as_json:
        click.echo(json.dumps([_as_data(table) for table in tables]))
        return
    for title, group in groups.items():
        say([f"{title}:", *(line for table in group for line in _listing(table, rows))])


def _as_data(table: "Table") -> dict[str, object]:
    dice, rows = table.printed()
    numbered = [{"min": low, "max": high, "text": text} for low, high, text in rows]
    return {"name": table.name, "dice": dice, "rows": numbered}


def _listing(table: "Table", whole: bool) -> Iterable[str]:
    dice, rows = table.printed()
    yield f"  {table.name:<54} {dice}, {counted(len(rows), 'row')}"
    for low, high, text in rows if whole else ():
        yield f"    {low if low == high else f'{low}-{high}':>7}  {text}"


COMMANDS = (roll, odds, list_tables)
