"""`talk`: who is addressed, about what, and which answer that calls for."""

import re
from dataclasses import replace

from solo.combat.rules import rules_of
from solo.engine import cast
from solo.engine.state import AnyPerson
from solo.engine.step import Step
from solo.errors import SoloError
from solo.freeplay import asides, conversation, oracle, strangers
from solo.freeplay.asides import Address, Feel, Tell
from solo.freeplay.events import Noted, Replied
from solo.freeplay.ideas import Weigh
from solo.listening import (
    answers,
    clauses,
    free_moves,
    ideas,
    looking,
    moves,
    remarks,
    status,
    terms,
)
from solo.listening.lexicon import (
    Words,
    as_written,
    first_kind,
    lexicon,
    of_class,
    question_words,
    stem,
    words_of,
)
from solo.listening.naming import is_person_id
from solo.listening.situation import Meaning, Situation
from solo.listening.utterance import Utterance
from solo.words import capital, joined, slug

# "What do you think hit it?" asks for a guess, and not for advice.
_GUESSING = re.compile(
    r"(?i)you (?:think|reckon) (?!(?:we|i) (?:should|ought|do|go)|of\b|about\b|is best)\w"
)
_BEARS_ON_IT, _ASKS_FOR_IT = (
    0.4,
    1.2,
)  # the fit at which a statement, or a question, may be a choice
_MOST_MOVES = 5  # offered after something has been put to an outsider


def talk(here: Situation, said: Utterance) -> Meaning:
    if not (here.open or here.at_leisure):
        raise SoloError("Answer this first, and then there will be time to talk.")
    line = said.body
    key = said.to or here.who.addressee_key(line)
    if here.free and not is_person_id(key) and (met := free_moves.to_meet(here, line)):
        return met
    if here.free and not key and (met := free_moves.called_by_name(here, said.whole.text)):
        return met
    key = key or _unnamed(here, said)
    naming = {word for word, who in here.who.people(line) if who == key} | here.who.words_for(key)
    subject = line.without(naming | of_class("talking") | of_class("noises"))
    if is_person_id(key):
        steps = _to_person(here, _present(here, key), said, subject)
    else:
        steps = _written(here, key, said, subject) or _unwritten(here, key, said, subject)
    kept = (step for step in steps if here.open or not isinstance(step, Weigh))
    return here.aside(Address(key), *kept)


def _unnamed(here: Situation, said: Utterance) -> str:
    """Whom a line is for when it names nobody."""
    play, mates, line = here.play, cast.mates(here.play), said.whole
    mate = (cast.present(play, "mate") or mates[0]).id if mates else ""
    if mate and (line.has("anyone") or line.has("any-of-you")):
        return mate
    missing = line.opens_with("plain-talk") and not line.has("pronouns")
    if not missing and (someone := here.who.other_party() or mate):
        return someone
    speaking = [name for name in asides.things(play) if asides.remarks(play, name)]
    everyone = [
        f"the {name.replace('-', ' ')}" for name in speaking if not here.who.person_for(name)
    ]
    everyone += [person.name for person in (*here.who.strangers, *mates)]
    raise SoloError(f"Talk to whom? There is {joined(everyone) or 'nobody'}.")


def _present(here: Situation, key: str) -> AnyPerson:
    person, name = here.play.people.get(key), here.who.name(key)
    if key == here.play.state.player:
        raise SoloError(f"You are {name}. `sheet` says how you are.")
    if here.play.state.world.nodes[key].dead:
        raise SoloError(f"{name} is dead, and cannot answer. `who {name}` has their story.")
    if person is None or not here.who.can_speak(person):
        raise SoloError(f"{name} is not with you, and cannot answer that. `who {name}` has more.")
    return person


def _written(here: Situation, key: str, said: Utterance, subject: Words) -> list[Step]:
    question = clauses.question_in(said.body, fullest=True)
    asked = subject.without({*subject.stems} - {*question.stems})
    spoken = remarks.on_subject(here, key, asked) if said.question and asked.telling else []
    spoken = spoken or remarks.on_subject(here, key, subject)
    return [*spoken, *_may_be_a_choice(here, said, subject)] if spoken else []


