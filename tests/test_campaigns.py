import os

import pytest
from helpers import send, solo, text_of

from solo.engine.state import Offer
from solo.games import GAMES
from solo.library import paths
from solo.library.builder import campaign_of
from solo.library.loader import load
from solo.terminal import launch


def campaign(game_id="troopers", seed="saga"):
    return launch.start(game_id, seed=seed, saving=False)


def finish(game):
    """Play to the end of this mission."""
    while not send(game, "auto").ending:
        pass
    return game.view


def regroup(game):
    while game.now.decision.idea != "campaign":
        send(game, "auto")
    return [option.command for option in game.view.options]


def take(game, mission):
    """Takes a written mission, whether or not it was among the postings dealt."""
    game.now.state.campaign.arc.offers[0] = Offer(mission=mission)
    del game.now.options
    return send(game, mission)


def on_the_brink(game_id="troopers", seed="saga"):
    """A campaign one move short of its first ending, for a test to meddle with."""
    game = campaign(game_id, seed)
    finish(game)
    send(game, "undo")
    return game


@pytest.mark.parametrize("game_id", GAMES)
def test_the_graph_names_every_mission_of_its_game(game_id):
    campaign = campaign_of(game_id)
    graph, ends = campaign.graph(), (campaign.start, campaign.finale)
    files = {path.stem for path in paths.bundled_missions() if path.parent.name == game_id}
    assert set(graph) == files
    assert all(graph.in_degree(name) or name in ends for name in graph)
    for name, _, (_, outcome) in graph.edges(keys=True):
        assert outcome in ("always", "success", "partial", "failure", *load(name).mission.scenes)


def test_results_open_and_close_missions():
    after = campaign_of("troopers").after
    assert after("search-and-rescue", ("success",), "opens") == ["shore-leave", "twin-sister"]
    assert after("search-and-rescue", ("failure",), "opens") == ["bad-insertion", "twin-sister"]
    assert after("twin-sister", ("failure",), "closes") == ["shore-leave"]


def test_an_ending_is_reported_once_and_the_campaign_goes_on():
    game = campaign()
    assert finish(game).options
    assert send(game, "look").ending is None


def test_survivors_gain_a_die_and_three_points_and_the_dead_are_replaced():
    game = campaign()
    finish(game)
    you = game.now.play.player.sheet
    before, fallen = you.score("uplink"), list(game.now.state.run.fallen)
    assert you.points >= 3
    send(game, "uplink")
    regroup(game)
    take(game, "twin-sister")
    play = game.now.play
    assert play.player.sheet.score("uplink") == before + 1
    assert all(person.sheet.hits == person.sheet.most_hits for person in play.squad())
    assert play.state.campaign.dead == fallen and len(play.squad()) == 8


def test_the_twin_is_the_sister_of_an_officer_already_met():
    game = campaign()
    officers = {game.now.state.run.roles[role] for role in ("flame", "foe")}
    finish(game), regroup(game), take(game, "twin-sister")
    assert game.now.state.run.roles["officer"] in officers


def test_an_arm_is_replaced_a_leg_is_a_desk_job_and_a_vacancy_is_filled():
    game = on_the_brink()
    squad = game.now.play.squad()
    sergeant, others = squad[1], [p for p in squad[2:] if p.sheet.rank == "private"]
    sergeant.sheet.rank, sergeant.sheet.lost = "sergeant", ["leg"]
    others[0].sheet.lost, others[0].sheet.scores["do-you-get-me"] = ["arm"], 3
    finish(game), regroup(game)
    people = game.now.state.people
    assert not people[sergeant.id].squad
    assert (people[others[0].id].sheet.cybernetic, people[others[0].id].sheet.lost) == (True, [])
    assert [person.sheet.rank for person in game.now.play.squad()].count("sergeant") == 1


def test_a_characters_end_is_not_the_campaigns():
    game = on_the_brink()
    old = game.now.play.player
    for person in game.now.play.squad():
        person.sheet.lost = ["leg"]
    finish(game), regroup(game)
    assert game.now.state.player != old.id
    assert len(take(game, "twin-sister").options) > 1


def test_the_roster_waits_with_the_main_force():
    game = launch.start("bad-insertion", seed="x", saving=False)
    assert game.now.play.squad() == [game.now.play.player]
    assert sum(person.squad for person in game.now.state.people.values()) == 8


def test_the_dead_are_brought_up_by_name():
    told, game = "", on_the_brink()
    lost = game.now.play.squad()[-1]
    lost.standing, lost.name, game.now.state.run.fallen = "dead", "Zzyzx", [lost.id]
    finish(game), regroup(game)
    assert "roll of the dead: Private Zzyzx" in text_of(send(game, "squad"))
    for _ in range(3):
        told += text_of(send(game, "auto 40"))
    assert "Zzyzx" in told


@pytest.mark.parametrize(("treason", "rank"), [(0, 3), (4, 1)])
def test_the_empire_promotes_demotes_pays_and_does_not_restock(treason, rank):
    seeds = (str(seed) for seed in range(20))
    game = next(g for s in seeds if finish(g := campaign("empire", s)).ending.result == "success")
    while game.now.decision.idea != "debrief":
        send(game, "undo")
    sheet = game.now.play.player.sheet
    sheet.rank, sheet.treason, sheet.dirty, sheet.missing, sheet.arms, sheet.gear = (
        2,
        treason,
        False,
        [],
        [],
        [],
    )
    sheet.training["customs"], sheet.clones, sheet.credits = 20, 3, 0
    trained = sum(sheet.training.values())
    for person in game.now.play.squad():
        person.sheet.secret = ""
    send(game, "nobody", "honest", "1")
    sheet = game.now.play.player.sheet
    assert (sheet.rank, sum(sheet.training.values())) == (rank, trained + 3)
    assert sheet.credits >= 100 * (rank + 1) and sheet.clones in (3, 4)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_bots_campaign_verifies_under_another_hash_seed(game_id):
    played = solo(
        "play",
        game_id,
        "--seed",
        "1",
        stdin="auto 80\n",
        env={**os.environ, "PYTHONHASHSEED": "1"},
    )
    assert ", 2: " in played.stdout
    result = solo("replay", "--verify", env={**os.environ, "PYTHONHASHSEED": "2"})
    assert (result.returncode, result.stdout[:18]) == (0, "Verified: 80 turns")
    assert "changed" not in result.stdout
