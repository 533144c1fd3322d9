"""`solo roll`."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import click

from solo.cli.options import AS_TYPED, json_option, seed_option
from solo.cli.output import UserPath, say
from solo.errors import SoloError

if TYPE_CHECKING:
    from solo.tables.table import Table


@click.command(context_settings=AS_TYPED)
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
    from solo.tables.drawer import Drawer

    tables, names = _tables_for(text, source)
    drawer = Drawer(tables, dice)
    results = [lookup.rolled(drawer, names) for _ in range(times)]
    say((f"{name}: {note}." for name in names for note in tables[name].notes), err=True)
    say([json.dumps({"results": results}, ensure_ascii=False)] if as_json else results)
    say((f"Next: solo roll {name}" for name in drawer.suggested if times == 1), err=True)


def _tables_for(text: str, source: Path | None) -> tuple[Mapping[str, "Table"], list[str]]:
    """The tables to look the text up in. Wider sets are read only if narrower ones lack it."""
    from solo.library import own_tables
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
        theirs = own_tables.collection()
        say(theirs.broken, err=True)
        tables = theirs.standalone()
        names = lookup.find_all(text, tables) if lookup.knows(text, tables) else []
    needed = own_tables.with_called(names, tables).values()
    if names and all(name in tables for table in needed for name in own_tables.calls(table)):
        return tables, names
    from solo.library.rollable_tables import bundled, with_overrides

    ours, offered = bundled()
    wider = own_tables.collection().tables | with_overrides(ours) | tables
    return wider, names or lookup.find_all(text, [*tables, *offered])
