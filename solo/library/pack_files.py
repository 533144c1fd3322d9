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
MOST_ZIPPED = 20_000_000  # a zip's whole list of files is read before it can be counted
MOST_DEPTH = 20
_ENCRYPTED = 1  # among a zipped file's flags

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
        values = 0
        for key, (shown, (_, load)) in wanted.items():
            try:
                files[key] = document = reader.parse(reader.as_text(load(), shown), shown)
            except ContentError as error:
                problems += error.problems
                continue
            # Aliases let a thousand small files each stand for a million values.
            values += document.root.size if document.root else 0
            if values > reader.MOST_NODES:
                raise SoloError(f"{path}: a pack is limited to {reader.MOST_NODES:,} values.")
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
    if path.stat().st_size > MOST_ZIPPED:
        limit = f"a zip is limited to {MOST_ZIPPED // 1_000_000} MB"
        raise SoloError(f"{path}: {limit}. Unzip it, and play the folder.")
    with path.open("rb") as file:
        with _zip_errors(path):
            archive = zipfile.ZipFile(file)
        yield _entries(path, archive)


@contextmanager
def _zip_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError) as error:
        cause = str(error)[:100] or "it is cut short"
        raise SoloError(
            f"{path}: this zip cannot be read ({cause}). Zip the folder again."
        ) from error


def _entries(path: Path, archive: zipfile.ZipFile) -> Listing:
    listing: Listing = {}
    for entry in archive.infolist():
        name = entry.filename.replace("\\", "/")  # some Windows programs write these
        _limit(path, len(archive.infolist()), name.count("/"))
        inside = PurePosixPath(name)
        if inside.is_absolute() or ".." in inside.parts:
            raise SoloError(f"{path}: '{entry.filename[:100]}' points outside the pack.")
        if inside in listing:
            raise SoloError(f"{path}: '{name[:100]}' is in it twice. Zip the folder again.")
        if inside.parts and not name.endswith("/"):
            listing[inside] = entry.file_size, partial(_unzipped, path, archive, entry)
    return listing


def _unzipped(path: Path, archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    with _zip_errors(path):
        # The other methods would unpack without a limit.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise NotImplementedError("it is not compressed in the usual way")
        if entry.flag_bits & _ENCRYPTED:
            raise NotImplementedError("it has a password")
        with archive.open(entry) as file:
            # Asking for a byte more reaches the end, at which the checksum is tested.
            return file.read(entry.file_size + 1)


def _walk(root: Path) -> Iterator[tuple[PurePosixPath, tuple[int, Callable[[], bytes]]]]:
    count = 0
    for parent, folders, names in os.walk(root):
        folders[:] = [name for name in folders if name[0] != "."]
        count += len(folders) + len(names)
        _limit(root, count, len(Path(parent).relative_to(root).parts))
        for path in (Path(parent, name) for name in (*folders, *names) if name[0] != "."):
            # A junction on Windows is not a symlink, but resolves as one does.
            if path.is_symlink() or not path.resolve().is_relative_to(root.resolve()):
                raise SoloError(f"{path}: a pack cannot hold a link. Copy the file in.")
            if path.is_file():
                inside = PurePosixPath(path.relative_to(root).as_posix())
                yield inside, (path.stat().st_size, partial(read_bytes, path))


def _limit(path: Path, count: int, depth: int) -> None:
    if depth > MOST_DEPTH:
        raise SoloError(f"{path}: a pack's folders are limited to {MOST_DEPTH} deep.")
    if count > MOST_FILES:
        raise SoloError(f"{path}: a pack is limited to {MOST_FILES:,} files.")
