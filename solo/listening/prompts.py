"""Answers to a decision that leaves no room for ideas, such as whether to spend a point."""

from solo.engine.step import Option
from solo.listening import idea_skills, moves, pending
from solo.listening.lexicon import (
    Words,
    affirmed,
    words_of,
)
from solo.listening.situation import Situation

_PROMPT_COVERAGE = 0.3
_PROMPT_LEAD = 0.3  # the lead that picks one of a prompt's answers


def _keeping(here: Situation, line: Words) -> Option | None:
    """'I'll hang on to my points' is not the option that spends them."""
    labelled = (
        each for each in here.listed if words_of(here.worded(each)[0]).starts("holding-back")
    )
    return next(labelled, None) if line.starts("holding-back") else None


def _clearly(fitting: list[moves.Fit]) -> Option | None:
    """These answers spend things or start missions, so one stray word is not enough."""
    if not fitting or not fitting[0].agrees or fitting[0].coverage < _PROMPT_COVERAGE:
        return None
    return fitting[0].option if moves.lead(fitting) >= _PROMPT_LEAD else None


def _by_skill(here: Situation, line: Words, options: list[Option]) -> list[moves.Fit]:
    """'I learn to duck' picks the option that names the skill for ducking."""
    skill = idea_skills.for_words(here.play, line) if line.has("learning") else ""
    name = here.play.game.skills(here.play.stats)[skill].name if skill else ""
    return moves.fits(here, Words(name), options)


def to_a_prompt(here: Situation, line: Words) -> Option | None:
    offered = here.listed
    declining = next((each for each in offered if "no" in each.aliases), None)
    if declining and (
        pending.is_only(line, "no")
        or line.opens_with("no")
        or line.says("plain-no")
        or line.has("declining")
    ):
        return declining
    others = [each for each in offered if each is not declining]
    if declining and line.says("a-pair"):
        return next((each for each in others if "two" in here.worded(each)[0].split()), None)
    fitting = moves.fits(here, affirmed(line), others) or _by_skill(here, line, others)
    if not declining and (found := _keeping(here, line) or _clearly(fitting)):
        return found
    if declining and (
        pending.is_only(line, "yes")
        or line.opens_with("plain-yes")
        or line.has("spending")
        or fitting
    ):
        return fitting[0].option if fitting else others[0]
    return offered[0] if len(offered) == 1 and pending.is_only(line, "yes") else None
