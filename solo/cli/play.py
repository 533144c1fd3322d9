"""`solo play`."""

from collections.abc import Sequence
from typing import Unpack

import click

from solo.cli.options import GameOptions, game_options, switches
from solo.errors import SoloError
from solo.words import slug


def start_game(
    target: str,
    options: GameOptions,
    at: str = "",
    free: bool = False,
    foes: Sequence[str] = (),
    flags: Sequence[str] = (),
) -> None:
    from solo.terminal import launch

    if options["save"] and options["no_save"]:
        raise SoloError("Choose --save or --no-save, not both.")
    session = launch.start(
        target,
        seed=options["seed"],
        path=options["save"],
        saving=not options["no_save"],
        plain=options["plain"],
        switches=switches(options["rules"]),
        own_dice=options["dice"] == "mine",
        create=options["create"],
        overriding=options["overriding"],
        at=at,
        flags=flags,
        free=free,
        foes=foes,
    )
    launch.run(session, options["as_json"])


@click.command()
@click.argument("mission")
@click.option("--at", default="", metavar="SCENE", help="Start at this scene, to try it out.")
@click.option("--flag", "flags", multiple=True, help="Start with this flag or memory.")
@click.option("--free", is_flag=True, help="Name a game, and lead the story yourself.")
@game_options
def play(
    mission: str, at: str, flags: tuple[str, ...], free: bool, **options: Unpack[GameOptions]
) -> None:
    """Play a MISSION (an id from `solo list`, or a file), or a game's or pack's campaign."""
    start_game(
        mission,
        options,
        at=slug(at),
        free=free,
        flags=[slug(each) for flag in flags for each in flag.split(",") if slug(each)],
    )
