"""Each released format's way to the next: functions on plain data, which import no game."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

FORMAT = 2

Plain = dict[str, Any]


def _unchanged(*data: object) -> None:
    pass


@dataclass(frozen=True)
class Migration:
    """Each function changes its argument in place."""

    terms: Callable[[Plain], None] = _unchanged
    content: Callable[[Plain], None] = _unchanged
    turn: Callable[[Plain, str], None] = _unchanged  # is also given the game's id


def after(stored: int) -> list[Migration]:
    """Those that bring this format up to today's, in order."""
    if stored < 1:
        raise ValueError("there is no such format")
    return [import_module(f"{__name__}.format_{n}").MIGRATION for n in range(stored, FORMAT)]
