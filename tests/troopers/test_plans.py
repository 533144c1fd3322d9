"""Declared moves, plans, ground, specialists, turning points and bosses."""

import pytest
from helpers import mission, send, session, text_of
from troopers.helpers import bug, by_job, skirmish, warrior

from solo.bots import make_bot
from solo.combat.events import GroundLost, Happened, QuietRound
from solo.engine import codec, turns
from solo.engine.events import FightEnded, Resolved
from solo.errors import SoloError
from solo.games import reporter
from solo.games.troopers import events
from solo.games.troopers.fight.danger import fatal_chance
from solo.games.troopers.stats import CONTACT, NEAR
from solo.gm.check import check

THREE = "bugs: {kind: warrior, count: 3, range: near}, prisoners: never, turns: []"
BLAST = "ground: {drum: {name: a drum, use: blast, do: shoot it, power: 150, brings: leaper}}"


def board(table):
    return "\n".join(reporter("troopers").board(table.play, plain=True))


def listed(table):
    return [option for option in turns.options(table.play) if option.listed]


def staged(fight, squad=8):
    content = mission(f"""
        setup: {{squad: {squad}}}
        scenes:
          a: {{title: A, fight: {{{fight}}}, won: {{to: b}}, fled: {{to: b}}}}
          b: {{title: B, ending: success}}
    """)
    return session(content)


@pytest.mark.parametrize("kind", ["flyer", "tanker", "leaper", "mole", "plasma-bug", "raider"])
@pytest.mark.parametrize("start", ["ready", "ambush"])
def test_nobody_is_attacked_unless_the_last_board_said_so(kind, start):
    table = skirmish(f"bugs: {{kind: {kind}, count: 3, range: near}}, start: {start}", squad=6)
    assert not table.do("go").events(events.Attacked)
    attacks = 0
    while table.state.fight:
        warned = {
            (bug(table, key).name, who)
            for key, intent in table.state.fight.intents.items()
            for who in intent.targets
        }
        shown = board(table)
        table.do(listed(table)[0].command)
        for attack in table.events(events.Attacked):
            attacks += 1
            assert (attack.bug, attack.who) in warned and "fatal" in shown
        while table.decision and not table.decision.settled:
            table.do(listed(table)[-1].command)
    assert attacks


def test_the_fatal_chance_is_the_books():
    """Crunch 5D +15 against armour 10 and 27 Hits: 22 kills, and 17 to 21 does half the time."""
    table = skirmish(warrior()).do("go")
    fatal = fatal_chance(table.play, [bug(table, "w1")], table.you)
    assert fatal == pytest.approx((1182 + (780 + 780 + 735 + 651 + 540) / 2) / 6**5)
    assert "38% fatal" in board(table)


def test_a_plan_says_what_it_stops_and_what_it_leaves_open():
    table = skirmish(THREE, squad=8).do("go")
    focus = table.option("focus w1")
    assert focus.test == "kills w1" and "w2 and w3 reach" in focus.hint
    assert 2 <= len(listed(table)) <= 5
    table.do("focus w1")
    assert [bug(table, key).hits for key in ("w2", "w3")] == [150, 150]
    assert table.event(Resolved).passed == (bug(table, "w1") is None)


def test_giving_ground_buys_one_round_and_loses_what_was_held():
    table = skirmish(f"{THREE}, room: 1, ground: {{outcrop: {{}}}}", squad=2).do("go")
    table.state.fight.ground["outcrop"] = "held"
    table.do("back")
    assert {each.range for each in table.state.fight.bugs} == {NEAR} and table.events(GroundLost)
    with pytest.raises(SoloError, match="no more room"):
        table.option("back")


def test_a_blast_is_spent_and_has_its_price():
    table = skirmish(f"{THREE}, {BLAST}", fire_at_will=4).do("go")
    assert "it draws Leaper" in table.option("use drum").hint
    table.do("use drum", [3, 3, 3, 3])
    assert [each.kind for each in table.state.fight.bugs] == ["leaper"]
    assert not table.state.fight.ground


def test_a_blast_that_is_missed_is_still_there():
    table = skirmish(f"{THREE}, {BLAST}", fire_at_will=4).do("go").do("use drum", [1, 1, 1, 1])
    assert table.state.fight.ground == {"drum": "free"} and len(table.state.fight.bugs) == 3


def test_cover_comes_off_a_dive_and_not_off_a_strike():
    table = skirmish("bugs: [{kind: flyer}, {kind: warrior, range: contact}], ground: {ditch: {}}")
    table.do("go").you.sheet.hits = table.you.sheet.most_hits = 99
    table.do("use ditch", [3] * 5, 3, [6, 6], [3] * 5, 3)
    assert [wound.armour for wound in table.events(events.Wounded)] == [25, 10]


