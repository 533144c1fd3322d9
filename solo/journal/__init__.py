"""A saved game as a story to read."""
