"""A line of output, before any terminal has had its way with it."""

from typing import Literal

from msgspec import Struct

Kind = Literal["story", "speech", "roll", "system"]
Tone = Literal[
    "",
    "title",
    "heading",
    "scene",
    "round",
    "clock",
    "good",
    "bad",
    "grave",
    "tip",
    "echo",
    "table",
    "thread",
    "person",
    "closed",
    "plan",
    "front",
    "fate",
]

HEADINGS: tuple[Tone, ...] = ("heading", "scene", "round")


class Line(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    text: str
    tone: Tone = ""
    lead: str = ""  # a short label in the margin: You, Squad, Bugs


def system(text: str, tone: Tone = "", lead: str = "") -> Line:
    return Line("system", text, tone, lead)


def table(rows: list[str]) -> list[Line]:
    """Rows whose spacing matters."""
    return [system(row, "table") for row in rows]


def bar(filled: int, size: int, marks: str = "■□") -> str:
    return marks[0] * filled + marks[1] * (size - filled)


def shown_dice(faces: list[int]) -> str:
    return f"[{' '.join(map(str, faces))}]"
