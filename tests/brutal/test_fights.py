import pytest
from brutal.helpers import Fight, story, walk
from helpers import ScriptedGame, mission, send, session

from solo.games.brutal import events
from solo.games.brutal.fight import actions, attacks, blasts, harm, psi, routes, support
from solo.games.brutal.fight.segments import Round
from solo.games.brutal.fight.state import Job, in_sight, known_foes
from solo.games.brutal.sheet import protection
from solo.library.loader import first_mission
from solo.library.start_options import StartOptions

DOORS = ("############", "#A.@.+.=..N#", "############")


def one_scene(part):
    return mission(f"scenes: {{a: {{title: A, {part}, to: z}}, z: {{ending: success}}}}", "brutal")


def test_damage_is_the_margin_and_a_roll_of_the_weapon():
    fight = Fight("{kind: grunt-bug}")
    fight.foe.cell = (8, 3)
    fight.run(
        attacks.attack,
        fight.me,
        "assault-rifle",
        fight.foe,
        rolls=[[4] * 8, [3] * 8, [1, 2, 3], 1],
    )
    assert (fight.event(events.Attacked).damage, fight.me.empty) == (8 + 6, ["assault-rifle"])


@pytest.mark.parametrize(("gap", "dice"), [(1, 9), (12, 8), (13, 0)])
def test_short_range_adds_a_die_and_long_range_ends(gap, dice):
    fight = Fight("{kind: grunt-bug}")
    fight.foe.cell = (3 + gap, 3)
    assert attacks.dice_for(fight.play, fight.me, "assault-rifle", fight.foe) == dice


@pytest.mark.parametrize(
    ("kit", "kinetic", "burn", "melee"),
    [
        (["marine-armour"], 4, 0, 4),
        (["marine-armour", "thermal-undies"], 4, 2, 4),
        (["battle-armour"], 6, 6, 6),
        (["flak-vest", "screen"], 6, 0, 2),
        (["flak-vest", "riot-shield"], 3, 0, 3),
    ],
)
def test_armour_against_kinetic_burn_and_melee(kit, kinetic, burn, melee):
    fight = Fight("{kind: grey}")
    sheet = fight.sheet(fight.me)
    sheet.kit = kit
    attacks = ((False, False), (True, False), (False, True))
    assert [protection(fight.play.stats, sheet, *each) for each in attacks] == [
        kinetic,
        burn,
        melee,
    ]


def test_cover_adds_a_die_and_doors_and_smoke_block_sight():
    fight = Fight("{kind: mechoid}", rows=DOORS)
    bare = attacks.against(fight.play, "assault-rifle", fight.foe)
    assert (
        attacks.against(fight.place([fight.foe], (7, 1)).play, "assault-rifle", fight.foe)
        == bare + 1
    )
    assert not known_foes(fight.declare("close").play)
    fight.field.shut = []
    assert known_foes(fight.play)
    assert not known_foes(fight.run(blasts.explode, None, "smoke-grenade", (5, 1)).play)


def test_a_sealed_door_must_be_broken_down():
    fight = Fight("{kind: hiveling}", rows=DOORS)
    fight.field.sealed, fight.foe.cell = [(5, 1)], (6, 1)
    assert fight.run(walk, fight.foe, (3, 1), 2, rolls=[[1] * 4, [6] * 4]).field.shut
    assert not fight.run(walk, fight.foe, (3, 1), 2, rolls=[[6] * 4, [1] * 4]).field.shut


def test_a_hiveling_acts_before_a_marine_and_its_blood_burns():
    fight = Fight("{kind: hiveling}", "android")
    assert (
        fight.place([fight.foe], (4, 3)).declare().order("hold").event(events.Attacked).who
        == "Hiveling 1"
    )
    fight = Fight("{kind: hiveling, count: 2}")
    fight.foe.cell = (4, 3)
    splash = fight.run(harm.drain, fight.me, fight.foe, 99, "shot").event(events.Attacked)
    assert (splash.weapon, len(splash.against)) == ("hiver blood", 2)


@pytest.mark.parametrize(
    ("will", "deeds_done"), [([6, 6], []), ([3, 4], ["freezes"]), ([1, 1], ["routs"])]
)
def test_horror_costs_an_action_or_sends_them_running_once_a_round(will, deeds_done):
    fight = Fight("{kind: hiveling}")
    assert fight.run(harm.horror, fight.me, rolls=[will, [4, 4]]).deeds() == deeds_done
    assert not fight.run(harm.horror, fight.me).play.events


def test_an_officer_refuses_death_against_one_more_die_each_time():
    fight = Fight("{kind: grey}", "officer, rifleman")
    fight.run(harm.drain, None, fight.me, 99, "psi", rolls=[[6, 6], [1, 1]])
    assert fight.sheet(fight.me).hp == 1
    fight.run(harm.drain, None, fight.me, 99, "psi", rolls=[[3, 3], [2, 2, 2]])
    assert fight.you.standing == "dead"


