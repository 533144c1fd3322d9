import random

import pytest
from helpers import send, text_of

from solo.freeplay.events import Framed, Happened
from solo.games import GAMES
from solo.journal import lonelog
from solo.journal.entries import journal_of
from solo.session.verify import verdict_on
from solo.terminal import launch

LISTS = ("thread Find {the} leak", "person Zoë 李, a cook", "clock The storm 3")


def free(game="troopers", seed="x", **options):
    return launch.start(game, seed=seed, free=True, saving=False, **options)


def settled(game, *commands):
    for command in commands:
        send(game, command)
        while game.now.decision.idea != "free":
            send(game, "auto")
    return game


@pytest.mark.parametrize("game_id", GAMES)
def test_every_move_works_in_every_game_and_verifies(game_id):
    game, rng = settled(free(game_id), *LISTS), random.Random(1)
    for row in game.now.content.tables["free.foes"].rows:
        send(game, f"fight {row.text}", "undo")
    for _ in range(120):
        legal = [option for option in game.now.options if option.command != "end"]
        listed = [option for option in legal if option.listed]
        send(game, rng.choice(rng.choice([listed, legal])).command)
    assert "no difference" in verdict_on(game.timeline.save)


def test_the_oracle_alters_and_interrupts_more_as_tension_rises():
    def upsets(tension):
        game, found = free(), []
        for _ in range(60):
            game.now.state.notebook.tension = tension
            send(game, "scene The gate")
            found += [event.how for event in game.now.events if isinstance(event, Framed)]
            settled(game, "look")
        assert set(found) == {"expected", "altered", "interrupted"}
        return len(found) - found.count("expected")

    assert upsets(1) < 25 < upsets(6)


def test_a_bad_scene_raises_tension_and_a_good_one_lowers_it():
    game = settled(free(), "clock Doom 1", "tick doom", "scene")
    assert game.now.state.notebook.tension == 3
    assert settled(game, "thread X", "close x", "scene").now.state.notebook.tension == 2


def test_random_events_draw_on_the_lists():
    game, subjects = settled(free(), *LISTS), set()
    for _ in range(50):
        send(game, "event")
        subjects |= {event.subject for event in game.now.events if isinstance(event, Happened)}
        settled(game, "look")
    assert {"Find {the} leak", "Zoë 李, a cook", "The storm"} <= subjects
    assert "The storm  ■■■" in text_of(send(game, "lists"))


def test_a_check_names_who_what_and_how_hard():
    game = free(own_dice=True)
    mate = game.now.play.squad()[1].name
    assert mate in [line.lead for line in send(game, f"check {mate} nerves hard").lines]
    assert "vs 15" in text_of(game.view) and send(settled(game, "look"), "check shoot").typing


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("thread", "Put it into words"),
        ("clock Storm 99", "1 to 20"),
        ("thread find {the} LEAK", "already"),
        ("close pipe", "Nothing like 'pipe'"),
        ("check knitting", "Check what?"),
        ("fight warior", "Did you mean 'warrior'"),
        ("scene " + "x" * 200, "limited to 160"),
    ],
)
def test_a_refusal_names_the_cause_and_changes_nothing(command, cause):
    game = settled(free(), *LISTS)
    digest = game.view.digest
    assert cause in game.send(command).error and game.view.digest == digest


def test_free_play_and_missions_alternate_with_one_squad_and_one_notebook():
    game = settled(free("trader"), *LISTS)
    crew = list(game.now.state.people)
    assert send(game, "end", "partial").ending.result == "partial"
    while game.view.mission == "free" or "free" not in [o.command for o in game.view.options]:
        send(game, "auto")
    assert game.now.state.campaign.count == 2
    assert "Find {the} leak" in text_of(send(game, "free", "lists"))
    assert crew[0] in game.now.state.people


def test_the_journal_has_the_scenes_and_lists():
    game = settled(free(), "scene The [N:gate]", *LISTS, "tick storm 2", "close leak")
    text = lonelog.as_lonelog(journal_of(game.timeline.save))
    for expected in ("S2 *The ⟦N", "[Thread:Find {the} leak|Closed]", "[Clock:The storm 2/3]"):
        assert expected in text


def test_a_number_in_a_clocks_name_is_not_an_amount_and_a_full_clock_fires_once():
    game = settled(free(), "clock Deck 7 8")
    assert "■□□□□□□□" in text_of(send(game, "tick deck 7"))
    assert len(send(game, "tick deck 7 +7").lines) == 2
    assert len(send(game, "tick deck 7").lines) == 1


@pytest.mark.parametrize("game_id", GAMES)
def test_each_game_has_sixty_places_strangers_and_events(game_id):
    tables = free(game_id).now.content.tables
    for name in ("place", "stranger", "event"):
        assert len({row.text for row in tables[f"free.{name}"].rows}) >= 60


def until(game, line, done):
    """Says a line in scene after scene until its idea comes off."""
    for _ in range(40):
        send(game, line, "1")
        if done(settled(game, "look").now):
            return game
        game.now.state.run.clear_scene()
    raise AssertionError(f"'{line}' never worked")


