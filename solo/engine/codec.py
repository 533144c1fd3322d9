"""State and events as bytes, for copies, saves and the digest."""

from collections.abc import Iterator
from functools import cache, reduce
from hashlib import blake2b
from operator import or_
from typing import Any

import msgspec

from solo.engine.events import Event
from solo.engine.game import AnyGame
from solo.engine.state import AnyState, Person, State, Step

encode = msgspec.json.Encoder().encode


def digest(state: AnyState) -> str:
    return blake2b(msgspec.json.encode(state, order="sorted"), digest_size=16).hexdigest()


def as_data(state: AnyState) -> object:
    return msgspec.json.decode(encode(state))


def decode_state(game: AnyGame, data: bytes) -> AnyState:
    state: AnyState = state_decoder(game).decode(data)
    return state


def decode_events(game: AnyGame, data: bytes) -> list[Event]:
    events: list[Event] = events_decoder(game).decode(data)
    return events


@cache
def state_decoder(game: AnyGame) -> msgspec.json.Decoder[Any]:
    person: Any = Person
    types = game.types
    fields: list[Any] = [
        ("people", dict[str, person[types.sheet]], {}),
        ("kit", types.kit),
        ("fight", types.field | None, None),
        ("steps", list[_any_of(Step, game)], []),  # type: ignore[misc]
    ]
    typed = msgspec.defstruct("State", fields, bases=(State,), kw_only=True)
    return msgspec.json.Decoder(typed)


@cache
def events_decoder(game: AnyGame) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(list[_any_of(Event, game)])  # type: ignore[misc]


def _any_of(base: type, game: AnyGame) -> Any:
    """The union of the engine's kinds of `base` and this game's."""
    homes = ("solo.engine.", f"solo.games.{game.id}.")
    return reduce(or_, (kind for kind in _descendants(base) if kind.__module__.startswith(homes)))


def _descendants(base: type[Any]) -> Iterator[type]:
    for kind in base.__subclasses__():
        yield kind
        yield from _descendants(kind)
