"""Our layer over the chase: declared moves, systems, the crew's moves and the ground."""

import pytest
from helpers import ScriptedGame, send, session
from trader.helpers import EVEN, HIT, MISS, chase, declare, foe, story

from solo.bots.careful import careful
from solo.combat.events import Happened, QuietRound, RoundBegan
from solo.engine import turns
from solo.engine.events import FightEnded, Resolved
from solo.errors import SoloError
from solo.games.trader import events, swerve
from solo.games.trader.effects import apply_effect
from solo.games.trader.fight import stations
from solo.games.trader.fight.hints import HINT_WIDTH
from solo.games.trader.fight.state import OURS, at_station
from solo.games.trader.schema import Effect


def threatened(do="cripple", target="drive", ships="{kind: corsair}", extra=""):
    table = chase(ships, extra)
    return declare(table, table.state.fight.foes[0].id, do, target)


def test_an_aimed_hit_knocks_out_the_system_that_it_named_and_counts_as_a_loss():
    table = threatened().do("wait", *EVEN)
    assert table.state.supplies.broken == ["drive"]
    assert declare(table, "c1", "lock").do("open c1", *EVEN).event(events.Rolled).total == 11
    assert table.do("yield").event(FightEnded) == FightEnded("yielded", "fled", 1)


def test_a_plain_hit_knocks_out_nothing_however_hard():
    table = threatened("fire", "").do("wait", 6, 1, 5)
    assert (table.state.fight.ours.points, table.state.fight.losses) == (15, 0)


def test_a_hurt_specialist_loses_their_move():
    table = chase("{kind: corsair}")
    doctor = at_station(table.play, "science")
    declare(table, "c1", "rake", doctor.id).do("wait", *EVEN)
    assert doctor.sheet.hurt and table.state.fight.losses == 1
    with pytest.raises(SoloError, match="someone fit"):
        declare(table, "c1", "fire").option("ghost c1")


def test_snatched_cargo_costs_money_and_is_no_loss():
    table = threatened("snatch", "cargo").do("wait", *EVEN)
    assert (table.state.supplies.credits, table.state.fight.losses) == (15, 0)


@pytest.mark.parametrize(
    ("do", "order", "stopped"),
    [
        ("cripple", "open", True),
        ("cripple", "fire", False),
        ("missile", "fire", True),
        ("missile", "open", False),
        ("grapple", "open", True),
        ("grapple", "close", False),
    ],
)
def test_a_success_stops_a_move_if_it_is_the_right_kind(do, order, stopped):
    table = threatened(do).do(f"{order} c1", *EVEN, *(() if stopped else EVEN))
    assert table.state.supplies.broken == ([] if stopped else ["drive"])


@pytest.mark.parametrize(("dice", "stopped"), [((5, 3), False), ((5, 2), True)])
def test_stopping_a_capital_ship_takes_an_outcome_of_six(dice, stopped):
    table = threatened("fire", "", "{kind: cruiser}").do("open c1", *dice)
    assert table.event(Resolved).passed == stopped


def test_a_point_spent_against_a_capital_ship_is_priced_for_stopping_it():
    table = threatened("fire", "", "{kind: cruiser}")
    table.state.spending, table.state.supplies.classic = "ask", 2
    table.do("open c1", 5, 3)
    assert "to stop Cruiser 1 is 1 short" in table.decision.question(table.play)
    assert table.option("classic").odds == 1
    assert table.do("classic", 1).events(events.Stopped) and not table.state.fight.ours.points


def test_no_point_is_offered_for_a_roll_that_it_cannot_make_stop_a_capital_ship():
    table = threatened("fire", "", "{kind: cruiser}")
    table.state.spending, table.state.supplies.classic = "ask", 2
    assert "classic" not in table.do("open c1", *MISS, *MISS, *MISS).commands()


def test_the_likeliest_last_blow_is_listed_first_and_says_so():
    table = threatened(ships="{kind: rival}", extra="ground: {rocks: {}, moon: {}}")
    foe(table, "r1").points = 34
    first = next(each for each in table.decision.options(table.play) if each.listed)
    assert first.test == "beats it" and first.odds >= table.option("open r1").odds


