"""The book's rules for what is carried, loaded and bought, and a few for minds and mines."""

from pathlib import Path

import pytest
from brutal.helpers import Fight, shop, story, walk
from helpers import send, session, text_of

from solo.errors import SoloError
from solo.games.brutal import armoury, events
from solo.games.brutal.camp import prepare_squad
from solo.games.brutal.creation import PLAYABLE, TakeRace
from solo.games.brutal.fight import actions, attacks, blasts, doors, harm, psi, routes, senses
from solo.games.brutal.fight.state import Job
from solo.games.brutal.schema import Setup
from solo.games.brutal.sheet import melee_rating, protection

GENERATOR = Path(__file__).parents[2] / "missions/brutal/generator"


def buy_all(table, item):
    bought = 0
    while f"buy {item}" in table.commands():
        table.do(f"buy {item}")
        bought += 1
    return bought


def test_game_over_man_is_the_whole_round_and_the_end_of_the_gun():
    fight = Fight("{kind: fire-bug}", "splat")
    fight.place([fight.foe], (9, 3)).declare("close").order("game-over")
    assert not fight.attackers()
    assert not fight.declare("wait").order("hold").attackers()


@pytest.mark.parametrize(
    ("launcher", "item", "room"),
    [
        (["bazooka"], "plasma-rocket", 1),
        (["grenade-launcher"], "plasma-grenade", 6),
        ([], "plasma-grenade", armoury.BY_HAND),
        ([], "plasma-rocket", 0),
    ],
)
def test_rounds_are_limited_to_what_can_be_loaded_or_carried(launcher, item, room):
    assert buy_all(shop(*launcher), item) == room


@pytest.mark.parametrize(("launcher", "kept"), [("one-shot-rocket", False), ("bazooka", True)])
def test_a_one_shot_launcher_is_spent(launcher, kept):
    fight = Fight("{kind: fire-bug}")
    kit = fight.sheet(fight.me).kit = [launcher, "smoke-rocket"]
    fight.run(blasts.lob, fight.me, "smoke-rocket", (12, 3))
    assert (launcher in kit) == kept


def test_a_sensor_takes_a_hand():
    assert not buy_all(shop("chaingun"), "motion-sensor")
    table = shop("assault-rifle")
    assert buy_all(table, "motion-sensor") == 1 and not buy_all(table, "life-sensor")


def test_the_guard_needs_the_staff():
    table = shop("staff-guard")
    assert protection(table.play.stats, table.you.sheet, False, True) == 0
    assert "buy staff-guard" not in shop().commands()
    assert "buy staff-guard" in shop("staff").commands()


def test_reloads_cost_a_fifth_of_the_gun_and_run_out():
    table = shop("chaingun").do("buy reload")
    assert (table.you.sheet.reloads, table.state.supplies.credits) == (5, 99_899)
    fight = Fight("{kind: fire-bug}", "splat")
    fight.me.empty, fight.sheet(fight.me).reloads = ["chaingun"], 1
    fight.run(attacks.reload, fight.me).me.empty.append("chaingun")
    assert not attacks.must_reload(fight.play, fight.me) and "last-load" in fight.deeds()


def test_hardening_doubles_the_price_and_survives_emp():
    assert shop("med-kit").do("buy med-kit-hardening").state.supplies.credits == 99_999 - 25
    fight = Fight("{kind: fire-bug}")
    sheet = fight.sheet(fight.me)
    sheet.kit, sheet.hardened = ["med-kit", "goggles"], ["med-kit"]
    fight.run(blasts.explode, None, "emp-grenade", fight.me.cell)
    assert sheet.kit == ["med-kit"]


def test_a_rifle_butt_is_2d():
    table = shop("assault-rifle")
    assert melee_rating(table.play.stats, table.you.sheet) == 2


def test_a_bought_minefield_is_laid_in_the_first_round():
    assert "buy minefield" in shop().commands()
    fight = Fight("{kind: fire-bug}")
    fight.sheet(fight.me).kit.append("minefield")
    assert len(routes.minefield(fight.order("minefield").play)) == 9


def test_a_minefield_rolls_once_a_move():
    fight = Fight("{kind: grunt-bug}", rows=("#A@....^^^N#",))
    fight.run(walk, fight.foe, fight.me.cell, 3, rolls=[[6, 6]])
    before = fight.state.counters.get("rules")
    fight.place([fight.foe], (10, 0)).run(walk, fight.foe, fight.me.cell, 3, rolls=[[6, 6]])
    assert fight.foe.cell == (7, 0) and fight.state.counters.get("rules") == before


def test_the_life_form_sensor_takes_use_tech_and_then_adds_4d():
    fight = Fight("{kind: hiveling, hidden: yes}")
    fight.sheet(fight.me).kit.append("life-sensor")
    fight.foe.hidden = True
    assert len(fight.run(senses.spot, fight.me).event(events.Tested).faces) == 1
    fight.foe.hidden = True
    fight.run(actions.do, Job(fight.me.id, "scan"), rolls=[[6, 6], [1, 1], [6] * 5, [1] * 6])
    assert not fight.foe.hidden


def test_a_mechoid_can_be_horrified():
    fight = Fight("{kind: mechoid}")
    assert fight.run(harm.horror, fight.foe, rolls=[[1, 1], [6, 6]]).foe.routed


def test_psi_cannot_reach_into_a_queens_field_from_outside():
    fight = Fight("{kind: clone}, {kind: queen}", "kata-master")
    fight.place(fight.foes, (8, 3), (15, 3)).declare("wait", "wait")
    assert not psi.damped(fight.play, fight.me.cell)
    with pytest.raises(SoloError, match="Queen"):
        fight.option("blast c1")


@pytest.mark.parametrize("block", PLAYABLE)
def test_whatever_the_player_is_the_squad_has_a_comm(block):
    play = shop().play
    TakeRace(block).run(play)
    prepare_squad(play, Setup())
    assert any("comm" in person.sheet.kit for person in play.squad())


def test_door_goes_by_what_is_seen():
    fight = Fight("{kind: hiveling, enter: a}", rows=("#A.+.@.+..N#",)).declare("wait")
    assert doors.door_to_hold(fight.play) == (7, 0)


def test_the_heavy_off_map_guns_come_up_in_generated_missions():
    generated = "".join(path.read_text("utf-8") for path in GENERATOR.rglob("*.yaml"))
    for kind in ("artillery", "air-strike", "auto-grenade", "fusion-bomb"):
        assert f"support: {{kind: {kind}" in generated


def test_real_dice_say_what_a_roll_is_for_and_against_what():
    game = session(story("{kind: hiveling}", extra="exit: a"), own_dice=True)
    assert "Willpower, to keep your nerve, against 2d" in text_of(game.view)


def test_our_own_rules_are_marked():
    game = session(story("{kind: grey}", extra="exit: a"))
    for topic in ("orders", "enemy-moves", "carrying", "bosses"):
        assert any(line.lead == "Ours" for line in send(game, f"rules {topic}").lines)
