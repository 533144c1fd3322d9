"""`try`: an idea that is not on the menu."""

import re

from solo.engine import scenes
from solo.engine.decision import Decision
from solo.engine.game import Skill
from solo.engine.play import AnyPlay
from solo.engine.state import AnyPerson
from solo.engine.step import Option, Step
from solo.errors import SoloError
from solo.freeplay.events import Tried
from solo.story.mission import SETBACKS
from solo.words import slug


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
    skill = _skill_for(idea, play.game.skills(play.stats))
    who = _volunteer(play, words) or scenes.roller(play, play.game.improvised_check(skill))
    return Option(
        f"try {idea}", f"Try to {idea.removeprefix('to ')}", Try(skill, who.id), aside=True
    )


def _mentions(words: list[str], key: str) -> bool:
    """Whether the key is there as a whole word or phrase, allowing for its usual endings."""
    stem = re.escape(key.removesuffix("e"))
    return bool(re.search(rf"(^|-){stem}({key[-1:]}?(e|s|es|ed|ing))?(-|$)", "-".join(words)))


def skill_named(name: str, skills: dict[str, Skill]) -> str:
    """The skill with this name, a name that starts so, or this cue word. Empty if none fits."""
    begun = (k for k in skills if name[2:] and any(n.startswith(name) for n in _names(k, skills)))
    hinted = (key for key in skills if any(_mentions([name], cue) for cue in skills[key].words))
    return _exact_skill(name, skills) or next(begun, "") or next(hinted, "")


def _names(key: str, skills: dict[str, Skill]) -> tuple[str, ...]:
    return key, slug(skills[key].name), *skills[key].aliases


def _exact_skill(name: str, skills: dict[str, Skill]) -> str:
    return next((key for key in skills if name in _names(key, skills)), "")


def _skill_for(idea: str, skills: dict[str, Skill]) -> str:
    """The skill named after 'with' or 'using', or else the one that best fits the idea's words."""
    named = re.search(r"(?i).*\b(?:with|using)\s+(?:my\s+)?(.+)", idea)
    if named and (skill := _exact_skill(slug(named[1]), skills)):
        return skill
    words = slug(idea).split("-")[:60]

    def fit(key: str) -> float:
        # The verb usually comes first, so early words count for more.
        cues = skills[key].words
        # Comparing prefixes lets "intimidate" match Intimidation.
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


def setback(play: AnyPlay) -> None:
    if play.state.fight is not None or not scenes.complicate(play, SETBACKS):
        play.shift_edge(-1)


class Try(Step, frozen=True):
    skill: str
    who: str

    def run(self, play: AnyPlay) -> None:
        play.state.run.tried = True
        play.state.run.roles["actor"] = self.who
        play.then(TryResult(self.who))
        play.game.check(play, play.game.improvised_check(self.skill), play.people[self.who])


class TryResult(Step, frozen=True):
    who: str

    def run(self, play: AnyPlay) -> None:
        play.emit(Tried(self.who, play.state.outcome.passed))
        if play.state.outcome.passed:
            play.shift_edge(1)
        else:
            setback(play)
