from itertools import product

import pytest
from helpers import ScriptedGame, mission
from troopers.helpers import by_job, skirmish, warrior

from solo.games.troopers import checks, events
from solo.games.troopers.sheet import pool


def trial(check="score: nerves, who: you", **switches):
    content = mission(f"""
        scenes:
          start:
            title: Start
            options:
              - {{do: Dare, check: {{{check}}}, success: {{to: made}}, failure: {{to: missed}}}}
              - {{do: Wait, to: start}}
          made: {{ending: success}}
          missed: {{ending: failure}}
    """)
    table = ScriptedGame(content, switches=switches)
    table.you.sheet.scores = {}
    return table


@pytest.mark.parametrize(
    ("name", "number"),
    [
        ("Very Easy", 5),
        ("easy", 10),
        ("moderate", 15),
        ("difficult", 20),
        ("very-difficult", 25),
        ("NUTS", 30),
    ],
)
def test_the_ladder(name, number):
    assert (
        trial(f"score: nerves, who: you, vs: {name}").option("dare").test
        == f"Nerves 2D vs {number}"
    )


def test_meeting_the_difficulty_succeeds():
    assert trial().do("dare", [5, 5]).state.run.ending.id == "made"


def test_a_score_answers_to_the_books_other_names():
    assert trial("score: Flip Six Three-Hole, who: you").option("dare").test.startswith("Evasion")


def test_a_check_goes_to_whoever_is_best():
    table = trial("score: bug-hole")
    scout = by_job(table, "scout")
    scout.sheet.scores["bug-hole"] = 5
    assert table.option("dare").test == f"{scout.name}, Bug Hole 6D vs 10"  # with the binos


def test_trooper_points_add_dice_after_the_roll():
    table = trial().do("dare", [4, 3])
    assert [table.option(f"spend {n}").odds for n in (1, 2)] == pytest.approx([4 / 6, 35 / 36])
    table.do("spend 2", [1, 2])
    assert (table.state.run.ending.id, table.you.sheet.points) == ("made", 3)


def test_a_hopeless_roll_does_not_interrupt():
    assert trial("score: nerves, who: you, vs: 15").do("dare", [1, 2]).state.run.ending


def test_points_can_be_switched_off_or_left_to_a_standing_order():
    assert trial(points=False).do("dare", [4, 5]).state.run.ending.id == "missed"
    assert trial().do("points never").do("dare", [4, 5]).state.run.ending.id == "missed"
    assert trial().do("points auto").do("dare", [4, 5], 1).state.run.ending.id == "made"


def test_points_can_be_promised_for_damage():
    table = skirmish(warrior("far"), points=True).do("go").do("shoot w1 with 2", [1, 1], [6, 6])
    assert (table.event(events.Struck).harms[0].damage, table.you.sheet.points) == (19, 3)


def test_points_can_be_added_to_an_evasion_that_would_not_save_you():
    table = skirmish(warrior(), points=True).do("go").do("evade", [1, 1], [4] * 5)
    table.do("spend 1", 2, 3)
    assert table.event(events.Wounded).left == 6


def test_a_round_interrupts_once_at_most():
    table = skirmish(warrior("near", "room: 1"), squad=2, points=True, fire_in_the_hole=4).do("go")
    table.do("order back", [4, 5]).do("stand").do("grenade w1", [4, 4, 3, 3])
    assert table.state.fight.round == 2


def test_all_sixes_roll_again_and_all_ones_kill():
    lucky = trial("score: nerves, who: you, vs: 15", criticals=True).do("dare", [6, 6], [1, 2])
    assert lucky.state.run.ending.id == "made"
    assert trial(criticals=True).do("dare", [1, 1]).event(events.Died).cause == "fumble"
    assert not trial(points=False).do("dare", [1, 1]).events(events.Died)


@pytest.mark.parametrize("vs", [0, 2, 5, 12, 13, 18, 25])
def test_odds_with_criticals_match_brute_force(vs):
    wins = 0
    for first, again in product(product(range(1, 7), repeat=2), repeat=2):
        wins += first != (1, 1) and sum(first) + sum(again) * (first == (6, 6)) >= vs
    assert checks.chance(trial(criticals=True).play, 2, vs) == pytest.approx(wins / 6**4)


def test_a_fleet_officer_flies_at_5d_and_has_the_boots():
    table = skirmish(warrior())
    pilot = table.state.people[table.state.run.roles["pilot"]].sheet
    dice = [pool(table.play.stats, pilot, score) for score in ("piloting", "nice-boots", "nerves")]
    assert dice == [5, 5, 2]
    assert "armour" not in pilot.gear
