"""Answers to the game's own questions: yes, no, the second one, let Reyes do it, spend two."""

import re

from msgspec.structs import replace

from solo.engine import scenes
from solo.engine.step import Option
from solo.freeplay.ideas import Attempt, Idea, Weigh
from solo.listening import clauses, free_narration, idea_skills, moves, references
from solo.listening.ideas import MOST_OFFERED, TO_FIND_OUT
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
_ONE_BY_ONE = "Let me be sure. Is it this one, yes or no?"
_THIS_ONE = "Do you mean this one?"
_SOME_LEAD, _ANY_LEAD = 0.45, 0.1  # the second is enough if the line before put it first too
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
    line, offered = Words(text := _without_musing(text), MOST_WORDS), _offered(here)
    if found := _with_another_skill(here, line):
        return found
    if "?" in text or not line.words:
        return None
    if found := references.pointed_at(here, line, offered) or _left(line, offered):
        return found
    if found := _turned_down(here, line):
        return found
    if found := _by_its_opening(line, offered):
        return found
    if _only(line, "yes"):
        simply = (each for each in offered if each.command == "simply" and "just" in line.words)
        return next(simply, offered[0])
    if line.opens_with("plain-no") and not _offered(here)[1:]:
        return _by_roller(here, line)
    if here.free and (free_narration.destination(text) or line.has("next-scene")):
        return None
    if found := _by_roller(here, line) or _by_kind(here, line) or _as_a_goal(here, line):
        return found
    if line.opens_with("plain-no"):
        return None
    fitting = references.fitting(here, line, offered)
    opening = clauses.phrases(text)[0]
    if line.words[0] in ("yes", "yeah") or (_only(opening, "yes") and opening.content):
        return _agreed_to(here, line, fitting)
    if references.is_reference(line):
        only = fitting[0].option if len(fitting) == 1 and fitting[0].agrees else None
        return references.described(fitting) or only or _asked_again(here, fitting)
    whole = [fit for fit in fitting if fit.coverage == 1 and fit.agrees]
    if here.play.state.fight:
        return None
    return whole[0].option if len(whole) == 1 else _named_in_full(line, whole)


def _with_another_skill(here: Situation, line: Words) -> Option | None:
    """'Can I use Bluff for that?' asks for the same idea's stakes with that skill."""
    ideas, skill = (
        _question(here).ideas,
        idea_skills.named(here.play, Words(line.text.rstrip("?.!"))),
    )
    rolled = next((idea for idea in ideas if idea.skill and idea.purpose != "aid"), None)
    if not (rolled and skill and skill != rolled.skill) or line.telling[_BRIEF + 1 :]:
        return None
    best = scenes.roller(here.play, here.play.game.improvised_check(skill))
    who = here.play.state.player if line.says("about-myself") or "i" in line.words else best.id
    return _ask_instead(here, Weigh([replace(rolled, skill=skill, who=who)], ideas))


def _without_musing(text: str) -> str:
    """In "A strike? Yes, do that", the question is asked of nobody."""
    mused, _, rest = text.rpartition("?")
    return f"{rest.strip()}, {mused}" if Words(rest).opens_with("plain-yes") and mused else text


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
    if fitting:
        return _asked_again(here, fitting)
    return offered[0] if clauses.is_statement(rest) else None


def _turned_down(here: Situation, line: Words) -> Option | None:
    """'Never mind', 'the other one' and 'that is not what I meant'."""
    offered, rest = _offered(here), here.listed[len(_offered(here)) :]
    brief = len(line.telling) <= _BRIEF
    if "other" in line.words and len(line.telling) == 1:
        return offered[1] if len(offered) == 2 else rest[0]
    if line.has("misheard") and brief:
        return rest[0]
    if _only(line, "plain-no") and _question(here).prompt in (_ONE_BY_ONE, _THIS_ONE):
        return rest[0]
    return rest[-1] if _only(line, "no") or (line.has("second-thoughts") and brief) else None


