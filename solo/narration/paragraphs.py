"""Gathers short sentences into lines with a label in the margin."""

from itertools import groupby

from solo.narration.lines import Line
from solo.narration.teller import Teller
from solo.words import capital


class Paragraphs:
    def __init__(self, teller: Teller) -> None:
        self.teller = teller
        self.lead = ""
        self._sentences: list[str] = []
        self._notes: list[str] = []
        self._last_note: Line | None = None

    def say(self, lead: str, sentence: str) -> None:
        if capital(lead) != self.lead:
            self.close()
            self.lead = capital(lead)
        self._sentences.append(sentence)

    def note(self, text: str) -> None:
        """Notes in a row share a line, and one that comes again is counted."""
        self.close()
        lines = self.teller.lines
        if lines and lines[-1] is self._last_note:
            lines.pop()
        else:
            self._notes = []
        self._notes.append(text)
        runs = ((note, len(list(run))) for note, run in groupby(self._notes))
        self.teller.add("system", " ".join(f"{s[:-1]} ×{n}." if n > 1 else s for s, n in runs))
        self._last_note = lines[-1]

    def close(self) -> None:
        if self._sentences:
            self.teller.add("roll", " ".join(self._sentences), lead=self.lead)
        self.lead, self._sentences = "", []
