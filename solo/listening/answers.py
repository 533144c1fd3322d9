"""What someone says to a question for which the mission has written no remark."""

import re
from dataclasses import dataclass

from solo.engine import cast
from solo.engine.step import Step
from solo.freeplay import asides, oracle
from solo.freeplay.asides import Once, Tell
from solo.freeplay.events import Noted, Replied
from solo.freeplay.ideas import Idea, Weigh
from solo.listening import clauses, knowledge, moves, recall, remarks
from solo.listening.lexicon import (
    Words,
    first_kind,
    lexicon,
    of_class,
    question_words,
    words_of,
)
from solo.listening.naming import is_person_id
from solo.listening.situation import Situation
from solo.words import capital, joined

_REPORTED = re.compile(r"(?i)\b(whether|if|about|what|why|where|who|whose|how|when|which)\b.+")
_IS_AN_OPTION = 0.6  # the fit at which asking may be one of the scene's own moves
_MOST_SUBJECTS = 3
_GUESSES = {"why": "why", "who": "who", "whose": "who", "where": "where", "how": "how"}


@dataclass
class Question:
    words: Words
    topic: Words  # without the words that only make it a question
    reported: bool  # as in "ask him where it is"
    closed: bool  # a yes or a no would answer it
    personal: bool  # it is about the person asked

    @property
    def own(self) -> bool:
        """Whether they are its subject, as in "did you...?" and not "did your father...?"."""
        return not {"you", "he", "she", "they"}.isdisjoint(self.words.words[1:5])


def question_of(line: Words, subject: Words) -> Question:
    """`subject` is the line without the name of whoever is asked."""
    asked = clauses.question_in(line, fullest=True)
    telling = asked.starts("talking") or not asked.written.isdisjoint({"tell-me", "tell-us"})
    reported = _REPORTED.search(asked.text) if telling and not asked.opens_with("open") else None
    if reported:
        words, closed = Words(reported[0].rstrip("?!. ")), reported[1].lower() in ("whether", "if")
        personal = words.says("their-own")
    else:
        words, personal = asked, asked.says("yours")
        closed = words.opens_with("asking") and words.written.isdisjoint({"or", "what"})
    spare = question_words() | of_class("vague") | of_class("thinking")
    topic = words.without(spare | (set(words.stems) - set(subject.stems)))
    topic = topic if topic.telling else subject.without(spare)
    personal &= not words.has("knowing") or bool(re.search(r"know (?:[A-Z]|him|her)", words.text))
    return Question(words, topic, bool(reported), closed, personal)


def answer(here: Situation, key: str, asked: Question) -> list[Step]:
    return (
        _as_an_option(here, key, asked)
        or _from_the_scene(here, key, asked)
        or by_the_oracle(here, key, asked)
        or _at_a_loss(here, key, asked)
    )


def _as_an_option(here: Situation, key: str, asked: Question) -> list[Step]:
    """Getting the answer may be one of the scene's choices, with stakes of its own."""
    if here.free or here.play.state.fight or not here.open:
        return []
    for fit in moves.fits(here, asked.words, here.listed, key)[:1]:
        label = words_of(here.worded(fit.option)[0])
        theirs = here.who.name_stem(key) in label.grams and fit.score >= 2 * _IS_AN_OPTION
        if theirs or (fit.score >= _IS_AN_OPTION and label.starts("inquiring")):
            held_back = Tell(Noted("", "talk.holds-back", here.who.called(key)))
            return [held_back, Weigh([Idea(purpose="listed", subject=fit.option.command)])]
    return []


def _from_the_scene(here: Situation, key: str, asked: Question) -> list[Step]:
    """A clue that bears on the question, what is known already, or what can be seen."""
    wanted, name = set(asked.topic.telling), here.who.called(key)
    if not (wanted and is_person_id(key)):
        return []
    for clue in () if asked.personal else asides.clues(here.play):
        told = words_of(" ".join(each.text for each in clue.learn))
        if len(wanted & told.grams) >= max(2, len(wanted) / 2):
            return [Tell(Replied(key, "guesses")), Once(clue.at)]
    mate = here.play.people[key].squad
    for thing, written in asides.things(here.play).items():
        text = words_of(" ".join(each.text for each in written.text))
        named = asked.words.opens_with("describing") and wanted <= words_of(thing).grams
        described = len(wanted) > 1 and wanted <= text.grams and not asked.personal
        if (named or described) and not here.who.person_for(thing):
            reply = Replied(key, "looks") if mate else Noted("", "talk.points", name)
            return [Tell(reply), asides.Examine(thing)]
    if asked.personal or not mate or asked.words.opens_with("explaining"):
        return []
    fact = knowledge.told(here, wanted) if len(wanted) > 1 else ""
    if fact := fact or (recall.about(here, asked.topic) if _is_of_a_name(asked) else ""):
        return [Tell(Noted("", "talk.knows-as-much", name)), Tell(Noted(fact, lead="Known"))]
    return []


def _is_of_a_name(asked: Question) -> bool:
    return bool(re.search(r" [A-Z][a-z]", asked.words.text)) and not asked.closed


