"""An option that a line points to by its place in the list or its odds."""

import re

from solo.engine.step import Option
from solo.listening import clauses
from solo.listening.lexicon import Words, as_written, in_order
from solo.listening.situation import Situation
from solo.words import percent

_PERCENT = re.compile(r"(?i)(\d+|[a-z]+(?:[- ][a-z]+)?) ?(?:%|per ?cent\b)")


def pointed_at(here: Situation, line: Words, options: list[Option]) -> Option | None:
    """'The second one', 'number two', 'the fifty percent one' or 'the safer one'."""
    parts = clauses.phrases(line.text)
    if "?" in line.text or not options:
        return None
    for part in parts:
        # In "First, we search", the word is not a place in the list.
        if part is parts[0] and not part.words[1:] and line.words[2:]:
            continue
        if not part.says("negations") and (
            found := _by_position(here, part, options) or _by_odds(part, line, options)
        ):
            return found
    return None


def _by_position(here: Situation, part: Words, options: list[Option]) -> Option | None:
    skipped = as_written("yes") | as_written("noises") | as_written("choosing")
    words = [word for word in part.words if word not in skipped]
    if words[1:] and words[-1] in as_written("after-an-ordinal") and words[0] != "number":
        words.pop()
    counted = len(words) == 2 and words[0] in as_written("before-a-number")
    if len(words) != 1 + counted:
        return None
    marked = counted or not {"the", "one", "option"}.isdisjoint(part.words)
    if not (
        marked or words[0].isdecimal() or as_written("yes").issuperset({*part.words} - {*words})
    ):
        return None  # "you go first", "you two"
    places = {"top": 0, "former": 0, "latter": 1, "bottom": len(options) - 1}
    if here.play.state.fight is None:  # there, "the last one" is an enemy
        places["last"] = len(options) - 1
    places |= {"middle": 1} if len(options) == 3 and "one" in part.words else {}
    places |= {word: at for at, word in enumerate(in_order("ordinals"))}
    places |= {str(at + 1): at for at in range(len(options))}
    places |= {word: at for at, word in enumerate(in_order("cardinals")) if at or counted}
    at = places.get(words[-1], len(options))
    return options[at] if at < len(options) else None


def _by_odds(part: Words, line: Words, options: list[Option]) -> Option | None:
    rolled = {option.odds: option for option in reversed(options) if option.odds is not None}
    if stated := _PERCENT.search(part.text):
        wanted = f"{_number(Words(stated[1]).words)}%"
        found = [o for o in options if o.odds is not None and percent(o.odds) == wanted]
        return found[0] if len(found) == 1 and not line.has("declining") else None
    if not rolled or not part.has("a-choice"):
        return None
    # An option with no roll may be the safest or the worst, which its odds cannot tell.
    comparable = part.has("of-odds") or all(option.odds is not None for option in options)
    if part.has("likeliest") and comparable:
        return rolled[max(rolled)]
    return rolled[min(rolled)] if part.has("unlikeliest") else None


def _number(words: list[str]) -> int:
    values = {word: at + 1 for at, word in enumerate(in_order("cardinals"))}
    values |= {word: 10 * (at + 1) for at, word in enumerate(in_order("tens"))}
    if "hundred" in words:
        return 100
    return sum(int(word[:3]) if word.isdecimal() else values.get(word, 0) for word in words)


def is_reference(line: Words) -> bool:
    """Whether a line speaks of an option, as in "the one where we run" or "the quiet one"."""
    skipped = as_written("yes") | as_written("noises") | as_written("choosing") - {"the"}
    words = [word for word in line.words if word not in skipped]
    return words[:1] == ["the"] and not as_written("after-an-ordinal").isdisjoint(words[1:4])
