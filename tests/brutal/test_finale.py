"""Retribution depends on how much of the front was held."""

import pytest

from solo.engine import turns
from solo.engine.play import Play
from solo.engine.scenes import Travel
from solo.engine.state import Arc
from solo.library import loader
from solo.story.storyline import LOST


def choices_at(scene, held):
    content = loader.load("retribution")
    state = turns.begin(content, "finale", campaign=True).state
    sites = enumerate(content.storyline.sites)
    front = {site: 0 if place < held else LOST for place, site in sites}
    state.campaign.count, state.campaign.arc = 8, Arc(enemy="dowager", plan=9, front=front)
    state.steps.clear()
    turns.embark(content, state)
    play = Play(content, state)
    state.steps.clear()
    play.then(Travel(scene))
    turns.settle(play)
    return [option.command for option in turns.options(play)]


@pytest.mark.parametrize(
    ("held", "first", "second"), [(4, True, True), (3, True, False), (2, False, False)]
)
def test_a_volunteer_can_stand_in_for_the_marker_only_while_the_front_holds(held, first, second):
    assert ("stay" in choices_at("marking", held)) is first
    assert ("stay" in choices_at("no-signal", held)) is second
