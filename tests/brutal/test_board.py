"""The map: its signs, its colours, and how it fits the screen."""

from brutal.helpers import HALL, Fight, story
from helpers import send, session, text_of

from solo.games.brutal.fight import harm
from solo.games.brutal.report import REPORTER, battlefield
from solo.terminal.layout import Layout, as_text

TEN = "franks, splat, joyez, boyer, yoshiro, wu, stripe, spot, samuels, darkstar"


def test_each_marine_and_each_kind_of_enemy_has_its_own_sign():
    fight = Fight("{kind: grey}, {kind: grunt-bug}, {kind: grey-walker}", TEN)
    signs = battlefield.signs(fight.declare("wait", "wait", "wait").play)
    assert len({signs[each.cell][1] for each in fight.field.figures}) == 13
    assert {signs[each.cell][0] for each in fight.marines} == {"blue", "green"}


def test_a_sign_outlasts_the_death_of_someone_with_the_same_initial():
    fight = Fight("{kind: fire-bug}", TEN)
    before = battlefield.marine_signs(fight.play)
    assert (
        battlefield.marine_signs(fight.run(harm.drain, None, fight.marines[1], 99, "shot").play)
        == before
    )


def test_threatened_squares_are_marked_and_named_in_plain_words():
    fight = Fight("{kind: fire-bug}").declare("shell")
    drawn = "".join(REPORTER.board(fight.play, plain=False))
    assert "!X!" in drawn and "! will be hit. X stands there: you" in drawn
    assert battlefield.signs(fight.play)[fight.me.cell] == ("blue threat", "X")
    words = " ".join(REPORTER.board(fight.play, plain=True))
    assert "will be hit: you" in words and "inches east" in words and "...." not in words


def test_the_key_names_only_signs_that_are_on_the_map():
    fight = Fight("{kind: grey}")
    assert "mine" not in " ".join(REPORTER.drawing(fight.play, whole=True).as_text())
    fight.play.state.fight.mines.append(((5, 3), "plasma-mine"))
    assert "* mine" in " ".join(REPORTER.drawing(fight.play, whole=True).as_text())


def test_the_board_warns_of_acid_blood():
    for kind, warned in (("hiveling", True), ("fire-bug", False)):
        play = Fight(f"{{kind: {kind}}}").declare("close").play
        for plain in (True, False):
            assert ("Acid blood" in " ".join(REPORTER.board(play, plain=plain))) == warned


def test_on_a_crowded_board_shooters_of_different_kinds_share_a_row():
    kinds = ("mechoid", "clone", "needle-bug", "grey", "fire-bug", "grunt-bug")
    fight = Fight(", ".join(f"{{kind: {kind}}}" for kind in kinds), TEN)
    fight.place(fight.foes, *((11, y) for y in range(1, 6)))
    fight.declare("watch", "watch", "watch", "flank", "shell", "close")
    rows = [row for row in REPORTER.board(fight.play, plain=False) if "whoever moves" in row]
    assert len(rows) == 1 and all(tag in rows[0] for tag in ("m1", "c1", "n1"))


def test_the_status_bar_names_the_last_to_die():
    fight = Fight("{kind: fire-bug}", TEN)
    fight.run(harm.drain, None, fight.marines[1], 99, "shot")
    assert "squad 9/10 (lost Splat)" in REPORTER.status(fight.play)


def test_the_text_goes_below_the_map_at_40_columns():
    view = session(story("{kind: grey}", TEN, extra="exit: a")).view
    rows = as_text(Layout(40).board(view)).splitlines()
    assert [row[2:4] for row in rows[1:6]] == ["b ", "c ", "d ", "e ", "f "]
    assert max(map(len, rows)) < 40 and any("Blue" in row for row in rows[6:])


def test_map_and_look_show_the_whole_battlefield():
    game = session(
        story("{kind: grey}", rows=(*HALL, *["#" + "." * 18 + "#"] * 14), extra="exit: a")
    )
    assert len(game.view.board) <= 10
    whole = send(game, "map").board
    assert len(whole) > 20 and whole == send(game, "look").board
    assert all(type(row) is str for row in whole) and "1 lock" in " ".join(whole)


def test_an_enemy_has_a_sheet():
    game = session(story("{kind: queen}", extra="exit: a"))
    assert "40 of 40 HP" in text_of(send(game, "sheet q1")) and "66%" in text_of(game.view)
