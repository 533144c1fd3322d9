"""Tab completion that offers only what is legal now."""

from collections.abc import Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from solo.session.session import Session
from solo.tables.lookup import matches


class LegalCompleter(Completer):
    def __init__(self, session: Session) -> None:
        self.session = session

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        # Each action of "evade + shoot w1" is completed on its own.
        typed = document.text_before_cursor.casefold().rpartition("+")[2].lstrip()
        *done, partial = typed.split(" ")
        lines = (line.casefold().split() for line in self.session.completions("".join(done[:1])))
        fitting = (words[len(done) :] for words in lines if words[: len(done)] == done)
        words = list(dict.fromkeys(rest[0] for rest in fitting if rest))
        found = [word for word in words if word.startswith(partial)]
        # Table names are long, so match any word inside them.
        inside = matches(partial, words) if done == ["roll"] else []
        for word in dict.fromkeys(found + sorted(inside, key=lambda name: name.count("."))):
            yield Completion(word, -len(partial))
