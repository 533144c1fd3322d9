"""Declared moves, fireteams, ground, the Queen, and the forecasts beside each plan."""

import pytest
from brutal.helpers import Fight
from helpers import bundled

from solo.combat.events import Happened, Unperformed
from solo.engine import codec, turns
from solo.engine.events import FightEnded, Resolved
from solo.engine.play import Play
from solo.errors import SoloError
from solo.games.brutal import events
from solo.games.brutal.fight import attacks, harm, plans, support
from solo.games.brutal.fight.forecast import Forecast
from solo.games.brutal.fight.orders import threatened
from solo.games.brutal.fight.stand_ins import Board
from solo.games.brutal.fight.state import OffMapFire
from solo.games.brutal.terrain import inches

FOUR = "rifleman, gunner, rifleman, gunner"
TEN = "franks, splat, joyez, boyer, yoshiro, wu, stripe, spot, samuels, darkstar"
WALLED = ("#" * 14, "#.......#....#", "#A.@....#..N.#", "#.......#....#", "#............#")
BARE = "exit: a, ground: {}, turns: []"


def sturdy(fight, figures):
    for figure in figures:
        fight.sheet(figure).abilities["lf"], fight.sheet(figure).hp = 200, 1000
    return fight


def test_a_team_that_stands_shoots_before_a_charge_lands_and_one_that_moves_does_not():
    for command, first in (("hold", "#1"), ("blue 3b", "Hiveling 1")):
        fight = Fight("{kind: hiveling}", extra=BARE)
        sturdy(fight, [fight.me, fight.foe]).place([fight.foe], (5, 3)).declare("strike")
        assert fight.order(command).attackers()[0] == first


def test_an_enemy_that_is_only_closing_attacks_nobody():
    fight = Fight("{kind: hiveling}", extra=BARE)
    sturdy(fight, [fight.foe]).place([fight.foe], (5, 3)).declare("close").order("hold")
    assert "Hiveling 1" not in fight.attackers()


def test_running_is_done_first_and_can_get_clear_of_a_charge():
    fight = Fight("{kind: hiveling}", extra=BARE)
    fight.place([fight.me, fight.foe], (9, 3), (13, 3)).declare("strike").order("run blue 2d")
    assert fight.me.cell == (5, 3) and not fight.attackers()


def test_each_fireteam_can_be_sent_to_its_own_square():
    fight = Fight("{kind: fire-bug}", FOUR, extra=BARE).declare("wait")
    fight.order("send blue to 6b and green runs to 7f")
    goals = {"blue": (6, 1), "green": (7, 5)}
    assert all(inches(each.cell, goals[each.team]) <= 6 for each in fight.marines)
    assert len({each.cell for each in fight.marines}) == 4


def test_firing_on_the_move_costs_a_die():
    fight = Fight("{kind: fire-bug}", extra=BARE)
    fight.place([fight.foe], (10, 3)).declare("wait")
    assert fight.order("blue 3f").attack_dice()[0] == 7


@pytest.mark.parametrize("move", ["shell", "burrow"])
def test_marked_squares_are_hit_and_moving_off_them_is_safe(move):
    for command, hit in (("hold", True), ("move", False)):
        fight = Fight("{kind: grunt-bug}", FOUR, WALLED, BARE)
        sturdy(fight, [fight.foe]).declare(move)
        assert threatened(fight.play) & {each.cell for each in fight.marines}
        assert ("Grunt bug 1" in fight.order(command).attackers()) == hit


def test_a_burrower_cannot_be_shot_and_a_dead_bug_fires_no_shell():
    fight = Fight("{kind: needle-bug}", TEN, extra=BARE)
    fight.place([fight.foe], (9, 3)).declare("burrow")
    with pytest.raises(SoloError, match="line of fire"):
        fight.option("shoot n1")
    assert "Needle bug 1" not in fight.declare("shell").order("hold").attackers()


def test_a_flanker_gets_behind_only_a_team_that_stays_put():
    for command, behind in (("hold", "blue"), ("blue 7d", "")):
        fight = Fight("{kind: mechoid}", extra=BARE).declare("flank").order(command)
        assert fight.foe.behind == behind


def test_a_watcher_fires_only_if_someone_moves():
    for command, fires in (("hold", False), ("run blue 7b", True)):
        fight = Fight("{kind: needle-bug}", extra=BARE)
        sturdy(fight, [fight.foe]).place([fight.foe], (11, 3)).declare("watch").order(command)
        assert ("Needle bug 1" in fight.attackers()) == fires


def test_a_watcher_fires_at_two_moves_and_no_more():
    fight = Fight("{kind: needle-bug}", FOUR, extra=BARE)
    sturdy(fight, [fight.foe, *fight.marines]).place([fight.foe], (11, 3)).declare("watch")
    assert fight.order("run blue 7b").attackers().count("Needle bug 1") == 2


