import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import zlib
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from helpers import no_room_for_more_than, send, session, skip_on_windows, solo, text_of

from solo.errors import SoloError
from solo.library.paths import find_mission
from solo.library.start_options import StartOptions
from solo.saves import locations, packing
from solo.saves.errors import Damaged
from solo.saves.file import SaveFile
from solo.terminal import launch

HELD_OPEN = "does not let an open file be replaced or deleted"


@pytest.fixture
def path(tmp_path):
    """A save some way into a mission."""
    with closing(session(path=tmp_path / "game.solo")) as game:
        send(game, "auto 8")
    return tmp_path / "game.solo"


def test_resume_gives_a_recap_and_the_same_options(path):
    played, resumed = send(session(), "auto 8"), launch.resume(path).view
    assert (resumed.digest, resumed.options, resumed.turn) == (played.digest, played.options, 8)
    assert "So far: After the bombing" in text_of(resumed)


def test_reloading_does_not_reroll(path):
    with closing(launch.resume(path)) as game:
        first = send(game, "1")
    assert send(launch.resume(path), "undo", "1") == first


def test_a_save_outlives_its_mission_file(tmp_path):
    copy = shutil.copy(find_mission("search-and-rescue"), tmp_path / "mine.yaml")
    with closing(launch.start(str(copy), seed="x")) as game:
        digest = send(game, "auto 5").digest
    copy.unlink()
    game = launch.resume(locations.find(None))
    assert game.view.digest == digest
    assert send(game, "auto 200").ending


def test_a_new_game_never_overwrites_a_file_or_inherits_a_seed(path):
    before = path.read_bytes()
    with pytest.raises(SoloError, match="already exists"):
        session(path=path)
    assert path.read_bytes() == before
    games = [launch.start("search-and-rescue", seed=seed) for seed in ("x", "x", None, None)]
    assert len(locations.saves()) == 4
    assert len({game.now.state.seed for game in games}) == 3


def newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 999")


def foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE recipes (name)")


def scrambled(path):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE turn SET snapshot = x'0102'")


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (newer, "newer solo"),
        (foreign, "not a solo save"),
        (scrambled, "damaged"),
        (lambda path: path.write_text("Dear diary, " * 50), "not a solo save"),
        (lambda path: path.write_bytes(b""), "not a solo save"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-10]), "damaged"),
    ],
)
def test_a_bad_save_is_refused_untouched(path, spoil, complaint):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(SoloError, match=complaint):
        launch.resume(path)
    assert path.read_bytes() == before


def test_a_second_terminal_is_refused(path):
    game = launch.resume(path)
    assert "another terminal" in solo("resume", path, stdin="auto\n").stderr
    assert send(game, "auto").turn == 9


def test_a_full_disk_leaves_the_last_saved_turn(path):
    game = launch.resume(path)
    with no_room_for_more_than(path.stat().st_size):
        view = game.send("auto 30")
    assert "Cannot write" in view.error and view.turn == 8
    game.close()
    assert launch.resume(path).view.digest == view.digest


@contextmanager
def read_only(folder):
    folder.chmod(0o555)
    root = os.geteuid() == 0
    if root:
        os.seteuid(65534)  # root can write anywhere
    try:
        yield
    finally:
        if root:
            os.seteuid(0)
        folder.chmod(0o755)


def test_a_read_only_folder_gets_a_message_and_the_save_still_opens(path):
    skip_on_windows("does not protect a folder by its mode")
    with tempfile.TemporaryDirectory() as name:
        copy = shutil.copy(path, Path(name, "game.solo"))
        copy.chmod(0o666)
        with closing(launch.resume(copy)) as game, read_only(copy.parent):
            assert "Cannot write" in game.send("note hello").error
            with pytest.raises(SoloError, match=r"Permission denied.*--no-save"):
                SaveFile.blank(StartOptions(target="x", seed="x")).store(copy.with_name("new.solo"))
        assert send(launch.resume(copy), "auto").turn == 9


def test_a_bug_leaves_the_game_at_its_last_turn_and_says_how_to_report_it(path, monkeypatch):
    game = launch.resume(path)
    with monkeypatch.context() as patch:
        patch.setattr("solo.engine.turns.settle", None)
        with pytest.raises(TypeError):
            game.send("auto 3")
        view = game.answer("auto 3")
    assert "turn 8" in view.error and "seed 'test'" in view.error
    assert send(game, "auto").turn == 9


