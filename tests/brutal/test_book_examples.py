from brutal.helpers import Fight, walk

from solo.games.brutal import events
from solo.games.brutal.fight import attacks, full_auto, mines, senses
from solo.games.brutal.sheet import attack_adj


def test_splats_spray_at_three_bugs_splits_3_3_2_and_rolls_8_8_7():
    fight = Fight("{kind: fire-bug, count: 3}", "splat")
    fight.place(fight.foes, (9, 2), (9, 3), (9, 4))
    assert attack_adj(fight.play.stats, fight.sheet(fight.me), ranged=True) == 5
    assert full_auto.shares(fight.play, fight.me, 3) == [3, 3, 2]
    assert fight.run(full_auto.spray, fight.me, "chaingun", fight.foes).attack_dice() == [8, 8, 7]


def test_a_spray_at_three_runs_dry_on_1_to_3():
    for face, dry in ((3, True), (4, False)):
        fight = Fight("{kind: grunt-bug, count: 3}", "splat")
        fight.place(fight.foes, (9, 2), (9, 3), (9, 4))
        misses = [[1] * 8, [6] * 8, [1] * 8, [6] * 8, [1] * 7, [6] * 8]
        fight.run(full_auto.spray, fight.me, "chaingun", fight.foes, rolls=[*misses, face])
        assert bool(fight.me.empty) == dry


def test_game_over_man_rolls_11d_at_hivelings_and_at_a_medic_who_comes_close():
    fight = Fight("{kind: hiveling, count: 2}", "splat, medic, rifleman")
    _, medic, beside = fight.marines
    fight.place([fight.me, fight.foe, medic, beside], (3, 3), (5, 3), (6, 1), (3, 2))
    assert fight.run(full_auto.game_over, fight.me).attack_dice() == [11]
    assert fight.run(walk, beside, (3, 1), 1).attack_dice() == []
    assert fight.run(walk, medic, (3, 1), 1).attack_dice() == [11]


def test_after_game_over_man_the_gun_cannot_be_reloaded():
    fight = Fight("{kind: civilian, count: 2}", "splat")
    fight.place([fight.foe], (7, 3)).order("game-over")
    assert not attacks.ready_guns(fight.play, fight.me) and not fight.me.empty


def test_four_hivelings_that_arrive_together_get_3d_each():
    fight = Fight("{kind: hiveling, count: 4}", "civilian")
    fight.sheet(fight.me).hp = fight.sheet(fight.me).abilities["lf"] = 999
    fight.me.actions = 0
    alone = attacks.dice_at(fight.play, fight.foe, attacks.MELEE, 3)
    fight.place(fight.foes, (6, 2), (6, 3), (6, 4), (6, 3)).declare().order("hold")
    assert fight.attack_dice()[:4] == [alone + 3] * 4


def test_a_hiveling_spots_with_8d():
    fight = Fight("{kind: hiveling}", extra="exit: a, unaware: yes")
    fight.foe.asleep = True
    assert len(fight.run(senses.look_round, fight.foe).event(events.Tested).faces) == 8


def test_a_plasma_rocket_costs_400():
    prices = Fight("{kind: hiveling}").play.stats.prices()
    assert prices["plasma-rocket"] == 400
    assert "fusion-mine" in prices and "fusion-grenade" not in prices


def test_three_riflemen_at_short_range_usually_drop_a_hiveling_in_a_round():
    dropped = 0
    for seed in range(60):
        fight = Fight("{kind: hiveling}", "rifleman, rifleman, rifleman", seed=str(seed))
        fight.place([fight.foe, *fight.marines], (4, 3), (3, 3), (3, 2), (3, 4))
        for marine in fight.marines * 2:
            if fight.foe in fight.field.figures:
                gun = attacks.best_gun(fight.play, marine, fight.foe)
                fight.run(attacks.attack, marine, gun, fight.foe)
        dropped += fight.foe not in fight.field.figures
    assert dropped > 30


def test_a_mine_usually_hurts_a_grunt_bug():
    hurt = 0
    for seed in range(40):
        fight = Fight("{kind: grunt-bug}", seed=str(seed))
        fight.field.mines = [(fight.foe.cell, "concussion-mine")]
        hurt += fight.run(mines.trip, fight.foe, False).event(events.Attacked).damage > 0
    assert hurt > 20