def test_a_move_can_depend_on_what_another_enemy_has_declared():
    fight, seen = Fight("{kind: mechoid, count: 2}", FOUR, extra=BARE), {}
    fight.place(fight.foes, (11, 2), (11, 4))
    for first in ("flank", "shoot"):
        seen[first] = [fight.declare(first).field.intents["m2"].do for _ in range(150)]
    assert seen["flank"].count("watch") > seen["shoot"].count("watch") + 15


def test_a_sidestep_moves_only_those_on_marked_squares():
    fight = Fight("{kind: grunt-bug}", FOUR, extra=BARE)
    fight.place(fight.marines, (2, 1), (6, 1), (2, 5), (6, 5)).declare("burrow")
    marked, was = threatened(fight.play), [each.cell for each in fight.marines]
    assert "Grunt bug 1" not in fight.order("sidestep").attackers()
    moved = [each.cell != cell for each, cell in zip(fight.marines, was, strict=True)]
    assert any(moved) and moved == [cell in marked for cell in was]


def test_pulling_back_takes_the_hunted_out_of_reach_while_the_rest_shoot():
    fight = Fight("{kind: hiveling}", "rifleman, gunner", extra=BARE)
    sturdy(fight, [fight.foe]).place([*fight.marines, fight.foe], (9, 3), (7, 1), (13, 3))
    attackers = fight.declare("strike").order("pull-back").attackers()
    assert set(attackers) == {fight.marines[1].id} and fight.marines[1].cell == (7, 1)


def test_the_call_for_the_shuttle_says_when_time_is_running_out():
    fight = Fight("{kind: fire-bug}", "officer", extra="shuttle: 3, limit: 5")
    for number, words in ((1, "rounds."), (2, "last chance"), (3, "too late")):
        fight.field.round = number
        assert words in fight.option("shuttle").hint


def test_a_forecast_allows_for_a_slip_on_a_marked_square():
    fight = Fight("{kind: fire-bug}", rows=("#A...@.......N#",), extra=BARE)
    fight.sheet(fight.me).hp, (x, y) = 1, fight.me.cell
    assert not fight.declare("shell").option("move").hint
    fight.field.splats = [(x - 1, y), (x + 1, y)]
    assert "you" in fight.option("move").hint


def test_what_the_queen_screams_for_charges_as_she_spits():
    fight = Fight("{kind: queen}", FOUR, extra=BARE).declare()
    fight.run(harm.drain, fight.me, fight.foe, 999, "shot").order("hold")
    assert {each.do for each in fight.field.intents.values()} == {"shell", "strike"}


def test_holding_every_round_loses_someone_to_hivelings_more_often_than_not():
    clean = 0
    for seed in range(12):
        waves = "{kind: hiveling, count: 2}, {kind: hiveling, count: 3, round: 2}"
        fight = Fight(waves, TEN, extra="exit: a, hold: 4", seed=str(seed))
        while fight.state.fight:
            turns.choose(fight.play, fight.decision.options(fight.play)[0])
        clean += not fight.event(FightEnded).losses
    assert clean < 6


def test_no_round_takes_a_queen_past_her_next_phase():
    fight = Fight("{kind: queen}", extra=BARE)
    assert fight.run(harm.drain, fight.me, fight.foe, 999, "shot").foe.sheet.hp == 26
    fight.declare("close").order("hold")
    assert "egg sac" in fight.event(Happened).text and fight.field.intents["q1"].do == "shell"
    assert fight.run(harm.drain, fight.me, fight.foe, 999, "shot").foe.sheet.hp == 13


def test_a_mission_that_rewrites_the_queens_stat_block_still_gets_her_phases():
    stats = bundled("first-contact").stats
    assert not stats.blocks["queen"].phases and len(stats.kinds["queen"].phases) == 2


def ground(use):
    return f"exit: a, turns: [], ground: {{it: {{name: it, use: {use}, do: use it}}}}"


@pytest.mark.parametrize(("use", "move"), [("block", "strike"), ("seal", "burrow")])
def test_ground_can_end_a_move(use, move):
    fight = Fight("{kind: hiveling}", extra=ground(use))
    fight.sheet(fight.me).abilities |= {"st": 20, "in": 20}
    fight.place([fight.foe], (7, 3)).declare(move).order("use it")
    assert fight.event(Resolved).passed and not fight.attackers()
    assert "use it" not in fight.commands()


def test_a_barricade_adds_two_dice_until_a_team_moves():
    fight = Fight("{kind: fire-bug}", extra=ground("cover"))
    fight.sheet(fight.me).abilities["st"] = 20
    fight.declare("wait").order("use it")
    assert attacks.against(fight.play, "quills", fight.me) == 8
    fight.me.moved = True
    assert attacks.against(fight.play, "quills", fight.me) == 6
    fight.declare("wait").order("blue 6d")
    assert attacks.against(fight.play, "quills", fight.me) == 6


def test_an_enemy_barrage_is_on_the_map_before_it_lands():
    fight = Fight("{kind: fire-bug}", extra=BARE)
    guns = fight.field.enemy_support = OffMapFire(
        kind="fusion-bomb", uses=1, stage="falling", cell=(3, 3)
    )
    assert fight.me.cell in threatened(fight.run(support.plot, guns).play)


