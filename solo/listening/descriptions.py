"""An answer that describes one of the choices on offer in the player's own words."""

from dataclasses import dataclass

from solo.engine.step import Option
from solo.freeplay.ideas import Attempt, Idea, Reword, Weigh
from solo.listening import clauses, moves, pending
from solo.listening.fight_moves import Order
from solo.listening.ideas import TO_FIND_OUT
from solo.listening.lexicon import MOST_WORDS, Words, in_order, of_class, words_of
from solo.listening.situation import Situation

_PLAIN, _FAIR, _SOME = 0.7, 0.35, 0.2  # fits: by the label, by the hint, and worth asking about
_MOST_NEAR = 3
_WELL_AHEAD, _CLEAR, _SLIGHT = 0.7, 0.4, 0.15  # leads
_OWN_PURPOSES = ("learn", "get", "aid", "prepare", "time")
_BY_NAME = 0.5  # for the person who would roll it
_IN_A_FIGHT = 0.3  # what a listed plan scores there for no reason
_NEW_DEED = 3  # so many words that nothing on offer accounts for make a new line


@dataclass
class _Guess:
    option: Option
    score: float
    spare: int  # the line's telling words that it does not account for
    whole: bool = True  # it does nothing that the line rules out, and all that the line asks


def plainly(here: Situation, line: Words) -> Option | None:
    """The choice that a line describes so well that it need not be read as anything new."""
    found = _guesses(here, line)
    if not found or not found[0].whole or found[0].score < _PLAIN or found[0].spare > 1:
        return None
    if line.starts("talking") and found[0].spare and not _is_a_look_or_word(found[0].option):
        return None
    if found[0].spare and isinstance(found[0].option.step, Attempt):
        return None  # a roll for a general purpose fits many lines a little
    if pending.question(here).guessed and found[0].option is not pending.offered(here)[0]:
        return best_of(here, line)  # "burn them" may suit the first and a plain volley alike
    first = found[0].option is pending.offered(here)[0] and not found[0].spare
    return found[0].option if first or _lead(found) >= _CLEAR or _is_the_simplest(found) else None


def best_of(here: Situation, line: Words) -> Option | None:
    """For a line that is taken to be an answer: its best fit, or a question about the few best."""
    found = [each for each in _guesses(here, line) if each.score >= _SOME and each.whole]
    if not found:
        return None
    # The first was the likeliest for the line before, which settles a near thing.
    first = next((each for each in found if each.option is pending.offered(here)[0]), None)
    near = _WELL_AHEAD if pending.question(here).guessed else _SLIGHT
    if first and first.score > found[0].score - near and not _is_general(first, found):
        return first.option
    found = [each for each in found if not _is_general(each, found)]
    clear = _lead(found) >= _CLEAR or _is_the_simplest(found)
    if clear and found[0].score >= _FAIR and found[0].spare <= 2 * found[0].score:
        return found[0].option
    close = [each.option for each in found if each.score > found[0].score - _CLEAR]
    return pending.asked_again(here, close[:_MOST_NEAR] if found[0].score >= _FAIR else [])


def after_a_yes(here: Situation, line: Words) -> Option:
    """A yes is to the first choice, unless the rest of the line points to another."""
    offered, found = pending.offered(here), _guesses(here, line)
    own = {each.option.command: each.score for each in found}.get(offered[0].command, 0.0)
    if not found or found[0].score < max(_FAIR, own + _SLIGHT):
        return offered[0]
    labelled = any(moves.likeness({word}, words_of(found[0].option.label)) for word in line.telling)
    if not labelled:
        return pending.asked_again(here, [offered[0], found[0].option])
    return best_of(here, line) or offered[0]


def rather_than(here: Situation, text: str, following: Weigh | None) -> Option | None:
    """For a line that would otherwise be refused, or bring the `following` question."""
    line, asked = Words(text, MOST_WORDS), pending.question(here)
    line = Words(line.text.rpartition("?")[2].lstrip("! "))  # "Twenty? Fine, pay her"
    if not line.words or asked.prompt == TO_FIND_OUT or line.has("glancing"):
        return None
    if (
        _starts_afresh(line, asked)
        or line.opens_with("plain-talk")
        or line.opens_with("questioning")
    ):
        return None
    found = [each for each in _guesses(here, line) if each.score >= _SOME and each.whole]
    guess = _guess_of(following)
    if guess and pending.is_among(guess, asked.ideas[:1]) and guess.who == asked.ideas[0].who:
        if not (found and _lead(found) >= _CLEAR):
            return pending.offered(here)[0]  # both lines point to it
    elif guess and not pending.is_among(guess, asked.ideas) and not (found and not found[0].spare):
        return None
    if found and found[0].spare < _NEW_DEED + 2 * found[0].score - 1:
        return best_of(here, line)
    if line.says("negations") or (following and following.ideas[0].purpose in _OWN_PURPOSES):
        return None
    brief = line.says("referring") and len(line.telling) <= pending.BRIEF
    speech = clauses.only_states(text) or line.has("promising") or line.has("talking")
    if asked.guessed and (brief or (speech and asked.ideas[0].purpose in ("win", "recruit"))):
        return pending.offered(here)[0]  # "send it", or more of the same persuasion
    return pending.asked_again(here, []) if brief and following and not here.free else None


