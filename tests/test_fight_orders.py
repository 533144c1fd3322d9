"""Orders and questions in a fight, in the player's own words."""

import pytest
from helpers import send, text_of
from test_listening import first_fight, labels

from solo.listening import fight_acts
from solo.listening.lexicon import Words
from solo.session.verify import verdict_on


def acts(game, line):
    asked = fight_acts.asked_in(game, fight_acts.ordering_part(Words(line)))
    return [sorted(each.acts) for each in asked]


@pytest.mark.parametrize(
    ("game", "line", "expected"),
    [
        ("troopers", "open fire", [["fire"]]),
        ("troopers", "take the big one out", [["fire"]]),
        ("troopers", "shoot the one with the grenade", [["fire"]]),
        ("troopers", "They are running. Fall back before it sprays", [["retreat"]]),
        ("trader", "stop shooting and run", [["flee"]]),
        ("trader", "save the decoy for later, and fire", [["fire"]]),
        ("trader", "throw a grenade", []),
    ],
)
def test_an_order_is_read_for_what_it_asks_and_not_for_its_reasons(game, line, expected):
    assert acts(game, line) == expected


@pytest.mark.parametrize("game", ["troopers", "empire", "trader", "brutal"])
def test_every_act_that_a_move_does_has_words(game):
    book = fight_acts.fight_words()
    assert set(" ".join(book.moves[game].values()).split()) - {"|"} <= set(book.acts)


def test_two_acts_in_one_order_pick_the_plan_that_does_both():
    game = first_fight("trader")
    view = send(game, "run like hell, and keep shooting")
    assert "both" in (game.now.command.split()[0], view.options[0].command.split()[0])


@pytest.mark.parametrize(
    ("game", "line", "command"),
    [
        ("troopers", "call in an airstrike", "strafe"),
        ("brutal", "go over to the passage", "go passage"),
    ],
)
def test_a_plan_that_was_not_on_the_menu_shows_its_price_first(game, line, command):
    playing = first_fight(game)
    assert send(playing, line).options[0].command == command
    send(playing, "I do")
    assert playing.now.command == command
    assert "no difference" in verdict_on(playing.timeline.save)


def test_an_answer_that_only_rules_something_out_gets_advice_and_no_move():
    game = first_fight("troopers")
    send(game, "do something clever with the scenery")
    assert "I would take this one" in text_of(send(game, "the one that doesn't get me killed"))
    assert game.now.state.fight.round == 1


def test_a_correction_takes_back_the_move_and_not_only_the_question():
    game = first_fight("troopers")
    before = game.now.number
    send(game, "points never", "1", "do something clever with the scenery")
    send(game, "no, take back my last move")
    assert game.now.number == before + 1 and "Never mind" not in labels(game.view)


def test_the_oracle_is_not_asked_about_a_fight_unless_by_name():
    game = first_fight("brutal")
    assert "Oracle" not in [line.lead for line in send(game, "is it snowing?").lines]
    assert "Oracle" in [line.lead for line in send(game, "ask is it snowing?").lines]


def test_words_to_the_enemy_get_an_answer_and_cost_no_round():
    game = first_fight("troopers")
    assert text_of(send(game, "I hail them and ask for a truce"))
    assert game.now.state.fight.round == 1 and "Never mind" not in labels(game.view)
