"""Answers to the game's own questions: yes, no, the second one, let Reyes do it, spend two."""

import re

from msgspec.structs import replace

from solo.engine.step import Option
from solo.freeplay.ideas import Attempt, Idea, Weigh
from solo.listening import clauses, moves, references
from solo.listening.ideas import MOST_OFFERED
from solo.listening.lexicon import (
    MOST_WORDS,
    Words,
    affirmed,
    alike,
    as_written,
    of_class,
    words_of,
)
from solo.listening.situation import Situation
from solo.words import capital

_ASSENT = 2  # the most telling words in a line that only agrees
_OWN_WORD = 1.0  # the fit of a word that only one label has
_CLEAR_RATIO = 1.5  # of the best fit to the next
_PROMPT_LEAD = 0.3  # the lead that picks one of a prompt's answers
_BRIEF = 3  # the most telling words in a line that only points back at the question
_WORTH_NARROWING = 0.3
_STILL_UNCLEAR = "Sorry, I cannot tell which of these that is. Give me its number."
_NOR_THAT = "I cannot match that to one of these either. Which number comes nearest?"
_HANDED_TO = re.compile(r"(?i)\b(?:let|have) (the \w+) (?:do|try|handle|roll)\b")
_OWN_IDEAS = ("edge", "deed", "nothing")


def _only(line: Words, kind: str) -> bool:
    """Whether a line says yes, or no, and nothing else."""
    said = not line.written.isdisjoint(as_written(kind))
    parts = {part for phrase in as_written(kind) for part in phrase.split("-")}
    return said and (parts | as_written("noises") | as_written("filler")).issuperset(line.words)


def _question(here: Situation) -> Weigh:
    assert isinstance(here.decision, Weigh)
    return here.decision


def _offered(here: Situation) -> list[Option]:
    """The answers, without "I am after something else" and "Never mind"."""
    return here.listed[: len(_question(here).ideas)]


def _ask_instead(here: Situation, question: Weigh) -> Option:
    """It is saved as typed at the question that it replaces, and so replays the same."""
    return Option(here.typed, capital(here.typed), question)


def to_an_idea(here: Situation, text: str) -> Option | None:
    """A plain answer to a question about an idea. None if the line may be something new."""
    line, offered = Words(text, MOST_WORDS), _offered(here)
    if "?" in text or not line.words:
        return None
    if found := references.pointed_at(here, line, offered) or _left(line, offered):
        return found
    if found := _turned_down(here, line):
        return found
    if _only(line, "yes"):
        return offered[0]
    if found := _by_kind(line, offered) or _by_roller(here, line):
        return found
    if line.opens_with("plain-no"):
        return None
    fitting = references.fitting(here, line, offered)
    opening = clauses.phrases(text)[0]
    if line.words[0] in ("yes", "yeah") or (_only(opening, "yes") and opening.content):
        return _agreed_to(here, line, fitting)
    if references.is_reference(line):
        return references.described(fitting) or _asked_again(here, fitting)
    whole = [fit for fit in fitting if fit.coverage == 1 and fit.agrees]
    if here.play.state.fight:
        return None
    return whole[0].option if len(whole) == 1 else _named_in_full(line, whole)


def _left(line: Words, offered: list[Option]) -> Option | None:
    """'Leave it' is not 'never mind' when leaving something is one of the choices."""
    leaving = [each for each in offered if "leave" in words_of(each.label).words]
    meant = "leave-it" in line.written and _only(line, "no") and not line.opens_with("plain-no")
    return leaving[0] if meant and len(leaving) == 1 and offered[1:] else None


def _named_in_full(line: Words, fitting: list[moves.Fit]) -> Option | None:
    """Of several labels that have "fight", "Start a fight" is the one that says nothing else."""
    meant = line.grams.union(*map(alike, line.telling))
    whole = (fit.option for fit in fitting if fit.coverage == 1 and fit.agrees)
    found = [each for each in whole if meant.issuperset(words_of(each.label).telling)]
    return found[0] if len(found) == 1 else None


