"""Starts or resumes a game, and hands it to the right front end."""

import sys
from pathlib import Path
from typing import Any

from solo.errors import SoloError, suggest
from solo.games import GAMES
from solo.library.loader import first_mission
from solo.library.start_options import StartOptions
from solo.saves import locations
from solo.session.seeds import checked_seed
from solo.session.session import Session
from solo.session.timeline import Timeline
from solo.terminal import piped
from solo.words import printable, slug


def start(
    target: str,
    seed: str | None = None,
    path: Path | None = None,
    saving: bool = True,
    plain: bool = False,
    **options: Any,
) -> Session:
    """`options` are the other fields of `StartOptions`."""
    campaign = slug(target) in GAMES and not options.get("foes")
    if options.get("free") and (not campaign or options.get("at")):
        raise SoloError(f"--free takes a game, and no mission or scene.{suggest('', GAMES)}")
    terms = StartOptions(
        target=slug(target) if slug(target) in GAMES else target,
        seed=checked_seed(seed),
        campaign=campaign,
        **options,
    )
    content = first_mission(terms)
    if saving and path is None:
        path = locations.free_path(f"{target if campaign else content.id} {terms.seed}")
    return Session(Timeline.start(content, terms, path), plain=plain)


def resume(path: Path, plain: bool = False) -> Session:
    return Session(Timeline.resume(path), resumed=True, plain=plain)


def run(session: Session, as_json: bool = False) -> None:
    try:
        if as_json:
            piped.play_json(session)
        elif sys.stdin.isatty() and sys.stdout.isatty():
            from solo.terminal import repl

            repl.play(session)
        else:
            piped.play_text(session)
    finally:
        for notice in session.close():
            print(printable(notice), file=sys.stderr)
