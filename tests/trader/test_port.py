"""The yard and the bank, between missions."""

import pytest
from helpers import ScriptedGame, mission, send, session

from solo.engine import turns
from solo.games.trader import camp
from solo.games.trader.camp import Port

MAIL = 6  # the story pays it straight afterwards


def in_port(played_as=ScriptedGame):
    """With 60 in hand, 280 owing and 4 damage."""
    scenes = "{a: {title: A, effect: {damage: 4, credits: 40}, to: z}, z: {ending: partial}}"
    return played_as(mission(f"scenes: {scenes}", "trader"), campaign=True)


@pytest.mark.parametrize(
    ("command", "after"),
    [("both", (0, 20 + MAIL, 248)), ("yard", (0, 52 + MAIL, 280)), ("bank", (4, 20 + MAIL, 240))],
)
def test_one_choice_settles_with_the_yard_and_the_bank(command, after):
    state = in_port().do(command).state
    assert (state.supplies.damage, state.supplies.credits, state.supplies.debt) == after
    assert not isinstance(turns.pending(state), Port)


def test_a_line_that_refuses_the_bank_does_not_pay_it():
    game = in_port(session)
    send(game, "fix the ship, but the bank doesn't get another penny")
    assert game.now.state.supplies.debt == 280


def test_auto_mends_the_ship_and_pays_the_bank():
    table = in_port()
    assert turns.pending(table.state).advice(table.play).command == "both"


@pytest.mark.parametrize(("debt", "after"), [(-157, (6, 0)), (0, (0, 151))])
def test_repay_hands_over_everything_up_to_what_is_owed(debt, after):
    effects = f"[{{credits: 129, debt: {debt}}}, {{repay: yes}}]"
    scenes = f"{{a: {{title: A, effect: {effects}, ending: success}}}}"
    supplies = ScriptedGame(mission(f"scenes: {scenes}", "trader")).state.supplies
    assert (supplies.credits, supplies.debt) == after


def test_only_the_crew_are_credited_with_a_voyage():
    table = in_port()
    dead, living = table.play.squad()[1:3]
    stranger = table.play.game.recruit(table.play, "passenger")
    dead.standing, stranger.squad = "dead", False
    camp.between_missions(table.play)
    assert [each.sheet.voyages for each in (living, dead, stranger)] == [2, 1, 0]
