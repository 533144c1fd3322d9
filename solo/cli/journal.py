"""`solo journal`."""

from contextlib import closing
from pathlib import Path

import click

from solo.cli.output import Output, output_options


@click.command()
@click.argument("name", metavar="[SAVE]", required=False)
@click.option(
    "--format",
    "form",
    type=click.Choice(["md", "html", "lonelog"], case_sensitive=False),
    help="By default html for -o FILE.html, and otherwise md.",
)
@output_options
def journal(name: str | None, form: str | None, output: Path | None, force: bool) -> None:
    """Write a saved game as a story."""
    from solo.journal import formats, lonelog
    from solo.journal.entries import journal_of
    from solo.saves import locations
    from solo.session.timeline import read_save

    writers = {"md": formats.as_markdown, "html": formats.as_html, "lonelog": lonelog.as_lonelog}
    form = form or ("html" if output and output.suffix.lower() in (".html", ".htm") else "md")
    path = locations.find(name)
    destination = Output(output, force, path)
    with closing(read_save(path)) as save:
        destination.deliver(writers[form](journal_of(save)))
