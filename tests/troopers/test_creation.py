import pytest
from helpers import bundled, send, session

from solo.engine import turns


@pytest.mark.parametrize("seed", range(30))
def test_every_ready_trooper_is_legal(seed):
    play = turns.begin(bundled("search-and-rescue"), str(seed))
    for sheet in (person.sheet for person in play.squad()):
        assert sum(dice - 2 for dice in sheet.scores.values()) == 10
        assert max(sheet.scores.values()) <= 6
        assert 26 <= sheet.hits <= 31
        assert sheet.score("do-you-get-me") >= (2 if sheet.rank == "private" else 3)
        assert (sheet.gear[:2], sheet.grenades, sheet.points) == (["armour", "rifle"], 1, 5)
    assert len({person.name for person in play.people.values()}) == 10


def test_a_trooper_is_built_one_question_at_a_time():
    game = session(create=True, own_dice=True)
    send(game, "lieutenant", "Fire at Will +4, nerves 2", "nice boots", "1", "4", "career")
    view = send(game, "Ada Quayle", "they")
    you = game.now.play.player
    scores = {"do-you-get-me": 4, "fire-at-will": 6, "nerves": 4, "nice-boots": 3, "bug-hole": 3}
    assert you.sheet.scores == scores
    assert (you.given, you.pronoun, you.traits[-1]) == ("Ada", "they", "career")
    assert view.status.startswith("Lt Quayle 29/29")


def test_there_are_fourteen_scores_to_choose_from():
    view = send(session(create=True), "private")
    assert len([option for option in view.options if option.command != "rest"]) == 14


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("fire at will +5", "above 6D"),
        ("nerves 4, uplink 4, evasion 3", "10D left"),
        ("nervs 1", "'nerves'"),
    ],
)
def test_illegal_dice_are_refused(typed, complaint):
    game = session(create=True)
    send(game, "private")
    assert complaint in game.send(typed).error
