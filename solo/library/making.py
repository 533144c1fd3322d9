"""Missions that are made to order: generated ones, single fights and free play."""

from pathlib import Path
from typing import Any

from solo import games
from solo.documents.reader import Document
from solo.engine.game import AnyGame
from solo.engine.staging import waves
from solo.errors import SoloError
from solo.generator.assembly import Series, generate
from solo.generator.stock import Difficulty, Length, Stock, read_stock
from solo.library import shelf
from solo.story.campaign import FREE, Campaign


def beats_folder(game: str) -> Path:
    return shelf.BUNDLED / "missions" / games.rules(game).id / "generator"


def stock_of(game: str) -> Stock:
    return read_stock(beats_folder(game))


def generated(
    game: str, seed: str, length: Length, difficulty: Difficulty, series: Series | None = None
) -> Document:
    made = generate(stock_of(game), seed, length, difficulty, series=series)
    return Document(f"{game} {seed}", made.mission)


def skirmish(game: AnyGame, stats: Any, foes: list[str]) -> Document:
    """`foes` are as typed: warrior:3 flyer. Any before the word 'vs' are the player's own side."""
    cut = foes.index("vs") + 1 if "vs" in foes else 0
    if cut and not game.either_side:
        raise SoloError(f"In {game.id} you always have the usual squad. Name only the enemy.")
    if cut in (1, len(foes)):
        raise SoloError("Name both sides, as in: grey:3 vs rifleman:6")
    ours = waves(game.id, foes[: cut - 1], game.enemies(stats)) if cut else []
    theirs = waves(game.id, foes[cut:], game.enemies(stats))
    scenes: dict[str, Any] = {
        "fight": {
            "title": "Contact",
            "won": {"to": "won"},
            "fled": {"to": "fled"},
            "lost": {"to": "lost"},
        },
        "won": {"title": "The field is yours", "ending": "success"},
        "fled": {"title": "Away", "ending": "partial"},
        "lost": {"title": "Beaten", "ending": "failure"},
    }
    mission = {
        "title": f"A fight: {' '.join(foes)}",
        "game": game.id,
        "wipeout": "lost",
        "scenes": scenes,
    }
    game.stage(stats, mission, theirs, ours)
    return Document("fight", mission)


def free_play(game: AnyGame, campaign: Campaign) -> Document:
    """Wherever this leaves off, the player leads."""
    verdicts = {
        "success": "You did what you set out to do",
        "partial": "Some of it, or at a price",
        "failure": "It went badly",
    }
    scenes: dict[str, Any] = {
        FREE: {"title": "Off the map", "text": "{free.opening}"},
        "fight": {
            "also": [{"complication": deck} for deck in campaign.troubles],
            **{how: {"text": f"{{aftermath.{how}}}"} for how in ("won", "fled", "lost")},
        },
        "end": {
            "title": "How did it go?",
            "options": [{"do": do, "command": key, "to": key} for key, do in verdicts.items()],
        },
        **{key: {"title": "The report", "ending": key} for key in verdicts},
    }
    return Document(FREE, {"title": "Free play", "game": game.id, "scenes": scenes})
