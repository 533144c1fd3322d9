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
@click.option("--story", is_flag=True, help="Leave out the dice and the numbers.")
@click.option("--mission", type=int, metavar="N", help="Only the Nth mission.")
@output_options
def journal(
    name: str | None,
    form: str | None,
    story: bool,
    mission: int | None,
    output: Path | None,
    force: bool,
) -> None:
    """Write a saved game as a story."""
    from solo.journal import formats, lonelog
    from solo.journal.entries import as_a_story, journal_of, one_mission
    from solo.saves import locations
    from solo.session.timeline import read_save

    writers = {"md": formats.as_markdown, "html": formats.as_html, "lonelog": lonelog.as_lonelog}
    form = form or ("html" if output and output.suffix.lower() in (".html", ".htm") else "md")
    path = locations.find(name)
    destination = Output(output, force, path)
    with closing(read_save(path)) as save:
        written = journal_of(save)
    written = written if mission is None else one_mission(written, mission)
    destination.deliver(writers[form](as_a_story(written) if story else written))
