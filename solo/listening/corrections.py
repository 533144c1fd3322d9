"""Lines that ask for a move to be taken back."""

from solo.freeplay.ideas import NEVER_MIND
from solo.listening import clauses
from solo.listening.lexicon import Words, in_order, of_class, words_of
from solo.listening.situation import Command, Situation


def undoing(here: Situation, line: Words) -> Command | None:
    """A count makes `undo` pass over any question that is waiting, and take back real moves."""
    if not _takes_it_back(here, line):
        return None
    counts = {word: at for at, word in enumerate(in_order("cardinals"), 1)} | {"twice": 2}
    stated = [counts[word] for word in line.words if word in counts and word != "one"]
    of_a_move = line.says("of-a-move") or line.says("insisting")
    return "undo", str(stated[0]) if stated else "1" if of_a_move else ""


def _takes_it_back(here: Situation, line: Words) -> bool:
    objects = line.opens_with("objecting")
    # "Wait, I only wanted to look" complains of the last move, and is no new one.
    if objects and line.says("regretting") and not (line.says("yours") or here.who.people(line)):
        return True
    if objects and line.says("insisting"):
        return here.last_command != NEVER_MIND  # which would mean that it answers a question
    correcting = {part for each in of_class("misheard") for part in each.split("-")}
    rest = line.without(correcting | of_class("answering") | of_class("noises"))
    return (
        line.has("undoing") or _goes_back(here, line) or (line.has("misheard") and not rest.telling)
    )


def _goes_back(here: Situation, line: Words) -> bool:
    """Going back is a move in the story, unless it comes as a correction: "no wait, go back"."""
    if any("go-back" in words_of(here.worded(option)[0]).written for option in here.listed):
        return False
    alone = any(part.words == ["go", "back"] for part in clauses.phrases(line.text))
    return line.says("further-back") or (alone and bool(line.words[2:]))
