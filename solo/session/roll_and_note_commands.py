"""`roll`, `inspire` and `note`. They are saved with the turn, and do not use the game's dice."""

import re

from solo.dice import notation, request
from solo.dice.streams import Dice
from solo.errors import SoloError
from solo.library.own_tables import collection
from solo.library.rollable_tables import layered, standalone
from solo.narration.lines import Line, system
from solo.session import history
from solo.session.position import Position
from solo.session.timeline import Timeline
from solo.tables import links, lookup
from solo.tables.drawer import Drawer, Filler

MOST_TIMES = 100
_MOST_LISTED = 24
_DREW = " # drew "  # ends a saved command, before the rows that it took from decks


def tables(now: Position) -> list[str]:
    ours = standalone(now.content.tables, now.reporter.parts)
    return list(dict.fromkeys([*ours, *collection().tables]))


def roll(timeline: Timeline, text: str) -> list[Line]:
    what, _, given = (part.strip() for part in text.partition(" = "))
    if given and "#" not in what:
        line = Line("roll", f"{what}: {given.partition(_DREW)[0]}", lead="Roll")
        return _keep(timeline, f"roll {text}", line)
    if not text or (text.endswith("?") and not (" " in text and notation.looks_like_dice(text))):
        return _search(timeline, text.rstrip("? "))
    what, times = request.repeats(text, MOST_TIMES)
    if not notation.looks_like_dice(what) or (
        request.could_be_a_name(what)
        and lookup.matches(lookup.parts(what)[0].name, tables(timeline.now))
    ):
        return _roll_tables(timeline, what, times)
    written, label = request.without_label(what)
    term, dice = notation.parse(written), _dice(timeline)
    rolls = (request.line(term, label, dice) for _ in range(times))
    lines = [Line("roll", f"{written}: {each}", lead="Roll") for each in rolls]
    return _keep(timeline, f"roll {text}", *lines)


def _roll_tables(timeline: Timeline, text: str, times: int) -> list[Line]:
    now, theirs = timeline.now, collection()
    try:
        wanted = lookup.find_all(text, tables(now))
    except SoloError as error:
        notes = [line.text for line in _unsaid(timeline, theirs.broken)]
        raise SoloError("\n".join([str(error), *notes, *theirs.skipped_like(text)])) from error
    # Prefer the game's copy of an extended table, which has both sets of rows.
    drawer = Drawer(
        layered(theirs.standalone(), now.content.tables, theirs.tables), _dice(timeline)
    )
    names = [name for name, _ in wanted]
    if any(table.deck for table in links.with_called(names, drawer.tables).values()):
        _take_out_earlier_cards(timeline, drawer)
    own = any(name in theirs.tables for name in names)
    what = " + ".join(lookup.brief(str(each)) if own else str(each) for each in wanted)
    results = []
    for result in lookup.rolled(drawer, wanted, times, _details(now)):
        cards = " ".join(f"{deck}/{row + 1}" for deck, row in drawer.cards)
        results.append((result, cards and _DREW + cards))
        drawer.cards.clear()
    lines = [Line("roll", f"{what}: {result}", lead="Roll") for result, _ in results]
    if own:
        # With its result in the command, a script needs none of the player's files.
        for (result, cards), line in zip(results, lines, strict=True):
            _keep(timeline, " ".join(f"roll {what} = {result}{cards}".split()), line)
    else:
        _keep(timeline, f"roll {times}#{what}" if times > 1 else f"roll {what}", *lines)
    said = [f"Next, if you like: roll {lookup.brief(n)}" for n in dict.fromkeys(drawer.suggested)]
    said += [
        f"That was the last of {deck}. The next roll shuffles it."
        for deck in drawer.used
        if drawer.is_empty(deck)
    ]
    unsaid = _unsaid(timeline, [*lookup.remarks(drawer, wanted), *theirs.broken])
    return [*lines, *map(system, said), *unsaid]


def _take_out_earlier_cards(timeline: Timeline, drawer: Drawer) -> None:
    """A deck's state is the rolls saved on this branch, so it follows undo and resuming."""
    for _, annotations in history.turns(timeline.save):
        for each in annotations:
            cards = "" if each.is_note else each.command.partition(_DREW)[2]
            for deck, row in re.findall(r"(\S+)/(\d{1,9})", cards):
                if deck in drawer.tables and 0 < int(row) <= len(drawer.tables[deck].rows):
                    drawer.take_out(deck, int(row) - 1)


def _unsaid(timeline: Timeline, notes: list[str]) -> list[Line]:
    new = [note for note in notes if note not in timeline.noted]
    timeline.noted.update(new)
    return [system(note, "bad") for note in new[:5]]


def _search(timeline: Timeline, words: str) -> list[Line]:
    known = tables(timeline.now)
    found = lookup.matches(words, known)
    lines = [system(f"Tables: {lookup.listing(found, _MOST_LISTED) or 'none like that'}.")]
    if not words:
        lines.append(system("Roll one by a few of its words, or dice. `roll WORD?` searches."))
    return lines + _unsaid(timeline, collection().broken)


def inspire(timeline: Timeline, text: str) -> list[Line]:
    now = timeline.now
    words = Drawer(now.content.tables, _dice(timeline)).draw("inspiration", _details(now))
    return _keep(timeline, "inspire", Line("roll", words, lead="Spark"))


def note(timeline: Timeline, text: str) -> list[Line]:
    if not text:
        raise SoloError("Write the note after the word, as in: note Reyes owes me a drink")
    return _keep(timeline, f"note {text}", system(text, lead="Note"))


def _dice(timeline: Timeline) -> Dice:
    """Dice seeded by the position in the story, so that a script repeats the same rolls."""
    earlier = timeline.save.rolls_at(timeline.head.id)
    return Dice(f"{timeline.now.state.seed}\0annotation {timeline.now.number}.{earlier}")


def _details(now: Position) -> Filler:
    return lambda slot, before: now.state.run.details.get(slot.table)


def _keep(timeline: Timeline, command: str, *lines: Line) -> list[Line]:
    timeline.annotate(command, list(lines))
    return list(lines)
