"""The command line. Each subcommand imports what it needs, so that `solo --help` is quick."""

import gc
import io
import sys

import click

from solo.cli import (
    check,
    fight,
    generate,
    journal,
    new,
    odds,
    outline,
    play,
    replay,
    resume,
    roll,
    schema,
    sim,
    tables,
)
from solo.cli.list import list_all
from solo.cli.options import plain_option
from solo.cli.stdin import PipedInput
from solo.errors import SoloError
from solo.words import printable


class _Solo(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except SoloError as error:
            message = str(error)
        except OSError as error:
            if isinstance(error, BrokenPipeError):
                raise
            message = f"{error.filename or 'solo'}: {error.strerror}."
        except (click.ClickException, click.exceptions.Exit, click.Abort, EOFError):
            raise
        except Exception as error:
            message = (
                f"Something went wrong inside solo ({error!r}). Any saved game stands at its last "
                "turn. Please report it with the command, the seed and any file that it read."
            )
        click.echo(printable(message), err=True)
        raise SystemExit(1)


@click.group(
    cls=_Solo,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    commands=[
        play.play,
        resume.resume,
        fight.fight,
        list_all,
        replay.replay,
        journal.journal,
        generate.generate,
        outline.outline,
        new.new,
        check.check,
        sim.sim,
        schema.schema,
        roll.roll,
        odds.odds,
        tables.list_tables,
    ],
)
@plain_option
@click.version_option(package_name="solo")
@click.pass_context
def solo(ctx: click.Context, plain: bool) -> None:
    """A game master for one player. With no command, it opens a menu."""
    if ctx.invoked_subcommand is None:
        from solo.terminal.menu import MainMenu

        MainMenu(plain or not sys.stdout.isatty()).run()


def main() -> None:
    gc.set_threshold(200_000)  # a launch makes many objects and no garbage
    if sys.stdin is None:  # it has been closed
        sys.stdin = io.StringIO()
    elif not sys.stdin.isatty() and isinstance(sys.stdin.buffer, io.BufferedReader):
        sys.stdin = PipedInput(sys.stdin.buffer)
    # Pipes on Windows default to a code page that lacks the game's box drawing.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    solo(prog_name="solo")
