"""Small rules of the book, and what a player is told about them."""

import re
from pathlib import Path

import pytest
from empire.helpers import aim_at, errand, firefight, mate
from helpers import send, session, text_of

from solo.engine import turns
from solo.games.empire import events
from solo.games.empire.checks import Spend, chance
from solo.games.empire.fight.damage_codes import DOWN, KILLED
from solo.words import slug

ROOT = Path(__file__).parents[2]


def test_a_killed_player_can_spend_teamwork_on_others():
    table = firefight(squad=2, teamwork=2, moves="{do: attack, power: 10}")
    table.you.sheet.stage, table.state.fight.waiting[table.you.id] = KILLED, 2
    assert f"boost {slug(mate(table).name)}" in table.commands()
    aim_at(table, "s1", mate(table)).do("wait", 12)
    assert isinstance(table.decision, Spend)
    assert not table.do("spend", 2).events(events.Died)


def test_a_trooper_who_is_shot_down_can_still_fire():
    table = firefight(first=False).do("shoot s1", 19, 14)
    assert table.you.sheet.stage == DOWN
    assert table.events(events.Rolled)[1].total == 10


def test_aircraft_are_easier_to_hit_from_the_ground():
    def ac(kind, more=""):
        return firefight(f"{{kind: {kind}}}", more, arms=[] if more else ["blaster"]).option(
            "shoot"
        )

    assert ("vs 8" in ac("skiff").test) and ("vs 6" in ac("fighter").test)
    assert "vs 10" in ac("fighter", "ride: speeder").test


def test_an_oversized_weapon_is_a_vehicles_gun():
    option = firefight("{kind: skiff}", arms=["shoulder-cannon"]).option("shoot s1")
    assert "(I3J)" in option.label and "vs 10" in option.test


def test_the_ion_modification_adds_to_the_roll_and_hurts_only_machines():
    table = errand().do("modify ion", 14)
    arms = table.you.sheet.arms
    assert firefight("{kind: idler}", arms=arms).do("shoot i1", 19).event(events.Hit).dealt == 0
    assert "Blasters +5" in firefight("{kind: cleaner}", arms=arms).option("shoot c1").test


@pytest.mark.parametrize(
    "item",
    ["ion-blaster", "repeater", "sniper", "stun-gun", "shoulder-cannon", "royal-armour",
     "mandalorian-armour", "battle-armour"],
)  # fmt: skip
def test_the_rarer_weapons_and_armour_are_offered(item):
    cards = (ROOT / "tables/empire/complications.yaml").read_text("utf-8")
    assert re.search(rf"give: [^}}]*{item}", cards)


def test_odds_allow_for_a_squadmate_who_may_help_with_a_near_thing():
    # Half the time, on each of the three faces that fall just short.
    assert chance(0, 11, helped=True) == pytest.approx(0.5 + (1 + 0.85 + 0.75) / 40)


@pytest.mark.parametrize(
    ("topic", "words"),
    [("attacks", "at most three"), ("attacks", "vibroblade"), ("clones", "always perfect")],
)
def test_house_rules_are_marked(topic, words):
    assert words in text_of(send(session("take-out"), f"rules {topic}"))


def test_real_dice_say_what_a_roll_is_for_and_against_what():
    table = firefight()
    table.state.own_dice = True
    turns.choose(table.play, table.option("shoot s1"))
    question = turns.pending(table.play.state).question(table.play)
    assert "Blasters +1, to hit Scum 1, against AC 10" in question
