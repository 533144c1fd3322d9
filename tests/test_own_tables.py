"""The player's tables folder, at the prompt and in missions."""

import json

import pytest
from helpers import send, solo, text_of

from solo.library import loader, own_tables
from solo.session import script as scripts
from solo.terminal import launch

TOWER = """
title: Tower
game: troopers
scenes:
  a: {title: A, text: "It is {sky}.", complication: patrol, options: [{do: X}, {do: Y}], to: z}
  z: {ending: success}
"""


@pytest.fixture
def drop(home):
    def drop(name, text):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text, "utf-8")
        return home / name

    return drop


def start(target="search-and-rescue"):
    return launch.start(target, seed="x", overriding=True)


def test_a_roll_is_found_completed_journalled_and_replayed_without_its_file(drop):
    path = drop("tables/lore/Night Sky.txt", "d8\n1-6 Green\n7-8 Green")
    drop("tables/broken.json", "{")
    game = start()
    assert "roll night-sky" in game.completions("roll")
    assert "night-sky" in text_of(send(game, "roll sky?")) and "broken.json" in text_of(game.view)
    assert text_of(send(game, "roll sky")) == "night-sky: Green"
    game.close()
    path.unlink()
    assert all("night-sky: Green" in solo(verb).stdout for verb in ("replay", "journal"))
    script = solo("replay", "--script").stdout
    assert (
        "night-sky: Green"
        in solo("play", "search-and-rescue", "--seed", game.now.state.seed, stdin=script).stdout
    )


def test_a_game_that_rolls_on_none_of_them_reads_none_of_them(drop, monkeypatch):
    drop("tables/big.json", "{}")
    monkeypatch.setattr(own_tables.Collection, "add", None)
    assert send(start("troopers"), "auto 60", "roll 2d6").turn == 60


def test_their_names_replace_or_extend_ours_but_not_in_a_simulation(drop):
    drop("tables/replace/troopers/surnames.txt", "Quist\nQuill")
    drop("tables/extend/names.yaml", "callsigns: [Teapot]")
    game = start()
    assert all(person.name.startswith("Qui") for person in game.now.state.people.values())
    assert {"Teapot", "Anvil"} <= {row.text for row in game.now.content.tables["callsigns"].rows}
    assert {"Teapot", "Anvil"} <= set(solo("roll", "callsigns", "--times", 300).stdout.split())
    drop("tables/replace/free.place.txt", "the attic")
    led = launch.start("empire", free=True, overriding=True)
    assert "The attic" in text_of(send(led, "scene"))
    assert "'surnames.txt'" in next(scripts.write(game.timeline.save))
    assert "Qui" not in start("blockade-run").now.play.player.name
    assert len(loader.load("search-and-rescue").tables["surnames"].rows) > 2


def test_their_complications_happen_and_sim_uses_them_only_if_asked(drop):
    drop("tables/sky.csv", "d1,Sky\n1,green")
    drop("tables/replace/patrol.txt", "It rains frogs.")
    drop("missions/tower.yaml", TOWER)
    game = start("tower")
    assert "It rains frogs." in text_of(game.view) and game.now.state.run.edge == -1
    drop("tables/extend/troopers/complications.yaml", "patrol: [{kill: mate, weight: 1000}]")
    runs = (solo("sim", "tower", "--runs", 5, "--json", *flag) for flag in ([], ["--overrides"]))
    assert [json.loads(run.stdout)["mean_deaths"] for run in runs] == [0, 1]


def test_a_tables_name_may_start_with_a_role(drop):
    drop("tables/medic sky.txt", "green")
    drop("missions/tower.yaml", TOWER.replace("{sky}", "{medic-sky}"))
    assert "It is green." in text_of(start("tower").view)


def test_a_mission_calls_their_table_and_the_save_keeps_it(drop):
    path = drop("tables/sky.csv", "d1,Sky\n1,green")
    drop("missions/tower.yaml", TOWER)
    assert solo("check", "tower").returncode == 0
    start("tower").close()
    path.unlink()
    assert "It is green." in solo("resume").stdout and solo("replay", "--verify").returncode == 0
    assert "{sky} is no table" in solo("check", "tower").stderr


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("replace/surnmes.txt", "Quist", "Did you mean 'surnames'"),
        ("replace/x.yaml", 'callsigns: ["{nowhere}"]', "no table 'nowhere'"),
        ("replace/x.yaml", 'callsigns: ["{who}"]', "no table 'who'"),
        ("extend/complications.yaml", "patrol: [{tick: nothing}]", "no clock 'nothing'"),
        ("extend/x.yaml", "a: [", "not valid YAML"),
    ],
)
def test_a_broken_override_gets_a_note_and_the_game_goes_on(drop, name, text, cause):
    drop(f"tables/{name}", text)
    drop("tables/sky.txt", "green")
    drop("missions/tower.yaml", TOWER)
    game = start("tower")
    assert cause in text_of(game.view) and send(game, "auto 100").ending
