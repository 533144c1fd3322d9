"""A terminal game master for one player."""
