"""Copies and hashes the state."""

from functools import cache
from hashlib import blake2b
from typing import Any

import msgspec

from solo.engine.game import AnyGame
from solo.engine.state import AnyState, Person, State

encode = msgspec.json.Encoder().encode


def digest(state: AnyState) -> str:
    return blake2b(msgspec.json.encode(state, order="sorted"), digest_size=16).hexdigest()


def copy(game: AnyGame, state: AnyState) -> AnyState:
    """Steps are frozen, so the copy shares them."""
    copied = _decoder(game).decode(msgspec.msgpack.encode(msgspec.structs.replace(state, steps=[])))
    copied.steps = list(state.steps)
    return copied


@cache
def state_type(game: AnyGame) -> type[AnyState]:
    """`State`, with this game's own structs in it."""
    person: Any = Person
    types = game.types
    fields: list[Any] = [
        ("people", dict[str, person[types.sheet]], {}),
        ("supplies", types.supplies),
        ("fight", types.fight_state | None, None),
    ]
    typed: Any = msgspec.defstruct("State", fields, bases=(State,), kw_only=True)
    return typed  # type: ignore[no-any-return]


@cache
def _decoder(game: AnyGame) -> msgspec.msgpack.Decoder[AnyState]:
    return msgspec.msgpack.Decoder(state_type(game))
