"""The question that waits for an answer, and asking it again."""

from solo.engine.step import Option
from solo.freeplay.ideas import Idea, Weigh
from solo.listening import moves
from solo.listening.ideas import MOST_OFFERED
from solo.listening.lexicon import (
    Words,
    as_written,
)
from solo.listening.situation import Situation
from solo.words import capital

OWN_WORD = 1.0  # the fit of a word that only one label has
BRIEF = 3  # the most telling words in a line that only points back at the question
_WORTH_NARROWING = 0.3
ONE_BY_ONE = "Let me be sure. Is it this one, yes or no?"
THIS_ONE = "Do you mean this one?"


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


def asked_again(here: Situation, fitting: list[moves.Fit]) -> Option:
    """Asks about the likeliest answers alone or, with none, about the first."""
    asked, answers = question(here), offered(here)
    unclear = not fitting or fitting[0].score < _WORTH_NARROWING
    likeliest = answers[:1] if unclear else moves.likely(fitting)
    ideas = [asked.ideas[answers.index(option)] for option in likeliest]
    others = [idea for idea in (*asked.ideas, *asked.others) if not is_among(idea, ideas)]
    prompt = "That could be any of these. Which?" if ideas[1:] else THIS_ONE
    prompt = ONE_BY_ONE if unclear else prompt
    return ask_instead(here, Weigh(ideas, list(dict.fromkeys(others))[:MOST_OFFERED], prompt))
