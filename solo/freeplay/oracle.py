"""`ask`: the yes-or-no oracle."""

from typing import Literal

from solo.engine.decision import Decision
from solo.engine.play import AnyPlay
from solo.engine.step import Option, Step
from solo.errors import SoloError
from solo.freeplay.events import Answered
from solo.freeplay.ideas import setback
from solo.freeplay.random_events import RandomEvent
from solo.story.campaign import FREE
from solo.words import capital, slug

NEEDS = {"likely": 6, "even": 11, "unlikely": 16}  # on a d20


_OPEN_QUESTIONS = ("what", "whats", "where", "who", "why", "how", "which")


def question(decision: Decision, text: str) -> Option:
    first, _, rest = text.partition(" ")
    chance, asked = (slug(first), rest) if slug(first) in NEEDS else ("even", text)
    if not slug(asked):
        raise SoloError("Ask what? Put a yes-or-no question, as in: ask likely is the door open?")
    if slug(asked).split("-")[0] in _OPEN_QUESTIONS:
        raise SoloError(
            "The oracle answers only yes or no. Guess, and ask if so; or try `inspire`."
        )
    if not decision.improvising:
        raise SoloError("Answer this first; `ask` is for a scene or your turn in a fight.")
    label = capital(asked) + (f" ({chance})" if chance != "even" else "")
    return Option(f"ask {text}", label, Ask(NEEDS[chance]), aside=True)


class Ask(Step, frozen=True):
    needs: int

    def run(self, play: AnyPlay) -> None:
        roll, shade_roll = play.dice.roll("oracle", 1, 20)[0], play.dice.roll("oracle", 1, 6)[0]
        yes, twist = roll >= self.needs, roll in (1, 20)
        shade: Literal["", "and", "but"] = (
            "but" if shade_roll <= 2 else "and" if shade_roll >= 5 else ""
        )
        play.emit(Answered(self.needs, roll, shade_roll, yes, shade, twist))
        if twist and play.state.run.mission == FREE and play.state.fight is None:
            play.then(RandomEvent())
        elif twist:
            setback(play)
        elif shade == "and" and not play.state.run.asked:
            # Only once a scene, or a string of likely questions would be a free edge.
            play.state.run.asked = True
            play.shift_edge(1 if yes else -1)
