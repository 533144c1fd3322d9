"""What `solo play` was given. With the moves, it is enough to play the game again."""

from typing import Self

from msgspec import Struct

from solo.games import GAMES


class StartOptions(Struct, kw_only=True):
    target: str
    seed: str
    switches: dict[str, bool] = {}
    own_dice: bool = False
    create: bool = False
    campaign: bool = False
    free: bool = False
    overriding: bool = False  # whether the player's tables may change the game's
    at: str = ""
    flags: list[str] = []
    foes: list[str] = []  # for `solo fight`

    def command(self) -> list[str]:
        """The words that start this game."""
        words = ["solo", "fight" if self.foes else "play", self.target, *self.foes]
        words.append(f"--seed={self.seed}")
        words += [f"--rule={name}={'on' if on else 'off'}" for name, on in self.switches.items()]
        words += [f"--flag={flag}" for flag in self.flags]
        flags = {
            "--dice=mine": self.own_dice,
            "--create": self.create,
            "--free": self.free,
            f"--at={self.at}": bool(self.at),
            "--no-overrides": not self.overriding,
        }
        return words + [flag for flag, given in flags.items() if given]

    @classmethod
    def from_command(cls, words: list[str]) -> Self:
        """The reverse of `command`. Raises ValueError for any other words."""
        program, verb, target, *rest = words
        if program != "solo" or verb not in ("play", "fight"):
            raise ValueError(program)
        options = cls(target=target, seed="", overriding=True)
        options.campaign = verb == "play" and target in GAMES
        for word in rest:
            match word.partition("="):
                case "--seed", _, seed:
                    options.seed = seed
                case "--rule", _, rule:
                    name, value = rule.split("=")
                    options.switches[name] = value == "on"
                case "--dice", _, "mine":
                    options.own_dice = True
                case "--create", _, _:
                    options.create = True
                case "--free", _, _ if verb == "play":
                    options.free = True
                case "--at", _, scene:
                    options.at = scene
                case "--flag", _, flag:
                    options.flags.append(flag)
                case "--no-overrides", _, _:
                    options.overriding = False
                case _ if verb == "fight" and not word.startswith("-"):
                    options.foes.append(word)
                case _:
                    raise ValueError(word)
        return options
