"""`solo fight`."""

from typing import Unpack

import click

from solo.cli.options import GameOptions, bot_option, game_options, switches
from solo.cli.play import start_game
from solo.cli.sim import report
from solo.words import slug


@click.command()
@click.argument("game")
@click.argument("enemies", nargs=-1, required=True)
@click.option("--runs", type=click.IntRange(1, 1_000_000), help="Simulate it this many times.")
@bot_option
@game_options
def fight(
    game: str, enemies: tuple[str, ...], runs: int | None, bot: str, **options: Unpack[GameOptions]
) -> None:
    """Play one fight with a ready squad, as in: solo fight troopers warrior:3 flyer"""
    if runs is None:
        start_game(game, options, foes=enemies)
        return
    from solo.gm.sim import Job
    from solo.library.loader import first_mission
    from solo.library.start_options import StartOptions

    content = first_mission(StartOptions(target=slug(game), seed="", foes=list(enemies)))
    job = Job(content, bot, switches(options["rules"]))
    report(job, runs, options["seed"], None, options["as_json"])
