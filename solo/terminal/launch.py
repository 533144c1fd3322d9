"""Starts or resumes a game, and hands it to the right front end."""

import gc
import sys
from collections.abc import Sequence
from pathlib import Path

from solo.errors import SoloError, suggest
from solo.games import GAMES
from solo.library.loader import first_mission, is_campaign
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
    *,
    switches: dict[str, bool] | None = None,
    own_dice: bool = False,
    create: bool = False,
    free: bool = False,
    overriding: bool = False,
    at: str = "",
    flags: Sequence[str] = (),
    foes: Sequence[str] = (),
) -> Session:
    target = slug(target) if slug(target) in GAMES else target
    campaign = not foes and is_campaign(target)
    if free and (not campaign or at):
        raise SoloError(f"--free takes a game, and no mission or scene.{suggest('', GAMES)}")
    options = StartOptions(
        target=target,
        seed=checked_seed(seed),
        campaign=campaign,
        switches=switches or {},
        own_dice=own_dice,
        create=create,
        free=free,
        overriding=overriding,
        at=at,
        flags=list(flags),
        foes=list(foes),
    )
    content = first_mission(options)
    if saving and path is None:
        path = locations.free_path(
            f"{Path(target).stem if campaign else content.id} {options.seed}"
        )
    return Session(Timeline.start(content, options, path), plain=plain)


def resume(path: Path, plain: bool = False) -> Session:
    return Session(Timeline.resume(path), resumed=True, plain=plain)


def run(session: Session, as_json: bool = False) -> None:
    try:
        if as_json:
            piped.play_json(session)
        elif sys.stdin.isatty() and sys.stdout.isatty():
            from solo.terminal import repl

            # So that a turn never waits long for the garbage collector.
            gc.freeze()
            gc.set_threshold(50_000)
            repl.play(session)
        else:
            piped.play_text(session)
    finally:
        for notice in session.close():
            print(printable(notice), file=sys.stderr)
