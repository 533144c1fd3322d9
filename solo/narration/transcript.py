"""Gathers short sentences into lines with a label in the margin."""

from solo.narration.lines import Line
from solo.narration.teller import Teller
from solo.words import capital


class Transcript:
    def __init__(self, teller: Teller) -> None:
        self.teller = teller
        self.lead = ""
        self._sentences: list[str] = []
        self._last_note: Line | None = None

    def say(self, lead: str, sentence: str) -> None:
        if capital(lead) != self.lead:
            self.close()
            self.lead = capital(lead)
        self._sentences.append(sentence)

    def note(self, text: str) -> None:
        """Notes in a row share a line."""
        self.close()
        lines = self.teller.lines
        if lines and lines[-1] is self._last_note:
            text = f"{lines.pop().text} {text}"
        self.teller.add("system", text)
        self._last_note = lines[-1]

    def close(self) -> None:
        if self._sentences:
            self.teller.add("roll", " ".join(self._sentences), lead=self.lead)
        self.lead, self._sentences = "", []
