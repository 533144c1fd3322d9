"""The book's chase: shots, Chase Points, scales and the bridge."""

import pytest
from helpers import ScriptedGame, mission, send, session, text_of
from trader.helpers import EVEN, MISS, chase, declare, foe, run, story

from solo.engine import turns
from solo.engine.events import FightEnded
from solo.games.trader import events, swerve
from solo.games.trader.fight import stations
from solo.games.trader.fight.state import OURS, at_station
from solo.terminal import launch
from solo.words import percent


def test_a_manoeuvre_scores_its_outcome_and_handling_and_sets_the_gap():
    table = chase("{kind: tug}").do("close t1", 5, 2)
    moved = table.event(events.Moved)
    assert (moved.outcome, moved.points, moved.gap) == (13 + 3 - 12, 4 + 5 + 2 - 3, "near")
    assert table.state.fight.shots[OURS] == 27


def test_a_miss_scores_nothing_and_leaves_the_gap():
    table = chase().do("close r1", *EVEN)
    assert (table.event(events.Moved).points, table.state.fight.gap) == (0, "far")


def test_guns_score_the_outcome_and_weapon_less_frame():
    assert chase().do("fire r1", 5, 1).event(events.Moved).points == (17 - 15) + 10 - 5


def test_flying_and_firing_are_two_rolls_at_minus_two():
    table = chase().do("both r1", *EVEN, *EVEN)
    assert [(r.skill, r.total) for r in table.events(events.Rolled)] == [
        ("piloting", 11),
        ("guns", 11),
    ]
    assert table.state.fight.shots[OURS] == 27


@pytest.mark.parametrize(
    ("pace", "shots", "total"),
    [("snap", 2, 11), ("snap 1", 1, 8), ("slow 1", 4, 14), ("slow 3", 6, 16)],
)
def test_snap_shots_and_slow_actions(pace, shots, total):
    table = chase().do(f"fire r1 {pace}", *EVEN)
    assert (table.event(events.Rolled).total, table.state.fight.shots[OURS]) == (total, 30 - shots)


def test_ramming_is_near_only_and_a_heavier_ship_costs_the_difference():
    table = chase("{kind: tug}")
    assert "ram t1" not in table.commands()
    table.state.fight.gap = "near"
    table.do("ram t1", 5, 1)
    assert (table.event(events.Moved).points, table.state.fight.ours.points) == (5 + 5 + 2 - 9, 4)


@pytest.mark.parametrize(("points", "total"), [(24, 13), (25, 12), (30, 11)])
def test_chase_points_impair(points, total):
    table = chase()
    table.state.fight.ours.points = points
    assert table.do("fire r1", *EVEN).event(events.Rolled).total == total


@pytest.mark.parametrize(("dice", "out"), [(EVEN, False), ((4, 3), True)])
def test_a_fighter_has_no_track_and_is_out_on_an_outcome_above_five(dice, out):
    moved = chase("{kind: fighter, count: 2}").do("fire f1", *dice).event(events.Moved)
    assert (moved.out, moved.now) == (out, 0)


def test_a_capital_ship_is_easy_to_hit_hard_to_hurt_and_never_dodges():
    table = chase("{kind: cruiser, aim: flee}").do("fire c1", *EVEN)
    assert table.event(events.Moved).points == (13 - 5) + 10 - 15
    assert not table.events(events.Dodged)


def test_a_capital_ship_fires_each_battery():
    table = declare(chase("{kind: dreadnought}"), "d1", "fire").do("wait", *MISS * 4)
    assert len(table.events(events.Moved)) == 4


def test_a_capital_ship_that_was_outflown_can_still_be_destroyed():
    table = chase("{kind: cruiser}")
    foe(table, "c1").points, table.state.fight.phases = 49, {"c1": 1}
    assert set(table.do("close c1", *EVEN).commands()) == {"escape", "board", "destroy"}


def test_the_winner_chooses_the_fate_of_fighters_too_but_cannot_board_one():
    table = chase("{kind: fighter}").do("close f1", 5, 1)
    assert set(table.commands()) == {"escape", "destroy"}


def test_a_dodge_adds_three_and_delays_the_gunner():
    table = declare(chase(), "r1", "fire").do("plan weather").do("wait", 4, 3)
    assert (table.event(events.Rolled).vs, table.state.fight.shots[OURS]) == (16, 26)


