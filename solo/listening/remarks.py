"""Chooses among the remarks that a mission has written for a person or thing."""

import re

from solo.engine import cast, codec
from solo.engine.play import Play
from solo.engine.step import Step
from solo.freeplay import asides
from solo.freeplay.asides import Once
from solo.listening.lexicon import Words, alike, noun_kind, of_class, stem, words_of
from solo.listening.situation import Situation
from solo.story.mission import Remark

_SHARED_WORD = 0.5  # for a word in a remark's text, where one of its keywords counts 1
_MOST = 0.8
_UNASKED = 0.6  # the share of a question's words that makes someone speak up


def untold(here: Situation, key: str) -> list[Remark]:
    """A person may also have the remarks of a thing that stands for them."""
    play = here.play
    found = [name for name in asides.things(play) if key in (name, here.who.person_for(name))]
    written = [remark for name in found for remark in asides.remarks(play, name)]
    if key in play.people:
        play = Play(play.content, codec.copy(play.game, play.state))
        asides.address(play, play.people[key])
        written += asides.remarks(play, play.people[key])
    written.sort(key=lambda remark: remark.who == "mate")
    return [remark for remark in written if asides.is_open(play, remark)]


def _bearing(here: Situation, remark: Remark, subject: Words) -> float:
    play, named = here.play, {who for _, who in here.who.people(subject)}
    keywords = {stem(word) for word in remark.words}
    like = [each for each in subject.telling if each not in keywords and alike(each) & keywords]
    roles = (
        cast.holder(play, word) for word in remark.words if word in cast.role_names(play.content)
    )
    details = (play.state.run.details.get(word, "") for word in remark.words)
    spoken = words_of(" ".join(each.text for each in (*remark.say, *remark.text)))
    # "The ambassador's bag" is about the bag.
    owners = {stem(word.lower()) for word in re.findall(r"(\w+)['’]s \w", here.typed)}
    return (
        len(keywords & subject.grams)
        - _SHARED_WORD * len(keywords & subject.grams & of_class("weak-topics"))
        - _SHARED_WORD * len(keywords & subject.grams & owners)
        + sum(1 if noun_kind(each) else _SHARED_WORD for each in like)
        + sum(bool(person and person.id in named) for person in roles)
        + sum(bool({*words_of(text).telling} & subject.grams) for text in details)
        + _SHARED_WORD * len({*subject.telling} & spoken.grams - of_class("weak-topics"))
    )


def on_subject(here: Situation, key: str, subject: Words) -> list[Step]:
    """An untold remark on the subject, or with no subject the first that they would offer."""
    waiting, to = untold(here, key), key if key in here.play.people else ""
    best = max(waiting, key=lambda remark: _bearing(here, remark, subject), default=None)
    if best and _bearing(here, best, subject) >= 1:
        return [Once(best.at, to)]
    offered = next((each for each in waiting if not each.asked), None)
    return [Once(offered.at, to)] if offered and not subject.telling else []


def from_anyone(here: Situation, subject: Words) -> list[Step]:
    """A remark that answers a question put to nobody, from whoever here has it."""
    if here.free or here.play.state.fight or not (here.open and subject.telling):
        return []
    people = (*here.who.strangers, *cast.mates(here.play))
    speakers = dict.fromkeys(filter(None, (*(each.id for each in people), here.who.other_party())))
    found = [
        (_bearing(here, each, subject), each, key) for key in speakers for each in untold(here, key)
    ]
    bearing, remark, key = max(found, key=lambda each: each[0], default=(0, None, ""))
    if remark and bearing >= max(1, _UNASKED * len(set(subject.telling))):
        return [Once(remark.at, key if key in here.play.people else "")]
    return []


def has_all(here: Situation, remark: Remark, subject: Words) -> bool:
    """Whether a remark accounts for most of a subject, and does not just share a word with it."""
    return _bearing(here, remark, subject) >= max(1, _MOST * len(set(subject.telling)))
