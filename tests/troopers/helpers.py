"""A squad on the edge of a fight, for the rulebook's examples."""

from helpers import ScriptedGame, mission


def skirmish(fight, squad=1, gear="", points=False, criticals=False, hits=27, **scores):
    """The player is the book's Trooper Bob. `go` starts the fight."""
    content = mission(f"""
        setup: {{squad: {squad}, gear: [{gear}]}}
        cast: {{pilot: {{new: pod-pilot}}}}
        scenes:
          start:
            title: Start
            options:
              - do: Go
                fight: {{{fight}}}
                won: {{to: won}}
                fled: {{to: fled}}
                lost: {{to: lost}}
              - {{do: Meet, join: pilot, stay: yes}}
              - {{do: Wait, to: start}}
          won: {{title: Won, ending: success}}
          fled: {{title: Fled, ending: partial}}
          lost: {{title: Lost, ending: failure}}
    """)
    table = ScriptedGame(content, switches={"points": points, "criticals": criticals})
    table.you.sheet.scores = {score.replace("_", "-"): dice for score, dice in scores.items()}
    table.you.sheet.hits = table.you.sheet.most_hits = hits
    return table


def warrior(at="contact", more=""):
    return f"bugs: {{kind: warrior, range: {at}}}, prisoners: never, {more}"


def bug(table, key):
    return table.state.fight.bug(key)


def by_job(table, job):
    return next(person for person in table.state.people.values() if person.sheet.job == job)
