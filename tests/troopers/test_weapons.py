import pytest
from troopers.helpers import bug, skirmish, warrior

from solo.errors import SoloError
from solo.games.troopers import events

MISS = [1, 1, 1, 1, 1]


def damage(table):
    return [harm.damage for harm in table.event(events.Struck).harms]


@pytest.mark.parametrize(("mode", "dealt", "bursts"), [("single", 9, 60), ("burst", 12, 59)])
def test_the_nearest_bug_cannot_be_missed(mode, dealt, bursts):
    table = skirmish(warrior("far")).do("go").do(f"{mode}-w1", [3, 4])
    assert (damage(table), table.state.supplies.bursts) == ([dealt], bursts)


def test_the_shotgun_is_free_but_only_reaches_contact():
    assert "shotgun w1" not in skirmish(warrior("near")).do("go").commands()
    table = skirmish(warrior(), fire_at_will=3).do("go").do("shotgun-w1", [5, 5, 5], MISS)
    assert (damage(table), table.state.supplies.bursts) == ([20], 60)


def test_with_no_bursts_left_the_rifle_fires_single_shots():
    table = skirmish(warrior("far"))
    table.state.supplies.bursts = 0
    assert damage(table.do("go").do("shoot w1", [3, 4])) == [9]


def test_any_other_shot_needs_15_or_20_at_far():
    table = skirmish(
        "bugs: [{kind: warrior, range: near}, {kind: warrior}, {kind: flyer, range: near}]"
    )
    table.do("go")
    tests = [table.option(f"shoot {key}").test for key in ("w1", "w2", "f1")]
    assert tests == ["Fire at Will 2D, sure hit", "Fire at Will 2D vs 20", "Fire at Will 2D vs 15"]


def test_two_shots_cost_a_die_each_and_only_the_first_is_sure():
    table = skirmish(warrior("near"), fire_at_will=5).do("go")
    table.do("shoot w1 twice", [1, 1, 1, 1], [4, 4, 3, 3])
    assert [shot.hit for shot in table.events(events.Struck)] == [True, False]


def test_three_actions_cost_two_dice_each():
    table = skirmish(warrior("near"), fire_at_will=5, evasion=3, fire_in_the_hole=4).do("go")
    table.do("shoot w1 + evade and grenade w1", 6, [1, 1, 1], [1, 1])
    assert [len(roll.faces) for roll in table.events(events.Rolled)] == [1, 3, 2]


def test_one_grenade_cannot_be_thrown_twice():
    with pytest.raises(SoloError, match="more grenades"):
        skirmish(warrior("near")).do("go").option("grenade w1 + grenade w1")


def test_the_sniper_rifle_adds_two_dice_and_hits_like_a_burst():
    table = skirmish(warrior("far"), gear="sniper-rifle").do("go").do("snipe-w1", [3, 3, 3, 3])
    assert (damage(table), table.state.supplies.bursts) == ([17], 60)


@pytest.mark.parametrize(("faces", "dealt"), [([5, 5, 5], [115, 28]), ([5, 5, 4], [28, 28])])
def test_a_grenade_does_its_roll_plus_100_and_a_quarter_on_a_miss(faces, dealt):
    table = skirmish("bugs: {kind: warrior, count: 3, range: near}", fire_in_the_hole=3).do("go")
    assert damage(table.do("grenade w1", faces)) == dealt
    assert table.you.sheet.grenades == 0


def test_a_grenade_in_contact_catches_the_trooper_too():
    table = skirmish(warrior(), fire_in_the_hole=3).do("go").do("grenade w1", [6, 5, 5], 3)
    assert table.event(events.Wounded).left == 27 - (116 // 4 - 10)


@pytest.mark.parametrize(
    ("command", "score"), [("mouth t1", "fire_in_the_hole"), ("ride t1", "big_and_dumb")]
)
def test_a_grenade_inside_a_tanker_takes_30_and_does_double(command, score):
    table = skirmish("bugs: {kind: tanker, range: near}", **{score: 6}).do("go")
    assert table.option(command).test.endswith("6D vs 30")
    assert damage(table.do(command, [5] * 6)) == [260]
    assert table.state.run.ending.id == "won"


def test_a_nuke_kills_its_whole_band_and_far_is_safe():
    fight = "bugs: [{kind: tanker}, {kind: warrior, count: 2}, {kind: warrior, range: near}]"
    table = skirmish(f"{fight}, turns: []", gear="nuke-launcher").do("go").do("nuke t1", [2, 3])
    assert [each.id for each in table.state.fight.bugs] == ["w3"]
    assert (table.state.supplies.warheads, table.you.sheet.hits) == (4, 27)


def test_a_nuke_needs_5_to_lock_on():
    table = skirmish(warrior("far"), gear="nuke-launcher").do("go").do("nuke w1", [2, 2])
    assert bug(table, "w1").hits == 150


@pytest.mark.parametrize(("rolls", "hits"), [([[5, 5]], 27), ([[5, 4], [3, 4], 3], 20)])
def test_a_near_nuke_must_be_outrun_or_costs_2d_through_armour(rolls, hits):
    table = skirmish(warrior("near"), gear="nuke-launcher").do("go").do("nuke w1", [3, 3], *rolls)
    assert table.you.sheet.hits == hits


def test_the_twin_50_does_150_to_one_or_30_to_five_and_stays_behind():
    fight = "bugs: {kind: warrior, count: 6, range: near}, emplacement: twin-50, limit: 1"
    assert damage(skirmish(fight).do("go").do("fifty-w1", [1, 1])) == [152]
    table = skirmish(fight, fire_at_will=3).do("go").do("sweep w1", [5, 5, 5])
    assert damage(table) == [45] * 5
    assert "twin-50" not in table.you.sheet.gear
