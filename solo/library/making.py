"""Missions that are made to order: generated ones, and single fights."""

import re
from pathlib import Path
from typing import Any

from solo import games
from solo.documents.reader import Document
from solo.engine.game import AnyGame
from solo.errors import SoloError, suggest
from solo.generator.assembly import generate
from solo.generator.stock import Difficulty, Length, Stock, read_stock
from solo.library import shelf
from solo.words import slug

MOST_OF_A_KIND = 30


def beats_folder(game: str) -> Path:
    return shelf.BUNDLED / "missions" / games.rules(game).id / "generator"


def stock_of(game: str) -> Stock:
    return read_stock(beats_folder(game))


def generated(game: str, seed: str, length: Length, difficulty: Difficulty) -> Document:
    return Document(f"{game} {seed}", generate(stock_of(game), seed, length, difficulty).mission)


def _waves(game: str, foes: list[str], known: list[str]) -> list[dict[str, str]]:
    waves = []
    for foe in foes:
        kind, _, count = foe.partition(":")
        name = slug(kind) if slug(kind) in known else slug(kind).removesuffix("s")
        if name not in known:
            raise SoloError(f"{game} has no enemy '{kind}'.{suggest(kind, known)}")
        if count and not (re.fullmatch(r"[0-9]{1,2}", count) and 1 <= int(count) <= MOST_OF_A_KIND):
            raise SoloError(f"Write {name}:3, with a number from 1 to {MOST_OF_A_KIND}.")
        waves.append({"kind": name, "count": count or "1"})
    return waves


def skirmish(game: AnyGame, stats: Any, foes: list[str]) -> Document:
    """`foes` are as typed: warrior:3 flyer. Any before the word 'vs' are the player's own side."""
    cut = foes.index("vs") + 1 if "vs" in foes else 0
    if cut and not game.either_side:
        raise SoloError(f"In {game.id} you always have the usual squad. Name only the enemy.")
    if cut in (1, len(foes)):
        raise SoloError("Name both sides, as in: grey:3 vs rifleman:6")
    ours, theirs = (
        _waves(game.id, each, game.enemies(stats)) for each in (foes[: max(0, cut - 1)], foes[cut:])
    )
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
