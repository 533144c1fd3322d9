"""solo replay and journal."""

from contextlib import closing
from pathlib import Path

import click

from solo.cli.playing import plain_option
from solo.errors import SoloError

output_option = click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file."
)


def deliver(document: str, output: Path | None) -> None:
    if output is None:
        click.echo(document, nl=False)
        return
    if output.is_file():
        with output.open("rb") as existing:
            if existing.read(15) == b"SQLite format 3":
                raise SoloError(f"{output} is a save. Write to another file.")
    output.write_text(document, "utf-8")


@click.command()
@click.argument("save", required=False)
@click.option("--step", is_flag=True, help="Wait for Enter after each turn.")
@click.option("--verify", is_flag=True, help="Re-run it from the seed, and compare.")
@click.option("--script", is_flag=True, help="Print the commands that rebuild it.")
@output_option
@plain_option
def replay(
    save: str | None, step: bool, verify: bool, script: bool, output: Path | None, plain: bool
) -> None:
    """Show a saved game again: the latest, unless you name one."""
    from solo.saves import folder
    from solo.session import replay as replaying
    from solo.session.timeline import Timeline
    from solo.terminal import rerun

    if step + verify + script > 1:
        raise SoloError("Choose one of --step, --verify and --script.")
    timeline = Timeline.resume(folder.find(save), playing=False)
    with closing(timeline.save):
        if verify:
            deliver(replaying.verify(timeline) + "\n", output)
        elif script:
            deliver("".join(f"{line}\n" for line in replaying.script(timeline)), output)
        elif output:
            deliver(rerun.as_transcript(timeline, plain), output)
        else:
            rerun.show(timeline, step, plain)


@click.command()
@click.argument("save", required=False)
@click.option(
    "--format",
    "form",
    type=click.Choice(["md", "html", "lonelog"], case_sensitive=False),
    help="By default html for -o FILE.html, and otherwise md.",
)
@output_option
def journal(save: str | None, form: str | None, output: Path | None) -> None:
    """Write a saved game as a story."""
    from solo.journal import formats, lonelog
    from solo.journal.chronicle import chronicle
    from solo.saves import folder
    from solo.session.timeline import Timeline

    writers = {"md": formats.as_markdown, "html": formats.as_html, "lonelog": lonelog.as_lonelog}
    form = form or ("html" if output and output.suffix.lower() in (".html", ".htm") else "md")
    timeline = Timeline.resume(folder.find(save), playing=False)
    with closing(timeline.save):
        deliver(writers[form](chronicle(timeline)), output)


COMMANDS = (replay, journal)
