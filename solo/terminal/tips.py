"""Shows one tip as each idea first comes up."""

from contextlib import suppress

from solo.campaign.events import Announced
from solo.engine.events import EdgeChanged, SceneEntered, Ticked, Tied
from solo.library.paths import home
from solo.narration.lines import Line, system
from solo.session.position import Position
from solo.story.storyline import MEETING
from solo.words import slug

_TURNS_APART = 3


class Tips:
    def __init__(self) -> None:
        self.path = home() / "tips-seen.txt"
        self.seen: list[str] = []
        self.last: int | None = None  # the turn that had the latest tip
        with suppress(OSError):
            self.seen = self.path.read_text("utf-8", "replace").split()

    def tip(self, now: Position, room: bool) -> list[Line]:
        """One unseen tip, if any. A further tip waits for a lull, and for `room` on the screen."""
        lull = room and (self.last is None or abs(now.number - self.last) >= _TURNS_APART)
        first, further = [], []
        for idea in _ideas(now):
            table = now.content.tables.get(f"tips.{idea}")
            texts = [row.text for row in table.rows] if table else []
            asides = 0 if idea == "menu" else 1  # a menu's own tips are about other commands
            first += texts[:asides]
            further += texts[asides:]
        for text in first + further if lull else first:
            # Known by its words, so that a tip which the games share is shown in only one.
            if (key := slug(text)) not in self.seen:
                self._remember(key)
                self.last = now.number
                return [system(text, "tip")]
        return []

    def _remember(self, key: str) -> None:
        self.seen.append(key)
        with suppress(OSError):  # at worst, a tip is shown again
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.write_text("\n".join(self.seen), "utf-8")


def _ideas(now: Position) -> list[str]:
    """What this turn shows or asks, the most pressing first."""
    asked, clocks = now.decision.idea if now.decision else "ending", now.content.mission.clocks
    shown = []
    for event in now.events:
        match event:
            case Ticked() if not clocks[event.clock].hidden:
                shown.append("clock")
            case EdgeChanged(now=edge) if edge:
                shown.append("edge")
            case Tied(made=True) if now.state.campaign:
                shown.append("tie")
            case SceneEntered() if now.state.campaign and event.scene == MEETING:
                shown.insert(0, "lieutenant")
            case Announced(plan=True):
                shown.append("front")
    if asked != "menu":
        return [asked, *shown]
    odds = ["odds"] if any(option.odds is not None for option in now.options) else []
    common = ["edge"] if "edge" in shown else []  # it comes up often enough to wait
    rare = [idea for idea in shown if idea not in common]
    return ["start", *odds, *rare, "own-words", *common, "menu"]
