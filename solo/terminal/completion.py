"""Tab completion that offers only what is legal now."""

from collections.abc import Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from solo.session.session import Session


class LegalCompleter(Completer):
    def __init__(self, session: Session) -> None:
        self.session = session

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        # Each action of "evade + shoot w1" is completed on its own.
        typed = document.text_before_cursor.casefold().rpartition("+")[2].lstrip()
        *done, partial = typed.split(" ")
        lines = (line.split() for line in self.session.completions())
        fitting = (words[len(done) :] for words in lines if words[: len(done)] == done)
        for word in dict.fromkeys(rest[0] for rest in fitting if rest):
            if word.startswith(partial):
                yield Completion(word, -len(partial))
