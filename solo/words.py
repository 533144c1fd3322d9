"""Small English helpers, and making untrusted text safe to print."""

import re
from collections.abc import Sequence
from functools import lru_cache
from unicodedata import normalize

# Control codes, direction overrides, and the surrogates that undecodable input leaves behind.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_TAKES_AN = re.compile(r"(?i)(?!uni|us[eu]|eu|one\b|once)[aeiou]|hour|hon[eo]|heir|8|1[18]\b")
_IRREGULAR = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go"}
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda code: " " if code[0] == "\t" else "\ufffd", text)


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """One spelling for a name however it was typed: 'Bug Hole...There' is bug-hole-there."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", normalize("NFKC", text).casefold())))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_article(noun: str) -> str:
    return f"{'an' if _TAKES_AN.match(noun) else 'a'} {noun}"


def plural_verb(verb: str) -> str:
    """The form that goes with 'you' and 'they': 'fires' becomes 'fire'."""
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if verb.endswith("ies") and verb not in ("dies", "lies", "ties", "unties"):
        return verb[:-3] + "y"
    if verb.endswith(("sses", "shes", "ches", "xes", "zzes", "oes")):
        return verb[:-2]
    return verb.removesuffix("s")


def spelled(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def counted(number: int, noun: str, plural: str = "s") -> str:
    return f"{number} {noun}{'' if number == 1 else plural}"


def times(name: str, number: int) -> str:
    return f"{name} ×{number}" if number > 1 else name


def joined(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def percent(chance: float) -> str:
    """A rounded percentage that shows 0% or 100% only when that is exact."""
    rounded = int(100 * chance + 0.5)
    return f"{min(99, max(1, rounded)) if 0 < chance < 1 else rounded}%"


def ranges(spans: Sequence[tuple[int, int]]) -> str:
    shown = [str(low) if low == high else f"{low}-{high}" for low, high in spans[:8]]
    return ", ".join(shown) + (", ..." if len(spans) > 8 else "")
