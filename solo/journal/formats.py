"""The journal as Markdown and as a web page."""

from collections.abc import Iterator

from solo.journal.entries import Chapter, Entry, Journal
from solo.publishing.markup import html, markdown
from solo.saves.records import Member

_SHAPES = {
    "scene": "### {}",
    "heading": "### {}",
    "choice": "**› {}**",
    "question": "**› {}**",
    "note": "> {}",
    "aside": "> {}",
    "plan": "**{}.**",
    "front": "> {}",
    "fate": "**{}**",
}


def as_html(journal: Journal) -> str:
    return html("journal.html", title=journal.title, journal=journal, summary=_summary)


def _summary(entries: list[Entry]) -> str:
    """What a folded run of mechanics shows: the round and the plan chosen, or its first line."""
    headline = [entry.text for entry in entries if entry.kind in ("round", "move")]
    return " · ".join(headline) or entries[0].with_who


def as_markdown(journal: Journal) -> str:
    blocks = [f"# {markdown(journal.title)}", markdown(journal.subtitle)]
    if journal.front:
        steps = (f"- {markdown(step)}, after {markdown(after)}." for after, step in journal.arc)
        blocks += ["## The front", *map(markdown, journal.front), *filter(None, ["\n".join(steps)])]
    for chapter in journal.chapters:
        blocks += _chapter(chapter)
    blocks += ["## The roster", _members(journal.roster)] if journal.roster else []
    blocks += ["## The fallen", _members(journal.fallen)]
    return "\n\n".join(blocks) + "\n"


def _chapter(chapter: Chapter) -> Iterator[str]:
    yield f"## {markdown(chapter.title)}" + (f" ({chapter.result})" if chapter.result else "")
    if chapter.route:
        yield f"Route: {markdown(' → '.join(chapter.route))}"
    for mechanics, entries in chapter.passages():
        if mechanics:
            yield "\n".join(f"- {markdown(entry.with_who)}" for entry in entries)
        else:
            yield from (_SHAPES.get(e.kind, "{}").format(markdown(e.text)) for e in entries)


def _members(members: list[Member]) -> str:
    rows = (f"- **{markdown(m.name)}**: {markdown(m.about)}".removesuffix(": ") for m in members)
    return "\n".join(rows) or "Nobody."
