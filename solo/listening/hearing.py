"""Takes a line as a legal move, then as looking or talking, then as a question, then as an idea."""

from contextlib import suppress
from dataclasses import replace

from solo.engine.step import Option
from solo.errors import SoloError
from solo.freeplay import asides
from solo.freeplay.ideas import Weigh
from solo.listening import (
    clauses,
    corrections,
    fight_acts,
    fight_orders,
    free_moves,
    knowledge,
    looking,
    moves,
    prompts,
    questions,
    references,
    scene_moves,
    status,
    talking,
    unlisted,
    utterance,
)
from solo.listening.lexicon import (
    MOST_WORDS,
    Words,
    affirmed,
    as_written,
    known_words,
    stem,
    words_of,
)
from solo.listening.situation import Meaning, Situation, known, question_put_by
from solo.listening.utterance import Utterance
from solo.narration.lines import system


def is_english(here: Situation, text: str) -> bool:
    """Whether a line has any word that could be made something of."""
    line, skills = Words(text, MOST_WORDS), here.play.game.skills(here.play.stats).values()
    cues = {stem(word) for skill in skills for word in skill.words}
    english = known_words() | cues | words_of(" ".join(here.prose)).grams
    english |= {each for each in line.grams if fight_acts.is_an_act(here.play.game.id, each)}
    return bool(line.grams & english or here.who.people(line) or here.thing(line))


def hear(here: Situation, text: str) -> Meaning:
    """Raises SoloError, at no cost, for what cannot be done."""
    verb, _, rest = text.partition(" ")
    if verb.casefold() == "ask" and _is_for_the_oracle(here, Words(rest, MOST_WORDS)):
        return questions.answer(here, Words(rest, MOST_WORDS), insisted=True)
    whole = Words(text, MOST_WORDS)
    if questions.with_odds(whole)[1] is not whole and "?" in text:
        return questions.answer(here, whole, insisted=True)
    said = utterance.parse(here, text)
    if not said.body.words:
        raise SoloError("Say it in your own words, as in: listen at the door")
    if said.quoted:
        return talking.talk(here, said)
    if command := corrections.undoing(here, said.whole):
        return command
    listed = here.listed if here.play.state.fight is None or not here.open else []
    if found := references.pointed_at(here, said.whole, listed):
        return found
    dropping = said.whole.words in (["never", "mind"], ["nevermind"])
    if here.open and (dropping or as_written("musing").issuperset(said.whole.words)):
        return [system("Take your time. `look` gives the scene and your options again.")]
    meaning = _heard(here, said)
    unclear = None if said.question or said.tentative else question_put_by(meaning)
    return (unclear and _by_one_part(here, said, unclear)) or meaning


def _heard(here: Situation, said: Utterance) -> Meaning:
    wondering = said.tentative or (said.question and said.body.words[0] not in ("did", "how"))
    if wondering and (rule := knowledge.rule_for_spending(here, said.body)):
        return rule
    recruiting = here.free and said.whole.has("recruiting")
    if said.question and not (
        said.to and here.open and (recruiting or said.whole.has("bargaining"))
    ):
        return _question(here, said)
    if said.tentative and said.body.has("limbs") and "still" in said.body.words:
        return known(here.who.standing(here.play.state.player))
    if said.tentative and said.to and said.body.has("getting-about") and not said.body.telling[1:]:
        return talking.talk(here, replace(said, body=Words("how bad is it?"), question=True))
    if said.whole.says("my-sheet"):
        return "sheet", ""
    if said.whole.has("shopping") and unlisted.sells(here):
        return "help", "buy"
    if not here.open:
        return _at_a_prompt(here, said)
    if here.play.state.fight:
        return fight_orders.order(here, said)
    return scene_moves.move(here, said)


