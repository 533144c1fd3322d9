"""Runs typed commands against a game, and returns what to show."""
