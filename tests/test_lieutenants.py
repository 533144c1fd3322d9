"""A lieutenant's scene in a posting, and what comes of it."""

import pytest
from helpers import send, text_of

from solo.campaign import front
from solo.campaign.postings import ChooseMission
from solo.engine.scenes import Finish
from solo.engine.state import Arc, Ending, Offer
from solo.engine.step import Option
from solo.games import GAMES
from solo.library.loader import next_mission
from solo.story.storyline import MEETING
from solo.terminal import launch


def posted(game_id):
    """A campaign whose only posting is led by its first lieutenant."""
    game = launch.start(game_id, seed="aide", saving=False)
    state, storyline = game.now.state, game.now.content.storyline
    site, plot = next(iter(storyline.sites)), next(iter(storyline.jobs))
    offer = Offer(mission=plot, title="Job", site=site, risk="low", lieutenant="first")
    state.campaign.arc = Arc(enemy=next(iter(storyline.enemies)), offers=[offer])
    state.steps[:], state.run.ending = [ChooseMission()], Ending("done", "success")
    vars(game.now).pop("options", None)
    return game, plot


@pytest.mark.parametrize("game_id", GAMES)
def test_a_posting_has_the_scene_for_how_often_its_lieutenant_has_been_beaten(game_id):
    game, plot = posted(game_id)
    for defeats, written in enumerate(front.enemy_of(game.now.play).lieutenants[0].scenes):
        game.now.state.campaign.arc.defeats["first"] = defeats
        story = next_mission(game.now.play, plot).story
        assert story.scene(MEETING).title == written.title and MEETING in story.reachable()
    assert defeats == 1


def test_a_storylines_pace_adds_enemies_to_a_new_squads_postings(monkeypatch):
    game, plot = posted("brutal")

    def enemies(more):
        monkeypatch.setattr(game.now.content.storyline.pace, "postings", more)
        beats = next_mission(game.now.play, plot).story.beats.values()
        return sum(wave.count for beat in beats if beat.fight for wave in beat.fight.waves())

    assert enemies(100) > enemies(0)


@pytest.mark.parametrize(
    ("move", "result", "marked", "fate"),
    [("lure", "failure", True, "at large"), ("mislead", "success", False, "waiting for you")],
)
def test_the_scene_and_not_the_missions_result_decides_their_fate(move, result, marked, fate):
    game, plot = posted("troopers")
    send(game, plot)
    while game.now.state.run.scene != MEETING:
        send(game, "auto")
    send(game, move)
    ending = next(k for k, s in game.now.content.mission.scenes.items() if s.ending == result)
    game.now.state.steps[:], game.now.state.fight = [ChooseMission()], None
    game.timeline.extend([game.now.after(Option("end", "End", Finish(ending)), "end", None)])
    while game.now.decision.idea != "campaign":
        send(game, "auto")
    assert ("first-marked" in game.now.state.campaign.memories) == marked
    assert ("first" in front.at_large(game.now.play)) == marked
    assert f"Split-Jaw is {fate}" in text_of(send(game, "map"))
