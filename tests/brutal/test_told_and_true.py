"""What the brutal game shows agrees with its state."""

import pytest
from helpers import mission, send, session, text_of

from solo.games.brutal import camp, events
from solo.games.brutal.report.battlefield import SEALED, signs
from solo.games.brutal.schema import Setup

ROWS = r"##############\n#@A/........N#\n##############"
WAVES = f"foes: [{', '.join(f'{{kind: civilian, round: {n}}}' for n in range(1, 6))}]"


def game_with(extra):
    scenes = f"""
        setup: {{roster: [rifleman, rifleman, rifleman]}}
        scenes:
          start:
            title: Start
            options: [{{do: Go, to: fight}}, {{do: Weld, set: welded, to: fight}}]
          fight:
            title: Fight
            fight: {{map: "{ROWS}", marks: {{a: winch}}, {extra}}}
            won: {{to: end}}
          end: {{title: End, ending: success}}
    """
    return session(mission(scenes, "brutal"))


def quiet_game():
    return game_with("foes: [{kind: hiveling}]")


def test_the_same_harm_to_a_whole_squad_is_told_once():
    now = session("first-contact").now
    teller = now.teller()
    now.reporter.tell(teller, [events.Harmed(each.id, "", -1, 9) for each in now.play.squad()])
    assert [line.text for line in teller.lines] == ["Ten of you, by 1 HP each."]


def test_healing_is_not_listed_as_harm():
    now = quiet_game().now
    teller, (_, hurt, healed) = now.teller(), now.play.squad()
    changes = [events.Harmed(hurt.id, "", -3, 7), events.Harmed(healed.id, "", 2, 15)]
    now.reporter.tell(teller, changes)
    told = {line.lead: line.text for line in teller.lines}
    assert told == {"Hurt": f"{hurt.name} to 7 HP.", "Healed": f"{healed.name} to 15 HP."}


@pytest.mark.parametrize(
    ("changes", "lead", "text"),
    [
        ([(-3, 12), (-7, 5), (4, 9)], "Hurt", "to 5 HP (then healed to 9)"),
        ([(4, 14), (-11, 3)], "Healed", "to 14 HP (then hurt to 3)"),
    ],
)
def test_harm_and_healing_in_one_turn_are_both_told(changes, lead, text):
    now = quiet_game().now
    teller, mate = now.teller(), now.play.squad()[1]
    now.reporter.tell(teller, [events.Harmed(mate.id, "", *each) for each in changes])
    assert [(line.lead, line.text) for line in teller.lines] == [(lead, f"{mate.name} {text}.")]


def test_the_squad_list_shows_a_weapon_just_bought():
    game = quiet_game()
    told = text_of(send(game, "buy light-mg", "squad"))
    assert "light machine gun" in next(row for row in told.splitlines() if "(you)" in row)


def test_kills_last_a_career():
    now = quiet_game().now
    now.play.player.sheet.kills = 3
    camp.prepare_squad(now.play, Setup())
    now.play.player.sheet.kills = 1
    sheet = now.reporter.sheet(now.teller(), now.play.player)
    assert "4 kills (1 on this mission)" in sheet[1].text


@pytest.mark.parametrize("choice", ["weld", "go"])
def test_a_welded_door_is_drawn_sealed_until_it_is_said_to_give(choice):
    weld = "weld: {when: welded, rounds: 1, text: The seam parts.}"
    game = game_with(f"{WAVES}, {weld}")
    send(game, choice)
    assert (signs(game.now.play)[3, 1][1] == SEALED) is (choice == "weld")
    assert ("The seam parts." in text_of(send(game, "hold"))) is (choice == "weld")
    assert signs(game.now.play)[3, 1][1] != SEALED


def test_a_job_left_part_done_by_the_last_kill_is_seen_to_be_finished():
    task = "task: {do: wind the winch, place: a, need: 9}"
    game = game_with(f"foes: [{{kind: civilian}}], {task}")
    told = text_of(send(game, "go"))
    while game.view.options:
        told += text_of(send(game, "hold"))
    assert "Nothing is left to stop the work. Wind the winch: 9 of 9." in told


def test_a_released_marine_is_not_asked_for_orders():
    game = game_with(WAVES)
    name = game.now.play.squad()[-1].name
    send(game, "go", f"control {name}", "hold")
    assert "follow" in [option.command for option in game.view.options]
    for command in (f"release {name}", "hold"):
        send(game, command)
        assert "follow" not in [option.command for option in game.view.options]
