import pytest
from empire.helpers import errand, firefight, mate
from helpers import bundled, mission, send, session

from solo.engine import turns
from solo.games.empire import events
from solo.games.empire.fight.damage_codes import KILLED, VAPORIZED, WOUNDED
from solo.games.empire.sheet import attribute, rating

CHECK = "do: Go, check: {skill: bluff, who: %s}"


@pytest.mark.parametrize(("face", "added"), [(1, 1), (7, 3), (20, 10)])
def test_teamwork_adds_half_a_d20(face, added):
    table = errand(CHECK % "you", teamwork=10).do("go", 10).do("spend", face)
    assert (table.event(events.Teamed).total, table.you.sheet.teamwork) == (11 + added, 9)


def test_teamwork_can_be_spent_against_the_shot_that_would_kill_you():
    table = firefight(moves="{do: attack, power: 6}", teamwork=1).do("dodge", 18).do("spend", 4)
    assert (table.event(events.Teamed).amount, table.you.sheet.clones) == (-2, 6)


def test_the_wounded_cannot_spend_on_themselves():
    table = errand(CHECK % "you", teamwork=10)
    table.you.sheet.stage = WOUNDED
    assert "boost me" not in table.commands()
    assert "spend" not in table.do("go", 10).commands()


@pytest.mark.parametrize(("stage", "spent"), [(WOUNDED, 1), (KILLED, 1), (VAPORIZED, 0)])
def test_the_wounded_and_the_dead_can_spend_on_others(stage, spent):
    table = errand(CHECK % "medic", squad=2, teamwork=10)
    table.do(f"hinder {mate(table).name.lower()}").you.sheet.stage = stage
    assert len(table.do("go").events(events.Teamed)) == spent


@pytest.mark.parametrize(("secret", "face", "sign"), [("", 13, 1), ("rebel", 15, -1)])
def test_squadmates_help_with_a_near_thing_and_rebels_spoil_one(secret, face, sign):
    table, amounts = errand(CHECK % "you", squad=2), []
    mate(table).sheet.teamwork, mate(table).sheet.secret = 10, secret
    for _ in range(12):
        amounts += [teamed.amount for teamed in table.do("go", face).events(events.Teamed)]
    assert amounts and all(amount * sign > 0 for amount in amounts)


def test_five_marks_of_treason_cost_a_clone():
    table = errand("do: Go, effect: {treason: 3}").do("go").do("go")
    assert (table.event(events.Died).cause, table.you.sheet.treason) == ("executed", 0)


@pytest.mark.parametrize(
    ("secret", "marks", "clones"),
    [("rebel", 0, 5), ("force", 0, 5), ("alien", 0, 5), ("", 3, 6), ("informer", 4, 6)],
)
def test_reporting_a_squadmate(secret, marks, clones):
    table = errand(squad=2)
    mate(table).sheet.secret, table.you.sheet.treason = secret, 2
    table.do(f"report {mate(table).name.lower()}")
    assert (table.you.sheet.treason, mate(table).sheet.clones) == (marks, clones)


def test_the_computer_depends_on_clearance_and_mood_and_tires_of_you():
    table = errand()
    table.you.sheet.rank, table.state.supplies.mood = 2, 1
    table.do("computer", 8)
    assert (table.state.run.edge, table.state.supplies.mood, "computer" in table.commands()) == (
        1,
        0,
        False,
    )
    assert errand().do("computer", 2).you.sheet.treason == 1


def test_without_the_datapad_there_is_no_computer():
    assert "computer" not in errand("do: Go, effect: {lose: datapad}").do("go").commands()


def test_the_debrief_counts_everything():
    table = errand(
        "do: Go, effect: {dirty: yes, lose: datapad, give: lightsaber, treason: 1}", squad=2
    )
    mate(table).sheet.secret = "informer"
    table.do("go").do("finish").do("nobody")
    assert [count for _, count in table.event(events.Charged).charges] == [1, 1, 1, 2, 1]
    assert table.do("honest", 2).event(events.Judged).verdict == "terminated"
    assert table.you.sheet.clones == 5


@pytest.mark.parametrize(
    ("ending", "face", "verdict"),
    [("success", 15, "commended"), ("success", 2, "cleared"), ("failure", 2, "retrained")],
)
def test_the_form_decides_the_rest(ending, face, verdict):
    assert (
        errand(ending=ending).do("finish").do("honest", face).event(events.Judged).verdict
        == verdict
    )


def test_putting_the_past_right_lifts_its_penalty():
    table = errand("do: Go, effect: {redeem: yes}")
    table.you.sheet.attributes["blast"], table.you.sheet.penalty = 4, "blast"
    assert [attribute(table.you.sheet, "blast"), attribute(table.do("go").you.sheet, "blast")] == [
        3,
        4,
    ]


def test_a_prototype_has_a_flaw_and_a_feature():
    table = errand("do: Go, effect: {roll: prototype}").do("go")
    assert [table.play.stats.mods[mod].kind for mod in table.you.sheet.arms[0].mods] == [
        "flaw",
        "feature",
    ]


@pytest.mark.parametrize("seed", range(25))
def test_the_quick_creator_is_legal(seed):
    play = turns.begin(bundled("take-out"), str(seed))
    for sheet in (person.sheet for person in play.squad()):
        assert sum(sheet.attributes.values()) == 12 + 1 + 1  # a race nets one, and so does the past
        assert len(set(sheet.specialties)) == 6
        assert play.stats.skills[sheet.specialties[0]].of == "blast"
        assert (sum(sheet.training.values()), sheet.clones, sheet.teamwork) == (2, 6, 10)
        assert sheet.penalty and sheet.job and sheet.service


def test_a_spy_of_the_players_own_race_is_built_step_by_step():
    game = session(
        mission("scenes: {a: {title: A, options: [{do: X}, {do: Y}], to: a}}", "empire"),
        create=True,
    )
    assert "come to 13" in game.send("3 3 3 3 1").error
    send(
        game, "3 2 4 1 2", "own", "Rancor", "blast", "wisdom", "stealth", "valet", "blast", "smarts"
    )
    send(
        game,
        "blasters",
        "bluff",
        "hide",
        "Medical",
        "hacking",
        "wildlife",
        "ground-pounder",
        "blasters",
    )
    send(game, "spy", "power", "resources", "hide", "Pookums", "she")
    sheet, stats = game.now.play.player.sheet, game.now.content.stats
    assert (sheet.race, sheet.service, sheet.spying_for) == ("Rancor", "power", "resources")
    assert [rating(stats, sheet, skill) for skill in ("blasters", "hide", "survival")] == [10, 5, 1]
    counts = [
        len(table) for table in (stats.skills, stats.races, stats.jobs, stats.services, stats.ranks)
    ]
    assert counts == [24, 8, 5, 10, 11]
