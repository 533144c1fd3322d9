import pytest
from empire.helpers import errand, firefight, mate

from solo.combat.events import QuietRound
from solo.combat.state import Intent
from solo.games.empire import events
from solo.games.empire.fight.damage_codes import (
    DOWN,
    KILLED,
    MAIMED,
    PEOPLE,
    SNAFU,
    WOUNDED,
    Code,
    after_hit,
)
from solo.games.empire.sheet import Arm

MISS = 5


def dealt(table):
    """By the first hit."""
    return [PEOPLE[hit.dealt] for hit in table.events(events.Hit)][:1]


def test_the_books_example_16_against_ac_10_and_dr_1_maims():
    assert dealt(firefight().do("shoot s1", 15)) == ["Maimed"]


def test_every_weapon_has_the_books_code():
    weapons = errand().play.stats.weapons
    book = {
        "vibroblade": "S3K", "blaster": "W3K", "ion-blaster": "L3J", "repeater": "S3K",
        "frag": "W3K", "detonator": "W2V", "ion-grenade": "L2J", "flamethrower": "S3K",
        "slug-thrower": "W3K", "sniper": "W3K", "debris": "O4W", "lightsaber": "W2K",
        "unarmed": "O5K", "sword": "W5K", "ship-blaster": "W2K",
    }  # fmt: skip
    assert {key: weapons[key].code for key in book} == {
        k: Code.from_text(c) for k, c in book.items()
    }


def test_armour_lowers_the_minimum_and_not_the_maximum():
    code = Code.from_text("W3K")
    assert [code.stage(margin, armour=3) for margin in (0, 3, 6, 18, 30)] == [0, 0, 1, 5, 5]


@pytest.mark.parametrize(
    ("before", "hit", "after"),
    [(WOUNDED, MAIMED, MAIMED), (WOUNDED, WOUNDED, MAIMED), (MAIMED, WOUNDED, MAIMED),
     (SNAFU, SNAFU, SNAFU), (DOWN, DOWN, KILLED), (KILLED, KILLED, KILLED)],
)  # fmt: skip
def test_repeated_wounds(before, hit, after):
    assert after_hit(before, hit) == after


def test_a_tie_hits_and_a_snafu_costs_one_attack():
    table = firefight().do("shoot s1", 9)
    assert (dealt(table), len(table.events(events.Rolled))) == (["Snafu"], 1)
    assert table.do("dodge", MISS).event(events.Rolled).who == "Scum 1"


def test_a_snafued_player_can_do_anything_but_attack():
    table = firefight().do("shoot s1", MISS, 10)
    assert {"cover", "dodge"} <= set(table.commands()) and "shoot s1" not in table.commands()
    assert "shoot s1" in table.do("cover", MISS).commands()


def test_cover_and_running_are_worth_two_each():
    table = firefight().do("cover", MISS).do("dodge", MISS)
    assert table.event(events.Rolled).vs == 14


def test_a_lightsaber_ignores_armour_and_a_vorpal_weapon_vaporizes():
    assert dealt(firefight(arms=["lightsaber"]).do("lightsaber s1", 9)) == ["Wounded"]
    table = firefight("{kind: rebel}", arms=[Arm("blaster", ["vorpal", "scope"])])
    assert dealt(table.do("shoot r1", 19)) == ["Vaporized"]


@pytest.mark.parametrize(("face", "rounds"), [(9, 1), (16, 3)])
def test_stun_lasts_half_the_margin(face, rounds):
    assert firefight(arms=["stun-gun"]).do("shoot s1", face).event(events.Hit).stunned == rounds


def test_ion_hurts_only_machines():
    table = firefight("[{kind: scum}, {kind: cleaner}]", count=2, arms=["ion-grenade"])
    assert [hit.dealt for hit in table.do("ion-grenade s1", 13).events(events.Hit)][:2] == [0, 3]


def test_an_area_weapon_is_one_roll_against_each_ac():
    table = firefight("[{kind: scum, count: 2}, {kind: idler}]", count=3, arms=["frag"])
    hits = table.do("frag s1", 10).events(events.Hit)
    assert ([hit.target for hit in hits], table.you.sheet.arms) == (["Scum 1", "Scum 2"], [])


