"""A stormtrooper with no skill to speak of, on the edge of a firefight."""

from helpers import ScriptedGame, mission

from solo.games.empire.sheet import Arm

FIRST, LAST = 20, 1  # initiative


def errand(
    option="do: Go", squad=1, arms=("blaster",), teamwork=0, ending="success", moves="{do: attack}"
):
    """Every attribute is 1, so a d20 showing N makes N + 1."""
    content = mission(
        f"""
        setup: {{squad: {squad}}}
        stats:
          enemies:
            scum: {{name: Scum, attack: 0, agility: 0, armour: 1, moves: [{moves}]}}
            idler: {{name: Idler, agility: 0, armour: 9, size: 2, moves: [{{do: rally}}]}}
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


def firefight(foes="{kind: scum}", more="", count=1, ground="", first=True, lost=False, **options):
    """Round 1, with no colleague's idea and no word from the Computer.

    The player acts first, or else the enemy does. The rest of the squad comes last.
    """
    fight = f"{{foes: {foes}, ground: {{{ground}}}, turns: [], {more}}}"
    ends = "fled: {}, lost: {}" if lost else "fled: {}"
    table = errand(f"do: Go, fight: {fight}, {ends}", **options)
    blunders = dict(table.play.stats.blunders)
    table.play.stats.blunders.clear()
    table.do("go", *[10] * count, FIRST if first else 2, *[LAST] * (options.get("squad", 1) - 1))
    table.play.stats.blunders.update(blunders)
    table.state.fight.opinion = None
    return table


def aim_at(table, foe, *people):
    table.state.fight.intents[foe].targets = [person.id for person in people]
    return table


def mate(table):
    return table.play.squad()[1]
