"""Lines in the player's own words."""

import re

import pytest
from helpers import mission, send, session, text_of

from solo.session.verify import verdict_on
from solo.terminal import launch

YARD = """
clocks: {alarm: {name: Alarm, size: 6}}
complications: {setbacks: [{text: Oops., set: slipped}]}
truth: The quartermaster sold the ammunition to the colonists.
cast: {cook: {new: civilian, seems: the depot's cook}}
scenes:
  yard:
    title: The yard
    text: A clerk guards a steel locker. {cook?} leans on a wheelbarrow, holding a spoon.
    things:
      locker:
        words: [lock, hinge]
        text: One hinge is loose.
        finds: {learn: {id: hinge, text: The locker has a loose hinge.}}
      clerk: He has not slept.
      key: {text: It is brass., carry: a brass key}
    talk:
      - {who: clerk, say: '"No chit, no rounds."'}
      - {who: cook, words: sand, asked: yes, say: '"Half of it is sand."', tie: cook trusts you}
    clues: [{learn: The back gate is never locked.}]
    options:
      - do: Force the locker
        check: {score: big-and-dumb, vs: 10}
        success: {text: "{actor heaves} it open.", effect: {grenades: 3}}
        failure: {text: It holds.}
        to: end
      - {do: Go round by the ridge, command: ridge, to: end}
      - {do: Lift the hinge pin, when: knows hinge, to: end}
      - {do: Draw him off, secret: [flare, decoy], set: drawn, to: end}
  end: {title: Away, ending: success}
"""


@pytest.fixture(scope="module")
def content():
    return mission(YARD)


@pytest.fixture
def yard(content):
    game = session(content)
    send(game, "points never")
    return game


def expert(game):
    """Nothing that the player rolls can fail."""
    for score in ("fire at will", "bug hole", "learned", "follow me", "get out"):
        send(game, f"set {score} 12")
    return game


def labels(view):
    return [option.label for option in view.options]


def first_fight(game):
    playing = launch.start(game, seed="a1", saving=False)
    while not playing.view.board:
        send(playing, "auto")
    return playing


def mate(game):
    return game.now.play.squad()[2]


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("let's take the ridge", "ridge"),
        ("try head for the hill", "ridge"),
        ("don't force anything, take the ridge", "ridge"),
        ("pry the locker open", "force-the-locker"),
    ],
)
def test_a_move_in_other_words_is_saved_as_the_move(yard, line, command):
    assert send(yard, line).ending and yard.now.command == command


@pytest.mark.parametrize(
    ("game", "line", "command"),
    [
        ("troopers", "everyone shoot the second warrior", "focus w2"),
        ("troopers", "I shoot warrior two", "shoot w2"),
        ("troopers", "drag the parachute over them", "use chute"),
        ("empire", "I throw a grenade at the second rebel", "frag r2"),
        ("trader", "fire on the second fighter", "fire f2"),
        ("trader", "No surrender. Fire on fighter 1", "fire f1"),
    ],
)
def test_a_fights_move_in_other_words(game, line, command):
    send(playing := first_fight(game), line)
    assert playing.now.command == command


def test_a_move_that_is_not_legal_gets_its_reason():
    game = first_fight("troopers")
    assert "beyond a throw" in game.send("throw a grenade at the second warrior").error
    assert "no such one in the fight, only w1" in game.send("shoot the fifth warrior").error


def test_a_close_look_can_find_something_that_opens_an_option(yard):
    told = text_of(send(yard, "look at the hinge"))
    assert "One hinge is loose." in told and "The locker has a loose hinge." in told
    assert "Lift the hinge pin" in labels(yard.view)
    assert "has a loose hinge" not in text_of(send(yard, "examine locker"))
    assert "loose hinge" in text_of(send(yard, "lists"))


def test_any_noun_of_the_scene_can_be_examined(yard):
    assert "leans on a wheelbarrow" in text_of(send(yard, "x the wheelbarrow"))
    assert "Worth a look: locker" in text_of(send(yard, "examine the piano"))


def test_things_are_carried_and_used_up(yard):
    assert "A brass key" in text_of(send(expert(yard), "take the key"))
    assert "A spoon" in text_of(send(yard, "pocket the spoon"))
    assert "already have" in yard.send("take the key").error
    assert "uses up" not in send(yard, "I scout with the spoon").options[0].hint
    assert "uses up a brass key" in send(yard, "no", "I scout with the brass key").options[0].hint
    send(yard, "yes")
    assert "spoon" in (carried := text_of(send(yard, "sheet"))) and "brass key" not in carried
    assert "had that already" in yard.send("take the key").error


