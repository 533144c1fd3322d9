"""A saved game again: shown, checked against its seed, or written out as a script."""

import shlex
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path

import solo
from solo.bots.careful import careful
from solo.engine import codec
from solo.engine.content import AnyContent
from solo.engine.decision import Option
from solo.errors import SoloError
from solo.games import GAMES
from solo.library import shelf
from solo.library.loading import first_mission, next_mission
from solo.library.overrides import own_of
from solo.narration.lines import Line, system
from solo.session import moves
from solo.session.commands import NAMES
from solo.session.parser import understand
from solo.session.position import Position, pack, packed_sources
from solo.session.timeline import Timeline
from solo.words import counted, joined, printable

_RULES = ("dice", "engine", "games", "bots", "generator")


@cache
def rules_fingerprint() -> str:
    """Changes whenever the code that decides a game does."""
    root, digest = Path(solo.__file__).parent, blake2b(digest_size=8)
    for path in sorted(path for name in _RULES for path in (root / name).rglob("*.py")):
        if "report" not in path.relative_to(root).parts:
            digest.update(path.read_bytes().replace(b"\r", b""))
    return digest.hexdigest()


def turns_as_shown(timeline: Timeline) -> Iterator[list[Line]]:
    for record in timeline.records():
        lines = [line for line in timeline.lines(record) if line.tone != "echo"]
        notes = [line for _, kept in timeline.annotations(record) for line in kept]
        yield [*[system(record.label, "echo")] * bool(record.number), *lines, *notes]


def script(timeline: Timeline) -> Iterator[str]:
    terms = timeline.save.terms()
    bundled = terms.target in {*GAMES, *(path.stem for path in shelf.bundled_missions())}
    target = terms.target if bundled else Path(terms.target).name
    words = ["solo", "fight" if terms.foes else "play", target, *terms.foes]
    words += [f"--seed={terms.seed}", *terms.flags()]
    keys = dict.fromkeys(record.content for record in timeline.records())
    owns = [own_of(packed_sources(timeline.save.content(key))[1]) for key in keys]
    files = list(dict.fromkeys(name for own in owns for name in own.files))
    words += ["--no-overrides"] * (not (files and terms.overriding))
    lacking = [f"the mission '{target}'"] * (not bundled) + [f"the tables in '{f}'" for f in files]
    needs = printable(f"  # needs {joined(lacking)}, which is not bundled") * bool(lacking)
    yield f"# {shlex.join(words)} < THIS-FILE{needs}"
    for record in timeline.records():
        yield from [record.command] * bool(record.number)
        yield from (command for command, _ in timeline.annotations(record))


def verify(timeline: Timeline) -> str:
    """Re-runs every move on the save's own copy of the content. Raises at the first difference."""
    terms = timeline.save.terms()
    changed: set[str] = set()
    rerun: Position | None = None
    for record in timeline.records():
        saved = timeline.position(record)
        if rerun is None or saved.content is not rerun.content:
            changed |= _changed(timeline, saved, rerun)
        try:
            rerun = _again(rerun, saved) if rerun else Position.opening(saved.content, terms)
            difference = _difference(
                codec.as_data(saved.state), codec.as_data(rerun.state), "state"
            )
        except SoloError as error:
            difference = f"the move is now refused: {error}"
        if difference:
            cause = "The rules have changed since this was saved; it can still be resumed."
            cause = cause if terms.rules != rules_fingerprint() else "The rules are the same."
            move = f"Turn {record.number} ({record.command or 'the start'})"
            raise SoloError(f"{move} differs: {difference}. {cause}")
    turns = counted(timeline.now.number, "turn")
    verdict = f"Verified: {turns} re-run from the seed, with no difference."
    if changed:
        verdict += (
            f" That used the save's own copy of {', '.join(sorted(changed))}: the content has "
            "changed since, so a script may not rebuild this game."
        )
    return verdict


def _changed(timeline: Timeline, saved: Position, before: Position | None) -> set[str]:
    terms, today = timeline.save.terms(), None
    with suppress(SoloError):
        today = next_mission(before.play, saved.content.id) if before else first_mission(terms)
    return set() if today and pack(today) == pack(saved.content) else {saved.content.id}


def _again(before: Position, saved: Position) -> Position:
    def fetch(*_: object) -> AnyContent:
        return saved.content

    meaning = understand(before, saved.command, NAMES)
    if isinstance(meaning, Option):
        option = meaning
    elif meaning[0] == "auto":
        moves.decision_of(before)
        option = careful(before.play)
    elif meaning[0] in moves.IMPROVISED:
        option = moves.IMPROVISED[meaning[0]](before.play, moves.decision_of(before), meaning[1])
    else:
        raise SoloError("it is not a move")
    return before.after(option, saved.command, fetch=fetch)


def _difference(saved: object, rerun: object, path: str) -> str:
    if saved == rerun:
        return ""
    if isinstance(saved, dict) and isinstance(rerun, dict):
        # The counters differ whenever anything else does, and say least.
        keys = sorted({*saved, *rerun}, key=lambda key: (key == "counters", key))
        found = (_difference(saved.get(key), rerun.get(key), f"{path}.{key}") for key in keys)
        return next(filter(None, found))
    return f"{path} was {str(saved)[:60]} and is now {str(rerun)[:60]}"
