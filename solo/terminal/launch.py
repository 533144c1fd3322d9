"""Starts or resumes a game, and hands it to the right front end."""

import sys
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

from solo.games import GAMES
from solo.library.loading import campaign_of, load
from solo.saves import folder
from solo.saves.file import Terms
from solo.session.seeds import fresh_seed
from solo.session.session import Session
from solo.session.timeline import Timeline
from solo.terminal import piped
from solo.words import printable, slug


def start(
    target: str,
    *,
    seed: str | None = None,
    switches: Mapping[str, bool] | None = None,
    own_dice: bool = False,
    create: bool = False,
    path: Path | None = None,
    saving: bool = True,
    plain: bool = False,
) -> Session:
    campaign = slug(target) in GAMES
    content = load(campaign_of(slug(target)).start if campaign else target)
    seed = fresh_seed() if seed is None else printable(seed)
    terms = Terms(
        target=target,
        seed=seed,
        switches=dict(switches or {}),
        own_dice=own_dice,
        create=create,
        campaign=campaign,
    )
    if saving and path is None:
        path = folder.free_path(f"{target if campaign else content.id} {seed}")
    return Session(Timeline.start(content, terms, path), plain=plain)


def resume(path: Path, plain: bool = False) -> Session:
    return Session(Timeline.resume(path), resumed=True, plain=plain)


def run(session: Session, as_json: bool = False) -> None:
    with closing(session):
        if as_json:
            piped.play_json(session)
        elif sys.stdin.isatty() and sys.stdout.isatty():
            from solo.terminal import repl

            repl.play(session)
        else:
            piped.play_text(session)
