"""The registry. Each game is a package that supplies its rules and its reporter."""

from functools import cache
from importlib import import_module

from solo.engine.game import AnyGame
from solo.errors import SoloError, suggest
from solo.narration.reporter import Reporter

GAMES = {
    "troopers": "Starship Troopers: the Mobile Infantry against the bugs",
    "empire": "Pride of the Empire: the worst stormtroopers, and their paperwork",
    "trader": "Free Trader: a ship, a crew and a mortgage",
    "brutal": "Brutal Stars: squad tactics on a map, against horrors",
}


@cache
def rules(game: str) -> AnyGame:
    if game not in GAMES:
        raise SoloError(f"there is no game '{game}'.{suggest(game, GAMES)}")
    found: AnyGame = import_module(f"solo.games.{game}.game").GAME
    return found


@cache
def reporter(game: str) -> Reporter:
    found: Reporter = import_module(f"solo.games.{game}.report").REPORTER
    return found
