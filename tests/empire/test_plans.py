"""The round: declared moves, initiative, colleagues, the Computer, duties and ground."""

import pytest
from empire.helpers import aim_at, firefight, mate

from solo.engine.events import FightEnded, Resolved
from solo.errors import SoloError
from solo.games.empire import events
from solo.games.empire.fight import colleagues, computer, enemies
from solo.games.empire.fight.damage_codes import DOWN, WOUNDED
from solo.games.empire.fight.state import Blundering, Opinion
from solo.games.empire.report.board import board
from solo.words import slug

MISS = 5
DEADLY = "{do: attack, power: 10}"  # kills on a 12
TWO = "{kind: scum, count: 2}"


def shown(table):
    return "\n".join(board(table.play, plain=False))


def enemy_rolls(table):
    return [roll for roll in table.events(events.Rolled) if roll.who.startswith("Scum")]


def with_blunder(kind, foes=()):
    table = firefight(squad=2, moves="{do: rally}")
    victim = table.you.id if kind in ("helmet", "grenade") else ""
    table.state.fight.blunder = Blundering(mate(table).id, kind, victim, list(foes))
    return table


def test_the_board_gives_the_chance_that_a_declared_attack_kills():
    table = firefight(moves=DEADLY)
    assert "will shoot you · 45% fatal" in shown(table)
    assert not firefight(moves=DEADLY).do("wait", 11).events(events.Died)
    died = table.do("wait", 12).event(events.Died)
    assert (died.by, died.weapon) == ("Scum 1", "blaster")


def test_only_those_who_act_first_can_stop_a_move():
    quick, slow = firefight().option("focus s1"), firefight(first=False).option("focus s1")
    assert (quick.test, quick.odds) == ("stops s1, about", pytest.approx(0.9))
    # Scum hits first on an 8, since you have stood up, and then it takes a 12 to drop it.
    assert (slow.test, slow.odds) == ("drops s1, about", pytest.approx(0.35 * 0.45))


def test_a_volley_costs_two_ac_for_that_round_only():
    table = firefight(first=False, moves=DEADLY)
    assert "+6 to hit, -2 AC." in table.option("focus s1").hint
    assert [roll.vs for roll in enemy_rolls(table.do("focus s1", 2))] == [8]
    table.you.sheet.cover = False  # which they took on being hit
    assert [roll.vs for roll in enemy_rolls(table.do("wait", 2))] == [10]


def test_a_trooper_who_is_hit_first_loses_the_shot_and_is_told_why():
    table = firefight(first=False).do("focus s1", 10)
    assert table.event(events.Did) == events.Did(table.you.id, "flinches")
    assert table.events(Resolved) == [Resolved(False)]


def test_a_late_hit_spoils_an_enemys_aim():
    moves = "{do: aim}, {do: attack, when: after-aim}"
    table = firefight(TWO, count=2, first=False, moves=moves).do("focus s1", 9)
    assert table.events(Resolved) == [Resolved(True)]
    assert [intent.do for intent in table.state.fight.intents.values()] == ["reel", "attack"]


def test_an_enemy_whose_target_is_dead_does_not_pick_another():
    table = firefight(TWO, count=2, squad=2, moves=DEADLY)
    aim_at(aim_at(table, "s1", mate(table)), "s2", mate(table)).do("wait", 20)
    assert len(enemy_rolls(table)) == 1


def test_an_ambush_is_declared_before_it_hurts():
    table = firefight(more="start: ambush", first=False, moves=DEADLY)
    assert not enemy_rolls(table) and "45% fatal" in shown(table)
    with pytest.raises(SoloError, match="Snafued"):
        table.option("shoot s1")


def test_diving_is_done_before_anyones_turn():
    table = firefight(first=False, moves="{do: attack, power: 14}")
    command = f"duck {slug(table.you.name)}"
    assert table.option(command).odds == pytest.approx(0.85)
    assert table.do(command, 2).event(events.Rolled).vs == 20


def test_whoever_dives_is_snafued_next_round():
    table = firefight(first=False, moves=DEADLY)
    assert table.do(f"duck {slug(table.you.name)}", 2).you.sheet.shaken


def test_a_lob_ignores_cover_and_is_foiled_by_moving_out():
    table = firefight(first=False, moves="{do: lob}")
    assert table.do("cover", 2).event(events.Rolled).vs == 10
    assert not enemy_rolls(table.do("move", 8))
    assert not table.you.sheet.cover


