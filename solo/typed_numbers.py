"""Reads a number that the player has typed."""

from solo.errors import SoloError


def whole_number(text: str, low: int, high: int, what: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and low <= int(text) <= high):
        raise SoloError(f"{what} must be a whole number from {low} to {high}.")
    return int(text)
