"""Plain answers to a question about an idea: yes, no, the second one, no need to roll."""

from solo.engine.step import Option
from solo.listening import clauses, free_narration, moves, pending, references, rollers
from solo.listening.lexicon import (
    MOST_WORDS,
    Words,
    alike,
    as_written,
    of_class,
    words_of,
)
from solo.listening.situation import Situation

_SOME_FIT = 0.4
_ASSENT = 2  # the most telling words in a line that only agrees


def to_an_idea(here: Situation, text: str) -> Option | None:
    """A plain answer to a question about an idea. None if the line may be something new."""
    line, offered = Words(text := _without_musing(text), MOST_WORDS), pending.offered(here)
    if found := rollers.with_another_skill(here, line):
        return found
    if "?" in text or not line.words:
        return None
    if found := references.pointed_at(here, line, offered) or _left(line, offered):
        return rollers.if_not_theirs(here, line, found) or found
    if found := _turned_down(here, line):
        return found
    if found := _by_its_opening(line, offered):
        return found
    if pending.is_only(line, "yes"):
        simply = (each for each in offered if each.command == "simply" and "just" in line.words)
        return next(simply, offered[0])
    if line.opens_with("plain-no") and not pending.offered(here)[1:]:
        return rollers.by_roller(here, line)
    if here.free and (free_narration.destination(text) or line.has("next-scene")):
        return None
    if found := rollers.by_roller(here, line) or _by_kind(here, line) or _as_a_goal(here, line):
        return found
    if line.opens_with("plain-no"):
        return None
    fitting = references.fitting(here, line, offered)
    opening = next(iter(clauses.phrases(text)), line)
    if line.words[0] in ("yes", "yeah") or (
        pending.is_only(opening, "yes") and (opening.content or opening.words[1:])
    ):
        return _agreed_to(here, line, fitting)
    if references.is_reference(line):
        only = fitting[0].option if len(fitting) == 1 and fitting[0].agrees else None
        return references.described(fitting) or only or pending.asked_again(here, fitting)
    whole = [fit for fit in fitting if fit.coverage == 1 and fit.agrees and fit.score >= _SOME_FIT]
    if here.play.state.fight:
        return None
    return whole[0].option if len(whole) == 1 else _named_in_full(line, whole)


def _without_musing(text: str) -> str:
    """In "A strike? Yes, do that", the question is asked of nobody."""
    mused, _, rest = text.rpartition("?")
    return f"{rest.strip()}, {mused}" if Words(rest).opens_with("plain-yes") and mused else text


def _left(line: Words, offered: list[Option]) -> Option | None:
    """'Leave it' is not 'never mind' when leaving something is one of the choices."""
    leaving = [each for each in offered if "leave" in words_of(each.label).words]
    meant = (
        "leave-it" in line.written
        and pending.is_only(line, "no")
        and not line.opens_with("plain-no")
    )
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
    offered = pending.offered(here)
    rest = Words(
        " ".join(
            each.text for each in clauses.phrases(line.text) if not pending.is_only(each, "yes")
        )
    )
    looks = [each for each in offered if words_of(each.label).starts("only-looking")]
    best = fitting[0] if fitting else None
    # A looking word never picks an option that does something, just for sharing its noun.
    if rest.has("looking") and not (best and _has_its_looking_word(best.option, rest)):
        if len(looks) == 1:
            return looks[0]
        if rest.starts("only-looking"):
            return None
    if best and best.score >= pending.OWN_WORD and references.described(fitting):
        if best.verb or best.covers_most or best.option is offered[0]:
            return best.option
        return pending.asked_again(here, fitting)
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
    if fitting:
        return pending.asked_again(here, fitting)
    return offered[0] if clauses.is_statement(rest) else None


def _turned_down(here: Situation, line: Words) -> Option | None:
    """'Never mind', 'the other one' and 'that is not what I meant'."""
    offered, rest = pending.offered(here), here.listed[len(pending.offered(here)) :]
    brief = len(line.telling) <= pending.BRIEF
    if "other" in line.words and len(line.telling) == 1:
        return offered[1] if len(offered) == 2 else rest[0]
    if line.has("misheard") and brief:
        return rest[0]
    if pending.is_only(line, "plain-no") and pending.question(here).prompt in (
        pending.ONE_BY_ONE,
        pending.THIS_ONE,
    ):
        return rest[0]
    return (
        rest[-1] if pending.is_only(line, "no") or (line.has("second-thoughts") and brief) else None
    )


def _by_kind(here: Situation, line: Words) -> Option | None:
    """'No need to roll' and 'let the dice decide'."""
    offered = pending.offered(here)
    by_command = {option.command: option for option in offered}
    remark = clauses.is_statement(line)
    remark &= not references.described(references.fitting(here, line, offered))
    unrolled = line.has("no-roll") or (line.says("negations") and line.has("of-dice"))
    if unrolled or (remark and not {"just", "only"}.isdisjoint(line.words[:3])):
        saying = next((each for each in offered if each.label.startswith("Just say")), None)
        if found := by_command.get("simply", saying):
            return found
    if line.has("own-idea") and not line.says("negations"):
        return by_command.get("edge")
    if line.has("by-chance") and not line.opens_with("plain-no"):
        return by_command.get("deed") or next((o for o in offered if o.odds is not None), None)
    return None


def _by_its_opening(line: Words, offered: list[Option]) -> Option | None:
    """'We go there' has the first words of "Go there: the hangar"."""
    said = line.written - as_written("yes")
    found = [each for each in offered if "-".join(words_of(each.label).words[:2]) in said]
    if line.words[-1] == "there":
        found = [each for each in offered if each.label.startswith("Go there")]
    plain = not (line.says("negations") or line.telling[pending.BRIEF - 1 :])
    return found[0] if len(found) == 1 and plain else None


def _as_a_goal(here: Situation, line: Words) -> Option | None:
    """'No, that is our goal' is about the line before."""
    if not (here.free and line.has("goals") and line.has("pointing-back")) or line.has("finishing"):
        return None
    asked = pending.question(here)
    threads = (idea for idea in (*asked.ideas, *asked.others) if idea.subject.startswith("thread "))
    goal = next(threads, None)
    return asked.option(here.play, goal) if goal else None
