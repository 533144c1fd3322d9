"""`solo schema`."""

from pathlib import Path

import click

from solo.cli.output import Output, output_options
from solo.words import slug


@click.command()
@click.argument("game")
@output_options
def schema(game: str, output: Path | None, force: bool) -> None:
    """Print the JSON Schema of a GAME's missions, for an editor."""
    import json

    from solo.gm.schema import mission_schema

    Output(output, force).deliver(json.dumps(mission_schema(slug(game)), indent=1) + "\n")
