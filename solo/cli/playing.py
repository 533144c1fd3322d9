"""solo play, resume and list."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from solo.cli.output import UserPath
from solo.errors import SoloError
from solo.words import printable, slug

plain_option = click.option(
    "--plain", is_flag=True, help="No colour or drawing: for screen readers."
)
json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print JSON, for other programs."
)
seed_option = click.option("--seed", help="Any text. The same seed gives the same dice.")


_GAME_OPTIONS = (
    seed_option,
    click.option("--create", is_flag=True, help="Build your character step by step."),
    click.option(
        "--dice",
        type=click.Choice(["game", "mine"], case_sensitive=False),
        default="game",
        help="With 'mine', the game asks for your own rolls.",
    ),
    click.option("--rule", "rules", multiple=True, metavar="NAME=on|off", help="An optional rule."),
    click.option("--save", type=UserPath(), help="Save to this new file."),
    click.option("--no-save", is_flag=True, help="Keep nothing."),
    click.option(
        "--overrides/--no-overrides",
        "overriding",
        default=True,
        help="Whether your own tables may extend or replace the game's.",
    ),
    plain_option,
    json_option,
)


def game_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_GAME_OPTIONS):
        command = option(command)
    return command


def start_game(
    target: str,
    dice: str,
    rules: tuple[str, ...],
    save: Path | None,
    no_save: bool,
    as_json: bool,
    **options: Any,
) -> None:
    from solo.terminal import launch

    if save and no_save:
        raise SoloError("Choose --save or --no-save, not both.")
    options |= {"switches": switches(rules), "own_dice": dice == "mine"}
    launch.run(launch.start(target, path=save, saving=not no_save, **options), as_json)


@click.command()
@click.argument("mission")
@click.option("--at", default="", metavar="SCENE", help="Start at this scene, to try it out.")
@click.option("--free", is_flag=True, help="Name a game, and lead the story yourself.")
@game_options
def play(mission: str, at: str, **options: Any) -> None:
    """Play a MISSION (an id from `solo list`, or a file), or name a game for a campaign."""
    start_game(mission, at=slug(at), **options)


def switches(rules: tuple[str, ...]) -> dict[str, bool]:
    return dict(map(_switch, rules))


def _switch(text: str) -> tuple[str, bool]:
    from solo.documents.shape import SWITCH

    name, _, value = text.partition("=")
    if slug(value or "on") not in SWITCH:
        raise SoloError(f"Write --rule {name}=on or --rule {name}=off.")
    return slug(name), SWITCH[slug(value or "on")]


@click.command()
@click.argument("save", required=False)
@plain_option
@json_option
def resume(save: str | None, plain: bool, as_json: bool) -> None:
    """Go on with a saved game: the latest, unless you name one."""
    from solo.saves import locations
    from solo.terminal import launch

    launch.run(launch.resume(locations.find(save), plain), as_json)


@click.command("list")
def list_all() -> None:
    """Show the games, missions and saves."""
    from itertools import groupby

    from solo import games
    from solo.library import catalogue, shelf
    from solo.saves import folder, locations

    for game, items in groupby(catalogue.missions(), lambda item: item.game):
        click.echo(f"{game}: {games.GAMES[game]}" if game in games.GAMES else f"{game}:")
        for item in items:
            click.echo(printable(f"  {item.id:<20} {item.title}"))
    click.echo(printable(f"Saves, in {shelf.home() / 'saves'}:"))
    rows = [f"  {path.stem}: {folder.describe(path)}" for path in locations.saves()]
    click.echo(printable("\n".join(rows or ["  none yet"])))


COMMANDS = (play, resume, list_all)