def _has_its_looking_word(option: Option, line: Words) -> bool:
    meant = {like for word in line.grams & of_class("looking") for like in (word, *alike(word))}
    return not meant.isdisjoint(words_of(option.label).grams)


def _agreed_to(here: Situation, line: Words, fitting: list[moves.Fit]) -> Option | None:
    """A yes with more after it, which may say which answer is meant, or say something new."""
    offered = _offered(here)
    rest = Words(
        " ".join(each.text for each in clauses.phrases(line.text) if not _only(each, "yes"))
    )
    looks = [each for each in offered if words_of(each.label).starts("only-looking")]
    best = fitting[0] if fitting else None
    # A looking word never picks an option that does something, just for sharing its noun.
    if rest.has("looking") and not (best and _has_its_looking_word(best.option, rest)):
        if len(looks) == 1:
            return looks[0]
        if rest.starts("only-looking"):
            return None
    if best and best.score >= _OWN_WORD and references.described(fitting):
        if best.verb or best.covers_most or best.option is offered[0]:
            return best.option
        return _asked_again(here, fitting)
    if found := _named_in_full(rest, references.fitting(here, rest, offered)):
        return found
    if best and best.option is offered[0]:
        return offered[0]
    if not offered[1:]:
        # "Go on, open one" agrees to nothing on offer: it says something new.
        agrees = len(line.telling) <= _ASSENT or line.words[0] in ("yes", "yeah")
        return offered[0] if agrees else None
    if not set(rest.telling) - of_class("yes") - of_class("answering"):
        return offered[0]
    return _asked_again(here, fitting) if fitting or clauses.is_statement(rest) else None


def _turned_down(here: Situation, line: Words) -> Option | None:
    """'Never mind', 'the other one' and 'that is not what I meant'."""
    offered, rest = _offered(here), here.listed[len(_offered(here)) :]
    brief = len(line.telling) <= _BRIEF
    if "other" in line.words and len(line.telling) == 1:
        return offered[1] if len(offered) == 2 else rest[0]
    if line.has("misheard") and brief:
        return rest[0]
    return rest[-1] if _only(line, "no") or (line.has("second-thoughts") and brief) else None


def _by_kind(line: Words, offered: list[Option]) -> Option | None:
    """'No need to roll' and 'let the dice decide'."""
    by_command = {option.command: option for option in offered}
    if line.has("no-roll"):
        return by_command.get("simply")
    if line.has("by-chance") and not line.opens_with("plain-no"):
        return by_command.get("deed") or next((o for o in offered if o.odds is not None), None)
    return None


def _by_roller(here: Situation, line: Words) -> Option | None:
    """'Let Reyes do it' and 'I'll do it myself'."""
    parts = clauses.phrases(line.text)
    for part in parts:
        others = (each for each in parts if each is not part and not clauses.is_statement(each))
        if any(each.without(of_class("noises")).telling for each in others):
            continue
        by_title = _HANDED_TO.search(part.text)  # "let the scout do it", but not "let's scout"
        named = here.who.people(part, by_title=bool(by_title))
        if by_title and not named and any(idea.skill for idea in _question(here).ideas):
            prompt = f"Nobody here goes by “{by_title[1]}”. Name someone, or choose:"
            return _ask_instead(here, replace(_question(here), prompt=prompt))
        rest = set(part.without(word for word, _ in named).telling) - of_class("handing-over")
        handing = part.has("handing-over") or "myself" in part.words
        if rest or not handing or not (named or "myself" in part.words):
            continue
        who = here.play.people.get(named[0][1]) if named else here.play.player
        if who is None or not who.here:
            return None
        ideas, offered = _question(here).ideas, _offered(here)
        for idea, option in zip(ideas, offered, strict=True):
            if idea.who == who.id or who.name in f"{option.label} {option.test}":
                return option
        if rolled := next((idea for idea in ideas if idea.skill and idea.subject != who.id), None):
            return _ask_instead(here, Weigh([replace(rolled, who=who.id)], ideas))
    return None


