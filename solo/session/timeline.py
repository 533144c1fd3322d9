"""The current position and its save. The position changes only after a successful write."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Self

from solo.campaign.events import StoryEnded
from solo.engine.content import AnyContent
from solo.engine.events import FightEnded
from solo.engine.state import Ending
from solo.errors import SoloError
from solo.library.loader import next_mission
from solo.library.start_options import StartOptions
from solo.narration.lines import Line
from solo.saves import snapshot
from solo.saves.content import pack, unpack
from solo.saves.file import SaveFile
from solo.saves.records import Annotation, History, Turn
from solo.saves.release import release
from solo.saves.upgrade import open_save
from solo.session.position import Fetch, Position
from solo.session.turn_facts import facts_of

_RECALLED = 150  # turns that a question can be answered from


class Timeline:
    def __init__(self, save: SaveFile, contents: dict[str, AnyContent]) -> None:
        self.save = save
        self.contents = contents
        self.fetch: Fetch = next_mission
        self.endings: list[Ending] = []  # reached by the last moves, and not yet reported
        self.fights: list[FightEnded] = []  # likewise
        self.finales: list[StoryEnded] = []
        self.noted: set[str] = set()  # what has been said about the player's files
        self.head = save.head()
        self.now = self.position(self.head)

    @classmethod
    def start(cls, content: AnyContent, options: StartOptions, path: Path | None) -> Self:
        opening, save = Position.opening(content, options), SaveFile.blank(options)
        with save.transaction():
            key = save.add_content(pack(content))
            save.set_head(_add(save, None, None, opening, key), opening.summary())
        if path:
            save.store(path)
        return cls(save, {key: content})

    @classmethod
    def resume(cls, path: Path) -> Self:
        save = open_save(path, playing=True, complete=_add_facts)
        try:
            return cls(save, {})
        except SoloError:
            save.close()
            raise

    def position(self, turn: Turn) -> Position:
        with self.save.reading():
            if turn.content not in self.contents:
                self.contents = {turn.content: unpack(self.save.content(turn.content))}
            content = self.contents[turn.content]
            found = Position.restored(content, turn, self.save.snapshot(turn.id))
        found.earlier = self.latest
        return found

    def latest(self) -> list[Turn]:
        return list(islice(self.save.ancestry(self.head), _RECALLED))[::-1]

    def extend(self, positions: Sequence[Position]) -> None:
        before, key, line = self.now, self.head.content, [self.head.id]
        with self.save.transaction():
            for position in positions:
                if position.content is not before.content:
                    key = self.save.add_content(pack(position.content))
                line.append(_add(self.save, line[-1], before, position, key))
                before = position
            self.save.point_redo(line)
            self.save.set_head(line[-1], before.summary())
        self.contents = {key: before.content}  # a long campaign must not keep them all in memory
        self.head, self.now = self.save.head(), before
        self.endings = [ending for position in positions if (ending := position.ending)][-1:]
        self.fights = [ended for position in positions if (ended := position.fought)][-1:]
        self.finales = [told for position in positions if (told := position.finale)][-1:]

    def go_to(self, turn_id: int, across: bool = False) -> None:
        """Moves to a turn. With `across`, it is on another branch, which `redo` then follows."""
        turn = self.save.turn(turn_id)
        position = self.position(turn)
        with self.save.transaction():
            self.save.point_redo(self.save.line(turn_id) if across else [])
            self.save.set_head(turn_id, turn.facts.summary)
        self.head, self.now = turn, position

    def commands(self, most: int) -> list[str]:
        """The latest moves, oldest first."""
        return self.save.commands(self.head.id, most)

    def annotate(self, command: str, lines: list[Line]) -> None:
        with self.save.transaction():
            self.save.add_annotation(Annotation(self.head.id, command, lines))


def read_save(path: Path) -> SaveFile:
    """A copy to read. The file is not changed, and may be in play elsewhere."""
    return open_save(path, playing=False, complete=_add_facts)


def _add(
    save: SaveFile, parent: int | None, before: Position | None, now: Position, key: str
) -> int:
    lines = [*before.unsaved, *now.lines] if before else list(now.lines)
    turn = Turn(
        parent=parent,
        number=now.number,
        command=now.command,
        label=now.label,
        release=release(),
        content=key,
        history=History(lines, facts_of(before, now)),
    )
    return save.add_turn(turn, snapshot.encode(now.state, now.memory, now.events))


def _add_facts(save: SaveFile) -> None:
    """Adds the facts that format 1 lacked. Reading every turn also checks the upgrade."""
    contents: dict[str, AnyContent] = {}

    def stored(turn: Turn) -> Position:
        if turn.content not in contents:
            contents.clear()
            contents[turn.content] = unpack(save.content(turn.content))
        return Position.restored(contents[turn.content], turn, save.snapshot(turn.id), False)

    before, before_id = None, None
    with save.transaction():
        for turn in map(save.turn, save.turn_ids()):
            if turn.parent != before_id:
                before = None if turn.parent is None else stored(save.turn(turn.parent))
            now = stored(turn)
            if turn.history.facts is None:
                save.set_history(turn.id, History(turn.lines, facts_of(before, now)))
            before, before_id = now, turn.id