@pytest.mark.parametrize(
    ("gap", "fates"), [("far", {"escape", "destroy"}), ("near", {"escape", "destroy", "board"})]
)
def test_the_winner_chooses_the_losers_fate(gap, fates):
    table = chase()
    table.state.fight.gap, foe(table, "r1").points = gap, 34
    assert set(table.do("fire r1", 5, 1).commands()) == fates
    assert table.do("destroy").play.game.count(table.play, "destroyed")


@pytest.mark.parametrize(
    ("aim", "fate"), [("catch", "board"), ("kill", "destroy"), ("flee", "escape")]
)
def test_an_enemy_who_wins_chooses_by_their_aim(aim, fate):
    table = declare(chase(f"{{kind: rival, aim: {aim}}}"), "r1", "fire")
    table.state.fight.ours.points = 34
    assert table.do("wait", *EVEN).event(events.Settled) == events.Settled("beaten", fate)
    assert table.event(FightEnded).result == "lost"


@pytest.mark.parametrize(
    ("ship", "move"), [("rival, aim: catch", "close"), ("corsair", "fire"), ("yacht", "open")]
)
def test_a_ship_ahead_in_the_count_acts_first_and_from_its_aim(ship, move):
    table = chase(f"{{kind: {ship}}}")
    table.state.fight.shots[f"{ship[0]}1"] = 35
    moves = table.do("fire", *MISS * 3).events(events.Moved)
    assert [each.move for each in moves] == [move, move, "fire"]
    assert moves[2].target != table.state.supplies.ship


@pytest.mark.parametrize(
    ("station", "duty", "move"),
    [
        ("command", "call-shot", "fire"),
        ("science", "weak-spot", "fire"),
        ("science", "predict", "open"),
        ("repair", "boost-drive", "open"),
        ("command", "call-turn", "open"),
    ],
)
def test_the_bridge_gives_two_to_one_roll_and_does_not_stack(station, duty, move):
    table = chase()
    work = stations.Work(at_station(table.play, station).id, duty)
    assert run(table, work, *EVEN).event(events.Rolled).vs == 10  # the rival captain's Mind
    run(table, work)
    assert table.do(f"{move} r1", *EVEN).event(events.Rolled).total == 15
    assert table.do("wait").do(f"{move} r1", *EVEN).event(events.Rolled).total == 13


def test_jamming_helps_the_defence_once():
    table = chase("{kind: tug}")
    run(table, stations.Work(at_station(table.play, "science").id, "jam"), *EVEN)
    for defence in (15, 13):
        assert declare(table, "t1", "fire").do("wait", *EVEN).event(events.Rolled).vs == defence


def test_the_one_mend_takes_six_shots_and_ends_the_boosts():
    table = chase()
    chief, table.state.fight.ours.points = at_station(table.play, "repair"), 20
    fight = run(table, stations.Work(chief.id, stations.MEND), 4, 2).state.fight
    assert (fight.ours.points, fight.shots[chief.id]) == (5, -6)
    assert not stations.open_duties(table.play, chief)


def test_initiative_is_a_die_and_acceleration_less_what_was_overspent():
    table = chase(shot=1).do("fire r1", *EVEN, 1, 1, 1, 6, 1)
    assert dict(table.event(events.SequenceBegan).shots)[table.state.supplies.ship] == 6 + 5 - 2


def test_fortune_and_classic_add_a_die_that_does_not_explode():
    table = declare(chase(), "r1", "lock")
    table.state.spending, table.state.supplies.classic = "ask", 2
    table.do("fire r1", *EVEN).do("classic", 6)
    assert (table.event(events.Spent).total, table.state.supplies.classic) == (19, 1)


def test_talk_ends_it_only_before_the_shooting():
    table = chase("{kind: patrol}", "parley: 5").do("parley", *EVEN)
    assert table.event(events.Settled).how == "parley"
    ambushed = ScriptedGame(story("{kind: patrol}", "parley: 5, start: ambush"))
    assert "parley" not in ambushed.commands()


def test_science_detects_them_or_they_are_on_top_of_you():
    outcomes = set()
    for seed in range(12):
        table = ScriptedGame(story("{kind: patrol}", "start: wary"), str(seed))
        if "stand" in table.commands():
            continue
        seen = table.event(events.Rolled)
        outcomes.add((seen.total >= seen.vs, table.state.fight.gap))
    assert outcomes == {(True, "far"), (False, "near")}


