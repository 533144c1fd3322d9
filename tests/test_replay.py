import json
import shlex
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from html.parser import HTMLParser

import pytest
from helpers import edit_save, send, session, skip_on_windows, solo, text_of
from markdown_it import MarkdownIt

from solo.journal import formats, lonelog
from solo.journal.entries import journal_of
from solo.library.paths import find_mission
from solo.saves import locations
from solo.terminal import launch

ODD = "Zoë 李 [N:x] <b> {x} *y*|"


def played(*commands, target="search-and-rescue", seed="a 'quoted' seed", **options):
    with closing(launch.start(str(target), seed=seed, **options)) as game:
        return send(game, *commands)


def test_rewinding_makes_a_branch_and_deletes_nothing():
    game = session()
    first = send(game, "ridge", "auto 5").digest
    second = send(game, "rewind 0", "craters", "auto 2").digest
    assert "from turn 0, Go round by the ridge" in text_of(send(game, "branches"))
    assert send(game, "branches 1").digest == first
    assert send(game, "rewind 0", "redo").scene == "ridge"
    assert send(game, "branches 2").digest == second
    assert "from 0 to 3" in game.send("rewind 4").error


def test_replay_shows_what_was_shown_at_once_or_in_steps():
    played("ridge", "note mind the flyer", "auto 3")
    whole, stepped = solo("replay").stdout, solo("replay", "--step", stdin="\nq\n").stdout
    assert "» Go round by the ridge" in whole and "mind the flyer" in whole
    assert "The roost" in stepped and len(stepped) < len(whole)


def test_a_script_rebuilds_the_game_with_its_real_dice_and_notes():
    options = {"own_dice": True, "switches": {"criticals": True}}
    moves = ("set nerves 2", "ridge", "tiptoe", "6 5 4", "roll 3d6", "auto 9", "undo", "auto 30")
    last = played(*moves, **options)
    script, shown = solo("replay", "--script").stdout, solo("replay").stdout
    command = shlex.split(script.splitlines()[0].removeprefix("# ").partition(" < ")[0])
    rebuilt = solo(*command[1:], "--json", stdin=script).stdout.splitlines()
    assert json.loads(rebuilt[-1])["digest"] == last.digest
    assert solo("replay").stdout == shown
    assert solo("replay", "--verify").returncode == 0


def test_a_hidden_option_replays():
    played("ridge", "try throw a tin")
    assert solo("replay", "--verify").returncode == 0


def test_content_that_is_not_bundled_is_named_and_a_change_to_it_is_noticed(tmp_path):
    mine = shutil.copy(find_mission("search-and-rescue"), tmp_path / "mine.yaml")
    played("auto 5", target=mine)
    assert "'mine.yaml', which is not bundled" in solo("replay", "--script").stdout.splitlines()[0]
    mine.write_text(mine.read_text("utf-8").replace("squad: 8", "squad: 6"), "utf-8")
    assert "content has changed" in solo("replay", "--verify").stdout


def test_verify_names_the_first_difference():
    played("ridge", "auto 5")
    with closing(sqlite3.connect(locations.find(None))) as db, db:
        db.execute("UPDATE turn SET command = 'craters' WHERE number = 1")
    result = solo("replay", "--verify")
    assert result.returncode == 1 and result.stderr.startswith("Turn 1 (craters) differs: text")


def test_verify_fails_forged_dice():
    played("ridge", "tiptoe", "auto 2")

    def forge(history):
        roll = next(line for line in history["lines"] if line["kind"] == "roll")
        roll["text"] = "Evasion [6 6 6] = 18 vs 10. Success."

    edit_save(locations.find(None), "history", forge, "number = 2")
    assert "[6 6 6]" in solo("replay").stdout
    result = solo("replay", "--verify")
    assert result.returncode == 1 and result.stderr.startswith("Turn 2 (tiptoe) differs: text")


