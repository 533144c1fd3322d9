"""`-o` writes a whole file or none of it, and destroys nothing unasked."""

import shutil
import sys

import pexpect
import pytest
from helpers import no_room_for_more_than, skip_on_windows, solo

from solo.library.paths import find_mission

WRITERS = [
    ("journal",),
    ("replay",),
    ("replay", "--script"),
    ("generate", "trader"),
    ("outline", "take-out", "--runs", "0"),
    ("schema", "trader"),
]


@pytest.fixture
def notes(tmp_path):
    (tmp_path / "notes.md").write_text("Ten years of notes")
    return tmp_path / "notes.md"


@pytest.mark.parametrize("words", WRITERS, ids=" ".join)
def test_an_existing_file_is_replaced_only_by_force(words, notes):
    solo("play", "take-out", stdin="auto\n")
    refused = solo(*words, "-o", notes)
    assert refused.returncode == 1 and "--force" in refused.stderr
    assert notes.read_text() == "Ten years of notes"
    assert solo(*words, "-o", notes, "--force").returncode == 0
    assert len(notes.read_bytes()) > 100


@pytest.mark.parametrize(("answer", "replaced"), [("y", True), ("", False)])
def test_a_terminal_is_asked(notes, answer, replaced):
    skip_on_windows("has no pseudo-terminal for pexpect")
    child = pexpect.spawn(sys.executable, ["-m", "solo", "schema", "trader", "-o", str(notes)])
    child.expect_exact("Replace it?")
    child.sendline(answer)
    child.expect(pexpect.EOF)
    assert (notes.read_text() != "Ten years of notes") == replaced


def test_the_input_is_never_replaced_even_under_another_name(tmp_path):
    skip_on_windows("lets only administrators make links")
    mine = shutil.copy(find_mission("take-out"), tmp_path / "a.yaml")
    (link := tmp_path / "b.md").symlink_to(mine)
    for output in (mine, link):
        assert "being read" in solo("outline", mine, "-o", output, "--force").stderr
    assert mine.read_bytes() == find_mission("take-out").read_bytes()


def test_a_write_that_fails_midway_changes_nothing(notes):
    with no_room_for_more_than(1000):
        results = [
            solo("generate", "trader", "-o", path, "--force")
            for path in (notes, notes.with_name("new.yaml"))
        ]
    assert all("Nothing has been changed" in result.stderr for result in results)
    assert notes.read_text() == "Ten years of notes" and list(notes.parent.iterdir()) == [notes]
