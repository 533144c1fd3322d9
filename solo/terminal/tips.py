"""Shows one tip as each idea first comes up."""

from contextlib import suppress

from solo.engine.events import Ticked
from solo.library.paths import home
from solo.narration.lines import Line, system
from solo.session.position import Position


class Tips:
    def __init__(self) -> None:
        self.path = home() / "tips-seen.txt"
        self.seen: list[str] = []
        with suppress(OSError):
            self.seen = self.path.read_text("utf-8", "replace").split()

    def tip(self, now: Position) -> list[Line]:
        """The next unseen tip for this moment, if any. At most one is shown at a time."""
        clocks = now.content.mission.clocks
        ticked = any(isinstance(e, Ticked) and not clocks[e.clock].hidden for e in now.events)
        ideas = [now.decision.idea if now.decision else "ending"]
        if ideas == ["menu"]:
            ideas = ["start"]
            if any(option.odds is not None for option in now.options):
                ideas.append("odds")
            if ticked:
                ideas.append("clock")
            ideas.append("menu")
        for idea in ideas:
            table = now.content.tables.get(f"tips.{idea}")
            for index, row in enumerate(table.rows if table else []):
                if (key := f"{now.content.game.id}/{idea}/{index}") not in self.seen:
                    self._remember(key)
                    return [system(row.text, "tip")]
        return []

    def _remember(self, key: str) -> None:
        self.seen.append(key)
        with suppress(OSError):  # at worst, a tip is shown again
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.write_text("\n".join(self.seen), "utf-8")
