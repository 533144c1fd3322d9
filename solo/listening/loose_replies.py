"""A line at a question that is no plain answer, but makes less sense as anything else."""

from solo.engine.step import Option
from solo.freeplay.ideas import Attempt, Weigh
from solo.listening import moves, pending, references
from solo.listening.ideas import TO_FIND_OUT
from solo.listening.lexicon import (
    MOST_WORDS,
    Words,
    as_written,
)
from solo.listening.situation import Situation

_CLEAR_RATIO = 1.5  # of the best fit to the next
_SOME_LEAD, _ANY_LEAD = 0.45, 0.1  # the second is enough if the line before put it first too
_OWN_IDEAS = ("edge", "deed", "nothing")


def rather_than_refuse(here: Situation, text: str) -> Option | None:
    """The offered option that a line describes, if nothing else can be made of the line."""
    line = Words(text, MOST_WORDS)
    fitting = references.fitting(here, line, pending.offered(here))
    if "?" in text or not fitting or not fitting[0].agrees:
        return None
    if (line.opens_with("plain-no") or line.says("negations")) and not pending.offered(here)[1:]:
        return None  # the only thing on offer has just been refused
    best, next_best = fitting[0], max((fit.score for fit in fitting[1:]), default=0.0)
    spare = round(len(line.telling) * (1 - best.coverage))
    if moves.is_opposed(best.option, line) or best.score < _CLEAR_RATIO * next_best:
        return None
    if line.telling[pending.BRIEF - 1 :] and not (
        best.verb or best.covers_most or best.score > pending.OWN_WORD
    ):
        return None  # one shared noun does not make a new deed an answer
    # A roll for a general purpose fits many lines a little, so it must fit this one well.
    if isinstance(best.option.step, Attempt):
        return best.option if references.described(fitting) and spare <= 1 else None
    allowed = int(2 * best.score) if references.described(fitting) else 0
    return best.option if spare <= min(pending.BRIEF, allowed) else None


def rather_than_ask(here: Situation, text: str, following: Weigh) -> Option | None:
    """For a line that would only bring the `following` question, and so may be an answer."""
    line, asked = Words(text, MOST_WORDS), pending.question(here)
    likeliest = following.ideas[0]
    if (
        likeliest.purpose == "listed"
        and not pending.is_among(likeliest, asked.ideas)
        and line.telling[pending.BRIEF - 1 :]
    ):
        return None  # it fits an option that was not asked about
    if found := rather_than_refuse(here, text):
        return found
    if "?" not in text and (found := _said_again(here, line, following)):
        return found
    fresh = [idea for idea in following.ideas if not pending.is_among(idea, asked.ideas)]
    if "?" in text or any(idea.purpose not in (*_OWN_IDEAS, "reworded") for idea in fresh):
        return None
    fitting = references.fitting(here, line, pending.offered(here))
    refers = line.says("referring") and len(line.telling) <= pending.BRIEF
    first, again = asked.ideas[0], pending.is_among(following.ideas[0], asked.ideas[:1])
    refers &= line.written.isdisjoint(as_written("negations") | as_written("plain-no"))
    if refers and again and first.purpose in ("win", "recruit") and not fitting:
        return pending.offered(here)[0]  # both lines are for the same thing
    if refers and (fitting or not here.free):
        return pending.asked_again(here, fitting)
    if "whichever" in line.words:
        return pending.asked_again(here, fitting)
    if fresh or here.free or following.prompt != asked.prompt:
        return None
    if again and following.ideas[0].who != first.who:
        return None  # the line was understood, and changes who rolls
    shorter = len(following.ideas) < len(asked.ideas)
    new_deed = line.telling[pending.BRIEF :]
    return None if shorter or new_deed else pending.asked_again(here, fitting)


def _said_again(here: Situation, line: Words, following: Weigh) -> Option | None:
    """An answer that the line would put first by itself, and has some word for."""
    asked = pending.question(here)
    likeliest = min(following.ideas, key=lambda idea: idea.purpose == "means")
    at = next(
        (at for at, idea in enumerate(asked.ideas) if pending.is_among(likeliest, [idea])), None
    )
    if at is None or likeliest.purpose in _OWN_IDEAS or asked.prompt == TO_FIND_OUT:
        return None
    option = pending.offered(here)[at]
    if (line.opens_with("plain-no") and not at) or moves.is_opposed(option, line):
        return None
    if likeliest.purpose != "listed":
        same = (likeliest.who, likeliest.skill) == (asked.ideas[at].who, asked.ideas[at].skill)
        return option if same and not line.says("negations") else None
    listed = [each for each in pending.offered(here) if each.command not in ("means", "edge")]
    fitting = moves.scored(here, line, listed)
    needed = _SOME_LEAD if at or line.telling[pending.BRIEF :] else _ANY_LEAD
    clear = fitting[0].agrees and moves.lead(fitting) >= needed
    return option if fitting[0].option is option and clear else None
