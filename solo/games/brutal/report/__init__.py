"""How brutal events read and how the field looks."""

from collections.abc import Callable, Iterator, Sequence

from solo.engine.content import Content
from solo.engine.events import Event, MissionEnded
from solo.games.brutal.fight.state import GamePlay
from solo.games.brutal.report import board, enemies, outline, reasons, sheets
from solo.games.brutal.report.narration import Narration
from solo.games.brutal.schema import Fight
from solo.games.brutal.sheet import Character
from solo.games.brutal.stats import Stats
from solo.narration.drawing import Drawing
from solo.narration.lines import Line
from solo.narration.reporter import SHARED_PARTS, Reason, Reporter
from solo.narration.teller import Teller
from solo.story.conditions import Condition


class BrutalReporter(Reporter):
    parts = SHARED_PARTS | {"foe"}

    def describe(self, play: GamePlay, person: Character, form: str) -> str | None:
        return person.sheet.rank if form == "rank" else None

    def introduce(self, teller: Teller) -> None:
        if not teller.play.player.sheet.drops:
            teller.story("you-are", who=teller.play.player)

    def tell(self, teller: Teller, events: Sequence[Event]) -> None:
        Narration(teller).tell(events)

    def sum_up(self, teller: Teller, ended: MissionEnded) -> None:
        sheets.sum_up(teller, ended)

    def explain(self, teller: Teller, events: Sequence[Event]) -> Iterator[Reason]:
        return filter(None, (reasons.explain(teller.play, event) for event in events))

    def edge(self, amount: int) -> str:
        return f"{amount:+}d on the next check, or the squad's next round."

    def board(self, play: GamePlay, plain: bool) -> list[str]:
        if drawing := None if plain else self.drawing(play):
            return drawing.as_text()
        return board.in_words(play) if play.state.fight else []

    def drawing(self, play: GamePlay, whole: bool = False) -> Drawing | None:
        return board.drawing(play, whole) if play.state.fight else None

    def enemy_numbers(self, play: GamePlay, kind: str, enemy: str) -> str:
        return enemies.numbers(play, kind, enemy)

    def status(self, play: GamePlay) -> list[str]:
        return sheets.status(play)

    def tallies(self, play: GamePlay) -> dict[str, str]:
        return sheets.tallies(play)

    def sheet(self, teller: Teller, person: Character) -> list[Line]:
        return sheets.sheet(teller, person)

    def encounter(
        self, content: Content[Stats], fight: Fight, wording: Callable[[Condition], str]
    ) -> str:
        return outline.encounter(content.stats, fight, wording)

    def picture(self, fight: Fight) -> str:
        return fight.map.text.strip("\n")

    def stat_blocks(self, content: Content[Stats]) -> list[tuple[str, list[str]]]:
        return outline.stat_blocks(content)

    def roster(self, teller: Teller) -> list[Line]:
        return sheets.roster(teller)


REPORTER = BrutalReporter()
