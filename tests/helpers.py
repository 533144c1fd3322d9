"""Small missions, scripted dice and short ways to play them."""

import json
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing, contextmanager
from functools import cache
from textwrap import dedent

import forked
import pytest

from solo.dice.streams import Dice
from solo.documents import reader
from solo.engine import turns
from solo.engine.content import MISSION
from solo.library import builder, loader
from solo.library.start_options import StartOptions
from solo.library.validation import faults
from solo.saves.file import SaveFile
from solo.session.session import Session
from solo.session.timeline import Timeline

WINDOWS = sys.platform == "win32"
if not WINDOWS:
    import resource

bundled = cache(loader.load)


def skip_on_windows(reason):
    if WINDOWS:
        pytest.skip(f"Windows {reason}", allow_module_level=True)


def mission(text, game="troopers"):
    document = reader.parse(f"title: Test\ngame: {game}\n{dedent(text)}", "test.yaml")
    content = builder.build("test", {**builder.game_sources(game), MISSION: document})
    assert not list(faults(content))
    return content


def session(content="search-and-rescue", seed="test", path=None, **start_options):
    content = bundled(content) if isinstance(content, str) else content
    return Session(
        Timeline.start(content, StartOptions(target=content.id, seed=seed, **start_options), path)
    )


def text_of(view):
    return "\n".join(line.text for line in view.lines)


def send(game, *commands):
    """Commands that must be accepted. Returns the last view."""
    for command in commands:
        view = game.send(command)
        assert view.error is None, f"{command}: {view.error}"
    return view


def solo(*args, stdin="", **options):
    """Most of a short command's time is its imports, so it is forked where that changes nothing."""
    forking = forked.AVAILABLE and options.keys() <= {"cwd"}
    if forking and resource.getrlimit(resource.RLIMIT_FSIZE)[0] == resource.RLIM_INFINITY:
        return forked.run([*map(str, args)], stdin, **options)
    command = [sys.executable, "-m", "solo", *map(str, args)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", **options)


class Scripted(Dice):
    """The rules' dice come from a script until it runs out, and then from the seed."""

    def __init__(self, dice, rolls):
        super().__init__(dice.seed, dice.counters)
        self.rolls = [roll if isinstance(roll, list) else [roll] for roll in rolls]

    def roll(self, stream, count, sides):
        if stream != "rules" or not self.rolls or not count:
            return super().roll(stream, count, sides)
        faces = self.rolls.pop(0)
        assert len(faces) == count, f"the rules rolled {count} dice, and the script has {faces}"
        return faces


class ScriptedGame:
    """A game in progress, played through the engine with scripted dice."""

    def __init__(self, content, seed="test", **options):
        self.play = turns.begin(content, seed, **options)
        self.state = self.play.state

    @property
    def you(self):
        return self.play.player

    @property
    def decision(self):
        return turns.pending(self.state)

    def commands(self):
        return [option.command for option in turns.options(self.play)]

    def option(self, command):
        named = (o for o in turns.options(self.play) if command in (o.command, *o.aliases))
        found = next(named, None) or self.decision.typed(self.play, command)
        assert found, f"{command} is not among {self.commands()}"
        return found

    def do(self, command, *rolls):
        option = self.option(command)
        self.play.events.clear()
        self.play.dice = Scripted(self.play.dice, rolls)
        turns.choose(self.play, option)
        assert not self.play.dice.rolls, f"never rolled: {self.play.dice.rolls}"
        return self

    def events(self, kind):
        return [event for event in self.play.events if isinstance(event, kind)]

    def event(self, kind):
        return self.events(kind)[0]


@contextmanager
def no_room_for_more_than(size):
    """A cap on the size of files stands in for a full disk."""
    skip_on_windows("cannot cap the size of files")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def edit_save(path, column, change, where="id = (SELECT head FROM campaign)"):
    """Rewrites one compressed column of a turn, as someone with a script of their own could."""
    with closing(sqlite3.connect(path)) as db, db:
        rows = db.execute(f"SELECT id, {column} FROM turn WHERE {where}").fetchall()
        whole = column == "snapshot"
        rows = [
            (key, SaveFile(db).snapshot(key) if whole else zlib.decompress(v)) for key, v in rows
        ]
        for key, stored in rows:
            change(data := json.loads(stored))
            packed = zlib.compress(json.dumps(data).encode())
            db.execute(f"UPDATE turn SET {column} = ? WHERE id = ?", [packed, key])