def test_people_in_the_scene_answer_and_keep_some_things_until_asked(yard):
    cook = yard.now.play.people[yard.now.state.run.roles["cook"]]
    assert "No chit" in text_of(send(yard, "talk to the clerk"))
    assert "sand" not in text_of(send(yard, f"talk to {cook.name}"))
    assert "Half of it is sand" in text_of(send(yard, "ask the cook about the sand"))
    history = text_of(send(yard, f"who is {cook.name}?"))
    assert "The depot's cook" in history and f"{cook.name} trusts" in history


def test_a_squadmate_has_a_view_on_the_choice(yard):
    told = text_of(send(yard, f"{mate(yard).name}, what do you think?"))
    assert any(label in told for label in labels(yard.view))


def test_an_insult_is_remembered_until_it_is_made_up(yard):
    name = mate(yard).name
    assert f"{name} hates you" in text_of(send(yard, f"{name}, you idiot"))
    assert f"{name} no longer hates you" in text_of(send(yard, f"apologise to {name}"))


def test_an_idea_states_its_stakes_and_then_does_an_options_work(yard):
    before = sum(person.sheet.grenades for person in expert(yard).now.play.party())
    asked = send(yard, "shoot the lock off the locker").options[0]
    assert "Fire at Will" in asked.test and "Alarm +1" in asked.hint and asked.odds > 0.99
    assert "heaves" not in text_of(send(yard, "do it")) and yard.view.ending
    assert sum(person.sheet.grenades for person in yard.now.play.party()) == before + 3
    assert yard.now.state.run.clocks["alarm"] == 1


def test_an_idea_gives_a_clue_and_the_next_one_costs_more(yard):
    first = send(expert(yard), "I scout around with the binoculars").options[0]
    assert "back gate" in text_of(send(yard, "yes")) and not yard.now.state.run.clocks["alarm"]
    second = send(yard, "I set up an ambush").options[0]
    assert "vs 10" in first.test and "vs 20" in second.test and "Alarm +1" in second.hint
    send(yard, "yes")
    assert yard.now.state.run.prepared == 2 and yard.now.state.run.clocks["alarm"] == 1


def test_a_failed_idea_brings_a_setback(yard):
    send(yard, "set nerves 1", "I scout around with nerves of steel")
    assert "Oops." in text_of(send(yard, "1")) and "back gate" not in text_of(send(yard, "lists"))


def test_the_right_idea_finds_a_hidden_option(yard):
    assert labels(send(yard, "light the FLARES"))[0] == "Draw him off"
    assert send(yard, "1").ending and "drawn" in yard.now.state.run.flags


def test_saying_something_else_drops_an_idea_and_the_game_verifies(yard):
    send(yard, "juggle for a bit", "examine the clerk", "dig a moat", "take the ridge")
    assert yard.view.ending and not yard.now.state.run.tried
    assert "no difference" in verdict_on(yard.timeline.save)


def test_first_aid_is_for_the_living_and_makes_a_tie(yard):
    patient, corpse = (person.name for person in expert(yard).now.play.squad()[2:4])
    assert "can do nothing" in yard.send(f"bandage {patient}").error
    send(yard, f"set {patient} hits 3", f"I bandage {patient}", "1")
    assert mate(yard).sheet.stable and f"You saved {patient}" in text_of(yard.view)
    play = yard.now.play
    play.game.kill(play, play.squad()[3])
    digest = yard.send("look").digest
    for line in (f"patch up {corpse}", f"talk to {corpse}"):
        assert "is dead" in yard.send(line).error and yard.view.digest == digest


@pytest.mark.parametrize(
    ("line", "reason"),
    [("teleport to the boat", "beyond anyone"), ("use my jetpack", "You have no jetpack")],
)
def test_what_cannot_work_is_declined_at_no_cost(yard, line, reason):
    digest = yard.view.digest
    assert reason in yard.send(line).error and yard.view.digest == digest


def test_the_oracle_answers_from_what_is_known_before_it_rolls(yard):
    dice = dict(yard.now.state.counters)
    for question, answer in (
        (f"is {mate(yard).name} alive?", "is here"),
        ("is there a wheelbarrow?", "leans on a wheelbarrow"),
        ("do we have grenades?", "The squad has 8 grenades"),
        ("did the quartermaster sell the ammunition?", "cannot tell yet"),
    ):
        assert answer in text_of(send(yard, question))
    assert yard.now.state.counters == dice


