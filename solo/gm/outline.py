"""`solo outline`: a mission for a game master, as Markdown, a web page or a bare chart."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from statistics import mean

from solo.engine.content import AnyContent
from solo.gm import players as table
from solo.gm.causes import Causes
from solo.gm.chart import Chart
from solo.gm.full_outline import FullOutline
from solo.gm.outline_parts import LINK, Note, OutlineParts
from solo.gm.run_sheet import Cut, Entry, RunSheet
from solo.gm.sim import Job, simulate
from solo.narration.lines import Line
from solo.publishing.markup import html, markdown
from solo.words import counted

MOST_WORDS = 1800  # of a generated mission's outline, without the players' sheets
MINUTES_A_SCENE, MINUTES_A_FIGHT = 7, 25

_TIMED_RUNS = 8
_MARKUP = re.compile(r"(?s)<(style|title)>.*?</\1>|<[^>]*>")
_KEY = "Purple scenes can hold a fight. Green, yellow and red are the endings."
_MAP_KEY = "# wall, = cover, + shut door, / open door, ^ mines, @ the squad. Capitals are places."


@dataclass
class Page:
    title: str
    subtitle: str
    briefing: str
    truth: str
    advice: str
    timeline: list[Note]
    running: str
    people: list[Note]
    clues: list[Note]
    key: str
    scenes: list[Entry]
    sections: list[tuple[str, list[Note]]]  # those after the scenes
    maps: list[str]
    full: bool
    titled_graph: bool
    sheets: list[list[Line]] = field(default_factory=list)


def write(
    content: AnyContent,
    seed: str,
    form: str,
    runs: int,
    advance: Callable[[], object] = tuple,
    full: bool = False,
    players: int = 0,
) -> str:
    parts = OutlineParts(content, seed, players)
    chart = Chart(content.story, parts.titles)
    if form in ("mermaid", "dot"):
        return chart.mermaid() if form == "mermaid" else chart.dot()
    running = f"{_running_time(parts, runs)} {_playtest(parts, runs, advance)}".strip()
    causes, render = Causes(parts), _as_html if form == "html" else _as_markdown

    def after(cuts: int) -> Page:
        return _page(parts, RunSheet(parts, causes, cuts), running, full)

    def fits(cuts: int) -> bool:
        text = render(chart, after(cuts))
        return len((_MARKUP.sub("", text) if form == "html" else text).split()) <= MOST_WORDS

    limited = content.mission.dealt and not full
    page = after(bisect_left(range(RunSheet.most_cuts(parts)), True, key=fits) if limited else 0)
    page.sheets = table.sheets(content, seed, players) if players else []
    return render(chart, page)


def _as_html(chart: Chart, page: Page) -> str:
    text = html(
        "outline.html",
        title=page.title,
        page=page,
        chart=chart.drawing(),
        key=_KEY,
        map_key=_MAP_KEY,
    )
    return LINK.sub(r'<a href="#s\1">\1</a>', text)


def _page(parts: OutlineParts, sheet: RunSheet, running: str, full: bool) -> Page:
    mission, opening = parts.mission, parts.content.story.scene(parts.mission.opening)
    sections = [("Enemies", sheet.enemies()), ("Rules", [Note("", rules=sheet.crib())])]
    if full:
        whole = FullOutline(parts)
        scenes = [Entry(heading, "", notes) for heading, notes in whole.scenes()]
        blocks = parts.sample.reporter.stat_blocks(parts.content)
        sections = [
            ("Clocks", whole.clocks()),
            ("Between scenes", whole.junctions()),
            *((f"Deck: {name}", notes) for name, notes in whole.complications()),
            *sections,
            ("Stat blocks", [Note(name, rules="; ".join(rows)) for name, rows in blocks]),
        ]
    else:
        scenes = sheet.scenes()
    return Page(
        title=mission.title,
        subtitle=f"{parts.content.game.id} · seed {parts.seed} · {parts.for_whom()}",
        briefing=parts.words(mission.briefing or mission.blurb) or sheet.gist(opening, 3),
        truth=parts.words(mission.truth) or "It is what it appears to be.",
        advice=parts.words(mission.notes),
        timeline=sheet.timeline(),
        running=running,
        people=sheet.people(),
        clues=sheet.clues(),
        key="" if full else sheet.key(),
        scenes=scenes,
        sections=[(name, notes) for name, notes in sections if notes],
        maps=list(parts.maps),
        full=full,
        titled_graph=not sheet.lacks(Cut.TITLES_IN_MERMAID),
    )


def _running_time(parts: OutlineParts, runs: int) -> str:
    job = Job(parts.content, "careful")
    trials = [job(f"{parts.seed}-{run}") for run in range(max(1, min(runs, _TIMED_RUNS)))]
    scenes, fights = mean(len(t.route) for t in trials), mean(t.fights for t in trials)
    hours = max(1, round((scenes * MINUTES_A_SCENE + fights * MINUTES_A_FIGHT) / 30)) / 2
    length = "an hour" if hours == 1 else f"{hours:g} hours"
    return f"About {length}: {scenes:.0f} scenes, and {counted(round(fights), 'fight')}."


def _playtest(parts: OutlineParts, runs: int, advance: Callable[[], object]) -> str:
    if not runs:
        return ""
    report = simulate(Job(parts.content, "careful"), runs, parts.seed, advance=advance)
    text = f"In {runs} runs by a careful bot with a full squad: {report.success / runs:.0%} success"
    text += f", and {report.mean_deaths:.1f} deaths a run."
    for scene in list(report.deaths)[:1]:
        text += f" The deadliest scene is {parts.reference(scene)}."
    return text


def _as_markdown(chart: Chart, page: Page) -> str:
    anchors = [
        re.sub(r"[^\w\- ]", "", each.heading.lower()).replace(" ", "-") for each in page.scenes
    ]
    text = "\n\n".join(filter(None, _blocks(chart, page))) + "\n"
    return LINK.sub(
        lambda n: f"[{n[1]}](#{anchors[int(n[1]) - 1]})" if int(n[1]) <= len(anchors) else n[1],
        text,
    )


def _blocks(chart: Chart, page: Page) -> Iterator[str]:
    yield from (f"# {markdown(page.title)}", markdown(page.subtitle))
    yield from ("## Briefing", f"> {markdown(page.briefing)}", "## The truth", markdown(page.truth))
    yield from ("## Advice", markdown(page.advice)) if page.advice else ()
    yield from ("## Timeline", _notes(page.timeline)) if page.timeline else ()
    yield from ("## Running time", markdown(page.running))
    yield from ("## The graph", f"```mermaid\n{chart.mermaid(page.titled_graph)}```", _KEY)
    for name, notes in (("People", page.people), ("Clues", page.clues)):
        yield from (f"## {name}", _notes(notes)) if notes else ()
    yield from ("## Scenes", markdown(page.key))
    for scene in page.scenes:
        yield from (f"### {markdown(scene.heading)}", markdown(scene.text), _notes(scene.rows))
    for name, notes in page.sections:
        yield from (f"## {markdown(name)}", _notes(notes))
    yield from ("## Maps", markdown(_MAP_KEY)) if page.maps else ()
    for number, picture in enumerate(page.maps, 1):
        yield from (f"Map {number}", f"```\n{picture}\n```")
    for heading, *lines in page.sheets:
        rows = "\n".join(line.text.replace("`", "'") for line in lines if line.tone == "table")
        yield from (f"## Sheet: {markdown(heading.text)}", f"```\n{rows}\n```" if rows else "")
        yield from (markdown(line.text) for line in lines if line.tone != "table")


def _notes(notes: list[Note], depth: int = 0) -> str:
    rows = []
    for note in notes:
        parts = ((note.lead, "**{}.**"), (note.aloud, "*{}*"), (note.rules, "{}"))
        text = " ".join(shape.format(markdown(text)) for text, shape in parts if text)
        if text:
            rows.append(f"{'  ' * depth}- {text}")
        if note.under:
            rows.append(_notes(note.under, depth + bool(text)))
    return "\n".join(filter(None, rows))
