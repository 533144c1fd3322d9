"""Tells free play: the oracle offers a push, and leaves its meaning to the player."""

from solo.engine import events as happened
from solo.narration.lines import bar
from solo.narration.teller import Teller
from solo.words import capital

_SUBJECTS = {"progress": "Thread", "obstacle": "Thread", "person": "Person", "foes": "Enemy"}
_SPARKED = ("progress", "obstacle", "person", "mate")


def tell(teller: Teller, event: happened.Event) -> None:
    match event:
        case happened.Framed():
            _scene(teller, event)
        case happened.Happened():
            _event(teller, event)
        case happened.Listed():
            teller.add(
                "system", capital(event.text), lead=capital(event.kind) if event.open else "Closed"
            )
        case happened.Timed():
            teller.add("system", f"{event.name}  {bar(event.filled, event.size)}", "clock")
            if event.filled == event.size:
                teller.story("musing.full")
        case happened.Checked():
            teller.story("musing.passed" if event.passed else "musing.failed")


def _scene(teller: Teller, framed: happened.Framed) -> None:
    first = len(teller.lines)
    teller.add("system", capital(framed.title), "scene")
    change = {1: ", rising", -1: ", falling"}.get(framed.change, "")
    verdict = "As you expect" if framed.how == "expected" else capital(framed.how)
    teller.add(
        "roll", f"[{framed.roll}] at tension {framed.tension}{change}. {verdict}.", lead="Oracle"
    )
    if framed.how != "interrupted":
        teller.story("free.detail" if framed.how == "expected" else "musing.altered")
    teller.memory.scene = teller.lines[first:]


def _event(teller: Teller, event: happened.Happened) -> None:
    if event.focus in _SUBJECTS:
        teller.add("system", capital(event.subject), lead=_SUBJECTS[event.focus])
    mate = teller.play.people[event.subject] if event.focus == "mate" else ""
    teller.story(f"musing.{event.focus}", who=mate)
    if event.focus in _SPARKED:
        teller.add("roll", teller.drawer.draw("inspiration"), lead="Spark")
