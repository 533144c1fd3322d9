"""The position now, kept in step with the save. Nothing moves until it has been written."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Self

import msgspec

from solo.engine import codec
from solo.engine.content import AnyContent
from solo.engine.state import Ending
from solo.errors import SoloError
from solo.library.terms import Terms
from solo.narration.lines import Line
from solo.saves.file import Record, SaveFile
from solo.session.position import Position, pack, unpack

_LINES = msgspec.json.Decoder(list[Line])


class Timeline:
    def __init__(self, save: SaveFile, contents: dict[str, AnyContent]) -> None:
        self.save = save
        self.contents = contents
        self.endings: list[Ending] = []  # reached by the last moves, and not yet reported
        self.noted: set[str] = set()  # what has been said about the player's files
        self.head = save.head()
        self.now = self.position(self.head)

    @classmethod
    def start(cls, content: AnyContent, terms: Terms, path: Path | None) -> Self:
        opening, save = Position.opening(content, terms), SaveFile.blank(terms)
        key = save.keep_content(pack(content))
        save.append(None, [opening.record(key)], opening.summary())
        return cls(save.store(path) if path else save, {key: content})

    @classmethod
    def resume(cls, path: Path, playing: bool = True) -> Self:
        save = SaveFile.open(path, playing)
        try:
            return cls(save, {})
        except SoloError:
            save.close()
            raise

    def position(self, record: Record) -> Position:
        with self.save.reading():
            if record.content not in self.contents:
                self.contents = {record.content: unpack(self.save.content(record.content))}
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

    def go_to(self, turn_id: int, across: bool = False) -> None:
        record = self.save.turn(turn_id)
        position = self.position(record)
        self.save.move_head(turn_id, position.summary(), across)
        self.head, self.now = record, position

    def records(self) -> Iterator[Record]:
        """The turns that led here, from the first."""
        return map(self.save.turn, self.save.line(self.head.id))

    def lines(self, record: Record) -> list[Line]:
        with self.save.reading():
            return _LINES.decode(record.lines)

    def annotations(self, record: Record) -> list[tuple[str, list[Line]]]:
        with self.save.reading():
            return [
                (command, _LINES.decode(kept)) for command, kept in self.save.annotations(record.id)
            ]

    def commands(self, most: int) -> list[str]:
        """The latest moves, oldest first."""
        records = islice(self.save.history(self.head), most)
        return [record.command for record in records if record.command][::-1]

    def annotate(self, command: str, lines: list[Line]) -> None:
        self.save.annotate(self.head.id, command, codec.encode(lines))
