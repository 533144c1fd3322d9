"""Commands that change nothing: `look`, `sheet`, `squad`, `lists`, `log`, `why` and `rules`."""

from solo.combat.rules import rules_of
from solo.engine import acquaintance
from solo.engine.content import Topic
from solo.errors import SoloError, suggest
from solo.freeplay import asides, strangers, threads
from solo.narration import campaigns, fights
from solo.narration.lines import Line, bar, system
from solo.narration.reasons import explain
from solo.session import history
from solo.session.position import Position
from solo.session.timeline import Timeline
from solo.story.campaign import FREE
from solo.typed_numbers import whole_number
from solo.words import capital, joined, slug

_ANSWERS_LISTED = 6


def look(timeline: Timeline, text: str) -> list[Line]:
    now = timeline.now
    sights = (
        [name.replace("-", " ") for name in asides.things(now.play)]
        if now.state.fight is None
        else []
    )
    return [*now.memory.scene, *([system(", ".join(sights), lead="See")] if sights else [])]


def sheet(timeline: Timeline, text: str) -> list[Line]:
    now = timeline.now
    met = {slug(p.name): p for p in now.state.people.values() if p.standing != "away"}
    met |= {slug(person.name): person for person in strangers.listed(now.play)}
    named = [person for key, person in met.items() if key.startswith(slug(text))]
    person = now.play.player if slug(text) in ("", "me") else met.get(slug(text))
    if person is None and (enemy := _enemy_sheet(now, slug(text), exactly=bool(named))):
        return enemy
    if person is None and len(named) != 1:
        raise SoloError(f"Nobody here is called '{text[:40]}'.{suggest(text, met)}")
    lines = now.reporter.sheet(now.teller(), person or named[0])
    lines += campaigns.career(now.teller(), person or named[0])
    return lines + (_things(now) if person is now.play.player else [])


def _things(now: Position) -> list[Line]:
    names = [node.name for node in now.state.world.of_squad("holds").values()]
    return [system(capital("; ".join(names)), lead="Have")] if names else []


def _enemy_sheet(now: Position, wanted: str, exactly: bool) -> list[Line]:
    """By id or name for one in the fight, or by kind at any time."""
    play, rules = now.play, rules_of(now.content.game)
    kinds, present = rules.kinds(play.stats), rules.enemies(play) if now.state.fight else {}
    names = {enemy: (kind, enemy) for enemy, kind in present.items()}
    names |= {f"{slug(kinds[k].name)}-{e[1:]}": (k, e) for e, k in present.items()}
    for kind, block in kinds.items():
        first = next((enemy for enemy in present if present[enemy] == kind), "")
        names |= dict.fromkeys((kind, slug(block.name)), (kind, first))
    begun = [name for name in names if name.startswith(wanted) and wanted[2:] and not exactly]
    if (found := names.get(wanted) or names.get(next(iter(begun), ""))) is None:
        return []
    return fights.enemy_sheet(play, found[0], now.reporter.enemy_numbers(play, *found), found[1])


def squad(timeline: Timeline, text: str) -> list[Line]:
    return timeline.now.reporter.roster(timeline.now.teller()) + _past(timeline.now)


def _past(now: Position) -> list[Line]:
    """What a campaign remembers."""
    record, memories = now.state.campaign, now.content.campaign.memories
    if record is None:
        return []
    lines = [system(memories[name]) for name in record.memories if name in memories]
    if names := [now.teller().full_name(now.state.people[who]) for who in record.dead]:
        if record.losses > len(names):
            names.append(f"{record.losses - len(names)} before them")
        lines.append(system(f"The roll of the dead: {joined(names)}.", "grave"))
    return lines


def lists(timeline: Timeline, text: str) -> list[Line]:
    book, world = timeline.now.state.notebook, timeline.now.state.world
    lines = [system(fact, lead="Known") for fact in acquaintance.facts(timeline.now.play)]
    answers = [node for node in world.nodes.values() if node.kind == "answer"][-_ANSWERS_LISTED:]
    lines += [system(f"{each.name} {each.about}", lead="Asked") for each in answers]
    lines += _things(timeline.now)
    for thread in book.threads:
        track = bar(book.progress.get(thread, 0), threads.TRACK)
        lines.append(system(f"{thread}  {track}", lead="Thread"))
    lines += [system(person, lead="Person") for person in book.people]
    lines += [system(f"{c.name}  {bar(c.filled, c.size)}", lead="Clock") for c in book.clocks]
    return lines or [system("Nothing yet. What you learn, carry and pursue is listed here.")]


