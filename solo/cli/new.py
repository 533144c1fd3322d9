"""`solo new`."""

from pathlib import Path

import click

from solo.cli.output import Output, UserPath, say
from solo.errors import SoloError
from solo.files import quoted
from solo.words import slug


@click.command()
@click.argument("kind", type=click.Choice(["mission", "pack"], case_sensitive=False))
@click.argument("path", type=UserPath())
@click.option("--game", required=True, help="troopers, empire, trader or brutal.")
def new(kind: str, path: Path, game: str) -> None:
    """Write a small working mission to a file, or a pack to a folder, for you to edit."""
    from solo import games
    from solo.gm import starter

    game = games.rules(slug(game)).id
    if kind == "mission":
        path = path if path.suffix else path.with_suffix(".yaml")
        files = {path: starter.mission(game)}
    else:
        files = {path / name: text for name, text in starter.pack(game).items()}
    if path.exists() and (kind == "mission" or not path.is_dir() or any(path.iterdir())):
        raise SoloError(f"{path} already exists. Choose another name.")
    for file, text in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        Output(file, force=False).deliver(text)
    say([*(f"Wrote {file}" for file in files), f"Play it with: solo play {quoted(str(path))}"])
