"""How trader events read and how the ship looks."""

from collections.abc import Callable, Iterator, Sequence

from solo.engine.content import Content
from solo.engine.events import Event, MissionEnded
from solo.games.trader.checks import EDGE
from solo.games.trader.fight.state import GamePlay
from solo.games.trader.report import board, outline, reasons, sheets
from solo.games.trader.report.narration import Narration
from solo.games.trader.schema import Fight
from solo.games.trader.sheet import Character
from solo.games.trader.stats import Stats
from solo.narration.lines import Line
from solo.narration.reporter import SHARED_PARTS, Reason, Reporter
from solo.narration.teller import Teller
from solo.story.conditions import Condition


class TraderReporter(Reporter):
    parts = SHARED_PARTS | {"foe"}
    forms = ("ship",)

    def describe(self, play: GamePlay, person: Character, form: str) -> str | None:
        return {"rank": person.sheet.title, "ship": play.state.supplies.ship}.get(form)

    def introduce(self, teller: Teller) -> None:
        sheets.introduce(teller)

    def tell(self, teller: Teller, events: Sequence[Event]) -> None:
        Narration(teller).tell(events)

    def sum_up(self, teller: Teller, ended: MissionEnded) -> None:
        sheets.sum_up(teller, ended)

    def explain(self, teller: Teller, events: Sequence[Event]) -> Iterator[Reason]:
        return filter(None, (reasons.explain(teller.play, event) for event in events))

    def edge(self, amount: int) -> str:
        return f"{EDGE * amount:+} on the next check, or the ship's next roll."

    def board(self, play: GamePlay, plain: bool) -> list[str]:
        return board.board(play, plain)

    def brief_board(self, play: GamePlay) -> list[str]:
        return board.board(play, False, brief=True)

    def status(self, play: GamePlay) -> list[str]:
        return board.status(play)

    def tallies(self, play: GamePlay) -> dict[str, str]:
        return sheets.tallies(play)

    def sheet(self, teller: Teller, person: Character) -> list[Line]:
        return sheets.sheet(teller, person)

    def enemy_numbers(self, play: GamePlay, kind: str, enemy: str) -> str:
        return board.enemy_numbers(play, kind, enemy)

    def encounter(
        self, content: Content[Stats], fight: Fight, wording: Callable[[Condition], str]
    ) -> str:
        return outline.encounter(content.stats, fight, wording)

    def stat_blocks(self, content: Content[Stats]) -> list[tuple[str, list[str]]]:
        return outline.stat_blocks(content)

    def roster(self, teller: Teller) -> list[Line]:
        return sheets.roster(teller)


REPORTER = TraderReporter()
