"""`solo new`: a small working mission or pack to edit."""

import re
from pathlib import Path
from textwrap import indent

from solo import games
from solo.documents import reader
from solo.documents.shape import shape
from solo.library.builder import STATS, game_sources

_FOLDER = Path(__file__).with_name("starters")


def mission(game: str) -> str:
    return f"{_filled('the-signal', game)}\nstats:\n{indent(_parts(game)['stats'], '  ')}"


def pack(game: str) -> dict[str, str]:
    """Each file's text, by its path."""
    files = {
        f"missions/{game}/{name}.yaml": _filled(name, game) for name in ("the-signal", "the-answer")
    }
    files |= {f"tables/{game}/{name}.yaml": _filled(name, game) for name in ("campaign", "omens")}
    return files | {f"tables/{game}/{STATS}": _parts(game)["stats"]}


def _parts(game: str) -> dict[str, str]:
    rules = games.rules(game)
    stats = shape(game_sources(game)[f"{game}/{STATS}"], rules.types.stats)
    own = reader.read_bundled(_FOLDER / "games.yaml").mapping(game)
    return {"game": game, "stranger": rules.stranger_blocks(stats)[0]} | {
        k: str(v) for k, v in own.items()
    }


def _filled(name: str, game: str) -> str:
    parts = _parts(game)

    def part(found: re.Match[str]) -> str:
        return found[1] + parts[found[2]].replace("\n", "\n" + found[1])

    return re.sub(r"( *)\$([a-z]+)", part, (_FOLDER / f"{name}.yaml").read_text("utf-8"))
