"""Saves made now, and by the first release, open in a copy of solo that has been changed."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import solo
from kept.moments import save_moment

ROOT = Path(__file__).parents[1]

MIGRATION = """
from solo.saves.migrations import Migration

def _turn(turn, game):
    state = turn["snapshot"]["state"]
    sheets = [person["sheet"] for person in state["people"].values()]
    {}

MIGRATION = Migration(turn=_turn)
"""


class Release:
    """A copy of the code and content, to change and run."""

    def __init__(self, root):
        self.root, self.changed = root, False
        for name in ("solo", "tables", "missions"):
            unused = shutil.ignore_patterns(
                *(["empire", "trader", "brutal"] if name == "missions" else [])
            )
            shutil.copytree(ROOT / name, root / name, ignore=unused)

    def rename(self, old, new, *folders):
        changed = 0
        for path in (path for name in folders for path in (self.root / name).rglob("*")):
            if path.suffix in (".py", ".yaml") and re.search(old, text := path.read_text("utf-8")):
                changed += path.write_text(re.sub(old, new, text), "utf-8")
        assert changed
        self.changed = True

    def add(self, file, text):
        (self.root / file).write_text(text, "utf-8")
        self.changed = True

    def migrate(self, line):
        folder = self.root / "solo/saves/migrations"
        current = len(list(folder.glob("format_*"))) + 1
        self.add(folder / f"format_{current}.py", MIGRATION.format(line))
        self.rename(f"FORMAT = {current}", f"FORMAT = {current + 1}", "solo/saves/migrations")

    def run(self, *words, stdin=""):
        if not self.changed:
            return solo(*words, stdin=stdin)
        command = [sys.executable, "-m", "solo", *map(str, words)]
        env = os.environ | {"PYTHONPATH": str(self.root)}
        options = {"capture_output": True, "encoding": "utf-8", "cwd": self.root, "env": env}
        return subprocess.run(command, input=stdin, **options)

    def play(self, save, *commands):
        """Each view of a resumed game, none of them a refusal."""
        result = self.run("resume", save, "--json", stdin="\n".join(commands))
        views = [json.loads(line) for line in result.stdout.splitlines()]
        assert len(views) == len(commands) + 1, result.stderr
        assert not any(view["error"] for view in views)
        return views


@pytest.fixture
def later(tmp_path):
    return Release(tmp_path / "later")


@pytest.fixture(params=["format 1", "today's format"])
def saved(request, tmp_path):
    def save(moment):
        path = tmp_path / f"{moment}.solo"
        if request.param == "format 1":
            return shutil.copy(ROOT / f"tests/kept/format-1/troopers-{moment}.solo", path)
        save_moment(moment, "troopers", path)
        return path

    return save


def text(view):
    return " ".join(line["text"] for line in view["lines"])


def looks(release, save):
    return [text(view) for view in release.play(copy_of(save), "sheet", "squad")[1:]]


def copy_of(save):
    return shutil.copy(save, save.with_suffix(".copy"))


def test_steps_and_events_are_renamed(later, saved):
    before = looks(later, save := saved("mid-attack"))
    later.rename(r"\b(Attempt|Menu|Rolled|SceneEntered)\b(?!\")", r"\1Renamed", "solo")
    assert looks(later, save) == before
    assert later.play(save, "why", "undo", "redo", "auto 60")[-1]["ending"]


def test_a_sheet_field_is_renamed(later, saved):
    save = saved("between-missions")
    before = looks(later, save)
    later.rename(r"\b(sheet|own)\.points\b", r"\1.luck", "solo/games/troopers")
    later.rename(r"(most_hits: int = 0\n    )points:", r"\1luck:", "solo/games/troopers")
    refused = later.run("resume", save)
    assert refused.returncode == 1 and "sheet.luck is missing" in refused.stderr
    later.migrate('for sheet in sheets: sheet["luck"] = sheet.pop("points")')
    assert looks(later, save) == before


def test_a_stat_key_is_renamed(later, saved):
    save = saved("mid-scene")
    before = looks(later, save)
    later.rename(r"\bcomm-pack\b", "radio-set", "solo/games", "tables", "missions")
    later.migrate(
        'for sheet in sheets: sheet["gear"] = '
        '["radio-set" if item == "comm-pack" else item for item in sheet["gear"]]'
    )
    assert looks(later, save) == before
    assert later.play(save, "auto 60")[-1]["ending"]


def test_a_narration_table_is_renamed_and_another_is_rewritten(later, saved):
    save = saved("mid-scene")
    later.rename(r"\bfednet\b", "newsreel", "solo/games/troopers", "tables/troopers")
    rows = "newsreel: {success: [NEW ROW], partial: [NEW ROW], failure: [NEW ROW]}"
    later.add("tables/troopers/zz.yaml", rows)
    assert "NEW ROW" in text(later.play(save, "auto 80")[-1])


def test_a_table_that_only_the_saved_mission_uses_is_removed(later, saved):
    save = saved("mid-scene")
    later.rename(r"\bhabit\b", "foible", "solo/games/troopers", "tables/troopers", "missions")
    assert later.play(save, "auto 60")[-1]["ending"]


def test_a_mission_is_renamed(later, saved):
    save = saved("between-missions")
    first = later.play(copy_of(save))[0]["options"][0]["command"]
    offers = '(state["campaign"]["arc"] or {}).get("offers", [])'
    later.rename(rf"\b{first}\b", "second-tour", "tables/troopers", "missions")
    folder = later.root / "missions/troopers"
    (folder / f"{first}.yaml").rename(folder / "second-tour.yaml")
    later.migrate(
        f'state["campaign"]["open"] = ["second-tour" if m == "{first}" else m '
        'for m in state["campaign"]["open"]]; '
        f'[o.update(mission="second-tour") for o in {offers} if o["mission"] == "{first}"]'
    )
    assert later.play(save, "second-tour")[-1]["mission"] == "second-tour"


@pytest.mark.parametrize("package", ["story", "narration"])
def test_a_change_to_any_rule_is_noticed(later, tmp_path, package):
    save_moment("mid-scene", "troopers", save := tmp_path / "game.solo")
    later.add("solo/cli/new_command.py", "NOT_A_RULE = True\n")
    assert later.run("replay", save, "--verify").returncode == 0
    later.add(f"solo/{package}/new_rule.py", "CHANGED = True\n")
    assert "the rules have changed" in later.run("replay", save, "--verify").stderr
