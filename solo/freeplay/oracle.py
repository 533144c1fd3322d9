"""The oracle's rolls. Each answer is kept in the world, so that it is given again."""

from typing import Literal

from solo.engine.play import AnyPlay
from solo.engine.step import Step
from solo.freeplay.draws import draw
from solo.freeplay.events import Answered, Noted
from solo.freeplay.random_events import RandomEvent
from solo.story.campaign import FREE
from solo.words import capital
from solo.world.graph import Kind, Node

EVEN = 11  # what a yes needs at even odds


def answer_to(play: AnyPlay, key: str, kind: Kind = "answer") -> Node | None:
    """Its `name` is the question as first asked, and its `about` the answer."""
    return play.state.world.nodes.get(f"{kind}:{key}")


class Ask(Step, frozen=True):
    needs: int  # on a d20
    key: str
    question: str
    speaker: str = ""  # the name of whoever gives the answer

    def run(self, play: AnyPlay) -> None:
        roll, shade_roll = play.dice.roll("oracle", 1, 20)[0], play.dice.roll("oracle", 1, 6)[0]
        leading = play.state.run.mission == FREE and play.state.fight is None
        yes, twist = roll >= self.needs, roll in (1, 20) and leading
        shade: Literal["", "and", "but"] = (
            "but" if shade_roll <= 2 else "and" if shade_roll >= 5 else ""
        )
        play.emit(Answered(self.needs, roll, shade_roll, yes, shade, twist, self.speaker))
        play.state.world.add(
            f"answer:{self.key}", Node("answer", self.question, "Yes" if yes else "No")
        )
        if twist:
            play.then(RandomEvent())


class MakeUp(Step, frozen=True):
    """Answers an open question, or a look in free play, from a table."""

    table: str
    key: str
    question: str
    speaker: str = ""

    def run(self, play: AnyPlay) -> None:
        words = draw(play, self.table)
        kind: Kind = "sight" if self.table.startswith("free.") else "answer"
        play.state.world.add(f"{kind}:{self.key}", Node(kind, self.question, words))
        if kind == "sight":
            play.emit(Noted(words))
        elif self.table == "inspiration":
            opening = f"{self.speaker} tells you." if self.speaker else "Nothing settles that yet."
            play.emit(Noted(f"{opening} Make of it: {words}.", lead="Oracle"))
        elif self.speaker:
            play.emit(Noted(f'{capital(self.speaker)} answers: "{capital(words)}"'))
        else:
            play.emit(Noted(capital(words), lead="Oracle"))
