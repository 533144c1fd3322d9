"""Answers to a decision that leaves no room for ideas, such as whether to spend a point."""

import re

from solo.engine.step import Option
from solo.freeplay.ideas import Weigh
from solo.listening import clauses, idea_skills, ideas, moves, pending
from solo.listening.lexicon import (
    Words,
    affirmed,
    of_class,
    words_of,
)
from solo.listening.situation import Situation
from solo.words import slug

_DENYING = re.compile(r"(?i)n['’]t\b|\b(?:not|no|nothing|never)\b")
_NEAR, _LIKELY = 0.25, 0.4
_PROMPT_COVERAGE = 0.3
_PROMPT_LEAD = 0.3  # the lead that picks one of a prompt's answers


def _keeping(here: Situation, line: Words) -> Option | None:
    """'I'll hang on to my points' is not the option that spends them."""
    labelled = (
        each for each in here.listed if words_of(here.worded(each)[0]).starts("holding-back")
    )
    return next(labelled, None) if line.starts("holding-back") else None


def _clearly(here: Situation, line: Words, fitting: list[moves.Fit]) -> Option | None:
    """These answers spend things or start missions, so one stray word is not enough."""
    if not fitting or not fitting[0].agrees or fitting[0].coverage < _PROMPT_COVERAGE:
        return None
    label = words_of(here.worded(fitting[0].option)[0])
    denied = (each for each in clauses.phrases(line.text) if _DENYING.search(each.text))
    if any({*each.telling} & label.grams for each in denied):
        return None  # "mend her, but the bank doesn't get a penny"
    bought = line.without(of_class("paying")).telling
    if line.has("paying") and bought and not moves.likeness({*bought}, label):
        return None  # every answer in a shop is a payment
    return fitting[0].option if moves.lead(fitting) >= _PROMPT_LEAD else None


def _by_skill(here: Situation, line: Words, options: list[Option]) -> list[moves.Fit]:
    """'I learn to duck' picks the option that names the skill for ducking."""
    skill = idea_skills.for_words(here.play, line) if line.has("learning") else ""
    name = here.play.game.skills(here.play.stats)[skill].name if skill else ""
    return moves.fits(here, Words(name), options)


def _for_another(here: Situation, line: Words, option: Option) -> Option | None:
    """A purchase in a line that names a squadmate is for them."""
    people = here.who.people(line, by_title=False)
    if not (here.decision and people and option.command.startswith("buy ")):
        return None
    return here.decision.typed(
        here.play, f"{option.command} for {slug(here.who.name(people[0][1]))}"
    )


def to_a_prompt(here: Situation, line: Words) -> Option | None:
    offered = here.listed
    declining = next((each for each in offered if "no" in each.aliases), None)
    if declining and line.has("declining") and line.says("nothing-to-lose"):
        return None  # "there is nothing left to save it for"
    if declining and (
        pending.is_only(line, "no")
        or line.opens_with("no")
        or not {"no", "nope", "nah"}.isdisjoint(line.words)
        or line.opens_with("plain-no")
        or line.has("declining")
    ):
        return declining
    others = [each for each in offered if each is not declining]
    if declining and line.says("a-pair"):
        return next((each for each in others if "two" in here.worded(each)[0].split()), None)
    fitting = moves.fits(here, affirmed(line), others) or _by_skill(here, line, others)
    to_spend = declining and not others[2:]  # and not a shop, where a yes says too little
    if not to_spend and (found := _keeping(here, line) or _clearly(here, line, fitting)):
        return _for_another(here, line, found) or found
    if to_spend and (
        pending.is_only(line, "yes")
        or line.opens_with("plain-yes")
        or line.has("spending")
        or fitting
    ):
        return fitting[0].option if fitting else others[0]
    return offered[0] if len(offered) == 1 and pending.is_only(line, "yes") else None


def asked_again(here: Situation, line: Words) -> Option:
    """For a line that picks none of the answers: those that it may mean, and then the rest."""
    ranked = moves.ranked(here, affirmed(line))
    near = [fit.option for fit in ranked if fit.score >= _NEAR]
    every = ideas.as_listed([fit.option for fit in ranked] if near else here.listed)
    if len(near) == 1 and ranked[0].score >= _LIKELY:
        return here.aside(Weigh(every[:1], every[1:], ideas.THIS_ONE, guessed=True))
    return here.aside(Weigh(every, prompt="Which of these is nearest to what you mean?"))
