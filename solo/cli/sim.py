"""`solo sim`."""

from textwrap import fill
from typing import TYPE_CHECKING

import click

from solo.cli.options import bot_option, json_option, seed_option
from solo.cli.output import progress
from solo.errors import SoloError
from solo.words import printable, slug

if TYPE_CHECKING:
    from solo.gm.sim import Job


def report(job: "Job", runs: int, seed: str | None, cores: int | None, as_json: bool) -> None:
    from solo.gm.sim import in_words, simulate
    from solo.session.seeds import checked_seed

    seed = checked_seed(seed)
    with progress(runs) as advance:
        found = simulate(job, runs, seed, cores, advance)
    _show(found, in_words(job.content, found, job.bot, seed), as_json)


def _show(found: object, lines: list[str], as_json: bool) -> None:
    import msgspec

    if as_json:
        click.echo(msgspec.json.encode(found))
    else:
        click.echo("\n".join(fill(printable(line), 100, subsequent_indent="  ") for line in lines))


@click.command()
@click.argument("mission")
@click.option(
    "--runs",
    type=click.IntRange(1, 1_000_000),
    help="200 of a mission, or 20 campaigns, by default.",
)
@seed_option
@bot_option
@click.option("--cores", type=click.IntRange(1, 256), help="All of them, by default.")
@click.option("--overrides", is_flag=True, help="Let your own tables change the game's.")
@json_option
def sim(
    mission: str,
    runs: int | None,
    seed: str | None,
    bot: str,
    cores: int | None,
    overrides: bool,
    as_json: bool,
) -> None:
    """Have a bot play a MISSION many times. Name a game or pack for whole campaigns."""
    from solo.games import GAMES
    from solo.gm import campaign_sim
    from solo.gm.sim import Job
    from solo.library.loader import first_mission, is_campaign
    from solo.library.start_options import StartOptions
    from solo.session.seeds import checked_seed

    target = slug(mission) if slug(mission) in GAMES else mission
    whole = is_campaign(target)
    options = StartOptions(target=target, seed="", campaign=whole, overriding=overrides)
    content = first_mission(options)
    if not whole:
        report(Job(content, bot), runs or 200, seed, cores, as_json)
        return
    if not content.campaign.finale:
        raise SoloError(f"{mission} never ends. Add 'finale: MISSION' to its campaign.yaml.")
    seed, runs = checked_seed(seed), runs or 20
    with progress(runs) as advance:
        found = campaign_sim.simulate(options, bot, runs, seed, cores, advance)
    _show(found, campaign_sim.in_words(content.campaign.title, found, bot, seed), as_json)
