"""`solo outline`: a mission for a game master, as Markdown, a web page or a bare chart."""

from collections.abc import Callable, Iterator
from typing import TypedDict

from solo.engine.content import AnyContent
from solo.gm.chart import Chart
from solo.gm.outline_parts import Note, OutlineParts
from solo.gm.sim import Job, simulate
from solo.publishing.markup import html, markdown

_KEY = "Purple scenes can hold a fight. Green, yellow and red are the endings."


class _Page(TypedDict):
    title: str
    subtitle: str
    briefing: str
    truth: str
    playtest: str
    cast: list[tuple[str, str]]
    clocks: list[Note]
    scenes: list[tuple[str, list[Note]]]
    junctions: list[Note]
    decks: list[tuple[str, list[Note]]]
    blocks: list[tuple[str, list[str]]]
    key: str


def write(
    content: AnyContent, seed: str, form: str, runs: int, advance: Callable[[], object] = tuple
) -> str:
    parts = OutlineParts(content, seed)
    chart = Chart(content.story, parts.titles)
    if form in ("mermaid", "dot"):
        return chart.mermaid() if form == "mermaid" else chart.dot()
    mission = content.mission
    opening = next((note.aloud for _, notes in parts.scenes()[:1] for note in notes), "")
    page: _Page = {
        "title": mission.title,
        "subtitle": f"{content.game.id} · seed {seed} · names and odds are for the squad below",
        "briefing": parts.words(mission.briefing or mission.blurb) or opening,
        "truth": parts.words(mission.truth) or "It is what it appears to be.",
        "playtest": _playtest(parts, runs, advance),
        "cast": parts.cast(),
        "clocks": parts.clocks(),
        "scenes": parts.scenes(),
        "junctions": parts.junctions(),
        "decks": parts.complications(),
        "blocks": parts.sample.reporter.stat_blocks(content),
        "key": _KEY,
    }
    if form == "html":
        return html("outline.html", chart=chart.drawing(), **page)
    return "\n\n".join(_markdown(chart, page)) + "\n"


def _playtest(parts: OutlineParts, runs: int, advance: Callable[[], object]) -> str:
    if not runs:
        return "It has not been simulated."
    report = simulate(Job(parts.content, "careful"), runs, parts.seed, advance=advance)
    low, high = report.intervals["success"]
    shares = (f"{getattr(report, result) / runs:.0%} {result}" for result in ("partial", "failure"))
    success = f"{report.success / runs:.0%} success ({low:.0%} to {high:.0%})"
    text = f"In {runs} runs by a careful bot: {success}, {' and '.join(shares)}"
    text += f", with {report.mean_deaths:.1f} deaths a run."
    for scene, deaths in list(report.deaths.items())[:1]:
        where = f"{parts.numbers[scene]}, {parts.titles[scene]}"
        text += f" The deadliest scene is {where}, with {deaths / runs:.1f}."
    return text


def _markdown(chart: Chart, page: _Page) -> Iterator[str]:
    yield from (f"# {markdown(page['title'])}", markdown(page["subtitle"]))
    yield from ("## Briefing, to hand out", f"> {markdown(page['briefing'])}")
    yield from ("## The truth", markdown(page["truth"]), "## Playtest", markdown(page["playtest"]))
    yield from ("## The graph", f"```mermaid\n{chart.mermaid()}```", _KEY, "## Cast")
    yield "\n".join(f"- **{markdown(name)}.** {markdown(about)}" for name, about in page["cast"])
    yield from ("## Clocks", _notes(page["clocks"]) or "None.", "## Scenes")
    for heading, notes in page["scenes"]:
        yield f"### {markdown(heading)}"
        if notes and notes[0].aloud and not notes[0].lead:
            yield from filter(None, (f"> {markdown(notes[0].aloud)}", markdown(notes[0].rules)))
            notes = notes[1:]
        if notes:
            yield _notes(notes)
    if page["junctions"]:
        yield from ("## Junctions", _notes(page["junctions"]))
    if page["decks"]:
        yield "## Complications"
    for name, notes in page["decks"]:
        yield from (f"### {markdown(name)}", _notes(notes))
    yield "## Stat blocks"
    for name, rows in page["blocks"]:
        yield f"**{markdown(name)}**" + "".join(f"\\\n{markdown(row)}" for row in rows)


def _notes(notes: list[Note], depth: int = 0) -> str:
    rows = []
    for note in notes:
        parts = ((note.lead, "**{}.**"), (note.aloud, "*{}*"), (note.rules, "{}"))
        text = " ".join(shape.format(markdown(text)) for text, shape in parts if text)
        if text:
            rows.append(f"{'  ' * depth}- {text}")
        if note.picture:
            fenced = ["```", *note.picture.split("\n"), "```"]
            rows += [f"{'  ' * (depth + 1)}{row}" for row in fenced]
        if note.under:
            rows.append(_notes(note.under, depth + bool(text)))
    return "\n".join(rows)