def by_the_oracle(here: Situation, key: str, asked: Question) -> list[Step]:
    """The oracle answers in their voice, if the mission has no answer of its own, and it stands."""
    name, line = here.who.called(key), asked.words
    table = "" if asked.closed else knowledge.table_for(here, line)
    mate = key in here.play.people and here.play.people[key].squad
    if "you-sure" in line.written:
        return [Tell(Noted("", "talk.is-sure", name))]
    if table == "made-up.name" and len(asked.topic.telling) == 1 and not name.startswith("the "):
        return [Tell(Noted(f'"{name}," says {name}.'))]
    withheld = asked.closed and knowledge.is_written(here, asked.topic, own=asked.own and mate)
    if not here.free and asked.closed:
        # A yes to "will you...?" would promise something that the mission does not do.
        withheld |= line.words[-1] in ("him", "her", "them") or line.says("requesting")
    if withheld or not (asked.closed or table):
        return []
    kept = f"{key} {'-'.join(sorted({*line.content}))[:80]}"
    if earlier := oracle.answer_to(here.play, kept):
        return [Tell(Noted(f"{capital(name)} has told you already: {earlier.about.rstrip('.')}."))]
    question = f"{capital(name)}: {line.text[:80]}"
    if table:
        return [oracle.MakeUp(table, kept, question, name)]
    return [oracle.Ask(oracle.EVEN, kept, question, name)]


def _at_a_loss(here: Situation, key: str, asked: Question) -> list[Step]:
    """They can only guess at this, or will not say. What is open follows."""
    person, name = here.play.people.get(key), here.who.called(key)
    about_them = asked.personal or "you-mean" in asked.words.written
    table = _way_of_not_saying(asked)
    if person and person.squad and table == "talk.keeps-it" and not asked.words.has("unseen"):
        table = "talk.tells-you"
    reply: Noted | Replied = Noted("", table, name)
    if person and person.squad and not about_them:
        kind = "whether" if asked.closed else _GUESSES.get(asked.words.words[0], "what")
        guessing = asked.words.has("knowing") or kind in ("why", "whether")
        if here.free and not asked.closed:
            prompt = oracle.MakeUp("inspiration", f"{key} {asked.words.text[:60]}", name, name)
            return [prompt]
        reply = Noted("", f"talk.guess-{kind}", name) if guessing else Replied(key, "unknown")
    return [Tell(reply), *(_by_asking_properly(here, key) or ways_on(here, key, asked.topic))]


def _by_asking_properly(here: Situation, key: str) -> list[Step]:
    """The scene may have an option for questioning this very person."""
    person = here.play.people.get(key)
    if here.free or here.play.state.fight or (person and person.squad):
        return []
    names = here.who.words_for(key) | {here.who.name_stem(key)}
    labels = {each.command: words_of(here.worded(each)[0]) for each in here.listed}
    asking = [
        Idea(purpose="listed", subject=command)
        for command, label in labels.items()
        if "ask" in label.words and label.grams & names
    ]
    return [Weigh(asking, prompt="You could press the matter.")] if asking else []


def _way_of_not_saying(asked: Question) -> str:
    """The table whose rows suit this kind of question."""
    line = asked.words
    if "you-mean" in line.written:
        return "talk.means-it"
    if not asked.personal:
        return "talk.sidesteps" if line.has("unseen") or "who" in line.words else "talk.cannot-say"
    if line.has("unseen"):
        return "talk.keeps-it"
    kind = first_kind(lexicon().own_affairs, line)
    if asked.closed and kind not in ("own-senses", "own-fears"):
        return "talk.own-perhaps" if asked.own else "talk.cannot-say"
    return f"talk.{kind if kind and (asked.own or kind == 'own-fears') else 'keeps-it'}"


def ways_on(here: Situation, key: str, topic: Words) -> list[Step]:
    """A reminder of the options and the thing that the words bear on, and of other subjects."""
    fitting = [] if here.free else moves.fits(here, topic, here.listed)
    ways = [
        f"{here.listed.index(fit.option) + 1} {here.worded(fit.option)[0]}"
        for fit in fitting[:2]
        if fit.score >= 2 * _IS_AN_OPTION
    ]
    if (thing := here.thing(topic)) and not here.who.person_for(thing) and thing != key:
        ways.append(f"examine the {thing.replace('-', ' ')}")
    if subjects := _subjects(here, key):
        ways.append(f"ask {here.who.called(key)} about {joined(subjects, 'or')}")
    return [Tell(Noted(" · ".join(ways), lead="Could"))] if ways else []


def _subjects(here: Situation, key: str) -> list[str]:
    play, found = here.play, []
    seen = words_of(" ".join((*here.prose, *asides.things(play), *cast.role_names(play.content))))
    for words in (remark.words for remark in remarks.untold(here, key) if remark.words):
        word = next((each for each in words if each in seen.written and each != key), words[0])
        person = cast.holder(play, word) if word in cast.role_names(play.content) else None
        plain = f"“{word.replace('-', ' ')}”"
        found.append(person.name if person else play.state.run.details.get(word, plain))
    return list(dict.fromkeys(found))[:_MOST_SUBJECTS]
