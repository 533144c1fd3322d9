"""The player's words, with their pronouns turned so that someone else can say them back."""

import re

from solo.words import capital

_LONGEST_LABEL = 48  # characters
_TO_YOU = {
    "i": "you",
    "me": "you",
    "my": "your",
    "myself": "yourself",
    "i'm": "you're",
    "i've": "you've",
    "i'll": "you'll",
    "i'd": "you'd",
}
_TO_YOU_ALL = {
    "we": "you",
    "us": "you",
    "our": "your",
    "ours": "yours",
    "ourselves": "yourselves",
    "we're": "you're",
    "we've": "you've",
    "we'll": "you'll",
}
_TO_ME = {
    "you": "I",
    "your": "my",
    "yours": "mine",
    "yourself": "myself",
    "you're": "I'm",
    "you've": "I've",
    "you'll": "I'll",
    "you'd": "I'd",
}
_AGREEMENT = (
    (r"\b(is|of|are) mine\b", r"\1 yours"),
    (r"\b[Aa]re I\b", "am I"),
    (r"\bI are\b", "I am"),
    (r"\b[Ww]ere I\b", "was I"),
    (r"\bI were\b", "I was"),
    (r"\b[Aa]m you\b", "are you"),
    (r"\b[Yy]ou am\b", "you are"),
    (r"\b[Ww]as you\b", "were you"),
    (r"\b[Yy]ou was\b", "you were"),
)
# "You" is a subject after one of these, and otherwise an object.
_BEFORE_A_SUBJECT = (
    r"(?:do|does|did|are|were|have|had|will|would|can|could|should|\w+n't|\w+'d|what|why|how"
    r"|where|when|who|if|that|before|after|until|since|because|and|but|so|think|know)"
)


def _swapped(text: str, swaps: dict[str, str]) -> str:
    text = re.sub(r"[\w']+", lambda word: swaps.get(word[0].casefold(), word[0]), text)
    for wrong, right in _AGREEMENT:
        text = re.sub(wrong, right, text)
    return text


def narrated(text: str) -> str:
    """As the game master would tell it: 'I pat my dog' becomes 'you pat your dog'."""
    return _swapped(text.replace("’", "'"), _TO_YOU | _TO_YOU_ALL)


def as_a_label(deed: str) -> str:
    """'I ram my truck into it' becomes 'Ram your truck into it'. Empty if it would be too long."""
    words = re.sub(r"(?i)^(?:i|we)(?:['’]ll)? (?:all |just )?", "", deed).rstrip(".!? ")
    plain = len(words) <= _LONGEST_LABEL and not re.search(r"[.!?;:]|^(?i:i|we)\b", words)
    return capital(narrated(words)) if plain else ""


def repeated(question: str) -> str:
    """As the person asked would repeat it: 'Are you my contact?' becomes 'Am I your contact?'"""
    question = re.sub(r"(?i)\bof you\b", "of us", question)
    question = re.sub(r"(?i)\byou (two|three|four|lot|all|guys|people)\b", "we", question)
    words = _swapped(question.replace("’", "'").rstrip("?!. "), _TO_YOU | _TO_ME).split()
    for at, word in enumerate(words[1:], 1):
        if word.rstrip(",") == "I" and not re.fullmatch(_BEFORE_A_SUBJECT, words[at - 1].lower()):
            words[at] = word if words[at - 1] in ("am", "was") else word.replace("I", "me")
    return f"{capital(' '.join(words))}?"
