"""`solo resume`."""

import click

from solo.cli.options import json_option, plain_option


@click.command()
@click.argument("save", required=False)
@plain_option
@json_option
def resume(save: str | None, plain: bool, as_json: bool) -> None:
    """Go on with a saved game: the latest, unless you name one."""
    from solo.saves import locations
    from solo.terminal import launch

    launch.run(launch.resume(locations.find(save), plain), as_json)