def test_an_android_is_secret_until_burnt_and_horrifies_the_squad():
    fight = Fight("{kind: grey}", "rifleman, android")
    android = fight.marines[1]
    assert "Nex-6a" in fight.play.game.describe_person(fight.play, fight.play.people[android.id])[1]
    assert "revealed" not in fight.run(harm.drain, None, android, 1, "shot").deeds()
    assert "revealed" in fight.run(harm.drain, None, android, 1, "burn").deeds()
    assert [test.who for test in fight.events(events.Tested)] == [fight.me.id]


def test_a_dogon_fires_two_guns_or_swings_with_two_hands_free():
    fight = Fight("{kind: fire-bug}", "dogon, spot", extra="exit: a, indoors: yes")
    fight.foe.cell = (9, 3)
    assert (
        len(fight.run(attacks.fire_all_hands, fight.me, "auto-shotgun", fight.foe).attack_dice())
        == 2
    )
    assert [routes.pace(fight.play, each) for each in fight.marines] == [1, 2]


def test_running_is_twice_as_fast_but_a_moyan_cannot():
    fight = Fight("{kind: grey}", "rifleman, moyan")
    assert [routes.pace(fight.play, each, running=True) for each in fight.marines] == [2, 1]


def test_scout_armour_jumps():
    fight = Fight("{kind: hiveling}", rows=("#A@......+N#",))
    fight.sheet(fight.me).kit.append("scout-armour")
    assert fight.declare("wait").order("blue 8a").me.cell == (6, 0)


def test_gun_kata_is_6d_in_place_of_armour_and_nothing_against_a_blast():
    fight = Fight("{kind: mechoid}", "kata-master")
    assert (
        "kata" in fight.commands() and "kata" not in Fight("{kind: mechoid}", "psi-monk").commands()
    )
    fight.me.kata = True
    assert harm.defence(fight.play, fight.me) == 12
    assert harm.area_defence(fight.play, fight.me, burn=False) == 6


def test_a_mechoid_mends_a_die_a_round():
    fight = Fight("{kind: mechoid}")
    fight.foe.sheet.hp = 2
    assert fight.run(lambda play: Round(play).recover(), rolls=[5]).foe.sheet.hp == 7


def test_a_medic_heals_a_die_and_a_med_kit_two_after_use_tech():
    fight = Fight("{kind: grey}", "rifleman, medic")
    sheet = fight.sheet(fight.me)
    sheet.hp, heal = 1, Job(fight.marines[1].id, "heal", fight.me.id)
    assert fight.run(actions.do, heal, rolls=[4]) and sheet.hp == 5
    sheet.kit.append("med-kit")
    heal = Job(fight.me.id, "heal", fight.me.id)
    assert fight.run(actions.do, heal, rolls=[[6, 6], [1] * 4, [2, 3]]) and sheet.hp == 10


def test_psi_blasts_through_armour_and_dominates():
    fight = Fight("{kind: clone}", "kata-master")
    fight.foe.cell, wins = (6, 3), [[6] * 7, [1]]
    assert fight.run(psi.use, fight.me, "blast", fight.foe, rolls=[*wins, 4]).foe.sheet.hp == 6
    assert "dominated" in fight.run(psi.use, fight.me, "dominate", fight.foe, rolls=wins).deeds()
    assert "c1" not in fight.field.intents


@pytest.mark.parametrize(
    ("block", "deed", "dice"), [("scout", "sensor", 2), ("darkstar", "sense", 5)]
)
def test_a_sensor_or_psi_shows_what_is_behind_the_door(block, deed, dice):
    fight = Fight("{kind: hiveling, hidden: yes}", block, rows=DOORS)
    fight.foe.cell = (9, 1)
    assert not known_foes(fight.declare("close").play) and known_foes(
        fight.run(actions.do, Job(fight.me.id, deed), rolls=[[6] * dice, [1, 1]]).play
    )


def test_darkness_limits_sight_to_the_helmets_range():
    fight = Fight("{kind: grunt-bug, count: 2}", extra="exit: a, dark: yes")
    assert in_sight(fight.place(fight.foes, (9, 3), (10, 3)).play, fight.me, fight.foes) == [
        fight.foe
    ]


def test_a_burst_that_misses_scatters_by_its_range():
    fight = Fight("{kind: grunt-bug}", "officer")
    rolls = [[1] * 4, [3, 3, 2, 2], [1, 2, 1, 2]]  # 6 short at medium range: two dice, twice
    fight.run(blasts.lob, fight.me, "plasma-grenade", (6, 3), rolls=rolls)
    assert fight.event(events.Exploded).scatter == 6
    assert "plasma-grenade" not in fight.sheet(fight.me).kit


def test_marines_do_not_blast_their_own():
    fight = Fight("{kind: needle-bug, count: 2}", "grenadier, rifleman")
    assert "grenade n1" in fight.place(fight.foes, (12, 3), (12, 3)).commands()
    assert "grenade n1" not in fight.place(fight.marines[1:], (11, 3)).commands()


def test_a_kinetic_blast_knocks_down():
    fight = Fight("{kind: fire-bug}")
    rolls = [[6] * 3, [1], [1] * 3, [1], [6] * 4]
    assert fight.run(
        blasts.explode, None, "concussion-grenade", fight.foe.cell, rolls=rolls
    ).foe.prone


