"""The careful bot's judgement of fights that lie ahead."""

import pytest
from helpers import ScriptedGame, mission

from solo.bots.careful import careful


@pytest.mark.parametrize(("drops", "choice"), [(0, "leave"), (8, "press")])
def test_veterans_go_on_to_a_fight_that_recruits_would_avoid(drops, choice):
    table = ScriptedGame(
        mission("""
        setup: {squad: 8}
        scenes:
          a: {title: A, options: [{do: Press, to: b}, {do: Leave, to: home}]}
          b: {title: B, fight: {bugs: {kind: warrior, count: 6, range: near}}, won: {to: won}}
          won: {title: Won, ending: success}
          home: {title: Home, ending: partial}
    """)
    )
    for person in table.play.squad():
        person.sheet.drops = drops
    assert careful(table.play).command == choice