def test_the_captain_can_take_any_station():
    table = chase()
    gunner = at_station(table.play, "guns")
    table.do("station guns")
    assert (table.you.sheet.station, gunner.sheet.station) == ("guns", "command")
    assert table.do("fire r1").event(events.Rolled).who == table.you.id


def test_your_own_station_can_be_worked_once_a_round():
    table = chase()
    table.state.fight.shots[table.you.id] = 9
    assert table.do("call-shot", *EVEN).state.fight.boosts == ["guns"]
    assert "call-turn" not in table.commands()


def test_someone_you_control_is_asked_at_their_station():
    table = chase()
    doctor = at_station(table.play, "science")
    doctor.controlled, table.state.fight.shots[doctor.id] = True, 27
    table.do("wait").do("weak-spot", *EVEN)
    assert table.state.fight.boosts == ["guns"]


def test_real_dice_are_told_what_the_roll_is_for_and_against():
    table = chase().do("station guns")
    table.state.own_dice, table.you.sheet.skills["guns"] = True, 13
    turns.choose(table.play, table.option("fire r1"))
    question = turns.pending(table.play.state).question(table.play)
    assert "Guns 13 against 15, to hit Rival 1" in question


@pytest.mark.parametrize("topic", ["moves", "systems", "crew-moves", "terrain", "chase-points"])
def test_the_rules_mark_what_is_ours(topic):
    assert "Ours" in str(send(session(story("{kind: rival}")), f"rules {topic}").lines)


def test_a_ships_sheet_says_what_it_is_and_what_it_can_do():
    sheet = text_of(send(session(story("{kind: tug}")), "sheet t1"))
    assert "Frame 9" in sheet and "Clamp your drive (near)" in sheet


def test_ship_crew_damage_and_debt_carry_over():
    content = mission(
        "scenes: {a: {title: A, effect: {damage: 4, credits: -30}, to: z}, z: {ending: failure}}",
        "trader",
    )
    table = ScriptedGame(content, campaign=True)
    books = table.state.supplies
    assert (books.damage, books.credits, books.debt) == (4, 0, 310)
    assert (table.do("yard").state.supplies.damage, books.debt) == (0, 318)


def test_a_ram_that_beats_them_cannot_also_beat_the_rammer():
    table = chase("{kind: tug}", "gap: near")
    table.state.fight.ours.points, foe(table, "t1").points = 34, 34
    table.do("ram t1", 6, 1, 4)
    assert table.state.fight is None and table.state.supplies.fate == "escape"


def test_a_ram_whose_cost_would_beat_the_ship_says_so():
    table = chase("{kind: cruiser}", "gap: near")
    table.state.fight.ours.points = 26
    option = table.decision.typed(table.play, "ram c1")
    assert f"defeat about {percent(option.odds)}" in option.hint


@pytest.mark.parametrize("aim, fate", [("catch", "board"), ("kill", "board"), ("flee", "escape")])
def test_a_ship_that_surrenders_is_boarded_unless_the_enemy_only_wanted_to_leave(aim, fate):
    table = chase(f"{{kind: rival, aim: {aim}}}")
    table.do("yield")
    assert table.state.supplies.fate == fate


def test_sand_is_the_gunners_roll_with_its_boost_and_the_ships_damage():
    table = declare(chase(), "r1", "fire")
    table.state.fight.ours.points, table.state.fight.boosts = 25, ["guns"]
    sand = table.option("sand")
    assert sand.odds == swerve.chance(10 - (13 + 2 - 1))
    table.do("sand", *EVEN)
    assert "guns" not in table.state.fight.boosts


@pytest.mark.parametrize(("text", "listed"), [("", True), ("text: They come., ", False)])
def test_the_first_arrivals_are_left_to_the_board_if_the_scene_has_text(tmp_path, text, listed):
    fight = "fight: {ships: [{kind: corsair}, {kind: drone}]}, won: {to: z}, lost: {to: z}"
    scenes = f"{{a: {{title: A, {text}{fight}}}, z: {{ending: success}}}}"
    (path := tmp_path / "a.yaml").write_text(f"title: T\ngame: trader\nscenes: {scenes}", "utf-8")
    view = launch.start(str(path), seed="1", saving=False).view
    arrivals = [line.text for line in view.lines if "Arriving" in line.text]
    assert [each.endswith("Corsair 1 and Drone 1.") for each in arrivals] == (
        [True] if listed else []
    )
