"""Writes the saves and the shape of today's format, and the golden seeds: make.py [saves].

Never replace the saves of a format that has been released. Raise FORMAT and migrate instead.
"""

import json
import sys
from contextlib import closing
from pathlib import Path

from msgspec import inspect

from solo import games
from solo.engine import codec
from solo.engine.content import Topic
from solo.library.overrides import Own
from solo.library.terms import Terms
from solo.narration.teller import Memory
from solo.saves import file
from solo.story.campaign import Campaign
from solo.story.mission import Mission
from solo.terminal import launch

HERE = Path(__file__).parent
FOLDER = HERE / f"format-{file.FORMAT}"
GOLDEN_TURNS = 120

MOMENTS = {
    "mid-scene": lambda now: now.number > 2 and now.decision.idea == "menu",
    "mid-fight": lambda now: now.state.fight and now.state.fight.round > 1,
    "mid-roll": lambda now: now.decision.takes_text,
    "after-undo": lambda now: now.number == 6,
    "between-missions": lambda now: now.decision.idea == "campaign",
}


def shape():
    """Each struct that a save can hold, with its fields' types."""
    found = {}

    def named(info):
        if isinstance(info, inspect.Metadata):
            return named(info.type)
        if isinstance(info, inspect.StructType):
            name = getattr(info.cls, "__origin__", info.cls).__name__
            if info.cls not in found:
                found[info.cls] = ""
                found[info.cls] = f"{name}: " + ", ".join(
                    f"{field.encode_name} {named(field.type)}" for field in info.fields
                )
            return name
        if isinstance(info, inspect.LiteralType):
            return "|".join(sorted(map(str, info.values)))
        keys = ("item_type", "key_type", "value_type")
        parts = [getattr(info, key) for key in keys if hasattr(info, key)]
        inner = [*map(named, [*parts, *getattr(info, "item_types", ())])]
        inner += sorted(map(named, getattr(info, "types", ())))
        return type(info).__name__.removesuffix("Type").lower() + f"[{' '.join(inner)}]" * bool(
            inner
        )

    kinds = [Terms, Memory, Mission, Campaign, Topic, Own]
    for game in map(games.rules, games.GAMES):
        kinds += [codec.state_decoder(game).type, codec.events_decoder(game).type]
        kinds += vars(game.types).values()
    for kind in kinds:
        named(inspect.type_info(kind))
    return "\n".join([file.SCHEMA.strip(), *sorted(set(found.values()))]) + "\n"


def golden(game):
    session = launch.start(game, seed="golden", saving=False)
    return session.send(f"auto {GOLDEN_TURNS}").digest


def write_saves():
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / "shape.txt").write_text(shape())
    for game in games.GAMES:
        for moment, reached in MOMENTS.items():
            path = FOLDER / f"{game}-{moment}.solo"
            path.unlink(missing_ok=True)
            own_dice = moment == "mid-roll"
            with closing(launch.start(game, "kept", path, own_dice=own_dice)) as session:
                while not reached(session.now):
                    session.send("auto")
                session.send("undo" if moment == "after-undo" else "note Kept for the future.")


if __name__ == "__main__":
    digests = {game: golden(game) for game in games.GAMES}
    (HERE / "golden.json").write_text(json.dumps(digests, indent=1) + "\n")
    if "saves" in sys.argv:
        write_saves()
