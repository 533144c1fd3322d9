"""Importing this does the work that every run of `solo` starts with, for `forked` to inherit."""

import gc
import pkgutil
from importlib import import_module

import networkx  # noqa: F401
import pytest  # noqa: F401 (a forked process imports the main module again)

import solo
from solo.games import GAMES
from solo.library import builder, loader
from solo.saves.release import release

for module in pkgutil.walk_packages(solo.__path__, "solo."):
    if module.name != "solo.__main__":
        import_module(module.name)
for game in GAMES:
    loader.load(builder.campaign_of(game).start)
release()
gc.freeze()  # or each process's first collection would copy every page