def test_verify_fails_a_forged_state_and_a_forged_side_roll():
    played("ridge", "roll 3d6")
    forged = shutil.copy(locations.find(None), locations.find(None).with_name("forged.solo"))
    edit_save(forged, "snapshot", lambda snapshot: snapshot["state"]["supplies"].update(bursts=999))
    assert (
        "state.supplies.bursts is 999, and should be 60"
        in solo("replay", forged, "--verify").stderr
    )
    with closing(sqlite3.connect(honest := locations.saves()[-1])) as db, db:
        db.execute("UPDATE annotation SET lines = ?", [b'[{"kind":"roll","text":"3d6: 19"}]'])
    assert "differs: notes" in solo("replay", honest, "--verify").stderr


def test_verify_lists_the_liberties_taken():
    played("ridge")
    assert "no `set`, no real dice and no undone" in solo("replay", "--verify").stdout
    moves = ("craters", "undo", "set nerves 2", "ridge", "tiptoe", "6 5 4", "roll d6 = 6")
    played(*moves, own_dice=True)
    verdict = solo("replay", "--verify").stdout
    for expected in ("`set` was used at turn 1", "dice were typed in at turn 4", "1 undone move"):
        assert expected in verdict
    assert "taken on trust at turn 4" in verdict


@pytest.mark.parametrize("again", ["ridge", "1"])
def test_a_note_survives_undoing_its_move_and_making_it_again(again):
    played("ridge", "auto", "note mind the flyer", "undo", "undo", again, "auto", "auto")
    assert solo("journal").stdout.count("mind the flyer") == 1
    assert "note mind the flyer" in solo("replay", "--script").stdout
    assert solo("replay", "--verify").returncode == 0


def test_a_note_on_a_way_not_taken_stays_on_its_own_branch():
    played("ridge", "note mind the flyer", "undo", "craters")
    assert "mind the flyer" not in solo("journal").stdout


@pytest.mark.parametrize("moves", [(), ("auto 9",)])
def test_a_note_made_during_creation_is_in_the_journal(moves):
    played("note born on Ganymede", "auto", "note hates boots", *moves, create=True)
    assert all(note in solo("journal").stdout for note in ("born on Ganymede", "hates boots"))


def shared(tmp_path, *commands, **options):
    last = played(*commands, **options)
    assert solo("replay", "--script", "-o", tmp_path / "game.txt").returncode == 0
    return tmp_path / "game.txt", last


def piped(script, *words):
    command = [sys.executable, "-m", "solo", *map(str, words)]
    return subprocess.run(command, input=script, capture_output=True)


@pytest.mark.parametrize(
    ("encoding", "turns"), [("utf-8", 45), ("utf-8-sig", 3), ("utf-16", 3), ("windows-1252", 3)]
)
def test_a_script_rebuilds_its_game_however_it_was_saved(tmp_path, encoding, turns):
    moves = ("set name Zoë", "note €5", f"auto {turns}")
    script, last = shared(tmp_path, *moves, target="trader", seed="x")
    script.write_bytes(script.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    result = solo("replay", script)
    assert "€5" in result.stdout and "with the result that the script records" in result.stdout
    assert launch.resume(locations.find("game")).view.digest == last.digest
    result = piped(script.read_bytes(), "play", "trader", "--seed=x", "--json")
    assert result.returncode == 0
    assert json.loads(result.stdout.splitlines()[-1])["digest"] == last.digest


def test_a_script_finds_its_mission_beside_it_and_notices_a_change(tmp_path):
    mine = shutil.copy(find_mission("search-and-rescue"), tmp_path / "mine.yaml")
    script, _ = shared(tmp_path, "auto 5", target=mine, seed="x")
    assert solo("replay", script, "--verify").returncode == 0
    mine.write_text(mine.read_text("utf-8").replace("squad: 8", "squad: 6"), "utf-8")
    for result in (
        solo("replay", script),
        solo("play", mine, "--seed=x", stdin=script.read_text("utf-8")),
    ):
        assert result.returncode == 1 and "another game" in result.stderr
        assert "the mission 'mine'" in result.stderr
    mine.unlink()
    assert "needs the mission 'mine' beside it" in solo("replay", script).stderr


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("--seed=x", "--seed=y", "comes out differently"),
        ("\ntiptoe", "", "reach turn 1, and not turn 2"),
        ("\ntiptoe", "\n99", "'99' is refused"),
        ("\ntiptoe", "\ntiptoe\nauto", "go on past turn 2"),
        ("--seed=x", "--seed=x --save=elsewhere", "not a solo save or script"),
    ],
)
def test_an_altered_script_is_refused_with_the_reason(tmp_path, old, new, cause):
    script, _ = shared(tmp_path, "ridge", "tiptoe", seed="x")
    script.write_text(script.read_text("utf-8").replace(old, new), "utf-8")
    result = solo("replay", script)
    assert result.returncode == 1 and cause in result.stderr and len(locations.saves()) == 1