@pytest.mark.parametrize("read", [1, 4, 11])
def test_killing_the_process_loses_no_turn_that_was_shown(path, read):
    command = [sys.executable, "-m", "solo", "resume", str(path), "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"auto\n" * 20)
        process.stdin.flush()
        shown = [json.loads(process.stdout.readline()) for _ in range(read)]
        process.kill()
        shown += [json.loads(line) for line in process.stdout if line.endswith(b"\n")]
    game = launch.resume(path)
    while game.view.turn > shown[-1]["turn"]:
        send(game, "undo")
    assert game.view.digest == shown[-1]["digest"]


def replaced(path, other):
    skip_on_windows(HELD_OPEN)
    other.replace(path)


def overwritten(path, other):
    path.write_bytes(other.read_bytes())


def truncated(path, other):
    path.write_bytes(path.read_bytes()[:20_000])


@pytest.mark.parametrize("meddle", [replaced, overwritten, truncated])
@pytest.mark.parametrize("then", ["auto 2", "look"])
def test_a_save_changed_under_the_game_is_left_alone_and_no_move_is_lost(path, meddle, then):
    other = shutil.copy(path, path.with_name("from-the-laptop"))
    with closing(launch.resume(other)) as elsewhere:
        send(elsewhere, "auto")
    game = launch.resume(path)
    send(game, "auto 3")
    meddle(path, other)
    theirs, beside = path.read_bytes(), path.with_name("game-2.solo")
    assert locations.resume_command(beside) in text_of(send(game, then))
    shown = send(game, "auto")
    assert "While you played" not in text_of(shown) and game.close() == []
    assert path.read_bytes() == theirs
    resumed = launch.resume(beside)
    assert resumed.view.digest == shown.digest and send(resumed, "rewind 0").turn == 0


def test_a_deleted_save_is_written_again(path):
    skip_on_windows(HELD_OPEN)
    game = launch.resume(path)
    shutil.rmtree(path.parent)
    shown = send(game, "auto")
    game.close()
    assert f"now in {path}" in text_of(shown) and launch.resume(path).view.digest == shown.digest


def test_a_save_replaced_by_its_own_copy_goes_on_in_silence(path):
    skip_on_windows(HELD_OPEN)
    game = launch.resume(path)
    shutil.copy(path, path.with_name("copy")).replace(path)
    shown = send(game, "auto")
    game.close()
    assert "While you played" not in text_of(shown)
    assert launch.resume(path).view.digest == shown.digest


def test_a_save_replaced_after_the_last_move_is_rescued_on_leaving(path):
    earlier, game = path.read_bytes(), launch.resume(path)
    shown = send(game, "auto")
    path.write_bytes(earlier)
    assert "game-2.solo" in game.close()[0]
    assert launch.resume(path.with_name("game-2.solo")).view.digest == shown.digest


def test_a_game_in_play_can_be_read(path):
    game = launch.resume(path)
    send(game, "note still playing")
    assert all("still playing" in solo(verb, path).stdout for verb in ("journal", "replay"))
    assert send(game, "auto").turn == 9 and game.timeline.save.path == path


def test_a_tilde_is_the_home_folder(tmp_path):
    env = os.environ | dict.fromkeys(("HOME", "USERPROFILE"), str(tmp_path / "me"))
    solo("play", "take-out", "--save=~/t.solo", stdin="auto\n", env=env, cwd=tmp_path)
    assert (tmp_path / "me" / "t.solo").exists() and not (tmp_path / "~").exists()
    assert "turn 1" in solo("resume", "~/t.solo", env=env).stdout


def test_a_save_damaged_behind_its_stamp_is_rescued_on_leaving(path):
    game = launch.resume(path)
    shown, spoilt = send(game, "auto"), shutil.copy(path, path.with_name("spoilt"))
    scrambled(spoilt)
    overwritten(path, spoilt)
    assert "game-2.solo" in game.close()[0]
    assert launch.resume(path.with_name("game-2.solo")).view.digest == shown.digest


def test_a_snapshot_larger_than_zlibs_window_is_still_stored_as_its_changes():
    rng = random.Random(0)
    people = [{"name": rng.randbytes(50).hex(), "hits": 9} for _ in range(900)]
    base = json.dumps(people).encode()
    people[3]["hits"] = 2
    later = json.dumps([*people[:700], {"name": "new"}, *people[720:], people[0]]).encode()
    packed = packing.pack(later, base)
    assert packing.unpack(packed, base) == later and len(packed) < 300
    with pytest.raises((Damaged, zlib.error)):
        packing.unpack(packed, base[:1000])