def test_emp_wrecks_machines_and_gear_and_neural_rounds_hurt_only_the_psychic():
    fight = Fight("{kind: mechoid}, {kind: grey}", "officer")
    fight.place([*fight.foes, fight.me], *[(9, 3)] * 3).declare("wait", "wait")
    fight.run(blasts.explode, None, "neural-grenade", (9, 3))
    assert [harmed.who for harmed in fight.events(events.Harmed)] == ["Grey 1"]
    pulse = fight.run(blasts.explode, None, "emp-grenade", (9, 3)).event(events.Attacked)
    assert (pulse.target, len(pulse.faces)) == ("Mechoid 1", 10)
    assert "comm" not in fight.sheet(fight.me).kit


@pytest.mark.parametrize(("dice", "explodes"), [([3, 3], True), ([3, 4], False)])
def test_a_minefield_goes_off_at_or_under_its_density(dice, explodes):
    fight = Fight("{kind: grunt-bug}", rows=("#A@....^N#",))
    fight.run(walk, fight.foe, fight.me.cell, 1, rolls=[dice])
    assert bool(fight.events(events.Exploded)) == explodes


def test_the_apde_fires_8d_at_anything_that_moves_in_its_arc():
    fight = Fight("{kind: fire-bug}", rows=("#A@&......N#",))
    shot = fight.run(walk, fight.foe, fight.me.cell, 1).event(events.Attacked)
    assert (shot.weapon, len(shot.faces), fight.field.turrets[0].ammo) == ("APDE", 8, 39)


def test_support_is_raised_placed_and_called_and_a_cancelled_barrage_lands_once_more():
    fight = Fight(
        "{kind: fire-bug}", "officer", extra="exit: a, support: {kind: artillery, uses: 5}"
    )
    guns, stages = fight.field.support, []
    for rolls in ([[6, 6], [1, 1]], [[6, 6], [1] * 4], []):
        fight.run(support.call, fight.me, 1, rolls=rolls)
        stages.append(guns.stage)
    assert stages == ["placing", "placed", "falling"]
    assert fight.run(support.rain, guns) and guns.stage == "falling"
    fight.run(actions.do, Job(fight.me.id, "cancel"), rolls=[[6, 6], [1, 1]]).run(
        support.rain, guns
    )
    assert fight.events(events.Exploded) and (guns.stage, guns.uses) == ("idle", 3)


def test_jams_are_an_option():
    fight = Fight("{kind: fire-bug}", switches={"jams": True})
    fight.foe.cell = (9, 3)
    assert fight.run(attacks.attack, fight.me, "assault-rifle", fight.foe, rolls=[1]).deeds() == [
        "jams"
    ]
    assert not fight.attack_dice()


def test_the_shuttle_comes_when_it_is_called():
    game = session(story("{kind: fire-bug, round: 20}", "officer", extra="exit: a, shuttle: 2"))
    while not send(game, "auto").ending:
        assert game.view.turn < 8
    assert game.view.ending.result == "success"


def test_the_armoury_minds_prices_and_hands():
    table = ScriptedGame(one_scene("options: [{do: X}, {do: Y}]"))
    assert "buy apde" not in table.commands()
    kit = table.do("buy chaingun").you.sheet.kit
    assert "chaingun" in kit and "assault-rifle" not in kit and table.state.supplies.credits == 200


def test_an_artifact_teaches_the_psi_capable_on_intellect_and_a_mission_earns_experience():
    table = ScriptedGame(one_scene("effect: {who: everyone, artifact: yes}"), campaign=True)
    tests = [test for test in table.events(events.Tested) if test.purpose == "artifact"]
    people = table.play.people
    assert {people[test.who].sheet.race for test in tests} == {"officer", "dogon", "psi-monk"}
    for test in (test for test in tests if people[test.who].sheet.race != "psi-monk"):
        understood = sum(test.faces) > sum(test.against)
        assert test.ability == "in" and bool(people[test.who].sheet.talents) == understood
    assert (
        table.do("accept").do("raise cb").you.sheet.xp == 4 - 3
        and table.state.supplies.credits == 1500
    )


def test_mass_combat_from_either_side():
    content = first_mission(
        StartOptions(target="brutal", seed="", foes=["grey:2", "mechoid:3", "vs", "rifleman:4"])
    )
    game = session(content)
    assert game.now.play.player.sheet.race == "grey" and send(game, "auto fight").ending


@pytest.mark.parametrize(
    ("effect", "sentences"), [("effect: {who: mate, hurt: 99}", 1), ("kill: mate", 0)]
)
def test_a_death_from_wounds_between_fights_gets_a_sentence(effect, sentences):
    game = session(one_scene(f"options: [{{do: Touch, {effect}}}, {{do: Y}}]"))
    lines = send(game, "touch").lines
    assert any(line.lead == "Dead" for line in lines)
    assert sum(line.kind == "story" and line.tone == "grave" for line in lines) == sentences