def _may_be_a_choice(
    here: Situation, said: Utterance, subject: Words, surely: bool = False
) -> list[Step]:
    """After a reply, asks whether what was said is also the player's choice for the scene."""
    chatting = said.body.opens_with("plain-talk") or said.body.opens_with("questioning")
    if here.free or here.play.state.fight or said.quoted or chatting:
        return looking.pointer(here, subject)
    ranked = moves.ranked(here, said.body, said.to)
    if _asks(said):
        asking = ranked and words_of(here.worded(ranked[0].option)[0]).starts("inquiring")
        meant = bool(asking) and ranked[0].score >= _ASKS_FOR_IT
    else:
        meant = bool(ranked) and (
            surely or said.whole.has("consenting") or ranked[0].score >= _BEARS_ON_IT
        )
    if not meant:
        return looking.pointer(here, subject)
    offers = ideas.as_listed([fit.option for fit in ranked[:_MOST_MOVES]])
    return [Weigh(offers, prompt="If that is your decision, which is it?")]


def _unwritten(here: Situation, key: str, said: Utterance, subject: Words) -> list[Step]:
    """An answer to a question, or a reaction to anything else."""
    name, whole, person = here.who.called(key), said.whole, here.play.people.get(key)
    requests = said.tentative and said.whole.says("yours") and not (person and person.squad)
    if requests and here.open and not here.play.state.fight:
        return [Tell(Noted("", "talk.waits", name)), *_as_a_move(here, key, said, subject)]
    if _asks(said) and subject.content:
        return answers.answer(here, key, answers.question_of(said.body, subject))
    act = first_kind(lexicon().speech_acts, whole)
    if person and person.here:
        reply = Noted("", f"talk.act-{act}", name) if act else Replied(key, "heard")
        return [Tell(reply), *_may_be_a_choice(here, said, subject)]
    if act in ("greeting", "farewell") and len(subject.telling) <= 2:
        return [Tell(Noted("", f"talk.act-{act}", name)), *answers.ways_on(here, key, subject)]
    table = "talk.waits" if subject.telling else "bystander"
    if whole.has("accusing"):
        table = "talk.accused"
    elif insults(said):
        table = "talk.offended"
    elif whole.has("apologising") or comforts(whole) or praises(said):
        table = "talk.mollified"
    least = 2 if table == "talk.waits" else 3
    if (len(subject.telling) < least and not here.free) or here.play.state.fight or said.quoted:
        return [Tell(Noted("", table, name)), *answers.ways_on(here, key, subject)]
    return [Tell(Noted("", table, name)), *_as_a_move(here, key, said, subject)]


def _as_a_move(here: Situation, key: str, said: Utterance, subject: Words) -> list[Step]:
    """Something put to an outsider is usually meant to move them, or as one of the options."""
    ranked = [] if here.free else moves.ranked(here, subject)[:_MOST_MOVES]
    offers = ideas.as_listed([fit.option for fit in ranked])
    fits = len(moves.likely(moves.fits(here, subject, here.listed))) if ranked else 0
    offers[fits:fits] = ideas.to_win_over(here, said, key)
    return [Weigh(offers, prompt="What do you want to come of it?")] if offers else []


def comforts(line: Words) -> bool:
    """A hand on a shoulder does, and a load over one does not."""
    return line.has("comforting") and not {"over", "shoulder"} <= {*line.stems, *line.words}


def praises(said: Utterance) -> bool:
    first = next(iter(clauses.phrases(said.body.text)), said.body)
    opening = first.opens_with("praising") and len(first.words) <= 5 and not _asks(said)
    return opening or said.whole.has("thanking")


def insults(said: Utterance) -> bool:
    """Whether it is aimed at whoever is spoken to, and not at "those idiots"."""
    line = said.whole
    return line.has("insulting") and "?" not in line.text and not line.says("them-only")


def _asks(said: Utterance) -> bool:
    words = said.body.words
    return (
        "?" in said.whole.text
        or said.question
        or words[0] in as_written("questioning")
        or (said.body.starts("talking") and not said.body.written.isdisjoint({"about", "me", "us"}))
    )


