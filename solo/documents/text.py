"""Turns bytes into text."""

MOST_BYTES = 20_000_000


def decoded(raw: bytes) -> str:
    """By its byte-order mark if it has one, else as UTF-8, else as Windows-1252."""
    from bs4 import UnicodeDammit  # slow to import, and bundled files do not need it

    return UnicodeDammit(raw, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
