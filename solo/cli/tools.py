"""solo check and sim."""

import click

from solo.cli.playing import json_option, seed_option
from solo.words import counted, printable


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


@click.command()
@click.argument("mission")
@click.option("--runs", type=click.IntRange(1, 1_000_000), default=200, show_default=True)
@seed_option
@click.option("--bot", type=click.Choice(["careful", "random"]), default="careful")
@json_option
def sim(mission: str, runs: int, seed: str | None, bot: str, as_json: bool) -> None:
    """Have a bot play a MISSION many times."""
    import msgspec

    from solo.gm.sim import simulate
    from solo.library.loading import load
    from solo.session.seeds import checked_seed

    content, seed = load(mission), checked_seed(seed)
    report = simulate(content, runs, seed, bot)
    if as_json:
        click.echo(msgspec.json.encode(report))
        return
    lines = [f"{content.mission.title}: {counted(runs, 'run')} by the {bot} bot, seed {seed}"]
    for result in ("success", "partial", "failure"):
        lines.append(f"  {result:<24} {getattr(report, result) / runs:6.1%}")
        for name, times in report.endings.items():
            if content.story.scene(name).ending == result:
                lines.append(f"    {name:<22} {times / runs:6.1%}")
    lines.append(
        f"Median decisions: {report.median_decisions:g}. Mean deaths: {report.mean_deaths}."
    )
    lines.append(f"Scenes never seen: {', '.join(report.unseen_scenes) or 'none'}.")
    if report.stuck:
        lines += [
            f"Stuck: {len(report.stuck)}, as with seed {report.stuck[0]}.",
            *report.troubles[:5],
        ]
    click.echo(printable("\n".join(lines)))


COMMANDS = (check, sim)
