"""What `solo play` was given. With the moves, it is enough to play the game again."""

from msgspec import Struct


class Terms(Struct, kw_only=True):
    target: str
    seed: str
    switches: dict[str, bool] = {}
    own_dice: bool = False
    create: bool = False
    campaign: bool = False
    free: bool = False
    overriding: bool = False  # whether the player's tables may change the game's
    at: str = ""
    foes: list[str] = []  # for `solo fight`
    rules: str = ""  # a fingerprint of the code that began it

    def flags(self) -> list[str]:
        words = [f"--rule={name}={'on' if on else 'off'}" for name, on in self.switches.items()]
        words += ["--dice=mine"] * self.own_dice + ["--create"] * self.create
        words += ["--free"] * self.free
        return words + [f"--at={self.at}"] * bool(self.at)
