import pytest
from troopers.helpers import bug, by_job, skirmish, warrior

from solo.games.troopers import events
from solo.games.troopers.fight import orders
from solo.games.troopers.stats import CONTACT, FAR, NEAR

MISS = [1, 1, 1, 1, 1]
CRUNCH_20 = [4] * 5
DUCK = [1, 1]


def reasons(table):
    return {decided.who: decided.reason for decided in table.events(events.Decided)}


def test_a_warrior_closes_a_band_a_round_and_then_attacks():
    table = skirmish(warrior("far")).do("go")
    assert [bug(table.do("evade"), "w1").range for _ in range(2)] == [NEAR, CONTACT]
    assert not table.events(events.Attacked)
    assert not table.do("evade", DUCK, [3, 3, 3, 3, 2]).event(events.Attacked).hit


def test_a_flyer_attacks_from_far_and_climbs_away():
    table = skirmish("bugs: {kind: flyer}").do("go", 1).do("evade", DUCK, MISS)
    assert (table.event(events.Attacked).bonus, bug(table, "f1").range) == (20, NEAR)


def test_a_tanker_sprays_from_near():
    table = skirmish("bugs: {kind: tanker, range: near}").do("go", 1).do("evade", DUCK, MISS)
    assert (table.event(events.Attacked).bonus, bug(table, "t1").range) == (50, NEAR)


@pytest.mark.parametrize(("faces", "band"), [([5, 5, 5], FAR), ([5, 5, 4], NEAR)])
def test_15_on_bug_hole_avoids_surprise(faces, band):
    table = skirmish(warrior("far", "start: wary"), bug_hole=3).do("go", faces)
    assert bug(table, "w1").range == band


@pytest.mark.parametrize(("faces", "band"), [([6, 6], FAR), ([5, 4], NEAR)])
def test_a_stand_off_is_fire_at_will_against_crunch(faces, band):
    table = skirmish(warrior("far", "start: standoff")).do("go", [2] * 5, faces)
    assert bug(table, "w1").range == band


def test_holding_out_wins_and_running_out_of_time_loses():
    assert skirmish(warrior("far", "hold: 1")).do("go").state.run.ending.id == "won"
    assert skirmish(warrior("far", "limit: 1")).do("go").do("evade").state.run.ending.id == "lost"


def test_finishing_the_task_wins():
    table = skirmish(warrior("far", "task: {do: dig, score: big-and-dumb, need: 2}")).do("go")
    assert table.do("work", [5, 5]).do("work", [5, 5]).state.run.ending.id == "won"


def test_a_clean_break_escapes_and_a_slow_one_is_caught():
    clean = skirmish(warrior("near")).do("go").do("run", [5, 5])
    caught = skirmish(warrior("near")).do("go").do("run", [5, 4], MISS)
    assert [len(table.events(events.Attacked)) for table in (clean, caught)] == [0, 1]
    assert clean.state.run.ending.id == caught.state.run.ending.id == "fled"


def test_later_waves_arrive_on_their_round():
    table = skirmish("bugs: [{kind: warrior}, {kind: flyer, round: 2}]").do("go")
    assert bug(table, "f1") is None
    assert bug(table.do("evade"), "f1").range == FAR


def seized():
    """A flyer wants the sergeant, who has no rifle and no nerve to interfere."""
    table = skirmish("bugs: {kind: flyer}, prisoners: often", squad=2, fire_at_will=6)
    sergeant = by_job(table, "sergeant")
    sergeant.sheet.gear, sergeant.sheet.scores = ["armour"], {}
    return table.do("go", 2).do("evade", DUCK, DUCK, CRUNCH_20, 3), sergeant


def test_a_bug_holds_back_its_damage_to_take_a_prisoner():
    table, sergeant = seized()
    assert (sergeant.sheet.hits, bug(table, "f1").carrying) == (10, sergeant.id)
    assert table.option("shoot f1").test == "Fire at Will 6D vs 25"
    table.do("evade").do("evade")
    assert sergeant.standing == "taken"


def test_killing_the_captor_frees_the_prisoner():
    table, sergeant = seized()
    bug(table, "f1").hits = 30
    table.do("shoot f1", [5, 4, 4, 4, 4, 4])
    assert (table.event(events.Freed).who, sergeant.standing) == (sergeant.id, "here")


def test_an_order_is_free_and_an_obeyed_one_is_followed():
    table = skirmish("bugs: {kind: warrior, count: 6, range: near}", squad=8).do("go")
    table.do("order grenades", [5, 5])
    assert table.state.fight.round == 1
    assert not [command for command in table.commands() if command.startswith("order")]
    assert set(reasons(table.do("evade")).values()) == {"ordered"}


def test_an_unheeded_order_leaves_them_to_their_own_judgement():
    table = (
        skirmish("bugs: {kind: warrior, count: 2}", squad=4).do("go").do("order focus w2", [5, 4])
    )
    assert set(reasons(table.do("evade")).values()) == {"sure"}


def test_only_the_senior_trooper_gives_orders_by_authority():
    table = skirmish(warrior(), squad=4)
    assert orders.voice_of_command(table.play) == "follow-me"
    table.you.sheet.rank = "lieutenant"
    assert orders.voice_of_command(table.play) == "do-you-get-me"


def test_giving_ground_buys_a_round_for_a_die():
    table = skirmish(warrior("near", "room: 1"), squad=2).do("go").do("order back", [5, 5])
    table.do("shoot w1", 3)
    assert (bug(table, "w1").range, "order back" in table.commands()) == (NEAR, False)


def test_a_guard_takes_the_attack_meant_for_an_officer():
    table = skirmish(warrior(), squad=2).do("meet")
    guard = by_job(table, "sergeant")
    guard.sheet.guards = table.state.run.roles["pilot"]
    assert bug(table.do("go", 6), "w1").on == guard.id


def test_squadmates_evade_what_is_on_them_and_the_medic_tends_the_dying():
    table = skirmish(warrior(), squad=4)
    by_job(table, "signaller").sheet.hits = 5
    why = reasons(table.do("go", 2).do("evade"))
    assert (why[by_job(table, "sergeant").id], why[by_job(table, "medic").id]) == (
        "engaged",
        "bleeding",
    )


def test_the_squad_saves_its_grenades_and_bursts_when_there_is_time():
    table = skirmish(warrior("far"), squad=12).do("go")
    assert table.state.supplies.bursts == 60
    assert all(person.sheet.grenades for person in table.play.squad())


def test_the_player_can_steer_anyone():
    table = skirmish(warrior("far"), squad=2)
    sergeant = by_job(table, "sergeant")
    table.do(f"control {sergeant.name.lower()}").do("go").do("evade")
    assert table.decision.who == sergeant.id
    assert table.do("shoot w1").event(events.Struck).who == sergeant.id


def brawl(**bob):
    return (
        skirmish("brawl: {against: pilot, weapon: chair}", knock_me_down=4, **bob)
        .do("meet")
        .do("go")
    )


@pytest.mark.parametrize(
    ("blow", "dealt"), [("punch", 16), ("chair", 21), ("pull", 1), ("punch 4", 4)]
)
def test_a_punch_does_its_roll_plus_any_weapon_or_as_little_as_you_like(blow, dealt):
    table = brawl().do(blow, [4, 4, 4, 4])
    assert table.event(events.Wounded).damage == dealt
    assert table.state.run.ending.id == "won"


def test_a_brawl_that_nobody_lands_goes_to_the_higher_dice():
    table = brawl()
    for _ in range(3):
        table.do("punch", [1, 1, 1, 1], [4, 4, 4])
    assert table.state.run.ending.id == "lost"
