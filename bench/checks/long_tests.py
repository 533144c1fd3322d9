"""Tests of the suite that take an effort, run here for much longer."""

import os
import subprocess
import sys


def pytest(file, effort):
    command = [sys.executable, "-m", "pytest", "-q", f"tests/{file}.py"]
    environment = os.environ | {"FUZZ": str(effort)}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    if done.returncode:
        print(done.stdout)
    return done.returncode, done.stdout.splitlines()[-1]


def fuzzing(folder, count=100):
    """Damaged missions, templates, packs and scripts: COUNT times as many as in the tests."""
    faults, summary = pytest("test_fuzzing", count)
    return faults, f"Fuzzing at {count} times the tests' effort: {summary}"


def odds(folder, count=6):
    """The odds shown against the rolls made, in COUNT times as many games as in the tests."""
    faults, summary = pytest("test_true_odds", count)
    return faults, f"Shown odds against the rolls: {summary}"