def test_the_oracle_keeps_to_its_answer_however_it_is_asked(yard):
    said = send(yard, "is the gatehouse guarded?").lines[1].text.split()[0].strip(".,")
    other = {"Yes": "No", "No": "Yes"}[said]
    assert text_of(send(yard, "ask unlikely is the gatehouse still guarded")).startswith(said)
    assert text_of(send(yard, "is the gatehouse unguarded?")).startswith(other)
    words = send(yard, "ask what is over the horizon?").lines[0].text.partition(": ")[2]
    assert words and words in text_of(send(yard, "ask what is over the horizon?"))


@pytest.mark.parametrize(
    ("line", "chance"),
    [
        ("ask very likely is it raining?", "85%"),
        ("ask almost certain is it raining?", "90%"),
        ("ask no way is it raining?", "10%"),
        ("is it raining? unlikely", "25%"),
        ("ask is it raining, very unlikely", "15%"),
        ("is the weather certain?", "50%"),
    ],
)
def test_the_usual_odds_words_shift_the_oracle(yard, line, chance):
    assert f"({chance} yes)" in text_of(send(yard, line))


@pytest.mark.parametrize("answer", ["yes please", "yep", "that's the one", "the first one"])
def test_a_question_about_an_idea_takes_an_answer_in_words(yard, answer):
    send(expert(yard), "I scout around with the binoculars")
    assert "back gate" in text_of(send(yard, answer))


def test_an_unclear_line_is_offered_as_a_look_and_the_game_verifies(yard):
    assert "Look closer at the clerk" in labels(send(yard, "I prod the clerk with a stick"))
    assert "has not slept" in text_of(send(yard, "look closer"))
    assert "no difference" in verdict_on(yard.timeline.save)


def test_saying_no_to_a_move_never_makes_it():
    game = first_fight("trader")
    game.send("No surrender. Keep at them")
    assert game.now.state.fight and game.now.command != "yield"


def test_a_clock_that_an_idea_fills_does_not_change_its_odds():
    game = session(mission(YARD.replace("size: 6}", "size: 1, full: {edge: -2}}")))
    shown = send(game, "points never", "set fire at will 5", "I shoot the locker").options[0]
    faces = re.search(r"\[([\d ]+)\]", text_of(send(game, "yes")))[1].split()
    assert f"{len(faces)}D" in shown.test


def test_a_standing_order_in_other_words_leaves_the_scene_open():
    game = launch.start("empire", seed="a1", saving=False)
    menu = labels(game.view)
    send(game, "points never", f"I want to report {mate(game).name} for treason", "yes")
    assert labels(game.view) == menu


def test_a_line_that_only_opens_like_a_yes_is_not_taken_as_one(yard):
    send(yard, "fiddle about with whatever is there")
    assert not send(yard, "go on then, juggle three spoons while reciting poetry").ending
    assert not any("Force the locker" in line.text for line in yard.view.lines)


def test_a_call_for_first_aid_is_not_put_to_the_oracle(yard):
    send(yard, "set hits 3")
    view = send(yard, "can somebody bandage me up?")
    assert "Oracle" not in text_of(view) and labels(view)[0].startswith("See to")


def test_a_move_at_the_other_range_is_asked_about_first():
    game = first_fight("troopers")
    label = next(each.label for each in game.now.options if each.command.startswith("strafe"))
    send(game, f"call an airstrike on {'near' if 'far' in label else 'far'}")
    assert not game.now.command.startswith("strafe")


def test_a_damage_report_in_a_chase_gives_the_damage_so_far():
    game = first_fight("trader")
    game.now.state.fight.ours.points = 11
    assert "damage 11" in text_of(send(game, "damage report"))


@pytest.mark.parametrize(
    ("answer", "command"),
    [
        ("ooh, the second one, obviously", "ridge"),
        ("the one where we stick to the ridge", "ridge"),
        ("the {} percent one", "force-the-locker"),
        ("Forget it. We'll take the hill.", "ridge"),
    ],
)
def test_an_option_is_picked_by_its_place_its_odds_or_a_description(yard, answer, command):
    odds = round(100 * send(yard, "I juggle three oranges with nerves").options[0].odds)
    answer = answer.format(odds)
    assert send(yard, answer).ending and yard.now.command == command


