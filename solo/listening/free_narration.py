"""What the player tells in free play: a goal, a journey, a newcomer, or how things are."""

import re

from solo.listening import clauses
from solo.listening.lexicon import Words, as_written, noun_kind, stem
from solo.words import capital, with_article

_WE = r"(?:(?:i|we)(?:['’](?:ll|re|m|d)| am| are| will)? )"
_STATED_GOAL = re.compile(
    r"(?i)(?:our|my|the|new)(?: new| next| real| main| first)?"
    r" (?:goal|aim|mission|job|plan|quest|objective|task|orders)(?: now| here)?"
    r"(?: is| are|:)(?: to)? (.+)"
    rf"|{_WE}(?:swear|vow|must|decide|here|(?:have |were |been )*(?:sent|hired|ordered)(?: here)?)"
    r" to (?!go |head )(.+)"
    rf"|{_WE}(?:take|accept) the (?:job|case|mission)(?::| to| of) (.+)"
    r"|.{0,30}\b(?:goal|mission|quest)[\w ]{0,20}: (.+)"
)
_HINTED_GOAL = re.compile(
    rf"(?i)(?:{_WE}?(?:(?:looking|searching|hunting) for|on the trail of)|{_WE}after)"
    r" (?P<sought>.+)"
    rf"|{_WE}(?:really )?"
    r"(?:want|need|have|would like|mean|hope|got|going|intend|plan|aim|decide|set out)"
    r" to (?P<deed>.+)"
)
_DEADLINE = re.compile(
    r"(?i)\b(?:in|have|got|within) (?:about |only |just |less than |under )?(?:\w+ ){1,2}"
    r"(?:minute|hour|day)s?\b|\b(?:have|got) until\b|running (?:out|low)"
)
_PARTICLES = (
    r"(?: (?:on|back|over|down|up|out|off|inside|our way|my way|north|south|east|west|straight"
    r"|across|along|home|deeper|further|course|sail|\w+ly))*"
)
_JOURNEY = re.compile(
    rf"(?i){_WE}?(?:(?:just|all|now|then|let['’]?s|\w{(3,)}ly) )*(?P<verb>\w+)(?:"
    rf"(?P<how>{_PARTICLES}) (?:to|into|towards?|onto|aboard|(?P<bound>for))"
    r"| (?P<along>down|up|inside|across)"
    r"| (?P<at>at|on|in|in at)"
    r"|(?P<object>(?: \w+){1,6}?) (?:to|into|towards?)"
    r"|(?P<direct>))"
    r" (?P<place>(?:(?:the|an?|our|my|his|her|their|that|some) |(?-i:(?=[A-Z]))).+)"
)
_AFTER_A_PLACE = re.compile(
    r"(?i)[,.;:!]| (?:and|with|where|to (?!the)|so|because|while|as|before|in search|looking"
    r"|if|until|making|at (?:dawn|dusk|night|once)|ourselves|together|instead|first|now)\b|$"
)
_NEWCOMER = re.compile(
    r"(?i)(?:suddenly,? |then |just then,? )?(?:(?:there|it|that)(?:['’]s| is) |(?:i|we) "
    r"(?:meet|find|see|spot|notice|run into|bump into|come across|look for) )?an? (.+)"
)
_WHEN = re.compile(
    r"(?i)^(?:(?:that|the next|next|by|at|in the) (?:evening|night|morning|afternoon|day|dawn|dusk)"
    r"|(?:\w+ ){0,3}later|meanwhile|afterwards|eventually|finally|at last|soon|yeah|yes|ok"
    r"|(?:no, )?i (?:just )?meant?),? "
)
_CUT = re.compile(
    r"(?i)\b(?:cut|skip)(?: ahead)? to (?:(?:\w+ ){1,3}(?:at|in) )?"
    r"((?:the (?!chase)|(?-i:[A-Z])).+)"
)
_OFF_TO = re.compile(
    r"(?i)(?:^|[,.!] )(?:(?:up|down|off|on|over|back|away) to|next stop[,:]?) ((?:the|that) .+)"
)
_NAMED = re.compile(
    r"\b(?:called|named|name is|name['’]s|It['’]s) ([A-Z][\w'’-]+(?: [A-Z][\w'’-]+)?)"
)
_NOT_PLACES = ("person", "machine", "container", "body", "writing", "creature", "weapon")


def without_time(text: str) -> str:
    """The line without an opening such as "That evening"."""
    return _WHEN.sub("", text)


def stated_goal(text: str) -> str:
    found = next(filter(None, map(_STATED_GOAL.match, clauses.sentences(text))), None)
    return _as_a_thread(next(filter(None, found.groups()))) if found else ""


def hinted_goal(text: str) -> str:
    """'We are looking for the convoy' may be the adventure's aim, or only this moment's."""
    parts = re.split(r"[.!;] |(?:,|,? and|,? so) (?=we[ '’]|I[ '’])", text)
    for at, part in enumerate(parts):
        if found := _HINTED_GOAL.match(part):
            goal = _as_a_thread(found["deed"] or f"find {found['sought']}")
            # "Find it" means nothing in a list without what came before it.
            leaning = at and not {"it", "them", "him", "her"}.isdisjoint(Words(goal).words[:3])
            before = parts[at - 1][:1].lower() + parts[at - 1][1:]
            return f"{goal} ({before})"[:150] if leaning else goal
    return ""


