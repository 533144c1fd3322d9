"""The journal in Lonelog's digital form: Markdown, with the notation in code blocks."""

import json
import re
from collections.abc import Iterator
from itertools import count, groupby

from solo.journal.entries import Entry, Journal
from solo.publishing.markup import markdown
from solo.words import printable

_PROSE = ("scene", "heading", "story", "speech", "grave", "plan", "front", "fate")
_TAG = re.compile(r"(?i)\[(?=#?\w+:|/?combat\])")
_FACES = re.compile(r"\[[\d ]+\]")
_LAST_PART = re.compile(r"(: | = )(?!.*(: | = |\[))")  # a verdict, or else the total


def as_lonelog(journal: Journal) -> str:
    header = {"title": journal.title, "ruleset": journal.ruleset, "notes": journal.subtitle}
    fields = (
        f"{key}: {json.dumps(_safe(text), ensure_ascii=False)}" for key, text in header.items()
    )
    blocks, scenes = ["\n".join(["---", *fields, "---"]), f"# {_prose(journal.title)}"], count(1)
    for number, chapter in enumerate(journal.chapters, 1):
        blocks += [f"## Session {number}", f"*{_prose(chapter.title)}*"]
        fighting = False
        for prose, run in groupby(chapter.entries, lambda entry: entry.kind in _PROSE):
            if prose:
                blocks += [_paragraph(entry, scenes) for entry in run]
                continue
            rows: list[str] = []
            for entry in run:
                if entry.kind == "round" and not fighting:
                    rows.append("[COMBAT]")
                fighting = entry.kind == "round" or (fighting and entry.kind != "peace")
                rows += _notation(entry)
            blocks.append("\n".join(["```lonelog", *rows, "```"]))
    return "\n\n".join(blocks) + "\n"


def _safe(text: str) -> str:
    """Escapes text that Lonelog would read as a tag, an arrow or the end of a code block."""
    text = " ".join(printable(text).split()).replace("->", "→").replace("=>", "⇒")
    return _TAG.sub("⟦", text).replace("```", "'''")


def _prose(text: str) -> str:
    return markdown(_safe(text))


def _in_tag(text: str) -> str:
    return _safe(text).translate(str.maketrans("[]|", "⟦⟧¦"))


def _paragraph(entry: Entry, scenes: Iterator[int]) -> str:
    if entry.kind in ("scene", "heading"):
        return f"### S{next(scenes)} *{_prose(entry.text)}*"
    return _prose(entry.text)


def _notation(entry: Entry) -> list[str]:
    text = _safe(entry.text)
    match entry.kind:
        case "choice" | "move":
            return [f"@ {text}"]
        case "question":
            return [f"? {text}"]
        case "round":
            return ["Rd" + re.sub(r"\D*(\d+).*", r"\1", text)]
        case "peace":
            return ["[/COMBAT]"]
        case "clock":
            return [f"[Clock:{_in_tag(text)}]"]
        case "person":
            kind, _, tag = entry.text.partition(":")
            return [f"[{kind}:{_in_tag(entry.who)}{'|' if tag else ''}{_in_tag(tag)}]"]
        case "note":
            return [f"(note: {text})"]
        case "aside" if entry.who:
            name, closed = _in_tag(entry.text.partition(": ")[2]), entry.who == "closed"
            state = "Closed" if closed else "Open"
            return [f"[N:{name}]" if entry.who == "person" else f"[Thread:{name}|{state}]"]
        case "aside" if _FACES.search(text) and " = " in text:
            dice, _, total = text.rpartition(" = ")
            return [f"d: {dice} -> {total}"]
        case "aside":
            return [f"tbl: {text.replace(': ', ' -> ', 1) if ': ' in text else 'Spark -> ' + text}"]
    who = f"{_safe(entry.who)}: " if entry.who not in ("", "You") else ""
    return _rolls(who, text) if entry.kind == "roll" else [f"=> {who}{text}"]


def _rolls(who: str, text: str) -> list[str]:
    """A `d:` line for each roll in the text, with what follows it as its outcome."""
    groups: list[list[str]] = []
    for sentence in text.removesuffix(".").split(". "):
        if _FACES.search(sentence) or not groups:
            groups.append([])
        groups[-1].append(sentence)
    rows = []
    for roll, *after in groups:
        if not _FACES.search(roll):
            rows.append(f"=> {who}{'. '.join([roll, *after])}.")
        elif after:
            rows.append(f"d: {who}{roll} -> {'. '.join(after)}")
        else:
            verdict, found = _LAST_PART.subn(" -> ", roll, 1)
            rows.append(f"d: {who}{verdict}{'' if found else ' -> as rolled'}")
    return rows
