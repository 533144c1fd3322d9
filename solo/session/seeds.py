"""Fresh seeds that one player can read aloud to another."""

import secrets

from solo.words import printable

_FIRST = (
    "amber ashen brass brisk cold copper dusty early faint grim hollow iron jade keen last lucky "
    "mute narrow odd pale quiet red rusty salt silver slow stray tin vast warm wild young"
)
_SECOND = (
    "anvil badger beacon canyon comet crater dingo ember falcon furnace glacier harbour heron "
    "jackal kettle lantern magpie meteor orbit otter pebble quarry raven rocket saddle signal "
    "thistle tundra valley walrus window zenith"
)


def checked_seed(given: str | None) -> str:
    """The player's own seed, on one line, or a fresh one."""
    if given is not None:
        return printable(given).replace("\n", " ")
    words = (secrets.choice(part.split()) for part in (_FIRST, _SECOND))
    return f"{'-'.join(words)}-{100 + secrets.randbelow(900)}"
