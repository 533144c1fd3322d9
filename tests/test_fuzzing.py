"""Damaged missions and templates are refused with a message, or else they play."""

import copy
import os
from contextlib import suppress

import pytest
from helpers import mission
from hypothesis import given, settings
from hypothesis import strategies as st

from solo.dice.streams import Dice
from solo.documents.reader import Document
from solo.errors import SoloError
from solo.games import GAMES
from solo.generator.premise import Request
from solo.gm.check import flaws
from solo.library import loader, made_missions
from solo.library.start_options import StartOptions
from solo.session.session import Session
from solo.session.timeline import Timeline
from solo.tables.drawer import Drawer
from solo.tables.table import Row, Table

EFFORT = int(os.environ.get("FUZZ", 1))  # bench/faults.py runs these for much longer
JUNK = [
    "",
    "x",
    "0",
    "-1",
    "1",
    "30",
    "99999",
    "yes",
    "you",
    "mate",
    "{",
    "{mate}",
    "a b",
    "1D",
    [],
    {},
]
JUNK += [["x"], {"to": "briefing"}, {"x": "y"}, "not", "late and", "everyone", "dead you", "@"]


def holders(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        if key not in ("text", "say", "hint", "do"):
            yield data, key
        if not isinstance(data[key], str):
            yield from holders(data[key])


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=10 * EFFORT)
@given(rng=st.randoms(use_true_random=True))
def test_a_damaged_mission(game, rng):
    data = copy.deepcopy(
        made_missions.generated(game, Request(str(rng.random()), "short", "easy")).data
    )
    holder, key = rng.choice(list(holders(data)))
    if rng.random() < 0.3:
        del holder[key]
    else:
        holder[key] = rng.choice(JUNK)
    try:
        content = loader.validated("damaged", Document("damaged", data))
        list(flaws(content))
        session = Session(Timeline.start(content, StartOptions(target="damaged", seed="x"), None))
    except SoloError:
        return
    view = session.send("auto 80")
    assert view.turn > 0 or view.error


@settings(max_examples=300 * EFFORT)
@given(st.lists(st.sampled_from([*"{{}}tT.?: '-0", "a ", "d6", "1d0", "/", "\n"]), max_size=10))
def test_any_template(pieces):
    drawer = Drawer({"t": Table("t", [Row("x")])}, Dice("x"))
    with suppress(SoloError):
        assert isinstance(drawer.expand("".join(pieces)), str)


@pytest.mark.parametrize("kind", ["'@'", "' '"])
def test_a_name_with_nothing_in_it_is_refused(kind):
    with pytest.raises(SoloError, match=r"not a name|add 'kind:'"):
        mission(f"scenes: {{a: {{fight: {{bugs: [{{kind: {kind}}}]}}, ending: success}}}}")


def test_a_name_left_blank_takes_its_default():
    scene = "{fight: {map: '@..N', foes: [{kind: grey, enter: }]}, ending: success}"
    assert mission(f"scenes: {{a: {scene}}}", "brutal").story.scene("a").fight.foes[0].enter == "n"
