"""Each worked example in the rulebook."""

import pytest
from troopers.helpers import bug, by_job, skirmish, warrior

from solo.games.troopers import events
from solo.games.troopers.fight import enemies

MISS = [1, 1, 1, 1, 1]
CRUNCH_20 = [4, 4, 4, 4, 4]


def engaged(**bob):
    """A lone warrior is on Bob. It rolls for rank as it arrives."""
    return skirmish(warrior(), **bob).do("go", 1)


def test_an_18_hits_and_a_burst_makes_it_23():
    table = engaged(fire_at_will=5).do("burst-w1", [4, 4, 4, 3, 3], MISS)
    assert table.event(events.Struck).harms[0].damage == 23
    assert bug(table, "w1").hits == 127


def test_evasion_of_11_and_armour_take_35_damage_down_to_14():
    table = engaged().do("evade", [5, 6], CRUNCH_20)
    assert table.event(events.Wounded).damage == 35
    assert table.you.sheet.hits == 27 - 14


def test_crunch_20_leaves_bob_two_hits_and_one_arm():
    table = engaged(nerves=5)
    table.do("single-w1", [1, 1], CRUNCH_20, 2, [5, 5, 5])
    sheet = table.you.sheet
    assert (sheet.hits, sheet.lost, sheet.dying, sheet.incapacitated) == (2, ["arm"], True, True)


def test_bob_rolls_3d_for_a_last_shot_and_14_is_not_enough():
    table = engaged(nerves=5, points=True)
    stunned, last_stand, death_roll = [1, 1, 1], [5, 5, 4], 6
    table.do("single-w1", [1, 1], CRUNCH_20, 2, stunned).do("wait", last_stand, death_roll)
    last = next(roll for roll in table.events(events.Rolled) if roll.purpose == "last")
    assert (last.base, last.modifiers, last.total, last.vs) == (5, [("incapacitated", -2)], 14, 25)
    assert not table.events(events.Defied)


@pytest.fixture
def patrol():
    """A sergeant, two corporals and five privates, with no special weapons."""
    table = skirmish("bugs: {kind: flyer}", squad=8)
    by_job(table, "marksman").sheet.gear.remove("sniper-rifle")
    by_job(table, "scout").sheet.rank = "corporal"
    return table


def ranks_wanted(table, roll):
    return sorted(p.sheet.rank for p in enemies.singled_out(table.play, table.play.squad(), roll))


def test_a_lone_flyer_wants_the_sergeant_on_a_2(patrol):
    assert ranks_wanted(patrol, 2) == ["sergeant"]


def test_a_lone_flyer_wants_either_corporal_on_a_1(patrol):
    assert ranks_wanted(patrol, 1) == ["corporal", "corporal"]


@pytest.mark.parametrize("roll", [4, 5, 6])
def test_on_4_to_6_it_wants_anyone_unless_someone_has_a_special_weapon(patrol, roll):
    assert ranks_wanted(patrol, roll) == []  # so it picks at random
    gunner = by_job(patrol, "bruiser")
    gunner.sheet.gear.append("nuke-launcher")
    assert enemies.singled_out(patrol.play, patrol.play.squad(), roll) == [gunner]