def _by_one_part(here: Situation, said: Utterance, unclear: Weigh) -> Option | None:
    """A line that is unclear as a whole may have one sentence or clause that is plain.

    A move must be the line's only deed, and the likeliest for the whole line too. A look or a
    gesture may have a little beside it, as in "I kneel and read the label".
    """
    text = affirmed(said.body).text
    for deed in clauses.deeds(text) if said.ordered or not said.to else ():
        part = utterance.parse(here, deed)
        if not part.body.words or part.question:
            continue
        with suppress(SoloError):
            meaning = _heard(here, replace(part, to=part.to or said.to, ordered=said.ordered))
            if not isinstance(meaning, Option) or question_put_by(meaning):
                continue
            if meaning.aside and _is_all_that_matters(here, said, part):
                return meaning
            alone = clauses.only_states(text.replace(deed, "")) and deed in clauses.sentences(text)
            likeliest = meaning.command == unclear.ideas[0].subject and _fits_fairly(here, said)
            if alone and likeliest and not meaning.aside:
                return meaning
    return None


def _is_all_that_matters(here: Situation, said: Utterance, part: Utterance) -> bool:
    rest = [each for each in said.body.telling if each not in part.body.stems]
    last = said.body.words[-1] == part.body.words[-1]
    if said.to or not last or _fits_fairly(here, said):
        return False
    return len(rest) <= (2 if here.free else 1)


def _fits_fairly(here: Situation, said: Utterance) -> bool:
    fitting = [] if here.free else moves.fits(here, said.body, here.listed, said.to)
    return bool(fitting) and fitting[0].score >= scene_moves.FAIR


def _is_for_the_oracle(here: Situation, asked: Words) -> bool:
    """`ask` also begins "ask the clerk" and "ask for it in writing"."""
    rest = questions.with_odds(asked)[1]
    if (
        not rest.words
        or rest.words != asked.words
        or clauses.is_question(Words(" ".join(rest.words)))
    ):
        return True
    return rest.words[0] not in as_written("after-ask") and not here.who.addressee(
        Words(rest.words[0])
    )


def _question(here: Situation, said: Utterance) -> Meaning:
    line = said.body
    personal = line.says("yours")
    priced = line.has("pricing") or "how-much-is" in line.written
    if priced and (goods := unlisted.named_goods(here, line)):
        return [system(option.label) for option in goods]
    if (line.has("shopping") or priced) and unlisted.sells(here):
        return "help", "buy"
    if not said.to and (explained := questions.of_the_game(here, clauses.question_in(line))):
        return explained
    personal |= here.free and '"' in here.typed
    if not personal and (found := status.answer(here, clauses.question_in(line))):
        return found
    personal |= line.has("wanting") and bool(asides.last_addressed(here.play))
    personal |= talking.follows_up(here, line) or line.has("asking-round")
    if (
        here.free
        and here.open
        and not said.to
        and (met := free_moves.called_by_name(here, here.typed))
    ):
        return met
    if here.open and not said.to and (asked := utterance.as_second_hand(here, said)):
        return talking.talk(here, asked)
    if here.at_leisure and said.to:
        return talking.talk(here, said)
    if here.open and (said.to or (personal and not line.has("to-the-game"))):
        return talking.talk(here, said)
    if proposed := utterance.as_an_order(here, said):
        return (
            fight_orders.order(here, proposed)
            if here.play.state.fight
            else scene_moves.move(here, proposed)
        )
    if here.open and not here.play.state.fight and (supposed := utterance.as_supposed(said)):
        return looking.of_a_plan(here, supposed.body) or scene_moves.move(here, supposed)
    return questions.answer(here, line)


def _at_a_prompt(here: Situation, said: Utterance) -> Meaning:
    talk = said.body.opens_with("plain-talk") or (said.to and not said.ordered)
    whom = said.to or here.who.addressee_key(said.body)
    if here.at_leisure and (talk or (whom and scene_moves.shows_feeling(said))):
        return talking.talk(here, said)
    if option := prompts.to_a_prompt(here, said.whole):
        return option
    if here.at_leisure and whom and (said.to or said.body.has("visiting")):
        return talking.talk(here, said)
    if here.decision is None:
        raise SoloError("The mission is over. `undo` goes back, and `quit` leaves.")
    if said.body.starts("only-looking"):
        return looking.examine(here, said.body)
    return prompts.asked_again(here, said.whole)