def _guess_of(following: Weigh | None) -> Idea | None:
    """What the line would be taken for if no question were waiting."""
    if not (following and following.guessed):
        return None
    return next((idea for idea in following.ideas if idea.purpose != "means"), None)


def _is_general(first: _Guess, found: list[_Guess]) -> bool:
    """A roll for a general purpose has many words, and gives way to anything that fits too."""
    return isinstance(first.option.step, Attempt) and any(
        each.score >= _FAIR and not isinstance(each.option.step, Attempt) for each in found
    )


def _starts_afresh(line: Words, asked: Weigh) -> bool:
    refused = line.opens_with("plain-no") and not asked.ideas[1:]
    return refused or "forget" in line.words[:2]


def _lead(found: list[_Guess]) -> float:
    return found[0].score - max((each.score for each in found[1:]), default=0.0)


def _is_the_simplest(found: list[_Guess]) -> bool:
    """Of "Fire" and "Pull away, firing", a line that only says to fire means the first."""
    near = [each for each in found if each.score > found[0].score - _CLEAR]
    lengths = [len(words_of(each.option.label).telling) for each in near]
    return not found[0].spare and all(lengths[0] < each for each in lengths[1:])


def _is_a_look_or_word(option: Option) -> bool:
    label = words_of(option.label)
    return label.starts("looking") or label.starts("talking")


def _guesses(here: Situation, line: Words) -> list[_Guess]:
    line = line.without(of_class("answering"), keep_marks=True)
    options = [option for option in pending.offered(here) if _is_in_question(option, line)]
    found = _in_a_fight(here, line, options) if here.play.state.fight else []
    plans = [each.option for each in found]
    found += _in_a_scene(here, line, [each for each in options if each not in plans])
    return sorted(found, key=lambda guess: -guess.score)


def _in_a_fight(here: Situation, line: Words, options: list[Option]) -> list[_Guess]:
    heard = Order(here, line)
    plans = [
        each for each in options if not isinstance(each.step, Reword) and each.command != "edge"
    ]
    return [
        _Guess(fit.option, fit.score - _IN_A_FIGHT, len(fit.spare), fit.whole or not heard.asked)
        for fit in heard.ranked(plans, answering=True)
    ]


def _in_a_scene(here: Situation, line: Words, options: list[Option]) -> list[_Guess]:
    digits = {word: str(at + 1) for at, word in enumerate(in_order("cardinals")) if at}
    line = Words(" ".join((line.text, *(digits[each] for each in line.words if each in digits))))
    names = {here.who.name(key) for _, key in here.who.people(line, by_title=False)}
    found = []
    for fit in moves.scored(here, line, options):
        theirs = any(name in (fit.option.test or "") for name in names)
        spare = round(len(set(line.telling)) * (1 - fit.coverage))
        agrees = fit.agrees and not moves.is_opposed(fit.option, line)
        found.append(_Guess(fit.option, fit.score + _BY_NAME * theirs, spare, agrees))
    return found


def _is_in_question(option: Option, line: Words) -> bool:
    """A look or a word is not described by its object alone, nor a variant by its original."""
    if option.command in ("edge", "means"):  # their labels repeat the line, or another label
        return False
    label = words_of(option.label)
    if line.has("only-looking") or line.has("glancing"):
        return label.has("looking")
    for kind in ("looking", "talking") if isinstance(option.step, Reword) else ():
        if label.starts(kind):
            return line.has(kind) and "into" not in line.words
    return True


def made_particular(here: Situation, option: Option) -> Option | None:
    """'It is a fight' means the fight that was offered, and not one with enemies drawn afresh."""
    for each in pending.offered(here):
        if isinstance(each.step, Reword) and each.step.line.split()[0] == option.command:
            return each
    return None
