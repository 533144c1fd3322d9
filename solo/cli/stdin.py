"""Standard input when it is a pipe or a file, in whatever encoding it was saved."""

import codecs
import io

from solo.documents.text import MOST_BYTES, decoded

_LONGEST_LINE = 50_000  # bytes; well past what a session accepts


class PipedInput(io.TextIOBase):
    """Reads a line at a time, since another program may be waiting for the answer to it."""

    def __init__(self, source: io.BufferedReader) -> None:
        self.source = source
        self.wide: io.StringIO | None = None

    def readline(self, size: int | None = -1, /) -> str:  # type: ignore[override]
        # In UTF-16, a byte that looks like the end of a line need not be one.
        if not self.wide and self.source.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
            self.wide = io.StringIO(decoded(self.source.read(MOST_BYTES)), newline=None)
        if self.wide:
            return self.wide.readline()
        line = rest = self.source.readline(_LONGEST_LINE)
        # Dropping the rest of an endless line keeps it from filling memory.
        while len(rest) == _LONGEST_LINE and not rest.endswith(b"\n"):
            rest = self.source.readline(_LONGEST_LINE)
        return decoded(line) if line else ""
