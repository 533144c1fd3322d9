"""Saves and seeds from the past. tests/kept/make.py writes them."""

import json
import shutil

import pytest
from kept import make
from kept.moments import MOMENTS
from kept.values import values
from rig import send, text_of

from solo.games import GAMES
from solo.journal import formats
from solo.journal.chronicle import chronicle
from solo.terminal import launch

SAVES = sorted(make.HERE.glob("format-*/*.solo"))


def test_there_is_a_save_of_each_moment_in_each_game():
    wanted = {f"{game}-{moment}" for moment, each in MOMENTS.items() for game in each.games}
    assert {path.stem for path in make.FOLDER.glob("*.solo")} == wanted


@pytest.mark.parametrize("path", SAVES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_kept_save_opens_whole_undoes_and_plays_to_an_ending(path, tmp_path):
    game = launch.resume(shutil.copy(path, tmp_path / "copy.solo"))
    opened = game.view
    assert (
        values(game.timeline) == json.loads((path.parent / "values.json").read_bytes())[path.stem]
    )
    assert "seed kept" in text_of(opened) and formats.as_markdown(chronicle(game.timeline))
    assert send(game, "undo").turn == opened.turn - 1
    assert send(game, "redo").digest == opened.digest
    while not send(game, "auto 20").ending:
        assert game.view.turn < 2000


def test_the_stored_shape_changes_only_with_the_format_number():
    kept = (make.FOLDER / "shape.txt").read_text().splitlines()
    assert make.shape().splitlines() == kept, "Raise FORMAT; see Saves in docs/architecture.md."


@pytest.mark.parametrize("game", GAMES)
def test_a_golden_seed_plays_the_same_campaign(game):
    digest = json.loads((make.HERE / "golden.json").read_text())[game]
    assert make.golden(game) == digest, "If the change was meant, run tests/kept/make.py."
