"""Markdown and HTML in which everyone's text stays text."""
