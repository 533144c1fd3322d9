"""The ways off the menu: `try` an idea, or `ask` the oracle."""

import re
from typing import Literal

from solo.engine import scenes
from solo.engine.chance import Happen
from solo.engine.decision import Decision, Option
from solo.engine.events import Answered, Tried
from solo.engine.game import Skill
from solo.engine.play import AnyPlay
from solo.engine.state import AnyPerson, Step
from solo.errors import SoloError
from solo.story.campaign import FREE
from solo.story.mission import SETBACKS
from solo.words import capital, slug

NEEDS = {"likely": 6, "even": 11, "unlikely": 16}  # on a d20

_OPEN_QUESTIONS = ("what", "whats", "where", "who", "why", "how", "which")


def attempt(play: AnyPlay, decision: Decision, idea: str) -> Option:
    if not slug(idea):
        raise SoloError("Try what? Say it in your own words, as in: try listen at the door")
    if not decision.improvising:
        raise SoloError("Answer this first; `try` is for a scene or your turn in a fight.")
    if play.state.run.tried:
        raise SoloError("You have had your one try in this scene.")
    words = slug(idea).split("-")
    if isinstance(decision, scenes.Menu):
        for choice, named in decision.choices(play, secret=True):
            if any(_mentions(words, key) for key in choice.secret):
                return decision.option(play, choice, named)
    skill = _skill_for(idea, play.game.skills(play.content))
    who = _volunteer(play, words) or scenes.roller(play, play.game.improvised(skill))
    return Option(
        f"try {idea}", f"Try to {idea.removeprefix('to ')}", Try(skill, who.id), aside=True
    )


def _mentions(words: list[str], key: str) -> bool:
    """Whether the key is there as a whole word or phrase, allowing for its usual endings."""
    stem = re.escape(key.removesuffix("e"))
    return bool(re.search(rf"(^|-){stem}({key[-1:]}?(e|s|es|ed|ing))?(-|$)", "-".join(words)))


def skill_named(name: str, skills: dict[str, Skill]) -> str:
    """By its name, the start of that, or a word for using it. Nothing, if none fits."""
    names = {key: (key, slug(skill.name), *skill.aliases) for key, skill in skills.items()}
    whole = [key for key in skills if name in names[key]]
    begun = [key for key in skills if name[2:] and any(n.startswith(name) for n in names[key])]
    hinted = [key for key in skills if any(_mentions([name], cue) for cue in skills[key].words)]
    return next(iter(whole or begun or hinted), "")


def _skill_for(idea: str, skills: dict[str, Skill]) -> str:
    if named := re.search(r"(?i).*\b(?:with|using)\s+(?:my\s+)?(.+)", idea):
        for key, skill in skills.items():
            if slug(named[1]) in (key, slug(skill.name), *skill.aliases):
                return key
    words = slug(idea).split("-")[:60]

    def fit(key: str) -> float:
        # The verb usually comes first, so early words count for more.
        cues = skills[key].words
        # "Intimidate" is as good as Intimidation.
        found = (
            place
            for place, word in enumerate(words)
            if word[:7] == key[:7] or any(_mentions([word], cue) for cue in cues)
        )
        return sum(1 + 1 / (1 + place) for place in found)

    return max(skills, key=fit)


def _volunteer(play: AnyPlay, words: list[str]) -> AnyPerson | None:
    if words[0] == "i" or "myself" in words:
        return play.player
    named = words[1:] if words[0] in ("have", "let", "get", "send") else []
    return next((p for p in play.party() if _mentions(named[:3], slug(p.name))), None)


def _setback(play: AnyPlay) -> None:
    if play.state.fight is not None or not scenes.complicate(play, SETBACKS):
        play.shift_edge(-1)


class Try(Step, frozen=True):
    skill: str
    who: str

    def run(self, play: AnyPlay) -> None:
        play.state.run.tried = True
        play.state.run.roles["actor"] = self.who
        play.then(TryResult(self.who))
        play.game.check(play, play.game.improvised(self.skill), play.people[self.who])


class TryResult(Step, frozen=True):
    who: str

    def run(self, play: AnyPlay) -> None:
        play.emit(Tried(self.who, play.state.outcome.passed))
        if play.state.outcome.passed:
            play.shift_edge(1)
        else:
            _setback(play)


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
    label = capital(asked) + f" ({chance})" * (chance != "even")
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
            play.then(Happen())
        elif twist:
            _setback(play)
        elif shade == "and" and not play.state.run.asked:
            # Only once a scene, or a string of likely questions would be a free edge.
            play.state.run.asked = True
            play.shift_edge(1 if yes else -1)
