"""`solo check`."""

import click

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
