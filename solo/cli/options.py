"""Options that several subcommands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, TypedDict

import click

from solo.cli.output import UserPath
from solo.errors import SoloError
from solo.words import slug

plain_option = click.option(
    "--plain", is_flag=True, help="No colour or drawing: for screen readers."
)


json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print JSON, for other programs."
)


seed_option = click.option("--seed", help="Any text. The same seed gives the same dice.")


class GameOptions(TypedDict):
    """What click passes to a command that has `game_options`."""

    seed: str | None
    create: bool
    dice: Literal["game", "mine"]
    rules: tuple[str, ...]
    save: Path | None
    no_save: bool
    overriding: bool
    plain: bool
    as_json: bool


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


def switches(rules: tuple[str, ...]) -> dict[str, bool]:
    return dict(map(_switch, rules))


def _switch(text: str) -> tuple[str, bool]:
    from solo.documents.shape import SWITCH

    name, _, value = text.partition("=")
    if slug(value or "on") not in SWITCH:
        raise SoloError(f"Write --rule {name}=on or --rule {name}=off.")
    return slug(name), SWITCH[slug(value or "on")]


bot_option = click.option(
    "--bot", type=click.Choice(["careful", "random"], False), default="careful"
)


AS_TYPED = {"ignore_unknown_options": True}  # so that -1d4 is dice
