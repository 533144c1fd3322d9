"""A game as a text file to share: its moves, under a header with the expected result."""

import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from solo.documents import reader
from solo.engine.content import AnyContent
from solo.errors import SoloError
from solo.games import GAMES
from solo.library import pack_files, packs, paths
from solo.library.loader import first_mission, is_campaign
from solo.library.overrides import own_of
from solo.library.start_options import StartOptions
from solo.saves.content import documents, fingerprint
from solo.saves.file import SaveFile
from solo.saves.release import describe_release, release
from solo.session import history
from solo.session.session import LONGEST_LINE, Session
from solo.session.timeline import Timeline
from solo.words import counted, joined, printable, slug

MOST_LINES = 50_000  # and the most turns, as `auto 1000` is one line

_REDIRECT = " < THIS-FILE"
_VERSION = re.compile(r"# version: (.+)")
_MISSION = re.compile(r"# mission at turn ([0-9]{1,9}): (\S*) ([0-9a-f]+)")
_RESULT = re.compile(r"# result at turn ([0-9]{1,9}): ([0-9a-f]+)")


def write(save: SaveFile) -> Iterator[str]:
    head, moves, missions, files = save.head(), [], [], []
    played_under, content = release(), ""
    for turn, annotations in history.turns(save):
        if turn.release != release():
            played_under = turn.release
        if turn.content != content:
            content, bundle = turn.content, save.content(turn.content)
            sources = documents(bundle)
            missions.append(f"# mission at turn {turn.number}: {bundle.id} {fingerprint(sources)}")
            files += own_of(sources).files
            files += [
                pack.name
                for pack in packs.among(bundle.game, sources)
                if save.start_options().target in GAMES
            ]
        if turn.number:
            moves.append(turn.command)
        moves += [annotation.command for annotation in annotations]
    lines = [
        _first_line(save.start_options(), list(dict.fromkeys(files))),
        "# Or, in any shell: solo replay THIS-FILE",
        f"# version: {played_under}",
        *missions,
        f"# result at turn {head.number}: {head.facts.digest}",
        *moves,
    ]
    return (re.sub("[\n\u2028\u2029]", " ", printable(line)) for line in lines)


def _first_line(options: StartOptions, files: list[str]) -> str:
    lacking = [f"the tables in '{name}'" for name in files]
    if not _is_bundled(options.target):
        options.target = Path(options.target).name
        lacking.insert(0, f"the mission '{options.target}'")
    options.overriding = options.overriding and bool(files)
    needs = f"  # needs {joined(lacking)}, which is not bundled" if lacking else ""
    return f"# {shlex.join(options.command())}{_REDIRECT}{needs}"


def _is_bundled(target: str) -> bool:
    return target in {*GAMES, *(path.stem for path in paths.bundled_missions())}


class Expectations:
    """Reads a script's header, and checks the game against it as the moves are made."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.release = ""
        self.missions: dict[int, tuple[str, str]] = {}
        self.result: tuple[int, str] | None = None
        self.met = False

    def read(self, comment: str) -> None:
        comment = comment.strip()
        if found := _VERSION.fullmatch(comment):
            self.release = found[1]
        elif found := _MISSION.fullmatch(comment):
            self.missions[int(found[1])] = found[2], found[3]
        elif found := _RESULT.fullmatch(comment):
            self.result = int(found[1]), found[2]
        self.check()

    def check(self, command: str = "") -> None:
        now, view = self.session.now, self.session.view
        if self.met:
            return
        if expected := self.missions.pop(now.number, None):
            name, hashed = expected
            if hashed != fingerprint(now.content.sources):
                cause = "or a table of the player's that it uses, is not the one that was played"
                raise self.refusal(f"the mission '{name}', {cause}")
        if self.result and command and view.error:
            raise self.refusal(f"after turn {now.number}, '{command[:60]}' is refused")
        if self.result and self.result[0] == now.number:
            if self.result[1] != view.digest:
                raise self.refusal(f"it comes out differently by turn {now.number}")
            self.met = True

    def finish(self) -> None:
        if self.result and not self.met:
            reached = self.session.now.number
            raise self.refusal(f"its moves reach turn {reached}, and not turn {self.result[0]}")

    def refusal(self, cause: str) -> SoloError:
        message = f"This is another game than the one in the script: {cause}."
        if self.release not in ("", release()):
            message += f" It was played under {describe_release(self.release)}, with other rules."
        return SoloError(message)


def rebuild(path: Path) -> tuple[Session, str]:
    """Plays a script in memory, for its game and a verdict. Raises SoloError if it differs."""
    first, *lines = re.split(r"\r\n|\r|\n", reader.read_text(path).strip(), maxsplit=MOST_LINES)
    options = _start_options(path, first)
    too_long = SoloError(f"{path}: a script is limited to {MOST_LINES:,} lines and as many turns.")
    if len(lines) >= MOST_LINES:
        raise too_long
    recorded = (_MISSION.fullmatch(line.strip()) for line in lines)
    content = _first_mission(options, path, next(filter(None, recorded), None))
    session = Session(Timeline.start(content, options, None))
    expected = Expectations(session)
    for line in filter(str.strip, lines):
        if line.lstrip().startswith("#"):
            expected.read(line)
            continue
        if error := session.send(line).error:
            cause = f"after turn {session.now.number}, '{line[:60]}' is refused ({error[:-1]})"
            raise expected.refusal(cause)
        if session.timeline.head.id > MOST_LINES:
            raise too_long
        expected.check()
    expected.finish()
    turns = counted(session.now.number, "turn")
    if expected.result is None:
        return session, f"Rebuilt {turns}. The script records no result, so it is not checkable."
    if expected.result[1] != session.view.digest:
        raise expected.refusal(f"its moves go on past turn {expected.result[0]}")
    return session, f"Rebuilt {turns}, with the result that the script records."


def _start_options(path: Path, first: str) -> StartOptions:
    command, redirect, _ = first.lstrip("# ").rpartition(_REDIRECT)
    with suppress(ValueError):
        if redirect and len(command) <= LONGEST_LINE:
            return StartOptions.from_command(shlex.split(command))
    advice = "A script starts with the line that `solo replay --script` writes."
    raise SoloError(f"{path} is not a solo save or script. {advice}")


def _first_mission(
    options: StartOptions, script: Path, recorded: re.Match[str] | None
) -> AnyContent:
    """Loads a script's mission: bundled, beside the script, or in the player's folder."""
    if _is_bundled(options.target):
        return first_mission(options)
    options.target = Path(options.target).name
    for place in (
        script.parent / options.target,
        pack_files.installed().get(slug(Path(options.target).stem)),
    ):
        if place and pack_files.could_be_one(place):
            options.target = str(place)
            options.campaign = is_campaign(options.target)
            return first_mission(options)
    wanted = recorded[2] if recorded else slug(Path(options.target).stem)
    nearby = [*sorted(script.parent.glob("*.y*ml")), *paths.missions().values()]
    named = [path for path in nearby if paths.content_id(path) == wanted]
    for path in named:
        with suppress(SoloError):
            if not recorded or _fingerprint_of(path, options.overriding) == recorded[3]:
                named = [path]
                break
    if named:
        options.target = str(named[0])
    try:
        return first_mission(options)
    except SoloError as error:
        advice = f"The script needs the mission '{wanted}' beside it, as it was played."
        raise SoloError(f"{advice}\n{error}") from error


def _fingerprint_of(mission: Path, overriding: bool) -> str:
    options = StartOptions(target=str(mission), seed="", overriding=overriding)
    return fingerprint(first_mission(options).sources)
