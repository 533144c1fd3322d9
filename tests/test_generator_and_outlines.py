import json
import re
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import networkx as nx
import pytest
import yaml
from helpers import bundled, mission, send, solo
from markdown_it import MarkdownIt

from solo.documents import reader
from solo.games import GAMES
from solo.generator.assembly import Series, generate
from solo.generator.yaml_writer import as_yaml
from solo.gm import outline
from solo.gm.check import check, flaws
from solo.gm.schema import mission_schema
from solo.gm.sim import Job, interval, simulate
from solo.library import catalogue, loader, made_missions, paths
from solo.terminal import launch

TUTORIAL = re.findall(
    r"```yaml\n(.*?)```", (Path(__file__).parents[1] / "docs/tutorial.md").read_text(), re.S
)
AWKWARD = 'Zoë\'s "big" [day] <b> & \\ #1 *out*'


def made(game, seed, length="standard", difficulty="standard"):
    """By way of its YAML, as a user would have it."""
    text = as_yaml(made_missions.generated(game, str(seed), length, difficulty).data, "")
    return loader.validated("made", reader.parse(text, "made.yaml"))


@pytest.mark.parametrize("game", GAMES)
def test_generated_missions_are_sound_varied_and_finished_by_bots(game):
    shapes = set()
    for seed in range(12):
        content = made(game, seed, ("short", "standard", "long")[seed % 3])
        assert not list(flaws(content))
        assert all(Job(content, bot)(str(seed)).ending for bot in ("careful", "random"))
        shapes.add(tuple(sorted(ways for _, ways in nx.DiGraph(content.story.graph).degree())))
    assert len(shapes) >= 8


@pytest.mark.parametrize("game", GAMES)
def test_each_game_brings_enough_and_every_vignette_knows_the_premise(game):
    material = made_missions.material_of(game)
    scenes = [each.scene for each in material.vignettes.beats.values()]
    scenes += [scene for key in material.vignettes.keys.values() for scene in (key.find, key.lock)]
    assert min(len(material.objectives), len(material.twists)) >= 6 and len(scenes) >= 40
    assert all("$" in str(scene) for scene in scenes)


@pytest.mark.parametrize("game", GAMES)
def test_length_and_difficulty_do_what_they_say(game):
    material = made_missions.material_of(game)
    sizes = [
        len(generate(material, "x", length).mission["scenes"])
        for length in ("short", "standard", "long")
    ]
    hards = [
        sum(generate(material, str(n), difficulty=d).hard for n in range(9))
        for d in ("easy", "standard", "deadly")
    ]
    assert sizes == sorted(set(sizes)) and hards == sorted(set(hards))


def test_generate_writes_a_file_that_checks_and_never_overwrites_one(tmp_path):
    path = tmp_path / "new.yaml"
    assert solo("generate", "empire", "--seed", 7, "-o", path).returncode == 0
    assert path.read_text() == solo("generate", "Empire", "--seed", 7).stdout and not check(path)
    assert "already exists" in solo("generate", "empire", "-o", path).stderr


@pytest.mark.parametrize("game", GAMES)
def test_a_campaign_goes_on_with_generated_missions_and_its_own_people(game):
    session = launch.start(game, seed="endless", saving=False)
    while session.view.mission != "next" or not session.now.state.run.known:
        assert send(session, "auto").turn < 600


def test_a_campaigns_missions_do_not_repeat_each_other():
    material, stale, premises = made_missions.material_of("trader"), frozenset(), []
    for number in range(2 * len(material.objectives)):
        features = generate(
            material, str(number), "short", series=Series("x", number, stale)
        ).features
        premises.append(tuple(f for f in features if f.startswith(("objective", "twist"))))
        vignettes = {feature[5:] for feature in features if feature.startswith("beat ")}
        assert not vignettes & stale
        stale = frozenset(vignettes)
    assert len(set(premises)) == len(premises)
    assert len({objective for objective, _ in premises[:7]}) == 7


