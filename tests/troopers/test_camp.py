"""Drill and promotions between missions."""

from helpers import send

from solo.games import reporter
from solo.games.troopers.camp import Drill, Vacancy
from solo.terminal import launch


def in_camp():
    game = launch.start("troopers", seed="a", saving=False)
    while not game.now.state.run.ending:
        send(game, "auto")
    return game


def test_drill_sells_one_die_for_three_points_a_die_and_only_what_can_be_paid_for():
    game = in_camp()
    sheet = game.now.play.player.sheet
    sheet.points, sheet.scores["evasion"], sheet.scores["fire-at-will"] = 14, 4, 5
    send(game, "nerves")
    assert "fire-at-will" not in [option.command for option in game.now.options]
    send(game, "evasion")
    sheet = game.now.play.player.sheet
    assert (sheet.points, sheet.score("evasion")) == (2, 5) and game.now.decision != Drill()


def test_a_player_who_declines_the_stripes_is_not_asked_again_in_that_camp():
    game = in_camp()
    squad = game.now.play.squad()
    for person in squad:
        person.sheet.rank, person.sheet.scores["do-you-get-me"] = "private", 3
    game.now.play.player.sheet.points = 0
    send(game, "nerves")
    assert game.now.decision == Vacancy("sergeant")
    send(game, "decline")
    assert not isinstance(game.now.decision, Vacancy)
    assert {"sergeant", "corporal"} <= {person.sheet.rank for person in game.now.play.squad()}
    assert game.now.play.player.sheet.rank == "private"


def test_the_status_bar_in_camp_does_not_count_the_dead_beside_their_replacements():
    play = in_camp().now.play
    play.state.run.fallen.append("someone")
    assert f"squad {len(play.squad())}" in reporter("troopers").status(play)
