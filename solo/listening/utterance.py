"""Takes a line apart: whom it is said to, whether it asks something, and what is left."""

import re
from dataclasses import dataclass

from solo.listening.clauses import is_question, is_statement, only_states, sentences
from solo.listening.lexicon import MOST_CHARACTERS, MOST_WORDS, Words, as_written, noun_kind, stem
from solo.listening.situation import Situation

_CLAUSE = re.compile(r"[^,.;:!?]+[,.;:!?]*")
# Openings that say only that the player is about to say what they do.
_INTENDS = re.compile(
    r"(?i)^(?:(?:try(?: to| and)?|let['’]?s|let us"
    r"|see if (?:i|we|you) can|why,?(?= yes| of course)|remind me(?= wh| how)"
    r"|i meant?|let me(?! think)|time to|i['’]m going to|i['’]m gonna"
    r"|(?:i|we)(?:['’]d| would)? (?:want|like|need|try|am going|are going|decide) to"
    r"|(?:i |we )?(?:take|have|get) (?:a|another)(?: (?!look|peek)\w+)?(?= look| peek)"
    r"|(?:i |we )?go(?: and)?(?= look| talk| ask| check| find))\s+)+"
)
# These look like questions, but propose something.
_PROPOSES = re.compile(
    r"(?i)^(?:(?:can|could|may|shall|should) (?:i|we)|(?:can|could|would|will) you"
    r"|(?:can|could) (?:somebody|someone)(?= (?:\w+ )+(?:me|us|my)\b)"
    r"|(?:what|how) (?:if|about) (?:i|we)|why don['’]?t (?:i|we|you)"
    r"|(?:is there )?any chance (?:i|we|you) (?:can|could)|do you think (?:i|we|you) (?:can|could)"
    r"|would you mind|is it possible to)"
    r" (?!(?:really|ever|see|hear|tell|sense|smell|feel|afford|(?:do|have) both)\b)"
)
_REPORTS_A_QUESTION = re.compile(
    r"(?i)(?P<lead>|(?:i|we) (?:\w+ly )?|.+ (?:and|then|to) (?:\w+ly )?)ask"
    r"(?P<whom>(?: [\w'’-]+){0,4}?) "
    r"(?P<asked>(?:what|why|where|who|whose|whether|if|how|when|which|about"
    r"|for (?:his|her|their|an?|some) (?:side|story|opinion|advice|view))\b.*)"
)


@dataclass
class Utterance:
    whole: Words
    to: str  # a person's id, or the name of someone in the scene's prose
    body: Words  # without the name that it is said to, or any opening noises
    question: bool
    tentative: bool  # "Can I...?", which is never carried out unasked
    ordered: bool  # `to` is told to do it
    quoted: bool = False  # "talk to Reyes: ...", which is speech and nothing else


