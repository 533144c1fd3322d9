"""Plain answers to a question about an idea: yes, no, the second one, no need to roll."""

import re

from solo.engine.step import Option
from solo.listening import clauses, descriptions, free_narration, pending, references, rollers
from solo.listening.lexicon import MOST_WORDS, Words, as_written, of_class, words_of
from solo.listening.situation import Situation

_NOT_KILLED = re.compile(r"(?i)\b(?:that|which|where) \w+(?:n['’]t|body) .*\b(?:killed|dies?)\b")
_ASSENT = 3  # the most telling words in a line that only agrees


def to_an_idea(here: Situation, text: str) -> Option | None:
    """A plain answer to a question about an idea. None if the line may be something new."""
    line = Words(_without_musing(text), MOST_WORDS)
    if found := rollers.with_another_skill(here, line) or rollers.by_roller(here, line):
        return found
    found = _answer(here, line) if line.words and "?" not in line.text else None
    return found and (rollers.if_not_theirs(here, line, found) or found)


def _answer(here: Situation, line: Words) -> Option | None:
    text, offered = line.text, pending.offered(here)
    if found := references.pointed_at(here, line, offered) or _left(line, offered):
        return found
    if found := _unspent(here, line) or _turned_down(here, line) or _by_its_opening(line, offered):
        return found
    if here.play.state.fight and _NOT_KILLED.search(text):
        return pending.advise(here)
    if pending.is_only(line, "yes"):
        simply = (each for each in offered if each.command == "simply" and "just" in line.words)
        return next(simply, offered[0])
    if line.opens_with("plain-no") and not offered[1:]:
        return None
    if here.free and free_narration.destination(text):
        return None
    if found := _as_a_goal(here, line) or _by_kind(here, line) or _as_advised(here, line):
        return found
    opening = next(iter(clauses.phrases(text)), line)
    opening = opening.without(word for word, _ in here.who.people(opening))
    agreeing = pending.is_only(opening, "yes") and bool(opening.content or opening.words[1:])
    agreeing |= any(each.words in (["yes"], ["yeah"]) for each in clauses.phrases(text))
    if line.words[0] in ("yes", "yeah", "yep", "yup") or agreeing:
        return _agreed_to(here, line)
    if references.is_reference(line):
        if line.says("ruling-out"):  # "the one that does not get me killed"
            return pending.advise(here) if here.play.state.fight else pending.asked_again(here, [])
        described = Words(re.sub(r"(?i)\bone (?:that|where|with|who)\b", "", text))
        return descriptions.best_of(here, described) or pending.asked_again(here, [])
    return descriptions.plainly(here, line) or _with_a_condition(here, line)


def _unspent(here: Situation, line: Words) -> Option | None:
    """'Save the points' has the words of the answer that spends them."""
    asked = pending.question(here)
    if not line.has("declining") or line.says("nothing-to-lose"):
        return None
    pairs = zip(asked.ideas, pending.offered(here), strict=True)
    listed = ((asked.written(here.play, i), each) for i, each in pairs if i.purpose == "listed")
    return next((each for written, each in listed if "no" in written.aliases), None)


def _with_a_condition(here: Situation, line: Words) -> Option | None:
    """'Search it, but Reyes does it.'"""
    meant, but, _ = line.text.partition(" but ")
    return descriptions.plainly(here, Words(meant)) if but and here.who.people(line) else None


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


def _agreed_to(here: Situation, line: Words) -> Option | None:
    """A yes with more after it, which may say which answer is meant, or say something new."""
    offered = pending.offered(here)
    parts = (each.text for each in clauses.phrases(line.text) if not pending.is_only(each, "yes"))
    rest = Words(" ".join(parts))
    if rest.has("only-looking") or rest.has("glancing"):
        looks = (each for each in offered if words_of(each.label).has("looking"))
        return next(looks, None)
    # "Go on then, juggle three spoons" agrees to nothing on offer: it says something new.
    brief = len({*rest.telling} - of_class("answering")) <= _ASSENT
    if brief or line.opens_with("plain-yes"):
        return descriptions.after_a_yes(here, rest)
    return descriptions.plainly(here, rest)


def _turned_down(here: Situation, line: Words) -> Option | None:
    """'Never mind', 'the other one' and 'that is not what I meant'."""
    offered, rest = pending.offered(here), here.listed[len(pending.offered(here)) :]
    brief = len(line.telling) <= pending.BRIEF
    if "other" in line.words and len(line.telling) == 1:
        return offered[1] if len(offered) in (2, 3) else rest[0]
    if line.has("misheard") and brief:
        return rest[0]
    if pending.is_only(line, "plain-no") and pending.question(here).prompt in pending.YES_OR_NO:
        return rest[0]
    dropped = pending.is_only(line, "no") or (line.has("second-thoughts") and brief)
    return rest[-1] if dropped else None


def _by_kind(here: Situation, line: Words) -> Option | None:
    """'No need to roll', 'let the dice decide' and 'it is my own idea'."""
    offered = pending.offered(here)
    by_command = {option.command: option for option in offered}
    parts = clauses.phrases(line.text)
    easy = any(clauses.is_statement(each) and each.says("belittling") for each in parts)
    declined = line.opens_with("plain-no") and len(parts) > 1 and clauses.is_statement(parts[1])
    easy |= declined and here.free and not line.has("goals")
    if line.has("no-roll") or (line.says("negations") and line.has("of-dice")) or easy:
        saying = next((each for each in offered if each.label.startswith("Just say")), None)
        unrolled = by_command.get("simply", saying)
        if unrolled and not (easy and descriptions.plainly(here, line)):
            return unrolled
    if line.says("negations"):
        return None
    if line.has("own-idea") or line.has("own-way"):
        kinds = ("means", "edge") if line.has("own-way") else ("edge", "means")
        return next((by_command[each] for each in kinds if each in by_command), None)
    if line.has("by-chance"):
        rolled = [each for each in offered if each.odds is not None]
        meant = descriptions.best_of(here, line.without(of_class("of-dice") | {"decid"}))
        return meant or by_command.get("deed") or next(iter(rolled), None)
    return None


def _as_advised(here: Situation, line: Words) -> Option | None:
    """'Whichever keeps us alive' gets the game's advice, to be agreed to."""
    if not line.opens_with("whichever") or here.free:
        return None
    if found := descriptions.plainly(here, line):
        return found
    return pending.advise(here)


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
    return asked.option(here.play, goal) if goal and ":" not in line.text else None
