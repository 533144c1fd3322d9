"""A pack: missions, a campaign, stat blocks, tables and plots, laid out like a bundled game."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from solo.documents.reader import Document
from solo.errors import SoloError
from solo.games import GAMES
from solo.words import slug

SOURCE = "pack/"  # starts the names of a pack's files among a mission's sources
SPECIAL = ("campaign", "storyline", "stats", "complications", "rules-help")
MATERIAL = ("frame", "budgets", "vignettes")

_MATERIAL_FOLDERS = ("plots", "calibration")
_YAML = (".yaml", ".yml")
_OTHER_TABLES = (".csv", ".tsv", ".json", ".xlsx", ".ods")


@dataclass(frozen=True)
class Pack:
    name: str
    game: str
    files: dict[str, Document]  # by key: missions/NAME, tables/NAME or generator/plots/NAME

    def under(self, folder: str) -> dict[str, Document]:
        prefix = f"{folder}/"
        return {
            k.removeprefix(prefix): doc for k, doc in self.files.items() if k.startswith(prefix)
        }

    @property
    def has_own_campaign(self) -> bool:
        """Without one, it adds to the game's."""
        campaign = self.files.get("tables/campaign")
        return bool(
            campaign and isinstance(campaign.data, dict) and "start" in map(slug, campaign.data)
        )

    def sources(self) -> dict[str, Document]:
        return {f"{SOURCE}{self.name}/{key}.yaml": doc for key, doc in self.files.items()}


def among(game: str, sources: Mapping[str, Document]) -> list[Pack]:
    """The packs that a mission's sources hold. A save keeps them whole."""
    found: dict[str, Pack] = {}
    for source, document in sources.items():
        if source.startswith(SOURCE):
            name, _, key = source.removeprefix(SOURCE).removesuffix(".yaml").partition("/")
            found.setdefault(name, Pack(name, game, {})).files[key] = document
    return list(found.values())


def place_of(path: PurePosixPath) -> tuple[str, str] | None:
    """The game that a file's folder names, if any, and its key. None for a file to pass over."""
    *folders, name = (*map(slug, path.parent.parts), slug(path.stem))
    if path.suffix.lower() not in _YAML:
        if folders[:1] == ["tables"] and path.suffix.lower() in _OTHER_TABLES:
            raise SoloError("a pack's tables are YAML. Write its rows as a list under a name.")
        if folders[:1] in (["missions"], ["tables"]) and path.stem.lower().endswith(_YAML):
            raise SoloError(f"its name must end in .yaml. Take off the {path.suffix}.")
        return None
    game = folders.pop(1) if folders[1:] and folders[1] in GAMES else ""
    match folders:
        case ["tables"] if name not in MATERIAL:
            return game, f"tables/{name}"
        case ["missions"] if name not in (*SPECIAL, *MATERIAL):
            return game, f"missions/{name}"
        case ["missions", "generator"] if name in MATERIAL:
            return game, f"generator/{name}"
        case ["missions", "generator", folder] if folder in _MATERIAL_FOLDERS:
            return game, f"generator/{folder}/{name}"
    raise SoloError(f"nothing reads a file here. {_where(name, folders, game or 'GAME')}")


def _where(name: str, folders: list[str], game: str) -> str:
    if name in SPECIAL:
        return f"Move it to tables/{game}/."
    if name in MATERIAL:
        return f"Move it to missions/{game}/generator/."
    if {"plots", "generator"} & set(folders):
        return f"A plot goes in missions/{game}/generator/plots/."
    return f"A mission goes in missions/{game}/, and a table in tables/{game}/."


def misplaced(key: str, document: Document) -> str:
    """Why a file's contents do not belong under this key, if they do not."""
    keys = set(map(slug, document.data)) if isinstance(document.data, dict) else set()
    if {"shape", "villains"} <= keys and not key.startswith("generator/plots/"):
        return "this is a plot. Move it to missions/GAME/generator/plots/."
    if {"scenes", "game"} <= keys and not key.startswith("missions/"):
        return "this is a mission. Move it to missions/GAME/."
    if key.startswith("missions/") and keys and not {"scenes", "game", "title"} & keys:
        return "this is no mission. Tables, and stats.yaml for enemies, go in tables/GAME/."
    return ""


def clashes(packs: Iterable[Pack], bundled: Iterable[str]) -> Iterator[tuple[Pack, str]]:
    """Each pack that adds to a game something that the game or an earlier pack has named."""
    owners = dict.fromkeys(bundled, "the game")
    for pack in packs:
        for name in _names(pack):
            if (
                owner := owners.setdefault(name, f"the pack '{pack.name}'")
            ) != f"the pack '{pack.name}'":
                yield pack, f"{owner} already has {name}. Rename one of them."


def _names(pack: Pack) -> Iterator[str]:
    yield from (f"the mission '{name}'" for name in pack.under("missions"))
    yield from (f"the plot '{name}'" for name in pack.under("generator/plots"))
    stats = pack.files.get("tables/stats")
    for kind, blocks in stats.data.items() if stats and isinstance(stats.data, dict) else ():
        yield from (f"'{slug(name)}' in its {kind}" for name in blocks if isinstance(blocks, dict))


def laid_over(base: object, extra: object, appending: bool = False) -> object:
    """Merges mappings by key, and replaces the rest. With `appending`, lists are added to."""
    if isinstance(base, dict) and isinstance(extra, dict):
        both = {key: laid_over(base[key], extra[key], appending) for key in base if key in extra}
        return base | extra | both
    if appending and isinstance(base, list) and isinstance(extra, list):
        return base + [item for item in extra if item not in base]
    return extra


def merged(base: Document, extras: Iterable[Document | None], appending: bool = False) -> Document:
    """A game's file with packs' files of the same name. Faults are put down to the last of them."""
    for extra in (each for each in extras if each and each.data != ""):
        base = Document(extra.file, laid_over(base.data, extra.data, appending), extra.root)
    return base