def _by_kind(here: Situation, line: Words) -> Option | None:
    """'No need to roll' and 'let the dice decide'."""
    offered = _offered(here)
    by_command = {option.command: option for option in offered}
    remark = clauses.is_statement(line)
    remark &= not references.described(references.fitting(here, line, offered))
    if line.has("no-roll") or (remark and not {"just", "only"}.isdisjoint(line.words[:3])):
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
    plain = not (line.says("negations") or line.telling[_BRIEF - 1 :])
    return found[0] if len(found) == 1 and plain else None


def _as_a_goal(here: Situation, line: Words) -> Option | None:
    """'No, that is our goal' is about the line before."""
    if not (here.free and line.has("goals") and line.has("pointing-back")):
        return None
    asked = _question(here)
    threads = (idea for idea in (*asked.ideas, *asked.others) if idea.subject.startswith("thread "))
    goal = next(threads, None)
    return asked.option(here.play, goal) if goal else None


def _by_roller(here: Situation, line: Words) -> Option | None:
    """'Let Reyes do it' and 'I'll do it myself'."""
    parts, asked = clauses.phrases(line.text), _question(here)
    mentioned = {key for _, key in here.who.people(line, by_title=False)}
    alternatives = [idea for idea in asked.ideas if _is_among(idea, asked.ideas[:1])]
    theirs = [idea for idea in alternatives if idea.who in mentioned]
    if alternatives[1:] and len(theirs) == 1 and not line.says("negations"):
        return _offered(here)[asked.ideas.index(theirs[0])]
    for part in parts:
        others = (each for each in parts if each is not part and not clauses.is_statement(each))
        if any(each.without(of_class("noises") | of_class("plain-yes")).telling for each in others):
            continue
        by_title = _HANDED_TO.search(part.text)  # "let the scout do it", but not "let's scout"
        named = here.who.people(part, by_title=bool(by_title))
        if named and (
            part.starts("giving") or (line.opens_with("plain-yes") and "can" in part.words)
        ):  # "I hand the binoculars to Reyes"
            pairs = zip(asked.ideas, _offered(here), strict=True)
            if found := next((option for idea, option in pairs if idea.who == named[0][1]), None):
                return found
        if by_title and not named and any(idea.skill for idea in _question(here).ideas):
            prompt = f"Nobody here goes by “{by_title[1]}”. Name someone, or choose:"
            return _ask_instead(here, replace(_question(here), prompt=prompt))
        bare = Words(re.sub(r"(?i)\bdo the \w+ing\b", "do it", part.text))
        rest = set(bare.without(word for word, _ in named).telling) - of_class("handing-over")
        handing = part.has("handing-over") or "myself" in part.words
        if rest or not handing or not (named or "myself" in part.words):
            continue
        who = here.play.people.get(named[0][1]) if named else here.play.player
        if who is None:
            return None
        ideas, offered = _question(here).ideas, _offered(here)
        for idea, option in zip(ideas, offered, strict=True):
            if idea.who == who.id or who.name in f"{here.worded(option)[0]} {option.test}":
                return option
        rolled = next((idea for idea in ideas if idea.skill and idea.subject != who.id), None)
        if rolled and who.here:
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
    if line.telling[_BRIEF - 1 :] and not (best.verb or best.covers_most or best.score > _OWN_WORD):
        return None  # one shared noun does not make a new deed an answer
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
    if "?" not in text and (found := _said_again(here, line, following)):
        return found
    fresh = [idea for idea in following.ideas if not _is_among(idea, asked.ideas)]
    if "?" in text or any(idea.purpose not in (*_OWN_IDEAS, "reworded") for idea in fresh):
        return None
    fitting = references.fitting(here, line, _offered(here))
    refers = line.says("referring") and len(line.telling) <= _BRIEF
    first, again = asked.ideas[0], _is_among(following.ideas[0], asked.ideas[:1])
    refers &= line.written.isdisjoint(as_written("negations") | as_written("plain-no"))
    if refers and again and first.purpose in ("win", "recruit") and not fitting:
        return _offered(here)[0]  # both lines are for the same thing
    if refers and (fitting or not here.free):
        return _asked_again(here, fitting)
    if "whichever" in line.words:
        return _asked_again(here, fitting)
    if fresh or here.free or following.prompt != asked.prompt:
        return None
    if again and following.ideas[0].who != first.who:
        return None  # the line was understood, and changes who rolls
    shorter = len(following.ideas) < len(asked.ideas)
    new_deed = line.telling[_BRIEF:]
    return None if shorter or new_deed else _asked_again(here, fitting)


