"""Lines in the player's own words that are easily misheard."""

import pytest
from helpers import mission, send, session, text_of
from test_listening import YARD, first_fight, labels

from solo.freeplay.ideas import Weigh
from solo.terminal import launch

PUMP_ROOM = """
clocks: {flood: {name: Flood, size: 4, full: {fight: {bugs: [{kind: warrior}]}}}}
scenes:
  room:
    title: The pump room
    text: A valve hisses beside a rusty barrow. There is a lemon on the sill.
    things: {valve: It has been painted shut.}
    options:
      - {do: Disable the beacon, to: end}
      - {do: Take the canyon, to: end}
      - {do: Cross the salt, to: end}
  end: {title: Away, ending: success}
"""


@pytest.fixture(scope="module")
def contents():
    return mission(YARD), mission(PUMP_ROOM)


@pytest.fixture
def yard(contents):
    return session(contents[0])


@pytest.fixture
def room(contents):
    return session(contents[1])


def free(game="troopers"):
    return launch.start(game, seed="a1", saving=False, free=True)


def test_a_verb_is_heard_with_its_object_between_its_parts(room):
    send(room, "switch the beacon off")
    assert room.now.label == "Disable the beacon"


def test_an_option_that_a_line_turns_down_is_offered_last(room):
    offered = labels(send(room, "I don't fancy that canyon. Somewhere else, please"))
    assert offered.index("Take the canyon") > offered.index("Cross the salt")


def test_an_idea_is_said_back_in_the_players_words(room):
    assert "“Sit in the barrow" in " ".join(labels(send(room, "I sit in the barrow and rock it")))
    send(room, "just do it")
    assert not room.now.state.run.tried


def test_any_small_thing_in_the_scene_can_be_pocketed(room):
    assert "A lemon" in text_of(send(room, "I pocket the lemon"))


def test_a_question_that_has_no_answer_yet_shows_the_thing_that_it_is_about(room):
    assert "painted shut" in text_of(send(room, "why does the valve hiss?"))


def test_a_clock_says_what_kind_of_trouble_it_brings(room):
    assert "a fight" in text_of(send(room, "what happens when the flood fills up?"))


def test_an_idea_can_be_given_another_skill(yard):
    send(yard, "I search the yard")
    assert "Nerves" in send(yard, "can I use nerves for that?").options[0].test


def test_a_refusal_is_never_taken_for_a_yes(yard):
    send(yard, "I search the yard", "Not at those odds. I look for another way")
    assert not yard.now.state.run.tried


def test_undo_takes_back_a_run_of_questions_as_one(yard):
    before = yard.now.number
    send(yard, "I juggle three oranges", "the boring one", "I polish a teapot vigorously", "undo")
    assert yard.now.number == before


def test_an_insult_to_others_does_not_offend_the_one_who_hears_it(yard):
    mate = yard.now.play.squad()[1]
    send(yard, f"{mate.name}, those clerks are idiots")
    assert not yard.now.state.world.tied(mate.id, "hates", yard.now.state.player)


@pytest.mark.parametrize("game", ["troopers", "empire", "trader", "brutal"])
def test_a_question_about_the_enemy_gets_their_rows_and_not_the_whole_board(game):
    playing = first_fight(game)
    board = playing.now.situation("").board()
    for question in ("which is the biggest threat?", "what are they about to do?"):
        lines = send(playing, question).lines
        assert 0 < len(lines) < len(board) and all(line.lead == "Known" for line in lines)


def test_an_order_for_a_weapon_that_nobody_has_is_told_so():
    playing = first_fight("troopers")
    assert "has a flamethrower" in playing.send("torch them with the flamethrower").error
    assert playing.now.state.fight.round == 1


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("That evening we arrive at the Grand Hotel, in our best", "Grand Hotel"),
        ("just cut to us arriving at the camp", "camp"),
        ("Right lads, up to the old fort", "old fort"),
    ],
)
def test_a_journey_in_free_play_keeps_its_destination(line, title):
    game = free()
    send(game, line)
    if game.now.label != "A new scene":
        send(game, "we go there")
    assert title in game.now.state.notebook.scenes[-1]


def test_a_goal_can_be_made_of_the_line_before():
    game = free()
    send(game, "I dig under the fence with a spoon", "no, that's our goal")
    assert any("fence" in thread for thread in game.now.state.notebook.threads)


def test_people_can_be_talked_to_between_missions():
    game = launch.start("troopers", seed="a1", saving=False)
    while not game.now.state.run.ending:
        send(game, "auto")
    mate, offered = game.now.play.party()[1], labels(game.view)
    assert mate.name in text_of(send(game, f"talk to {mate.name}"))
    assert labels(game.view) == offered


def test_shooting_a_lock_off_is_another_way_to_force_it():
    game = launch.start("search-and-rescue", seed="seven-fox", saving=False)
    first = send(game, "3", "shoot the lock off the locker").options[0]
    assert first.label.endswith("your way") and "Fire at Will" in first.test


@pytest.mark.parametrize(
    ("game", "question", "answer"),
    [
        ("troopers", "what's a Twin-50?", "heavy machine gun"),
        ("empire", "what does DR do?", "armour"),
        ("trader", "what does 'squeezed' mean?", "port"),
        ("brutal", "what's a Dogon, anyway?", "four-armed"),
        ("troopers", "how does healing work?", "between missions"),
    ],
)
def test_the_games_own_words_are_explained(game, question, answer):
    assert answer in text_of(send(launch.start(game, seed="a1", saving=False), question))


