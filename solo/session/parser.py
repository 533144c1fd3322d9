"""Works out what a typed line means: a number, a command, a prefix or a synonym."""

import re
from collections.abc import Callable, Mapping
from difflib import get_close_matches

from solo.engine.step import Option
from solo.errors import SoloError, suggest
from solo.freeplay.menu import FreePlayMenu
from solo.session.position import Position
from solo.story.campaign import FREE
from solo.words import joined, slug

_FILLER = frozenset(
    {
        "the",
        "a",
        "an",
        "at",
        "to",
        "on",
        "go",
        "take",
        "and",
        "it",
        "them",
        "that",
        "bug",
        "nearest",
    }
)

Meaning = Option | tuple[str, str]  # an option, or a command's name and the rest of the line


def understand(now: Position, text: str, commands: Mapping[str, str]) -> Meaning:
    """`commands` gives the command that each name and alias stands for."""
    decision, options, typed = now.decision, now.options, slug(text)
    listed = [option for option in options if option.listed]
    verb, _, rest = text.partition(" ")
    free_text = bool(decision and decision.takes_text)

    if not free_text and (number := re.fullmatch(r"([0-9]+)[.)]?", text)):
        return _numbered(listed, number[1])
    by_command = (option for option in options if typed == slug(option.command))
    if found := next(by_command, None) or next((o for o in options if typed in o.aliases), None):
        return found
    if verb.casefold() in commands:
        return commands[verb.casefold()], rest.strip()
    bare = "-".join(word for word in typed.split("-") if word not in _FILLER)
    if not free_text and (found := next((o for o in options if bare in o.aliases), None)):
        return found
    if decision and (found := decision.typed(now.play, text)):
        return found
    if decision and decision.settled and (found := now.content.game.typed_order(now.play, text)):
        return found

    words = typed.split("-")
    started = sorted({name for key, name in commands.items() if key.startswith(verb.casefold())})
    for fits in _LOOSER if typed else ():
        matches = [option for option in options if fits(now, option, words)]
        matches = [option for option in matches if option.listed] or matches
        if len(matches) == 1 and (rest or not started):
            return matches[0]
        if len(matches) > 12 and len(verbs := {o.command.split()[0] for o in matches}) == 1:
            raise SoloError(f"There are {len(matches)} of those. `help {min(verbs)}` lists them.")
        if matches and (started or fits is not _in_label):
            names = [option.command for option in matches[:12]] + started
            raise SoloError(f"'{text[:40]}' could be {joined(names, 'or')}. Which?")
    if len(started) == 1:
        return started[0], rest.strip()
    if started:
        raise SoloError(f"'{verb}' could be {joined(started, 'or')}. Which?")
    raise SoloError(_puzzled(now, text, commands))


def _numbered(listed: list[Option], digits: str) -> Option:
    if not listed:
        raise SoloError("The mission is over. `undo` goes back, and `quit` leaves.")
    if len(digits) > 4 or not 1 <= int(digits) <= len(listed):
        raise SoloError(f"Choose a number from 1 to {len(listed)}.")
    return listed[int(digits) - 1]


def _begins(words: list[str], name: list[str]) -> bool:
    # A number is never short for another: w1 is not w10.
    pairs = zip(words, name, strict=False)
    return all(
        full == word if word[-1].isdigit() else full.startswith(word) for word, full in pairs
    )


def _names(option: Option) -> list[list[str]]:
    return [name.split("-") for name in (slug(option.command), *option.aliases)]


def _abbreviates(now: Position, option: Option, words: list[str]) -> bool:
    words = [words[0], *(word for word in words[1:] if word not in _FILLER)]
    return any(len(name) == len(words) and _begins(words, name) for name in _names(option))


def _starts(now: Position, option: Option, words: list[str]) -> bool:
    return any(len(name) > len(words) and _begins(words, name) for name in _names(option))


def _in_label(now: Position, option: Option, words: list[str]) -> bool:
    if not option.listed:
        return False
    label = slug(f"{option.command} {now.worded(option)[0]}").split("-")
    telling = [word for word in words if word not in _FILLER]
    return (
        bool(telling)
        and all(
            word in label or (len(word) > 3 and any(each.startswith(word) for each in label))
            for word in telling
        )
        and len("".join(telling)) > 2
    )


_LOOSER: tuple[Callable[[Position, Option, list[str]], bool], ...] = (
    _abbreviates,
    _starts,
    _in_label,
)


def _puzzled(now: Position, text: str, commands: Mapping[str, str]) -> str:
    known = [option.command for option in now.options] + list(commands.values())
    verb = text.split()[0].casefold()
    if now.state.run.mission == FREE and verb in FreePlayMenu.verbs and now.decision:
        return f"Settle what is in hand first; `{verb}` can wait. `look` shows your options."
    for guess in (text, verb):
        hint = suggest(guess, known)
        if get_close_matches(guess[:80].casefold(), known, cutoff=0.75) and f"'{verb}'" not in hint:
            return f"I don't know '{text[:40]}'.{hint}"
    if now.decision and now.decision.improvising and text[0].isalpha():
        return f"That is not on the menu. To do it anyway, type: try {text[:60]}"
    return f"I don't know '{text[:40]}'. Type a number from the menu, or `help`."
