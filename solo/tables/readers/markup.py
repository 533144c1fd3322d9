"""Turns other tools' links, HTML and inline rolls into plain text."""

import html
import re

from solo.dice import notation
from solo.errors import SoloError

# Private-use marks, which carry a slot and its words through the cleaning.
_OPEN, _DIVIDE, _CLOSE = "\ue000", "\ue001", "\ue002"
_MARKED = re.compile(f"{_OPEN}([^{_OPEN}{_DIVIDE}]*){_DIVIDE}([^{_OPEN}{_CLOSE}]*){_CLOSE}")

_INSIDE = r"([^\[\]]{0,500})"
_LABEL = r"(?:\{([^{}]{0,500})\})?"
_INLINE_ROLL = re.compile(r"\[\[(/\w+ ?)?((?:[^\[\]]|\[[^\[\]]*\]){0,200})\]\]" + _LABEL)
_ENRICHER = re.compile(rf"(?:@|&(?:amp;)?)(\w{{1,30}})\[{_INSIDE}\]{_LABEL}")
_LINK = re.compile(rf"!?\[{_INSIDE}\]\((?:[^()]|\([^()]*\)){{0,500}}\)")
_BREAKS = "p|br|div|li|ul|ol|h[1-6]|table|tr|td|th|tbody|thead|hr|blockquote|section"
_SPANS = "a|b|i|u|s|em|strong|span|code|sup|sub|img|font|mark|small|del|ins"
_TAG = re.compile(rf"(?i)</?(?:({_BREAKS})|{_SPANS})(?:\s+[\w-]+=[^<>]*)?\s*/?>")
_HIDDEN = re.compile(r"(?is)<(script|style)\b[^<>]*>[^<]*</\1>|<!--[^<>]*-->")


def slot(name: str, words: str) -> str:
    """Marks dice or a table to be rolled at this point of a row. Listings show `words`."""
    return f"{_OPEN}{name}{_DIVIDE}{words}{_CLOSE}"


def is_dice(text: str) -> bool:
    try:
        notation.parse(text)
    except SoloError:
        return False
    return "d" in text.lower()


def clean(text: str) -> str:
    if "[" in text:
        text = _LINK.sub(r"\1", _ENRICHER.sub(_enriched, _INLINE_ROLL.sub(_bracketed, text)))
    if "<" in text:
        text = _TAG.sub(lambda tag: " " if tag[1] else "", _HIDDEN.sub("", text))
    # Only whole entities: html.unescape alone would read "salt&pepper&copy" as one.
    text = re.sub(r"&#?\w{1,30};", lambda entity: html.unescape(entity[0]), text)
    return " ".join(text.split())


def plain(text: str) -> str:
    return _MARKED.sub(r"\2", text)


def as_template(text: str) -> str:
    return _MARKED.sub(r"{\1}", text.replace("{", "{{").replace("}", "}}"))


def _bracketed(found: re.Match[str]) -> str:
    """Converts Foundry's [[1d4]] and [[/save con 15]], or a wiki's [[Note|words]]."""
    command, inside, label = found.groups("")
    if label:
        return label
    if not command and is_dice(inside):
        return slot(inside, inside)
    if not command:
        return inside.rpartition("|")[2].partition("#^")[0].replace("#", ": ").strip(": ")
    words = [word.rpartition("=")[2] for word in inside.partition("#")[0].split()]
    return " ".join(word for word in words if word not in ("true", "false", "average"))


def _enriched(found: re.Match[str]) -> str:
    """Converts Foundry's enrichers, such as @UUID[address]{words} and &Reference[Stunned]."""
    kind, inside, label = found.groups("")
    if label or kind in ("UUID", "Compendium", "Embed"):
        return label or inside.split(" ")[0].rpartition(".")[2]
    return inside.partition("|")[0].split(" apply=")[0].rpartition("=")[2]
