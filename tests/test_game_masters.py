import json
import re
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest
import yaml
from helpers import bundled, mission, send, session, solo, text_of
from markdown_it import MarkdownIt

from solo.games import GAMES
from solo.generator.premise import Request
from solo.gm import outline
from solo.gm.check import check
from solo.gm.schema import mission_schema
from solo.gm.sim import Job, interval, simulate
from solo.library import catalogue, loader, paths
from solo.terminal import launch

TUTORIAL = re.findall(
    r"```yaml\n(.*?)```", (Path(__file__).parents[1] / "docs/tutorial.md").read_text("utf-8"), re.S
)
AWKWARD = 'Zoë\'s "big" [day] <b> & \\ #1 *out*'


@pytest.mark.parametrize("path", paths.bundled_missions(), ids=lambda path: path.stem)
def test_every_mission_has_an_outline_and_fits_the_schema(path):
    content = bundled(path.stem)
    text = outline.write(content, "x", "md", runs=0, full=True)
    assert "```mermaid" in text and not re.search(r"\{|\bNone\b(?! [a-z]|[.,])|[Jj]unction “", text)
    assert content.mission.briefing and content.mission.truth
    written = re.sub(r"command: ([\w-]+)", r"command: '\1'", path.read_text("utf-8"))
    validator(content.game.id).validate(yaml.load(written, yaml.CSafeLoader))


@cache
def validator(game):
    kind = jsonschema.validators.validator_for(schema := mission_schema(game))
    kind.check_schema(schema)
    return kind(schema)


def test_the_schema_refuses_a_misspelt_key():
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(
            {"title": "T", "game": "troopers", "scenes": {"a": {"txet": "x"}}},
            mission_schema("troopers"),
        )


def test_an_outline_has_all_that_a_game_master_needs():
    text = outline.write(bundled("search-and-rescue"), "x", "md", runs=10, full=True)
    briefing = text.partition("## The truth")[0]
    assert "engaged" in text and "engaged" not in briefing
    for expected in (
        "In 10 runs",
        "deadliest scene",
        "Crunch: 5D",
        "Swarm ☐",
        "with Trooper Points)",
    ):
        assert expected in text


TABLE = """
    notes: Start late.
    timeline: ["At dusk, {boss} runs."]
    cast: {boss: {new: civilian, about: A clerk., wants: Out., knows: The code., voice: Hoarse.}}
    scenes:
      a:
        title: Door
        notes: The door is not locked.
        text: "{boss?} has shut the door."
        say: '"After you," says {mate}.'
        options:
          - {do: Listen, check: {score: bug-hole}, success: {set: heard-it, learn: It hums.}}
          - {do: Knock}
        to: b
      b:
        title: Hall
        fight: {bugs: [{kind: warrior, count: 6}, {kind: royal}], ground: {ditch: {}}}
        options: [{do: Hum, when: heard-it, check: {score: nerves}, success: {edge: 1}}, {do: Go}]
        to: end
      end: {ending: success}
"""


def test_an_outline_names_the_roll_that_keeps_an_enemy_away():
    table = TABLE.replace("{kind: royal}", "{kind: royal, when: not heard-it}")
    assert "unless “Listen” works in [1](#1-door)" in outline.write(mission(table), "x", "md", 0)


@pytest.mark.parametrize(
    "knock, when, expected",
    [
        ("set: heard-it", "heard-it", "if “Listen” works or “Knock” is chosen in"),
        ("set: rang", "rang and not heard-it", "if “Knock” is chosen in 1, unless “Listen” works"),
        ("set: rang", "rang and heard-it", "if “Knock” is chosen in 1 and “Listen” works in 1"),
        ("check: {score: nerves}, success: {set: rang}, failure: {set: rang}", "rang", "is chosen"),
    ],
)
def test_an_outline_names_every_choice_that_brings_an_enemy(knock, when, expected):
    table = TABLE.replace("{kind: royal}", f"{{kind: royal, when: {when}}}")
    text = outline.write(mission(table.replace("do: Knock", f"do: Knock, {knock}")), "x", "md", 0)
    assert expected in text.replace("[1](#1-door)", "1")


def test_an_outline_tells_a_second_choice_after_the_one_that_opens_it():
    table = TABLE.replace("{do: Knock}", "{do: Knock, options: [{do: Wait}, {do: Run}]}")
    assert "; Knock, then Wait or Run." in outline.write(mission(table), "x", "md", 0)


def test_an_outline_names_a_traitor_among_the_enemy():
    text = """
        cast: {mole: {new: civilian, name: Ames}}
        scenes:
          a: {join: mole, title: X, fight: {map: "#####\\n#@.A#\\n#####", traitor: mole}, to: end}
          end: {ending: success}
    """
    assert "Ames fights for the enemy" in outline.write(mission(text, "brutal"), "x", "md", 0)


def test_a_shortened_outline_keeps_whole_labels_and_describes_a_boss(monkeypatch):
    content = mission(TABLE.replace("do: Listen", "do: Listen at the door and wait"))
    content.mission.dealt = loader.generated("troopers", Request("x")).mission.dealt
    whole = outline.write(content, "x", "md", 0)
    monkeypatch.setattr(outline, "MOST_WORDS", len(whole.split()) - 20)
    text = outline.write(content, "x", "md", 0)
    warrior, royal = (content.stats.bugs[kind].about for kind in ("warrior", "royal"))
    assert warrior in whole and warrior not in text and royal in text
    assert "Listen at the door and wait (" in text and "--full has them all" in text


def test_the_short_outline_is_for_a_table_of_people():
    text = outline.write(mission(TABLE), "x", "md", runs=0)
    first_page = text.partition("## People")[0]
    assert all(each in first_page for each in ("Start late.", "At dusk, ", "About an hour"))
    assert "Wants: Out. Knows: The code. Sounds: Hoarse." in text
    assert "It hums. ([1](#1-door))" in text and "Hum (Nerves 10, needs [1](#1-door))" in text
    assert "The door is not locked." in text and "a ditch (cover)" in text and "Moves: " in text
    assert "heard" not in text


@pytest.mark.parametrize("full", [False, True])
def test_an_outline_never_speaks_for_a_player(full):
    assert "After you" not in outline.write(mission(TABLE), "x", "md", runs=0, full=full)


def test_notes_are_only_for_the_outline():
    assert "not locked" not in text_of(session(mission(TABLE)).view)


@pytest.mark.parametrize("players, warriors", [(4, "3 warriors"), (12, "9 warriors")])
def test_fights_are_scaled_to_the_players_and_each_gets_a_sheet(players, warriors):
    text = outline.write(mission(TABLE), "x", "md", runs=0, players=players)
    assert f"{warriors}; 1 royal guard" in text
    assert len(set(re.findall("## Sheet: (.*)", text))) == text.count("Trooper Points, ") == players


@pytest.mark.parametrize("game", GAMES)
def test_a_long_generated_outline_keeps_to_its_words(game):
    text = outline.write(loader.generated(game, Request("x", "long")), "x", "md", runs=0)
    assert len(text.split()) <= outline.MOST_WORDS and "Wants:" in text


def test_a_long_generated_page_keeps_to_its_words_with_its_chart():
    page = outline.write(loader.generated("brutal", Request("x", "long")), "x", "html", runs=0)
    shown = re.sub(r"<title>.*?</title>|<[^>]*>", "", page.partition("<body>")[2])
    assert outline.MOST_WORDS - 300 < len(shown.split()) <= outline.MOST_WORDS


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
    job = Job(loader.generated("empire", Request("1", "short")), "careful")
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
    path.write_text(TUTORIAL[step], "utf-8")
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
