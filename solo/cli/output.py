"""`-o FILE` and `--force`: writes a file atomically, and overwrites only when asked."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from solo.errors import SoloError
from solo.files import write_whole
from solo.words import printable


class UserPath(click.Path):
    """A path with ~ expanded, because shells do not expand it in --save=~/game.solo."""

    def __init__(self, dir_okay: bool = True) -> None:
        super().__init__(dir_okay=dir_okay, readable=False, path_type=Path)

    def convert(
        self,
        value: str | os.PathLike[str],
        param: click.Parameter | None,
        ctx: click.Context | None,
    ) -> str | bytes | os.PathLike[str]:
        return super().convert(os.path.expanduser(value), param, ctx)  # noqa: PTH111


def output_options(command: Callable[..., None]) -> Callable[..., None]:
    output = click.option("-o", "--output", type=UserPath(False), help="Write to this file.")
    force = click.option("--force", is_flag=True, help="Let -o replace a file that exists.")
    return output(force(command))


class Output:
    """Where a command's result goes. Create it before the work, so a bad path fails early."""

    def __init__(self, path: Path | None, force: bool, *sources: Path | None) -> None:
        self.path = path
        self.replace = force
        if path and path.is_file():
            _protect(path, sources)
            self.replace = force or _agreed(path)

    def deliver(self, document: str) -> None:
        if self.path is None:
            click.echo(document, nl=False)
        elif self.path.exists() and not self.path.is_file():
            self.path.write_text(document, "utf-8")  # a pipe or a device
        else:
            try:
                write_whole(self.path, document.encode(errors="replace"), self.replace)
            except OSError as error:
                cause = f"Cannot write {self.path}: {error.strerror}."
                raise SoloError(f"{cause} Nothing has been changed.") from error


def is_database(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(15) == b"SQLite format 3"


def _protect(path: Path, sources: Iterable[Path | None]) -> None:
    if is_database(path):
        raise SoloError(f"{path} is a save. Write to another file.")
    if any(source and source.exists() and path.samefile(source) for source in sources):
        raise SoloError(f"{path} is the file being read. Write to another file.")


def _agreed(path: Path) -> bool:
    asked = printable(f"{path} already exists. Replace it?")
    if sys.stdin.isatty() and sys.stderr.isatty() and click.confirm(asked, err=True):
        return True
    raise SoloError(f"{path} already exists. Choose another name, or add --force to replace it.")


def say(lines: Iterable[str], err: bool = False) -> None:
    for line in lines:
        click.echo(printable(line), err=err)


@contextmanager
def progress(runs: int) -> Iterator[Callable[[], object]]:
    hidden = not (runs and sys.stderr.isatty())
    with click.progressbar(length=runs, label="Playing", file=sys.stderr, hidden=hidden) as bar:
        yield lambda: bar.update(1)