def test_standing_still_opens_up_worse_moves():
    table = firefight(moves="{do: rally}, {do: lob, when: still}").do("wait")
    assert table.state.fight.intents["s1"].do == "rally"
    assert table.do("wait").state.fight.intents["s1"].do == "lob"


def test_a_colleague_left_alone_does_what_the_board_said():
    table = with_blunder("helmet")
    assert "has mistaken you for the enemy · 50% fatal" in shown(table)
    assert table.do("wait", 11).event(events.Died).by == mate(table).id


@pytest.mark.parametrize(("face", "stopped"), [(9, True), (8, False)])
def test_a_shout_may_stop_a_colleague_who_then_joins_in(face, stopped):
    table = with_blunder("helmet")
    table.do(f"stop {slug(mate(table).name)}", face, MISS)
    assert table.events(Resolved) == [Resolved(stopped)]
    assert bool(table.events(events.Blundered)) != stopped
    assert table.events(events.Rolled)[1].who == mate(table).id


def test_a_volley_adds_to_every_shot_and_a_stunt_takes_from_them():
    volley, stunt = firefight(), with_blunder("helmet")
    shout = f"stop {slug(mate(stunt).name)}"
    assert "+6 to hit" in volley.option("focus s1").hint and "-4 to hit" in stunt.option(shout).hint
    assert volley.do("focus s1", 10).event(events.Rolled).total == 17
    assert [roll.total for roll in stunt.do(shout, 10, 10).events(events.Rolled)] == [11, 7]


def test_the_risk_from_a_colleague_allows_for_the_plans_aim():
    # Alone it takes an 11 to kill you. A volley is +6 to the shot, and you stand up for -2 AC.
    assert "(about 90% fatal)" in with_blunder("helmet").option("focus s1").hint


def test_a_dangerous_colleague_upstages_the_enemy():
    table = firefight(squad=2, moves="{do: rally}, {do: aim, when: upstaged}")
    fight, declared = table.state.fight, []
    for kind in ("break", "helmet"):
        fight.blunder = Blundering(mate(table).id, kind, "", [])
        declared.append(enemies.declare(table.play, fight.foes[0]).do)
    assert declared == ["rally", "aim"]


def test_the_last_round_of_a_hold_is_a_rush_that_the_board_warns_of():
    table = firefight(more="hold: 2", moves="{do: aim}")
    assert "they rush you in the last" in shown(table)
    assert "is going all out at you · 50% fatal" in shown(table.do("wait"))
    assert "rush" not in shown(table)


def test_nobody_has_an_idea_during_a_rush_or_a_punishment():
    def ideas(more="", opinion=None):
        table = firefight(more=more, squad=2)
        table.state.fight.opinion = opinion
        return any(colleagues.declare(table.play) for _ in range(20))

    assert ideas() and not ideas("hold: 1") and not ideas(opinion=Opinion("punish"))


def test_an_enemy_that_has_aimed_upstages_those_who_declare_before_it():
    table = firefight(TWO, count=2, moves="{do: rally}, {do: hide, when: upstaged}")
    fight = table.state.fight
    fight.intents, fight.last_moves = {}, {"s2": "aim"}
    assert enemies.declare(table.play, fight.foes[0]).do == "hide"


def test_foam_is_no_help_against_a_lob():
    table = firefight(TWO, count=2, squad=2, moves="{do: lob}")
    table.state.supplies.duties = {"foam": mate(table).id}
    with pytest.raises(SoloError, match="fire warden"):
        table.option("foam")
    table.state.fight.intents["s2"].do = "attack"
    table.do("foam", 9, 9, 9)
    assert [roll.vs for roll in enemy_rolls(table)] == [10, 20]


def test_a_livid_computer_gives_a_last_chance_in_the_first_round():
    table = firefight("{kind: idler}")
    table.state.supplies.mood = -2
    assert computer.declare(table.play) == Opinion("shoot", "i1")
    assert table.do("wait").state.fight.opinion == Opinion("punish", table.you.id)


def test_a_tackle_is_certain_and_costs_two_shots_and_a_grudge():
    table = with_blunder("helmet")
    table.do(f"tackle {slug(mate(table).name)}")
    assert not table.events(events.Rolled) and mate(table).sheet.grudge
    assert table.state.supplies.mood == -2


