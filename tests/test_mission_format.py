"""How the engine walks a mission, and how it is told."""

import subprocess
import sys

import pytest
from helpers import mission, send, session, text_of

from solo.documents import reader
from solo.engine import turns
from solo.engine.events import Complicated
from solo.errors import SoloError
from solo.library.paths import BUNDLED


def hub(options, top=""):
    """One scene that keeps coming back."""
    return session(
        mission(
            f"{top}\nscenes:\n  hub:\n    title: Hub\n    to: hub\n"
            f"    options: [{options}, {{do: Wait}}, {{do: Stop, to: end}}]\n"
            "  end: {title: The last word, ending: success}"
        )
    )


def commands(view):
    return [option.command for option in view.options]


def test_an_options_odds_include_the_edge_that_it_gives_itself():
    content = mission("""
        scenes:
          a:
            title: A
            options:
              - {do: Plain, check: &roll {score: nerves, vs: 14, who: you}, success: {to: end}}
              - {do: Helped, also: {edge: 1}, check: *roll, success: {to: end}}
            to: end
          end: {ending: success}
    """)
    plain, helped = session(content).view.options
    assert helped.odds > plain.odds


def test_flags_open_and_close_options():
    game = hub("{do: Unlock, when: not open, set: open}, {do: Enter, when: open and squad >= 8}")
    assert commands(game.view) == ["unlock", "wait", "stop"]
    assert commands(send(game, "unlock")) == ["enter", "wait", "stop"]


def test_a_full_clock_interrupts():
    game = hub(
        "{do: Shout, tick: alarm 2}", "clocks: {alarm: {name: Alarm, size: 3, full: {to: end}}}"
    )
    assert "Alarm ■■□" in send(game, "shout").status
    assert send(game, "shout").ending.id == "end"


def test_an_option_that_stays_is_used_up_without_leaving():
    game = hub("{do: Chat, stay: yes}")
    assert commands(send(game, "chat")) == ["wait", "stop"]
    assert len(game.now.state.run.route) == 1


def test_a_scene_with_one_way_on_flows_into_the_next():
    game = session(
        mission("scenes:\n  a: {title: A, options: [{do: Only, to: b}]}\n  b: {ending: partial}")
    )
    assert game.view.ending.result == "partial"


def test_complications_never_come_twice():
    game = hub(
        "{do: March, complication: road}", "complications: {road: [{text: Rain}, {text: Mud}]}"
    )
    told = "".join(text_of(send(game, "march")) for _ in range(4))
    assert (told.count("Rain"), told.count("Mud")) == (1, 1)


def test_the_dead_are_cast_only_on_purpose():
    game = hub(
        "{do: Lose, kill: pal}, {do: 'Ask {pal}', command: query},"
        "{do: Talk, text: ['{pal} waves.', 'Silence.'], say: 'Poor {pal?}.'}",
        "cast: {pal: {}}",
    )
    assert "query" not in commands(send(game, "lose"))
    for _ in range(3):
        told = text_of(send(game, "talk"))
        assert "waves" not in told and "Poor " in told


def test_verbs_and_pronouns_agree():
    text = "'{actor tries}. {actor.they is} sure of {actor.their} aim, and {actor:fires}.'"
    game = hub(
        f"{{do: Mine, check: {{score: nerves, who: you, vs: 1}}, success: {{text: {text}}}}},"
        f"{{do: Hers, check: {{score: nerves, who: leader, vs: 1}}, success: {{text: {text}}}}}"
    )
    send(game, f"set {game.now.play.squad()[1].name} name Kim", "set kim pronoun they")
    assert "You try. You are sure of your aim, and fire." in text_of(send(game, "mine"))
    assert "Kim tries. They are sure of their aim, and fires." in text_of(send(game, "hers"))


def test_editing_prose_moves_no_die():
    option = (
        "{do: Dare, check: {score: nerves, who: leader}, success: {text: %s}, failure: {text: %s}}"
    )
    digests = []
    for text in ("Fine.", "[One., 'Two {callsigns}.', 'Three {1d6}.']"):
        game = hub(option % (text, text))
        digests.append([send(game, "dare").digest for _ in range(5)])
    assert digests[0] == digests[1]


def test_a_looping_mission_is_an_error_that_names_its_scenes():
    with pytest.raises(SoloError, match=r"loops for ever.*(ping, pong|pong, ping)"):
        session(mission("scenes: {ping: {to: pong}, pong: {to: ping}}"))


def test_a_mission_brings_its_own_enemies_and_tables():
    game = hub(
        "{do: Hunt, text: '{moods}', fight: {bugs: {kind: mite, range: contact}}}",
        "tables: {moods: [Grim.]}\n"
        "stats: {bugs: {mite: {name: Mite, crunch: 1, damage: 0, hits: 1}}}",
    )
    assert "Grim." in text_of(send(game, "hunt"))
    assert "Mite 1 is dead" in text_of(send(game, "set fire at will 12", "shoot mite"))


def test_play_follows_the_graph():
    scenes = """
    scenes:
      a: {title: A, options: [{do: Left, to: b}, {do: Right, to: c}]}
      b: {title: B, ending: success}
      c: {title: C, ending: failure}
    """
    content = mission(scenes)
    content.story.moves.remove_edge("a", "b")
    content.story.moves.add_edge("a", "c", key="scenes/a/options/0")
    assert send(session(content), "left").scene == "c" and "b" not in content.story.reachable()


def test_the_first_screen_does_not_wait_for_networkx():
    program = (
        "import sys; from solo.terminal import launch; "
        "game = launch.start('troopers', saving=False); print('networkx' in sys.modules); "
        "game.send('ridge'); print('networkx' in sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert ran.stdout.split() == ["False", "True"]


def test_every_bundled_file_passes_the_strict_reader_and_gives_the_same_data():
    files = [path for name in ("missions", "tables") for path in (BUNDLED / name).rglob("*.yaml")]
    assert files
    for path in files:
        assert reader.read_bundled(path).data == reader.read(path).data, path


def test_the_careful_bot_knows_that_this_is_a_first_mission():
    content = mission("""
        scenes:
          a: {title: A, options: [{do: Gamble, to: b}, {do: Settle, to: half}]}
          b: {first: [{when: missions, to: won}, {to: lost}]}
          won: {ending: success}
          half: {ending: partial}
          lost: {ending: failure}
    """)
    assert send(session(content), "auto").ending.id == "half"


@pytest.mark.parametrize(("once", "again"), [([], True), (["road"], False)])
def test_a_campaigns_once_decks_do_not_come_back_in_its_next_mission(once, again):
    content = mission("""
        complications: {road: {text: Rain}}
        scenes:
          a: {title: A, complication: road, options: [{do: Go, to: end}, {do: Run, to: end}]}
          end: {ending: success}
    """)
    content.campaign.once = once
    state = turns.begin(content, "test", campaign=True).state
    state.steps.clear()
    assert any(isinstance(e, Complicated) for e in turns.embark(content, state)) == again
