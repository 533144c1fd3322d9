"""Writes the golden seeds, and with `saves` the saves and shape of today's format: make.py [saves].

Never replace the saves of a format that has been released. Raise FORMAT and migrate instead.
"""

import json
import os
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from msgspec import inspect

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent))

from kept.moments import MOMENTS, save_moment  # noqa: E402
from kept.values import values  # noqa: E402

from solo import games  # noqa: E402
from solo.engine import codec  # noqa: E402
from solo.library.overrides import OwnTables  # noqa: E402
from solo.library.start_options import StartOptions  # noqa: E402
from solo.saves import file, records, snapshot  # noqa: E402
from solo.saves.migrations import FORMAT  # noqa: E402
from solo.terminal import launch  # noqa: E402

FOLDER = HERE / f"format-{FORMAT}"
GOLDEN_TURNS = 70


def fields(info, path):
    """A line for each stored value, by its path. No class's name comes into it."""
    match info:
        case inspect.Metadata():
            yield from fields(info.type, path)
        case inspect.StructType():
            yield f"{path}: record"
            for field in info.fields:
                yield from fields(field.type, f"{path}.{field.encode_name}")
        case inspect.DictType():
            yield from fields(info.value_type, f"{path}{{}}")
        case inspect.CollectionType():
            yield from fields(info.item_type, f"{path}[]")
        case inspect.TupleType():
            for index, item in enumerate(info.item_types):
                yield from fields(item, f"{path}[{index}]")
        case inspect.UnionType():
            yield from (line for each in info.types for line in fields(each, path))
        case inspect.LiteralType():
            yield f"{path}: {'|'.join(sorted(map(str, info.values)))}"
        case _:
            yield f"{path}: {type(info).__name__.removesuffix('Type').lower()}"


def shape():
    roots = {"terms": StartOptions, "history": records.History, "snapshot": snapshot.Snapshot}
    roots |= {"content": records.Bundle, "own tables": OwnTables}
    for game in map(games.rules, games.GAMES):
        roots[f"{game.id} state"] = codec.state_type(game)
        roots |= {f"step {tag}": kind for tag, kind in snapshot.tagged_steps(game).items()}
    lines = {line for name, kind in roots.items() for line in fields(inspect.type_info(kind), name)}
    return "\n".join([file.SCHEMA.strip(), *sorted(lines)]) + "\n"


def golden(game):
    session = launch.start(game, seed="golden", saving=False)
    return session.send(f"auto {GOLDEN_TURNS}").digest


def write_saves():
    kept = {}
    for name, moment in MOMENTS.items():
        for game in moment.games:
            path = FOLDER / f"{game}-{name}.solo"
            path.unlink(missing_ok=True)
            with tempfile.TemporaryDirectory() as home:
                os.environ["SOLO_HOME"] = home
                save_moment(name, game, path)
            with closing(launch.resume(path)) as session:
                kept[path.stem] = json.dumps(values(session.timeline), ensure_ascii=False)
    rows = ",\n".join(f'"{name}": {held}' for name, held in sorted(kept.items()))
    (FOLDER / "values.json").write_text(f"{{\n{rows}\n}}\n", "utf-8")


if __name__ == "__main__":
    digests = {game: golden(game) for game in games.GAMES}
    (HERE / "golden.json").write_text(json.dumps(digests, indent=1) + "\n")
    if "saves" in sys.argv:
        FOLDER.mkdir(exist_ok=True)
        (FOLDER / "shape.txt").write_text(shape())
        write_saves()
