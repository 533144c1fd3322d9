"""Runs the `solo` command in a process of its own, forked from one that has loaded the games."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from unittest import mock

AVAILABLE = "forkserver" in multiprocessing.get_all_start_methods()


def _main(args, folder, environment, cwd):
    from solo.cli import main

    os.environ.clear()
    os.environ.update(environment)
    os.chdir(cwd)
    sys.argv = ["solo", *args]
    with ExitStack() as opened:
        for number, (name, mode) in enumerate((("stdin", "r"), ("stdout", "w"), ("stderr", "w"))):
            stream = opened.enter_context(Path(folder, name).open(mode, encoding="utf-8"))
            os.dup2(stream.fileno(), number)
            setattr(sys, name, stream)
        main()


@cache
def _context():
    from multiprocessing import forkserver

    forkserver.set_forkserver_preload(["preloaded"])
    with mock.patch.dict(os.environ, PYTHONPATH=os.pathsep.join(sys.path)):
        forkserver.ensure_running()
    return multiprocessing.get_context("forkserver")


def run(args, stdin, cwd="."):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "stdin").write_text(stdin, "utf-8")
        process = _context().Process(target=_main, args=(args, folder, dict(os.environ), cwd))
        process.start()
        process.join()
        out, err = (Path(folder, name).read_text("utf-8") for name in ("stdout", "stderr"))
    return subprocess.CompletedProcess(args, process.exitcode, out, err)