@pytest.mark.parametrize("game_id", GAMES)
def test_a_stranger_can_be_questioned_and_recruited_and_then_serves(game_id):
    game = settled(free(game_id), "person Odile Marsh, a cook")
    (odile,), world = game.now.state.notebook.strangers.values(), game.now.state.world
    want, secret = (world.nodes[world.targets(odile, how)[0]].name for how in ("wants", "knows"))
    assert want in (told := text_of(send(game, "talk to the cook"))) and secret not in told
    assert "Odile Marsh" in text_of(send(game, "sheet odile"))
    until(game, "persuade Odile", lambda now: not now.state.world.targets(odile, "knows"))
    assert secret in text_of(send(game, "lists"))
    until(game, "recruit Odile", lambda now: now.state.people[odile].here)
    assert "Odile Marsh" in text_of(send(game, "squad"))
    settled(game, "fight")
    assert send(game, "end", "success", "auto 25", "squad").error is None


def test_a_stranger_who_is_fought_and_killed_stays_dead():
    game = settled(free(), "person Odile Marsh, a cook", "attack Odile")
    assert "is dead" in game.send("talk to Odile").error
    assert "Fought the squad" in text_of(send(game, "who odile"))


def test_a_full_thread_pays_off_and_an_empty_one_cannot_be_resolved():
    game = settled(free(), "thread Find the leak")
    assert "no progress" in game.send("resolve leak").error
    send(game, *["progress leak"] * 6)
    assert not game.now.state.notebook.threads and game.now.state.world.of_squad("holds")


def test_anything_can_be_examined_and_carried_and_there_is_no_limit_on_ideas():
    game = settled(free(), "go to the pump room")
    assert game.now.state.notebook.scenes == ["the pump room"]
    assert text_of(send(game, "examine the valve")) == text_of(send(game, "look at the valve"))
    assert "A stuffed owl" in text_of(send(game, "take the stuffed owl"))
    difficulties = set()
    for _ in range(4):
        difficulties.add(send(game, "search the room").options[0].test.partition(" vs ")[2])
        settled(game, "1")
    assert len(difficulties) == 1


def test_strangers_come_and_go_without_the_state_growing():
    game = settled(free(), "person Odile, a pilot")
    for number in range(100):
        send(game, f"person Zed{number}x, a cook", f"close Zed{number}x")
    assert len(game.now.state.people) < 20 and "Wants" in [
        line.lead for line in send(game, "who odile").lines
    ]
    send(game, "close Odile", "person Odile")
    assert "Talk Odile into joining" in send(game, "recruit Odile").options[0].label


def test_what_simply_happens_is_known_to_the_oracle():
    game = settled(free(), "look")
    send(game, "I burn the bridge", "it simply happens")
    assert "You burn the bridge" in text_of(send(game, "is the bridge burning?"))


def test_narration_makes_threads_scenes_people_and_facts():
    game = settled(free(), "We were sent to find the convoy", "We trudge toward the old mill")
    settled(game, "The wheel is still turning", "A driver called Vos crawls out")
    settled(game, "I go over to the cook and say hello", "keep watch", "never mind")
    book = game.now.state.notebook
    assert book.threads[0] == "Find the convoy" and book.scenes == ["the old mill"]
    assert book.people[-2] == "Vos, a driver" and book.people[-1].endswith("a cook")
    assert not game.now.state.world.of_squad("holds")
    assert "still turning" in text_of(send(game, "is the wheel turning?"))
    answer = text_of(send(game, "Vos, how far is the depot?")).partition('"')[2].strip('."')
    assert answer and answer in text_of(send(game, "Vos, how far is the depot?"))
    assert "no difference" in verdict_on(game.timeline.save)


def test_a_job_is_not_picked_up():
    view = send(free("trader"), "Deal. We'll take the job: fool the broker.")
    assert "Have" not in [line.lead for line in view.lines]


def test_the_oracle_does_not_overrule_a_roll_that_came_off():
    game = free()
    send(game, "points never", "set good thing 12", "I boast of my fleet with good thing")
    assert "came off" in text_of(send(game, "let the dice decide"))
    assert "dice have settled" in text_of(send(game, "does he believe me?"))


def test_enemies_with_no_numbers_are_asked_about_and_keep_their_count():
    game = free("brutal")
    assert "no numbers for “guards”" in text_of(send(game, "We open fire on the three guards"))
    assert send(game, "1").board and game.now.command.endswith(":3")


@pytest.mark.parametrize("answer", ["bring on the fight", "yes, it's a firefight"])
def test_a_fight_on_offer_is_chosen_in_other_words(answer):
    assert send(free("empire"), "We set an ambush and open fire", answer).board


def test_a_yes_that_names_a_place_goes_there():
    game = free()
    send(game, "We follow him down the main shaft to the bridge", "yeah, cut to the bridge")
    assert game.now.command == "scene the bridge"
