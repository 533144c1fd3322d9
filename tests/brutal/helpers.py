"""A brutal fight that stands still until a test does something to it."""

from itertools import zip_longest

from helpers import Scripted, ScriptedGame, mission

from solo.combat.schema import Move
from solo.engine import turns
from solo.games.brutal import events
from solo.games.brutal.fight import enemies, movement
from solo.games.brutal.fight.routes import Routes
from solo.games.brutal.fight.rules import RULES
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
            fight: {{map: "{drawing}", foes: [{foes}],
                    marks: {{a: lock, n: nest}}, {extra}}}
            won: {{to: won}}
            fled: {{to: fled}}
          won: {{ending: success}}
          fled: {{ending: partial}}
        """,
        "brutal",
    )


def walk(play, figure, goal, squares):
    movement.walk(play, Routes(play), figure, goal, squares)


class Fight(ScriptedGame):
    def __init__(self, foes, roster="rifleman", rows=HALL, extra="exit: a", seed="test", **options):
        super().__init__(story(foes, roster, rows, extra), seed, **options)
        self.field = self.state.fight
        self.marines = [figure_of(self.play, person.id) for person in self.play.squad()]
        self.foes = [figure for figure in self.field.figures if not figure.ours]
        self.me, self.foe = self.marines[0], self.foes[0]
        for marine in self.marines:  # whatever their first sight of the enemy did to them
            marine.actions, marine.routed, marine.tested = 2, False, False

    def sheet(self, figure):
        return figure.sheet or self.play.people[figure.id].sheet

    def place(self, figures, *cells):
        for figure, cell in zip(figures, cells, strict=False):
            figure.cell = cell
        return self

    def declare(self, *moves):
        """The enemies declare again from where they now are: these moves, or else their own."""
        self.field.intents = {}
        for foe, move in zip_longest(self.foes, moves):
            foe.marked, foe.surfaces = [], None
            if move:
                self.field.intents[foe.id] = enemies.commit(self.play, foe, Move(do=move))
            else:
                self.field.intents[foe.id] = RULES.declare(self.play, foe.id)
        return self

    def option(self, command):
        options = (each for each in turns.options(self.play) if each.command.startswith(command))
        return next(options, None) or self.decision.typed(self.play, command)

    def order(self, command):
        self.play.events.clear()
        turns.choose(self.play, self.option(command))
        return self

    def attackers(self):
        return [attack.who for attack in self.events(events.Attacked) if attack.who]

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


def shop(*kit):
    scenes = "scenes: {a: {title: A, options: [{do: X}, {do: Y}], to: z}, z: {ending: success}}"
    table = ScriptedGame(mission(scenes, "brutal"))
    table.you.sheet.kit, table.state.supplies.credits = list(kit), 99_999
    return table
