"""The position now, kept in step with the save. Nothing moves until it has been written."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Self

from solo.engine import codec
from solo.engine.content import AnyContent
from solo.engine.state import Ending
from solo.errors import SoloError
from solo.narration.lines import Line
from solo.saves.file import Record, SaveFile, Terms
from solo.session.position import Position, pack, unpack


class Timeline:
    def __init__(self, save: SaveFile, contents: dict[str, AnyContent]) -> None:
        self.save = save
        self.contents = contents
        self.endings: list[Ending] = []  # reached by the last moves, and not yet reported
        self.head = save.head()
        self.now = self.position(self.head)

    @classmethod
    def start(cls, content: AnyContent, terms: Terms, path: Path | None) -> Self:
        opening, save = Position.opening(content, terms), SaveFile.blank(terms)
        key = save.keep_content(pack(content))
        save.append(None, [opening.record(key)], opening.summary())
        return cls(save.store(path) if path else save, {key: content})

    @classmethod
    def resume(cls, path: Path) -> Self:
        save = SaveFile.open(path)
        try:
            return cls(save, {})
        except SoloError:
            save.close()
            raise

    def position(self, record: Record) -> Position:
        with self.save.reading():
            if record.content not in self.contents:
                self.contents[record.content] = unpack(self.save.content(record.content))
            return Position.recorded(self.contents[record.content], record)

    def extend(self, positions: Sequence[Position]) -> None:
        records = []
        content, key = self.now.content, self.head.content
        for position in positions:
            if position.content is not content:
                content, key = position.content, self.save.keep_content(pack(position.content))
                self.contents = {key: content}  # a long campaign must not keep them all in memory
            records.append(position.record(key))
        self.head = self.save.append(self.head.id, records, positions[-1].summary())
        self.now = positions[-1]
        self.endings = [ending for position in positions if (ending := position.ending)][-1:]

    def undo(self) -> None:
        if self.head.parent is None:
            raise SoloError("There is nothing to undo.")
        self.go_to(self.head.parent)

    def redo(self) -> None:
        if self.head.redo is None:
            raise SoloError("There is nothing to redo.")
        self.go_to(self.head.redo)

    def go_to(self, turn_id: int) -> None:
        record = self.save.turn(turn_id)
        position = self.position(record)
        self.save.move_head(turn_id, position.summary())
        self.head, self.now = record, position

    def commands(self, most: int) -> list[str]:
        """The latest moves, oldest first."""
        records = islice(self.save.history(self.head), most)
        return [record.command for record in records if record.command][::-1]

    def annotate(self, command: str, lines: list[Line]) -> None:
        self.save.annotate(self.head.id, command, codec.encode(lines))