def _said_again(here: Situation, line: Words, following: Weigh) -> Option | None:
    """An answer that the line would put first by itself, and has some word for."""
    asked = _question(here)
    likeliest = next((idea for idea in following.ideas if idea.purpose != "means"), None)
    at = next(
        (at for at, idea in enumerate(asked.ideas) if likeliest and _is_among(likeliest, [idea])),
        None,
    )
    if (
        likeliest is None
        or at is None
        or likeliest.purpose in _OWN_IDEAS
        or asked.prompt == TO_FIND_OUT
    ):
        return None
    option = _offered(here)[at]
    if (line.opens_with("plain-no") and not at) or moves.is_opposed(option, line):
        return None
    if likeliest.purpose != "listed":
        return option if likeliest.who == asked.ideas[at].who else None
    listed = [each for each in _offered(here) if each.command not in ("means", "edge")]
    fitting = moves.scored(here, line, listed)
    needed = _SOME_LEAD if at else _ANY_LEAD
    clear = fitting[0].agrees and moves.lead(fitting) >= needed
    return option if fitting[0].option is option and clear else None


def _is_among(idea: Idea, ideas: list[Idea]) -> bool:
    return any((idea.purpose, idea.subject) == (each.purpose, each.subject) for each in ideas)


def _asked_again(here: Situation, fitting: list[moves.Fit]) -> Option:
    """Asks about the likeliest answers alone or, with none, about the first."""
    asked, offered = _question(here), _offered(here)
    unclear = not fitting or fitting[0].score < _WORTH_NARROWING
    likeliest = offered[:1] if unclear else moves.likely(fitting)
    ideas = [asked.ideas[offered.index(option)] for option in likeliest]
    others = [idea for idea in (*asked.ideas, *asked.others) if not _is_among(idea, ideas)]
    prompt = "That could be any of these. Which?" if ideas[1:] else _THIS_ONE
    prompt = _ONE_BY_ONE if unclear else prompt
    return _ask_instead(here, Weigh(ideas, list(dict.fromkeys(others))[:MOST_OFFERED], prompt))


def _by_skill(here: Situation, line: Words, options: list[Option]) -> list[moves.Fit]:
    """'I learn to duck' picks the option that names the skill for ducking."""
    skill = idea_skills.for_words(here.play, line) if line.has("learning") else ""
    name = here.play.game.skills(here.play.stats)[skill].name if skill else ""
    return moves.fits(here, Words(name), options)


def to_a_prompt(here: Situation, line: Words) -> Option | None:
    """The answer to a decision that leaves no room for ideas, such as whether to spend a point."""
    offered = here.listed
    declining = next((each for each in offered if "no" in each.aliases), None)
    if declining and (_only(line, "no") or line.opens_with("no") or line.has("declining")):
        return declining
    others = [each for each in offered if each is not declining]
    if declining and line.says("a-pair"):
        return next((each for each in others if "two" in here.worded(each)[0].split()), None)
    fitting = moves.fits(here, affirmed(line), others) or _by_skill(here, line, others)
    if fitting and moves.lead(fitting) >= _PROMPT_LEAD and not declining:
        return fitting[0].option
    if declining and (_only(line, "yes") or line.has("spending") or fitting):
        return fitting[0].option if fitting else others[0]
    return offered[0] if len(offered) == 1 and _only(line, "yes") else None
