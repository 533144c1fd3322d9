"""The player's own rolls and notes. They join the turn's record and touch nothing else."""

from solo.dice import notation
from solo.dice.streams import Dice
from solo.errors import SoloError, suggest
from solo.narration.lines import Line, system
from solo.session.position import Position
from solo.session.timeline import Timeline
from solo.tables import template
from solo.tables.drawing import Drawer
from solo.tables.table import table_name


def tables(now: Position) -> list[str]:
    """The tables that make sense on their own, without a person or a moment to be about."""
    parts = now.reporter.parts
    return [
        name
        for name, table in now.content.tables.items()
        if "." not in name
        and not any(slot.role in parts for row in table.rows for slot in template.slots(row.text))
    ]


def roll(timeline: Timeline, text: str) -> list[Line]:
    known = tables(timeline.now)
    if not text:
        return [system(f"Roll dice, as in `roll 2d6+1`, or a table: {', '.join(known)}.")]
    if table_name(text) in known:
        result = _draw(timeline, table_name(text))
    elif notation.looks_like_dice(text):
        total, working = notation.roll(notation.parse(text), _dice(timeline), "dice")
        result = f"{working} = {total}"
    else:
        raise SoloError(f"'{text[:40]}' is not dice or a table.{suggest(text, known)}")
    return _keep(timeline, f"roll {text}", Line("roll", f"{text}: {result}", lead="Roll"))


def inspire(timeline: Timeline, text: str) -> list[Line]:
    return _keep(timeline, "inspire", Line("roll", _draw(timeline, "inspiration"), lead="Spark"))


def note(timeline: Timeline, text: str) -> list[Line]:
    if not text:
        raise SoloError("Write the note after the word, as in: note Reyes owes me a drink")
    return _keep(timeline, f"note {text}", system(text, lead="Note"))


def _dice(timeline: Timeline) -> Dice:
    """Keyed by their place in the story, so that a script rolls them the same."""
    earlier = len(timeline.save.annotations(timeline.head.id))
    return Dice(f"{timeline.now.state.seed}\0annotation {timeline.now.number}.{earlier}")


def _draw(timeline: Timeline, name: str) -> str:
    details = timeline.now.memory.details
    drawer = Drawer(timeline.now.content.tables, _dice(timeline))
    return drawer.draw(name, lambda slot, before: details.get(slot.table))


def _keep(timeline: Timeline, command: str, line: Line) -> list[Line]:
    timeline.annotate(command, [line])
    return [line]
