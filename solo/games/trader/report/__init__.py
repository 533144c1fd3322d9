"""How trader events read and how the ship looks."""

from collections.abc import Callable, Iterator, Sequence

from solo.engine.content import Content
from solo.engine.events import Event, MissionEnded
from solo.games.trader.checks import EDGE
from solo.games.trader.report import displays, papers, reasons
from solo.games.trader.report.log import Log
from solo.games.trader.ship import Spacer, Voyage
from solo.games.trader.specs import Fight
from solo.games.trader.stats import Stats
from solo.narration.lines import Line
from solo.narration.reporter import Reason, Reporter
from solo.narration.teller import Teller
from solo.story.conditions import Condition


class TraderReporter(Reporter):
    parts = frozenset({"who", "foe"})
    forms = ("ship",)

    def describe(self, play: Voyage, person: Spacer, form: str) -> str | None:
        return {"rank": person.sheet.title, "ship": play.state.kit.ship}.get(form)

    def introduce(self, teller: Teller) -> None:
        papers.introduce(teller)

    def tell(self, teller: Teller, events: Sequence[Event]) -> None:
        Log(teller).keep(events)

    def sum_up(self, teller: Teller, ended: MissionEnded) -> None:
        papers.sum_up(teller, ended)

    def explain(self, teller: Teller, events: Sequence[Event]) -> Iterator[Reason]:
        return filter(None, (reasons.explain(teller.play, event) for event in events))

    def edge(self, amount: int) -> str:
        return f"{EDGE * amount:+} on the next check, or the ship's next roll."

    def board(self, play: Voyage, plain: bool) -> list[str]:
        return displays.board(play, plain)

    def status(self, play: Voyage) -> list[str]:
        return displays.status(play)

    def sheet(self, teller: Teller, person: Spacer) -> list[Line]:
        return papers.sheet(teller, person)

    def encounter(
        self, content: Content[Stats], fight: Fight, wording: Callable[[Condition], str]
    ) -> str:
        return papers.encounter(content.stats, fight, wording)

    def stat_blocks(self, content: Content[Stats]) -> list[tuple[str, list[str]]]:
        return papers.stat_blocks(content)

    def roster(self, teller: Teller) -> list[Line]:
        return papers.roster(teller)


REPORTER = TraderReporter()
