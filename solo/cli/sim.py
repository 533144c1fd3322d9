"""`solo sim`."""

from textwrap import fill
from typing import TYPE_CHECKING

import click

from solo.cli.options import bot_option, json_option, seed_option
from solo.cli.output import progress
from solo.words import printable

if TYPE_CHECKING:
    from solo.gm.sim import Job


def report(job: "Job", runs: int, seed: str | None, cores: int | None, as_json: bool) -> None:
    import msgspec

    from solo.gm.sim import in_words, simulate
    from solo.session.seeds import checked_seed

    seed = checked_seed(seed)
    with progress(runs) as advance:
        found = simulate(job, runs, seed, cores, advance)
    if as_json:
        click.echo(msgspec.json.encode(found))
    else:
        lines = in_words(job.content, found, job.bot, seed)
        click.echo("\n".join(fill(printable(line), 100, subsequent_indent="  ") for line in lines))


@click.command()
@click.argument("mission")
@click.option("--runs", type=click.IntRange(1, 1_000_000), default=200, show_default=True)
@seed_option
@bot_option
@click.option("--cores", type=click.IntRange(1, 256), help="All of them, by default.")
@click.option("--overrides", is_flag=True, help="Let your own tables change the game's.")
@json_option
def sim(
    mission: str,
    runs: int,
    seed: str | None,
    bot: str,
    cores: int | None,
    overrides: bool,
    as_json: bool,
) -> None:
    """Have a bot play a MISSION many times."""
    from solo.gm.sim import Job
    from solo.library.loader import first_mission
    from solo.library.start_options import StartOptions

    content = first_mission(StartOptions(target=mission, seed="", overriding=overrides))
    report(Job(content, bot), runs, seed, cores, as_json)
