"""Randomness, dice notation and odds."""
