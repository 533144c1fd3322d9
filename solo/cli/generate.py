"""`solo generate`."""

from pathlib import Path
from typing import Unpack

import click

from solo.cli.options import seed_option
from solo.cli.output import Output, output_options, say
from solo.cli.steering import Steering, as_command, request_for, steering_options
from solo.words import slug


@click.command()
@click.argument("game")
@seed_option
@click.option("--parts", is_flag=True, help="List the plots, places and oppositions.")
@steering_options
@output_options
def generate(
    game: str,
    seed: str | None,
    parts: bool,
    output: Path | None,
    force: bool,
    **steering: Unpack[Steering],
) -> None:
    """Write a new mission for a GAME, as YAML."""
    from solo import games
    from solo.generator.yaml_writer import as_yaml
    from solo.library.loader import additions
    from solo.library.made_missions import generated, material_of, standing_alone
    from solo.session.seeds import checked_seed

    game = games.rules(slug(game)).id
    destination = Output(output, force, *steering["avoid"])
    adding, notes = additions(game)
    say(notes, err=True)
    if parts:
        material = material_of(game, adding)
        frame = material.frame
        lists = {"Plots": material.plots, "Places": frame.places, "Oppositions": frame.oppositions}
        blocks = (
            "".join([f"{title}:\n", *(f"  {n}\n" for n in names)]) for title, names in lists.items()
        )
        destination.deliver("\n".join(blocks))
        return
    seed = checked_seed(seed)
    document = generated(game, request_for(seed, steering), adding)
    destination.deliver(as_yaml(standing_alone(document, adding), as_command(game, seed, steering)))