def test_a_hint_counts_the_chance_that_the_stop_fails():
    table = threatened()
    risk = (1 - table.option("open c1").odds) * swerve.chance(0)
    assert f"drive out {risk:.0%}" in table.option("open c1").hint


@pytest.mark.parametrize(
    ("ship", "order", "total"),
    [("rival", "open", 11), ("rival", "close", 13), ("ace", "close", 11), ("ace", "fire", 13)],
)
def test_the_same_manoeuvre_twice_running_is_expected(ship, order, total):
    table = chase(f"{{kind: {ship}}}").do("open", *EVEN)
    declare(table, f"{ship[0]}1", "lock").do(order, *EVEN)
    assert table.event(events.Rolled).total == total


@pytest.mark.parametrize(
    ("count", "sequence", "points"), [(1, 1, 7), (1, 2, 11), (1, 5, 15), (2, 2, 7)]
)
def test_hits_grow_as_a_chase_with_one_trader_drags_on(count, sequence, points):
    table = chase(f"{{kind: rival, count: {count}}}")
    table.state.fight.round = sequence
    assert table.do("fire r1", *HIT).event(events.Moved).points == points


def test_ground_can_be_used_by_its_name_on_the_board():
    assert (
        threatened(extra="ground: {giant: {}}").option("use the gas giant").command == "use giant"
    )


def test_pilot_and_gunner_can_take_a_ship_each():
    table = declare(threatened(ships="{kind: corsair}, {kind: drone}"), "d1", "lock")
    assert table.option("both c1 d1").odds == pytest.approx(swerve.chance(2) ** 2, abs=0.001)
    assert table.do("both c1 d1", *HIT, *HIT).event(Resolved).passed
    assert foe(table, "d1").out and not table.state.fight.locked


def test_odds_include_the_enemys_dodge():
    table = chase("{kind: yacht}")
    assert table.option("fire y1").odds == pytest.approx(swerve.chance(3))
    assert table.do("fire y1", *EVEN).event(events.Rolled).vs == 16


def test_odds_give_an_edge_only_to_the_roll_that_spends_it():
    table = threatened("missile")
    table.state.run.edge = 1
    assert table.option("both c1").odds == pytest.approx(swerve.chance(2), abs=0.001)
    rolls = table.do("both c1", *EVEN, *EVEN).events(events.Rolled)
    assert [roll.total for roll in rolls[:2]] == [13, 11]


def test_an_edge_waits_through_a_round_in_which_the_ship_rolls_nothing():
    table = chase()
    table.state.run.edge = 1
    assert table.do("wait").do("fire r1", *EVEN).event(events.Rolled).total == 15


def test_a_dodge_is_no_use_against_a_missile_and_brings_one_out():
    with pytest.raises(SoloError, match="missile"):
        threatened("missile").option("dodge")
    table = threatened()
    table.state.fight.shots["c1"] = 30
    assert table.do("dodge", *MISS, *EVEN).event(Resolved).passed
    assert table.state.fight.intents["c1"].do == "missile"


def test_the_hit_that_answers_a_move_gives_four_more_points():
    assert threatened("missile").do("fire c1", *HIT).event(events.Moved).points == 4 + 4 + 4
    assert threatened().do("fire c1", *HIT, *MISS).events(events.Moved)[0].points == 4 + 4


@pytest.mark.parametrize(("command", "total"), [("fire c1", 15), ("open c1", 13)])
def test_an_aimed_attack_has_two_more_unless_the_plan_tries_to_stop_it(command, total):
    assert threatened().do(command, *MISS, *EVEN).events(events.Rolled)[1].total == total


def test_a_ship_that_dodges_cannot_stop_a_move():
    table = threatened().do("open c1 dodging", *HIT, *MISS)
    ours, theirs = table.events(events.Moved)
    assert (ours.points, theirs.who) == (4 + 2, "Corsair 1")


def test_sand_stops_gunfire_but_not_a_missile():
    assert threatened().option("sand").test == "stops Corsair 1"
    with pytest.raises(SoloError, match="not missiles"):
        threatened("missile").option("sand")


