"""`replay --verify`: plays a save again from its seed, and compares every turn."""

from collections import defaultdict
from contextlib import suppress

from msgspec import json, to_builtins

from solo.engine.content import AnyContent
from solo.engine.play import AnyPlay
from solo.engine.real_dice import Throw
from solo.errors import SoloError
from solo.library.loader import first_mission, next_mission
from solo.library.overrides import own_of
from solo.saves.content import pack, unpack
from solo.saves.file import SaveFile
from solo.saves.records import Annotation, Turn
from solo.saves.release import describe_release, release
from solo.saves.strict import difference
from solo.session.session import Session
from solo.session.timeline import Timeline
from solo.words import counted, joined

_MOST_LISTED = 12


def verdict_on(save: SaveFile) -> str:
    """Replays a save and reports success. Raises SoloError if it differs or cannot be checked."""
    line = save.line(save.head().id)
    for turn in map(save.turn, line):
        if turn.release != release():
            raise SoloError(
                f"This game is not checkable: turn {turn.number} was played under "
                f"{describe_release(turn.release)}, and the rules have changed since. It can "
                "still be resumed and replayed."
            )
    rerun = _Rerun(save, save.turn(line[0]))
    for turn in map(save.turn, line):
        try:
            found = rerun.compare(turn)
        except SoloError as error:
            found = f"it cannot be played: {error}".rstrip(".")
        if found:
            raise SoloError(f"Turn {turn.number} ({turn.command or 'the start'}) differs: {found}.")
    verdict = (
        f"Verified: {counted(len(line) - 1, 'turn')} re-run from the seed, with no difference."
    )
    return "\n".join([verdict, *rerun.remarks(undone=len(save.turn_ids()) - len(line))])


class _Rerun:
    """The same game, played in memory on the save's own copies of its missions."""

    def __init__(self, save: SaveFile, first: Turn) -> None:
        self.save = save
        self.turn = first
        self.caveats: dict[str, list[int]] = defaultdict(list)  # turn numbers by kind
        self.changed: list[str] = []
        self.own_files: list[str] = []
        timeline = Timeline.start(self.fetch(None, ""), save.start_options(), None)
        timeline.fetch = self.fetch
        self.session = Session(timeline)

    def fetch(self, play: AnyPlay | None, name: str) -> AnyContent:
        bundle, today = self.save.content(self.turn.content), None
        with suppress(SoloError):
            today = next_mission(play, name) if play else first_mission(self.save.start_options())
        if today is None or pack(today) != bundle:
            self.changed.append(bundle.id)
        content = unpack(bundle)
        self.own_files += own_of(content.sources).files
        return content

    def compare(self, turn: Turn) -> str:
        self.turn, timeline = turn, self.session.timeline
        if turn.parent is not None:
            throwing = isinstance(timeline.now.decision, Throw)
            if throwing and turn.command not in ("throw", "auto"):
                self.caveats["Real dice were typed in"].append(turn.number)
            if turn.command.startswith("set "):
                self.caveats["`set` was used"].append(turn.number)
            if turn.command == "reload":
                self.caveats["The mission was edited"].append(turn.number)
            self.play(turn.command)
        for annotation in self.save.annotations(turn.id):
            if not annotation.is_note and " = " in annotation.command:
                self.caveats["A roll was taken on trust"].append(turn.number)
            self.play(annotation.command)
        both = (self.save, turn), (timeline.save, timeline.head)
        # The snapshots are most of a turn, so they are decoded only to say where they differ.
        decoding = self.save.snapshot(turn.id) != timeline.save.snapshot(timeline.head.id)
        stored, replayed = (_stored(save, each, decoding) for save, each in both)
        return difference(stored, replayed)

    def play(self, command: str) -> None:
        if error := self.session.send(command).error:
            raise SoloError(error)

    def remarks(self, undone: int) -> list[str]:
        found = [f"{what} at {_turns(numbers)}." for what, numbers in self.caveats.items()]
        if undone:
            found.append(f"The save also holds {counted(undone, 'undone move')}.")
        if not found:
            found.append("It has no `set`, no real dice and no undone moves.")
        if files := list(dict.fromkeys(self.own_files)):
            found.append(f"It used the player's own tables, from {joined(files)}.")
        if changed := list(dict.fromkeys(self.changed)):
            found.append(
                f"It used the save's own copy of {joined(changed)}: the content has changed since, "
                "or is not on this machine, so a script may not rebuild this game."
            )
        return found


def _stored(save: SaveFile, turn: Turn, with_snapshot: bool) -> dict[str, object]:
    """Everything that a save holds about a turn, with the most visible fields first."""
    annotations: list[Annotation] = save.annotations(turn.id)
    return {
        "text": to_builtins(turn.lines),
        **(json.decode(save.snapshot(turn.id)) if with_snapshot else {}),
        "move": [turn.number, turn.command, turn.label, turn.content],
        "facts": to_builtins(turn.facts),
        "notes": [[each.command, to_builtins(each.lines)] for each in annotations],
    }


def _turns(numbers: list[int]) -> str:
    shown = [str(number) for number in dict.fromkeys(numbers)]
    if len(shown) > _MOST_LISTED:
        shown[_MOST_LISTED:] = [f"{len(shown) - _MOST_LISTED} more"]
    return f"{'turns' if shown[1:] else 'turn'} {joined(shown)}"
