import json
import shlex
import shutil
import sqlite3
from contextlib import closing
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt
from rig import send, session, solo, text_of

from solo.errors import SoloError
from solo.journal import formats, lonelog
from solo.journal.chronicle import chronicle
from solo.library.shelf import find_mission
from solo.saves import folder
from solo.session import replay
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
    mine.write_text(mine.read_text().replace("squad: 8", "squad: 6"))
    assert "content has changed" in solo("replay", "--verify").stdout


def test_verify_names_the_first_difference():
    played("ridge", "auto 5")
    with closing(sqlite3.connect(folder.find(None))) as db, db:
        db.execute("UPDATE turn SET command = 'craters' WHERE number = 1")
    result = solo("replay", "--verify")
    assert result.returncode == 1 and result.stderr.startswith("Turn 1 (craters) differs: state.")


def test_verify_says_when_the_rules_have_changed(monkeypatch):
    played("auto 5")
    monkeypatch.setattr("solo.games.troopers.creation.BASE_HITS", 30)
    monkeypatch.setattr(replay, "rules_fingerprint", lambda: "later")
    with pytest.raises(SoloError, match="rules have changed"):
        replay.verify(launch.resume(folder.find(None)).timeline)


def test_a_document_never_overwrites_a_save():
    played("auto")
    save = folder.find(None)
    before = save.read_bytes()
    assert "is a save" in solo("journal", "-o", save).stderr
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
    send(game, f"set name {ODD}", f"note # {ODD} ```", "ask is it far?", "roll 2d6", "auto 90")
    return chronicle(game.timeline)


@pytest.mark.parametrize(
    "render",
    [
        formats.as_html,
        lambda j: MarkdownIt("gfm-like", {"linkify": False}).render(formats.as_markdown(j)),
    ],
)
def test_the_journal_tells_the_story_and_keeps_text_as_text(journal, render):
    page = Page(render(journal))
    for expected in (f"# {ODD} ```", f"Pvt {ODD}", "After the bombing", "The roster", "The fallen"):
        assert expected in page.text or expected.replace("Pvt", "Private") in page.text
    assert not {"b", "em", "script", "link", "img"} & set(page.tags)


def test_lonelog_uses_its_notation(journal):
    log = lonelog.as_lonelog(journal)
    rows = log.splitlines()
    assert {"### S1 *After the bombing*", "? Is it far?", "[COMBAT]", "Rd1", "## Session 2"} <= set(
        rows
    )
    assert all(
        any(row.startswith(mark) for row in rows) for mark in ("@ ", "d: ", "=> ", "[N:", "[Clock:")
    )
    assert 0 <= rows.count("[COMBAT]") - rows.count("[/COMBAT]") <= 1
    assert "[N:x]" not in log and log.count("```") == 2 * log.count("```lonelog")
