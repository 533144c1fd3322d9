"""Chases set up by hand, in which only the dice under test are rolled."""

from helpers import Scripted, ScriptedGame, mission

from solo.combat.state import Intent
from solo.engine import turns
from solo.engine.step import Option
from solo.games.trader.fight.state import OURS, vessel_of

EVEN = (3, 3)  # a swerve of nothing
HIT = (5, 1)
MISS = (1, 5)


def story(ships, extra=""):
    return mission(
        f"""
        scenes:
          chase:
            title: Chase
            fight: {{ships: [{ships}], {extra}}}
            won: {{to: won}}
            fled: {{to: lost}}
            lost: {{to: lost}}
          won: {{ending: success}}
          lost: {{ending: failure}}
        """,
        "trader",
    )


def chase(ships="{kind: rival}", extra="", shot=30):
    """At the ship's action, with a crew of 13s and no luck, and nobody else due to act."""
    table = ScriptedGame(story(ships, extra))
    table.state.spending, table.state.supplies.classic = "never", 0
    for person in table.play.squad():
        person.sheet.skills, person.sheet.fortune = dict.fromkeys(person.sheet.skills, 13), 0
    fight = table.state.fight
    fight.shots = dict.fromkeys(fight.shots, 0) | {OURS: shot}
    fight.intents = {key: Intent(do="wait") for key in fight.intents}
    fight.boosts, table.state.run.edge = [], 0
    fight.turns = []
    return table


def declare(table, enemy, do, target="", **more):
    """It also acts in the next round, which would otherwise be played unasked."""
    table.state.fight.shots[enemy] = table.state.fight.shots[OURS] - 3
    table.state.fight.intents[enemy] = Intent(do=do, targets=[target] if target else [], **more)
    return table


def foe(table, key):
    return vessel_of(table.play, key)


def run(table, step, *rolls):
    table.play.events.clear()
    table.play.dice = Scripted(table.play.dice, rolls)
    turns.choose(table.play, Option("", "", step, aside=True))
    assert not table.play.dice.rolls
    return table
