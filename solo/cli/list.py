"""`solo list`."""

import click

from solo.cli.output import say
from solo.words import printable


@click.command("list")
def list_all() -> None:
    """Show the games, missions, packs and saves."""
    from itertools import groupby

    from solo import games
    from solo.library import catalogue, paths
    from solo.saves import folder, locations

    for game, items in groupby(catalogue.missions(), lambda item: item.game):
        click.echo(f"{game}: {games.GAMES[game]}" if game in games.GAMES else f"{game}:")
        for item in items:
            click.echo(printable(f"  {item.id:<20} {item.title}"))
    if own := [item for item in catalogue.campaigns() if item.id != item.game]:
        click.echo("Campaigns in your packs:")
        say(f"  {item.id:<20} {item.title} ({item.game})" for item in own)
    say(catalogue.notes(), err=True)
    click.echo(printable(f"Packs go in {paths.home() / 'packs'}"))
    click.echo(printable(f"Saves, in {paths.home() / 'saves'}:"))
    rows = [f"  {path.stem}: {folder.describe(path)}" for path in locations.saves()]
    click.echo(printable("\n".join(rows or ["  none yet"])))
