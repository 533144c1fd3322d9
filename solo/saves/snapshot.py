"""The stored shape of one moment of a game.

Only steps with a `tag` are part of the format. The other steps, and the turn's events, are kept
under their class names for the release that wrote them, and no other release reads them.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from msgspec import Raw, Struct, structs

from solo.engine import codec
from solo.engine.events import Event
from solo.engine.game import AnyGame
from solo.engine.state import AnyState
from solo.engine.step import Step
from solo.narration.teller import Memory
from solo.saves import strict
from solo.saves.errors import Damaged
from solo.saves.half_done import lasting_steps

T = TypeVar("T")
Named = tuple[str, Raw]  # a tag or a class's name, and its fields


class Working(Struct):
    steps: list[Named]  # empty when they are all lasting ones
    events: list[Named]


class Snapshot(Struct):
    state: Raw  # without its steps
    steps: list[Named]
    half_done: bool  # whether `steps` leaves out an action in hand
    memory: Memory
    working: Raw


@dataclass
class Restored:
    state: AnyState
    memory: Memory
    events: list[Event] | None  # None for another release's turn
    interrupted: bool  # an action in hand was dropped, so play must go back to its decision


def encode(state: AnyState, memory: Memory, events: list[Event]) -> bytes:
    lasting = lasting_steps(state)
    half_done = lasting != state.steps
    working = Working(_by_class(state.steps if half_done else []), _by_class(events))
    steps = [(step.tag, _raw(step)) for step in lasting]
    bare = structs.replace(state, steps=[])
    return codec.encode(Snapshot(_raw(bare), steps, half_done, memory, _raw(working)))


def decode(game: AnyGame, data: bytes, same_release: bool) -> Restored:
    stored = strict.decode(data, Snapshot)
    state = strict.decode(stored.state, codec.state_type(game))
    state.steps = _rebuilt(stored.steps, tagged_steps(game))
    if not same_release:
        return Restored(state, stored.memory, None, stored.half_done)
    working = strict.decode(stored.working, Working)
    if stored.half_done:
        state.steps = _rebuilt(working.steps, _classes(Step, game))
    return Restored(state, stored.memory, _rebuilt(working.events, _classes(Event, game)), False)


@cache
def tagged_steps(game: AnyGame) -> dict[str, type[Step]]:
    return {kind.tag: kind for kind in _classes(Step, game).values() if kind.tag}


@cache
def _classes(base: type[T], game: AnyGame) -> dict[str, type[T]]:
    """The subclasses of `base` by name. Cached by game, as importing a game adds more."""
    return {_class_name(kind): kind for kind in _descendants(base)}


def _descendants(base: type[T]) -> Iterator[type[T]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _descendants(kind)


def _class_name(kind: type[object]) -> str:
    return f"{kind.__module__}.{kind.__name__}"


def _raw(value: object) -> Raw:
    return Raw(codec.encode(value))


def _by_class(values: Iterable[Struct]) -> list[Named]:
    return [(_class_name(type(value)), _raw(value)) for value in values]


def _rebuilt(stored: list[Named], kinds: dict[str, type[T]]) -> list[T]:
    for name, _ in stored:
        if name not in kinds:
            raise Damaged(f"'{name[:60]}' is unknown")
    return [strict.decode(fields, kinds[name]) for name, fields in stored]
