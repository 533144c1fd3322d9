"""solo generate, outline and schema."""

import shlex
from pathlib import Path
from typing import Any

import click

from solo.cli.output import Output, output_options
from solo.cli.playing import seed_option
from solo.words import slug

length_option = click.option(
    "--length", type=click.Choice(["short", "standard", "long"], False), default="standard"
)
difficulty_option = click.option(
    "--difficulty", type=click.Choice(["easy", "standard", "deadly"], False), default="standard"
)

_SUFFIXES = {".html": "html", ".htm": "html", ".dot": "dot", ".gv": "dot", ".mmd": "mermaid"}


@click.command()
@click.argument("game")
@seed_option
@length_option
@difficulty_option
@output_options
def generate(
    game: str, seed: str | None, length: Any, difficulty: Any, output: Path | None, force: bool
) -> None:
    """Write a new mission for a GAME, as YAML."""
    from solo.generator.writing import as_yaml
    from solo.library.making import generated
    from solo.session.seeds import checked_seed

    destination = Output(output, force)
    seed = checked_seed(seed)
    words = ["solo", "generate", slug(game), f"--seed={seed}", f"--length={length}"]
    command = shlex.join([*words, f"--difficulty={difficulty}"])
    destination.deliver(as_yaml(generated(slug(game), seed, length, difficulty).data, command))


@click.command()
@click.argument("mission")
@seed_option
@click.option(
    "--format",
    "form",
    type=click.Choice(["md", "html", "mermaid", "dot"], case_sensitive=False),
    help="By default it follows the name given to -o, and is otherwise md.",
)
@click.option("--runs", type=click.IntRange(0, 1_000_000), default=120, show_default=True)
@length_option
@difficulty_option
@output_options
def outline(
    mission: str,
    seed: str | None,
    form: str | None,
    runs: int,
    length: Any,
    difficulty: Any,
    output: Path | None,
    force: bool,
) -> None:
    """Outline a MISSION for a game master. Name a game to outline a generated one."""
    from solo.cli.tools import progress
    from solo.games import GAMES
    from solo.gm import outline as outlining
    from solo.library import loading, making, shelf
    from solo.session.seeds import checked_seed

    seed = checked_seed(seed)
    source = None if slug(mission) in GAMES else shelf.find_mission(mission)
    destination = Output(output, force, source)
    if source is None:
        content = loading.vetted(
            slug(mission), making.generated(slug(mission), seed, length, difficulty)
        )
    else:
        content = loading.load(mission)
    form = form or _SUFFIXES.get(output.suffix.lower() if output else "", "md")
    with progress(runs if form in ("md", "html") else 0) as advance:
        document = outlining.write(content, seed, form, runs, advance)
    destination.deliver(document)


@click.command()
@click.argument("game")
@output_options
def schema(game: str, output: Path | None, force: bool) -> None:
    """Print the JSON Schema of a GAME's missions, for an editor."""
    import json

    from solo.gm.schema import mission_schema

    Output(output, force).deliver(json.dumps(mission_schema(slug(game)), indent=1) + "\n")


COMMANDS = (generate, outline, schema)
