"""The tables that `roll` can find by name, inside or outside a game."""

from collections.abc import Mapping
from contextlib import suppress

from msgspec import structs

from solo import games
from solo.errors import SoloError
from solo.library.builder import game_sources, shared_tables
from solo.library.overrides import OwnTables, apply, override_files
from solo.tables import template
from solo.tables.table import Table


def standalone(tables: Mapping[str, Table], parts: frozenset[str]) -> list[str]:
    """The tables that can be rolled alone, because no row needs a person from narration."""
    return [
        name
        for name, table in tables.items()
        if name.partition(".")[0] in (name, "free", "given-names")
        and not any(slot.role in parts for row in table.rows for slot in template.slots(row.text))
    ]


def with_overrides(tables: dict[str, Table]) -> dict[str, Table]:
    """The tables after applying those of the player's overrides that are for every game."""
    own = OwnTables()
    for path, replacing in override_files(""):
        with suppress(SoloError):  # starting a game reports the bad file
            apply(own, path, replacing, tables, {})
    return tables | own.tables


def bundled() -> tuple[dict[str, Table], list[str]]:
    """Every game's tables, and the names to list. Those of one game are prefixed with its id."""
    tables: dict[str, Table] = {}
    offered: list[str] = []
    for game in games.GAMES:
        sources = game_sources(game)
        common = shared_tables({k: doc for k, doc in sources.items() if k.startswith("common/")})
        own = shared_tables(sources)
        tables = own | tables
        for name in standalone(own, games.reporter(game).parts):
            key = name if own[name] == common.get(name) else f"{game}.{name}"
            tables[key] = structs.replace(own[name], name=key)
            if key not in offered:
                offered.append(key)
    return tables, offered
