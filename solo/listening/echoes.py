"""The player's words, with their pronouns turned so that the game master can say them back."""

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
    "we": "you",
    "us": "you",
    "our": "your",
    "ours": "yours",
    "ourselves": "yourselves",
    "we're": "you're",
    "we've": "you've",
    "we'll": "you'll",
}


def narrated(text: str) -> str:
    """As the game master would tell it: 'I pat my dog' becomes 'you pat your dog'."""
    text = re.sub(
        r"[\w']+", lambda word: _TO_YOU.get(word[0].casefold(), word[0]), text.replace("’", "'")
    )
    return re.sub(r"\byou was\b", "you were", re.sub(r"\byou am\b", "you are", text))


def as_a_label(deed: str) -> str:
    """'I ram my truck into it' becomes 'Ram your truck into it'. Empty if it would be too long."""
    words = re.sub(r"(?i)^(?:i|we)(?:['’]ll)? (?:all |just )?", "", deed).rstrip(".!? ")
    plain = len(words) <= _LONGEST_LABEL and not re.search(r"[.!?;:]|^(?i:i|we)\b", words)
    return capital(narrated(words)) if plain else ""
