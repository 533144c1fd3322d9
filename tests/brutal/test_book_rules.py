"""Small rules of the book that are easy to get nearly right."""

import pytest
from brutal.helpers import Fight, shop, walk

from solo.errors import SoloError
from solo.games.brutal import camp, events
from solo.games.brutal.fight import actions, attacks, blasts, harm
from solo.games.brutal.fight.rules import RULES
from solo.games.brutal.fight.state import Job, known_foes
from solo.games.brutal.sheet import melee_rating, rating_of


def unkillable(fight, figure):
    fight.sheet(figure).hp = fight.sheet(figure).abilities["lf"] = 999


def test_the_apde_attacks_a_charge_once_for_each_move():
    fight = Fight("{kind: grunt-bug}", "civilian", rows=("#A&@.......N#",))
    unkillable(fight, fight.foe)
    unkillable(fight, fight.me)
    fight.me.actions, fight.foe.actions = 0, 1
    fight.place([fight.me, fight.foe], (3, 0), (7, 0)).declare("strike").order("hold")
    assert [each.weapon for each in fight.events(events.Attacked)] == ["APDE", "melee"]


def test_the_apde_attacks_what_runs_through_its_arc_and_out_again():
    fight = Fight("{kind: grunt-bug}", rows=("#A@...&....N#",))
    fight.place([fight.foe], (8, 0)).run(walk, fight.foe, fight.me.cell, 3)
    assert fight.field.turrets[0].ammo == 39


def test_a_minefield_rolls_once_for_a_charge():
    fight = Fight("{kind: grunt-bug}", "civilian", ("#A@^^^....N#",), "exit: a, density: 12")
    unkillable(fight, fight.foe)
    unkillable(fight, fight.me)
    fight.me.actions, fight.foe.actions, fight.foe.sheet.abilities["cn"] = 0, 1, 20
    fight.place([fight.foe], (6, 0)).declare("strike").order("hold")
    assert fight.attackers() == ["Grunt bug 1"] and len(fight.events(events.Exploded)) == 1


def test_a_tie_with_a_blasts_impact_is_a_fall():
    fight = Fight("{kind: fire-bug}")
    rolls = [[6] * 3, [1], [1] * 3, [4], [1] * 4]
    fight.run(blasts.explode, None, "concussion-grenade", fight.foe.cell, rolls=rolls)
    assert fight.foe.prone


def test_an_enemy_with_mv_1_moves_twice_to_strike():
    fight = Fight("{kind: fire-bug}", "civilian")
    fight.me.actions = 0
    assert fight.place([fight.foe], (6, 3)).declare("strike").order("hold").attackers()


@pytest.mark.parametrize(
    ("kind", "squares", "sensed"), [("grey", 6, True), ("grey", 7, False), ("mechoid", 6, False)]
)
def test_sense_living_reaches_18_inches_and_finds_only_the_living(kind, squares, sensed):
    fight = Fight(f"{{kind: {kind}}}", "darkstar", rows=("#A.@.+....N#",))
    fight.place([fight.foe], (3 + squares, 0)).declare("wait")
    fight.run(actions.do, Job(fight.me.id, "sense"), rolls=[[6] * 5, [1, 1]])
    assert bool(known_foes(fight.play)) is sensed


def test_gun_kata_moves_six_inches_and_attacks_once_with_no_penalty():
    fight = Fight("{kind: fire-bug}", "kata-master")
    fight.place([fight.foe], (10, 3)).declare("wait")
    with pytest.raises(SoloError, match="two squares"):
        fight.option("kata 6d")
    assert fight.order("kata 5d").me.cell == (5, 3) and fight.attack_dice() == [9]


def test_hiver_blood_burns_other_enemies_too():
    fight = Fight("{kind: hiveling, count: 2}, {kind: clone}")
    fight.place(fight.foes, (9, 3), (9, 2), (9, 4)).declare("wait", "wait", "wait")
    fight.run(harm.drain, fight.me, fight.foe, 99, "shot")
    assert [each.target for each in fight.events(events.Attacked)] == ["Dogon clone 1"]


def test_a_rifle_and_its_underslung_flamer_are_one_weapon():
    fight = Fight("{kind: fire-bug}", "spot")
    fight.place([fight.foe], (4, 3)).run(attacks.fire_all_hands, fight.me, "m-303", fight.foe)
    assert len(fight.attack_dice()) == 1


@pytest.mark.parametrize(
    ("kit", "dice"),
    [
        (["vibro-sword"], 3),
        (["vibro-sword", "riot-shield"], 2),
        (["chainsaw", "riot-shield"], 0),
        (["staff", "staff-guard"], 2),
    ],
)
def test_a_shield_leaves_one_hand_for_a_blade(kit, dice):
    table = shop(*kit)
    assert melee_rating(table.play.stats, table.you.sheet) == dice


def test_a_dogon_with_five_hands_worth_fires_its_rifle_with_one():
    fight = Fight("{kind: fire-bug}", "dogon")
    sheet, stats = fight.sheet(fight.me), fight.play.stats
    assert rating_of(stats, sheet, stats.weapons["assault-rifle"]) == 3
    sheet.kit.append("motion-sensor")
    assert rating_of(stats, sheet, stats.weapons["assault-rifle"]) == 2


@pytest.mark.parametrize(
    ("kit", "kept"),
    [
        (["assault-rifle", "m-203", "plasma-mini"], []),
        (["grenade-launcher", *["smoke-grenade"] * 6], ["smoke-grenade"] * 4),
    ],
)
def test_what_a_weapon_holds_is_traded_in_with_it(kit, kept):
    assert shop(*kit).do("buy chaingun").you.sheet.kit == [*kept, "chaingun"]


@pytest.mark.parametrize(("mates", "left", "spent"), [(2, 1, []), (0, 0, ["chaingun"])])
def test_a_gun_left_empty_by_a_fight_takes_a_load(mates, left, spent):
    fight = Fight("{kind: fire-bug}", "splat, rifleman")
    own, other = map(fight.sheet, fight.marines)
    fight.me.empty, own.reloads, other.reloads = ["chaingun"], 0, mates
    RULES.finish(fight.play, ("cleared", "won"))
    assert (other.reloads, own.spent) == (left, spent)


@pytest.mark.parametrize(("kind", "calls"), [("grey", False), ("mechoid", True)])
def test_greys_cannot_use_off_map_support(kind, calls):
    support = "{kind: artillery}"
    fight = Fight(f"{{kind: {kind}}}", kind, extra=f"support: {support}, enemy-support: {support}")
    assert ("support" in fight.commands()) is calls
    assert (fight.field.enemy_support.stage != "idle") is calls


def test_corruption_can_be_raised():
    table = shop()
    table.you.sheet.xp = 4
    assert "cr" in camp.Training(table.you.id).affordable(table.play)