def test_a_mole_goes_under_a_retreat():
    fight = "bugs: [{kind: mole}, {kind: warrior, range: near}], room: 1, turns: []"
    table = skirmish(fight).do("go").do("back")
    assert (bug(table, "m1").range, bug(table, "w1").range) == (CONTACT, NEAR)


def test_a_crier_calls_a_warrior_and_a_ram_wrecks_the_ground():
    fight = "bugs: [{kind: crier}, {kind: ram, range: near}], ground: {ditch: {}}, turns: []"
    table = skirmish(fight).do("go")
    assert "will call: Warrior" in board(table) and "will wreck a ditch" in board(table)
    table.do("wait")
    assert bug(table, "w1") and not table.state.fight.ground


def test_standing_still_is_punished():
    table = skirmish("bugs: {kind: plasma-bug}, turns: []", squad=4).do("go")
    for person in table.play.squad():
        person.sheet.hits, person.sheet.gear, person.sheet.grenades = 999, [], 0
    shelled = []
    for _ in range(4):
        shelled.append(len(table.state.fight.intents["p1"].targets))
        table.do("wait")
    assert [count for count in shelled if count] == [2, 3]


def test_a_pin_stops_a_move_and_is_spent_for_the_mission():
    table = skirmish(THREE, squad=8).do("go")
    dice = by_job(table, "marksman").sheet.score("fire-at-will") + 2
    table.do("pin w1", [5] * dice)
    assert bug(table, "w1").range == NEAR and table.state.supplies.used == {"pin": 1}
    table.state.supplies.used["pin"] = 2
    with pytest.raises(SoloError, match="used up"):
        table.option("pin w1")


def test_a_specialists_move_dies_with_them():
    table = skirmish(THREE, squad=8).do("go")
    assert table.option("satchel w1")
    by_job(table, "grenadier").standing = "dead"
    with pytest.raises(SoloError, match="no grenadier"):
        table.option("satchel w1")


def test_a_turning_point_happens_once_and_is_seen_before_it_strikes():
    turn = "turns: [{after: round, text: It turns., brings: {kind: flyer}, wrecks: yes}]"
    table = (
        skirmish(f"bugs: {{kind: warrior}}, ground: {{ditch: {{}}}}, {turn}").do("go").do("wait")
    )
    assert table.event(Happened).text == "It turns." and not table.events(events.Attacked)
    assert "will dive on you" in board(table) and not table.state.fight.turns
    assert not table.state.fight.ground


def test_a_boss_loses_one_phase_a_round_even_to_a_nuke():
    table = skirmish("bugs: {kind: royal}", gear="nuke-launcher").do("go").do("nuke r1", [6, 6])
    assert bug(table, "r1").hits == 217 and "screams" in table.event(Happened).text
    assert [each.kind for each in table.state.fight.bugs] == ["royal", "leaper", "leaper"]


def test_a_fight_with_nothing_at_stake_is_told_in_a_line():
    table = skirmish(warrior("far"), squad=12).do("go")
    assert table.events(QuietRound) and table.event(FightEnded).result == "won"
    view = staged("bugs: {kind: warrior}", squad=12).view
    assert view.ending and "Round" not in text_of(view) and "Burst" not in text_of(view)


def test_folded_rounds_are_counted_with_what_they_killed():
    waves = "bugs: [{kind: warrior}, {kind: warrior, round: 4, count: 2, range: near}]"
    text = text_of(staged(f"{waves}, turns: []", squad=12).view)
    assert text.index("Three rounds pass. You finish off: Warrior.") < text.index("Round 4")


@pytest.mark.parametrize("fight", [warrior("near"), THREE, f"{THREE}, {BLAST}, room: 1"])
def test_a_simulation_makes_the_move_that_the_menu_advises(fight):
    table = skirmish(fight, squad=6).do("go")
    [advised] = [option for option in turns.options(table.play) if option.advised]
    bare = make_bot("careful", "")(table.play)
    assert (bare.command, bare.step.jobs, bare.odds) == (advised.command, advised.step.jobs, None)


def test_ground_is_dealt_to_suit_the_scene():
    table = skirmish(f"aim: Hold the canyon, {THREE}").do("go")
    assert "overhang" in table.state.fight.ground and len(table.state.fight.ground) == 2


def test_fought_is_reported_once_even_for_a_wipeout():
    game = staged("bugs: {kind: flyer, count: 9}", squad=1)
    assert game.view.fought is None
    fought = (
        send(game, "auto fight").fought if game.send("wait").fought is None else game.view.fought
    )
    assert (fought.result, fought.losses) == ("lost", 1) and send(game, "look").fought is None


