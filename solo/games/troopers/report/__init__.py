"""How troopers events read and how the squad looks."""

from collections.abc import Iterator, Sequence

from solo.engine.events import Event, MissionEnded
from solo.games.troopers.field import Patrol
from solo.games.troopers.report import papers, reasons
from solo.games.troopers.report.account import Account
from solo.games.troopers.report.board import board, status
from solo.games.troopers.sheet import Trooper
from solo.narration.lines import Line
from solo.narration.reporter import Reason, Reporter
from solo.narration.teller import Teller


class TroopersReporter(Reporter):
    parts = frozenset({"who", "other", "bug", "limb", "spot", "number"})

    def describe(self, play: Patrol, person: Trooper, form: str) -> str | None:
        rank = play.stats.ranks.get(person.sheet.rank)
        return rank.name if rank and form == "rank" else None

    def introduce(self, teller: Teller) -> None:
        papers.introduce(teller)

    def tell(self, teller: Teller, events: Sequence[Event]) -> None:
        Account(teller).tell(events)

    def sum_up(self, teller: Teller, ended: MissionEnded) -> None:
        papers.sum_up(teller, ended)

    def explain(self, teller: Teller, events: Sequence[Event]) -> Iterator[Reason]:
        return filter(None, (reasons.explain(teller, event) for event in events))

    def edge(self, amount: int) -> str:
        return f"{amount:+}D on the next check, or the squad's next round of fire."

    def board(self, play: Patrol, plain: bool) -> list[str]:
        return board(play, plain)

    def status(self, play: Patrol) -> list[str]:
        return status(play)

    def sheet(self, teller: Teller, person: Trooper) -> list[Line]:
        return papers.sheet(teller, person)

    def roster(self, teller: Teller) -> list[Line]:
        return papers.roster(teller)


REPORTER = TroopersReporter()
