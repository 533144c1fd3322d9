"""The list of games. Each is a package with the same files; docs/architecture.md lists them."""

from functools import cache
from importlib import import_module
from typing import cast

from solo.engine.game import AnyGame
from solo.errors import SoloError, suggest
from solo.games.bot_prices import Pricing
from solo.games.validation import Validation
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


@cache
def validation_of(game: str) -> Validation:
    return cast(Validation, import_module(f"solo.games.{game}.validation"))


@cache
def pricing_of(game: str) -> Pricing:
    return cast(Pricing, import_module(f"solo.games.{game}.bot_prices"))
