"""`solo generate`."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING

import click

from solo.cli.options import difficulty_option, length_option, seed_option
from solo.cli.output import Output, output_options
from solo.words import slug

if TYPE_CHECKING:
    from solo.generator.material import Difficulty, Length


@click.command()
@click.argument("game")
@seed_option
@length_option
@difficulty_option
@output_options
def generate(
    game: str,
    seed: str | None,
    length: "Length",
    difficulty: "Difficulty",
    output: Path | None,
    force: bool,
) -> None:
    """Write a new mission for a GAME, as YAML."""
    from solo.generator.yaml_writer import as_yaml
    from solo.library.made_missions import generated
    from solo.session.seeds import checked_seed

    destination = Output(output, force)
    seed = checked_seed(seed)
    words = ["solo", "generate", slug(game), f"--seed={seed}", f"--length={length}"]
    command = shlex.join([*words, f"--difficulty={difficulty}"])
    document = generated(slug(game), seed, length, difficulty)
    destination.deliver(as_yaml(document.mapping(), command))
