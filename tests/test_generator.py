from dataclasses import replace
from math import exp
from statistics import mean

import pytest
import yaml
from helpers import send, solo

from solo.errors import SoloError
from solo.games import GAMES
from solo.generator import calibration
from solo.generator.assembly import generate
from solo.generator.folding import fold, fold_condition, names_under
from solo.generator.material import DIFFICULTIES, LENGTHS, Material
from solo.generator.premise import Request
from solo.gm import plot_check
from solo.gm.check import check
from solo.gm.sim import Job
from solo.library import loader, made_missions
from solo.terminal import launch

TROOPERS = made_missions.material_of("troopers")
SAND = Request("x", pins={"plot": "sand"})


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_twelve_complete_plots_in_four_shapes(game):
    material = made_missions.material_of(game)
    assert len(material.plots) >= 12
    assert len({material.plot(name).shape for name in material.plots}) >= 4
    assert not [(n, s) for n in material.plots for s in plot_check.shortfalls(material, n)]


@pytest.mark.parametrize("game", GAMES)
def test_every_plot_deals_a_sound_mission_that_a_bot_can_finish(game):
    """One dealing of each. bench/plot.py checks every one."""
    material = made_missions.material_of(game)
    for number, name in enumerate(material.plots):
        requests = list(plot_check.requests(material, name))
        assert not plot_check.faults(material, request := requests[number % len(requests)]), name
        if number % 4 == 0:
            assert Job(loader.generated(game, request), "random")(name).ending


@pytest.mark.parametrize("game", GAMES)
def test_no_calibration_is_stale_or_missing(game):
    assert made_missions.uncalibrated(game) == [], f"run bench/calibrate.py {game}"


def test_a_calibration_goes_stale_with_a_plots_numbers_and_not_with_its_prose():
    def fingerprint(**changes):
        plot = TROOPERS.files["plots/sand"]()
        plot.data["scenes"]["wall"] |= changes
        return calibration.fingerprint(
            Material({**TROOPERS.files, "plots/sand": lambda: plot}), "sand", {}
        )

    assert fingerprint() == fingerprint(text="Other words.") != fingerprint(edge="1")


def test_length_and_difficulty_do_what_they_say():
    dealt = [generate(TROOPERS, replace(SAND, length=each)).mission["dealt"] for each in LENGTHS]
    assert [each.count("scene:") for each in dealt] == [4, 6, 7]
    hards = [
        sum(generate(TROOPERS, Request(str(n), difficulty=level)).hard for n in range(4))
        for level in DIFFICULTIES
    ]
    assert hards == sorted(set(hards))


def test_a_standard_mission_has_three_clues_to_each_truth_and_every_lock_its_key():
    for seed in range(8):
        made = generate(TROOPERS, replace(SAND, seed=str(seed)))
        scenes = made.mission["scenes"]
        assert min(made.clues.values()) >= 3
        assert "cache" not in scenes or "cart-road" in names_under(scenes, "set")


def test_two_clues_name_the_villain_and_the_plan_moves_without_the_player(tmp_path):
    path = tmp_path / "sand.yaml"
    options = ["--plot=sand", "--length=long", "--villain=Ada Voss", "--seed=x", "-o", path]
    assert solo("generate", "troopers", *options).returncode == 0 and not check(path)
    game = launch.start(str(path), seed="x", saving=False)
    send(game, "quiet", "magazine", "pouches")
    assert "proved-who" not in game.now.state.run.flags
    while game.view.scene != "yard":
        send(game, "auto")
    told = " ".join(line.text for line in send(game, "tower", "belts").lines)
    assert "It is Voss, " in told and "boy-blamed" in game.now.state.run.flags


@pytest.mark.parametrize("part", ["place", "opposition", "villain", "motive", "twist"])
def test_rerolling_changes_one_part_and_keeps_the_others(part):
    before, after = (generate(TROOPERS, replace(SAND, rerolls=r)).ids for r in ([], [part]))
    assert [name for name in before if before[name] != after[name]] == [part]


def test_rerolling_the_plot_keeps_the_place():
    before, after = (generate(TROOPERS, Request("y", rerolls=r)).ids for r in ([], ["plot"]))
    assert before["plot"] != after["plot"] and before["place"] == after["place"]


def test_avoiding_earlier_missions_deals_every_plot_before_any_comes_again():
    earlier, made = [], []
    for week in range(len(TROOPERS.plots) + 1):
        made.append(generate(TROOPERS, Request(str(week), "short", earlier=earlier)))
        earlier.append(made[-1].mission["dealt"])
    first, *_, again = (each.ids for each in made)
    assert len({each.ids["plot"] for each in made}) == len(TROOPERS.plots)
    assert again["plot"] == first["plot"]
    assert all(again[part] != first[part] for part in ("villain", "motive", "twist"))


def test_a_plot_met_again_says_so():
    first, again = (
        generate(TROOPERS, replace(SAND, earlier=e)).mission for e in ([], ["plot:sand"])
    )
    assert "second fort" not in str(first) and "second fort" in str(again)


def test_avoid_reads_a_mission_and_a_save(tmp_path):
    mission, save = tmp_path / "a.yaml", tmp_path / "a.solo"
    solo("generate", "troopers", "--seed=1", "-o", mission)
    launch.start(str(mission), path=save).close()
    plots = [
        yaml.safe_load(solo("generate", "troopers", "--seed=1", *more).stdout)["dealt"].split()[0]
        for more in ([], ["--avoid", mission], ["--avoid", save])
    ]
    assert plots[0] != plots[1] == plots[2]
    assert (
        "being read"
        in solo("generate", "troopers", "--avoid", mission, "-o", mission, "--force").stderr
    )


@pytest.mark.parametrize(
    "asked, message",
    [
        ({"pins": {"plot": "snad"}}, "Did you mean 'sand'"),
        ({"rerolls": ["vilain"]}, "Did you mean 'villain'"),
        ({"pins": {"plot": "sand", "place": "klendathu"}}, "needs one of these places: badlands"),
        ({"pins": {"place": "ice"}, "rerolls": ["place"]}, "is pinned"),
    ],
)
def test_a_part_that_cannot_be_dealt_is_refused_with_advice(asked, message):
    with pytest.raises(SoloError, match=message):
        generate(TROOPERS, Request("x", **asked))


def test_parts_are_listed_one_id_a_line():
    rows = [row.strip() for row in solo("generate", "Troopers", "--parts").stdout.splitlines()]
    assert rows.index("Plots:") < rows.index("sand") < rows.index("Places:") < rows.index("ice")
    assert "A villain's name" in solo("generate", "troopers", "--villain", "{you}").stderr


def test_settled_conditions_are_folded_away():
    known = {"debts": True, "colony": False, "late": ("time >= 7", "time < 7")}
    assert fold_condition("colony or debts and not late", known) == ["time < 7"]
    assert fold_condition(["armed", "not debts"], known) is False
    beat = {"text": [{"when": "debts", "text": "a"}, "b"], "success": {"when": "colony"}}
    assert fold(beat, known) == {"text": [{"text": "a"}]}


def test_coarse_steps_of_difficulty_meet_the_target_on_average():
    budgets = made_missions.material_of("brutal").budgets
    weights = {"bias": 0.3, calibration.SLOPE: -1.5}
    steps = [
        calibration.solve(weights, ["bias"], "deadly", budgets, luck / 100) for luck in range(100)
    ]
    odds = [0.3 - 1.5 * (step - calibration.middle(budgets)) for step in steps]
    assert len(set(steps)) == 2
    assert mean(1 / (1 + exp(-each)) for each in odds) == pytest.approx(0.42, abs=0.01)
