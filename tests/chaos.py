"""A player who types anything: menu picks, sentences, questions, `undo`, `set` and real dice.

`play(number)` raises at the first fault. The number fixes the game and every line, and
`python tests/chaos.py NUMBER` prints them.
"""

import random
import re
import shlex
import sys
from contextlib import closing

from solo.engine.real_dice import Throw
from solo.freeplay.menu import FreePlayMenu
from solo.games import GAMES, rules
from solo.journal import formats
from solo.journal.entries import journal_of
from solo.library import paths
from solo.session import set_command
from solo.session.verify import verdict_on
from solo.terminal import launch
from solo.terminal.layout import Layout

MOST_MOVES_TO_AN_ENDING = 600
WAYS = ("mission", "camp", "free", "campaign")

# Each capital word is filled from the game in hand.
SENTENCES = """\
talk NAME|talk to NAME about WORD|ask NAME about the WORD|NAME, are you all right?|thank NAME
tell NAME to VERB the WORD|have NAME VERB the WORD with SKILL|NAME, you are useless|talk everyone
examine WORD|look at the WORD|x NAME|search the WORD|listen|look around|what is the WORD?
is there a WORD here?|ask likely is the WORD safe|ask no way does NAME know|where is NAME?
who is NAME?|how many are left?|what should I do?|can I VERB the WORD?|how is NAME doing?
I VERB the WORD|try VERB the WORD with SKILL|we VERB the WORD and then VERB the WORD
VERB NAME|VERB WORD|VERB it|VERB them|don't VERB the WORD|use the WORD on the WORD
give NAME the WORD|I VERB. NAME, VERB the WORD! Is it WORD?|LABEL|let's LABEL|I want to LABEL
NAME should LABEL|LABEL with SKILL|LABEL, then VERB the WORD
COMMAND WORD|COMMAND NAME|COMMAND NUMBER
yes|no|never mind|again|the second one|"WORD," I say
ODD|VERB ODD|COMMAND ODD|talk ODD|ODD WORD?"""
COMMANDS = """\
look|why|map|squad|sheet|sheet NAME|who|who NAME|lists|log|log NUMBER|rules|rules WORD|help
help VERB|help COMMAND|inspire|roll 2d6|roll WORD|roll 3d6 = NUMBER|note WORD ODD|branches|reload"""
GOING_BACK = "undo|undo|undo|redo|redo|branches NUMBER|rewind TURN"
OVERRULING = """\
set SETTING NUMBER|set NAME SETTING NUMBER|set SETTING WORD|set name ODD|set NAME name WORD"""
LEADING = """\
thread Find the WORD|person WORD, who keeps the WORD|clock WORD NUMBER|tick WORD|tick NUMBER
progress|resolve|close WORD|scene The WORD|check SKILL hard|check NAME SKILL|fight NAME|meet|event
thread ODD|person ODD|scene ODD|clock ODD 4"""
VERBS = """shoot attack climb sneak hide run flee open break hack heal help bribe threaten grab
throw cover flank charge wait rest buy sell repair follow kill save burn dodge reload surrender"""
ODD = [
    *("Zoë", "İß", "日本語", "🙂", "²", "٣", "ﬁ", "e\u0301", "\u200b", "\u202e", "\x00"),
    *("\x1b[2J", "{mate}", "%s", "...", "a" * 200, "9" * 40, *"{\\'\"#=-?,:"),
]
NUMBERS = ("0", "1", "1", "2", "3", "5", "9", "12", "30", "99", "-1")


