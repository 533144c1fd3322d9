"""Runs `solo` with caps on its memory, time and files."""

import resource
import signal
import subprocess
import sys

SOLO = [sys.executable, "-m", "solo"]
MEMORY, SECONDS = 1_000_000_000, 10


def capped(*words, stdin="", file_size=None):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        if file_size:
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (file_size, file_size))

    command = [*SOLO, *map(str, words)]
    done = subprocess.run(
        command, input=stdin, capture_output=True, text=True, timeout=SECONDS, preexec_fn=cap
    )
    return done.stdout + done.stderr
