"""A brutal fight that stands still until a test does something to it."""

from helpers import Scripted, ScriptedGame, mission

from solo.games.brutal import events
from solo.games.brutal.fight.state import figure_of

HALL = ("#" * 20, *["#" + "." * 18 + "#"] * 2, "#A.@..............N#", *["#" + "." * 18 + "#"] * 2)


def story(foes, roster="rifleman", rows=HALL, extra=""):
    drawing = "\\n".join(rows)
    return mission(
        f"""
        setup: {{roster: [{roster}]}}
        scenes:
          fight:
            title: Fight
            fight: {{map: "{drawing}", foes: [{foes}], marks: {{a: lock, n: nest}}, {extra}}}
            won: {{to: won}}
            fled: {{to: fled}}
          won: {{ending: success}}
          fled: {{ending: partial}}
        """,
        "brutal",
    )


class Fight(ScriptedGame):
    def __init__(self, foes, roster="rifleman", rows=HALL, extra="exit: a", seed="test", **options):
        super().__init__(story(foes, roster, rows, extra), seed, **options)
        self.field = self.state.fight
        self.marines = [figure_of(self.play, person.id) for person in self.play.squad()]
        self.foes = [figure for figure in self.field.figures if not figure.ours]
        self.me, self.foe = self.marines[0], self.foes[0]

    def sheet(self, figure):
        return figure.sheet or self.play.people[figure.id].sheet

    def place(self, figures, *cells):
        for figure, cell in zip(figures, cells, strict=False):
            figure.cell = cell
        return self

    def run(self, rule, *args, rolls=()):
        self.play.events.clear()
        self.play.dice = Scripted(self.play.dice, rolls)
        rule(self.play, *args)
        assert not self.play.dice.rolls, f"never rolled: {self.play.dice.rolls}"
        return self

    def attack_dice(self):
        return [len(attack.faces) for attack in self.events(events.Attacked) if attack.who]

    def deeds(self):
        return [did.deed for did in self.events(events.Did)]
