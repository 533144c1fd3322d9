"""A command in, a turn out."""
