"""Saves and seeds from the past. tests/kept/make.py writes them."""

import json
import shutil
from contextlib import closing

import pytest
from helpers import edit_save, no_room_for_more_than, send, solo, text_of
from kept import make
from kept.moments import MOMENTS, NOTE
from kept.values import assert_holds, values

from solo.errors import SoloError
from solo.games import GAMES
from solo.journal import formats
from solo.journal.entries import journal_of
from solo.library.builder import game_sources
from solo.saves import folder
from solo.session.timeline import read_save
from solo.terminal import launch

SAVES = sorted(make.HERE.glob("format-*/*.solo"))


@pytest.fixture
def released(tmp_path):
    """Makes a copy of one of format 1's saves."""
    return lambda name: shutil.copy(make.HERE / f"format-1/{name}.solo", tmp_path / "copy.solo")


def test_there_is_a_save_of_each_moment_in_each_game():
    wanted = {f"{game}-{moment}" for moment, each in MOMENTS.items() for game in each.games}
    assert {path.stem for path in make.FOLDER.glob("*.solo")} == wanted


@pytest.mark.parametrize("path", SAVES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_kept_save_opens_whole_undoes_and_plays_on(path, tmp_path):
    game = launch.resume(shutil.copy(path, tmp_path / "copy.solo"))
    opened, kept = game.view, json.loads((path.parent / "values.json").read_bytes())[path.stem]
    assert_holds(values(game.timeline), kept)
    journal = formats.as_markdown(journal_of(game.timeline.save))
    assert "seed kept" in text_of(opened)
    assert NOTE in journal or "Kept for the future" in journal or "after-undo" in path.stem
    assert bool(opened.options) != path.stem.endswith("finished")
    assert send(game, "why", "map", "sheet", "squad", "undo").turn < opened.turn
    assert send(game, "redo").digest == opened.digest
    # An older mission's own copy is played to its end once or twice in each game.
    whole = path.parent != make.FOLDER and path.stem.endswith(("mid-attack", "late-campaign"))
    while opened.options and not send(game, "auto 5").ending and whole:
        assert game.view.turn < 2000


@pytest.mark.parametrize("path", [path for path in SAVES if "late-campaign" in path.stem], ids=str)
def test_every_name_in_a_kept_campaign_is_still_known_or_has_been_migrated(path):
    save = read_save(path)
    bundle = save.content(save.head().content)
    for file in (f"{bundle.game}/stats.yaml", f"{bundle.game}/campaign.yaml"):
        for key, names in bundle.files[file].items():
            if isinstance(names, dict):
                assert names.keys() <= game_sources(bundle.game)[file].data[key].keys()


def test_the_stored_shape_changes_only_with_the_format_number():
    kept = (make.FOLDER / "shape.txt").read_text().splitlines()
    assert make.shape().splitlines() == kept, "See Saves in docs/architecture.md."


@pytest.mark.parametrize("game", GAMES)
def test_a_golden_seed_plays_the_same_campaign(game):
    digest = json.loads((make.HERE / "golden.json").read_text())[game]
    assert make.golden(game) == digest, "If the change was meant, run tests/kept/make.py."


@pytest.mark.parametrize("game", GAMES)
def test_an_attack_half_done_goes_back_to_the_round(game, released):
    session = launch.resume(released(f"{game}-mid-attack"))
    assert "goes on from this round's decision" in text_of(session.view)
    while session.view.typing:  # initiative had not been rolled yet
        send(session, "throw")
    assert session.view.board


def test_a_check_half_done_goes_back_to_its_menu(released):
    game = launch.resume(released("troopers-mid-roll"))
    offered = game.view.options
    assert not game.view.typing and len(offered) > 1
    assert send(game, "undo").options == offered


def test_an_older_campaign_meets_an_enemy_to_match_its_veterans(released):
    game = launch.resume(released("troopers-late-campaign"))
    before = game.now.state.campaign
    assert before.arc is None
    while game.now.decision.idea != "campaign":
        send(game, "auto")
    after = game.now.state.campaign
    assert after.arc.offers and set(before.memories) <= set(after.memories)
    assert set(before.dead) <= set(after.dead) and send(game, "1").mission
    assert game.now.state.campaign.arc.pressure > 0


def test_reading_an_older_save_does_not_change_it(released):
    path = released("troopers-branches")
    before = path.read_bytes()
    assert "The way kept" in solo("journal", path).stdout and "turn 5" in folder.describe(path)
    verified = solo("replay", path, "--verify")
    assert "not checkable" in verified.stderr and "differ" not in verified.stderr
    assert path.read_bytes() == before


def test_every_branch_of_an_older_save_keeps_its_notes(released):
    game = launch.resume(released("troopers-branches"))
    assert "A way not kept" in text_of(send(game, "branches 1", "log"))


def test_a_migration_that_fails_leaves_the_file_as_it_was(released):
    path = released("empire-between-missions")
    edit_save(path, "snapshot", lambda snapshot: snapshot["state"].pop("kit"))
    before = path.read_bytes()
    with pytest.raises(SoloError, match=r"damaged .*kit.*has not been changed"):
        launch.resume(path)
    assert path.read_bytes() == before


def test_a_migration_with_no_room_leaves_the_file_as_it_was(released):
    path = released("empire-between-missions")
    before = path.read_bytes()
    with no_room_for_more_than(10_000), pytest.raises(SoloError, match="has not been changed"):
        launch.resume(path)
    assert path.read_bytes() == before and list(path.parent.glob("*.part")) == []


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda sheet: sheet.pop("drops"), "sheet.drops is missing"),
        (lambda sheet: sheet.update(medals=3), "sheet.medals is unknown"),
    ],
)
def test_a_missing_or_unknown_field_is_an_error_and_never_a_default(change, complaint, released):
    path = released("troopers-between-missions")
    launch.resume(path).close()
    edit_save(path, "snapshot", lambda stored: change(stored["state"]["people"]["#1"]["sheet"]))
    with pytest.raises(SoloError, match=complaint):
        launch.resume(path)


def test_the_journal_and_replay_read_no_snapshot(released):
    path = released("troopers-between-missions")
    with closing(launch.resume(path)) as game:
        send(game, "auto 3")
    commands = [("journal",), ("replay",), ("replay", "--script")]
    shown = [solo(*command, path).stdout for command in commands]
    edit_save(path, "snapshot", dict.clear, "base IS NOT NULL")
    assert all(shown) and [solo(*command, path).stdout for command in commands] == shown
