"""Promotions between missions."""

from helpers import send

from solo.games.troopers.camp import Vacancy
from solo.terminal import launch


def test_a_player_who_declines_the_stripes_is_not_asked_again_in_that_camp():
    game = launch.start("troopers", seed="a", saving=False)
    while not game.now.state.run.ending:
        send(game, "auto")
    squad = game.now.play.squad()
    for person in squad:
        person.sheet.rank, person.sheet.scores["do-you-get-me"] = "private", 3
    send(game, "nerves")
    assert game.now.decision == Vacancy("sergeant")
    send(game, "decline")
    assert not isinstance(game.now.decision, Vacancy)
    assert {"sergeant", "corporal"} <= {person.sheet.rank for person in game.now.play.squad()}
    assert game.now.play.player.sheet.rank == "private"