@pytest.mark.parametrize(
    ("still", "command", "total"), [(1, "fire c1", 13), (2, "fire c1", 16), (2, "open c1", 13)]
)
def test_a_second_turn_without_a_manoeuvre_gives_them_three(still, command, total):
    table = threatened("fire", "")
    table.state.fight.still = still
    assert table.do(command, *MISS, *EVEN).events(events.Rolled)[1].total == total


def test_an_engineers_mend_is_the_same_move_however_it_is_typed():
    table = threatened("lock", "")
    at_station(table.play, "repair").sheet.station = "command"
    table.play.player.sheet.station, table.state.fight.ours.points = "repair", 3
    table.state.fight.shots[table.state.player] = 9
    assert table.option("repair the ship").step == table.option("mend").step
    assert isinstance(table.option("mend").step, stations.Work)


def test_the_mend_waits_to_be_chosen_and_the_ship_still_acts():
    table = threatened("lock", "")
    chief, fight = at_station(table.play, "repair"), table.state.fight
    with pytest.raises(SoloError, match="no Chase Points"):
        table.option("mend")
    fight.ours.points = 3
    assert "takes off ~3" in table.option("repair the ship").hint
    fight.ours.points = 20
    assert stations.choose(table.play, chief)[0] != stations.MEND
    mend = table.option("mend")
    assert mend.listed and "takes off ~13" in mend.hint
    table.do("mend", 4, 2, *HIT * len(mend.step.ours))
    assert table.state.fight.ours.points == 5 and foe(table, "c1").points
    with pytest.raises(SoloError, match="one mend"):
        table.option("mend")


def test_hot_drives_help_you_against_a_capital_ship_but_not_it():
    table = threatened("fire", "", "{kind: cruiser}")
    table.state.fight.round = 2
    ours, theirs, _ = table.do("fire c1", *EVEN * 3).events(events.Moved)
    assert (ours.extra, theirs.extra) == (10 - 15 + 4, 14 - 5)


@pytest.mark.parametrize(("sequence", "total"), [(1, 13), (2, 15), (5, 17)])
def test_fighters_on_their_own_run_low_on_fuel(sequence, total):
    table = chase("{kind: fighter, count: 2}")
    table.state.fight.round = sequence
    declare(table, "f2", "lock")
    assert table.do("fire f1", *EVEN).event(events.Rolled).total == total


def test_flying_straight_is_punished():
    table = chase("{kind: corsair}")
    table.state.fight.shots["c1"], table.state.fight.still = 27, 2
    assert table.do("fire c1", *MISS).state.fight.intents["c1"].do == "rake"


def test_a_mark_adds_two_to_their_next_moves():
    table = declare(chase("{kind: corsair}, {kind: drone}"), "d1", "lock")
    table.state.fight.shots["c1"] = 27
    table.do("wait").state.fight.still = 0
    declare(table, "c1", "fire").do("wait", *EVEN)
    assert table.event(events.Rolled).total == 15


def test_a_call_brings_a_ship_that_declares_before_it_acts():
    table = chase("{kind: patrol}")
    table.state.fight.shots["p1"], table.state.fight.still = 27, 0
    assert table.do("wait").state.fight.intents["p1"].do == "call"
    assert "f1" in table.do("wait").state.fight.intents and not table.events(events.Moved)
    assert foe(table, "f1").aim == "catch"


@pytest.mark.parametrize("order", ["ghost c1", "sand"])
def test_a_crew_move_stops_the_threat_once_a_mission(order):
    table = threatened().do(order, *EVEN)
    assert table.event(Resolved).passed and not table.state.supplies.broken
    with pytest.raises(SoloError, match="once a mission"):
        declare(table, "c1", "fire").option(order)


def test_a_burn_adds_four_and_strains_the_ship():
    table = threatened().do("burn", *EVEN)
    assert (table.event(events.Rolled).total, table.state.fight.ours.points) == (17, 3)


def test_dumped_cargo_stops_only_a_ship_that_means_to_catch_you():
    table = threatened(ships="{kind: patrol}").do("dump")
    assert table.event(Resolved).passed and table.state.supplies.credits == 12
    with pytest.raises(SoloError, match="means to catch"):
        threatened().option("dump")


