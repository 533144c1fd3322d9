"""Markdown and HTML output, with all text escaped."""