def test_a_natural_1_or_ten_under_backfires():
    assert firefight().do("shoot s1", 1).events(events.Backfired)
    assert not firefight().do("shoot s1", 2, MISS).events(events.Backfired)
    hidden = firefight("{kind: vermin, cover: yes}")
    assert hidden.do("shoot v1", 3).event(events.Backfired).who == hidden.you.id


@pytest.mark.parametrize(
    ("mishap", "effect"),
    [
        ("jam", lambda sheet, table: sheet.shaken),
        ("alarm", lambda sheet, table: sheet.exposed),
        ("dirty", lambda sheet, table: sheet.dirty),
        ("lose", lambda sheet, table: sheet.missing == ["blaster"] and not sheet.arms),
        ("self", lambda sheet, table: table.event(events.Hit).target == table.you.id),
        ("mate", lambda sheet, table: table.event(events.Hit).target == mate(table).id),
        ("late", lambda sheet, table: table.state.fight.fuse),
    ],
)
def test_backfires_have_real_effects(mishap, effect):
    table = firefight("{kind: idler}", squad=2)
    table.play.stats.backfires["gun"] = [mishap]
    mate(table).sheet.stunned = 5
    assert effect(table.you.sheet, table.do("shoot i1", 1))


def test_scale_shifts_damage_and_ac_both_ways():
    table = firefight("{kind: skiff}")
    table.state.fight.intents["s1"] = Intent(do="attack", targets=[table.you.id])
    table.do("shoot s1", 2, 9)
    mine, theirs = table.events(events.Rolled)
    assert (mine.vs, theirs.vs, table.event(events.Hit).code) == (8, 12, "M3V")
    assert "(L3B)" in firefight("{kind: skiff}").option("shoot s1").label


def test_vehicle_against_vehicle_is_as_person_against_person():
    table = firefight("{kind: skiff}", "ride: speeder", arms=[])
    assert (table.option("cannon").label, table.option("cannon").test) == (
        "Cannon (I3J) at Skiff 1",
        "Blasters +1 vs 10, about",
    )
    assert table.do("drive", 9, 2).option("cannon").test == "Blasters +3 vs 10, about"


def test_ship_blasters_keep_their_own_two_codes():
    table = firefight("[{kind: skiff}, {kind: rebel}]", "ride: fighter", count=2, arms=[])
    assert "(L3J)" in table.option("shoot s1").label and "(W2K)" in table.option("shoot r1").label


def test_the_down_attack_at_minus_five_and_cannot_move():
    table = firefight()
    table.you.sheet.stage = DOWN
    assert table.option("shoot s1").test == "Blasters -4 vs 10, about"
    assert not {"cover", "dodge", "run"} & set(table.commands())


def test_medical_heals_one_step_once_a_scene():
    table = firefight("{kind: idler}", squad=2)
    patient = mate(table)
    patient.sheet.stage, patient.sheet.stunned = MAIMED, 5
    command = f"aid {patient.name.lower()}"
    assert table.option(command).test == "Medical +1 vs 16, about"
    assert table.do(command, 15).play.people[patient.id].sheet.stage == WOUNDED
    assert command not in table.commands()


def test_a_clone_arrives_a_round_later():
    table = firefight(moves="{do: attack, power: 9}").do("dodge", 18)
    told = (type(event) for event in table.play.events)
    kinds = [kind for kind in told if kind in (events.Died, QuietRound, events.Cloned)]
    assert kinds[:3] == [events.Died, QuietRound, events.Cloned]
    assert (table.you.sheet.clones, table.you.sheet.stage) == (5, 0)


def test_the_seventh_death_is_the_last_and_some_clones_come_out_wrong():
    table, defects = errand("do: Go, effect: {harm: killed}"), []
    for _ in range(6):
        defects.append(table.do("go").event(events.Cloned).defect)
    assert any(defects) and table.you.standing == "here"
    assert table.do("go").state.run.ending.id == "wipeout"
