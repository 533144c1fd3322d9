"""Clues, accusations and people who come back, in generated missions."""

import pytest
from helpers import mission, send

from solo.engine import turns
from solo.generator.assembly import generate
from solo.generator.premise import Request
from solo.generator.yaml_writer import as_yaml
from solo.library import made_missions
from solo.terminal import launch

TRADER = made_missions.material_of("trader")


def dealt(plot, **pins):
    return generate(TRADER, Request("1", "long", pins={"plot": plot, **pins})).mission


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    path = tmp_path_factory.mktemp("plot") / "sold.yaml"
    path.write_text(as_yaml(dealt("sold", villain="manager"), ""), "utf-8")
    return str(path)


def at_the_hub(path, *flags):
    game = launch.start(path, seed="1", saving=False)
    send(game, "1")
    game.now.state.run.flags = sorted({*game.now.state.run.flags, *flags})
    return game


@pytest.mark.parametrize(
    "clues, suspect, proved",
    [(["launch"], "manager", True), (["launch"], "collector", False), ([], "manager", False)],
)
def test_an_accusation_is_proof_only_if_a_clue_bears_it_out(path, clues, suspect, proved):
    game = at_the_hub(path, *clues)
    hub = game.view.scene
    send(game, "accuse somebody", "1", suspect)
    run = game.now.state.run
    assert ("proved-who" in run.flags, run.clocks["time"]) == (proved, 0 if proved else 1)
    assert game.view.scene == hub and "accused" in run.flags


def test_an_accusation_with_proof_rattles_the_villain_and_hurries_the_plan(path):
    game = at_the_hub(path, "proved-who")
    send(game, "accuse somebody", "1")
    assert (game.now.state.run.edge, game.now.state.run.clocks["time"]) == (2, 1)


@pytest.mark.parametrize("flags, news", [([], True), (["proved-who"], False)])
def test_a_clue_is_news_only_until_its_truth_is_proved(path, flags, news):
    game = at_the_hub(path, *flags)
    lines = send(game, "slate").lines
    assert "launch" in game.now.state.run.flags
    assert any("The buyer goes about" in line.text for line in lines) == news


@pytest.mark.parametrize("plot", TRADER.plots)
def test_every_part_that_someone_can_come_back_to_says_how(plot):
    cast = TRADER.plot(plot).mission["cast"]
    since = [role["since"] for role in cast.values() if "tied" in role]
    made = dealt(plot)
    assert "since" not in made["cast"][next(n for n, role in cast.items() if "tied" in role)]
    assert any(each in lines_added_to_scenes(made) for each in since)


def lines_added_to_scenes(made):
    also = (scene.get("also", []) for scene in made["scenes"].values())
    return [beat.get("text") for beats in also if isinstance(beats, list) for beat in beats]


@pytest.mark.parametrize(
    "part, returns",
    [
        ("trait: [shopkeeper]", True),
        ("trait: [nurse]", False),
        ("trait: [shopkeeper], pronoun: she", False),
    ],
)
def test_someone_comes_back_only_to_a_part_that_they_fit(part, returns):
    def story(role):
        scenes = "{a: {title: A, text: '{x?}', tie: x trusts you, ending: success}}"
        return mission(f"cast: {{x: {{new: passenger, {role}}}}}\nscenes: {scenes}", "trader")

    state = turns.begin(story("trait: [shopkeeper], pronoun: he"), "1", campaign=True).state
    turns.embark(story(f"tied: trusts you, {part}"), state)
    assert ("x" in state.run.known) == returns
