"""solo check, sim and fight."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from textwrap import fill
from typing import TYPE_CHECKING, Any

import click

from solo.cli.playing import game_options, json_option, seed_option, start_game, switches
from solo.words import counted, printable, slug

if TYPE_CHECKING:
    from solo.gm.sim import Job


@click.command()
@click.argument("paths", nargs=-1)
def check(paths: tuple[str, ...]) -> None:
    """Check missions and tables: the bundled ones, unless you name files or folders."""
    from solo.gm import check as checking

    files = checking.files_in(paths)
    problems = [problem for path in files for problem in checking.check(path)]
    for problem in dict.fromkeys(problems):
        click.echo(printable(problem), err=True)
    verdict = counted(len(set(problems)), "problem") if problems else "no problems"
    click.echo(f"Checked {counted(len(files), 'file')}: {verdict}.")
    if problems:
        raise SystemExit(1)


@contextmanager
def progress(runs: int) -> Iterator[Callable[[], object]]:
    hidden = not (runs and sys.stderr.isatty())
    with click.progressbar(length=runs, label="Playing", file=sys.stderr, hidden=hidden) as bar:
        yield lambda: bar.update(1)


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


bot_option = click.option(
    "--bot", type=click.Choice(["careful", "random"], False), default="careful"
)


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
    from solo.library.loading import load

    report(Job(load(mission, overrides), bot), runs, seed, cores, as_json)


@click.command()
@click.argument("game")
@click.argument("enemies", nargs=-1, required=True)
@click.option("--runs", type=click.IntRange(1, 1_000_000), help="Simulate it this many times.")
@bot_option
@game_options
def fight(game: str, enemies: tuple[str, ...], runs: int | None, bot: str, **options: Any) -> None:
    """Play one fight with a ready squad, as in: solo fight troopers warrior:3 flyer"""
    if runs is None:
        start_game(game, foes=list(enemies), **options)
        return
    from solo.gm.sim import Job
    from solo.library.loading import first_mission
    from solo.library.terms import Terms

    content = first_mission(Terms(target=slug(game), seed="", foes=list(enemies)))
    job = Job(content, bot, switches(options["rules"]))
    report(job, runs, options["seed"], None, options["as_json"])


COMMANDS = (check, sim, fight)
