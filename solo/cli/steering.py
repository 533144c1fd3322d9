"""The options that steer the generator, for `generate` and `outline`."""

import re
import shlex
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypedDict

import click

from solo.cli.output import UserPath, is_database
from solo.errors import SoloError
from solo.words import slug

if TYPE_CHECKING:
    from solo.generator.premise import Request

_NAME = re.compile(r"[^\W\d_][\w .'’-]*")


class Steering(TypedDict):
    """What click passes to a command that has `steering_options`."""

    length: Literal["short", "standard", "long"]
    difficulty: Literal["easy", "standard", "deadly"]
    plot: str | None
    place: str | None
    opposition: str | None
    villain: str | None
    reroll: tuple[str, ...]
    avoid: tuple[Path, ...]


_OPTIONS = (
    click.option(
        "--length", type=click.Choice(["short", "standard", "long"], False), default="standard"
    ),
    click.option(
        "--difficulty", type=click.Choice(["easy", "standard", "deadly"], False), default="standard"
    ),
    click.option("--plot", metavar="ID", help="Use this plot."),
    click.option("--place", metavar="ID", help="Use this place."),
    click.option("--opposition", metavar="ID", help="Use these enemies."),
    click.option("--villain", metavar="NAME", help="The name of whoever is behind it."),
    click.option(
        "--reroll",
        multiple=True,
        metavar="PART",
        help="Deal the plot, place, opposition, villain, motive, twist or scenes again.",
    ),
    click.option(
        "--avoid",
        multiple=True,
        type=UserPath(dir_okay=False),
        help="Prefer what this mission or save did not use. Give the oldest first.",
    ),
)


def steering_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def request_for(seed: str, steering: Steering) -> "Request":
    from solo.generator.premise import Request

    pins = {
        "plot": steering["plot"],
        "place": steering["place"],
        "opposition": steering["opposition"],
    }
    return Request(
        seed,
        steering["length"],
        steering["difficulty"],
        pins={part: slug(name) for part, name in pins.items() if name is not None},
        rerolls=[slug(part) for part in steering["reroll"]],
        earlier=[dealt for path in steering["avoid"] for dealt in _dealt_in(path)],
        villain_name="" if steering["villain"] is None else _checked_name(steering["villain"]),
    )


def as_command(game: str, seed: str, steering: Steering) -> str:
    """The command that generates the same mission again."""
    words = ["solo", "generate", game, f"--seed={seed}"]
    for option in Steering.__annotations__:
        given = steering.get(option)
        values = given if isinstance(given, tuple) else [given] if given else []
        words += [f"--{option}={' '.join(str(value).split())}" for value in values]
    return shlex.join(words)


def _checked_name(typed: str) -> str:
    from solo.engine.people import LONGEST_NAME

    name = " ".join(typed.split())
    if not _NAME.fullmatch(name) or len(name) > LONGEST_NAME:
        raise SoloError(
            f"A villain's name starts with a letter and is at most {LONGEST_NAME} characters: "
            "letters, digits, spaces, full stops, apostrophes and hyphens."
        )
    return name


def _dealt_in(path: Path) -> list[str]:
    """What the generator dealt for this mission, or for each mission of this save."""
    from solo.documents import reader
    from solo.library.builder import key_for
    from solo.saves import locations

    if is_database(path) if path.is_file() else path.suffix in ("", locations.SUFFIX):
        from solo.engine.content import MISSION
        from solo.saves.content import documents
        from solo.session.timeline import read_save

        with closing(read_save(locations.find(str(path)))) as save:
            missions = [documents(save.content(key))[MISSION] for key in save.content_keys()]
    else:
        missions = [reader.read(path)]
        if not key_for(missions[0], "scenes"):
            raise SoloError(f"{path} is neither a mission nor a save.")
    return [str(each.at((key,))) for each in missions if (key := key_for(each, "dealt"))]
