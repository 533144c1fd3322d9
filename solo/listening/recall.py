"""Answers from what the player has been shown in earlier turns."""

from solo.listening.lexicon import Words, alike, of_class, words_of
from solo.listening.situation import Situation, sentences_of
from solo.narration.lines import HEADINGS, Line

_MOST = 3  # sentences in an answer
_A_SCREEN = 20  # lines
_NOT_THE_STORY = ("tip", "echo", "title", "table", *HEADINGS)
_OF_THE_GAME = ("Could", "Oracle", "Spark", "Rule")


def about(here: Situation, subject: Words) -> str:
    """The first things that were said about someone or something."""
    return " ".join(_having(here.earlier(), subject)[:_MOST])


def latest(here: Situation, subject: Words) -> str:
    """The last thing that was said about it."""
    return " ".join(_having(here.earlier(), subject)[-1:])


def lately(here: Situation, subject: Words) -> str:
    """The same, if it was said in the present scene."""
    lines = here.earlier()
    start = max((at for at, line in enumerate(lines) if line.tone == "scene"), default=0)
    return " ".join(_having(lines[start:], subject)[-1:])


def last_lines(here: Situation) -> list[Line]:
    """About a screenful."""
    return here.earlier()[-_A_SCREEN:]


def _having(lines: list[Line], subject: Words) -> list[str]:
    """The sentences, oldest first, that have all of these words or others like them."""
    if not (wanted := {*subject.telling} - of_class("vague") - of_class("recalling-words")):
        return []
    ways = [
        {word, *alike(word)} if wanted - {word} or word in of_class("life") else {word}
        for word in wanted
    ]
    found: dict[str, None] = {}
    for line in filter(_is_story, lines):
        sentences = sentences_of(line.text)
        for at, sentence in enumerate(sentences):
            if all(words_of(sentence).grams & each for each in ways):
                following = sentences[at + 1 : at + 2]
                carried_on = [each for each in following if words_of(each).opens_with("them-or-it")]
                found[" ".join((sentence, *carried_on))] = None
    return list(found)


def _is_story(line: Line) -> bool:
    return line.kind != "roll" and line.tone not in _NOT_THE_STORY and line.lead not in _OF_THE_GAME
