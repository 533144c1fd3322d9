"""`solo play`."""

from pathlib import Path
from typing import Any

import click

from solo.cli.options import (
    game_options,
    switches,
)
from solo.errors import SoloError
from solo.words import slug


def start_game(
    target: str,
    dice: str,
    rules: tuple[str, ...],
    save: Path | None,
    no_save: bool,
    as_json: bool,
    **options: Any,
) -> None:
    from solo.terminal import launch

    if save and no_save:
        raise SoloError("Choose --save or --no-save, not both.")
    options |= {"switches": switches(rules), "own_dice": dice == "mine"}
    launch.run(launch.start(target, path=save, saving=not no_save, **options), as_json)


@click.command()
@click.argument("mission")
@click.option("--at", default="", metavar="SCENE", help="Start at this scene, to try it out.")
@click.option("--free", is_flag=True, help="Name a game, and lead the story yourself.")
@game_options
def play(mission: str, at: str, **options: Any) -> None:
    """Play a MISSION (an id from `solo list`, or a file), or name a game for a campaign."""
    start_game(mission, at=slug(at), **options)
