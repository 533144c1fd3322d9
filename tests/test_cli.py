import json
import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from helpers import solo

from solo import __version__
from solo.documents.reader import Document
from solo.documents.shape import Few, shape
from solo.errors import SoloError
from solo.library.loader import load
from solo.tables.readers.files import read_file

PLAY = ("play", "search-and-rescue", "--seed", "cli")


def turns(*args, stdin, **options):
    return [
        json.loads(line)
        for line in solo(*args, "--json", stdin=stdin, **options).stdout.splitlines()
    ]


def test_json_has_one_object_a_command():
    first, refused, moved = turns(*PLAY, "--no-save", stdin="\n# a comment\nxyzzy\nauto 5\n")
    fields = {
        "turn",
        "mission",
        "scene",
        "lines",
        "board",
        "status",
        "options",
        "ending",
        "error",
        "digest",
    }
    assert set(first) >= fields
    assert {"command", "label", "hint", "odds"} <= set(first["options"][0])
    assert refused["error"] and refused["options"] == first["options"]
    assert (moved["turn"], moved["error"]) == (5, None)


def test_a_finished_mission_has_an_ending_and_no_options():
    last = turns(*PLAY, "--no-save", stdin="auto 500\n")[-1]
    assert (set(last["ending"]), last["options"]) == ({"id", "result"}, [])


def test_the_hash_seed_changes_nothing():
    runs = [
        solo(
            *PLAY, "--no-save", stdin="auto 500\n", env={**os.environ, "PYTHONHASHSEED": seed}
        ).stdout
        for seed in ("1", "2")
    ]
    assert runs[0] == runs[1] and "FEDNET" in runs[0] and "\x1b" not in runs[0]


def test_a_script_from_windows_plays(home):
    assert turns(*PLAY, "--no-save", stdin="\ufeffridge\r\n")[-1]["scene"] == "ridge"
    assert not home.exists()


def test_an_endless_line_is_one_refusal():
    views = turns(*PLAY, "--no-save", stdin="x" * 100_000 + "\nridge\n")
    assert ["10,000" in (view["error"] or "") for view in views] == [False, True, False]


def test_play_saves_and_list_and_resume_find_it():
    played = turns(*PLAY, stdin="auto 3\nquit\nauto\n")[-1]
    assert "search-and-rescue-cli: Search and Rescue" in solo("list").stdout
    assert turns("resume", stdin="")[0]["digest"] == played["digest"]


def test_plain_output_has_no_drawing():
    shown = solo(*PLAY, "--no-save", "--plain", stdin="ridge\n" + "auto\n" * 12).stdout
    assert "Dusk +1" in shown and not set(shown) & set("─■□█░")


def test_sim_reports_as_json():
    report = json.loads(
        solo("sim", "search-and-rescue", "--runs", 10, "--seed", 1, "--json").stdout
    )
    assert report["success"] + report["partial"] + report["failure"] == report["runs"] == 10
    assert report["stuck"] == []


def test_the_menu_renames_and_deletes_saves(home):
    solo(*PLAY)
    solo(stdin="saved\n1\nrename\nFirst Drop\n")
    assert [path.name for path in (home / "saves").iterdir()] == ["first-drop.solo"]
    solo(stdin="saved\n1\ndelete\nno\nsaved\n1\ndelete\nyes\nquit\n")
    assert not list((home / "saves").iterdir())


@pytest.mark.parametrize(
    ("args", "complaint"),
    [
        (["play", "serch-and-rescue"], "Did you mean 'search-and-rescue'?"),
        ([*PLAY, "--rule", "criticls=on"], "Did you mean 'criticals'?"),
        ([*PLAY, "--rule", "criticals=maybe"], "criticals=on or"),
        ([*PLAY, "--save", f"{__file__}/game"], "Cannot save"),
        (["resume"], "no saved game"),
        (["check", "x" * 5000], "no mission or file"),
    ],
)
def test_a_mistake_is_a_short_message(args, complaint, home):
    result = solo(*args)
    assert (
        result.returncode == 1 and complaint in result.stderr and "Traceback" not in result.stderr
    )
    assert not home.exists()


def test_the_wheel_plays_from_any_folder(tmp_path):
    root, source = Path(__file__).parents[1], tmp_path / "source"
    shutil.copytree(root, source, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=source, check=True
    )
    with zipfile.ZipFile(next((source / "dist").glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    result = solo(*PLAY, "--no-save", stdin="auto 500\n", cwd=tmp_path / "site")
    assert "FEDNET" in result.stdout
    assert (tmp_path / "site/solo/_bundled/missions/troopers").is_dir()


def test_the_players_missions_are_all_listed_whatever_their_names(home):
    files = ("take-out", "trader", "free", "heist", "old/heist")
    for name in files:
        path = home / "missions" / f"{name}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"title: Mine {name}\ngame: empire\nscenes: {{a: {{ending: success}}}}")
    rows = [row.split(maxsplit=1) for row in solo("list").stdout.splitlines() if "Mine " in row]
    assert {key for key, _ in rows} == {"my-take-out", "my-trader", "my-free", "heist", "old-heist"}
    for key, title in rows:
        assert title in solo("play", key, "--no-save").stdout
    assert "Mine" not in solo("play", "take-out", "--no-save").stdout


@pytest.mark.parametrize("text", ["€5", "30°C", "naïve", "Zoë’s ½"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
def test_short_text_is_read_as_written(tmp_path, text, encoding):
    (tmp_path / "prices.csv").write_text(f"d2,Price\n1-2,{text}\n", encoding)
    assert read_file(tmp_path / "prices.csv").popitem()[1].rows[0].text == text
    scenes = "{a: {ending: success}}"
    (tmp_path / "m.yaml").write_text(f"title: {text}\ngame: empire\nscenes: {scenes}", encoding)
    assert load(str(tmp_path / "m.yaml")).mission.title == text


def test_the_version_is_the_same_everywhere():
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())
    assert project["project"]["version"] == __version__


def test_a_number_out_of_range_is_explained_by_any_msgspec(monkeypatch):
    class NotAValueError(Exception):
        """As msgspec 0.19 defines it."""

    def refuse(*_):
        raise NotAValueError

    monkeypatch.setattr("msgspec.ValidationError", NotAValueError)
    monkeypatch.setattr("msgspec.convert", refuse)
    with pytest.raises(SoloError, match="whole number from 1 to 30"):
        shape(Document("test", "99"), Few)
