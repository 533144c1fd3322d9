"""What every game must do."""

import re
from pathlib import Path

import pytest
from helpers import send, session, text_of

import solo.engine
from solo.games import GAMES
from solo.library.builder import campaign_of
from solo.session.commands import COMMANDS

pytestmark = pytest.mark.parametrize("game_id", GAMES)


def first(game_id, **terms):
    return session(campaign_of(game_id).start, **terms)


def fighting(game_id, **terms):
    for seed in range(20):
        game = first(game_id, seed=str(seed), **terms)
        while game.view.options:
            if game.now.state.fight and game.now.decision.improvising:
                return game
            send(game, "auto")
    pytest.fail("no fight came up")


def test_the_engine_does_not_know_its_name(game_id):
    sources = (path.read_text("utf-8") for path in Path(solo.engine.__file__).parent.glob("*.py"))
    assert not any(re.search(rf"\b{game_id}\b", source) for source in sources)


@pytest.mark.parametrize("start", [first, fighting])
def test_every_command_works(game_id, start):
    game = start(game_id)
    typed = {
        "try": "try look about", "ask": "ask is it safe?", "set": "set name Zed",
        "roll": "roll 2d6", "note": "note hm", "rewind": "rewind 1", "auto": "auto",
        "talk": "talk to everyone",
    }  # fmt: skip
    assert "there are none" in game.send("reload").error
    for name in (name for name in COMMANDS if name != "reload"):
        view = send(game, typed.get(name, name))
        assert view.lines or name in ("quit", "look")
        while game.now.decision and not game.now.decision.settled:
            send(game, "auto")


def test_a_fight_has_a_board_in_both_styles_and_reasons_for_everything(game_id):
    game = fighting(game_id)
    assert game.view.board and game.now.reporter.board(game.now.play, plain=True)
    told = ""
    while game.now.state.fight:
        told += text_of(send(game, "auto", "why"))
    assert "ours)" in told and "because" in told


def test_every_legal_option_is_accepted_as_it_stands(game_id):
    for game in (first(game_id), fighting(game_id)):
        for option in list(game.now.options):
            assert option.odds is None or 0 <= option.odds <= 1
            send(game, option.command, "why", "undo")


def test_real_dice_are_asked_for_and_change_nothing_else(game_id):
    mine, seeded = first(game_id, own_dice=True), first(game_id)
    assert "Let the game roll" in text_of(send(mine, "auto 1000"))
    assert send(seeded, "auto 1000").ending == mine.view.ending
    assert mine.now.state.people == seeded.now.state.people


def test_a_character_can_be_built(game_id):
    game = first(game_id, create=True)
    assert game.view.scene is None
    assert send(game, "auto 1000").ending


def test_anyone_can_be_steered(game_id):
    game = fighting(game_id)
    other = next(option for option in game.now.options if option.command.startswith("control "))
    send(game, other.command)
    assert other.command.replace("control", "release") in [o.command for o in game.now.options]
    assert send(game, "auto 1000").ending


def test_every_rule_says_whose_it_is(game_id):
    assert all(topic.book or topic.ours for topic in first(game_id).now.content.topics.values())


def test_it_has_the_same_files_as_the_others(game_id):
    folder = Path(solo.engine.__file__).parents[1] / "games" / game_id
    shared = """
        game sheet stats schema events creation checks effects camp settings validation bot_prices
        fight/rules fight/state fight/plans fight/attacks
        report/narration report/board report/sheets report/reasons report/outline
    """
    assert [name for name in shared.split() if not (folder / f"{name}.py").exists()] == []
