"""Play off the menu: ideas, the oracle, and a story that the player leads."""
