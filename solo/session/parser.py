"""Works out what a typed line means: a number, a command, a prefix or a synonym."""

from collections.abc import Mapping
from contextlib import suppress

from solo.engine.step import Option
from solo.errors import SoloError
from solo.narration.lines import Line
from solo.session.documented_forms import (
    LIST_COMMANDS,
    NUMBER,
    SPOKEN,
    Unknown,
    by_name,
    is_sentence,
    match,
    numbered,
)
from solo.session.position import Position
from solo.words import slug

# An option, a command's name with the rest of the line, or an answer that changes nothing.
Meaning = Option | tuple[str, str] | list[Line]

_LISTENED_TO = ("try", "ask", "examine", "talk")

_TAKE_TEXT = ("note",)
_TAKE_NOTHING = (
    "look",
    "squad",
    "map",
    "lists",
    "why",
    "inspire",
    "redo",
    "reload",
    "quit",
)


def understand(now: Position, text: str, commands: Mapping[str, str]) -> Meaning:
    """`commands` gives the command that each name and alias stands for."""
    verb, _, rest = text.partition(" ")
    if now.decision and now.decision.takes_text:
        return by_name(now, text) or _command(text, commands) or _documented(now, text, commands)
    if number := NUMBER.fullmatch(text):
        return numbered([option for option in now.options if option.listed], number[1])
    if found := by_name(now, text):
        return found
    if command := _command(text, commands):
        if command[0] == "try" and not slug(rest):
            raise SoloError("Try what? Say it in your own words, as in: try listen at the door")
        if command[0] == "try" and (found := by_name(now, rest)):
            return found
        if _is_speech(now, verb, command, commands):
            return _listen(now, text)
        return command
    if "?" in text and slug(text):
        return _listen(now, text)
    try:
        return _documented(now, text, commands)
    except Unknown as error:
        if not _worth_hearing(now, text):
            raise SoloError(str(error)) from None
    except SoloError as refusal:
        # A terse line is a typed command, whose own refusal says most.
        terse = text.count(" ") < 2 or not is_sentence(text)
        if terse or (verb.casefold() in LIST_COMMANDS and now.state.fight is None):
            raise
        if now.decision and not now.decision.improvising:
            with suppress(SoloError):
                if not _only_lists_the_answers(heard := _listen(now, text)):
                    return heard
            raise refusal
    return _listen(now, text)


def _only_lists_the_answers(heard: Meaning) -> bool:
    from solo.listening.situation import question_put_by

    return bool((asked := question_put_by(heard)) and not asked.guessed)


def _documented(now: Position, text: str, commands: Mapping[str, str]) -> Meaning:
    found = match(now, text, commands)
    return understand(now, found, commands) if isinstance(found, str) else found


def _listen(now: Position, text: str) -> Meaning:
    from solo.listening import hearing

    return hearing.hear(now.situation(text), text)


def _command(text: str, commands: Mapping[str, str]) -> tuple[str, str] | None:
    verb, _, rest = text.partition(" ")
    return (commands[verb.casefold()], rest.strip()) if verb.casefold() in commands else None


def _is_speech(
    now: Position, verb: str, command: tuple[str, str], commands: Mapping[str, str]
) -> bool:
    """Whether a line that starts with a command's name is plain English: 'set up an ambush'."""
    name, rest = command
    first = slug(rest).partition("-")[0]
    if name in _LISTENED_TO:
        return True
    if not rest or name in _TAKE_TEXT:
        return False
    if name == "undo" or (name == "rewind" and " " in rest):
        return not rest.isdecimal()
    if name in _TAKE_NOTHING or verb.casefold() in ("i", "me"):
        return True
    if name == "who":
        return (
            is_sentence(rest)
            or rest.endswith("?")
            or first in ("is", "was", "are", "am", "has", "can")
        )
    if name == "help":
        here = any(slug(person.name) == first for person in now.state.people.values())
        return len(rest.split()) > 2 or (first not in commands and (here or is_sentence(rest)))
    if name == "roll" and first in ("and", "to"):
        return True
    dice = name == "roll" and first in ("a", "an", "on", "for")
    return first in SPOKEN and not dice


def _worth_hearing(now: Position, text: str) -> bool:
    from solo.listening import hearing

    if " " in text:
        return bool(slug(text))
    return hearing.is_english(now.situation(text), text)
