"""How troopers events read and how the squad looks."""

from collections.abc import Callable, Iterator, Sequence

from solo.engine.content import Content
from solo.engine.events import Event, MissionEnded
from solo.games.troopers.fight.state import GamePlay
from solo.games.troopers.report import outline, reasons, sheets
from solo.games.troopers.report.board import board, enemy_numbers, status
from solo.games.troopers.report.narration import Narration
from solo.games.troopers.schema import Fight
from solo.games.troopers.sheet import Character
from solo.games.troopers.stats import Stats
from solo.narration.lines import Line
from solo.narration.reporter import SHARED_PARTS, Reason, Reporter
from solo.narration.teller import Teller
from solo.story.conditions import Condition


class TroopersReporter(Reporter):
    parts = SHARED_PARTS | {"bug", "limb", "spot", "number"}

    def describe(self, play: GamePlay, person: Character, form: str) -> str | None:
        rank = play.stats.ranks.get(person.sheet.rank)
        return rank.name if rank and form == "rank" else None

    def introduce(self, teller: Teller) -> None:
        sheets.introduce(teller)

    def tell(self, teller: Teller, events: Sequence[Event]) -> None:
        Narration(teller).tell(events)

    def sum_up(self, teller: Teller, ended: MissionEnded) -> None:
        sheets.sum_up(teller, ended)

    def explain(self, teller: Teller, events: Sequence[Event]) -> Iterator[Reason]:
        return filter(None, (reasons.explain(teller, event) for event in events))

    def edge(self, amount: int) -> str:
        return f"{amount:+}D on the next check, or the squad's next round of fire."

    def board(self, play: GamePlay, plain: bool) -> list[str]:
        return board(play, plain)

    def brief_board(self, play: GamePlay) -> list[str]:
        return board(play, False, brief=True)

    def status(self, play: GamePlay) -> list[str]:
        return status(play)

    def tallies(self, play: GamePlay) -> dict[str, str]:
        return sheets.tallies(play)

    def sheet(self, teller: Teller, person: Character) -> list[Line]:
        return sheets.sheet(teller, person)

    def enemy_numbers(self, play: GamePlay, kind: str, enemy: str) -> str:
        return enemy_numbers(play, kind, enemy)

    def encounter(
        self, content: Content[Stats], fight: Fight, wording: Callable[[Condition], str]
    ) -> str:
        return outline.encounter(content.stats, fight, wording)

    def stat_blocks(self, content: Content[Stats]) -> list[tuple[str, list[str]]]:
        return outline.stat_blocks(content)

    def roster(self, teller: Teller) -> list[Line]:
        return sheets.roster(teller)


REPORTER = TroopersReporter()
