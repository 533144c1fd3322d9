"""Pages, columns and tips."""

import pytest

from solo.narration.lines import system, table
from solo.session.view import Offer
from solo.terminal import autoplay, launch
from solo.terminal.columns import width_of
from solo.terminal.layout import Block, Layout, as_text
from solo.terminal.pages import pages_of
from solo.terminal.tips import Tips


def block(name, rows, heading=False):
    return Block([[("", name)]] * rows, heading)


def paged(blocks, height):
    return [as_text(page).replace("\n", "") for page in pages_of(blocks, height)]


def test_a_page_ends_before_a_heading_or_else_after_a_paragraph():
    blocks = [block("a", 3), block("H", 1, True), block("b", 2), block("m", 4)]
    assert paged(blocks, 10) == ["aaaHbbmmmm"]
    assert paged(blocks, 7) == ["aaa", "Hbbmmmm"]
    assert paged(blocks, 6) == ["aaaHbb", "mmmm"]
    assert paged(blocks, 4) == ["aaa", "Hbb", "mmmm"]
    assert paged([block("m", 5)], 2) == ["mm", "mm", "m"]


@pytest.mark.parametrize("name", ["Ito", "伊藤さくら", "Zoe\u0308"])
def test_columns_align_by_display_width(name):
    layout = Layout(40)
    offer = Offer(command="", label=f"Ask {name}", hint=None, odds=0.5, test=f"{name} 3D")
    rows = [*layout.offer(1, offer), *layout.line(system(name, "heading"))]
    assert [width_of(row) for row in as_text(rows).splitlines()] == [39, 39]
    prose = as_text(list(layout.line(system(f"{name} " * 30, lead=name))))
    assert max(map(width_of, prose.splitlines())) <= 39 and prose.count(name) == 31
    (row,) = as_text(layout.lines(table([f"{name:<14}|"]))).splitlines()
    assert width_of(row) == 15


def test_notes_and_hints_share_rows_only_when_the_turn_would_not_fit():
    view = launch.start("troopers", "a", saving=False).view
    view.lines = [system("Swarm +1", "clock"), system("Bursts -5.")]
    view.options = [Offer(command="", label="Run", hint="Quick.", odds=None, test=None)]
    assert len(Layout(80).view(view, menu=True)) == 5
    tight = as_text(Layout(80, height=2).view(view, menu=True))
    assert tight == "  Swarm +1  Bursts -5.\n  1  Run  Quick.\n"


def tips_in(game, turns):
    session, tips, shown = launch.start(game, "tips", saving=False), Tips(), []
    for _ in range(turns):
        shown += [line.text for line in tips.tip(session.now, room=True)]
        session.send("auto")
    return shown


def test_a_tip_that_games_share_is_shown_once():
    first, second = tips_in("troopers", 8), tips_in("empire", 8)
    assert first[0].startswith("Type a number") and second
    assert any("your own words" in text for text in first)
    assert not set(first) & set(second)


@pytest.mark.parametrize("line", ["auto 0", "auto 1001", "auto fight", "auto", "note auto 3"])
def test_only_a_possible_run_of_moves_is_split_up(line):
    assert list(autoplay.moves(launch.start("troopers", "a", saving=False), line)) == [line]


def at_first_fight(game):
    session = launch.start(game, "ramp", saving=False)
    while not session.view.board:
        session.send("auto")
    return session


def test_a_games_first_fight_starts_with_three_plans_and_the_rest_can_be_typed():
    now = at_first_fight("troopers").now
    listed = [each for each in now.options if each.listed]
    assert len(listed) == 3 and any(each.advised for each in listed)
    now.state.run.fought = "cleared"
    later = {each.command for each in now.decision.options(now.play) if each.listed}
    assert len(later) > 3 and later <= {each.command for each in now.options}
