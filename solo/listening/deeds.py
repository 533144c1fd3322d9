"""What a deed in free play comes to, if it comes off."""

import re

from solo.engine.step import Step
from solo.freeplay import asides, oracle, threads
from solo.freeplay.ideas import Narrate, Upshot
from solo.freeplay.purposes import CAME_OFF
from solo.listening import answers, clauses, echoes, free_narration, knowledge, looking
from solo.listening.lexicon import Words, known_words, noun_kind, of_class, words_of
from solo.listening.situation import Situation
from solo.listening.utterance import Utterance
from solo.words import capital

_SOUGHT = re.compile(
    r"(?i)\b(?:for|to find|^find|locate) "
    r"((?:(?:the|an?|any|our|my|his|her|their) |(?-i:[A-Z]))[^,.;!?]+)"
)
_REQUEST = re.compile(
    r"(?i)\b(?:(?:if|until|unless) (?:he|she|they|you)|into \w+ing|to \w+|for)\b.*"
)
_HANDED_OVER = re.compile(
    r"(?i)\b(?:giv|hand|lend|sell)\w* (?:over |up |me |us )*(?:the|his|her|their|your) (.+)"
)
_LONGEST_DEED = 140  # characters
_PARTS = re.compile(r",? (?:and then|and|then) |[,.;!] ")


def upshot(here: Situation, said: Utterance) -> Upshot:
    """The deed as the game master would tell it, and what it gains."""
    gains, steps = list[str](), list[Step]()
    parts = [Words(each) for each in _PARTS.split(said.body.text)]
    if name := next(filter(None, (_taken(here, part) for part in parts)), ""):
        gains.append(f"you have {name}")
        steps.append(asides.PickUp(name))
    elif any(map(_opens_a_container, parts)):
        gains.append("you see what is inside")
        steps.append(looking.contents(here))
    if asked := _asked(here, said):
        gains.append("you get an answer")
        steps += asked
    return Upshot(_told(here, said)[:_LONGEST_DEED], tuple(gains), tuple(steps))


def of_a_request(here: Situation, said: Utterance) -> Upshot:
    """Someone who is won over does what the line asked of them."""
    if not (found := _REQUEST.search(said.whole.text)):
        return Upshot()
    handed = _HANDED_OVER.search(found[0])
    noun = free_narration.trimmed(handed[1]).lower() if handed else ""
    told = Narrate(f"{_told(here, said)[:_LONGEST_DEED]} {CAME_OFF}")
    if looking.can_be_carried(here, noun):
        name = looking.as_a_belonging(noun)
        return Upshot(gains=(f"you have {name}",), steps=(told, asides.PickUp(name)))
    if said.whole.has("cash"):  # no money changes hands
        owed = Narrate(f"{_told(here, said)[:_LONGEST_DEED]} It is promised, and not yet paid.")
        return Upshot(gains=("you have their word for the money",), steps=(owed,))
    return Upshot(gains=("you get what you asked for",), steps=(told,))


def in_a_scene(here: Situation, said: Utterance) -> Upshot:
    """With nothing riding on it, a deed in a mission can at most pick up what the scene has."""
    name = _taken(here, said.body)
    there = name and here.mention(words_of(name).stems[-1:])
    return Upshot(steps=(asides.PickUp(name),)) if there else Upshot()


def with_progress(here: Situation, said: Utterance, found: Upshot) -> Upshot:
    """A deed that is rolled for, and bears on a thread, moves that thread on."""
    line = {*said.body.telling}
    for thread in here.play.state.notebook.threads:
        if {*words_of(thread).telling} & line - of_class("seeking"):
            steps = (*found.steps, threads.Advance(thread, 1))
            return Upshot(found.told, (*found.gains, "your goal is a step nearer"), steps)
    return found


def sought(line: Words) -> str:
    """'The logbook', from 'I search the office for the logbook'."""
    found = _SOUGHT.search(line.text)
    return echoes.narrated(free_narration.trimmed(found[1]))[:60] if found else ""


def _told(here: Situation, said: Utterance) -> str:
    body = said.body.text.rstrip(".!? ")
    if said.ordered:
        return f"{here.who.name(said.to)} does as you say: {echoes.narrated(body)}."
    has_a_subject = said.body.opens_with("ours") or clauses.is_statement(said.body)
    has_a_subject |= said.body.stems[0] not in known_words() or said.body.words[1:2] == ["and"]
    has_a_subject |= bool(here.who.people(Words(said.body.words[0]), by_title=False))
    body = f"go {body}" if said.body.words[0].endswith("ing") and not has_a_subject else body
    told = echoes.narrated(body if has_a_subject else f"you {body[:1].lower()}{body[1:]}")
    return f"{capital(told)}."


def _taken(here: Situation, part: Words) -> str:
    away = part.starts("pulling") and not {"off", "from"}.isdisjoint(part.words)
    if not (part.starts("carrying") or part.starts("buying") or away) or part.says("not-taking"):
        return ""
    noun = looking.noun_phrase(part)
    return looking.as_a_belonging(noun) if looking.can_be_carried(here, noun) else ""


def _opens_a_container(part: Words) -> bool:
    return part.has("opening") and any(noun_kind(each) == "container" for each in part.telling)


def _asked(here: Situation, said: Utterance) -> list[Step]:
    found = re.search(r"(?i)\bask\b.+", said.body.text)
    if not found:
        return []
    line = Words(found[0])
    question = answers.question_of(line, line)
    if not question.reported:
        return []
    key = here.who.addressee_key(said.body) or here.who.other_party()
    if key:
        return answers.by_the_oracle(here, key, question)
    table = knowledge.table_for(here, question.words) or "inspiration"
    return [oracle.MakeUp(table, line.text[:80], capital(line.text[:80]))]
