"""A stormtrooper with no skill to speak of, on the edge of a firefight."""

from helpers import ScriptedGame, mission

from solo.games.empire.sheet import Arm

FIRST, LAST = 20, 1  # initiative


def errand(option="do: Go", squad=1, arms=("blaster",), teamwork=0, ending="success"):
    """Every attribute is 1, so a d20 showing N makes N + 1."""
    content = mission(
        f"""
        setup: {{squad: {squad}}}
        stats: {{enemies: {{scum: {{name: Scum, attack: 0, agility: 0, armour: 1}}}}}}
        scenes:
          start:
            title: Start
            to: start
            options:
              - {{{option}}}
              - {{do: Wait}}
              - {{do: Finish, to: end}}
          end: {{title: End, ending: {ending}}}
        """,
        "empire",
    )
    table = ScriptedGame(content)
    for sheet in (person.sheet for person in table.play.squad()):
        sheet.attributes = dict.fromkeys(sheet.attributes, 1)
        sheet.specialties, sheet.training, sheet.penalty = [], {}, ""
        sheet.machine, sheet.secret, sheet.teamwork = False, "", 0
    table.you.sheet.arms = [arm if isinstance(arm, Arm) else Arm(arm) for arm in arms]
    table.you.sheet.teamwork, table.state.supplies.mood = teamwork, 0
    return table


def firefight(foes="{kind: scum}", more="", count=1, **options):
    """The player has won the initiative, and it is their turn."""
    table = errand(f"do: Go, fight: {{foes: {foes}, {more}}}, fled: {{}}", **options)
    return table.do("go", FIRST, *[LAST] * (count + options.get("squad", 1) - 1))


def mate(table):
    return table.play.squad()[1]
