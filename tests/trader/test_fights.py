import pytest
from helpers import Scripted, ScriptedGame, mission, send, session

from solo.engine import turns
from solo.engine.step import Option
from solo.games.trader import events
from solo.games.trader.fight import attacks, stations
from solo.games.trader.fight.endings import Chasing
from solo.games.trader.fight.menu import ShipTurn
from solo.games.trader.fight.rounds import Count
from solo.games.trader.fight.state import OURS, at_station, vessel_of
from solo.gm.sim import Job, simulate
from solo.library.loader import first_mission
from solo.library.start_options import StartOptions

EVEN = (3, 3)  # a swerve of nothing


def story(ships, extra=""):
    return mission(
        f"""
        scenes:
          chase:
            title: Chase
            fight: {{ships: [{ships}], {extra}}}
            won: {{to: won}}
            fled: {{to: lost}}
            lost: {{to: lost}}
          won: {{ending: success}}
          lost: {{ending: failure}}
        """,
        "trader",
    )


def chase(ships="{kind: rival}", extra="", plan="fight", **shots):
    """At the helm, with a crew of 13s and no luck, and nobody else due to act."""
    table = ScriptedGame(story(ships, extra))
    table.state.spending, table.state.supplies.classic = "never", 0
    for person in table.play.squad():
        person.sheet.skills, person.sheet.fortune = dict.fromkeys(person.sheet.skills, 13), 0
    fight = table.state.fight
    fight.plan = plan
    fight.shots = dict.fromkeys(fight.shots, 0) | {OURS: 30} | shots
    table.state.steps[:] = [Chasing(), Count(), ShipTurn()]
    fight.boosts, fight.ours.points, fight.gap, table.state.run.edge = [], 0, "far", 0
    return table


def act(table, step, *rolls):
    table.play.events.clear()
    table.play.dice = Scripted(table.play.dice, rolls)
    turns.choose(table.play, Option("", "", step, aside=True))
    assert not table.play.dice.rolls
    return table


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
    table = act(chase("{kind: dreadnought}"), attacks.Act("d1", OURS, ["fire"]), *(1, 5) * 4)
    assert len(table.events(events.Moved)) == 4


def test_outflying_a_capital_ship_allows_only_escape():
    table = chase("{kind: cruiser}")
    vessel_of(table.play, "c1").points = 49
    assert table.do("open c1", *EVEN).event(events.Settled).fate == "escape"


def test_a_dodge_adds_three_and_delays_the_gunner():
    table = act(chase(plan="weather"), attacks.Act("r1", OURS, ["fire"]), 4, 3)
    assert (table.event(events.Rolled).vs, table.state.fight.shots[OURS]) == (16, 29)


def test_a_finishing_hit_may_still_be_dodged():
    table = chase("{kind: tug}")
    table.state.fight.ours.points = 34
    act(table, attacks.Act("t1", OURS, ["fire"]), 5, 1)
    assert table.do("dodge").state.fight.ours.points == 34


@pytest.mark.parametrize(
    ("gap", "fates"), [("far", {"escape", "destroy"}), ("near", {"escape", "destroy", "board"})]
)
def test_the_winner_chooses_the_losers_fate(gap, fates):
    table = chase()
    table.state.fight.gap, vessel_of(table.play, "r1").points = gap, 34
    assert set(table.do("fire r1", 5, 1).commands()) == fates
    assert table.do("destroy").play.game.count(table.play, "destroyed")


@pytest.mark.parametrize(
    ("aim", "fate"), [("catch", "board"), ("kill", "destroy"), ("flee", "escape")]
)
def test_an_enemy_who_wins_chooses_by_their_aim(aim, fate):
    table = chase(f"{{kind: rival, aim: {aim}}}", r1=29)
    table.state.fight.ours.out = True
    assert table.do("fire r1").event(events.Settled) == events.Settled("lost", fate)