def test_a_script_with_no_recorded_result_is_rebuilt_but_not_vouched_for(tmp_path):
    (script := tmp_path / "old.txt").write_text(
        "# solo play troopers --seed=x < THIS-FILE\nridge\n"
    )
    assert "not checkable" in solo("replay", script).stdout


def test_a_newline_in_a_file_name_stays_in_the_comment(tmp_path):
    skip_on_windows("has no such file names")
    mine = shutil.copy(find_mission("search-and-rescue"), tmp_path / "odd\nridge.yaml")
    script, _ = shared(tmp_path, "craters", target=mine)
    assert [row for row in script.read_text("utf-8").splitlines() if row[0] != "#"] == ["craters"]
    assert solo("replay", script).returncode == 0


@pytest.mark.parametrize("words", ["play take-out", "play take-out --json", ""])
def test_closed_input_is_a_clean_exit(words):
    skip_on_windows("has no shell that closes standard input")
    command = f"{shlex.quote(sys.executable)} -m solo {words} <&-"
    result = subprocess.run(command, shell=True, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"") and result.stdout


def test_a_document_never_overwrites_a_save():
    played("auto")
    save = locations.find(None)
    before = save.read_bytes()
    assert "is a save" in solo("journal", "-o", save, "--force").stderr
    assert save.read_bytes() == before


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


@pytest.fixture(scope="module")
def journal():
    game = launch.start("troopers", seed="journal", saving=False)
    send(game, f"set name {ODD}", f"note # {ODD} ```", "is it icy?", "roll 2d6", "auto 90")
    return journal_of(game.timeline.save)


@pytest.mark.parametrize(
    "render",
    [
        formats.as_html,
        lambda j: MarkdownIt("gfm-like", {"linkify": False}).render(formats.as_markdown(j)),
    ],
)
def test_the_journal_tells_the_story_and_keeps_text_as_text(journal, render):
    page = Page(render(journal))
    for expected in (f"# {ODD} ```", "After the bombing", "The roster", "The fallen"):
        assert expected in page.text
    assert ODD in page.text.partition("The roster")[2]
    assert not {"b", "em", "script", "link", "img"} & set(page.tags)


def test_lonelog_uses_its_notation(journal):
    log = lonelog.as_lonelog(journal)
    rows = log.splitlines()
    assert {
        "### S1 *After the bombing*",
        "? Is it icy?",
        "[COMBAT]",
        "Rd1",
        "## Session 2",
    } <= set(rows)
    assert all(
        any(row.startswith(mark) for row in rows) for mark in ("@ ", "d: ", "=> ", "[N:", "[Clock:")
    )
    assert 0 <= rows.count("[COMBAT]") - rows.count("[/COMBAT]") <= 1
    assert "[N:x]" not in log and log.count("```") == 2 * log.count("```lonelog")
