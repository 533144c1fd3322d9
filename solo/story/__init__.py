"""The mission format and its graph."""
