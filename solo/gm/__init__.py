"""Tools for authors and game masters."""