def rather_than_refuse(here: Situation, text: str) -> Option | None:
    """The offered option that a line describes, if nothing else can be made of the line."""
    line = Words(text, MOST_WORDS)
    fitting = references.fitting(here, line, _offered(here))
    if "?" in text or not fitting or not fitting[0].agrees:
        return None
    if line.opens_with("plain-no") and not _offered(here)[1:]:
        return None  # the only thing on offer has just been refused
    best, next_best = fitting[0], max((fit.score for fit in fitting[1:]), default=0.0)
    spare = round(len(line.telling) * (1 - best.coverage))
    if moves.is_opposed(best.option, line) or best.score < _CLEAR_RATIO * next_best:
        return None
    # A roll for a general purpose fits many lines a little, so it must fit this one well.
    if isinstance(best.option.step, Attempt):
        return best.option if references.described(fitting) and spare <= 1 else None
    allowed = int(2 * best.score) if references.described(fitting) else 0
    return best.option if spare <= min(_BRIEF, allowed) else None


def rather_than_ask(here: Situation, text: str, following: Weigh) -> Option | None:
    """For a line that would only bring the `following` question, and so may be an answer."""
    if found := rather_than_refuse(here, text):
        return found
    line, asked = Words(text, MOST_WORDS), _question(here)
    fresh = [idea for idea in following.ideas if not _is_among(idea, asked.ideas)]
    if "?" in text or any(idea.purpose not in (*_OWN_IDEAS, "reworded") for idea in fresh):
        return None
    fitting = references.fitting(here, line, _offered(here))
    refers = not line.written.isdisjoint(as_written("referring")) and len(line.telling) <= _BRIEF
    first, again = asked.ideas[0], _is_among(following.ideas[0], asked.ideas[:1])
    refers &= line.written.isdisjoint(as_written("negations") | as_written("plain-no"))
    if refers and again and first.purpose in ("win", "recruit") and not fitting:
        return _offered(here)[0]  # both lines are for the same thing
    if refers and (fitting or not here.free):
        return _asked_again(here, fitting)
    if fresh or here.free or following.prompt != asked.prompt:
        return None
    if again and following.ideas[0].who != first.who:
        return None  # the line was understood, and changes who rolls
    shorter = len(following.ideas) < len(asked.ideas)
    return None if shorter else _ask_instead(here, replace(following, prompt=_NOR_THAT))


def _is_among(idea: Idea, ideas: list[Idea]) -> bool:
    return any((idea.purpose, idea.subject) == (each.purpose, each.subject) for each in ideas)


def _asked_again(here: Situation, fitting: list[moves.Fit]) -> Option:
    """Asks about the likeliest answers alone or, with none, admits to not following."""
    asked, offered = _question(here), _offered(here)
    if not fitting or fitting[0].score < _WORTH_NARROWING:
        return _ask_instead(here, replace(asked, prompt=_STILL_UNCLEAR))
    ideas = [asked.ideas[offered.index(option)] for option in moves.likely(fitting)]
    others = [idea for idea in (*asked.ideas, *asked.others) if not _is_among(idea, ideas)]
    prompt = "That could be any of these. Which?" if ideas[1:] else "Do you mean this one?"
    return _ask_instead(here, Weigh(ideas, list(dict.fromkeys(others))[:MOST_OFFERED], prompt))


def to_a_prompt(here: Situation, line: Words) -> Option | None:
    """The answer to a decision that leaves no room for ideas, such as whether to spend a point."""
    offered = here.listed
    declining = next((each for each in offered if "no" in each.aliases), None)
    if declining and (_only(line, "no") or line.opens_with("no") or line.has("declining")):
        return declining
    others = [each for each in offered if each is not declining]
    if declining and not line.written.isdisjoint(as_written("a-pair")):
        return next((each for each in others if "two" in here.worded(each)[0].split()), None)
    fitting = moves.fits(here, affirmed(line), others)
    if fitting and moves.lead(fitting) >= _PROMPT_LEAD and not declining:
        return fitting[0].option
    if declining and (_only(line, "yes") or line.has("spending") or fitting):
        return fitting[0].option if fitting else others[0]
    return offered[0] if len(offered) == 1 and _only(line, "yes") else None