def test_any_enemy_has_a_sheet():
    game = staged(THREE)
    assert "150 of 150 Hits" in text_of(send(game, "sheet w2")) and "will reach" in text_of(
        game.view
    )
    assert "66% and 33%" in text_of(send(game, "sheet royal guard"))


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("grenade f1", "beyond a throw"),
        ("shotgun w1", "reaches only contact"),
        ("snipe w1", "takes the sniper rifle"),
        ("shoot w9", "no 'w9' here"),
        ("nuke w1", "nuke launcher"),
        ("aid", "Only the dying"),
        ("work", "no task"),
        ("order back", "no more room"),
        ("use bowser", "ground that is left"),
    ],
)
def test_a_refusal_gives_its_reason(typed, reason):
    game = staged("bugs: [{kind: warrior, range: near}, {kind: flyer}], ground: {}")
    assert reason in game.send(typed).error


def test_a_timed_grenade_waits_at_near():
    table = skirmish(warrior("far"), fire_in_the_hole=3).do("go").do("grenade w1 timed", [5, 5, 5])
    assert (bug(table, "w1").range, bug(table, "w1").hits) == (NEAR, 35)


def test_a_knife_can_be_thrown_once():
    table = skirmish(warrior("near"), gear="blade", fire_in_the_hole=3).do("go")
    table.do("knife w1", [5, 5, 5])
    assert bug(table, "w1").hits == 133 and "blade" not in table.you.sheet.gear


def test_points_can_be_spent_on_the_stun_roll():
    table = skirmish(warrior(), points=True, hits=31, nerves=3).do("go")
    table.do("single-w1", [1, 1], [3] * 5, 3, [4, 4, 5]).do("spend 1", 2)
    assert not table.events(events.Stunned) and table.you.sheet.points == 4


def test_why_does_not_say_by_rank_when_nobody_has_the_rank():
    told = text_of(send(staged("bugs: {kind: flyer}", squad=1), "why"))
    assert "finds nobody of the rank" in told and "singles out" not in told


def test_real_dice_say_what_they_are_for_and_against():
    game = session(staged("bugs: {kind: flyer}").now.content, own_dice=True)
    assert "Fire at Will, to hit, against 20" in text_of(send(game, "shoot f1"))


def test_a_seasoned_sergeant_can_be_commissioned():
    game = session(campaign=True)
    while not game.now.state.run.ending:
        send(game, "auto")
    sheet = game.now.play.player.sheet
    sheet.rank, sheet.drops, sheet.scores["do-you-get-me"] = "sergeant", 4, 4
    assert "needs a lieutenant" in text_of(send(game, "1"))
    assert send(game, "accept").status.startswith("Lt ")


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ("ground: {pond: {}}", "no ground 'pond'"),
        ("ground: {pond: {name: a pond, do: swim, use: swim}}", "no use 'swim'"),
        ("ground: {pond: {name: a pond, use: cover}}", "do:"),
        ("turns: [{text: Oh., brings: dragon}]", "no enemy 'dragon'"),
        ('turns: [{text: "{nobody} screams."}]', "nobody"),
    ],
)
def test_mistakes_in_ground_and_turns_are_found(written, complaint, tmp_path):
    fight = f"{{bugs: {{kind: warrior}}, {written}}}"
    path = tmp_path / "m.yaml"
    path.write_text(f"title: T\ngame: troopers\nscenes: {{a: {{fight: {fight}, ending: success}}}}")
    assert complaint in "".join(check(path))


def test_a_mission_can_add_an_enemy_with_moves_and_phases():
    game = session(
        mission("""
        setup: {squad: 1}
        stats:
          bugs:
            spitter:
              name: Spitter
              crunch: 1
              damage: 0
              hits: 90
              reach: far
              moves: [{do: aim, says: is gargling}, {do: spray, when: after-aim}]
        scenes: {a: {fight: {bugs: {kind: spitter}, hold: 9, ground: {}}, ending: success}}
    """)
    )
    assert "will spray you" in game.view.board[0]
    assert "will spray you" in send(game, "wait").board[0] and game.now.state.fight.round == 4


def test_a_plan_can_be_typed_with_any_targets():
    table = skirmish(THREE, squad=8).do("go")
    assert table.option("grenades w3 w1").label.endswith("at Warrior 3, rifles on Warrior 1")
    assert table.option("split w2 and w3").test == "kills w2 and w3"
    assert table.option("pin w3").test == "holds up Warrior 3"


@pytest.mark.parametrize("count", [1, 3])
def test_the_chance_of_dying_allows_for_every_attack(count):
    table = skirmish(f"bugs: {{kind: leaper, count: {count}, range: contact}}", nerves=1).do("go")
    shown = fatal_chance(table.play, table.state.fight.bugs, table.you, evasion=2)
    evade, deaths = table.option("evade"), 0
    for seed in range(600):
        state = codec.copy(table.play.game, table.state)
        state.seed = str(seed)
        told = turns.advance(table.play.content, state, evade)[1]
        deaths += any(isinstance(event, events.Died) for event in told)
    assert deaths / 600 == pytest.approx(shown, abs=0.05)
