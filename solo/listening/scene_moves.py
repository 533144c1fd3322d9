"""A line in a scene that is no question: an option, a look, talk, a gesture or an idea."""

import re
from dataclasses import replace

from solo.engine.step import Option
from solo.errors import SoloError
from solo.freeplay import asides
from solo.freeplay.events import Noted
from solo.freeplay.ideas import Weigh
from solo.listening import (
    clauses,
    free_moves,
    ideas,
    looking,
    moves,
    references,
    status,
    talking,
    unknown_enemies,
    unlisted,
    utterance,
)
from solo.listening.idea_reader import IdeaReader, has_purpose
from solo.listening.lexicon import (
    Words,
    affirmed,
    first_kind,
    lexicon,
    of_class,
)
from solo.listening.situation import Meaning, Situation
from solo.listening.utterance import Utterance

_SHOWN = re.compile(
    r"(?i)^show (?:me|us) (.+)|\bgive (.+) (?:a|the) (?:once.over|look)\b"
    r"|\b(?:zoom in on|(?:sneak|steal|have|take) a (?:\w+ )?(?:peek|look|glance) at) (.+)"
)
_STRONG = 0.9  # a fit that is put to the player before any other reading
FAIR = 0.6  # one that comes before any purpose of the idea's own
_STRONG_COVERAGE = 0.6  # the share of the line that a strong fit must account for
_BEATS_ASKING = 1.5  # a fit that makes "ask the clerk what..." a move
_BRIEF = 3  # the most telling words in a gesture


def move(here: Situation, said: Utterance) -> Meaning:
    line = affirmed(said.body)
    deed = clauses.without_remarks(line)
    if found := _before_the_options(here, said, line, deed):
        return found
    if found := _as_a_kindness(here, said, line):
        return found
    tending = _first_aid_words(line)
    fitting = _fitting(here, said, tending)
    if ideas.hidden(here, line) and not (fitting and fitting[0].coverage == 1):
        return ideas.propose(here, said, moves.likely(fitting))
    if found := unlisted.propose(here, said, line, fitting):
        return found
    qualified = said.tentative or line.says("qualifying")
    qualified |= bool(said.to) and clauses.only_states(line.text)
    option = None if qualified else moves.sure(fitting)
    if option and _is_as_written(here, said, line, option):
        return option
    if tending and fitting and not fitting[0].score:
        return ideas.propose(here, said, [fit.option for fit in fitting])
    if _is_only_talk(here, said, line, fitting):
        return talking.talk(here, said)
    if references.is_reference(line) and not (here.free or fitting):
        return here.aside(Weigh(ideas.as_listed(here.listed), prompt="Which one is that?"))
    if line.words == ["go", "back"] and not (fitting and fitting[0].score >= _STRONG):
        raise SoloError("There is no way back from here. `undo` takes back your last move.")
    fair = bool(fitting) and fitting[0].score >= FAIR
    to_a_stranger = (said.to and not said.ordered) or (said.tentative and said.whole.says("yours"))
    chosen = bool(fitting) and (line.starts("giving") or (fair and fitting[0].verb))
    if not (to_a_stranger or chosen) and (found := _handling(here, deed)):
        return found
    if not (tending or (fitting and fitting[0].verb)) and _is_a_gesture(said, line):
        return here.aside(asides.Tell(Noted("", "gesture")))
    if fitting and fitting[0].score >= _STRONG and fitting[0].coverage >= _STRONG_COVERAGE:
        return ideas.propose(here, said, moves.likely(fitting))
    every = [] if here.free else [fit.option for fit in moves.ranked(here, said.body, said.to)]
    return ideas.propose(here, said, every, sure=fair)


def _is_as_written(here: Situation, said: Utterance, line: Words, option: Option) -> bool:
    """'Shoot the lock off' forces the locker, but by other means."""
    ways = IdeaReader(here, line, said).by_way_of(option)
    if said.ordered:  # whoever is told to do it may not be the one who would roll
        return all(idea.who != said.to for idea in ways)
    return ways[0].purpose == "listed"


def _before_the_options(
    here: Situation, said: Utterance, line: Words, deed: Words
) -> Meaning | None:
    """A plain look, question, call for a report or free-play move."""
    if line.starts("looking") and (found := status.of_belongings(line)):
        return found
    rhetorical = (
        line.words[1:3] in (["at", "us"], ["at", "me"]) and clauses.sentences(line.text)[1:]
    )
    looks = deed.starts("only-looking") and not (rhetorical or clauses.is_statement(deed))
    looks &= not (deed.has("seeing-to") or (said.ordered and _fitting(here, said, [])))
    if looks and not (_searches(deed) or has_purpose(said.whole, "win")):
        return looking.examine(here, deed)
    if (shown := _SHOWN.search(deed.text)) and not said.to:
        return looking.examine(here, Words(next(filter(None, shown.groups()))))
    asking = here.free and "ask" in line.words
    if asking and (
        met := free_moves.to_meet(here, line) or free_moves.called_by_name(here, line.text)
    ):
        return met
    if asked := _as_a_question(here, said):
        return talking.talk(here, asked)
    if said.whole.has("reporting"):
        return "squad", ""
    if here.free and not _is_talk(here, said):
        return unknown_enemies.ask_which(here, said, line) or free_moves.move(here, line)
    return None


def _first_aid_words(line: Words) -> list[str]:
    found = [each for each in line.telling if has_purpose(Words(line.spelling(each)), "aid")]
    if not found and has_purpose(line, "aid"):  # a phrase, such as "patch up"
        return line.telling[:1]
    return found