def deadline(text: str) -> str:
    """The name for a clock, from 'the storm will hit in four hours'."""
    found = next(filter(_DEADLINE.search, re.split(r"[.!;] |, (?:so|and) ", text)), "")
    return capital(found.rstrip(".!"))[:50].rpartition(" ")[0] if found[50:] else found.rstrip(".!")


def trimmed(phrase: str) -> str:
    """A noun phrase without whatever follows it."""
    return _AFTER_A_PLACE.split(phrase)[0][:80]


def _as_a_thread(text: str) -> str:
    return capital(text).rstrip(".!")[:150]


def destination(text: str) -> str:
    """Where a line goes, which may turn out to be a person or a thing in the room."""
    text = without_time(text)
    going = re.match(
        r"(?i)we\b|\w+ (?:lead|take|drive|guide|show)s us", "".join(clauses.sentences(text)[-1:])
    )
    if going and Words(text).has("journeying") and (place := last_place(text)):
        return place
    if cut := _CUT.search(text) or _OFF_TO.search(text):
        return _AFTER_A_PLACE.split(cut[1])[0][:80]
    for sentence in reversed(clauses.sentences(text)):
        for part in re.split(r",? (?:and then|and|then|so) |, ", sentence):
            found = _JOURNEY.match(part.strip())
            if found and _is_a_journey(found):
                return _AFTER_A_PLACE.split(found["place"])[0][:80]
    return ""


def last_place(text: str) -> str:
    """The last place that a line takes anyone to, whatever its verb."""
    found = re.finditer(
        r"(?i)\b(?:(?:in)?to|reach|at|(?:off|out|head|make) for) "
        r"(?=((?:the|an?|that|\w+['’]s) [^,.;:!]+))",
        text[:400],
    )
    places = [re.split(r" (?:in)?to (?:the|an?) ", trimmed(each[1]))[0] for each in found]
    return next((each for each in reversed(places) if _is_a_known_place(each)), "")


def _is_a_known_place(phrase: str) -> bool:
    words = Words(phrase).words[1:]
    ends = (at for at, word in enumerate(words) if word in as_written("after-a-noun"))
    return Words(" ".join(words[: next(ends, None)][-1:])).has("places")


def _is_a_journey(found: re.Match[str]) -> bool:
    verb = Words(f"{found['verb']}{found['how'] or ''}")
    for group, kind in (
        ("bound", "setting-out"),
        ("at", "landing"),
        ("object", "bringing"),
        ("direct", "entering"),
    ):
        if found[group] is not None:
            return verb.has(kind)
    heading = " toward" in found[0] and not (verb.has("looking") or verb.has("attacking"))
    return heading or verb.has("travelling") or verb.has("setting-out")


def is_a_place(phrase: str) -> bool:
    head = person_in(phrase) or " ".join(_noun_phrase(phrase))
    return _is_a_known_place(phrase) or (
        bool(head) and noun_kind(Words(head).stems[-1]) not in _NOT_PLACES
    )


def _noun_phrase(phrase: str) -> list[str]:
    """'Old janitor', from 'the old janitor mopping in the corner'."""
    words = Words(re.split(r"[,.;:!?]", phrase)[0]).words
    words = re.sub(r"\bone (armed|eyed|legged)", r"one-\1", " ".join(words)).split()
    while words and words[0] in as_written("filler"):
        words = words[1:]
    ends = as_written("filler") | as_written("particles") | as_written("open") | {"whether"}
    cut = (at for at, word in enumerate(words) if word in ends or (at and word.endswith("ing")))
    return words[: next(cut, 4)]


def person_in(phrase: str, surely: bool = False) -> str:
    """The person that a phrase opens with. With `surely`, whatever it opens with is one."""
    words = _noun_phrase(phrase)
    # "Office" has the stem of "officer".
    people = [at for at, w in enumerate(words) if noun_kind(stem(w)) == "person" and w != "office"]
    # In "guard post" the person is only a label, where in "guard steps out" a verb follows.
    after = words[people[-1] + 1 :][:1] if people else []
    labelling = any(not re.search("[^s]s$", word) for word in after)
    labelling |= bool(re.search(r"(?:['’]s|s['’]) ", " ".join(phrase.split()[:3]) + " "))
    if people and (surely or not labelling):
        return " ".join(words[: people[-1] + 1])
    return " ".join(words[:2]) if surely else ""


def person_among(line: Words) -> str:
    """The first word for a kind of person, such as "clerk"."""
    return next((line.spelling(each) for each in line.telling if noun_kind(each) == "person"), "")


def newcomer(text: str) -> str:
    """The entry for someone whom a line brings on: any name that it gives, and what they are."""
    for sentence in re.split(r"(?<=[.!;]) |,? (?:and|but|when) (?=an? )", text[:400]):
        if not (found := _NEWCOMER.match(sentence)):
            continue
        named = _NAMED.search(text)
        if about := person_in(re.split(r" (?:called|named) ", found[1])[0], surely=bool(named)):
            return f"{named[1] if named else ''}, {with_article(about)}"
    return ""
