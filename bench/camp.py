"""Prints a campaign to read, without the middle of its missions: camp.py GAME SEED [random]."""

import random
import sys

from solo.terminal import launch
from solo.terminal.layout import Layout, as_text


def main():
    game, seed, *at_random = sys.argv[1:]
    session, chance, layout = (
        launch.start(game, seed=seed, saving=False),
        random.Random(seed),
        Layout(80),
    )
    while (view := session.view).options[0].command != "retire":
        if session.now.state.run.ending or any(line.tone == "title" for line in view.lines):
            rows = layout.view(view, menu=True)
            print(f"{as_text(rows)}[{len(rows)} rows]")
        offered = [option.command for option in view.options if option.command != "free"]
        in_camp = at_random and session.now.state.run.ending
        if (error := session.send(chance.choice(offered) if in_camp else "auto").error) is not None:
            raise SystemExit(error)


if __name__ == "__main__":
    main()
