"""Grows new missions from a game's beats. It never simulates."""
