"""networkx, imported on first use because importing it doubles the time to launch."""

from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING

__all__ = ["nx", "preload"]


def preload() -> None:
    """Import it in the background, while the player reads the first screen."""
    Thread(target=import_module, args=["networkx"]).start()


class _OnDemand:
    def __getattr__(self, name: str) -> object:
        return getattr(import_module("networkx"), name)


if TYPE_CHECKING:
    import networkx as nx
else:
    nx = _OnDemand()
