"""The question that waits for an answer, and asking it again."""

from solo.engine.step import Option
from solo.freeplay.ideas import Idea, Weigh
from solo.listening.ideas import MOST_OFFERED, THE_FIRST, THIS_ONE, as_listed
from solo.listening.lexicon import (
    Words,
    as_written,
)
from solo.listening.situation import Situation
from solo.words import capital

BRIEF = 3  # the most telling words in a line that only points back at the question
_MOST_AGAIN = 5
_BY_NUMBER = "I cannot tell which you mean. Is it the first, or another?"
_ADVICE = "I would take this one. Will you?"
YES_OR_NO = (_ADVICE, THE_FIRST, THIS_ONE)  # after these, "no" asks for the other choices


def is_only(line: Words, kind: str) -> bool:
    """Whether a line says yes, or no, and nothing else."""
    said = not line.written.isdisjoint(as_written(kind))
    parts = {part for phrase in as_written(kind) for part in phrase.split("-")}
    return said and (parts | as_written("noises") | as_written("filler")).issuperset(line.words)


def question(here: Situation) -> Weigh:
    assert isinstance(here.decision, Weigh)
    return here.decision


def offered(here: Situation) -> list[Option]:
    """The answers, without "I am after something else" and "Never mind"."""
    return here.listed[: len(question(here).ideas)]


def ask_instead(here: Situation, question: Weigh) -> Option:
    """It is saved as typed at the question that it replaces, and so replays the same."""
    return Option(here.typed, capital(here.typed), question)


def is_among(idea: Idea, ideas: list[Idea]) -> bool:
    return any((idea.purpose, idea.subject) == (each.purpose, each.subject) for each in ideas)


def asked_again(here: Situation, likeliest: list[Option]) -> Option:
    """Asks about these answers alone or, with none, about those that the menu has too."""
    asked, answers = question(here), offered(here)
    ideas = [asked.ideas[answers.index(option)] for option in likeliest]
    prompt = "That could be any of these. Which?" if ideas[1:] else THIS_ONE
    if ideas:
        return _about(here, ideas, prompt)
    listed = [idea for idea in asked.ideas if idea.purpose == "listed"]
    return _about(
        here, listed[:_MOST_AGAIN] or asked.ideas[:1], _BY_NUMBER if listed[1:] else THIS_ONE
    )


def advise(here: Situation) -> Option:
    return _about(here, as_listed([question(here).behind(here.play).advice(here.play)]), _ADVICE)


def _about(here: Situation, ideas: list[Idea], prompt: str) -> Option:
    asked = question(here)
    others = [idea for idea in (*asked.ideas, *asked.others) if not is_among(idea, ideas)]
    return ask_instead(here, Weigh(ideas, list(dict.fromkeys(others))[:MOST_OFFERED], prompt, True))
