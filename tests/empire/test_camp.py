import pytest
from empire.helpers import errand

from solo.errors import SoloError
from solo.games.empire.camp import AskSkill


def spend(text, left=3):
    play = errand().play
    AskSkill(left).typed(play, text).step.run(play)
    return play.player.sheet.training


@pytest.mark.parametrize(
    "text",
    [
        "bluff 2 sleight 1",
        "2 bluff and 1 sleight of hand",
        "bluff, sleight, bluff",
        "bluff 2 sleight",
    ],
)
def test_skill_points_are_split_by_typing(text):
    assert spend(text) == {"bluff": 2, "sleight": 1}


@pytest.mark.parametrize("text", ["bluff 2", "bluff 3 hide 1", "bluff 0 hide 3", "bluff 2 hyde 1"])
def test_a_split_must_spend_exactly_the_points(text):
    with pytest.raises(SoloError, match="exactly 3 points"):
        spend(text)


def test_a_save_with_a_question_for_each_point_gains_no_extra_points():
    play = errand().play
    play.state.steps.append(AskSkill(1))
    AskSkill(2).advice(play).step.run(play)
    assert sum(play.player.sheet.training.values()) == 2
    assert AskSkill(1) not in play.state.steps