def _to_person(here: Situation, who: AnyPerson, said: Utterance, subject: Words) -> list[Step]:
    play, line = here.play, said.body
    only_asks = (
        said.question and subject.telling and not clauses.question_in(line).has("apologising")
    )
    if not only_asks and (feeling := _feeling(here, who, said)):
        refusing = said.whole.has("apologising") and said.whole.says("negations")
        return [*feeling, *(_may_be_a_choice(here, said, subject, True) if refusing else [])]
    if strangers.want(play, who.id) and not who.squad:
        return _to_stranger(here, who, said, subject)
    mind = conversation.on_their_mind(play, who)
    if not (subject.telling or any(map(line.has, ("advice", "wellbeing", "life-story")))):
        spoken = remarks.on_subject(here, who.id, subject) if mind.occasion == "chat" else []
        return [*(spoken or [Tell(mind)]), *([] if here.free else view(here, who))]
    first = clauses.question_in(line, fullest=True) if said.question else line
    if first.says("whats-wrong") and (found := _written(here, who.id, said, subject)):
        return found
    if first.says("whats-wrong"):
        return answers.answer(
            here, who.id, replace(answers.question_of(line, subject), personal=True)
        )
    if first.has("wellbeing") and {*first.telling} & {*subject.telling} <= of_class("wellbeing"):
        reply = Tell(mind if mind.occasion != "chat" else Replied(who.id, "well"))
        wounded = who.here and (play.game.hurt(who) or line.has("injury"))
        return [reply, *([Tell(Noted(here.who.standing(who.id), lead="Known"))] if wounded else [])]
    if _seeks_advice(line) and set(subject.telling) <= of_class("aims") | of_class("advice"):
        return [*remarks.on_subject(here, who.id, Words("")), *view(here, who)] or [Tell(mind)]
    if found := _written(here, who.id, said, subject) or _on_subject(here, who, said, subject):
        return found
    told = (remark for remark in asides.remarks(play, who) if remark.at in play.state.run.used)
    if _asks(said) and any(remarks.has_all(here, remark, subject) for remark in told):
        return [Tell(Replied(who.id, "said"))]
    return _unwritten(here, who.id, said, subject)


def _seeks_advice(line: Words) -> bool:
    return (
        line.has("advice")
        and "did" not in line.words
        and not line.has("any-of-you")
        and not _GUESSING.search(line.text)
    )


def _feeling(here: Situation, who: AnyPerson, said: Utterance) -> list[Step]:
    """Kind and unkind words can change a tie."""
    play, line = here.play, said.whole
    hates = play.state.world.tied(who.id, "hates", play.state.player)
    if line.has("apologising") and hates:
        return [Tell(Replied(who.id, "forgives")), Feel(who.id, "hates", False)]
    if line.has("apologising") and not conversation.is_troubled(play, who):
        return [Tell(Replied(who.id, "excuses"))]
    if comforts(line) or line.has("apologising") or praises(said):
        if hates:
            return [Tell(Replied(who.id, "sulks"))]
        reply = Tell(Replied(who.id, "thanked" if praises(said) else "comforted"))
        earned = conversation.is_troubled(play, who) or play.state.run.fought
        return [reply, Feel(who.id, "trusts")] if earned else [reply]
    if insults(said):
        return [
            Tell(Replied(who.id, "insulted")),
            Feel(who.id, "trusts", False),
            Feel(who.id, "hates"),
        ]
    return []