def parse(here: Situation, text: str) -> Utterance:
    if spoken := re.fullmatch(r"(?i)(?:talk|say|speak) to ([^:]+): (.+)", text):
        found, words = here.who.addressee(Words(spoken[1])), Words(spoken[2], MOST_WORDS)
        if found and words.words:
            return Utterance(
                Words(text, MOST_WORDS), found[1], words, is_question(words), False, False, True
            )
    whole, to, clauses = Words(text, MOST_WORDS), "", list[str]()
    parts = [each.strip() for each in _CLAUSE.findall(text[:MOST_CHARACTERS])]
    for part in parts:
        called = _called(here, Words(part)) if parts[1:] else ""
        if called and _is_dead(here, called) and part[-1] == "!":
            continue  # a cry of grief
        if called and (not to or called == to or Words(part).opens_with("polite-address")):
            to = to or called
            if clauses and part[-1] in "?.!" and clauses[-1].endswith(","):
                clauses[-1] = f"{clauses[-1].rstrip(', ')}{part[-1]}"
            elif clauses and part[-1] == "?":
                clauses[-1] = f"{clauses[-1].rstrip('.!')}?"
        elif not (parts[1:] and as_written("noises").issuperset(Words(part).words)):
            clauses.append(part)
    body = _without_opening(" ".join(clauses) or text)
    body, ordered_to = _without_order(here, body)
    proposed = _without_proposing(body) if here.open else body
    tentative = proposed != body
    if not tentative and "?" in body and not body.rstrip("!. ").endswith("?"):
        # "Why is it humming? I take a look" ends in a deed, which is what counts.
        after = body.rpartition("?")[2].strip()
        deed = Words(_without_opening(after))
        if deed.starts("looking") and not deed.telling[1:]:
            body = f"look at {body.partition('?')[0]}"
        elif (_is_a_deed(deed) or _is_rhetorical(body, deed)) and not (
            to and deed.starts("talking")
        ):
            body = after
    words = Words(_without_opening(proposed if tentative else body), MOST_WORDS)
    asks = not tentative and not ordered_to and is_question(words)
    remark = (
        bool(words.words)
        and (words.opens_with("remarking") or _is_speech(words))
        and words.words[1:2] != ["said"]
        and only_states(" ".join(sentences(words.text)[1:]))
    )
    ordered = bool(ordered_to) or (bool(to) and not (asks or remark) and _in_the_party(here, to))
    return Utterance(whole, ordered_to or to, words, asks, tentative, ordered)


def _is_rhetorical(text: str, after: Words) -> bool:
    """'Two ships blew up? Nobody touches it until...' only repeats what was said."""
    echoed = Words(text.rpartition("?")[0])
    return not (echoed.opens_with("open") or echoed.opens_with("asking")) and bool(
        after.telling[3:]
    )


def _is_a_deed(line: Words) -> bool:
    """'Rifles do not hum' has its verb second, where a deed has it first."""
    noun_first = line.words[1:2] in (["dont"], ["do"], ["doesnt"], ["cant"], ["never"])
    return bool(line.telling) and not (is_statement(line) or noun_first or is_question(line))


def _without_proposing(text: str) -> str:
    """A proposal may open the line, or be its last sentence."""
    if text.casefold().startswith("if "):
        return text  # "If we go back, can we still make it?" only supposes
    *before, last = re.split(r"(?<=[.!?,]) ", text)
    if before and _PROPOSES.match(last):
        return f"{' '.join(before)} {_PROPOSES.sub('', last)}"
    return _PROPOSES.sub("", text)


def as_an_order(here: Situation, said: Utterance) -> Utterance | None:
    """'Could Reyes jam it?' proposes that Reyes does."""
    words = said.body.words
    words = [words[0], *words[2:]] if words[1:2] == ["the"] else words
    named = (
        here.who.people(Words(" ".join(words[1:2]))) if words[0] in as_written("proposing") else []
    )
    if not (here.open and words[2:] and named and _in_the_party(here, named[0][1])):
        return None
    return Utterance(said.whole, named[0][1], Words(" ".join(words[2:])), False, True, True)


def as_second_hand(here: Situation, said: Utterance) -> Utterance | None:
    """'What does Reyes think?' asks Reyes."""
    found = re.match(
        r"(?i)what(?:['’]s| does| would) (.+?) (think|reckon|say|make of|suggest)\b(.*)",
        said.body.text,
    )
    people = here.who.people(Words(found[1])) if found and len(found[1].split()) <= 2 else []
    if not (found and people and here.who.can_be_addressed(people[0][1])):
        return None
    body = Words(f"what do you {found[2]}{found[3]}")
    return Utterance(said.whole, people[0][1], body, True, False, False)


def as_supposed(said: Utterance) -> Utterance | None:
    """'What happens if we rush it?' proposes rushing it, so that the stakes are shown."""
    found = re.match(r"(?i)(?:what (?:happens|would happen) )?if (?:i|we) ([^,]+)", said.body.text)
    body = Words(found[1].rstrip("?") if found else "")
    return Utterance(said.whole, "", body, False, True, False) if body.telling else None