class Chaos:
    def __init__(self, number, typed):
        self.rng = rng = random.Random(number)
        # Any four numbers in a row cover the games and the ways, and sixteen cover each pair.
        game = list(GAMES)[number % len(GAMES)]
        self.way = way = WAYS[(number + number // len(GAMES)) % len(WAYS)]
        written = [path.stem for path in paths.bundled_missions() if path.parent.name == game]
        self.game = launch.start(
            rng.choice(written) if way == "mission" else game,
            seed=f"chaos-{number}",
            saving=False,
            switches={name: rng.random() < 0.5 for name in rules(game).switches},
            own_dice=rng.random() < 0.3,
            create=rng.random() < 0.15,
            free=way == "free",
        )
        self.typed, self.words, self.braces = typed, ["door"], False
        typed.append(f"# {shlex.join(self.game.timeline.save.start_options().command())}")

    def begin(self):
        if self.way == "camp":
            self.finish_mission()

    def send(self, line):
        """Types a line, and checks what must hold after any."""
        self.typed.append(line)
        head = self.game.timeline.head.id
        view = self.game.send(line)
        if view.error is not None:
            assert view.error.strip(), "a refusal with no reason"
            assert self.game.timeline.head.id == head, "a refused line made a move"
        assert view.options or self.game.now.decision is None, "a decision with no options"
        assert not self.game.now.command.startswith("#"), "a script would skip this move"
        shown = " ".join([*(each.text for each in view.lines), *(o.label for o in view.options)])
        self.braces |= "{" in line
        unfilled = re.search(r".{0,40}\{[\w.]+\}", shown)
        assert self.braces or not unfilled or line.startswith(("rules", "help")), unfilled[0]
        Layout(self.rng.choice([40, 80]), False).view(view, True)
        self.words = [*self.words, *re.findall(r"[^\W\d]{4,}", shown)][-150:]
        return view

    def must(self, line):
        view = self.send(line)
        assert view.error is None, f"refused: {view.error}"
        return view

    def act(self):
        rng, now, view = self.rng, self.game.now, self.game.view
        luck = rng.random()
        if not view.options:
            self.must(f"rewind {rng.randrange(now.number)}")
        elif isinstance(throw := now.decision, Throw) and luck < 0.8:
            faces = [rng.choice([1, throw.sides, rng.randint(1, throw.sides)])] * throw.count
            faces = faces if luck < 0.3 else [rng.randint(1, throw.sides) for _ in faces]
            self.must(str(sum(faces)) if luck > 0.7 else " ".join(map(str, faces)))
        elif luck < 0.25 and not view.typing:
            self.must(str(rng.randint(1, len(view.options))))
        elif luck < 0.35:
            self.must(rng.choice(now.options).command)
        elif luck < 0.38:
            self.must("auto")
        elif luck < 0.41:
            self.send(rng.choice(self.game.completions(rng.choice(["set", "examine", "talk"]))))
        else:
            leading = 30 if isinstance(now.decision, FreePlayMenu) else 1
            kinds = (SENTENCES, COMMANDS, GOING_BACK, OVERRULING, LEADING)
            kind = rng.choices(kinds, (60, 15, 10, 15, leading))[0]
            self.send(re.sub("[A-Z]{3,}", self.filler, rng.choice(re.split(r"[|\n]", kind))))

    def filler(self, slot):
        now = self.game.now
        choices = {
            "NAME": lambda: [person.name for person in now.state.people.values()],
            "WORD": lambda: self.words,
            "VERB": VERBS.split,
            "SKILL": lambda: list(now.content.game.skills(now.play.stats)),
            "LABEL": lambda: [option.label for option in self.game.view.options],
            "COMMAND": lambda: [option.command.split()[0] for option in now.options],
            "SETTING": lambda: self.rng.choice(
                [(known := set_command.settings(now.play))[:9], known]
            ),
            "NUMBER": lambda: NUMBERS,
            "TURN": lambda: [str(max(0, now.number - back)) for back in range(8)],
            "ODD": lambda: ODD,
        }[slot[0]]()
        return self.rng.choice(choices or ["it"])

    def finish_mission(self, hurried=False):
        """However the game has been bent, the careful bot must still reach an ending."""
        for _ in range(MOST_MOVES_TO_AN_ENDING):
            if not self.game.view.options or self.must("auto 4" if hurried else "auto").ending:
                return
        raise AssertionError("stuck")

    def check_the_save(self):
        timeline = self.game.timeline
        assert timeline.position(timeline.head).digest == self.game.view.digest
        assert verdict_on(timeline.save).startswith("Verified")
        assert formats.as_markdown(journal_of(timeline.save))


def play(number, lines=150, typed=None):
    """Adds each line to `typed`, so that a caller has them even after a fault."""
    player = Chaos(number, [] if typed is None else typed)
    with closing(player.game):
        player.begin()
        for _ in range(lines):
            player.act()
        player.finish_mission(hurried=True)
        player.check_the_save()


if __name__ == "__main__":
    typed = []
    try:
        play(int(sys.argv[1]), typed=typed)
    finally:
        print(*typed, sep="\n")
