"""Pages, columns and tips."""

import re

import pytest

from solo.games import GAMES
from solo.narration.lines import Line, system, table
from solo.session.commands import COMMANDS
from solo.session.view import Offer
from solo.terminal import autoplay, launch
from solo.terminal.columns import width_of
from solo.terminal.layout import Block, Layout, as_text
from solo.terminal.pages import paged, pages_of, pages_of_turn
from solo.terminal.tips import Tips


def block(name, rows, heading=False):
    return Block([[("", name)]] * rows, heading, heading)


def cut_up(blocks, height):
    return [as_text(page).replace("\n", "") for page in pages_of(blocks, height)]


def test_a_page_ends_before_a_heading_or_else_after_a_paragraph():
    blocks = [block("a", 3), block("H", 1, True), block("b", 2), block("m", 4)]
    assert cut_up(blocks, 10) == ["aaaHbbmmmm"]
    assert cut_up(blocks, 7) == ["aaa", "Hbbmmmm"]
    assert cut_up(blocks, 6) == ["aaaHbb", "mmmm"]
    assert cut_up(blocks, 4) == ["aaa", "Hbb", "mmmm"]
    assert cut_up([block("m", 5)], 2) == ["mm", "mm", "m"]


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


def shown(view, height):
    return [as_text(page) for page in paged(Layout(80, height=height), view, menu=True)]


def test_lines_share_rows_only_when_that_saves_a_pause():
    view = launch.start("troopers", "a", saving=False).view
    view.lines = [system("Swarm +1", "clock"), system("Bursts -5.")]
    view.lines += [Line("story", "It is dark."), Line("story", "It is wet.")]
    view.options = [Offer(command="", label="Run", hint="Quick.", odds=0.5, test="Legs")] * 3
    assert shown(view, 13)[0].count("\n") == 13
    (tight,) = shown(view, 5)
    assert tight.startswith("  Swarm +1  Bursts -5.\nIt is dark. It is wet.\n  1  Run  Quick.  ")
    assert tight.endswith("Legs  50%\n")
    view.lines.append(Line("story", "It goes on. " * 70))
    told, _ = shown(view, 12)[:2]
    assert "It is dark.\n\nIt is wet." in told


def tips_in(game, turns):
    session, tips, found = launch.start(game, "tips", saving=False), Tips(), []
    for _ in range(turns):
        found += [line.text for line in tips.tip(session.now, session.view, room=True)]
        session.send("auto")
    return found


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


def turn(session, tips, height=22):
    return [as_text(page) for page in pages_of_turn(session, Layout(80, height=height), tips)]


def fight(game, *foes):
    return launch.start(game, "board", saving=False, foes=foes)


def test_a_first_board_is_explained_before_its_plans_are_shown():
    session, tips = fight("troopers", "warrior:3"), Tips()
    board, plans = turn(session, tips, 100)
    assert "Round 1" in board and "Tip: Each row is a bug" in board and "  1  " not in board
    assert "  1  " in plans and "Tip: Pick one plan" in plans
    assert len(turn(session, tips, 100)) == 1


def test_a_tip_names_only_words_and_enemies_that_are_on_the_screen():
    session, tips, found = fight("trader", "fighter"), Tips(), []
    for _ in range(12):
        tips.last = None
        found += [line.text for line in tips.tip(session.now, session.view, room=True)]
    assert any("`sheet f1`" in text for text in found)
    screen = as_text(Layout(80).view(session.view, menu=True)).casefold()
    quoted = [text.split('"')[1] for text in session.now.tips("words")]
    assert {words.casefold() in screen for words in quoted} == {True, False}
    for words in quoted:
        assert any(f'"{words}"' in text for text in found) == (words.casefold() in screen)


@pytest.mark.parametrize("game", GAMES)
def test_every_tip_takes_one_row_but_the_boards(game):
    now = launch.start(game, "tips", saving=False).now
    for idea in (name[5:] for name in now.content.tables if name.startswith("tips.")):
        for text in now.tips(idea):
            rows = Layout(80).lines([system(text.replace("$enemy", "w1"), "tip")])
            assert len(rows) <= 1 + (idea == "board"), text


def test_a_board_leaves_out_the_ground_only_to_save_a_pause_and_map_has_it_all():
    session, tips = fight("empire", "rebel:3"), Tips()
    assert "Here:" in "".join(turn(session, tips, 100))
    *_, tightest = Layout(80).settings(session.view, menu=True)
    (brief,) = turn(session, tips, sum(len(block.rows) for block in tightest) - 1)
    assert "Here:" not in brief and "Order:" not in brief and "Rebel" in brief
    session.send("map")
    whole = "".join(turn(session, tips, 5))
    assert all(text in whole for text in ("The battlefield", "Each row says", "Here:", "Order:"))


def test_buy_alone_opens_the_armoury_and_leaving_returns_to_the_scene():
    session = launch.start("brutal", "shop", saving=False)
    scene = session.view.options
    gun = next(each for each in session.send("buy").options if each.command == "buy chaingun")
    assert gun.test == "attack 3d to 5d" and "spray" in gun.hint
    session.send("buy chaingun")
    assert session.send("1").options == scene and "chaingun" in session.now.play.player.sheet.kit


@pytest.mark.parametrize("game", GAMES)
def test_help_fits_one_screen_and_names_every_command(game):
    session = launch.start(game, "help", saving=False)
    session.send("help")
    (page,) = turn(session, Tips())
    assert set(COMMANDS) <= set(re.findall(r"\w+", page))