def as_reported(here: Situation, said: Utterance) -> Utterance | None:
    """'I sit down with Reyes and ask how she is' is a question for Reyes."""
    if not (found := _REPORTS_A_QUESTION.fullmatch(said.body.text)):
        return None
    key = here.who.addressee_key(Words(found["whom"])) or here.who.addressee_key(
        Words(found["lead"])
    )
    pronoun = Words(found["whom"]).has("pronouns") or not (
        found["whom"] or Words(found["lead"]).telling
    )
    pronoun &= not any(noun_kind(each) == "person" for each in Words(found["lead"]).telling)
    nouns = [w for w in Words(found["whom"]).words if noun_kind(stem(w)) == "person"]
    key = key or ("" if here.free else next(iter(nouns), ""))
    pronoun |= found["whom"].startswith(" the ") and not here.free
    key = key or said.to or (here.who.other_party() if pronoun else "")
    return (
        Utterance(said.whole, key, Words(f"ask {found['asked']}"), False, False, False)
        if key
        else None
    )


def _is_speech(line: Words) -> bool:
    """Whether it is all statements, or asks to be told. "The lever, now!" only looks like one."""
    asking = line.words[0] == "tell" and line.words[1:2] in (["me"], ["us"])
    return asking or (only_states(line.text) and not line.opens_with("narrating"))


def _is_dead(here: Situation, key: str) -> bool:
    node = here.play.state.world.nodes.get(key)
    return bool(node and node.dead)


def _in_the_party(here: Situation, key: str) -> bool:
    return key in here.play.people and here.play.people[key].here


def _called(here: Situation, clause: Words) -> str:
    """Whom a clause calls by name, if it does nothing else: 'Go on then Kwan'."""
    rest = Words(" ".join(word for word in clause.words if word not in as_written("noises")))
    if not rest.words or len(rest.words) > 3:
        return ""
    if rest.words[1:] and rest.opens_with("honorifics"):
        rest = Words(" ".join(rest.words[1:]))
    if rest.words[-1] in as_written("polite-address") or "-".join(rest.words) in as_written(
        "polite-address"
    ):
        return here.who.other_party() or here.who.last_mentioned()
    found = here.who.addressee(rest)
    if clause.opens_with("plain-no") and found and found[0] not in here.who.names:
        return ""  # "no radio" calls nobody
    if not (found or rest.words[1:] or here.free):
        named = clause.opens_with("honorifics")
        return here.who.other_party() if named or noun_kind(rest.stems[0]) == "person" else ""
    naming = {word for word, _ in here.who.people(rest)} | here.who.words_for(
        found[1] if found else ""
    )
    naming.update(each for each in rest.stems[:-1] if noun_kind(each) == "person")
    return found[1] if found and naming.issuperset(rest.stems) else ""


def _without_opening(text: str) -> str:
    words = text.split()
    while (
        words[1:]
        and Words(words[0]).words[:1]
        and Words(words[0]).words[0] in as_written("openers")
    ):
        words = words[1:]
    joined = " ".join(words)
    return _INTENDS.sub("", joined) or joined


def _without_order(here: Situation, text: str) -> tuple[str, str]:
    """'Have Reyes climb it' and 'tell Reyes to climb it' are 'climb it', for Reyes."""
    found = re.match(
        r"(?i)(?:(?:i|we) )?(?:(?:have|let|send) (?:the )?(\S+)(?: to)?"
        r"|(?:tell|ask|order|get|want) (?:the )?(\S+) to) (.+)",
        text,
    )
    if not found:
        return text, ""
    name = Words(found[1] or found[2])
    if not as_written("anyone").isdisjoint(name.words):
        return found[3], ""
    people = [key for _, key in here.who.people(name) if _in_the_party(here, key)]
    joint = found[3].split()[0].casefold() in as_written("not-an-order")
    return (found[3], people[0]) if people and not joint else (text, "")
