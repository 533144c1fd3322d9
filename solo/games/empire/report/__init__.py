"""How empire events read and how Boar Squad looks."""

from collections.abc import Callable, Iterator, Sequence

from solo.engine.content import Content
from solo.engine.events import Event, MissionEnded
from solo.games.empire.field import STEP, Errand
from solo.games.empire.report import blocks, files, reasons
from solo.games.empire.report.minutes import Minutes
from solo.games.empire.sheet import Trooper, arm_name
from solo.games.empire.specs import Fight
from solo.games.empire.stats import Stats
from solo.narration.lines import Line
from solo.narration.reporter import Reason, Reporter
from solo.narration.teller import Teller
from solo.story.conditions import Condition


class EmpireReporter(Reporter):
    parts = frozenset({"who", "other", "foe", "weapon", "number"})
    forms = ("weapon", "race", "service")

    def describe(self, play: Errand, person: Trooper, form: str) -> str | None:
        sheet, stats = person.sheet, play.stats
        return {
            "rank": sheet.title or stats.ranks[min(sheet.rank, len(stats.ranks) - 1)],
            "weapon": arm_name(stats, sheet.arms[0]) if sheet.arms else "bare hand",
            "race": sheet.race or "Human",
            "service": stats.services[sheet.service].name if sheet.service else "the Empire",
        }.get(form)

    def introduce(self, teller: Teller) -> None:
        files.introduce(teller)

    def tell(self, teller: Teller, events: Sequence[Event]) -> None:
        Minutes(teller).take(events)

    def sum_up(self, teller: Teller, ended: MissionEnded) -> None:
        files.sum_up(teller, ended)

    def explain(self, teller: Teller, events: Sequence[Event]) -> Iterator[Reason]:
        return filter(None, (reasons.explain(teller.play, event) for event in events))

    def edge(self, amount: int) -> str:
        return f"{STEP * amount:+} on the next check, or the squad's next round."

    def board(self, play: Errand, plain: bool) -> list[str]:
        return files.board(play, plain)

    def status(self, play: Errand) -> list[str]:
        return files.status(play)

    def sheet(self, teller: Teller, person: Trooper) -> list[Line]:
        return files.sheet(teller, person)

    def encounter(
        self, content: Content[Stats], fight: Fight, wording: Callable[[Condition], str]
    ) -> str:
        return blocks.encounter(content.stats, fight, wording)

    def stat_blocks(self, content: Content[Stats]) -> list[tuple[str, list[str]]]:
        return blocks.stat_blocks(content)

    def roster(self, teller: Teller) -> list[Line]:
        return files.roster(teller)


REPORTER = EmpireReporter()
