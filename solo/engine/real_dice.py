"""Asks for the player's own dice, and checks what is typed."""

import re
from typing import ClassVar

from solo.engine.decision import Decision
from solo.engine.play import AnyPlay
from solo.engine.step import Option, Step
from solo.errors import SoloError


class Throw(Decision, frozen=True):
    count: int
    sides: int
    purpose: str

    idea: ClassVar[str] = "real-dice"
    takes_text: ClassVar[bool] = True
    settled: ClassVar[bool] = False

    def question(self, play: AnyPlay) -> str:
        what = "what it shows" if self.count == 1 else "each die, or the total"
        return f"Roll {self.count}d{self.sides} for {self.purpose}. Type {what}."

    def options(self, play: AnyPlay) -> list[Option]:
        return [Option("throw", "Let the game roll", Thrown([]), aliases=("roll",))]

    def typed(self, play: AnyPlay, text: str) -> Option | None:
        if not re.fullmatch(r"[\[(=]?[-0-9\s,;+]*[0-9][\s,]*[\])]?", text):
            return None
        numbers = re.findall(r"-?[0-9]+", text)
        # Five dice typed as 54226 cannot be a total, so they must be the faces.
        if len(numbers) == 1 and self.count > 2 and self.sides < 10:
            numbers = list(numbers[0]) if len(numbers[0]) == self.count else numbers
        faces = [int(number[:9]) if number != "-" else 0 for number in numbers]
        dice = f"{self.count}d{self.sides}"
        if len(faces) == 1 and self.count > 1:
            if not self.count <= faces[0] <= self.count * self.sides:
                span = f"{self.count} to {self.count * self.sides}"
                raise SoloError(f"{dice} totals {span}, not {faces[0]}. Put spaces between dice.")
        elif len(faces) != self.count:
            raise SoloError(f"That is {len(faces)} dice, and this roll is {dice}.")
        elif odd := [face for face in faces if not 1 <= face <= self.sides]:
            raise SoloError(f"A d{self.sides} shows 1 to {self.sides}, not {odd[0]}.")
        shown = " ".join(map(str, faces))
        return Option(shown, shown, Thrown(faces))


class Thrown(Step, frozen=True):
    faces: list[int]

    def run(self, play: AnyPlay) -> None:
        play.state.thrown.append(self.faces)
