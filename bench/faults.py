"""The slow checks that nothing is lost and nothing hangs. Needs Linux.

faults.py runs them all, and `faults.py campaigns=40 limits` only those, with a count or without.
"""

import argparse
import inspect
import os
import tempfile
from pathlib import Path

from checks import games, growth, limits, long_tests, saves

CHECKS = {
    check.__name__: check
    for check in (
        *(saves.kills, saves.replacements, saves.migrations, saves.full_disk),
        *(games.missions, games.campaigns, games.chaos),
        *(limits.limits, growth.long_lines, growth.long_files, long_tests.fuzzing, long_tests.odds),
    )
}


def usage(name):
    count = inspect.signature(CHECKS[name]).parameters.get("count")
    return f"{name}={count.default}" if count else name


def chosen(word):
    name, _, count = word.partition("=")
    if name not in CHECKS or (count and not (count.isdecimal() and "=" in usage(name))):
        raise argparse.ArgumentTypeError(f"choose from {', '.join(map(usage, CHECKS))}")
    return name, [int(count)] if count else []


def main():
    listing = "\n".join(f"{usage(name):<16} {check.__doc__}" for name, check in CHECKS.items())
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=listing, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("checks", nargs="*", type=chosen, metavar="CHECK[=COUNT]")
    faults = 0
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SOLO_HOME"] = folder
        for name, count in parser.parse_args().checks or map(chosen, CHECKS):
            found, verdict = CHECKS[name](Path(folder), *count)
            print(verdict, flush=True)
            faults += found
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