def test_a_system_stays_out_until_it_is_patched_or_the_ship_is_repaired():
    table = chase()
    table.state.supplies.broken = ["turret", "sensors"]
    assert table.do("patch turret", *EVEN).state.supplies.broken == ["sensors"]
    apply_effect(table.play, Effect(damage=-2))
    assert not table.state.supplies.broken


@pytest.mark.parametrize(("dice", "theirs", "ours"), [(EVEN, 10, 0), ((*MISS, *MISS), 0, 5)])
def test_rocks_hurt_them_or_you_and_are_spent(dice, theirs, ours):
    table = threatened(extra="ground: {rocks: {}}").do("use rocks", *dice)
    assert (foe(table, "c1").points, table.state.fight.ours.points) == (theirs, ours)
    assert not table.state.fight.ground


def test_a_gravity_well_stops_everyone_and_opens_the_gap():
    table = threatened(ships="{kind: corsair, count: 2}", extra="gap: near, ground: {moon: {}}")
    fight = declare(table, "c2", "fire").do("use moon", *EVEN).state.fight
    assert (fight.gap, fight.ours.points, table.events(events.Moved)) == ("far", 3, [])


def test_traffic_is_cover_until_you_fire():
    table = threatened("fire", "", extra="ground: {barges: {}}").do("use barges", *EVEN)
    assert table.event(events.Rolled).vs == 16
    declare(table, "c1", "fire").do("fire c1", *MISS, *EVEN)
    assert table.events(events.Rolled)[1].vs == 13 and not table.state.fight.ground


def test_a_boss_stops_at_its_next_phase_and_changes():
    table = threatened(ships="{kind: raider}")
    foe(table, "r1").points = 15
    table.do("fire r1", *HIT)
    assert foe(table, "r1").points == 18 and not table.state.supplies.broken
    assert table.events(Happened) and "f1" in table.state.fight.intents


def test_fighters_break_off_when_the_last_larger_ship_is_beaten():
    table = chase("{kind: corsair}, {kind: fighter}")
    foe(table, "c1").points = 34
    assert table.do("fire c1", *HIT).event(FightEnded) == FightEnded("scattered", "won", 0)


def test_hold_and_a_waves_round_count_sequences():
    table = chase("{kind: tug}, {kind: drone, round: 2}", "hold: 2", shot=4)
    fight = table.state.fight
    assert (table.do("wait").state.fight.round, len(fight.foes)) == (1, 1)
    assert (table.do("wait").state.fight.round, len(fight.foes)) == (2, 2)
    fight.shots = dict.fromkeys(fight.shots, 0) | {OURS: 4}
    assert declare(declare(table, "t1", "wait"), "d1", "wait").do("wait").state.fight
    assert table.do("wait").event(FightEnded).how == "held"


def test_a_round_with_nothing_coming_is_played_unasked():
    table = threatened(ships="{kind: corsair}")
    table.state.fight.shots["c1"] = 24
    table.do("open c1", *EVEN)
    assert len(table.events(QuietRound)) == len(table.events(RoundBegan)) == 1
    assert table.events(events.Moved)[1].unasked


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("ram", "must be near"),
        ("fire x9", "No ship here"),
        ("fire r1 slow 9", "adds 1 to 3"),
        ("patch drive", "is working"),
        ("parley", "not going to be talked"),
        ("jam", "science station"),
        ("use nothing", "nothing left"),
    ],
)
def test_a_refused_order_gives_its_reason(order, reason):
    with pytest.raises(SoloError, match=reason):
        chase(extra="ground: {}").option(order)


def test_the_board_shows_the_points_the_gap_and_the_chance_of_a_knockout():
    game = session(story("{kind: bomber, count: 2}"))
    board = "\n".join(send(game, "plan fight").board)
    assert "/35" in board and "Range: far" in board and "will torpedo the" in board and "%" in board


@pytest.mark.parametrize("seed", "abc")
def test_the_menu_is_short_and_its_hints_fit_a_line(seed):
    table = ScriptedGame(story("{kind: raider}, {kind: patrol}, {kind: drone, count: 3}"), seed)
    while table.state.fight:
        listed = [option for option in table.decision.options(table.play) if option.listed]
        assert len(listed) <= 5 and all(len(each.hint or "") <= HINT_WIDTH for each in listed)
        turns.choose(table.play, careful(table.play))
