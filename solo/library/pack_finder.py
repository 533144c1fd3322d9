"""Which packs a name on the command line calls for, and which add to a game."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from solo.documents import reader
from solo.errors import SoloError, suggest
from solo.games import GAMES
from solo.library import pack_files, packs, paths
from solo.library.packs import Pack
from solo.words import joined, slug


@dataclass(frozen=True)
class Found:
    pack: Pack
    path: Path
    mission: str  # empty for its campaign


def find(target: str) -> Found | None:
    """A pack by its path or name, PACK/MISSION, or a mission file inside a pack's folder."""
    if slug(target) in GAMES or target in paths.missions():
        return None
    path, installed = Path(os.path.expanduser(target)), pack_files.installed()  # noqa: PTH111
    if root := _enclosing(path):
        return _within(root, slug(path.stem))
    if pack_files.could_be_one(path):
        return _within(path, "")
    if os.path.isfile(path):  # noqa: PTH113 - unlike Path, it does not raise on a long name
        return None
    if slug(target) in installed:
        return _within(installed[slug(target)], "")
    outer = (
        path.parent
        if is_pack(path.parent) and path.parent.name
        else installed.get(slug(str(path.parent)))
    )
    return _within(outer, slug(path.name)) if outer and not path.suffix else None


def is_pack(path: Path) -> bool:
    """Whether this is a zip, or a folder with more in it than missions and tables to roll."""
    if not pack_files.could_be_one(path) or path.resolve() in (
        paths.BUNDLED,
        paths.home().resolve(),
    ):
        return False
    if path.is_file() or path.resolve().parent == pack_files.folder().resolve():
        return True
    patterns = (
        "[Tt]ables/*.y*ml",
        "[Tt]ables/*/*.y*ml",
        "[Mm]issions/*.y*ml",
        "[Mm]issions/*/*.y*ml",
        "*.y*ml",
    )
    special = (
        file
        for pattern in patterns
        for file in path.glob(pattern)
        if slug(file.stem) in ("campaign", "stats")
    )
    laid_out = any(slug(each.name) in ("missions", "tables") for each in path.iterdir())
    return laid_out and (any(map(is_stray, special)) or any(path.glob("missions/*/generator")))


def pack_path(name: str) -> Path | None:
    """The pack that this is, or is a file of."""
    path = Path(name)
    if is_pack(path):
        return path
    exists = os.path.exists(name)  # noqa: PTH110 - unlike Path, it does not raise on a long name
    return _enclosing(path) if exists else pack_files.installed().get(slug(name))


def _enclosing(path: Path) -> Path | None:
    if not os.path.isfile(path) or path.suffix.lower() == ".zip":  # noqa: PTH113
        return None
    above = (
        each.parent
        for each in path.resolve().parents[:4]
        if slug(each.name) in ("missions", "tables")
    )
    return next((root for root in above if is_pack(root)), None)


def _within(path: Path, mission: str) -> Found:
    pack = pack_files.read(path)
    missions = list(pack.under("missions"))
    if mission and mission not in missions:
        raise SoloError(f"{path} has no mission '{mission}'.{suggest(mission, missions)}")
    if not mission and missions and "tables/campaign" not in pack.files:
        if missions[1:]:
            names = joined([f"{path}/{name}" for name in missions], "or")
            raise SoloError(f"{path} has no campaign.yaml, so name one of its missions: {names}.")
        mission = missions[0]
    return Found(pack, path, mission)


def readable() -> tuple[list[Pack], list[str]]:
    """The packs in the player's folder, and a note on each that cannot be read."""
    found, notes = [], []
    for name, path in pack_files.installed().items():
        try:
            found.append(pack_files.read(path))
        except SoloError as error:
            notes.append(left_out(name, error))
    return found, notes


def left_out(name: str, cause: object) -> str:
    return f"The pack '{name}' is left out: {str(cause).splitlines()[0]}"


def bundled_names(game: str) -> list[str]:
    folder = paths.BUNDLED / "missions" / game
    missions = (f"the mission '{path.stem}'" for path in folder.glob("*.yaml"))
    return [
        *missions,
        *(f"the plot '{path.stem}'" for path in folder.glob("generator/plots/*.yaml")),
    ]


def strays() -> list[str]:
    """A note on each file in the player's folder that only a pack can hold."""
    home, found = paths.home(), []
    loose = [*home.glob("*.y*ml"), *home.glob("*.zip"), *paths.yaml_files(home / "missions")]
    loose += [
        *home.glob("tables/*.y*ml"),
        *(p for g in GAMES for p in home.glob(f"tables/{g}/*.y*ml")),
    ]
    for path in loose:
        if path.suffix == ".zip":
            found.append(f"{path} is not read. If it is a pack, move it to {pack_files.folder()}.")
        elif is_stray(path):
            found.append(f"{path} is not read here. Put it in a pack: `solo new pack` shows how.")
    return found


def is_stray(path: Path) -> bool:
    if "generator" not in path.parts[-3:] and slug(path.stem) not in (
        "campaign",
        "storyline",
        "stats",
        *packs.MATERIAL,
    ):
        return False
    with suppress(SoloError):
        data = reader.read(path).data
        # A mission or a table of the player's may have any name.
        return (
            isinstance(data, dict)
            and "game" not in data
            and any(isinstance(v, dict) for v in data.values())
        )
    return True
