"""A line's sentences and clauses, and whether each asks, states or does something."""

import re

from solo.listening.lexicon import MOST_CHARACTERS, MOST_WORDS, Words, as_written, of_class

_SENTENCE_END = re.compile(r"(?<!\bMr\.)(?<!\bMrs\.)(?<!\bDr\.)(?<=[.!?;])\s+")
_JOINT = re.compile(r",? (?:and then|and|then|so|but) |[,:] ")
_MOST_PARTS = 5  # each is read as a line of its own, which takes time
_TAGGED = re.compile(  # "there's an egg in it, isn't there?"
    r"(?i)(?P<what>.+), (?P<verb>is|are|was|were|do|does|did)n['’]?t (?:there|it|he|she|they|you)\?"
)


def sentences(text: str) -> list[str]:
    return [each for each in _SENTENCE_END.split(text[:MOST_CHARACTERS]) if Words(each).words]


def phrases(text: str) -> list[Words]:
    """What stands between its punctuation marks."""
    found = (Words(each) for each in re.split(r"[,.;:!?]", text[:MOST_CHARACTERS]))
    return [each for each in found if each.words]


def is_question(line: Words) -> bool:
    if not line.words:
        return False
    if "?" in line.text or line.opens_with("open"):
        return True
    # "Have Reyes climb it" and "do it" are orders.
    subject = not as_written("subjects").isdisjoint(line.words[1:2])
    ordering = line.opens_with("also-orders") and not subject
    return line.opens_with("asking") and not ordering


def is_statement(line: Words) -> bool:
    """Whether a sentence says what is so, where a deed says what the player does."""
    if re.match(r"(?i)\W*we['’]re (?!\w+ing\b|off\b)", line.text):
        return True
    if line.words[:1] in (["i"], ["we"]):
        return not as_written("states-of-mind").isdisjoint(line.words[1:2])
    if line.words[:1] == ["so"]:
        return is_statement(Words(" ".join(line.words[1:])))
    if line.words[:1] == ["you"] and line.words[1:2] in (["two"], ["lot"], ["all"]):
        return False
    return line.opens_with("stating") or not as_written("being").isdisjoint(line.words[1:2])


def only_states(text: str) -> bool:
    said = (Words(each) for each in sentences(text))
    return all(is_statement(each) or as_written("noises").issuperset(each.words) for each in said)


def question_in(line: Words, fullest: bool = False) -> Words:
    """A line's last question, or its fullest. "A pardon for what?" is turned round."""
    parts = [Words(each, MOST_WORDS) for each in sentences(line.text)]
    asked = [each for each in parts if is_question(each)] or parts or [line]
    starts = as_written("asking") | as_written("open")
    last = max(
        reversed(asked),
        key=lambda each: (
            not starts.isdisjoint(each.words[:1]),
            min(len({*each.telling} - of_class("vague")), 2 if fullest else 1),
        ),
    )
    if not last.words or last.words[0] in starts:
        return last
    if tagged := _TAGGED.fullmatch(last.text):
        return Words(f"{tagged['verb']} {tagged['what']}?")
    for joint in re.finditer(r"[,:] (?:so |but |and )?|^(?i:so|now|but|and) ", last.text):
        if not starts.isdisjoint((rest := Words(last.text[joint.end() :])).words[:1]):
            return rest
    if last.words[-1] in as_written("open") or last.words[-2:] == ["what", "exactly"]:
        late = next(word for word in last.words if word in as_written("open"))
        return Words(f"{late} {' '.join(word for word in last.words if word != late)}?")
    return last


def deeds(text: str) -> list[str]:
    """The parts of a line that could be its move by themselves, the last first."""
    whole = [each for each in sentences(text) if not is_statement(Words(each))]
    parts = [part for each in whole for part in _JOINT.split(each)]
    found = dict.fromkeys((*reversed(whole), *reversed(parts)))
    doing = (each for each in found if each != text and Words(each).telling)
    return [each for each in doing if not is_statement(Words(each))][:_MOST_PARTS]


def without_remarks(line: Words) -> Words:
    """Its sentences that do something, if it has any."""
    doing = [each for each in sentences(line.text) if not is_statement(Words(each))]
    return Words(" ".join(doing), MOST_WORDS) if doing else line