def _fitting(here: Situation, said: Utterance, tending: list[str]) -> list[moves.Fit]:
    """The options that fit. None do if the line is first aid and none of them mentions it."""
    if here.free:
        return []
    fitting = moves.fits(here, said.body, here.listed, said.to)
    if tending and not any(moves.accounts_for(here, fit.option, tending) for fit in fitting):
        healing = [o for o in here.listed if has_purpose(Words(here.worded(o)[0]), "aid")]
        return moves.scored(here, said.body, healing)
    return fitting


def _is_only_talk(here: Situation, said: Utterance, line: Words, fitting: list[moves.Fit]) -> bool:
    """Whether a line is talk, and neither an option nor an attempt to win someone over."""
    if said.ordered and not fitting and first_kind(lexicon().speech_acts, said.whole):
        return not IdeaReader(here, line, said).skill
    if said.ordered and not fitting and clauses.only_states(line.text):
        return True  # "Hold your fire, Splat" leaves nothing to do
    if said.ordered and said.body.starts("talking") and fitting:
        return False
    if not _is_talk(here, said) or ideas.works_on_someone(here, said):
        return False
    if not fitting or "about" in line.words or line.opens_with("plain-talk"):
        return True
    brief = len(line.telling) <= _BRIEF and not line.text.strip(".!").count(".")
    brief &= talking.praises(said)
    # "Sorry, but you are coming with us" makes a choice, where "well done with the door" does not.
    chosen = fitting[0].score >= FAIR and (fitting[0].verb or said.whole.has("apologising"))
    return brief or (shows_feeling(said) and not chosen)


def shows_feeling(said: Utterance) -> bool:
    kind = said.whole.has("apologising") or talking.comforts(said.whole) or talking.praises(said)
    return kind or talking.insults(said)


def _is_a_gesture(said: Utterance, line: Words) -> bool:
    last = Words(line.text.rpartition(" and ")[2])
    if said.to or not last.has("gestures") or line.starts("giving"):
        return False
    brief = len(said.body.telling) <= _BRIEF and not re.search(r"[.?!] +\w", said.whole.text)
    return brief or line.starts("petting")


def _as_a_question(here: Situation, said: Utterance) -> Utterance | None:
    """'Ask the clerk what he wants' is talk, unless asking that is one of the options."""
    asked = None if said.ordered else utterance.as_reported(here, said)
    fitting = moves.fits(here, said.body, here.listed) if asked and not here.free else []
    if fitting and fitting[0].score >= _BEATS_ASKING:
        best = fitting[0]
        if best.verb or Words(here.worded(best.option)[0]).starts("inquiring"):
            return None
    return asked


def _as_a_kindness(here: Situation, said: Utterance, line: Words) -> Meaning | None:
    """A kind word or a small gift is no choice, though an option may have the person's name."""
    named = here.who.people(line)
    takers = (here.play.people.get(key) for _, key in named)
    taker = next((each for each in takers if each and here.who.can_speak(each)), None)
    taker = taker or (here.play.people.get(here.who.other_party()) if not named else None)
    if here.free or taker is None or not (line.has("handing") or talking.comforts(line)):
        return None
    rest = line.without({word for word, _ in named} | of_class("light") | of_class("handing"))
    least = 2 * FAIR if line.has("comforts") else FAIR
    if any(fit.score >= least for fit in moves.fits(here, rest, here.listed)):
        return None
    if talking.comforts(line):
        return talking.talk(here, replace(said, to=taker.id))
    at_hand = not line.starts("giving") and here.mention(line.telling[1:2])
    if not (line.has("comforts") or at_hand) or here.held(line):
        return None
    return here.aside(asides.Address(taker.id), asides.Tell(Noted("", "talk.takes-it", taker.name)))


def _searches(line: Words) -> bool:
    return (
        bool(re.search(r"(?i)\bfor (?:the|an?|any|some|\w+s\b)", line.text))
        or "for" in line.words[1:3]
        or "if" in line.words[1:5]
        or line.starts("searching")
    )


def _handling(here: Situation, line: Words) -> Meaning | None:
    """Putting something down, picking it up or looking it over."""
    if clauses.is_statement(line) or line.has("seeing-to"):
        return None
    if re.search(r"(?i) and (?:pocket|keep|take) (?:it|them)\W*$", line.text):
        return looking.pick_up(here, Words(f"pocket the {looking.noun_phrase(line)}"))
    if line.starts("dropping") or line.starts("giving"):
        return looking.put_down(here, line)
    if line.starts("carrying"):
        return looking.pick_up(here, line)
    if re.search(r"(?i) and (?:look at|examine|inspect|study|read) (?:it|them)\W*$", line.text):
        return looking.examine(here, Words(looking.noun_phrase(line)))
    if (line.starts("looking") or line.has("browsing")) and not _searches(line):
        named = (
            here.thing(line)
            or here.who.people(line)
            or here.held(line)
            or looking.carried(here, line)
        )
        if named or here.free or here.mention(line.telling[1:]):
            return looking.examine(here, line)
    return None


def _is_talk(here: Situation, said: Utterance) -> bool:
    someone = said.to or here.who.addressee(said.whole) or said.whole.has("anyone")
    if someone and shows_feeling(said):
        return True
    if said.whole.text.lstrip()[:1] in ('"', "“"):
        return True
    if said.body.starts("calling") and not here.who.addressee(said.body):
        return False
    if said.body.opens_with("yours") and clauses.only_states(said.body.text):
        return bool(said.to or here.who.other_party())
    return not said.ordered and (bool(said.to) or said.body.starts("talking"))
