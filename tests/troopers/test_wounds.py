import pytest
from helpers import ScriptedGame, mission
from troopers.helpers import bug, by_job, skirmish, warrior

from solo.engine.events import TookOver
from solo.games.troopers import events

WIDE = [1, 1]
MISS = [1, 1, 1, 1, 1]
CRUNCH_15, CRUNCH_20, CRUNCH_30 = [3] * 5, [4] * 5, [6] * 5


def struck(*rolls, hits=27, most=27, **bob):
    table = skirmish(warrior(), hits=most, **bob)
    table.you.sheet.hits = hits
    return table.do("go").do("single-w1", WIDE, *rolls)


@pytest.mark.parametrize(
    ("face", "condition"),
    [(1, "dead"), (2, "maimed"), (3, "dead"), (4, "dead"), (5, "maimed"), (6, "maimed")],
)
def test_from_full_hits_to_five_the_part_comes_off(face, condition):
    assert struck(CRUNCH_20, face).event(events.Wounded).condition == condition


def test_someone_already_hurt_is_mortally_wounded_but_keeps_their_head():
    assert struck(CRUNCH_20, 1, most=28).event(events.Wounded).condition == "mortal"


@pytest.mark.parametrize(("most", "condition"), [(30, "incapacitated"), (31, "hurt")])
def test_incapacitation_starts_at_ten_hits(most, condition):
    assert struck(CRUNCH_15, 3, hits=most, most=most).event(events.Wounded).condition == condition


def test_15_on_nerves_avoids_the_stun():
    table = struck(CRUNCH_15, 3, [5, 5, 5], hits=31, most=31, nerves=3)
    assert not table.events(events.Stunned)
    assert table.state.fight.round == 2


def test_a_stun_costs_one_round():
    table = struck(CRUNCH_15, 3, [5, 5, 4], hits=31, most=31, nerves=3).do("wait", MISS)
    assert len(table.events(events.SatOut)) == 1
    assert table.state.fight.round == 3


def test_at_no_dice_even_the_sure_shot_fails():
    table = skirmish(warrior("far"))
    table.you.sheet.hits = 10
    assert bug(table.do("go").do("shoot w1"), "w1").hits == 150


@pytest.mark.parametrize(("face", "standing"), [(4, "here"), (5, "dead")])
def test_the_dying_live_on_a_roll_of_their_hits_or_less(face, standing):
    table = skirmish(warrior("far"))
    table.you.sheet.hits = 4
    assert table.do("go").do("evade", face).you.standing == standing


def test_first_aid_stops_the_death_rolls_but_gives_no_hits_back():
    table = skirmish(warrior("far"), squad=2, learned=3)
    patient = by_job(table, "sergeant")
    patient.sheet.hits = 1
    table.do("go").do(f"aid {patient.name.lower()}", [5, 5, 5])
    assert (patient.sheet.hits, patient.sheet.dying, table.events(events.DeathRolled)) == (
        1,
        False,
        [],
    )


def test_outside_a_fight_the_dying_roll_once_a_scene():
    table = skirmish(warrior())
    table.you.sheet.hits = 5
    assert len(table.do("wait", 5).events(events.DeathRolled)) == 1


def test_25_on_nerves_buys_one_last_action():
    table = struck(CRUNCH_30, 3, [5] * 5, nerves=5, fire_in_the_hole=3)
    assert table.commands() == ["grenade", "shoot"]
    table.do("grenade", [6, 6, 6])
    assert table.event(events.Struck).harms[0].damage == 118
    assert table.state.run.ending.id == "wipeout"


def test_the_player_goes_on_as_a_squadmate():
    table = ScriptedGame(
        mission("""
        scenes:
          one: {title: One, options: [{do: Die, kill: you}, {do: Live}], to: two}
          two: {title: Two, options: [{do: Left}, {do: Right}], to: end}
          end: {ending: success}
        """)
    )
    bob = table.you
    table.do("die").do(table.commands()[0])
    assert (bob.standing, table.you.standing) == ("dead", "here")
    assert table.event(TookOver).who == table.you.id
    assert table.commands()[:2] == ["left", "right"]


def test_the_living_pick_up_what_the_dead_carried():
    table = skirmish(warrior(), squad=4).do("meet")
    by_job(table, "signaller").standing = "dead"
    table.do("wait")
    carried = [item for person in table.play.party() for item in person.sheet.gear]
    assert (carried.count("comm-pack"), carried.count("armour")) == (1, 4)
    assert sum(person.sheet.grenades for person in table.play.party()) == 4