def test_an_answer_that_fits_nothing_is_not_guessed_at_and_the_game_verifies(yard):
    asked = text_of(send(yard, "I juggle three oranges"))
    assert text_of(send(yard, "the boring one")) != asked and not yard.now.state.run.tried
    send(yard, "never mind", "I search the yard", f"let {mate(yard).name} do it instead")
    assert yard.view.options[0].test.startswith(mate(yard).name)
    assert "no difference" in verdict_on(yard.timeline.save)


def test_a_question_with_no_written_answer_is_not_passed_off_with_another(yard):
    told = text_of(send(yard, "Clerk, why did you paint my bicycle?"))
    assert "says the clerk" in told and "No chit" not in told


def test_the_oracle_speaks_for_a_person_and_keeps_to_it(yard):
    for question in ("Clerk, are you married?", "Clerk, what is your cat called?"):
        assert "the clerk" in text_of(send(yard, question)).lower()
        assert "told you already" in text_of(send(yard, question))
    assert "Oracle" not in [line.lead for line in send(yard, "Clerk, was it sold?").lines]


def test_speech_to_an_outsider_can_be_meant_to_win_them_over(yard):
    assert "Win the clerk over" in labels(send(yard, "Clerk, there are children starving"))[0]


@pytest.mark.parametrize(
    ("game", "question", "answer"),
    [
        ("troopers", "Right. How much ammo is left?", "bursts"),
        ("empire", "how much cash have I got?", "credits"),
        ("trader", "is our turret still working?", "damage"),
        ("brutal", "does anyone have a flamer?", "carried by"),
    ],
)
def test_a_question_about_supplies_is_answered_from_the_state(game, question, answer):
    assert answer in text_of(send(launch.start(game, seed="a1", saving=False), question))


def test_going_back_is_undo_only_as_a_correction(yard):
    send(yard, "take the key")
    assert "no way back" in yard.send("go back").error
    assert "Undone" in text_of(send(yard, "no wait, that's not what I meant, go back"))


@pytest.mark.parametrize(
    ("game", "line"),
    [
        ("troopers", "Ortega, blow the bridge while they're on it!"),
        ("troopers", "everyone concentrate on the big robot"),
        ("brutal", "all of us go to the passage, no shooting"),
    ],
)
def test_a_move_that_ignores_part_of_the_order_is_asked_about(game, line):
    assert "Never mind" in labels(send(first_fight(game), line))


def test_a_grenade_is_not_swapped_for_the_ground_that_the_line_names():
    assert "At what?" in first_fight("brutal").send("I lob my grenade past the racks").error


def test_a_yes_with_a_looking_word_only_looks(yard):
    send(yard, "I prod the locker with a stick")
    assert not send(yard, "yeah, I'll give the locker a once-over").ending
    assert "hinge is loose" in text_of(send(yard, "yeah, look at the locker"))


def test_handing_a_roll_to_a_title_never_rolls_it(yard):
    send(yard, f"set {mate(yard).name} hits 3", f"I bandage {mate(yard).name}")
    assert "Nobody here goes by" in text_of(send(yard, "no, let the surgeon do it"))
    assert not send(yard, "no, let the sergeant do it").options[0].test.startswith("Learned")
    send(yard, "no, let the medic do it")
    assert not yard.now.state.run.tried


def test_a_grab_that_is_part_of_another_deed_picks_nothing_up(yard):
    assert "Never mind" in labels(send(yard, "We all grab the spoon and dig our heels in"))


def test_it_is_answers_yes(yard):
    assert "back gate" in text_of(send(expert(yard), "I scout around", "it is"))


def test_leave_it_takes_the_option_that_leaves_it():
    game = session(mission(YARD.replace("Go round by the ridge", "Leave the locker")))
    assert send(game, "I juggle three oranges", "leave it").ending


def test_a_failure_can_be_accepted_in_words(content):
    game = session(content)
    send(game, "points ask", "set nerves 2", "I scout around with nerves")
    assert "Let it stand" in labels(send(game, "1"))
    assert "Oops." in text_of(send(game, "I'll take the failure"))


def test_a_complaint_about_the_last_move_takes_it_back(yard):
    send(yard, "take the key")
    assert "Undone: Take the key" in text_of(send(yard, "wait, I only wanted to look at it"))


def test_questions_about_the_squad_are_answered_from_the_sheets(yard):
    assert "on their feet" in text_of(send(yard, f"how's {mate(yard).name} holding up?"))
    best = send(yard, "who's got the best medical skill among those still standing?")
    assert "Learned" in text_of(best)
