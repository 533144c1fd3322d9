"""Any legal moves at all, with the save closed and reopened at every decision."""

import re
import tempfile
from functools import cache
from pathlib import Path

import chaos
import pytest
from helpers import bundled, send, session, text_of
from hypothesis import given, settings
from hypothesis import strategies as st

from solo.games import GAMES
from solo.gm.sim import Job
from solo.library import paths
from solo.saves.upgrade import open_save
from solo.session.session import Session
from solo.session.timeline import Timeline
from solo.session.verify import verdict_on
from solo.terminal import launch

MISSIONS = [path.stem for path in paths.bundled_missions()]
ASIDES = [
    *("try climb up and look", "set up an ambush", "is anyone there?", "talk to everyone"),
    *("examine the ground", "undo", "why", "map", "sheet", "squad", "who", "lists"),
]


@pytest.mark.parametrize("mission", MISSIONS)
@settings(max_examples=1)
@given(rng=st.randoms(use_true_random=True), own_dice=st.booleans(), create=st.booleans())
def test_a_reloaded_game_is_the_same_game(mission, rng, own_dice, create):
    switches = {name: rng.random() < 0.5 for name in bundled(mission).game.switches}
    start_options = {
        "seed": str(rng.random()),
        "own_dice": own_dice,
        "create": create,
        "switches": switches,
    }
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.solo")
        steady, saved = (
            session(mission, **start_options),
            session(mission, path=path, **start_options),
        )
        while steady.view.options:
            assert steady.view.turn < 2000
            legal = steady.now.options if rng.random() < 0.3 else steady.view.options
            aside = rng.random() < 0.15
            command = rng.choice(ASIDES) if aside else rng.choice(legal).command
            view = steady.send(command)
            assert view == saved.send(command)
            assert view.error is None or aside
            assert not re.search(r"[{}]", text_of(view))
            saved.close()
            reopened = open_save(path, playing=True, complete=print)
            saved = Session(Timeline(reopened, saved.timeline.contents), resumed=True)
        assert verdict_on(saved.timeline.save).startswith("Verified")
        saved.close()
    assert steady.view.ending


@pytest.mark.parametrize("mission", MISSIONS)
def test_bots_always_finish_and_care_pays(mission):
    """They play the same seeds until care is three successes ahead, or luck is six."""
    lead = 0
    for run in range(60):
        careful, random = (
            Job(bundled(mission), bot)(f"test-{run}") for bot in ("careful", "random")
        )
        assert careful.trouble == random.trouble == ""
        lead += (careful.ending.result == "success") - (random.ending.result == "success")
        if lead in (3, -6):
            break
    assert lead > 0


@pytest.mark.parametrize("number", range(4))
def test_a_chaotic_player_breaks_nothing(number):
    chaos.play(number, lines=40)


@cache
def under_way(game_id, where):
    game = launch.start(game_id, seed="test", free=where != "mission", saving=False)
    send(game, *{"mission": ["auto"], "free": ["clock Storm"], "fight": ["fight"]}[where])
    return game


VERBS = """set try roll auto shoot sheet rules log 1 ask buy fire check fight tick close scene
rewind talk examine who take drop what is tell have person progress"""
WORDS = """name hits storm w1 -1 99 ² : + = ? for snap d6 { \x00 İ ß gear - hard the , you one
about likely not"""


@settings(max_examples=300)
@given(
    st.sampled_from(list(GAMES)),
    st.sampled_from(["mission", "free", "fight"]),
    st.sampled_from(["", *VERBS.split()]),
    st.text(max_size=20) | st.lists(st.sampled_from(WORDS.split()), max_size=4).map(" ".join),
)
def test_no_line_gets_past_the_parser_unexplained(game_id, where, verb, rest):
    game = under_way(game_id, where)
    head = game.timeline.head.id
    view = game.send(f"{verb} {rest}")
    assert view.error is None or (view.error.strip() and game.timeline.head.id == head)
    if game.timeline.head.id != head:
        game.timeline.go_to(head)
