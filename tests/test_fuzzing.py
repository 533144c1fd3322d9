"""Damaged missions, templates, packs and scripts are refused with a message, or else they play."""

import copy
import io
import json
import os
import random
import zipfile
from contextlib import suppress

import pytest
from helpers import mission, send
from hypothesis import given, settings
from hypothesis import strategies as st

from solo.dice.streams import Dice
from solo.documents import reader
from solo.documents.reader import Document
from solo.errors import SoloError
from solo.games import GAMES
from solo.generator.premise import Request
from solo.gm import starter
from solo.gm.check import check_pack, flaws
from solo.library import loader, made_missions, pack_files
from solo.library.start_options import StartOptions
from solo.session import script
from solo.session.session import Session
from solo.session.timeline import Timeline
from solo.tables.drawer import Drawer
from solo.tables.table import Row, Table
from solo.terminal import launch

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


def damage(data, rng):
    holder, key = rng.choice(list(holders(data)))
    if rng.random() < 0.3:
        del holder[key]
    else:
        holder[key] = rng.choice(JUNK)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=10 * EFFORT)
@given(rng=st.randoms(use_true_random=True))
def test_a_damaged_mission(game, rng):
    data = copy.deepcopy(
        made_missions.generated(game, Request(str(rng.random()), "short", "easy")).data
    )
    damage(data, rng)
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


def damaged(data, rng):
    data = bytearray(data)
    for _ in range(rng.choice([1, 1, 3])):
        at = rng.randrange(len(data))
        filler = rng.choice([b"\0", b"\xff", b"/", rng.randbytes(1)])
        size = rng.choice([1, 1, 2, 4])
        data[at : at + size] = filler * rng.choice([size, size, size, 0])
    return bytes(data)


def zip_of(names, compression=zipfile.ZIP_DEFLATED, text="hats: [Cap]"):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", compression) as archive:
        for name in names:
            archive.writestr(zipfile.ZipInfo(name), text, compression)
    return buffer.getvalue()


def test_a_damaged_zip_is_refused_or_read_as_it_was(tmp_path):
    whole, path = zip_of(["é/tables/trader/hats.yaml"]), tmp_path / "pack.zip"
    rng, refused = random.Random(0), 0
    for _ in range(300 * EFFORT):
        path.write_bytes(damaged(whole, rng))
        try:
            assert pack_files.read(path).files["tables/hats"].data == {"hats": ["Cap"]}
        except SoloError:
            refused += 1
    assert 0 < refused < 300 * EFFORT


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(16))
HATS = "tables/trader/hats.yaml"


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (lambda: zip_of([".", "", "/"]), "outside the pack"),
        (lambda: zip_of([".", ""]), "no pack here"),
        (lambda: zip_of(["tables\\..\\..\\a.yaml"]), "outside the pack"),
        (lambda: zip_of([HATS, f"./{HATS}"]), "in it twice"),
        (lambda: zip_of(["a/" * 30_000 + HATS]), "20 deep"),
        (lambda: zip_of([HATS], zipfile.ZIP_BZIP2), "usual way"),
        (lambda: zip_of(["inner.zip"], text=zip_of([HATS])), "no pack here"),
        (lambda: zip_of([f"tables/{n}.yaml" for n in range(9)], text=ALIASES), "1,000,000 values"),
        (lambda: bytes(20_000_001), "limited to 20 MB"),
    ],
)
def test_a_strange_zip_is_refused_with_the_reason(data, complaint, tmp_path):
    (tmp_path / "pack.zip").write_bytes(data())
    with pytest.raises(SoloError, match=complaint):
        pack_files.read(tmp_path / "pack.zip")


def test_a_folder_nested_too_deep_is_refused(tmp_path):
    tmp_path.joinpath(*"a" * 21).mkdir(parents=True)
    with pytest.raises(SoloError, match="20 deep"):
        pack_files.read(tmp_path)


@pytest.mark.parametrize("game", GAMES)
def test_a_damaged_pack_is_refused_or_plays(game, tmp_path):
    for number in range(3 * EFFORT):
        rng, folder = random.Random(f"{game} {number}"), tmp_path / str(number)
        files = {name: reader.parse(text, name).data for name, text in starter.pack(game).items()}
        # The missions are left whole: they are damaged above.
        damage(files[rng.choice([name for name in files if name.startswith("tables")])], rng)
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(json.dumps(data, ensure_ascii=False), "utf-8")
        if problems := check_pack(folder)[1]:
            assert all(str(folder) in problem for problem in problems)
        else:
            view = launch.start(str(folder), seed="x", saving=False).send("auto 40")
            assert view.error is None, number


WORDS = """play fight trader take-out warrior:0 warrior:2 yacht --seed --rule=a --rule=a=on --free
--at=x --at= --flag=x --create --dice=mine ' "" . .. / ~ ~nobody a.zip x*"""


def test_a_damaged_script_is_refused_or_rebuilt(tmp_path):
    game, path = launch.start("take-out", seed="x", saving=False), tmp_path / "game.txt"
    send(game, "1", "note €5", "roll 2d6", "auto")
    first, *rest = script.write(game.timeline.save)
    rng, refused = random.Random(0), 0
    for _ in range(20 * EFFORT):
        words = first.split()
        if rng.random() < 0.5:
            words[rng.randrange(2, 6)] = rng.choice([*WORDS.split(), "x" * 5000])
            words[2] = rng.choice(["play", "play", "fight"])
        data = "\n".join([" ".join(words), *rest]).encode()
        path.write_bytes(damaged(data, rng) if words == first.split() else data)
        try:
            rebuilt, verdict = script.rebuild(path)
            assert "not checkable" in verdict or rebuilt.view.digest == game.view.digest
        except SoloError:
            refused += 1
    assert refused


@pytest.mark.parametrize("moves", ["look\n" * 10, "auto 11"])
def test_a_script_is_limited_in_lines_and_in_turns(moves, tmp_path, monkeypatch):
    monkeypatch.setattr(script, "MOST_LINES", 10)
    (tmp_path / "game.txt").write_text(f"# solo play trader --seed=x < THIS-FILE\n{moves}")
    with pytest.raises(SoloError, match="limited to 10 lines"):
        script.rebuild(tmp_path / "game.txt")


def test_a_move_typed_after_a_hash_is_not_lost_from_its_script(tmp_path):
    game = launch.start("take-out", seed="x", saving=False)
    assert send(game, "# is it raining on the moon?").turn == 1
    (tmp_path / "game.txt").write_text("\n".join(script.write(game.timeline.save)), "utf-8")
    assert script.rebuild(tmp_path / "game.txt")[0].view.digest == game.view.digest
