"""What the errands say and offer agrees with how things stand."""

import pytest
from empire.helpers import errand, firefight
from helpers import mission, send, session

from solo.games.empire import camp, events
from solo.games.empire.fight.damage_codes import DOWN, MAIMED, WOUNDED
from solo.games.empire.report.board import board
from solo.library.folders import BUNDLED

TAKE_OUT = (BUNDLED / "missions/empire/take-out.yaml").read_text(encoding="utf-8")


def idle():
    return session(errand().play.content).now


def told_of_a_light_hit(stage, out):
    now = idle()
    teller, you = now.teller(), now.state.player
    hit = events.Hit(
        you, "Scum 1", "blaster", "W3K", 0, 0, WOUNDED, stage, 0, False, out, in_vain=True
    )
    now.reporter.tell(teller, [hit])
    return [line.text for line in teller.lines]


def test_a_hit_that_adds_nothing_says_how_bad_things_still_are():
    assert told_of_a_light_hit(MAIMED, out=False) == ["Scum 1: still Maimed."]


def test_a_foe_who_gives_up_is_not_then_seen_to_fall():
    assert told_of_a_light_hit(DOWN, out=True) == ["Scum 1: gives up."]


def test_kills_last_a_career():
    now = idle()
    now.play.player.sheet.kills = 3
    camp.Issue([]).run(now.play)
    now.play.player.sheet.kills = 1
    sheet = now.reporter.sheet(now.teller(), now.play.player)
    assert any("4 kills (1 on this errand)" in line.text for line in sheet)


def test_a_job_left_part_done_by_the_last_kill_is_seen_to_be_finished():
    table = firefight(more="task: {do: force the door, skill: hacking, need: 3}")
    finished = table.do("shoot s1", 20).event(events.FinishedUnopposed)
    now = idle()
    teller = now.teller()
    now.reporter.tell(teller, [finished])
    assert teller.lines[0].text == "Nobody is left to object. Force the door: 3 of 3."


def told(table):
    now = session(table.play.content).now
    teller = now.teller()
    now.reporter.tell(teller, table.events(events.Did) + table.events(events.FightLost))
    return " ".join(line.text for line in teller.lines)


def test_a_fight_says_why_it_was_lost():
    late = firefight("{kind: idler}", "limit: 1").do("wait")
    assert "Time is up, and the fight is lost." in told(late)
    routed = firefight("{kind: idler}", "limit: 3", lost=True)
    routed.you.sheet.stage = DOWN
    assert "on their feet, and the fight is lost." in told(routed.do("wait"))


@pytest.mark.parametrize(("machine", "stage"), [(False, "Down"), (True, "Busted")])
def test_a_trooper_who_is_down_is_said_to_be_able_to_fire(machine, stage):
    table = firefight(squad=2, moves="{do: rally}")
    table.you.sheet.stage, table.you.sheet.machine = DOWN, machine
    assert f"you ({stage}, can fire)" in "\n".join(board(table.play, plain=False))
    assert f"You are {stage}, but can still fire." in told(table.do("focus s1", 4, 2))


def take_out_at(scene, setting):
    """Take-Out, with a first scene that leads straight to another."""
    text = TAKE_OUT.removeprefix("title: Take-Out\ngame: empire\n")
    text = text.replace(
        "\nscenes:\n",
        f"\nscenes:\n  skip: {{{setting}, also: [{{when: fallen, to: office}}], to: {scene}}}\n",
    )
    return session(mission(text, "empire"))


@pytest.mark.parametrize(("credits", "offered"), [(10, False), (11, True)])
def test_lunch_can_be_paid_for_by_whoever_has_the_money(credits, offered):
    game = take_out_at("bill", f"effect: [{{credits: -1000}}, {{credits: {credits}}}]")
    assert ("pay" in [option.command for option in game.view.options]) is offered
    if offered:
        send(game, "pay")
        assert game.now.play.player.sheet.credits == 0


@pytest.mark.parametrize("scene", ["shaft-again", "laundry-again", "lockdown", "council"])
@pytest.mark.parametrize("line", ["reheat the hotpot", "use the catering detonator on the lunch"])
def test_the_detonator_reheats_the_lunch_on_the_way_back(scene, line):
    game = take_out_at(scene, "set: warmer, tick: chill 5, effect: {give: reheater}")
    send(game, line)
    assert "Simmer" in game.view.options[0].label
    send(game, "1")
    assert "reheater" not in game.now.play.player.sheet.gear


def test_no_victory_speaks_of_survivors_that_there_may_not_be():
    assert "survivors" not in TAKE_OUT
