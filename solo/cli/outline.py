"""`solo outline`."""

from pathlib import Path
from typing import Unpack

import click

from solo.cli.options import seed_option
from solo.cli.output import Output, output_options
from solo.cli.steering import Steering, request_for, steering_options
from solo.errors import SoloError
from solo.words import slug

_SUFFIXES = {".html": "html", ".htm": "html", ".dot": "dot", ".gv": "dot", ".mmd": "mermaid"}


@click.command()
@click.argument("mission")
@seed_option
@click.option(
    "--format",
    "form",
    type=click.Choice(["md", "html", "mermaid", "dot"], case_sensitive=False),
    help="By default it follows the name given to -o, and is otherwise md.",
)
@click.option("--runs", type=click.IntRange(0, 1_000_000), default=40, show_default=True)
@click.option(
    "--players", type=click.IntRange(1, 12), help="Scale the fights, and add their sheets."
)
@click.option("--full", is_flag=True, help="Give every scene's whole text.")
@steering_options
@output_options
def outline(
    mission: str,
    seed: str | None,
    form: str | None,
    runs: int,
    players: int | None,
    full: bool,
    output: Path | None,
    force: bool,
    **steering: Unpack[Steering],
) -> None:
    """Outline a MISSION for a game master. Name a game to outline a generated one."""
    from solo.cli.output import progress, say
    from solo.games import GAMES
    from solo.gm import outline as outlining
    from solo.library import loader, pack_finder, paths
    from solo.session.seeds import checked_seed

    seed = checked_seed(seed)
    found = pack_finder.find(mission)
    source = (
        found.path if found else None if slug(mission) in GAMES else paths.find_mission(mission)
    )
    destination = Output(output, force, source, Path(mission), *steering["avoid"])
    if source is None:
        adding, notes = loader.additions(slug(mission))
        say(notes, err=True)
        content = loader.generated(slug(mission), request_for(seed, steering), adding)
    elif any(value for part, value in steering.items() if part not in ("length", "difficulty")):
        raise SoloError(f"{mission} is already written. To choose its parts, name a game instead.")
    else:
        content = loader.load(mission)
    form = form or _SUFFIXES.get(output.suffix.lower() if output else "", "md")
    with progress(runs if form in ("md", "html") else 0) as advance:
        document = outlining.write(content, seed, form, runs, advance, full, players or 0)
    destination.deliver(document)
