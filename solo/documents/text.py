"""Turns bytes into text."""

MOST_BYTES = 20_000_000


def decoded(raw: bytes) -> str:
    """Decodes by the byte-order mark if there is one, else as UTF-8, else as Windows-1252."""
    from bs4 import UnicodeDammit  # slow to import, and bundled files do not need it

    return UnicodeDammit(raw, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
