import json
import shutil
import zipfile

import pytest
from helpers import send, skip_on_windows, solo, text_of

from solo.errors import SoloError
from solo.games import GAMES
from solo.gm import starter
from solo.gm.check import check, check_pack
from solo.library import catalogue, loader, made_missions, pack_files, paths
from solo.library.builder import campaign_of
from solo.session.verify import verdict_on
from solo.terminal import launch

MISSION = (
    "title: Tower\ngame: troopers\nscenes: {a: {title: Tower, text: A tower., ending: success}}\n"
)


def written(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


@pytest.fixture
def pack(tmp_path):
    return written(tmp_path / "tuning", starter.pack("troopers"))


@pytest.mark.parametrize("game", GAMES)
def test_a_new_pack_and_a_new_mission_check_and_the_campaign_ends(game, tmp_path):
    assert solo("new", "pack", tmp_path / "p", "--game", game).returncode == 0
    assert solo("new", "mission", tmp_path / "m.yaml", "--game", game).returncode == 0
    assert not check_pack(tmp_path / "p")[1] and not check(tmp_path / "m.yaml")
    view = send(launch.start(str(tmp_path / "p"), seed="1", saving=False), "auto 300")
    assert view.finale.id == "the-answer" and not view.options
    assert "already exists" in solo("new", "pack", tmp_path / "p", "--game", game).stderr


def test_a_zip_as_people_make_it_plays_as_the_folder_does(pack, tmp_path):
    files = {
        f"Tuning/{n.replace('missions', 'Missions')}": t
        for n, t in starter.pack("troopers").items()
    }
    junk = {"__MACOSX/Tuning/._a.yaml": "\0", "Tuning/.DS_Store": "\0", "Tuning/README.md": "Hello"}
    archive = zipped(tmp_path / "tuning.zip", files | junk)
    games = [launch.start(str(each), seed="1", saving=False) for each in (pack, archive)]
    assert send(games[0], "auto 9").digest == send(games[1], "auto 9").digest


def test_a_bundled_game_is_a_pack(tmp_path):
    for folder in ("missions", "tables"):
        shutil.copytree(paths.BUNDLED / folder / "trader", tmp_path / "copy" / folder / "trader")
    copy = pack_files.read(tmp_path / "copy")
    assert campaign_of("trader", copy.sources() | loader.game_sources("trader")) == campaign_of(
        "trader"
    )
    assert (
        made_missions.material_of("trader", [copy]).plots
        == made_missions.material_of("trader").plots
    )


def test_a_campaign_is_finished_after_its_pack_is_deleted(pack, tmp_path):
    launch.start(str(pack), seed="1", path=tmp_path / "a.solo").close()
    shutil.rmtree(pack)
    game = launch.resume(tmp_path / "a.solo")
    assert send(game, "auto 300").finale.id == "the-answer"
    assert verdict_on(game.timeline.save).startswith("Verified")


def test_sim_plays_a_packs_whole_campaign(pack):
    report = json.loads(solo("sim", pack, "--runs=2", "--json").stdout)
    assert (report["median_missions"], report["stuck"]) == (2, [])


def test_an_installed_pack_is_listed_and_played_by_name(pack, home):
    shutil.copytree(pack, home / "packs/tuning")
    assert "One Long Note" in [item.title for item in catalogue.campaigns()]
    assert "tuning/the-answer" in [item.id for item in catalogue.missions()]
    assert launch.start("tuning/the-answer", saving=False).now.state.campaign is None
    assert launch.start("tuning", saving=False).view.mission == "the-signal"


def test_a_pack_without_a_start_adds_to_the_campaign_and_the_generator(home):
    plot = (paths.BUNDLED / "missions/troopers/generator/plots/sand.yaml").read_text("utf-8")
    files = {
        "missions/troopers/tower.yaml": MISSION,
        "missions/troopers/generator/plots/grit.yaml": plot,
        "tables/troopers/campaign.yaml": "missions: {tower: {title: T, after: search-and-rescue}}",
        "tables/troopers/stats.yaml": starter.pack("troopers")["tables/troopers/stats.yaml"],
    }
    written(home / "packs/more", files)
    content = launch.start("troopers", saving=False, overriding=True).now.content
    assert "tower" in content.campaign.after("search-and-rescue", (), "opens")
    assert "spitter" in content.stats.bugs
    assert "plot:grit" in solo("generate", "troopers", "--plot=grit").stdout
    assert "tower" not in launch.start("troopers", saving=False).now.content.campaign.missions


def test_a_clashing_pack_or_a_stray_file_is_left_out_with_a_message(home):
    written(home / "packs/one", {"missions/twin-sister.yaml": MISSION})
    written(home, {"missions/stats.yaml": "bugs: {a: {name: A}}"})
    told = text_of(launch.start("troopers", saving=False, overriding=True).view)
    assert "the game already has the mission 'twin-sister'" in told and "Put it in a pack" in told


@pytest.mark.parametrize(
    "files, message",
    [
        ({"stats.yaml": "bugs: {}"}, "Move it to tables/GAME/"),
        ({"missions/troopers/campaign.yaml": "title: A"}, "Move it to tables/troopers/"),
        ({"plots/a.yaml": "shape: raid"}, "A plot goes in"),
        ({"tables/troopers/a.yaml": MISSION}, "this is a mission"),
        ({"missions/troopers/Tower.yml": MISSION}, "same name as"),
        ({"missions/troopers/b.yaml.txt": MISSION}, "Take off the .txt"),
        ({"tables/empire/a.yaml": "a: [b]"}, "a pack is for one game"),
        ({"../a.yaml": "a: [b]"}, "points outside the pack"),
        ({"tables/a.yaml": " " * 10_000_001}, "limited to 10 MB"),
        ({f"{n}.png": "" for n in range(1000)}, "limited to 1,000 files"),
        (
            {"tables/campaign.yaml": "{title: A, start: towr, missions: {tower: {title: T}}}"},
            "Did you mean 'tower'",
        ),
    ],
)
def test_what_is_wrong_with_a_pack_is_named(files, message, tmp_path):
    archive = zipped(tmp_path / "a.zip", {"missions/troopers/tower.yaml": MISSION} | files)
    assert message in "\n".join(check_pack(archive)[1])


def test_a_pack_reaches_nothing_outside_itself(pack, home, tmp_path):
    written(home, {"tables/mine.yaml": "mine: [secret]"})
    written(pack, {"missions/troopers/the-answer.yaml": MISSION.replace("A tower.", '"{mine}"')})
    with pytest.raises(SoloError, match="is no table"):
        launch.start(str(pack), saving=False)
    (tmp_path / "b.zip").write_text("no zip")
    assert "cannot be read" in check_pack(tmp_path / "b.zip")[1][0]
    skip_on_windows("lets only administrators make links")
    (pack / "tables/link.yaml").symlink_to(home / "tables/mine.yaml")
    with pytest.raises(SoloError, match="cannot hold a link"):
        launch.start(str(pack), saving=False)


def test_reload_takes_in_edits_and_a_bad_edit_loses_nothing(pack):
    game, file = (
        launch.start(str(pack), seed="1", saving=False),
        pack / "missions/troopers/the-signal.yaml",
    )
    assert "there are none" in game.send("reload").error
    text, digest = file.read_text("utf-8"), game.view.digest
    file.write_text(text.replace("to: outside", "to: outsid"), "utf-8")
    assert "Did you mean 'outside'" in game.send("reload").error and game.view.digest == digest
    file.write_text(
        text.replace("is humming", "is yodelling").replace(
            "clocks:", "clocks:\n  dusk: {name: Dusk, size: 3}"
        ),
        "utf-8",
    )
    assert "yodelling" in text_of(send(game, "reload"))
    send(game, "auto 300")
    assert "edited at turn 1" in verdict_on(game.timeline.save)


def test_flags_can_be_set_when_starting_midway(pack):
    start = {"target": f"{pack}/the-signal", "at": "outside", "saving": False}
    assert launch.start(**start, flags=["recorded"]).view.ending.id == "asleep"
    later = launch.start(f"{pack}/the-answer", flags=["kept-quiet"], saving=False)
    assert "Your recording" in text_of(later.view)
    with pytest.raises(SoloError, match="Did you mean 'recorded'"):
        launch.start(**start, flags=["recordd"])


@pytest.mark.parametrize(
    "scene, message",
    [
        ("text: Shaft #9 is open.", "Put quotes round the text"),
        ("options: [{do: Wait, then run}]", "text with a comma needs quotes"),
        ('text: "{guest} waves."', "guest has not joined by now"),
    ],
)
def test_an_authors_slip_is_explained(scene, message, tmp_path):
    text = "title: A\ngame: troopers\ncast: {guest: {new: civilian}}\n"
    text += f"scenes:\n  a:\n    {scene}\n    ending: success\n"
    assert message in "\n".join(check(written(tmp_path, {"a.yaml": text}) / "a.yaml"))
