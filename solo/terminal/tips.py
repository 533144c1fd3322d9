"""Shows one tip as each idea first comes up."""

import re
from contextlib import suppress

from solo.campaign.events import Announced
from solo.combat.rules import rules_of
from solo.engine.events import EdgeChanged, Remembered, SceneEntered, Ticked, Tied
from solo.library.paths import home
from solo.narration.lines import Line, system
from solo.session.position import Position
from solo.session.view import View
from solo.story.storyline import MEETING
from solo.words import slug

_TURNS_APART = 3
_ASIDES = ("menu", "fight")  # their tips are about other commands, and all wait for a lull
_QUOTED = re.compile(r'"([^"]+)"')
_ENEMY = "$enemy"


class Tips:
    def __init__(self) -> None:
        self.path = home() / "tips-seen.txt"
        self.seen: list[str] = []
        self.last: int | None = None  # the turn that had the latest tip
        with suppress(OSError):
            self.seen = self.path.read_text("utf-8", "replace").split()

    def about_board(self, now: Position) -> list[Line]:
        """How to read this game's board, the first time that it is shown."""
        return self._first_unseen(now, now.tips("board"))

    def tip(self, now: Position, view: View, room: bool) -> list[Line]:
        """One unseen tip, if any. Only the first about an idea is shown without `room` for it."""
        lull = room and (self.last is None or abs(now.number - self.last) >= _TURNS_APART)
        first, further, screen = [], [], _text_of(view)
        for idea in _ideas(now):
            for place, text in enumerate(now.tips(idea)):
                if quoted := _QUOTED.findall(text):
                    if room and all(_shows(screen, words) for words in quoted):
                        first.append(text)
                elif place == 0 and idea not in _ASIDES:
                    first.append(text)
                elif lull:
                    further.append(text)
        return self._first_unseen(now, first + further, _an_enemy(now, view))

    def _first_unseen(self, now: Position, texts: list[str], enemy: str = "") -> list[Line]:
        for text in texts:
            # Known by its words, so that a tip which the games share is shown in only one.
            if (key := slug(text)) in self.seen or (_ENEMY in text and not enemy):
                continue
            self._remember(key)
            self.last = now.number
            return [system(text.replace(_ENEMY, enemy), "tip")]
        return []

    def _remember(self, key: str) -> None:
        self.seen.append(key)
        with suppress(OSError):  # at worst, a tip is shown again
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.write_text("\n".join(self.seen), "utf-8")


def _text_of(view: View) -> str:
    offers = (f"{each.label} {each.hint or ''} {each.test or ''}" for each in view.options)
    return "\n".join([*(line.text for line in view.lines), *view.board, *offers])


def _shows(screen: str, words: str) -> bool:
    """Only the first letter may differ in case, or "AC" would be found in "across"."""
    return words in screen or words[0].swapcase() + words[1:] in screen


def _an_enemy(now: Position, view: View) -> str:
    """The id of one that the board names."""
    ids = rules_of(now.content.game).enemies(now.play) if now.state.fight else {}
    named = set(re.findall(r"\w+", " ".join(view.board)))
    return next((each for each in ids if each in named), "")


def _ideas(now: Position) -> list[str]:
    """What this turn shows or asks, the most pressing first."""
    asked, clocks = now.decision.idea if now.decision else "ending", now.content.mission.clocks
    shown, memories = [], now.content.campaign.memories
    for event in now.events:
        match event:
            case Ticked() if not clocks[event.clock].hidden:
                shown.append("clock")
            case EdgeChanged(now=edge) if edge:
                shown.append("edge")
            case Tied(made=True) if now.state.campaign and _within_squad(now, event):
                shown.append("tie")
            case SceneEntered() if now.state.campaign and event.scene == MEETING:
                shown.insert(0, "lieutenant")
            case Remembered() if now.state.campaign and event.memory in memories:
                shown.append("memory")
            case Announced(plan=True):
                shown.append("front")
    if asked == "fight":
        return ["plans", "risk", "words", *shown, "fight"]
    if asked != "menu":
        return [asked, "words", *shown]
    odds = ["odds"] if any(option.odds is not None for option in now.options) else []
    common = ["edge"] if "edge" in shown else []  # it comes up often enough to wait
    rare = [idea for idea in shown if idea not in common]
    return ["start", *odds, *rare, "own-words", "words", *common, "menu"]


def _within_squad(now: Position, tie: Tied) -> bool:
    """Only a tie between squadmates changes a roll."""
    return {tie.who, tie.other} <= {person.id for person in now.play.squad()}
