import pytest
from helpers import solo

from solo.gm.check import check

SOUND = """\
title: Sound
game: troopers
clocks: {alarm: {name: Alarm, size: 4}}
scenes:
  gate:
    title: The gate
    text: "{medic} waits."
    options:
      - do: Climb
        check: {score: big-and-dumb}
        success: {set: inside, to: yard}
        failure: {tick: alarm, to: yard}
      - do: Knock
        fight: {bugs: {kind: warrior}}
        won: {to: yard}
  yard:
    when-placeholder
    ending: success
""".replace("when-placeholder", "text: {when: inside, text: In.}")


def problems(tmp_path, text):
    (tmp_path / "m.yaml").write_text(text, "utf-8")
    return [line.removeprefix(f"{tmp_path / 'm.yaml'}:") for line in check(tmp_path / "m.yaml")]


def test_the_bundled_content_is_sound():
    result = solo("check")
    assert (result.returncode, result.stderr) == (0, "")


def test_case_and_spacing_of_names_do_not_matter(tmp_path):
    shouted = (
        SOUND.replace("title:", "Title:")
        .replace("to: yard", "TO: Yard")
        .replace("game: t", "Game: T")
    )
    assert problems(tmp_path, shouted.replace("big-and-dumb", "Big and Dumb")) == []


@pytest.mark.parametrize(
    ("right", "wrong", "expected"),
    [
        (
            "won: {to: yard}",
            "won: {to: yrad}",
            "15: there is no scene 'yrad'. Did you mean 'yard'?",
        ),
        (
            "big-and-dumb",
            "big-and-dum",
            "10: there is no score 'big-and-dum'. Did you mean 'big-and-dumb'?",
        ),
        (
            "kind: warrior",
            "kind: warior",
            "14: there is no enemy 'warior'. Did you mean 'warrior'?",
        ),
        (
            "when: inside",
            "when: insde",
            "17: the flag 'insde' is tested but nothing sets it. Did you mean 'inside'?",
        ),
        ("tick: alarm", "tick: alrm", "12: there is no clock 'alrm'. Did you mean 'alarm'?"),
        (
            "{medic}",
            "{calsigns}",
            "7: {calsigns} is no table, detail or role to use here. Did you mean 'callsigns'?",
        ),
        ("{medic}", "{medic.thier}", "7: there is no form 'thier'. Did you mean 'their'?"),
        (
            "success: {set",
            "sucess: {set",
            "11: 'sucess' means nothing here. Did you mean 'success'?",
        ),
        ("size: 4", "size: lots", "3: size: 'lots' should be a whole number from 1 to 20."),
        (
            "game: troopers",
            "game: trooper",
            "2: there is no game 'trooper'. Did you mean 'troopers'?",
        ),
        (
            "tick: alarm, to: yard",
            "tick: alarm",
            "12: this leads nowhere. Add 'to:', 'options:' or 'ending:'.",
        ),
    ],
)
def test_each_fault_has_a_line_and_a_suggestion(tmp_path, right, wrong, expected):
    assert problems(tmp_path, SOUND.replace(right, wrong)) == [expected]


def test_an_outcome_left_unhandled(tmp_path):
    broken = SOUND.replace("        failure: {tick: alarm, to: yard}\n", "")
    assert problems(tmp_path, broken)[0].startswith("9: nothing handles the failure.")


def test_unreachable_and_endless_scenes(tmp_path):
    found = problems(tmp_path, SOUND + "  attic: {to: attic}\n")
    assert [line.split(". ")[0] for line in found] == [
        "19: 'attic' has no way to an ending",
        "19: nothing reaches scene 'attic'",
    ]


def test_unquoted_text_gets_advice(tmp_path):
    for text in ("{medic} waits.", "{medic}", "He says: wait: now"):
        assert "quotes" in problems(tmp_path, SOUND.replace('"{medic} waits."', text))[0]


def test_play_refuses_a_broken_mission_as_check_does(tmp_path):
    (tmp_path / "m.yaml").write_text(SOUND.replace("kind: warrior", "kind: warior"))
    for command in ("check", "play"):
        result = solo(command, "m.yaml", cwd=tmp_path)
        assert result.returncode == 1
        assert result.stderr == "m.yaml:14: there is no enemy 'warior'. Did you mean 'warrior'?\n"


def test_text_that_names_someone_before_they_join(tmp_path):
    path = tmp_path / "early.yaml"
    path.write_text(
        "title: T\ngame: brutal\ncast: {guide: {new: civilian}}\n"
        "scenes: {a: {text: 'Here is {guide}.', join: guide, ending: success}}"
    )
    assert "Write {guide?}" in check(path)[0]


def test_a_folder_is_checked_for_tables_in_every_format(tmp_path):
    (tmp_path / "README.md").write_text("Tables for my game.\n")
    (tmp_path / "handout.pdf").write_text("%PDF")
    (tmp_path / "loot.csv").write_text("d6,Loot\n1-2,Rope\n4-6,Lamp\n")
    result = solo("check", str(tmp_path))
    assert result.stdout == "Checked 3 files: no problems.\n"
    assert all(words in result.stderr for words in ("no row for 3", "README.md", "handout.pdf"))

    (tmp_path / "hats.yaml").write_text("hats: [Cap, Hood]\n")
    (tmp_path / "cut.json").write_text('{"results": [')
    result = solo("check", str(tmp_path))
    assert result.stdout == "Checked 5 files: 1 problem.\n"
    assert "cut.json" in result.stderr