@pytest.mark.parametrize(
    ("kind", "move", "cells"),
    [
        ("hiveling", "strike", [(8, 2), (8, 3), (8, 4)]),
        ("grunt-bug", "strike", [(9, 2), (9, 3), (9, 4), (10, 3)]),
        ("needle-bug", "shoot", [(12, y) for y in range(1, 6)]),
    ],
)
def test_the_chance_of_a_death_is_about_what_happens(kind, move, cells):
    fight = Fight(f"{{kind: {kind}, count: {len(cells)}}}", TEN, extra=BARE)
    for marine in fight.marines:
        fight.sheet(marine).seen_monster = True
    fight.place(fight.foes, *cells).declare(*[move] * len(cells))
    board = Board(fight.play)
    for plan in (each for each in plans.proposals(board) if each.command[:4] in ("hold", "move")):
        deaths, tries = 0, 60
        for seed in range(tries):
            trial = Play(fight.play.content, codec.copy(fight.play.game, fight.state))
            trial.dice.seed = str(seed)
            turns.choose(trial, plans.unweighed(plan))
            deaths += bool(trial.state.run.fallen)
        assert deaths / tries == pytest.approx(Forecast(board, plan).risk, abs=0.17)


def test_odds_use_this_rounds_edge():
    fight = Fight("{kind: grunt-bug}", "officer", extra=BARE)
    before = fight.place([fight.foe], (7, 3)).option("grenade g1").odds
    fight.play.shift_edge(2)
    assert fight.option("grenade g1").odds > before
    assert len(fight.declare("wait").order("grenade g1").events(events.Tested)[0].faces) == 6


def test_support_shows_odds_only_while_there_is_a_roll_to_raise_it():
    fight = Fight("{kind: fire-bug}", "officer", extra="exit: a, support: {kind: artillery}")
    assert fight.option("support").odds
    fight.field.support.stage, fight.field.support.cell = "placed", fight.foe.cell
    assert fight.option("support").odds is None
    fight.field.support.stage = "falling"
    assert fight.option("adjust").odds is None


def test_a_marine_under_control_can_leave_the_plan():
    fight = Fight("{kind: fire-bug}", "rifleman, gunner", extra=BARE).declare("wait")
    other = fight.marines[1]
    was, name = other.cell, fight.play.people[other.id].name.lower()
    fight.order(f"control {name}").order("hold").order("go 9f")
    assert other.cell != was and fight.me.cell[0] < other.cell[0]


def test_an_order_that_comes_to_nothing_says_why():
    fight = Fight("{kind: fire-bug}", rows=("#A@+.......N#",), extra=BARE).declare("wait")
    fight.me.actions = 1
    assert "door" in fight.order("blue 6a").event(Unperformed).reason


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("blue 0a", "wall"),
        ("green 5c", "Nobody in Green"),
        ("blue", "where"),
        ("shoot z9", "no 'z9'"),
        ("grenade f1", "grenade"),
        ("apde", "APDE"),
        ("sidestep", "! squares"),
        ("pull-back", "charged"),
        ("door", "door"),
        ("use piano", "ground left"),
    ],
)
def test_a_refusal_gives_its_reason(command, reason):
    with pytest.raises(SoloError, match=reason):
        Fight("{kind: fire-bug}", extra=BARE).option(command)


def test_an_enemy_that_a_plan_stops_is_not_also_open_and_its_victim_is_named():
    fight = Fight("{kind: hiveling}", "rifleman, rifleman, rifleman")
    fight.place(fight.foes, (fight.me.cell[0] + 4, fight.me.cell[1])).declare("strike")
    hold = fight.option("hold")
    assert hold.test.startswith("stops h1") and "h1" not in hold.hint
    assert " die: " in hold.hint and "%" not in hold.hint


def test_a_plan_warns_of_blood_that_could_kill():
    fight = Fight("{kind: hiveling}", "rifleman, rifleman, rifleman")
    fight.place(fight.foes, (fight.me.cell[0] + 1, fight.me.cell[1])).declare("wait")
    fight.sheet(fight.me).hp = fight.sheet(fight.foe).hp = 1
    assert "acid blood" in fight.option("hold").hint


def weighed_moves(fight):
    commands = (plan.option().command.split() for plan in plans.open_plans(fight.play))
    return [words for words in commands if words[0] in ("move", "run", "scatter")]


def test_either_team_may_move_or_run_two_ways_before_anything_is_aimed_at_it():
    moves = weighed_moves(Fight("{kind: hiveling}", FOUR, extra=BARE).declare("close"))
    for verb in ("move", "run"):
        for team in ("blue", "green"):
            assert sum(words[:2] == [verb, team] for words in moves) >= 2
    assert any(words[0] == "scatter" for words in moves)


def test_teams_that_have_drifted_apart_may_close_up():
    fight = Fight("{kind: hiveling}", FOUR, extra=BARE).declare("close")
    for marine in fight.marines:
        marine.cell = (3, 3) if marine.team == "blue" else (6, 3)
    assert ["move", "blue", "6d"] in weighed_moves(fight)
