"""Reads a pack from a folder or a zip, and finds those in the player's folder."""

import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath

from solo.documents import reader
from solo.documents.reader import Document
from solo.documents.text import read_bytes
from solo.errors import ContentError, Problem, SoloError
from solo.games import GAMES
from solo.library import packs
from solo.library.folders import home
from solo.library.packs import Pack
from solo.words import joined, slug

MOST_FILES = 1000
MOST_BYTES = 10_000_000  # of YAML, unpacked

Listing = dict[PurePosixPath, tuple[int, Callable[[], bytes]]]  # each file's size, and its reader


def folder() -> Path:
    return home() / "packs"


def installed() -> dict[str, Path]:
    found = sorted(folder().iterdir()) if folder().is_dir() else []
    return {name_of(path): path for path in found if could_be_one(path) and path.name[0] != "."}


def name_of(path: Path) -> str:
    return slug(path.resolve().name.removesuffix(path.suffix if path.is_file() else "")) or "pack"


def could_be_one(path: Path) -> bool:
    # Unlike Path, these do not raise on a long name.
    zipped = os.path.isfile(path) and path.suffix.lower() == ".zip"  # noqa: PTH113
    return zipped or os.path.isdir(path)  # noqa: PTH112


def read(path: Path) -> Pack:
    """Raises ContentError with everything that is misplaced, clashing or unreadable."""
    with _listing(path) as listing:
        wanted, games, problems = _sorted_out(path, _unwrapped(listing))
        if sum(size for _, (size, _) in wanted.values()) > MOST_BYTES:
            raise SoloError(f"{path}: a pack is limited to {MOST_BYTES // 1_000_000} MB of YAML.")
        files: dict[str, Document] = {}
        for key, (shown, (_, load)) in wanted.items():
            try:
                files[key] = reader.parse(reader.as_text(load(), shown), shown)
            except ContentError as error:
                problems += error.problems
    problems += [d.problem((), why) for k, d in files.items() if (why := packs.misplaced(k, d))]
    if problems:
        raise ContentError(problems)
    if not files:
        raise SoloError(f"{path}: there is no pack here. One has a missions or a tables folder.")
    return Pack(name_of(path), _game(path, games, files), files)


def _sorted_out(
    path: Path, listing: Listing
) -> tuple[dict[str, tuple[str, tuple[int, Callable[[], bytes]]]], set[str], list[Problem]]:
    wanted: dict[str, tuple[str, tuple[int, Callable[[], bytes]]]] = {}
    games, problems = set(), []
    for inside, entry in sorted(listing.items()):
        shown = str(path / inside)
        try:
            if (place := packs.place_of(inside)) is None:
                continue
        except SoloError as error:
            problems.append(Problem(shown, 1, str(error)))
            continue
        games.add(place[0])
        if place[1] in wanted and len(games - {""}) < 2:
            problems.append(Problem(shown, 1, f"it has the same name as {wanted[place[1]][0]}."))
        wanted[place[1]] = shown, entry
    return wanted, games - {""}, problems


def _game(path: Path, games: set[str], files: dict[str, Document]) -> str:
    for key, document in files.items():
        if key.startswith("missions/") and isinstance(document.data, dict):
            games |= {
                slug(str(v)) for k, v in document.data.items() if slug(k) == "game"
            } & GAMES.keys()
    if len(games) > 1:
        raise SoloError(f"{path}: a pack is for one game, and this has {joined(sorted(games))}.")
    if not games:
        raise SoloError(f"{path}: say which game it is for, by a folder such as tables/troopers/.")
    return games.pop()


def _unwrapped(listing: Listing) -> Listing:
    """Without hidden files, or the one folder that a zip puts round everything."""
    seen = {p: e for p, e in listing.items() if not any(n.startswith((".", "__")) for n in p.parts)}
    while len(tops := {p.parts[0] for p in seen}) == 1 and all(p.parts[1:] for p in seen):
        if slug(tops.pop()) in ("missions", "tables"):
            break
        seen = {PurePosixPath(*p.parts[1:]): entry for p, entry in seen.items()}
    return seen


@contextmanager
def _listing(path: Path) -> Iterator[Listing]:
    if path.is_dir():
        yield dict(_walk(path))
        return
    try:
        with zipfile.ZipFile(path) as archive:
            _limit(path, len(entries := archive.infolist()))
            listing: Listing = {}
            for entry in (each for each in entries if not each.is_dir()):
                inside = PurePosixPath(entry.filename.replace("\\", "/"))
                if inside.is_absolute() or ".." in inside.parts:
                    raise SoloError(f"{path}: '{entry.filename}' points outside the pack.")
                listing[inside] = entry.file_size, partial(_unzipped, archive, entry)
            yield listing
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError) as error:
        raise SoloError(
            f"{path}: this zip cannot be read ({error}). Zip the folder again."
        ) from error


def _unzipped(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise NotImplementedError("it is not compressed in the usual way")  # the rest have no limit
    with archive.open(entry) as file:
        return file.read(entry.file_size)


def _walk(root: Path) -> Iterator[tuple[PurePosixPath, tuple[int, Callable[[], bytes]]]]:
    count = 0
    for parent, folders, names in os.walk(root):
        folders[:] = [name for name in folders if name[0] != "."]
        _limit(root, count := count + len(folders) + len(names))
        for path in (Path(parent, name) for name in (*folders, *names) if name[0] != "."):
            if path.is_symlink():
                raise SoloError(f"{path}: a pack cannot hold a link. Copy the file in.")
            if path.is_file():
                inside = PurePosixPath(path.relative_to(root).as_posix())
                yield inside, (path.stat().st_size, partial(read_bytes, path))


def _limit(path: Path, count: int) -> None:
    if count > MOST_FILES:
        raise SoloError(f"{path}: a pack is limited to {MOST_FILES:,} files.")