def _to_stranger(here: Situation, who: AnyPerson, said: Utterance, subject: Words) -> list[Step]:
    """One of free play's strangers, who has a want and a secret."""
    play, asked = here.play, answers.question_of(said.body, subject)
    if play.state.world.tied(who.id, "hates", play.state.player):
        return [Tell(Replied(who.id, "sulks"))]
    wants = Tell(Noted("", "stranger.wants", strangers.want(play, who.id), who.id))
    if _asks(said) and not asked.closed:
        of_it = _is_of_their_want(here, who.id, asked.topic) or not asked.topic.telling
        if asked.words.has("wanting") and asides.last_addressed(play) != who.id:
            return [wants]
        if of_it or asked.words.has("wanting"):
            told = strangers.particulars(play, who.id)
            return [Tell(Noted("", "stranger.explains", told, who.id))]
    if _asks(said) and (found := answers.by_the_oracle(here, who.id, asked)):
        return found
    if not strangers.secret(play, who.id):
        if not (_asks(said) and asked.topic.telling):
            return [Tell(Replied(who.id, "heard"))] if subject.telling else [wants]
        key = f"{who.id} {slug(asked.topic.text)[:80]}"
        if oracle.answer_to(play, key):
            return [Tell(Noted("", "stranger.spent", who=who.id))]
        return [oracle.MakeUp("inspiration", key, asked.words.text[:80], capital(who.name))]
    if any(play.state.world.tied(who.id, bond, play.state.player) for bond in ("trusts", "owes")):
        return [strangers.Confide(who.id)]
    if (subject.telling or clauses.only_states(said.body.text)) and not _asks(said):
        return _unwritten(here, who.id, said, subject)
    guarded = Tell(Noted("", "stranger.guarded", who=who.id))
    if not subject.telling:
        return [wants, guarded]
    offers = ideas.to_win_over(here, said, who.id)
    return [guarded, *([Weigh(offers, prompt="You could work on them.")] if offers else [])]


def _is_of_their_want(here: Situation, who: str, topic: Words) -> bool:
    return not words_of(strangers.want(here.play, who)).grams.isdisjoint(topic.telling)


def follows_up(here: Situation, line: Words) -> bool:
    """Whether a question takes up what the last stranger spoken to has asked for."""
    who = asides.last_addressed(here.play)
    return here.free and bool(who) and _is_of_their_want(here, who, line)


def view(here: Situation, who: AnyPerson) -> list[Step]:
    """What they would choose."""
    if not who.here:
        return []
    if here.free:
        return [Tell(Noted("", "talk.your-call", who.name))] if who.squad else []
    # Nobody recommends themself in the third person.
    others = [
        o for o in here.listed if stem(slug(who.name)) not in words_of(here.worded(o)[0]).grams
    ]
    option = conversation.favoured(here.play, who, others)
    label = here.worded(option)[0].rstrip(".") if option else ""
    return [Tell(Replied(who.id, "view", choice=label))] if label else []


def _on_subject(here: Situation, who: AnyPerson, said: Utterance, subject: Words) -> list[Step]:
    play, line = here.play, said.body
    people = here.who.people(subject)
    if (
        not people
        and line.has("this-person")
        and (other := next(iter(reversed(here.who.strangers)), None))
    ):
        people = [("", other.id)]
    opinion_of = set(subject.telling) - {word for word, _ in people} - question_words()
    if people and opinion_of <= of_class("opinions") and _asks(said):
        return [Tell(conversation.of_person(play, who, people[0][1]))]
    if "-".join(line.words[-2:]) in as_written("about-me"):
        return [Tell(conversation.of_person(play, who, play.state.player))]
    if line.has("life-story") and _asks(said) and len(subject.telling) <= 4:
        return [Tell(Replied(who.id, "self"))]
    if _seeks_advice(line) and (opinion := view(here, who)):
        return opinion
    asked = answers.question_of(line, subject)
    if not (people or line.has("unseen") or "why" in line.words) and (
        about := _of_the_enemy(here, asked, subject)
    ):
        return [Tell(Replied(who.id, "enemy", subject=about))]
    if said.question and (
        known := terms.meaning(here, asked.words) or terms.how_to(here, asked.words)
    ):
        return [Tell(Noted(known, lead="Rule"))]
    found = (
        status.answer(here, clauses.question_in(line)) if said.question and not asked.own else None
    )
    return [Tell(Noted(found[0].text, lead="Known"))] if isinstance(found, list) else []


def _of_the_enemy(here: Situation, asked: answers.Question, subject: Words) -> str:
    """What is known of a kind of enemy that is named, or that the scene has shown."""
    fighting_it = asked.words.has("weak-spot") or asked.words.has("killing-it")
    if (asked.closed or asked.personal) and not fighting_it:
        return ""
    shown = subject.grams | (words_of(" ".join(here.prose)).grams if fighting_it else set())
    kinds = rules_of(here.play.game).kinds(here.play.stats).values()
    return next((kind.about for kind in kinds if stem(slug(kind.name)) in shown), "")
