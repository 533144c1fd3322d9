"""The branch that a save is on, as it was shown. Nothing here reads a snapshot."""

from collections import defaultdict
from collections.abc import Iterator

from solo.narration.lines import Line, system
from solo.saves.file import SaveFile
from solo.saves.records import Annotation, Turn


def turns(save: SaveFile, last: int | None = None) -> Iterator[tuple[Turn, list[Annotation]]]:
    """The current branch's turns, or only the `last` few, each with its notes and rolls."""
    line = save.line(save.head().id)
    on_line, kept = set(line), defaultdict(list)
    for annotation in save.annotations():
        if annotation.turn in on_line:
            kept[annotation.turn].append(annotation)
        elif annotation.is_note and (
            replayed := _replayed_as(save, save.turn(annotation.turn), line)
        ):
            kept[replayed].append(annotation)
    return ((save.turn(each), kept[each]) for each in (line[-last:] if last else line))


def _replayed_as(save: SaveFile, turn: Turn, line: list[int]) -> int | None:
    """The turn on this branch that repeats an undone turn's moves, if there is one."""
    if turn.number >= len(line):
        return None
    for each in save.ancestry(turn):
        if each.id == line[each.number]:
            break
        if each.label != save.turn(line[each.number]).label:
            return None
    return line[turn.number]


def as_shown(turn: Turn, annotations: list[Annotation]) -> list[Line]:
    lines = [line for line in turn.lines if line.tone != "echo"]
    return lines + [line for annotation in annotations for line in annotation.lines]


def transcript(save: SaveFile) -> Iterator[list[Line]]:
    """Each turn's lines, under the move that led to it."""
    for turn, annotations in turns(save):
        lines = as_shown(turn, annotations)
        if turn.number:
            lines.insert(0, system(turn.label, "echo"))
        yield lines
