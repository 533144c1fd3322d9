"""`map`: the scenes seen and the ways not taken. It names no scene that has not been seen."""

import re

from solo.engine import cast
from solo.narration import campaigns
from solo.narration.lines import Line, system, table
from solo.session.position import Position
from solo.session.timeline import Timeline
from solo.story.campaign import FREE
from solo.story.mission import Beat, Choice


def draw(timeline: Timeline, text: str) -> list[Line]:
    now = timeline.now
    war = campaigns.map_of(now.play)
    if war and now.state.run.ending:
        return [system("The front", "heading"), *war, *campaigns.legend(now.play)]
    if now.state.run.mission == FREE and (framed := now.state.notebook.scenes):
        return [system("The way so far", "heading"), *table([f"  ● {each}" for each in framed])]
    story, route, teller = now.content.story, now.state.run.route, now.teller()
    titles = {visit.scene: teller.caption(story.scene(visit.scene).title) for visit in route}
    rows = []
    for visit in route:
        last = visit is route[-1]
        rows.append(
            f"  ● {titles[visit.scene]}"
            + ("  ← you are here" if last and not now.state.run.ending else "")
        )
        went = {to for at in visit.taken for to in story.leads_to(visit.scene, story.beats[at])}
        for at in visit.offered:
            choice = story.beats[at]
            leads = story.leads_to(visit.scene, choice)
            if at not in visit.taken and leads and set(leads) != went:
                where = "?" if leads[1:] else titles.get(leads[0], "?")
                rows.append(f"  ├╌ {_label(now, choice)} ╌▷ {where}")
        rows += [f"  │ {_label(now, story.beats[at])}" for at in visit.taken]
    legend = system("● seen   │ what you did   ╌▷ a way not taken")
    return [system("The way so far", "heading"), *table(rows), legend, *war]


def battlefield(now: Position) -> list[Line]:
    """What goes above the board. A drawn map has its own key, and any other board needs one."""
    key = [] if now.reporter.drawing(now.play) else now.tips("board")
    return [system("The battlefield", "heading"), *map(system, key)]


def _label(now: Position, choice: Beat) -> str:
    """A past choice's text. Roles outside the cast become 'someone', as they may have changed."""
    assert isinstance(choice, Choice)
    content, roles = now.content, now.state.run.roles
    passing = cast.role_names(content) - {*content.mission.cast, "you"}

    def blur(slot: re.Match[str]) -> str:
        return "someone" + (slot[2] or "") if slot[1].casefold() in passing else slot[0]

    text = re.sub(r"\{([\w-]+)\??(?:\.[\w-]+)?(['’]s| \w+)?(?::\w+)?\}", blur, choice.do)
    return now.teller().fill(text, {**roles, "you": now.state.player})
