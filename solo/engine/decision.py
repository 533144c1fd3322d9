"""The one kind of decision, which feeds the menu, the parser, completion and the bots."""

from typing import ClassVar

from solo.engine.play import AnyPlay
from solo.engine.step import Option, Step


class Decision(Step, frozen=True):
    """A step that waits for the player."""

    idea: ClassVar[str] = ""  # the tip that a newcomer sees here
    takes_text: ClassVar[bool] = False  # Enter picks the first option, and numbers are not options
    improvising: ClassVar[bool] = False  # whether `try` and `ask` fit here
    verbs: ClassVar[tuple[str, ...]] = ()  # that start free text, for completion
    settled: ClassVar[bool] = True  # False while an action is half done

    def waits(self, play: AnyPlay) -> bool:
        """False when there is nothing to decide, so that `run` goes on instead."""
        return True

    def run(self, play: AnyPlay) -> None:
        pass

    def question(self, play: AnyPlay) -> str | None:
        return None

    def options(self, play: AnyPlay) -> list[Option]:
        raise NotImplementedError

    def typed(self, play: AnyPlay, text: str) -> Option | None:
        """The option that free text stands for. Raises SoloError to refuse it with a reason."""
        return None

    def advice(self, play: AnyPlay) -> Option:
        """What a careful player would do."""
        return self.options(play)[0]
