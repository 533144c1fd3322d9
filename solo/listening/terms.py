"""What the game's words mean and how things are done, for a player who asks."""

import re
from functools import cache

from msgspec import Struct

from solo.documents import reader
from solo.documents.shape import shape
from solo.listening.lexicon import FOLDER, Words, of_class, question_words, stemmed
from solo.listening.situation import Situation

_DEFINING = re.compile(
    r"(?i)what(?:['’]s| is| are| was)(?: the (?:hell|heck))?(?: meant by)? "
    r"(?!in |on |that$)(?P<a>.+)"
    r"|what (?:does|do) (?P<b>.+) (?:mean|do|stand for|count|measure)\b"
    r"|how (?:does|do) (?P<c>.+) work|(?:explain|define) (?P<d>.+)"
    r"|who(?:['’]s| is| are) (?:the )?(?P<e>.+)"
)
_ALIKE, _NEAR = 0.8, 0.6  # the share of their words that two questions must have in common


class Term(Struct):
    names: str
    answer: str


class HowTo(Struct):
    asks: list[str]
    answer: str


class Glossary(Struct, rename="kebab"):
    terms: list[Term]
    how_to: list[HowTo]


@cache
def _glossaries(game: str) -> list[Glossary]:
    files = (FOLDER / "terms" / f"{name}.yaml" for name in (game, "common"))
    return [shape(reader.read_bundled(each), Glossary) for each in files]


@cache
def _meanings(game: str) -> dict[str, str]:
    terms = (term for each in _glossaries(game) for term in each.terms)
    return {name: term.answer for term in terms for name in stemmed(term.names)}


@cache
def _questions(game: str) -> list[tuple[frozenset[str], str]]:
    every = (entry for each in _glossaries(game) for entry in each.how_to)
    return [(_gist(Words(asked)), entry.answer) for entry in every for asked in entry.asks]


def meaning(here: Situation, line: Words) -> str:
    """For "what is a nuke?" or "what does DR mean?". The scene's own things come first."""
    found = _DEFINING.match(line.text)
    if not found:
        return ""
    subject = Words(next(filter(None, found.groups())))
    stems = [each for each in subject.content if each not in of_class("vague") | {"mean"}]
    outright = line.has("of-rules") or bool(re.search(r"(?i)\b(?:an?|is meant)\b", line.text))
    if (
        not stems
        or subject.says("third-person")
        or (not outright and (here.thing(subject) or here.who.people(subject, False)))
    ):
        return ""
    name, meanings = "-".join(stems), _meanings(here.play.game.id)
    everyday = outright or not (here.mention(stems) or "the" in subject.words)
    tried = [name, *([f"{name}-mean"] if everyday else [])]
    exact = next((meanings[each] for each in tried if each in meanings), "")
    return exact or (mentioned(here, subject) if line.has("of-rules") else "")


def mentioned(here: Situation, line: Words) -> str:
    """The meaning of the longest term in a line."""
    meanings = _meanings(here.play.game.id)
    found = sorted(line.grams & meanings.keys(), key=lambda name: (-name.count("-"), name))
    return meanings[found[0]] if found else ""


def how_to(here: Situation, line: Words, loosely: bool = False) -> str:
    """The answer to the written question that is most like this one, if any is like enough."""
    gist = _gist(line.without(word for word, _ in here.who.people(line, by_title=False)))

    def likeness(entry: tuple[frozenset[str], str]) -> float:
        return 2 * len(gist & entry[0]) / (len(gist) + len(entry[0]))

    best = max(_questions(here.play.game.id), key=likeness)
    enough = len(gist & best[0]) > 2 or (gist == best[0] and not line.says("third-person"))
    return best[1] if enough and likeness(best) >= (_NEAR if loosely else _ALIKE) else ""


def _gist(line: Words) -> frozenset[str]:
    """Its words, and those that say what kind of question it is."""
    words = {*line.content} - question_words() - of_class("vague") - {"just"}
    kind = line.stems[:2] if line.stems[1:2] in (["mani"], ["much"], ["far"]) else line.stems[:1]
    return frozenset({*words, "-".join(kind)})