def test_a_clock_says_what_the_mission_wrote_about_it():
    game = session(mission(PUMP_ROOM.replace("size: 4,", "size: 4, about: It drowns the pumps.,")))
    assert "It drowns the pumps." in text_of(send(game, "what happens when the flood fills up?"))


def test_what_an_earlier_scene_said_is_remembered():
    scenes = PUMP_ROOM.replace("A valve hisses", "Old Mother Kettle built all this. A valve hisses")
    scenes = scenes.replace("the salt, to: end", "the salt, to: flats")
    game = session(
        mission(
            scenes + "  flats: {text: It is flat., options: [{do: a, to: end}, {do: b, to: end}]}\n"
        )
    )
    told = text_of(send(game, "cross the salt", "what do we know about Mother Kettle?"))
    assert "built all this" in told


def test_a_written_roll_can_be_handed_to_someone_else_at_no_cost(yard):
    best = yard.view.options[0].test
    mate = next(each for each in yard.now.play.squad()[1:] if each.name not in best)
    send(yard, "points never", "I juggle three oranges")
    offer = send(yard, f"the first, but let {mate.name} do it").options[0]
    assert offer.label == f"Force the locker, {mate.name} instead"
    assert send(yard, "yes").lines[0].lead == mate.name and not yard.now.state.run.clocks["alarm"]


def test_a_written_roll_can_be_made_with_a_named_skill(yard):
    offer = send(yard, "I force the locker with Nerves").options[0]
    assert "Nerves" in offer.test and "Alarm +1" in offer.hint


def test_undo_takes_a_count(yard):
    before = yard.now.number
    send(yard, "take the key", "pocket the spoon", "undo twice")
    assert yard.now.number == before


def test_an_unclear_answer_in_camp_is_asked_about_and_can_be_agreed_to():
    game = launch.start("troopers", seed="a1", saving=False)
    while not game.now.state.run.ending:
        send(game, "auto")
    first = labels(game.view)[0]
    assert first in labels(send(game, "whatever suits a juggler"))
    send(game, "the first one")
    assert game.now.label == first


def test_a_deed_in_free_play_gains_what_it_was_for():
    game = free()
    assert "a velvet cape" in send(game, "I pull the velvet cape off the hook").options[0].hint
    send(game, "no need to roll")
    assert "velvet cape" in text_of(send(game, "what am I carrying?"))


def test_what_is_in_a_crate_stays_the_same():
    game = free()
    inside = send(game, "I pry the crate open", "it just opens").lines[-1].text
    assert inside[1:] in text_of(send(game, "so what's inside?"))


def test_a_search_in_free_play_gives_a_lead_on_what_was_sought():
    game = free()
    send(game, "points never", "set bug hole 12", "set good thing 12")
    assert labels(send(game, "I search the office for the logbook"))[0] == "Look for the logbook"
    assert "A lead on the logbook" in text_of(send(game, "yes"))


def test_a_deadline_is_offered_as_a_clock():
    game = free()
    send(game, "The storm will hit in about four hours", "yes")
    assert game.now.state.notebook.clocks[0].name.startswith("The storm")


@pytest.mark.parametrize("name", ["troopers", "empire", "trader", "brutal"])
def test_a_stranger_gives_the_particulars_of_their_want(name):
    game = free(name)
    send(game, "A tall clerk named Pell comes in")
    told = text_of(send(game, "Pell, what do you need, exactly?"))
    assert any(row.text in told for row in game.now.content.tables["free.want-told"].rows)


def test_the_best_at_a_job_is_named_with_the_skill():
    game = free("trader")
    gunner = next(each for each in game.now.play.squad() if each.sheet.station == "guns")
    told = text_of(send(game, "which of us is the best shot?"))
    assert f"{gunner.name} has the best chance with Guns" in told


def test_an_adverb_is_not_a_strangers_name():
    game = free()
    send(game, "Gingerly, I peek inside the helmet")
    assert not game.now.state.notebook.strangers


def test_a_stranger_who_was_left_behind_does_not_answer():
    game = free()
    send(game, "A tall clerk named Pell comes in", "scene the cave")
    assert "Pell" not in text_of(send(game, "Ma'am, is anyone hurt down there?"))


def test_a_bargain_for_money_is_a_promise():
    game = free("trader")
    send(game, "A tall clerk named Pell comes in")
    asked = send(game, "I persuade Pell to pay ten thousand up front")
    assert "their word for the money" in asked.options[0].hint


@pytest.mark.parametrize("line", ["Next stop, the laundry", "I just mean we walk to the laundry"])
def test_a_journey_takes_no_roll(line):
    heading = send(free(), line).lines[0]
    assert (heading.tone, heading.text) == ("scene", "The laundry")


def test_a_count_after_auto_is_not_an_answer(room):
    send(room, "I do something about all this")
    assert isinstance(room.now.decision, Weigh)
    assert send(room, "auto 2").ending


def test_a_squadmates_loyalty_is_not_left_to_the_oracle():
    game = launch.start("empire", seed="a1", saving=False)
    told = send(game, f"{game.now.play.squad()[1].name}, are you wearing a wire?")
    assert "Oracle" not in [line.lead for line in told.lines]