@pytest.mark.parametrize("path", paths.bundled_missions(), ids=lambda path: path.stem)
def test_every_mission_has_an_outline_and_fits_the_schema(path):
    content = bundled(path.stem)
    text = outline.write(content, "x", "md", runs=0)
    assert "```mermaid" in text and not re.search(
        r"\{|\bNone\b(?! [a-z]|\.)", text.partition("## Clocks")[2]
    )
    assert content.mission.briefing and content.mission.truth
    jsonschema.validate(
        yaml.safe_load(re.sub(r"command: ([\w-]+)", r"command: '\1'", path.read_text())),
        mission_schema(content.game.id),
    )


def test_the_schema_refuses_a_misspelt_key():
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(
            {"title": "T", "game": "troopers", "scenes": {"a": {"txet": "x"}}},
            mission_schema("troopers"),
        )


def test_an_outline_has_all_that_a_game_master_needs():
    text = outline.write(bundled("search-and-rescue"), "x", "md", runs=10)
    briefing = text.partition("## The truth")[0]
    assert "engaged" in text and "engaged" not in briefing
    for expected in (
        "In 10 runs",
        "deadliest scene",
        "Crunch: 5D",
        "Swarm ☐",
        " vs 10 (",
        "signed up",
    ):
        assert expected in text


def test_awkward_titles_stay_text_in_every_format():
    content = mission(
        f"scenes: {{a: {{title: {json.dumps(AWKWARD)}, to: end}}, end: {{ending: success}}}}"
    )
    page, markdown, mermaid, dot = (
        outline.write(content, "x", f, 0) for f in ("html", "md", "mermaid", "dot")
    )
    svg = ElementTree.fromstring(re.search("<svg.*</svg>", page, re.S)[0])
    assert svg.find(".//title").text == f"1. {AWKWARD}" and "<b>" not in page
    headings = [
        t for t in MarkdownIt().parse(markdown) if t.type == "inline" and t.content.startswith("1")
    ]
    assert [(c.type, c.content) for c in headings[0].children] == [("text", f"1. {AWKWARD}")]
    label = re.search(r's1\["([^"]*)"\]', mermaid)[1]
    assert re.sub(r"#(\d+);", lambda code: chr(int(code[1])), label) == f"1. {AWKWARD}"
    assert r'label="1. Zoë' + r"'s \"big\" [day] <b> &amp; \\ #1 *out*" in dot


def test_a_simulation_does_not_depend_on_the_cores():
    job = Job(made("empire", 1, "short"), "careful")
    assert simulate(job, 40, "x", cores=1) == simulate(job, 40, "x", cores=3)


def test_wilsons_interval():
    assert interval(8, 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)


def test_a_simulation_reports_deaths_untaken_options_and_stuck_seeds():
    content = mission("""
        scenes:
          a: {title: A, kill: mate, options: [{do: Win, to: won}, {do: Spin, to: b}]}
          b: {to: b}
          won: {ending: success}
    """)
    careful, random = (simulate(Job(content, bot), 10, "s") for bot in ("careful", "random"))
    assert (careful.deaths, careful.untaken_options) == ({"a": 10}, ["a: spin"])
    assert "loops" in Job(content, "random")(random.stuck[0]).trouble


@pytest.mark.parametrize("step", range(len(TUTORIAL)))
def test_the_tutorial(step, home):
    path = home / "missions/tower.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(TUTORIAL[step])
    assert not check(path)
    assert "The Water Tower" in [item.title for item in catalogue.missions()]
    assert send(launch.start("tower", seed="1"), "auto 100").ending.result == "success"


def test_starting_midway_brings_whoever_has_joined():
    game = launch.start("search-and-rescue", seed="x", at="table", saving=False)
    assert (game.view.scene, len(game.now.play.party())) == ("table", 10)


def test_a_single_fight_is_played_or_simulated():
    assert "Flyer 1" in solo("fight", "troopers", "warrior:3", "flyer", stdin="auto fight\n").stdout
    assert solo("replay", "--verify").returncode == 0
    assert json.loads(solo("fight", "empire", "rebel:2", "--runs", 5, "--json").stdout)["runs"] == 5
    assert "Did you mean 'warrior'" in solo("fight", "troopers", "warior").stderr
