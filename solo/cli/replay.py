"""`solo replay`."""

from contextlib import closing
from pathlib import Path

import click

from solo.cli.options import plain_option
from solo.cli.output import Output, is_database, output_options
from solo.errors import SoloError
from solo.words import printable


@click.command()
@click.argument("name", metavar="[SAVE|SCRIPT]", required=False)
@click.option("--step", is_flag=True, help="Wait for Enter after each turn.")
@click.option("--verify", is_flag=True, help="Re-run it from the seed, and compare.")
@click.option("--script", is_flag=True, help="Print the commands that rebuild it.")
@output_options
@plain_option
def replay(
    name: str | None,
    step: bool,
    verify: bool,
    script: bool,
    output: Path | None,
    force: bool,
    plain: bool,
) -> None:
    """Show a saved game again: the latest, unless you name one. Or rebuild a shared SCRIPT."""
    from solo.saves import locations
    from solo.session import script as scripts
    from solo.session.timeline import read_save
    from solo.session.verify import verdict_on
    from solo.terminal import replay

    if step + verify + script > 1:
        raise SoloError("Choose one of --step, --verify and --script.")
    path, verdict = locations.find(name), ""
    destination = Output(output, force, path)
    if is_database(path) or path.suffix == locations.SUFFIX:
        save = read_save(path)
    else:
        session, verdict = scripts.rebuild(path)
        save = session.timeline.save
    with closing(save):
        if verify:
            destination.deliver(printable(verdict or verdict_on(save)) + "\n")
        elif script:
            destination.deliver("".join(f"{line}\n" for line in scripts.write(save)))
        elif output:
            destination.deliver(replay.as_transcript(save, plain))
        else:
            replay.show(save, step, plain)
        if verdict and not (verify or script):
            save.store(kept := locations.free_path(path.stem))
            click.echo(printable(f"{verdict} To play on: {locations.resume_command(kept)}"))