@pytest.mark.parametrize(
    ("ship", "move"), [("rival, aim: catch", "close"), ("corsair", "fire"), ("yacht", "open")]
)
def test_an_enemy_captain_acts_from_their_aim(ship, move):
    table = chase(f"{{kind: {ship}}}", **{f"{ship[0]}1": 29})
    assert table.do("open").events(events.Moved)[1].move == move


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
    assert act(table, work, *EVEN).event(events.Rolled).vs == 10  # the rival captain's Mind
    act(table, work)
    totals = [table.do(f"{move} r1", *EVEN).event(events.Rolled).total for _ in range(2)]
    assert totals == [15, 13]


def test_jamming_helps_the_defence_once():
    table = chase("{kind: tug}")
    act(table, stations.Work(at_station(table.play, "science").id, "jam"), *EVEN)
    fire = attacks.Act("t1", OURS, ["fire"])
    assert [act(table, fire, *EVEN).event(events.Rolled).vs for _ in range(2)] == [15, 13]


def test_the_one_mend_takes_six_shots_and_ends_the_boosts():
    table = chase()
    chief, table.state.fight.ours.points = at_station(table.play, "repair"), 20
    fight = act(table, stations.Work(chief.id, stations.MEND), 4, 2).state.fight
    assert (fight.ours.points, fight.shots[chief.id]) == (5, -6)
    assert not stations.open_duties(table.play, chief)


def test_initiative_is_a_die_and_acceleration_less_what_was_overspent():
    table = chase(ship=1).do("fire r1", *EVEN, 1, 1, 1, 6, 1)
    assert dict(table.event(events.SequenceBegan).shots)[table.state.supplies.ship] == 6 + 5 - 2


def test_fortune_and_classic_add_a_die_that_does_not_explode():
    table = chase()
    table.state.spending, table.state.supplies.classic = "ask", 2
    table.do("fire r1", *EVEN).do("classic", 6)
    assert (table.event(events.Spent).total, table.state.supplies.classic) == (19, 1)


def test_talk_ends_it_only_before_the_shooting():
    table = ScriptedGame(story("{kind: patrol}", "parley: 5")).do("parley", *EVEN)
    assert table.event(events.Settled).how == "parley"
    ambushed = ScriptedGame(story("{kind: patrol}", "parley: 5, start: ambush"))
    assert "parley" not in ambushed.commands()


def test_science_detects_them_or_they_are_on_top_of_you():
    outcomes = set()
    for seed in range(12):
        table = ScriptedGame(story("{kind: patrol}", "start: wary"), str(seed))
        if "stand" in table.commands():
            table.do("stand")
        outcomes.add((table.state.outcome.passed, table.state.fight.gap))
    assert outcomes == {(True, "far"), (False, "near")}


def test_the_captain_can_take_any_station():
    table = chase()
    gunner = at_station(table.play, "guns")
    table.do("station guns")
    assert (table.you.sheet.station, gunner.sheet.station) == ("guns", "command")
    assert table.do("fire r1").event(events.Rolled).who == table.you.id


def test_the_board_shows_the_track_the_gap_and_the_points():
    board = "\n".join(send(session(story("{kind: rival}")), "plan run").board)
    assert "/35" in board and "far" in board and "hot" in board


def test_a_chase_is_six_to_fifteen_decisions():
    content = first_mission(StartOptions(target="trader", seed="", foes=["rival"]))
    assert 6 <= simulate(Job(content, "careful"), 20, "x", cores=1).median_decisions <= 15


def test_ship_crew_damage_and_debt_carry_over():
    content = mission(
        "scenes: {a: {title: A, effect: {damage: 4, credits: -30}, to: z}, z: {ending: failure}}",
        "trader",
    )
    table = ScriptedGame(content, campaign=True)
    books = table.state.supplies
    assert (books.damage, books.credits, books.debt) == (4, 0, 310)
    assert (table.do("yard").state.supplies.damage, books.debt) == (0, 318)