def test_both_sides_of_a_tackle_spend_the_next_round_getting_up():
    table = with_blunder("helmet")
    table.do(f"tackle {slug(mate(table).name)}")
    assert table.you.sheet.shaken and mate(table).sheet.shaken


def test_foam_is_the_enemys_cover_afterwards():
    table = firefight(squad=2, moves=DEADLY)
    table.state.supplies.duties = {"foam": mate(table).id}
    assert "foes get cover" in table.option("foam").hint
    table.do("foam", MISS + 2, 15)
    assert [roll.vs for roll in table.events(events.Rolled)] == [10, 20]
    assert "AC 12" in shown(table)


def test_clearing_the_field_in_the_last_round_wins_whoever_was_sent_for():
    table = firefight(more="limit: 1", first=False, moves="{do: call, brings: scum}")
    assert table.do("focus s1", 20).event(FightEnded).result == "won"


def test_the_last_round_does_not_warn_of_the_next():
    hints = [
        firefight("{kind: idler}", f"limit: {limit}", first=False).option("task").hint
        for limit in (f"{n}, task: {{do: dig, skill: hide, need: 9}}" for n in (1, 2))
    ]
    assert hints == [None, "Risk: i1 rouses them."]


def test_the_ground_is_used_on_the_enemy_that_fire_would_be_too_late_for():
    table = firefight(TWO, count=2, ground="crane: {}", moves=DEADLY)
    table.state.fight.initiative["s2"] = 99
    assert table.option("use crane").test == "removes s2"


def test_a_prototype_kills_its_user_or_its_target():
    assert with_blunder("prototype", ["s1"]).do("wait", 8).event(events.Died).weapon == "prototype"
    assert with_blunder("prototype", ["s1"]).do("wait", 9).event(FightEnded).how == "cleared"


def test_a_report_is_a_mark_of_treason():
    assert with_blunder("report").do("wait").you.sheet.treason == 1


@pytest.mark.parametrize(
    ("wish", "command", "mood"),
    [("shoot", "focus s1", 1), ("shoot", "focus s2", -2), ("spare", "focus s1", -2),
     ("spare", "focus s2", 0)],
)  # fmt: skip
def test_the_computers_mood_follows_whether_it_was_heeded(wish, command, mood):
    table = firefight(TWO, count=2)
    table.state.fight.opinion = Opinion(wish, "s1")
    assert (f"Computer {mood:+}" in (table.option(command).hint or "")) == bool(mood)
    assert table.do(command, 2, MISS, MISS).state.supplies.mood == mood


@pytest.mark.parametrize(("face", "dies"), [(13, False), (12, True)])
def test_a_livid_computer_makes_an_example_unless_it_is_grovelled_to(face, dies):
    table = firefight("{kind: idler}")
    table.state.supplies.mood, table.state.fight.opinion = -2, Opinion("punish", table.you.id)
    assert "will make an example of you · 65% fatal" in shown(table)
    table.do("computer", *([face, 13] if dies else [face]))
    assert bool(table.events(events.Died)) == dies


def test_cover_is_no_help_against_the_computer():
    table = firefight("{kind: idler}")
    table.state.fight.opinion, table.you.sheet.cover = Opinion("punish", table.you.id), True
    assert "will make an example of you · 65% fatal" in shown(table)


def test_a_duty_is_used_once_an_errand():
    table = firefight(TWO, count=2, squad=2, moves="{do: rally}").do("ballot s1", 12, MISS)
    assert list(table.state.fight.intents) == ["s2"]
    with pytest.raises(SoloError, match="once an errand"):
        table.option("ballot s2")


def test_a_duty_dies_with_its_holder_and_the_clone_is_a_loss():
    table = firefight(more="hold: 1", squad=2, moves=DEADLY)
    aim_at(table, "s1", mate(table)).do("wait", 20)
    assert table.event(events.DutyLapsed).duty == "ballot"
    assert table.event(FightEnded) == FightEnded("held", "won", 1)
    assert mate(table).sheet.alive and not any(table.state.supplies.duties.values())


