"""Within the limits, time grows no faster than the input."""

import random
import time
import traceback

from solo.games import GAMES
from solo.gm.check import check_pack
from solo.session import script
from solo.session.commands import COMMANDS
from solo.session.documented_forms import LIST_COMMANDS
from solo.session.session import LONGEST_LINE
from solo.terminal import launch

# Four times the input may take eight times as long, which allows for noise but not for a square.
SCALE, MOST_RATIO, NOISE = 4, 8, 0.05

OPENINGS = [*COMMANDS, *LIST_COMMANDS, "set name", "shoot", "fire", "check", "fight", "buy", "I"]
UNITS = [
    *("a", "a ", "1", "1 ", "1,", "- ", "(", "{", "'", '"', ". ", "?", "x? ", ", ", ": ", "d6+"),
    *("I run. ", "and ", "run and then ", "with ", "not ", "the door ", "try ", "let's ", "w1 + "),
    *("is it ", "very ", "talk to ", "\ufdfa", "e\u0301", "\u0301", "日本 ", "🙂", "\u200b", "İ"),
    *("\x00", "\x1b[", "\u202e", "\ud800", "\u2028", "٣ "),
]
ENDINGS = ["", "", "?", " x", "!"]
PLACES = {
    "a mission": ({}, "look"),
    "real dice": ({"own_dice": True, "free": True}, "fight"),
    "creation": ({"create": True}, "look"),
    "free play": ({"free": True}, "clock Storm"),
    "a fight": ({"free": True}, "fight"),
    "an idea": ({}, "try something clever"),
    "camp": ({}, "auto"),
}


def too_slow(run, size):
    """Words for it if `run(size)` takes too much longer than a run on less, twice running."""
    for _ in range(2):
        taken = []
        for each in (size // SCALE, size):
            started = time.process_time()
            run(each)
            taken.append(time.process_time() - started)
        if taken[1] < MOST_RATIO * taken[0] + NOISE:
            return "", taken[1]
    return f"{taken[0]:.2f} s, and then {taken[1]:.2f} s", taken[1]


def game_at(name, place):
    options, line = PLACES[place]
    game = launch.start(name, seed="growth", saving=False, **options)
    while not game.send(line).ending and place == "camp":
        pass
    return game


def long_lines(folder, count=3000):
    """Lines of the greatest length, each made of one word, sign or control code over and over."""
    rng, faults, slowest = random.Random(0), 0, 0
    games = {(name, place): game_at(name, place) for name in GAMES for place in PLACES}
    for _ in range(count):
        where, game = rng.choice(list(games.items()))
        opening = f"{rng.choice(OPENINGS)} " if rng.random() < 0.6 else ""
        unit, ending, head = rng.choice(UNITS), rng.choice(ENDINGS), game.timeline.head.id

        def run(size, game=game, head=head, parts=(opening, unit, ending)):
            game.send(parts[0] + parts[1] * (size // len(parts[1])) + parts[2])
            game.timeline.go_to(head)

        try:
            fault, taken = too_slow(run, LONGEST_LINE - 20)
            slowest = max(slowest, taken)
        except Exception:
            fault = traceback.format_exc()
        if fault:
            faults += 1
            print(f"{where}, {opening!a} + {unit!a} * N + {ending!a}: {fault}", flush=True)
    verdict = f"{faults} crashed or grew too fast, and the slowest took {slowest:.2f} s"
    return faults, f"{count} long lines: {verdict}"


def long_files(folder):
    """Packs and scripts of two sizes."""

    def replay(*lines):
        def run(size):
            moves = "".join(f"{line}\n" for line in lines) * size
            (path := folder / "script.txt").write_text(
                f"# solo play trader --seed=x --free < THIS-FILE\n{moves}"
            )
            script.rebuild(path)

        return run

    def pack(kind, text):
        def run(size):
            (place := folder / f"{kind}-{size}" / kind / "trader").mkdir(
                parents=True, exist_ok=True
            )
            for number in range(size):
                (place / f"a{number}.yaml").write_text(text.replace("N", str(number)))
            assert not check_pack(place.parents[1])[1]

        return run

    cases = {
        "rolls": (replay("roll d6"), 4000),
        "notes": (replay("note x", "roll d6"), 2000),
        "moves": (replay("scene", "undo"), 400),
        "missions": (
            pack("missions", "title: T\ngame: trader\nscenes: {a: {ending: success}}"),
            400,
        ),
        "tables": (pack("tables", "hats-N: [Cap, Hood]"), 900),
    }
    slow = {name: fault for name, case in cases.items() if (fault := too_slow(*case)[0])}
    return len(slow), f"{len(cases)} long packs and scripts: {len(slow)} grew too fast {slow or ''}"