def log(timeline: Timeline, text: str) -> list[Line]:
    count = whole_number(text or "3", 1, 100_000, "The number of turns")
    lines: list[Line] = []
    for turn, annotations in history.turns(timeline.save, count):
        if turn.number:
            lines.append(system(f"Turn {turn.number}: {turn.label}", "echo"))
        lines += history.as_shown(turn, annotations)
    return lines


def source(topic: Topic) -> str:
    return "book and ours" if topic.book and topic.ours else "book" if topic.book else "ours"


def why(timeline: Timeline, text: str) -> list[Line]:
    now = timeline.now
    if now.foreign:
        rolls = [line for line in now.lines if line.kind == "roll"]
        return [*rolls, system("Another version of solo played that turn. Only its dice are kept.")]
    reasons = list(explain(now.teller(), now.reporter, now.events))
    if not reasons:
        return [system("No dice were rolled in the last turn.")]
    topics = now.content.topics
    lines = [system(f"Why: turn {now.number}", "heading")]
    lines += [Line("roll", f"{reason} ({key}: {source(topics[key])})") for reason, key in reasons]
    return [*lines, system("`rules TOPIC` gives any rule named in brackets.")]


def rules(timeline: Timeline, text: str) -> list[Line]:
    topics, wanted = timeline.now.content.topics, slug(text)
    if not wanted:
        return [system(f"Rules: {', '.join(topics)}.")]
    by_name = [key for key, t in topics.items() if wanted in key or wanted in slug(t.title)]
    by_text = [key for key, t in topics.items() if wanted in slug(f"{t.book} {t.ours}")]
    found = [wanted] if wanted in topics else by_name or by_text
    if not found:
        raise SoloError(f"There is no rule about '{text[:40]}'.{suggest(text, topics)}")
    topic = topics[found[0]]
    lines = [system(topic.title, "heading")]
    lines += [
        system(rule, lead=by) for by, rule in (("Book", topic.book), ("Ours", topic.ours)) if rule
    ]
    return lines + ([system(f"See also: {', '.join(found[1:8])}.")] if found[1:] else [])


def recap(timeline: Timeline) -> list[Line]:
    """Enough to pick up the thread after a week away."""
    return _story_so_far(timeline.now) + restart_notice(timeline.now)


def restart_notice(now: Position) -> list[Line]:
    if not now.restarted:
        return []
    since = "this round's" if now.state.fight else "the last"
    notice = f"Another version of solo saved this, so play goes on from {since} decision."
    return [system(notice), *now.unsaved]


def _story_so_far(now: Position) -> list[Line]:
    teller, run, story = now.teller(), now.state.run, now.content.story
    lines = [system(f"{story.mission.title} · seed {now.state.seed} · turn {now.number}", "title")]
    if not run.route:
        return lines
    if run.ending:
        return lines + now.lines + _past(now)
    trail = [teller.caption(story.scene(visit.scene).title) for visit in run.route]
    if run.mission == FREE:
        trail += now.state.notebook.scenes
    about = [f"You are {teller.full_name(now.play.player)}."]
    if len(trail) > 1:
        about.append(f"So far: {' → '.join(trail[-6:-1])}.")
    if run.fallen:
        about.append(f"Dead: {joined([now.state.people[who].name for who in run.fallen])}.")
    if run.goal:
        about.append(f"Your goal: {teller.caption(now.play.beat(run.goal).goal)}.")
    if run.mission == FREE and now.state.notebook.threads:
        about.append(f"Threads: {'; '.join(now.state.notebook.threads[-5:])}.")
    scene = now.memory.scene
    latest = [line for line in now.lines if line not in scene]
    scene_began = bool(scene) and scene[0] in now.lines and now.state.fight is None
    return [*lines, system(" ".join(about)), *(scene if scene_began else scene[:2] + latest)]