def test_a_blast_is_spent_and_stops_what_it_catches():
    three = "{kind: scum, count: 3}"
    table = firefight(three, count=3, first=False, ground="barrels: {}").do("use barrels", 14, MISS)
    assert sorted(foe.stage for foe in table.state.fight.foes) == [0, DOWN, DOWN]
    assert len(enemy_rolls(table)) == 1 and not table.state.fight.ground


def test_a_block_buys_a_round_in_which_nobody_fires():
    table = firefight(TWO, count=2, squad=2, ground="alarm: {}").do("use alarm")
    assert not table.events(events.Rolled) and table.state.fight.round == 2


def test_held_cover_is_lost_to_a_flanker():
    table = firefight(ground="crates: {}", moves="{do: flank}").do("use crates", MISS)
    assert not table.you.sheet.cover and not table.state.fight.ground


def test_a_boss_cannot_be_taken_past_its_phase_in_a_round():
    table = firefight("[{kind: hunter}, {kind: idler}]", count=2, arms=["lightsaber"])
    table.state.fight.initiative["h1"] = 0
    table.do("lightsaber h1", 20)
    assert (table.state.fight.foes[0].stage, table.state.fight.phases) == (WOUNDED, {"h1": 1})


def hunter_at(stage):
    table = firefight("{kind: hunter}")
    table.state.fight.foes[0].stage, table.state.fight.phases = stage, {"h1": 1}
    return table


def test_a_boss_that_is_down_gives_up_at_the_slightest_hit():
    table = hunter_at(DOWN)
    assert "one hit from giving up: h1" in shown(table)
    assert table.option("focus h1").odds == pytest.approx(0.9)
    assert table.do("focus h1", 9).event(FightEnded).how == "cleared"


def test_a_hopeless_goal_gives_way_to_a_smaller_one():
    table = hunter_at(WOUNDED)
    table.state.fight.edge = -3  # which cancels the volley
    option = table.option("focus h1")
    assert (option.test, option.odds) == ("hurts h1, about", pytest.approx(0.3))
    assert table.do("focus h1", 15, MISS).events(Resolved) == [Resolved(True)]


def test_an_attack_that_a_plan_may_fail_to_stop_is_still_open():
    assert firefight(moves=DEADLY).option("focus s1").hint.endswith("Risk: s1 (about 5% fatal).")


def test_moving_out_sours_the_computer_until_it_forbids_it():
    table = firefight(moves="{do: lob}")
    assert "Computer -2." in table.option("move").hint
    assert table.do("move", 8).state.supplies.mood == -2
    with pytest.raises(SoloError, match="livid"):
        table.option("move")


def test_enemies_that_share_a_row_take_a_plural_verb():
    assert "are getting ready" in shown(firefight(TWO, count=2, moves="{do: aim}"))


def test_a_backfire_that_no_board_warned_of_cannot_kill():
    table = firefight("{kind: idler}")
    table.play.stats.backfires["gun"] = ["self"]
    table.play.stats.gear["armour"].armour = -9
    assert table.do("shoot i1", 1).you.sheet.stage == DOWN


def test_a_round_with_no_enemy_is_spent_on_the_task_unasked():
    foes, task = "[{kind: scum}, {kind: scum, round: 3}]", "task: {do: dig, skill: hide, need: 1}"
    assert firefight(foes, task).do("focus s1", 20, 14).event(FightEnded).how == "done"


@pytest.mark.parametrize(
    ("command", "reason"),
    [("shoot s4", "only s1"), ("grenade s1", "no grenade"), ("work", "no task"),
     ("drive", "no vehicle"), ("use sofa", "left to use: none"), ("stop him", "anything silly"),
     ("foam", "fire warden"), ("sniper s1", "no sniper"), ("move", "lobbed")],
)  # fmt: skip
def test_a_refusal_gives_its_reason(command, reason):
    with pytest.raises(SoloError, match=reason):
        firefight().option(command)


def test_a_controlled_squadmate_is_asked_on_their_own_turn():
    table = firefight("{kind: idler}", squad=2)
    table.do(f"control {slug(mate(table).name)}").do("wait")
    assert table.decision.question(table.play) == f"{mate(table).name}'s turn."
    assert table.do("shoot i1", 11).events(Resolved) == [Resolved(True)]


def test_an_order_guides_the_squad_while_the_player_acts_alone():
    table = firefight("{kind: idler}", squad=2).do("order cover", 9).do("wait")
    assert mate(table).sheet.cover
