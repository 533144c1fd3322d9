"""A terminal game master for one player."""

__version__ = "0.2.0"
