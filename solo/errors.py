"""Errors that a player or an author can fix."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


class SoloError(Exception):
    """Shown as a short message, never as a traceback. Nothing has changed."""


@dataclass(frozen=True, order=True)
class Problem:
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class ContentError(SoloError):
    """Everything that is wrong with some mission or table files."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))

    def __reduce__(self) -> tuple[type["ContentError"], tuple[list[Problem]]]:
        return ContentError, (self.problems,)  # so that it survives the trip from a worker


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence to follow "there is no such thing": the near miss, or a short list."""
    names = sorted(set(known))
    if close := get_close_matches(word[:80].lower(), names, n=1):
        return f" Did you mean '{close[0]}'?"
    if not names:
        return ""
    return f" Choose from: {', '.join(names[:16])}{', ...' if len(names) > 16 else '.'}"
